//! What a node hands to its parent. The book returns a value and a move; traces also say whether
//! the value is exact, and answers give the whole line of best play.

use arad_game::Player;
use arad_search::Bound;

use crate::window::{Window, bound_after_cut};

/// A value, and what it says about the true one.
pub(crate) type Valued = (f64, Bound);

/// Whether `player` prefers `new` to `old`. Of equal values the old stays, unless only a bound.
#[inline(always)]
pub(crate) fn improves(player: Player, new: Valued, old: Valued) -> bool {
    player.prefers(new.0, old.0)
        || (new.0 == old.0 && old.1 != Bound::Exact && new.1 == Bound::Exact)
}

pub(crate) struct BackedUp<M> {
    pub value: f64,
    pub bound: Bound,
    /// The best play from the node, last move first.
    line: Vec<M>,
}

impl<M> BackedUp<M> {
    #[inline(always)]
    pub fn leaf(value: f64) -> Self {
        Self { value, bound: Bound::Exact, line: Vec::new() }
    }

    pub fn into_line(mut self) -> Vec<M> {
        self.line.reverse();
        self.line
    }
}

/// The book's v ← max(v, …) or v ← min(v, …), over the children of one node.
pub(crate) struct BestSoFar<M> {
    player: Player,
    /// The window with which the node was entered.
    window: Window,
    is_root: bool,
    best: Option<BackedUp<M>>,
}

impl<M> BestSoFar<M> {
    #[inline(always)]
    pub fn new(player: Player, window: Window, depth: usize) -> Self {
        Self { player, window, is_root: depth == 0, best: None }
    }

    #[inline(always)]
    pub fn consider(&mut self, mv: M, mut reply: BackedUp<M>) {
        let beats = |best: &BackedUp<M>| {
            improves(self.player, (reply.value, reply.bound), (best.value, best.bound))
        };
        if self.best.as_ref().is_none_or(beats) {
            // Outside the window, the line is one that good play never reaches.
            if self.is_root || self.window.contains(reply.value) {
                reply.line.push(mv);
            } else {
                reply.line.clear();
            }
            self.best = Some(reply);
        }
    }

    /// Says that a cut skipped some moves. A cut at the last child skips none, and needs no mark.
    #[inline(always)]
    pub fn mark_as_bound(&mut self) {
        // Nothing beats an infinite payoff, so that one is exact all the same.
        let unbeatable = self.player.wins() * f64::INFINITY;
        if let Some(best) = self.best.as_mut().filter(|best| best.value != unbeatable) {
            best.bound = bound_after_cut(self.player);
        }
    }

    /// None if the node had no moves.
    #[inline(always)]
    pub fn finish(self) -> Option<BackedUp<M>> {
        self.best
    }
}
