//! The textbook's alpha-beta, which runs when no [`Improvement`](crate::Improvement) is on.

use arad_game::{Player, TwoPlayer};
use arad_search::{Choices, DecisionOf, Explored, Node, Observer, Outcome, Run, Source, Stop};

use crate::best::{BackedUp, BestSoFar};
use crate::window::Window;

pub(crate) struct Plain {
    choices: Choices,
    limit: Option<usize>,
    /// Whether the limit stopped any node, which makes the value an estimate.
    reached_limit: bool,
}

impl Plain {
    pub fn new(choices: Choices, limit: Option<usize>) -> Self {
        Self { choices, limit, reached_limit: false }
    }

    pub fn decide<G: TwoPlayer, O: Observer<G>>(
        mut self,
        run: &mut Run<'_, G, O>,
    ) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let best = self.value(run, &root, run.first_player(), Window::FULL)?;
        let mut decision = run.decision(best.value, best.into_line());
        decision.horizon = self.limit.filter(|_| self.reached_limit);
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
    ) -> Result<BackedUp<G::Move>, Stop> {
        run.events().window(node.id(), window.alpha, window.beta);
        let cutoffs = run.counters().cutoffs;
        if let Some(value) = run.leaf_value(node, player, self.limit)? {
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
    ) -> Result<BackedUp<G::Move>, Stop> {
        let mut best = BestSoFar::new(player, window, node.depth());
        let mut moves = run.expand_by(self.choices, node)?;
        while let Some(mv) = moves.next() {
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, player);
            let reply = self.value(run, &child, next, window)?;
            let v = reply.value;
            best.consider(mv, reply);

            if window.cuts(player, v, self.choices.cuts) {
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
