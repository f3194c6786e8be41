use arad_game::{Player, TwoPlayer};
use arad_search::{
    Bound, DecisionOf, Explored, Node, Observer, Profile, Run, SearchError, Searcher, Source, Stop,
};

use crate::minimax::{Valued, best_child, decision};

/// Expectimax: minimax in which a chance node is worth the weighted mean of its children.
///
/// ```text
/// VALUE(node):
///     if the game is over, or node is at the limit: return its payoff or evaluation
///     if MAX or MIN moves: return the best VALUE(child) for that player
///     if chance moves: return the sum of P(child) · VALUE(child)
/// ```
///
/// There is no `reached` test: a position met twice is searched twice.
///
/// ```
/// # use {arad_boards::GameTree, arad_minimax::Expectimax, arad_search::Searcher};
/// let tree: GameTree = "[[0.9 @ 2, 0.1 @ 30], 4]".parse()?;
/// assert_eq!(Expectimax::new().search(&tree)?.into_answer()?.value, 4.8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Expectimax {
    limit: Option<usize>,
}

impl Expectimax {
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
    ) -> Result<Valued<G::Move>, Stop> {
        if let Some(value) = run.leaf_value(node, player, self.limit)? {
            Ok((value, Vec::new()))
        } else if player == Player::Chance {
            Ok((self.expected_value(run, node)?, Vec::new()))
        } else {
            best_child(run, node, player, |run, child, next| self.value(run, child, next))
        }
    }

    fn expected_value<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
    ) -> Result<f64, Stop> {
        let mut sum = 0.0;
        let mut weights = 0.0;
        for mv in run.expand(node)? {
            let weight = run.chance_weight(node.state(), &mv)?;
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, Player::Chance);
            let (value, _) = run.descend(|run| self.value(run, &child, next))?;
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

impl<G: TwoPlayer> Searcher<G> for Expectimax {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let best = self.value(run, &root, run.first_player())?;
        Ok(decision(run, best, self.limit))
    }

    fn profile(&self) -> Profile {
        Profile::new("expectimax").game_tree(self.limit, "on average", "O(b^m)", "O(b·m)")
    }
}
