//! DOT. A cost is a numeric `weight`, else a numeric `label`, else 1. A node answers to its label
//! as well as its id, and may carry an estimate `h` and a place `pos`.

use std::cell::OnceCell;
use std::rc::Rc;

use arad_text::{counted, quoted};
use petgraph::graph::NodeIndex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::allowance::Allowance;
use super::dot_tokens::{Token, Tokens};
use super::numbers::{Decimals, is_number};
use crate::graph::composed;
use crate::{Edge, Graph, GraphError};

const DEEPEST_NESTING: usize = 100;
/// Groups multiply: `{a b} -> {c d}` is four edges.
const MOST_EDGES: usize = 10_000_000;

/// An attribute's value. A default is shared by all that take it, and read as a number only once.
struct Value {
    text: Box<str>,
    is_number: bool,
    number: OnceCell<f64>,
}

impl Value {
    fn new(text: &str) -> Rc<Self> {
        let text = text.trim();
        Rc::new(Self { text: text.into(), is_number: is_number(text), number: OnceCell::new() })
    }

    fn read(&self, decimals: Decimals, what: &str) -> Result<f64, GraphError> {
        if let Some(&number) = self.number.get() {
            return Ok(number);
        }
        let number = decimals.read(&self.text, what)?;
        Ok(*self.number.get_or_init(|| number))
    }
}

/// The attributes that matter, of a node or an edge.
#[derive(Clone, Default)]
struct Attributes {
    weight: Option<Rc<Value>>,
    label: Option<Rc<Value>>,
    estimate: Option<Rc<Value>>,
    place: Option<(f64, f64)>,
    two_way: Option<bool>,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    allowance: &'a Allowance,
    is_directed: bool,
    graph: Graph,
    labels: FxHashMap<NodeIndex, String>,
    estimates: Vec<(usize, NodeIndex, Rc<Value>)>,
    /// The line and the attributes of each edge statement.
    statements: Vec<(usize, Attributes)>,
    /// Each edge's ends and statement.
    edges: Vec<([NodeIndex; 2], usize)>,
}

/// Reads `strict digraph name {`, and returns whether the graph is strict and whether directed.
fn read_head(tokens: &mut Tokens<'_>) -> Result<(bool, bool), GraphError> {
    let is_strict = tokens.next.is("strict") && tokens.advance().map(|_| true)?;
    if !tokens.next.is("graph") && !tokens.next.is("digraph") {
        return Err(tokens.expected("\"graph\" or \"digraph\""));
    }
    let is_directed = tokens.advance()?.is("digraph");
    if matches!(tokens.next, Token::Word(_) | Token::Text(_)) {
        tokens.advance()?;
    }
    if tokens.next == Token::Sign('{') {
        Ok((is_strict, is_directed))
    } else {
        Err(tokens.expected("\"{\""))
    }
}

pub(super) fn is_dot(text: &str) -> bool {
    Tokens::new(text).and_then(|mut tokens| read_head(&mut tokens)).is_ok()
}

pub(super) fn read(text: &str, allowance: &Allowance) -> Result<Graph, GraphError> {
    let mut tokens = Tokens::new(text)?;
    let (is_strict, is_directed) = read_head(&mut tokens)?;
    let (graph, labels, estimates, statements, edges) = Default::default();
    let mut parser =
        Parser { tokens, allowance, is_directed, graph, labels, estimates, statements, edges };
    parser.group(Attributes::default(), 0)?;
    parser.tokens.accept(';')?;
    if parser.tokens.next != Token::End {
        return Err(parser.tokens.expected("one graph only"));
    }
    parser.connect(is_strict)?;
    parser.apply_labels();
    Ok(parser.graph)
}

