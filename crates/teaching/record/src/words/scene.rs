//! One step, with all that is known by its end, and the small words that sentences are made of.

use std::collections::{HashMap, HashSet};

use arad_search::{NodeId, Score};
use arad_text::{grouped, one_line, short};

use super::terms::Priority;
use crate::steps::{Event, Node, Nodes, Step, Style};

/// No more of the moves that a cut skips are looked for.
pub const MOST_SKIPPED: usize = 100;
const LONGEST_LABEL: usize = 64;
/// A sentence counts the names that would take more letters than this.
const LONGEST_NAMES: usize = 44;

/// What a picture knows of its search, and a recording does not.
#[derive(Clone, Debug, Default)]
pub struct Background {
    /// A tree shows no domains.
    pub is_tree: bool,
    /// A grid shows a cell's children beside it, so they need no naming.
    pub is_grid: bool,
    /// What the heuristic or the evaluation measures, if that is known.
    pub measure: Option<&'static str>,
    /// The labels of the states that are drawn as boards.
    pub boards: HashSet<String>,
    /// The move that leads to each node, in a search without a frontier.
    pub moves: HashMap<NodeId, String>,
    /// The first moves that a cut skips, by the cut's place among the steps.
    pub skipped: HashMap<usize, Vec<String>>,
}

/// One step, with all that is known by its end.
pub(super) struct Scene<'a> {
    pub step: &'a Step,
    pub before: Option<&'a Step>,
    /// The step's place in the recording.
    pub time: usize,
    pub is_last: bool,
    pub nodes: &'a Nodes,
    pub background: &'a Background,
    pub priority: Priority,
}

impl Scene<'_> {
    /// What happened to the step's own node.
    pub fn own_events(&self) -> impl Iterator<Item = &Event> {
        let own = self.step.events.iter().filter(|(node, _)| *node == self.step.node.id);
        own.map(|(_, event)| event)
    }

    /// Whether the step generated its own node.
    pub fn is_new(&self) -> bool {
        self.own_events().any(|event| matches!(event, Event::Generated { .. }))
    }

    pub fn node(&self) -> Option<&Node> {
        self.nodes.get(self.step.node.id)
    }

    pub fn parent(&self) -> Option<&Node> {
        self.nodes.parent(self.node()?)
    }

    /// `label`, if a sentence can use it.
    pub fn name(&self, label: &str) -> Option<String> {
        self.background.is_a_name(label, self.step.style).then(|| shortened(label))
    }

    pub fn name_of(&self, node: NodeId) -> Option<String> {
        self.name(&self.nodes.get(node)?.label)
    }

    /// What the sentence calls the step's node, in a search for a path.
    pub fn subject(&self) -> String {
        let node = self.step.node.id;
        self.name_of(node).unwrap_or_else(|| match self.background.moves.get(&node) {
            Some(mv) => format!("the board after the move {mv}"),
            None => "the ringed board".into(),
        })
    }

    /// A score as it was worked out: `g = 75`, `h = 253` or `f = 140 + 253 = 393`.
    pub fn working(&self, Score { g, h, f, .. }: Score) -> String {
        match h {
            None => format!("g = {}", short(g)),
            Some(h) if self.priority == Priority::Estimate => format!("h = {}", short(h)),
            Some(h) if short(g + h) == short(f) => {
                format!("f = {} + {} = {}", short(g), short(h), short(f))
            }
            Some(_) => format!("f = {}", short(f)),
        }
    }
}

impl Background {
    /// Whether `label` reads as a name. A board is drawn, and a blackboard's tree shows no numbering.
    pub fn is_a_name(&self, label: &str, style: Style) -> bool {
        !(self.boards.contains(label) || (style == Style::GameTree && is_numbering(label)))
    }
}

/// Whether `label` is a blackboard tree's own numbering, which says nothing that its picture does not.
pub fn is_numbering(label: &str) -> bool {
    label == "root" || label.split('.').all(|part| part.parse::<u8>().is_ok())
}

/// `label`, cut short if it is too long to read.
pub fn shortened(label: &str) -> String {
    let label = one_line(label);
    match label.char_indices().nth(LONGEST_LABEL) {
        Some((cut, _)) => format!("{}…", &label[..cut]),
        None => label,
    }
}

/// An opening, and the things that follow from it.
pub(super) fn joined(opening: &str, clauses: &[String]) -> String {
    if clauses.is_empty() {
        format!("{opening}.")
    } else {
        format!("{opening}: {}.", clauses.join("; "))
    }
}

/// `A, B and C`, unless that is too long to read.
pub(super) fn listed(names: &[String]) -> Option<String> {
    let list = match names.split_last()? {
        (only, []) => only.clone(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    };
    (list.chars().count() <= LONGEST_NAMES).then_some(list)
}

pub(super) fn count_of_children(count: usize) -> String {
    if count == 1 { "1 child".into() } else { format!("{} children", grouped(count)) }
}
