//! DOT, read as Graphviz draws it. A node answers to its label as well as its id, and may carry an
//! estimate `h` and a place `pos`.

mod attributes;
mod parser;
mod tokens;

use std::rc::Rc;

use arad_text::{counted, quoted};
use html_escape::decode_html_entities;
use rustc_hash::{FxHashMap, FxHashSet};

use self::attributes::{Arrows, Attributes};
use self::parser::{Parsed, Parser, read_head};
use self::tokens::Tokens;
use super::allowance::Allowance;
use super::numbers::Decimals;
use crate::graph::composed;
use crate::{Edge, Graph, GraphError};

pub(super) fn is_dot(text: &str) -> bool {
    Tokens::new(text).and_then(|mut tokens| read_head(&mut tokens)).is_ok()
}

pub(super) fn read(
    text: &str,
    allowance: &Allowance,
    notes: &mut Vec<String>,
) -> Result<Graph, GraphError> {
    let mut parsed = Parser::parse(text, allowance)?;
    let decimals = decimals(&parsed);
    connect(&mut parsed, decimals, allowance, notes)?;
    let Parsed { mut graph, nodes, .. } = parsed;
    for (node, attributes) in graph.inner.node_indices().zip(&nodes) {
        graph.places.extend(attributes.place.map(|place| (node, place)));
        if let Some(value) = attributes.estimate.as_ref().filter(|value| !value.text.is_empty()) {
            let name = graph.name(node).to_owned();
            let set = value
                .read(decimals, "estimate")
                .and_then(|estimate| graph.set_estimate(&name, estimate));
            set.map_err(|error| error.on_line(attributes.line))?;
        }
    }
    apply_labels(&mut graph, &nodes, allowance, notes)?;
    Ok(graph)
}

fn decimals(parsed: &Parsed) -> Decimals {
    let costs = parsed.edges.iter().filter_map(|(_, edge)| Some(edge.costs().next()?.1));
    let estimates = parsed.nodes.iter().filter_map(|node| node.estimate.as_ref());
    // A long default is shared by many, and is looked at once.
    let mut seen = FxHashSet::default();
    let distinct = costs
        .chain(estimates)
        .filter(|value| value.text.len() < 32 || seen.insert(Rc::as_ptr(value)));
    Decimals::of(distinct.map(|value| &*value.text))
}

fn connect(
    parsed: &mut Parsed,
    decimals: Decimals,
    allowance: &Allowance,
    notes: &mut Vec<String>,
) -> Result<(), GraphError> {
    let mut wordy = Vec::new();
    let mut borrowed = None;
    let mut disagreement = None;
    for &([tail, head], ref attributes) in &parsed.edges {
        let mut costs = attributes.costs();
        let first = costs.next();
        let cost = first.map(|(_, value)| value.read(decimals, "cost")).transpose();
        let cost = cost.map_err(|error| error.on_line(attributes.line))?;
        if let Some((name, value)) = first {
            borrowed = borrowed.or(["xlabel", "len"].contains(&name).then_some(name));
            let rival = costs.find(|&(other, rival)| {
                other != "len" && rival.read(decimals, "cost").ok() != cost
            });
            disagreement =
                disagreement.or(rival.map(|rival| (attributes.line, (name, value), rival)));
        } else {
            let label = attributes.weight.as_ref().or(attributes.label.as_ref());
            allowance.doubt(label.filter(|label| label.hides_cost).map(|label| {
                let label = quoted(&label.text);
                let cause = format!("{label} may hold a cost; give the edge one, as in weight=4");
                GraphError::at(attributes.line, cause)
            }))?;
            wordy.extend(label.filter(|value| !value.text.is_empty()));
        }
        let arrows = attributes.arrows.unwrap_or(if parsed.is_directed {
            Arrows::Forward
        } else {
            Arrows::TwoWay
        });
        let ends = if arrows == Arrows::Back { [head, tail] } else { [tail, head] };
        let edge = Edge { cost: cost.unwrap_or(1.0), two_way: arrows == Arrows::TwoWay };
        allowance
            .connect(&mut parsed.graph, ends, edge)
            .map_err(|error| error.on_line(attributes.line))?;
    }
    notes.extend(wordy.first().map(|first| {
        let count = counted(wordy.len(), "edge");
        format!(
            "the cost is 1 on {count} whose label is not a number, such as {}",
            quoted(&first.text)
        )
    }));
    notes.extend(
        borrowed.map(|name| {
            format!("{name} was read as the cost where an edge has no weight or label")
        }),
    );
    notes.extend(disagreement.map(|(line, (name, value), (other, rival))| {
        let [value, rival] = [value, rival].map(|value| quoted(&value.text));
        format!("on line {line} the {name} is {value} but the {other} is {rival}; the cost is the {name}")
    }));
    Ok(())
}

/// Names each node as Graphviz shows it. A label that two nodes would share gets the id added.
fn apply_labels(
    graph: &mut Graph,
    nodes: &[Rc<Attributes>],
    allowance: &Allowance,
    notes: &mut Vec<String>,
) -> Result<(), GraphError> {
    let mut shown = Vec::new();
    for (id, attributes) in graph.inner.node_weights().zip(nodes) {
        let label =
            attributes.label.as_ref().map(|label| &*label.text).filter(|label| !label.is_empty());
        let length = label.map_or(0, |label| label.len() + label.matches("\\N").count() * id.len());
        allowance.spend(4 * length)?;
        shown.push(
            composed(&decode_html_entities(&label.unwrap_or("\\N").replace("\\N", id)))
                .into_owned(),
        );
    }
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
    notes.extend(
        clash.map(|name| {
            format!("{name} is one node's label and another's id, and means the label")
        }),
    );
    Ok(())
}