impl Parser<'_> {
    /// Reads `{ … }`, and returns the nodes in it.
    fn group(
        &mut self,
        mut defaults: Attributes,
        depth: usize,
    ) -> Result<Vec<NodeIndex>, GraphError> {
        if depth > DEEPEST_NESTING {
            return Err(GraphError::at(
                self.tokens.line,
                format!("groups are nested more than {DEEPEST_NESTING} deep"),
            ));
        }
        if !self.tokens.accept('{')? {
            return Err(self.tokens.expected("\"{\""));
        }
        let mut members = Vec::new();
        while !self.tokens.accept('}')? {
            if self.tokens.next.is("edge") {
                self.tokens.advance()?;
                defaults = self.attributes(defaults)?;
            } else if self.tokens.next.is("node") || self.tokens.next.is("graph") {
                self.tokens.advance()?;
                self.attributes(Attributes::default())?;
            } else if !self.tokens.accept(';')? {
                let named = self.statement(&defaults, depth)?;
                members.extend(named.into_iter().filter(|_| depth > 0));
            }
        }
        let mut seen = FxHashSet::default();
        members.retain(|&node| seen.insert(node));
        Ok(members)
    }

    /// Reads a node, a chain of edges or a setting, and returns the nodes that it names.
    fn statement(
        &mut self,
        defaults: &Attributes,
        depth: usize,
    ) -> Result<Vec<NodeIndex>, GraphError> {
        let (line, mut chain) = (self.tokens.line, vec![self.operand(defaults, depth)?]);
        while let Token::Edge(is_directed) = self.tokens.next {
            if is_directed != self.is_directed {
                return Err(self.tokens.expected(if self.is_directed {
                    "\"->\" in a digraph"
                } else {
                    "\"--\" in a graph"
                }));
            }
            self.tokens.advance()?;
            chain.push(self.operand(defaults, depth)?);
        }
        let attributes = self.attributes(if chain.len() > 1 {
            defaults.clone()
        } else {
            Attributes::default()
        })?;
        for pair in chain.windows(2) {
            if self.edges.len() + pair[0].len() * pair[1].len() > MOST_EDGES {
                return Err(GraphError::at(
                    line,
                    "the graph has more edges than the limit of 10 million",
                ));
            }
            self.allowance
                .spend(pair[0].len() * pair[1].len() * size_of::<([NodeIndex; 2], usize)>())?;
            let statement = self.statements.len();
            self.edges.extend(
                pair[0]
                    .iter()
                    .flat_map(|&from| pair[1].iter().map(move |&to| ([from, to], statement))),
            );
        }
        if let [nodes] = &chain[..] {
            for &node in nodes {
                if let Some(label) = &attributes.label {
                    let name = self.graph.name(node);
                    let length = label.text.len() + label.text.matches("\\N").count() * name.len();
                    self.allowance.spend(4 * length)?;
                    self.labels.insert(node, composed(&label.text).replace("\\N", name));
                }
                self.estimates
                    .extend(attributes.estimate.clone().map(|estimate| (line, node, estimate)));
                self.graph.places.extend(attributes.place.map(|place| (node, place)));
            }
        } else {
            self.allowance.spend(size_of::<(usize, Attributes)>())?;
            self.statements.push((line, attributes));
        }
        Ok(chain.concat())
    }

    fn operand(
        &mut self,
        defaults: &Attributes,
        depth: usize,
    ) -> Result<Vec<NodeIndex>, GraphError> {
        if self.tokens.next.is("subgraph") {
            self.tokens.advance()?;
            if self.tokens.next != Token::Sign('{') {
                self.id("a subgraph")?;
            }
            return self.group(defaults.clone(), depth + 1);
        } else if self.tokens.next == Token::Sign('{') {
            return self.group(defaults.clone(), depth + 1);
        }
        let mut nodes = Vec::new();
        loop {
            let id = self.id("a node")?;
            if nodes.is_empty() && self.tokens.accept('=')? {
                return self.id("a value").map(|_| nodes);
            }
            nodes.push(self.allowance.add_node(&mut self.graph, &id)?);
            while self.tokens.accept(':')? {
                self.id("a port")?;
            }
            if !self.tokens.accept(',')? {
                return Ok(nodes);
            }
        }
    }

    fn id(&mut self, what: &str) -> Result<String, GraphError> {
        let mut id = String::new();
        loop {
            match &self.tokens.next {
                Token::Word(word) if *word != "-" => id.push_str(word),
                Token::Text(text) => id.push_str(text),
                _ => return Err(self.tokens.expected(what)),
            }
            self.tokens.advance()?;
            if !self.tokens.accept('+')? {
                return Ok(id);
            }
        }
    }

    fn attributes(&mut self, mut all: Attributes) -> Result<Attributes, GraphError> {
        while self.tokens.accept('[')? {
            while !self.tokens.accept(']')? {
                let key = self.id("an attribute or \"]\"")?.to_lowercase();
                if !self.tokens.accept('=')? {
                    return Err(self.tokens.expected(&format!("\"=\" after {}", quoted(&key))));
                }
                let value = self.id("a value")?;
                self.allowance.spend(size_of::<Value>() + value.len())?;
                match key.as_str() {
                    "weight" | "cost" => all.weight = Some(Value::new(&value)),
                    "label" => all.label = Some(Value::new(&value)),
                    "h" => all.estimate = Some(Value::new(&value)),
                    "dir" => all.two_way = Some(["both", "none"].contains(&value.as_str())),
                    "pos" => all.place = read_place(&value),
                    _ => {}
                }
                while self.tokens.accept(',')? || self.tokens.accept(';')? {}
            }
        }
        Ok(all)
    }

    fn connect(&mut self, is_strict: bool) -> Result<(), GraphError> {
        fn cost_of(all: &Attributes) -> Option<&Rc<Value>> {
            [&all.weight, &all.label].into_iter().flatten().find(|value| value.is_number)
        }
        let costs = self.statements.iter().filter_map(|(_, all)| cost_of(all));
        let numbers = costs.chain(self.estimates.iter().map(|(.., value)| value));
        let mut defaults = FxHashSet::default();
        let distinct = numbers
            .filter(|value| Rc::strong_count(value) == 1 || defaults.insert(Rc::as_ptr(value)));
        let decimals = Decimals::of(distinct.map(|value| &*value.text));
        let (mut wordy, mut earlier) = (Vec::new(), FxHashMap::default());
        for &(ends, statement) in &self.edges {
            let (line, all) = &self.statements[statement];
            let cost = cost_of(all).map(|value| value.read(decimals, "cost"));
            let cost = cost.transpose().map_err(|error| error.on_line(*line))?;
            let words = all.weight.as_ref().or(all.label.as_ref()).map(|value| &*value.text);
            wordy.extend(words.filter(|text| cost.is_none() && !text.is_empty()));
            let edge = Edge {
                cost: cost.unwrap_or(1.0),
                two_way: !self.is_directed || all.two_way == Some(true),
            };
            self.allowance
                .connect(&mut self.graph, ends, edge)
                .map_err(|error| error.on_line(*line))?;
            // In a strict graph, a repeated edge only updates the first.
            let newest = petgraph::graph::EdgeIndex::new(self.graph.inner.edge_count() - 1);
            let key =
                if self.is_directed { ends } else { [ends[0].min(ends[1]), ends[0].max(ends[1])] };
            if let Some(first) = is_strict
                .then(|| *earlier.entry(key).or_insert(newest))
                .filter(|&first| first != newest)
            {
                self.graph.inner.remove_edge(newest);
                self.graph.inner[first].cost = cost.unwrap_or(self.graph.inner[first].cost);
            }
        }
        if let Some(first) = wordy.first() {
            let (count, first) = (counted(wordy.len(), "edge"), quoted(first));
            self.graph.notes.push(format!(
                "the cost is 1 on {count} whose label is not a number, such as {first}"
            ));
        }
        for (line, node, value) in &self.estimates {
            let name = self.graph.name(*node).to_owned();
            let added = value
                .read(decimals, "estimate")
                .and_then(|estimate| super::add_estimate(&mut self.graph, &name, estimate));
            added.map_err(|error| error.on_line(*line))?;
        }
        Ok(())
    }

    /// Names each node by its label. A label that two nodes would share gets the id added.
    fn apply_labels(&mut self) {
        let graph = &mut self.graph;
        let shown = |node| {
            self.labels
                .get(&node)
                .filter(|label| !label.is_empty())
                .unwrap_or(&graph.inner[node])
                .clone()
        };
        let shown: Vec<String> = graph.inner.node_indices().map(shown).collect();
        let mut uses = FxHashMap::<&str, usize>::default();
        for name in &shown {
            *uses.entry(name).or_default() += 1;
        }
        let mut clash = None;
        for (node, name) in graph.inner.node_indices().zip(&shown) {
            if *name != graph.inner[node] {
                let name = if uses[name.as_str()] > 1 {
                    format!("{name} ({})", graph.inner[node])
                } else {
                    name.clone()
                };
                clash = clash.or(graph.names.insert(name.clone(), node).map(|_| quoted(&name)));
                graph.inner[node] = name;
            }
        }
        graph.notes.extend(clash.map(|name| {
            format!("{name} is one node's label and another's id, and means the label")
        }));
    }
}

fn read_place(text: &str) -> Option<(f64, f64)> {
    let (x, y) = text.trim_end_matches('!').split_once(',')?;
    let read = |text: &str| text.trim().parse().ok().filter(|value: &f64| value.abs() < 1e12);
    Some((read(x)?, read(y)?))
}
