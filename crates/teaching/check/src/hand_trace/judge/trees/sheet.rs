//! What one answer says of each node of the tree, whatever form it came in.

use std::fmt;

use arad_text::number;

use super::claim::Claim;
use crate::hand_trace::typed_number::TypedNumber;
use crate::mistakes::WholeTree;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Relation {
    Is,
    AtMost,
    AtLeast,
}

/// A value, or a bound on one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stated {
    pub relation: Relation,
    pub number: TypedNumber,
}

impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.relation {
            Relation::Is => "",
            Relation::AtMost => "≤ ",
            Relation::AtLeast => "≥ ",
        };
        write!(f, "{sign}{}", number(self.number.value))
    }
}

/// The numbers that are written at a node in one step.
#[derive(Clone, Copy, Default)]
pub(super) struct Note {
    pub step: usize,
    /// α and β, in the seats of MAX and MIN.
    pub window: [Option<TypedNumber>; 2],
    pub value: Option<Stated>,
}

#[derive(Clone, Default)]
pub(super) struct Entry {
    /// None where the answer does not say, so that the rules decide.
    pub is_searched: Option<bool>,
    /// The first step that speaks of it, or of a node below it.
    pub step: Option<usize>,
    pub notes: Vec<Note>,
}

#[derive(Clone)]
pub(super) struct Sheet {
    /// One for each node.
    pub entries: Vec<Entry>,
    /// Whether its steps are in the order of the search.
    pub is_in_order: bool,
    /// Whether each inner node that is searched should have a note.
    pub wants_notes: bool,
    /// Those that show without following the search, each with its step.
    pub slips: Vec<(usize, Claim)>,
}

impl Sheet {
    pub fn blank(tree: &WholeTree) -> Self {
        let entries = vec![Entry::default(); tree.nodes.len()];
        Self { entries, is_in_order: false, wants_notes: false, slips: Vec::new() }
    }

    pub fn mention(&mut self, node: usize, step: usize, is_searched: bool) {
        let entry = &mut self.entries[node];
        entry.is_searched = Some(is_searched || entry.is_searched == Some(true));
        entry.step.get_or_insert(step);
    }

    /// A node is searched if any child is, and is not if no child is.
    pub fn carry_up(&mut self, tree: &WholeTree) {
        for (place, node) in tree.nodes.iter().enumerate().rev() {
            let below = || node.children.iter().map(|&child| &self.entries[child]);
            let is_searched = if below().any(|child| child.is_searched == Some(true)) {
                Some(true)
            } else if below().all(|child| child.is_searched == Some(false)) && node.value.is_none()
            {
                self.entries[place].is_searched.or(Some(false))
            } else {
                self.entries[place].is_searched
            };
            let step = below().filter_map(|child| child.step).chain(self.entries[place].step).min();
            (self.entries[place].is_searched, self.entries[place].step) = (is_searched, step);
        }
    }

    /// A node that is missing from among its siblings was not searched. Leaves are often left out
    /// where inner nodes are not, so each kind speaks only for itself.
    pub fn close_gaps(&mut self, tree: &WholeTree) {
        for node in &tree.nodes {
            for of_leaves in [true, false] {
                let is_of_kind = |&&child: &&usize| tree.nodes[child].value.is_some() == of_leaves;
                let kind = || node.children.iter().filter(is_of_kind);
                if kind().any(|&child| self.entries[child].is_searched == Some(true)) {
                    for &child in kind() {
                        self.entries[child].is_searched.get_or_insert(false);
                    }
                }
            }
        }
    }
}
