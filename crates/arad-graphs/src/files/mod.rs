//! Graphs, grids and estimates from files, as people really save them.
//!
//! Nothing is skipped or assumed silently: it is an error with file, line and cause, or a note.
//!
//! ```
//! # use arad_graphs::files::Source;
//! let graph = Source::from_bytes("homework.txt", b"start: S\ngoal: G\nS -> G 1,5")?.graph()?;
//! assert_eq!(graph.to_text(), "start: S\ngoal: G\nS -> G 1.5\n");
//! # Ok::<(), arad_graphs::GraphError>(())
//! ```

mod allowance;
mod decode;
mod dot;
mod dot_tokens;
mod moving_ai;
mod numbers;
mod table;
mod text;
mod text_syntax;
mod write;

use std::fs::File;
use std::hash::BuildHasher;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use arad_search::Budget;
use arad_text::quoted;
use petgraph::graph::NodeIndex;
use rustc_hash::FxBuildHasher;

use self::allowance::Allowance;
pub use self::moving_ai::Scenario;
use crate::{Graph, GraphError, Grid};

/// The largest file that is read: 128 MiB, or some six million edges.
pub const LARGEST_FILE: u64 = 128 << 20;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// A graph as lines such as `S -> A 4`.
    Text,
    /// A graph as rows of from, to and cost.
    Table,
    /// A graph in DOT.
    Dot,
    /// A Moving AI map.
    Map,
    /// Nested brackets: a game tree.
    Tree,
}

/// A file's text, decoded, with every line ending a plain newline.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: Arc<str>,
    assumed: Option<String>,
    budget: Budget,
}

