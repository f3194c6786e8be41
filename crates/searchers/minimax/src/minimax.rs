use arad_game::{Evaluation, GameEvaluation, Player, TwoPlayer};
use arad_search::{
    Algorithm, Best, DecisionOf, Explored, Node, Observer, Profile, Run, Searcher, Stop, Value,
    pseudocode,
};

pseudocode! {
    pub const MINIMAX = [
        "VALUE(node):",
        "    if the game is over, or node is at the limit: return its payoff or evaluation" => Leaf | Visit,
        "    for each child of node: find VALUE(child)" => Expand,
        "    if MAX moves: return the highest of those values" => BackUpMax,
        "    if MIN moves: return the lowest" => BackUpMin,
    ];
}

impl<E> Minimax<E> {
    #[inline(always)]
    fn value<G: TwoPlayer, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Result<Value, Stop>
    where
        E: Evaluation<G>,
    {
        if let Some(v) = run.leaf_value_by(&self.evaluation, node, player, self.limit)? {
            return Ok(Value::exact(v));
        }
        run.descend(|run| self.best_child(run, node, player))
    }

    /// MAX-VALUE or MIN-VALUE, according to the `player` who moves.
    fn best_child<G: TwoPlayer, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Result<Value, Stop>
    where
        E: Evaluation<G>,
    {
        run.refuse_chance(node, player)?;
        let mut best = Best::at(run, node, player);
        for mv in run.expand(node)? {
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, player);
            let reply = self.value(run, &child, next)?;
            best.consider(run, mv, reply);
        }
        best.back_up(run)
    }
}

impl<G: TwoPlayer, E: Evaluation<G>> Searcher<G> for Minimax<E> {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        Ok(self.value(run, &root, run.first_player())?.decide(run))
    }

    fn profile(&self) -> Profile {
        let optimal = "against an optimal opponent";
        Profile::of(Algorithm::Minimax)
            .pseudocode(MINIMAX)
            .guided_by(self.evaluation.title())
            .game_tree(self.limit, optimal, "O(b^m)", "O(b·m)")
    }
}

/// Minimax: MAX takes the highest of its children's values, and MIN the lowest.
///
/// Its pseudocode is [`MINIMAX`].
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
}
