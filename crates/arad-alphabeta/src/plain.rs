//! The textbook's alpha-beta, which runs when no [`Improvement`](crate::Improvement) is on.

use arad_game::{Evaluation, Player, TwoPlayer};
use arad_search::{DecisionOf, Explored, Node, Observer, Outcome, Run, Source, Stop};

use crate::AlphaBeta;
use crate::best::{BackedUp, BestSoFar};
use crate::window::Window;

pub(crate) struct Plain<'s, E> {
    settings: &'s AlphaBeta<E>,
    /// Whether the limit stopped any node, which makes the value an estimate.
    reached_limit: bool,
}

impl<'s, E> Plain<'s, E> {
    pub fn new(settings: &'s AlphaBeta<E>) -> Self {
        Self { settings, reached_limit: false }
    }

    pub fn decide<G: TwoPlayer, O: Observer<G>>(
        mut self,
        run: &mut Run<'_, G, O>,
    ) -> Explored<DecisionOf<G>>
    where
        E: Evaluation<G>,
    {
        let root = run.root()?;
        let best = self.value(run, &root, run.first_player(), Window::FULL)?;
        let mut decision = run.decision(best.value, best.into_line());
        decision.horizon = self.settings.limit.filter(|_| self.reached_limit);
        Ok(Outcome::Found(decision))
    }

    /// The book's MAX-VALUE and MIN-VALUE in one, since `player` knows which way is better.
    #[inline(always)]
    fn value<G: TwoPlayer, O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        window: Window,
    ) -> Result<BackedUp<G::Move>, Stop>
    where
        E: Evaluation<G>,
    {
        run.events().window(node.id(), window.alpha, window.beta);
        let cutoffs = run.counters().cutoffs;
        if let Some(value) =
            run.leaf_value_by(&self.settings.evaluation, node, player, self.settings.limit)?
        {
            self.reached_limit |= run.counters().cutoffs > cutoffs;
            return Ok(BackedUp::leaf(value));
        }
        run.refuse_chance(node, player)?;
        run.descend(move |run| self.value_of_children(run, node, player, window))
    }

    #[inline(never)]
    fn value_of_children<G: TwoPlayer, O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        mut window: Window,
    ) -> Result<BackedUp<G::Move>, Stop>
    where
        E: Evaluation<G>,
    {
        let mut best = BestSoFar::new(player, window, node.depth());
        let mut moves = run.expand_by(self.settings.choices, node)?;
        while let Some(mv) = moves.next() {
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, player);
            let reply = self.value(run, &child, next, window)?;
            let v = reply.value;
            best.consider(mv, reply);

            if window.cuts(player, v, self.settings.choices.cuts) {
                run.prune(node, v);
                if moves.next().is_some() {
                    best.mark_as_bound();
                }
                break;
            }
            if window.narrow(player, v) {
                run.events().window(node.id(), window.alpha, window.beta);
            }
        }
        let best = best.finish().ok_or_else(|| run.no_moves(node))?;
        run.events().valued(node.id(), best.value, best.bound, Source::Children);
        Ok(best)
    }
}