impl Source {
    /// Reads a file, or standard input if the path is `-`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, GraphError> {
        let path = path.as_ref();
        let name = if path == Path::new("-") {
            "standard input".into()
        } else {
            path.display().to_string()
        };
        let mut bytes = Vec::new();
        let mut read = |reader: &mut dyn Read| {
            reader.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map(|size| size as u64)
        };
        let size = if path == Path::new("-") {
            read(&mut io::stdin())
        } else {
            File::open(path).and_then(|mut file| match file.metadata()?.len() {
                size if size > LARGEST_FILE => Ok(size),
                _ => read(&mut file),
            })
        };
        let cause = match size {
            Ok(..=LARGEST_FILE) => return Self::from_bytes(&name, &bytes),
            Ok(_) => "it is larger than the limit of 128 MiB".into(),
            Err(error) => format!("it cannot be read: {error}"),
        };
        Err(GraphError { file: Some(name), ..GraphError::new(cause) })
    }

    /// Decodes UTF-8, UTF-16 or Windows-1252. `name` is for messages, and its ending for
    /// [`content`](Self::content).
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, GraphError> {
        let (text, assumed) = decode::decode(bytes)
            .map_err(|error| GraphError { file: Some(name.into()), ..error })?;
        Ok(Self {
            name: name.into(),
            text: text.into(),
            budget: Budget::unlimited(),
            assumed: assumed.map(|encoding| format!("{name}: not UTF-8, so read as {encoding}")),
        })
    }

    /// Holds each reading of the text to the time and memory of `budget`. There is otherwise no
    /// limit but the file's size.
    pub fn within(self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// The file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A sentence about the encoding, if it had to be guessed. A graph also has it in its notes.
    pub fn assumed(&self) -> Option<&str> {
        self.assumed.as_deref()
    }

    /// What the file holds: by its ending where that says, and otherwise by its first lines.
    pub fn content(&self) -> Content {
        let ending = Path::new(&self.name).extension().unwrap_or_default().to_ascii_lowercase();
        let lines = self
            .text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        let mut lines = lines.take(50).peekable();
        let first = lines.peek().copied().unwrap_or_default();
        match ending.to_str().unwrap_or_default() {
            "csv" | "tsv" => Content::Table,
            "dot" | "gv" => Content::Dot,
            "map" => Content::Map,
            _ if dot::is_dot(&self.text) => Content::Dot,
            _ if first.to_lowercase().split_whitespace().eq(["type", "octile"]) => Content::Map,
            _ if first.is_empty() || lines.any(text_syntax::is_statement) => Content::Text,
            _ if first.split(['=', ':']).take(2).any(|part| part.trim_start().starts_with('[')) => {
                Content::Tree
            }
            _ => Content::Table,
        }
    }

    /// The graph in the file.
    pub fn graph(&self) -> Result<Graph, GraphError> {
        let allowance = &Allowance::new(&self.budget, &self.text);
        let mut graph = self.locate(match self.content() {
            Content::Text => text::read(&self.text, allowance),
            Content::Table => table::read_edges(&self.text, allowance),
            Content::Dot => dot::read(&self.text, allowance),
            Content::Map | Content::Tree => {
                Err(GraphError::new("it holds a map or a game tree, not a graph"))
            }
        })?;
        if graph.inner.node_count() == 0 {
            return self.locate(Err(GraphError::new(
                "it has no edges; write one a line, such as S -> A 4",
            )));
        }
        if let Some(alike) = self.locate(alike_but_for_case(&graph, allowance))? {
            let [one, other] = alike.map(|node| quoted(graph.name(node)));
            graph
                .notes
                .push(format!("{one} and {other} differ only in letter case, and are two nodes"));
        }
        self.sign_notes(&mut graph, 0);
        Ok(graph)
    }

    /// Replaces the estimates of `graph` with the file's: rows of node and estimate, or lines such
    /// as `h(A) = 3`.
    pub fn estimates_for(&self, mut graph: Graph) -> Result<Graph, GraphError> {
        graph.estimates.clear();
        let allowance = &Allowance::new(&self.budget, &self.text);
        let earlier_notes = graph.notes.len();
        let mut graph = self.locate(match self.content() {
            Content::Text => text::read_estimates(&self.text, graph, allowance),
            _ => table::read_estimates(&self.text, graph, allowance),
        })?;
        if !graph.has_estimates() {
            return self.locate(Err(GraphError::new("it has no estimates")));
        }
        self.sign_notes(&mut graph, earlier_notes);
        Ok(graph)
    }

    /// The Moving AI map in the file.
    pub fn grid(&self) -> Result<Grid, GraphError> {
        self.locate(moving_ai::read_map(&self.text, &Allowance::new(&self.budget, &self.text)))
    }

    /// The rows of a Moving AI `.scen` file.
    pub fn scenarios(&self) -> Result<Vec<Scenario>, GraphError> {
        self.locate(moving_ai::read_scenarios(&self.text))
    }

    fn locate<T>(&self, result: Result<T, GraphError>) -> Result<T, GraphError> {
        result.map_err(|error| GraphError { file: Some(self.name.clone()), ..error })
    }

    fn sign_notes(&self, graph: &mut Graph, from: usize) {
        for note in &mut graph.notes[from..] {
            *note = format!("{}: {note}", self.name);
        }
        graph.notes.extend(self.assumed.clone());
    }
}

/// The first two nodes whose names differ only in letter case.
fn alike_but_for_case(
    graph: &Graph,
    allowance: &Allowance,
) -> Result<Option<[NodeIndex; 2]>, GraphError> {
    // By a hash of the name in lower case, which takes far less room than the name.
    let mut keyed = Vec::new();
    for (name, &node) in &graph.names {
        allowance.spend(0)?;
        keyed.push((FxBuildHasher.hash_one(name.to_lowercase()), node, name));
    }
    keyed.sort_unstable();
    let pairs = keyed.windows(2).filter(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1);
    let alike = pairs.filter(|pair| pair[0].2.to_lowercase() == pair[1].2.to_lowercase());
    Ok(alike.map(|pair| [pair[0].1, pair[1].1]).min())
}

/// Sets an estimate read from a file, unless the file has given that node another.
fn add_estimate(graph: &mut Graph, name: &str, estimate: f64) -> Result<(), GraphError> {
    if let Some(earlier) =
        graph.estimates.get(&graph.find(name)?).filter(|&&earlier| earlier != estimate)
    {
        return Err(GraphError::new(format!(
            "{} has two estimates, {earlier} and {estimate}",
            quoted(name)
        )));
    }
    graph.set_estimate(name, estimate).map(drop)
}
