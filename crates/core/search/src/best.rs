//! What a game-tree searcher keeps beside the book's v: the line of best play, which answers give,
//! and whether v is exact or only a bound, which traces show.

use arad_game::{Player, TwoPlayer};

use crate::lines::Window;
use crate::{Bound, DecisionOf, Node, Observer, Outcome, Run, Source, Stop};

/// A node's value, as it is handed to the node's parent.
#[derive(Clone, Copy)]
pub struct Value {
    /// MAX's payoff.
    pub v: f64,
    bound: Bound,
    /// Whether the run holds the best play from the node.
    has_line: bool,
}

impl Value {
    /// A value with no play after it, such as a payoff.
    #[inline(always)]
    pub fn exact(v: f64) -> Self {
        Self { v, bound: Bound::Exact, has_line: false }
    }

    /// The search's answer, if this is the root's value.
    pub fn decide<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
    ) -> Outcome<DecisionOf<G>> {
        let line = if self.has_line { run.lines.take_from_root() } else { Vec::new() };
        Outcome::Found(run.decision(self.v, line))
    }
}

/// The best of a node's children so far, for the player who moves there.
pub struct Best<'n, G: TwoPlayer> {
    node: &'n Node<'n, G>,
    player: Player,
    /// As it was when the node was reached.
    window: Window,
    value: Option<Value>,
}

impl<'n, G: TwoPlayer> Best<'n, G> {
    /// Before any child of `node` has been valued.
    #[inline(always)]
    pub fn at<O: Observer<G>>(run: &Run<'_, G, O>, node: &'n Node<'n, G>, player: Player) -> Self {
        Self { node, player, window: run.lines.window, value: None }
    }

    /// v ← max(v, reply) for MAX, and v ← min(v, reply) for MIN. Returns the new v.
    ///
    /// Of equal replies the first stays, unless it is only a bound and the other is exact.
    #[inline(always)]
    pub fn consider<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        mv: G::Move,
        reply: Value,
    ) -> f64 {
        let v = reply.v;
        if let Some(best) = &self.value {
            let is_surer = run.is_watched()
                && v == best.v
                && best.bound != Bound::Exact
                && reply.bound == Bound::Exact;
            if !self.player.prefers(v, best.v) && !is_surer {
                return best.v;
            }
        }
        run.lines.window = self.window.once_sure_of(self.player, v);
        let has_line = self.window.admits(v);
        if has_line {
            run.lines.begin_with(self.node.depth(), mv, reply.has_line);
        }
        self.value = Some(Value { has_line, ..reply });
        v
    }

    /// Returns v from the node. It is an error if the node had no moves.
    #[inline(always)]
    pub fn back_up<O: Observer<G>>(self, run: &mut Run<'_, G, O>) -> Result<Value, Stop> {
        let value = self.value.ok_or_else(|| run.no_moves(self.node))?;
        run.lines.window = self.window;
        run.events().valued(self.node.id(), value.v, value.bound, Source::Children);
        Ok(value)
    }

    /// Returns v at a cut. It is only a bound if one of the `skipped` moves might have been better.
    #[inline(always)]
    pub fn cut<O: Observer<G>>(
        mut self,
        run: &mut Run<'_, G, O>,
        mut skipped: impl Iterator,
    ) -> Result<Value, Stop> {
        if let Some(value) = &mut self.value {
            run.prune(self.node, value.v);
            // Only a trace shows bounds, and finding the next move may be slow.
            let is_unbeatable = value.v == self.player.wins() * f64::INFINITY;
            if run.is_watched() && !is_unbeatable && skipped.next().is_some() {
                value.bound =
                    if self.player == Player::Max { Bound::AtLeast } else { Bound::AtMost };
            }
        }
        self.back_up(run)
    }
}
