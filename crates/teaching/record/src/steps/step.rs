use arad_game::Player;
use arad_search::{FrontierOrder, NodeId, Note, Score};

use super::event::Event;
use super::fact::Fact;
use super::nodes::Node;

/// A step lists this many nodes of a frontier, a path or an explored set, and counts the rest.
pub(crate) const LONGEST_LIST: usize = 100;

/// The kind of search that a trace follows, as told by its events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// It keeps a frontier. A step takes one node from it.
    Frontier,
    /// It keeps only its path. A step visits one node.
    #[default]
    Path,
    /// It values a game tree. A step enters a node or returns to one.
    GameTree,
    /// It writes its own rows, as backtracking and AC-3 do. A step has one note.
    Notes,
    /// It is a local search. A step is a start or a move, and has no events.
    Local,
}

/// A node as a trace shows it: `Sibiu`, `Sibiu 140` or `Sibiu 140+253=393`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Its name in events.
    pub id: NodeId,
    /// Its state.
    pub label: String,
    /// Its g, h and f, if the searcher uses them.
    pub score: Option<Score>,
    /// Whether it descends from a goal, in a search from both ends.
    pub is_backward: bool,
    /// Whether its f is h alone, which at the start looks just like g + h.
    pub(crate) goes_by_h: bool,
}

impl Mark {
    pub(crate) fn of(node: &Node) -> Self {
        let Node { id, score, is_backward, .. } = *node;
        Self { id, label: node.label.clone(), score, is_backward, goes_by_h: false }
    }
}

/// One row of a trace.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Step {
    /// Its place in the trace. A frontier's first step, which only queues the start, is 0.
    pub number: usize,
    /// The kind of search.
    pub style: Style,
    /// The limit of the current pass, if the searcher iterates.
    pub limit: Option<f64>,
    /// That pass, from 1.
    pub pass: usize,
    /// The node that it is about.
    pub node: Mark,
    /// Who moves there, in a game tree.
    pub player: Option<Player>,
    /// α and β there, after the step.
    pub window: Option<(f64, f64)>,
    /// The line that it is on, as an index into the searcher's
    /// [`Pseudocode::lines`](arad_search::Pseudocode::lines), if the searcher has any.
    pub line: Option<usize>,
    /// Every line that it ran, in order, and as often as it did: a loop's lines come again for each
    /// child. A test has run even if it failed. What happens between steps, such as a return that
    /// changes nothing, is in none.
    pub lines: Vec<usize>,
    /// What it did. [`remarks`](Self::remarks) puts that into words.
    pub facts: Vec<Fact>,
    /// After the step: the frontier, next to leave first; or else the path from the root. A long
    /// one is cut short.
    pub frontier: Vec<Mark>,
    /// The full length of that list.
    pub frontier_len: usize,
    /// The order in which nodes leave the frontier, if there is one.
    pub frontier_order: Option<FrontierOrder>,
    /// The states expanded so far, by a searcher with a frontier. A long list is cut short.
    pub explored: Vec<String>,
    /// The full length of that list.
    pub explored_len: usize,
    /// Everything that the observer was told.
    pub events: Vec<(NodeId, Event)>,
}

impl Step {
    /// Whether `event` happened to this step's own node.
    pub fn has(&self, event: &Event) -> bool {
        self.events.iter().any(|(node, other)| *node == self.node.id && other == event)
    }

    /// Whether the searcher's frontier cannot be seen, as a plain function's cannot.
    pub fn hides_frontier(&self) -> bool {
        self.frontier_order == Some(FrontierOrder::Hidden)
    }

    /// The states that this step adds to the order a student writes down: as expanded, or in a
    /// game tree or a backtracking search as generated.
    pub fn order(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|(node, event)| match (self.style, event) {
            (Style::GameTree, Event::Generated { label, .. })
            | (Style::Notes, Event::Generated { label, parent: Some(_), .. }) => {
                Some(label.as_str())
            }
            (Style::Frontier | Style::Path, Event::Expanded) if *node == self.node.id => {
                Some(&self.node.label)
            }
            _ => None,
        })
    }

    /// The payoff or evaluation that this step asked for, if it did.
    pub fn leaf(&self) -> Option<f64> {
        self.events.iter().find_map(|(_, event)| match event {
            Event::Valued(value, _, source) if source.is_a_leaf() => Some(*value),
            _ => None,
        })
    }

    /// What the searcher said of it.
    pub fn note(&self) -> Option<&Note> {
        self.events.iter().find_map(|(_, event)| {
            if let Event::Noted(note) = event { Some(&**note) } else { None }
        })
    }
}
