//! What each mistake answers at one node of a game tree.

use std::rc::Rc;

use super::TreeSearch;
use super::search::{Method, Pruning, Working};
use super::whole::{TreeNode, WholeTree};
use crate::mistakes::step::WrongWay;
use crate::mistakes::{MistakeFamily, StepAnswer, StepAsked, WrongStep};

type Way = WrongWay<Method, Working>;

impl TreeSearch {
    /// The answers of the mistakes, to each step that is `asked`.
    pub fn wrong_steps(&self, asked: &[&StepAsked]) -> Vec<Vec<WrongStep>> {
        let right = Working::of(&self.tree, &self.method);
        // The others search another tree, in effect, so their bounds say nothing of this one.
        let mut ways = self.wrong_ways();
        ways.retain(|Way { method, .. }| {
            method.players == self.method.players
                && !method.is_right_to_left
                && method.has_wrong_ending != Some(true)
        });
        let at_step = |asked: &&StepAsked| match **asked {
            StepAsked::Window { leaves, depth } => {
                Some(windows(&ways, self.above(*right.leaves.get(leaves)?, depth)?))
            }
            StepAsked::Cut { leaves, depth } => {
                let leaf = *right.leaves.get(leaves.checked_sub(1)?)?;
                Some(cuts(&ways, self.above(leaf, depth)?, leaf))
            }
            StepAsked::Value { leaves, depth } => {
                let leaf = *right.leaves.get(leaves.checked_sub(1)?)?;
                Some(self.values(&right, self.above(leaf, depth)?))
            }
            _ => None,
        };
        asked.iter().map(|asked| at_step(asked).unwrap_or_default()).collect()
    }

    /// The node at `depth` on the way down to `leaf`.
    fn above(&self, leaf: usize, depth: usize) -> Option<usize> {
        // Nodes are numbered as they are first met, so this child is the one above the leaf.
        let towards_it = |node: usize, _| {
            self.tree.nodes[node].children.iter().copied().rfind(|&child| child <= leaf)
        };
        (0..depth).try_fold(0, towards_it)
    }

    /// What each mistake makes of the `right` values of this node's children.
    fn values(&self, right: &Working, node: usize) -> Vec<WrongStep> {
        let alone = |place: usize, value, children| TreeNode {
            label: String::new(),
            value,
            children,
            is_over: false,
            ..self.tree.nodes[place]
        };
        let as_leaf = |&child: &usize| Some(alone(child, Some(right.value_of(child)?), Vec::new()));
        let mut nodes: Vec<_> = self.tree.nodes[node].children.iter().filter_map(as_leaf).collect();
        nodes.insert(0, alone(node, None, (1..=nodes.len()).collect()));
        let tree = Rc::new(WholeTree { nodes, is_impartial: false, first_moves: Vec::new() });
        let value = |way: &Way| Some(way.answers(StepAnswer::Value(way.working.value_of(0)?)));
        let mut ways = Self { tree, method: self.method }.wrong_ways();
        ways.retain(|way| !way.method.is_right_to_left);
        ways.iter().filter_map(value).collect()
    }
}

fn windows(ways: &[Way], node: usize) -> Vec<WrongStep> {
    let handed = |way: &Way| {
        let [alpha, beta] = way.working.handed[node]?;
        let is_about_bounds = matches!(way.method.pruning, Pruning::Shallow | Pruning::Global);
        is_about_bounds.then(|| way.answers(StepAnswer::Window(alpha, beta)))
    };
    ways.iter().filter_map(handed).collect()
}

/// Whether each way cuts at `node`, once it has evaluated `leaf`.
fn cuts(ways: &[Way], node: usize, leaf: usize) -> Vec<WrongStep> {
    let cuts_there = |way: &Way| {
        let after = way.working.leaves.iter().position(|&other| other == leaf)? + 1;
        let is_cut = way.working.cuts.iter().any(|cut| (cut.node, cut.after) == (node, after));
        // Someone who cuts late or never misses nearly every cut, so the others say more.
        let is_likely = way.method.pruning != Pruning::None && !way.method.cuts_late;
        Some(WrongStep { is_likely, ..way.answers(StepAnswer::Cut(is_cut)) })
    };
    ways.iter().filter_map(cuts_there).collect()
}
