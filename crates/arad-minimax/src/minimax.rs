use arad_game::{Player, TwoPlayer};
use arad_search::{
    Bound, DecisionOf, Explored, Node, Observer, Outcome, Profile, Run, Searcher, Source, Stop,
};

/// Minimax: MAX takes the highest of its children's values, and MIN the lowest.
///
/// ```
/// # use {arad_heaps::HeapGame, arad_minimax::Minimax, arad_search::Searcher};
/// let report = Minimax::new().search(&HeapGame::new([3, 2]))?;
/// assert_eq!(report.counters.generated, 127);
/// assert_eq!(report.into_answer()?.best, Some([2, 2].into()));
/// # Ok::<(), arad_search::SearchError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Minimax {
    limit: Option<usize>,
}

/// A node's value, and the best play from it with the last move first.
type Valued<M> = Result<(f64, Vec<M>), Stop>;

impl Minimax {
    /// Searches to the end of the game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks `limit` moves ahead, and there trusts [`TwoPlayer::evaluate`].
    pub fn limit(self, limit: usize) -> Self {
        Self { limit: Some(limit) }
    }

    fn value<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Valued<G::Move> {
        if let Some(value) = run.leaf_value(node, player, self.limit)? {
            return Ok((value, Vec::new()));
        }
        run.refuse_chance(node, player)?;
        let mut best: Option<(f64, Vec<G::Move>)> = None;
        for mv in run.expand(node)? {
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, player);
            let (value, mut line) = run.descend(&child, |run| self.value(run, &child, next))?;
            if best.as_ref().is_none_or(|&(best, _)| player.prefers(value, best)) {
                line.push(mv);
                best = Some((value, line));
            }
        }
        let (value, line) = best.ok_or_else(|| run.no_moves(node))?;
        run.events().valued(node.id(), value, Bound::Exact, Source::Children);
        Ok((value, line))
    }
}

impl<G: TwoPlayer> Searcher<G> for Minimax {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let (value, mut line) = self.value(run, &root, run.first_player())?;
        line.reverse();
        let mut decision = run.decision(value, line);
        decision.horizon = self.limit.filter(|_| run.counters().cutoffs > 0);
        Ok(Outcome::Found(decision))
    }

    fn profile(&self) -> Profile {
        let (complete, optimal) = ("if the tree is finite", "against an optimal opponent");
        Profile::new("minimax").properties(complete, optimal, "O(b^m)", "O(b·m)")
    }
}
