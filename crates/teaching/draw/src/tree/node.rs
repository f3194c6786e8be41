//! A node of a pictured tree, and how it looks at each step.

use crate::Status;
use crate::marks::Timeline;
use arad_game::{Board, Player};
use arad_search::Bound;

#[derive(Clone, Debug, Default)]
pub(crate) struct Look {
    pub status: Status,
    /// Its place in the order of expansion.
    pub number: Option<usize>,
    /// Its g, h or f, as it is written.
    pub score: Option<String>,
    pub window: Option<(f64, f64)>,
    pub value: Option<(f64, Bound)>,
    /// What max^n found that each player gets.
    pub payoffs: Option<String>,
    pub is_best: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct TreeNode {
    pub label: String,
    pub board: Option<Board>,
    /// Lines below its name: its evaluation, or in a tree for max^n its player or its payoffs.
    pub written: Vec<String>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub edge_label: String,
    /// Who moves there, in a game tree.
    pub player: Option<Player>,
    pub is_leaf: bool,
    pub looks: Timeline<Look>,
}
