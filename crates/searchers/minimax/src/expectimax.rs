use arad_game::{Evaluation, GameEvaluation, Player, TwoPlayer};
use arad_search::{
    Addition, Algorithm, Best, Bound, DecisionOf, Explored, Limit, Node, Observer, Profile, Run,
    SearchError, Searcher, Source, Stop, Value, pseudocode,
};

pseudocode! {
    pub const EXPECTIMAX = [
        "VALUE(node):",
        "    if the game is over, or node is at the limit: return its payoff or evaluation" => Leaf | Visit,
        "    for each child of node: find VALUE(child)" => Expand,
        "    if MAX moves: return the highest of those values" => BackUpMax,
        "    if MIN moves: return the lowest" => BackUpMin,
        "    if chance moves: return the sum of P(child) · VALUE(child)" => BackUp,
    ];
}

pseudocode! {
    const AGAINST_RANDOM = [
        "VALUE(node):",
        "    if the game is over, or node is at the limit: return its payoff or evaluation" => Leaf | Visit,
        "    for each child of node: find VALUE(child)" => Expand,
        "    return the best of them at our own turn, and at any other their mean" => BackUp,
    ];
}

impl<E> Expectimax<E> {
    /// `random` is the player who, like chance, is expected to move at random.
    fn value<G: TwoPlayer, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        random: Player,
    ) -> Result<Value, Stop>
    where
        E: Evaluation<G>,
    {
        if let Some(v) = run.leaf_value_by(&self.evaluation, node, player, self.limit)? {
            return Ok(Value::exact(v));
        }
        if player == Player::Chance || player == random {
            return self.expected_value(run, node, player, random).map(Value::exact);
        }
        let mut best = Best::at(run, node, player);
        for mv in run.expand(node)? {
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, player);
            let reply = run.descend(|run| self.value(run, &child, next, random))?;
            best.consider(run, mv, reply);
        }
        best.back_up(run)
    }

    fn expected_value<G: TwoPlayer, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        random: Player,
    ) -> Result<f64, Stop>
    where
        E: Evaluation<G>,
    {
        let mut sum = 0.0;
        let mut weights = 0.0;
        for mv in run.expand(node)? {
            let weight =
                if player == Player::Chance { run.chance_weight(node.state(), &mv)? } else { 1.0 };
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, player);
            let value = run.descend(|run| self.value(run, &child, next, random))?.v;
            // What cannot happen adds nothing, even if its payoff is infinite.
            if weight > 0.0 {
                sum += weight * value;
                weights += weight;
            }
        }
        let mean = sum / weights;
        if mean.is_nan() {
            let cause = format!("the chance node {} has no mean", run.game().label(node.state()));
            return Err(SearchError::Unsupported(cause).into());
        }
        run.events().valued(node.id(), mean, Bound::Exact, Source::Children);
        Ok(mean)
    }
}

/// A line of play this long that fills the memory is taken for one with no end.
const SUSPICIOUS_DEPTH: u64 = 1000;

impl<G: TwoPlayer, E: Evaluation<G>> Searcher<G> for Expectimax<E> {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let player = run.first_player();
        let random = match player {
            _ if !self.opponent_is_random => Player::Chance,
            Player::Min => Player::Max,
            _ => Player::Min,
        };
        match self.value(run, &root, player, random) {
            Ok(value) => Ok(value.decide(run)),
            Err(stop)
                if stop.limit() == Some(Limit::Memory)
                    && self.limit.is_none()
                    && run.counters().max_depth > SUSPICIOUS_DEPTH =>
            {
                let advice = "one line of play filled the memory, so the game may go on for ever; \
                              give expectimax a depth limit";
                Err(SearchError::Unsupported(advice.into()).into())
            }
            Err(stop) => Err(stop),
        }
    }

    fn profile(&self) -> Profile {
        let pseudocode = if self.opponent_is_random { AGAINST_RANDOM } else { EXPECTIMAX };
        Profile::of(Algorithm::Expectimax)
            .adding(self.opponent_is_random.then_some(Addition::RandomOpponent))
            .pseudocode(pseudocode)
            .guided_by(self.evaluation.title())
            .game_tree(self.limit, "on average", "O(b^m)", "O(b·m)")
    }
}

/// Expectimax: minimax in which a chance node is worth the weighted mean of its children.
///
/// Its pseudocode is [`EXPECTIMAX`].
///
/// There is no `reached` test: a position met twice is searched twice.
///
/// ```
/// # use {arad_boards::GameTree, arad_minimax::Expectimax, arad_search::Searcher};
/// let tree: GameTree = "[[0.9 @ 2, 0.1 @ 30], 4]".parse()?;
/// assert_eq!(Expectimax::new().search(&tree)?.into_answer()?.value, 4.8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Expectimax<E = GameEvaluation> {
    limit: Option<usize>,
    opponent_is_random: bool,
    evaluation: E,
}

impl Default for Expectimax {
    fn default() -> Self {
        Self { limit: None, opponent_is_random: false, evaluation: GameEvaluation }
    }
}

impl Expectimax {
    /// Searches to the end of the game. A dice game that can go on for ever needs a
    /// [`limit`](Self::limit).
    pub fn new() -> Self {
        Self::default()
    }
}

impl<E> Expectimax<E> {
    /// Looks `limit` moves ahead, and there trusts [`TwoPlayer::evaluate`]. Chance's moves count.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// Trusts `evaluation` at the limit, in place of the game's own.
    pub fn evaluation<F>(self, evaluation: F) -> Expectimax<F> {
        Expectimax { limit: self.limit, opponent_is_random: self.opponent_is_random, evaluation }
    }

    /// Expects the opponent of whoever moves at the root to play each move with equal chance.
    pub fn random_opponent(self) -> Self {
        Self { opponent_is_random: true, ..self }
    }
}
