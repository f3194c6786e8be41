//! Mistakes in minimax, alpha-beta and expectimax.

mod explanations;
mod list;
mod one_step;
mod search;
mod whole;

use std::rc::Rc;

use arad_game::Player;
use arad_search::{Algorithm, Cuts, Profile};

pub(super) use self::list::MISTAKES;
use self::search::Chance;
pub(crate) use self::search::{Method, Pruning, Working};
pub(crate) use self::whole::WholeTree;
use super::family::{MistakeFamily, Recipe};

/// One game-tree searcher on one game.
pub(crate) struct TreeSearch {
    pub tree: Rc<WholeTree>,
    pub method: Method,
}

impl TreeSearch {
    /// None unless `profile` is that of plain minimax, alpha-beta or expectimax, on a tree that
    /// is small enough to write out.
    pub fn new(
        profile: &Profile,
        whole_tree: impl FnOnce(Option<usize>) -> Option<WholeTree>,
    ) -> Option<Self> {
        let is_plain = profile.additions.is_empty() && profile.guide.is_none();
        let pruning = match profile.algorithm.filter(|_| is_plain)? {
            Algorithm::AlphaBeta => Pruning::Full,
            Algorithm::Minimax | Algorithm::Expectimax => Pruning::None,
            _ => return None,
        };
        let tree = whole_tree(profile.limit)?;
        let method = Method {
            pruning,
            ties_cut: profile.choices.is_none_or(|choices| choices.cuts == Cuts::OnTie),
            cuts_late: false,
            is_right_to_left: false,
            has_open_root: false,
            players: [Player::Max, Player::Min],
            chance: tree
                .nodes
                .iter()
                .any(|node| node.player == Player::Chance && node.value.is_none())
                .then_some(Chance::Weighted),
            has_wrong_ending: tree.is_impartial.then_some(false),
        };
        Some(Self { tree: Rc::new(tree), method })
    }

    /// Whether a wrong value could be only the one other, which any mistake at all might give.
    pub fn has_two_values(&self) -> bool {
        self.distinct_values() <= 2 && self.method.chance.is_none()
    }

    pub fn distinct_values(&self) -> usize {
        let mut values: Vec<f64> = self.tree.nodes.iter().filter_map(|node| node.value).collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        values.len()
    }

    /// Why the right search goes on as it does after evaluating so many `leaves`.
    pub fn reason_after(&self, leaves: usize) -> Option<String> {
        explanations::what_comes_after(&self.method, &Working::of(&self.tree, &self.method), leaves)
    }

    /// How many leaves are evaluated before anything is cut, if anything is.
    pub fn leaves_before_a_cut(&self) -> Option<usize> {
        Working::of(&self.tree, &self.method).cuts.first().map(|cut| cut.after)
    }
}

impl MistakeFamily for TreeSearch {
    type Method = Method;
    type Working = Working;

    const MISTAKES: &'static [Recipe<Method>] = MISTAKES;

    fn right_method(&self) -> Method {
        self.method
    }

    fn are_a_slip_apart(one: &Working, other: &Working) -> bool {
        one.answers.is_a_slip_from(&other.answers)
    }

    fn work(&self, method: &Method) -> Option<Working> {
        Some(Working::of(&self.tree, method))
    }
}
