use arad_game::{Evaluation, GameEvaluation, Player, TwoPlayer};
use arad_search::{
    Bound, DecisionOf, Explored, Node, Observer, Outcome, Profile, Run, Searcher, Source, Stop,
};

/// Minimax: MAX takes the highest of its children's values, and MIN the lowest.
///
/// ```text
/// VALUE(node):
///     if the game is over, or node is at the limit: return its payoff or evaluation
///     if MAX moves: return the highest VALUE(child)
///     if MIN moves: return the lowest VALUE(child)
/// ```
///
/// There is no `reached` test: a position met twice is searched twice.
///
/// ```
/// # use {arad_heaps::HeapGame, arad_minimax::Minimax, arad_search::Searcher};
/// let report = Minimax::new().search(&HeapGame::new([3, 2]))?;
/// assert_eq!(report.counters.generated, 127);
/// assert_eq!(report.into_answer()?.best, Some([2, 2].into()));
/// # Ok::<(), arad_search::SearchError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Minimax<E = GameEvaluation> {
    limit: Option<usize>,
    evaluation: E,
}

impl Default for Minimax {
    fn default() -> Self {
        Self { limit: None, evaluation: GameEvaluation }
    }
}

/// A node's value, and the best play from it with the last move first.
pub(crate) type Valued<M> = (f64, Vec<M>);

impl Minimax {
    /// Searches to the end of the game.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<E> Minimax<E> {
    /// Looks `limit` moves ahead, and there trusts [`TwoPlayer::evaluate`].
    pub fn limit(self, limit: usize) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// Trusts `evaluation` at the limit, in place of the game's own.
    pub fn evaluation<F>(self, evaluation: F) -> Minimax<F> {
        Minimax { limit: self.limit, evaluation }
    }

    fn value<G: TwoPlayer, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Result<Valued<G::Move>, Stop>
    where
        E: Evaluation<G>,
    {
        if let Some(value) = run.leaf_value_by(&self.evaluation, node, player, self.limit)? {
            return Ok((value, Vec::new()));
        }
        run.refuse_chance(node, player)?;
        best_child(run, node, player, |run, child, next| self.value(run, child, next))
    }
}

/// The value of the child that `player` likes best, or of the first of several.
#[inline(always)]
pub(crate) fn best_child<'g, G: TwoPlayer, O: Observer<G>>(
    run: &mut Run<'g, G, O>,
    node: &Node<'_, G>,
    player: Player,
    value_of: impl Fn(&mut Run<'g, G, O>, &Node<'_, G>, Player) -> Result<Valued<G::Move>, Stop>,
) -> Result<Valued<G::Move>, Stop> {
    let mut best: Option<Valued<G::Move>> = None;
    for mv in run.expand(node)? {
        let child = run.child(node, &mv)?;
        let next = run.game().next_player(node.state(), &mv, player);
        let (value, mut line) = run.descend(|run| value_of(run, &child, next))?;
        if best.as_ref().is_none_or(|&(best, _)| player.prefers(value, best)) {
            line.push(mv);
            best = Some((value, line));
        }
    }
    let (value, line) = best.ok_or_else(|| run.no_moves(node))?;
    run.events().valued(node.id(), value, Bound::Exact, Source::Children);
    Ok((value, line))
}

/// The answer, given the root's value. It is an estimate if the `limit` stopped any node.
pub(crate) fn decision<G: TwoPlayer, O: Observer<G>>(
    run: &Run<'_, G, O>,
    (value, mut line): Valued<G::Move>,
    limit: Option<usize>,
) -> Outcome<DecisionOf<G>> {
    line.reverse();
    let mut decision = run.decision(value, line);
    decision.horizon = limit.filter(|_| run.counters().cutoffs > 0);
    Outcome::Found(decision)
}

impl<G: TwoPlayer, E: Evaluation<G>> Searcher<G> for Minimax<E> {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let best = self.value(run, &root, run.first_player())?;
        Ok(decision(run, best, self.limit))
    }

    fn profile(&self) -> Profile {
        let optimal = "against an optimal opponent";
        Profile::new("minimax")
            .guided_by(self.evaluation.title())
            .game_tree(self.limit, optimal, "O(b^m)", "O(b·m)")
    }
}
