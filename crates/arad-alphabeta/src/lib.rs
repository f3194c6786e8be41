//! Alpha-beta search: minimax's value, without the branches that cannot change it.

use arad_game::{Player, TwoPlayer};
use arad_search::{
    Cuts, DecisionOf, Explored, Family, Node, Observer, Outcome, Profile, Rules, Run, Searcher,
    Stop,
};

/// Alpha-beta search.
#[derive(Clone, Copy, Debug, Default)]
pub struct AlphaBeta {
    rules: Rules,
}

impl AlphaBeta {
    /// The textbook algorithm.
    pub fn new() -> Self {
        Self::default()
    }

    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into() }
    }

    fn value<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        (mut alpha, mut beta): (f64, f64),
    ) -> Result<(f64, Option<G::Move>), Stop> {
        if let Some(value) = run.leaf_value(node, player, None)? {
            return Ok((value, None));
        }
        run.refuse_chance(node, player)?;
        let choices = self.rules.choices(Family::AlphaBeta);
        let mut best: Option<(f64, Option<G::Move>)> = None;
        for mv in run.expand_by(choices, node)? {
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, player);
            let (value, _) =
                run.descend(&child, |run| self.value(run, &child, next, (alpha, beta)))?;
            if best.as_ref().is_none_or(|&(best, _)| player.prefers(value, best)) {
                best = Some((value, Some(mv)));
            }
            let limit = if player == Player::Max { beta } else { alpha };
            if player.prefers(value, limit) || (value == limit && choices.cuts == Cuts::OnTie) {
                run.prune(node, value);
                break;
            }
            if player == Player::Max { alpha = alpha.max(value) } else { beta = beta.min(value) }
        }
        best.ok_or_else(|| run.no_moves(node))
    }
}

impl<G: TwoPlayer> Searcher<G> for AlphaBeta {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let window = (f64::NEG_INFINITY, f64::INFINITY);
        let (value, best) = self.value(run, &root, run.first_player(), window)?;
        Ok(Outcome::Found(run.decision(value, best.into_iter().collect())))
    }

    fn profile(&self) -> Profile {
        let (complete, optimal) = ("if the tree is finite", "against an optimal opponent");
        let profile = Profile::new("alphabeta").choices(&self.rules.choices(Family::AlphaBeta));
        profile.properties(complete, optimal, "O(b^m); O(b^(m/2)) at best", "O(b·m)")
    }
}
