use arad_game::{Player, TwoPlayer};
use arad_search::{
    Bound, DecisionOf, Explored, Node, Observer, Outcome, Profile, Run, SearchError, Searcher,
    Source, Stop,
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

/// Expectimax: minimax in which a chance node is worth the weighted mean of its children.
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

#[derive(Clone, Copy)]
struct Search {
    limit: Option<usize>,
    allows_chance: bool,
}

/// A node's value, and the best play from it with the last move first.
type Valued<M> = Result<(f64, Vec<M>), Stop>;

impl Search {
    fn value<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Valued<G::Move> {
        if let Some(value) = run.leaf_value(node, player, self.limit)? {
            return Ok((value, Vec::new()));
        }
        let (value, line) = if player == Player::Chance && self.allows_chance {
            (self.mean_of_children(run, node)?, Vec::new())
        } else {
            run.refuse_chance(node, player)?;
            self.best_of_children(run, node, player)?
        };
        run.events().valued(node.id(), value, Bound::Exact, Source::Children);
        Ok((value, line))
    }

    fn best_of_children<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Valued<G::Move> {
        let mut best: Option<(f64, Vec<G::Move>)> = None;
        for mv in run.expand(node)? {
            let (value, mut line) = self.child_value(run, node, &mv, player)?;
            if best.as_ref().is_none_or(|&(best, _)| player.prefers(value, best)) {
                line.push(mv);
                best = Some((value, line));
            }
        }
        best.ok_or_else(|| run.no_moves(node))
    }

    fn mean_of_children<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
    ) -> Result<f64, Stop> {
        let (mut sum, mut weights) = (0.0, 0.0);
        for mv in run.expand(node)? {
            let weight = run.chance_weight(node.state(), &mv)?;
            let (value, _) = self.child_value(run, node, &mv, Player::Chance)?;
            if weight > 0.0 {
                sum += weight * value;
                weights += weight;
            }
        }
        let undefined = || {
            SearchError::Unsupported(format!(
                "the chance node {} has no mean",
                run.game().label(node.state())
            ))
        };
        Some(sum / weights).filter(|mean| !mean.is_nan()).ok_or_else(|| undefined().into())
    }

    #[inline(always)]
    fn child_value<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        mv: &G::Move,
        mover: Player,
    ) -> Valued<G::Move> {
        let (child, next) = (run.child(node, mv)?, run.game().next_player(node.state(), mv, mover));
        run.descend(|run| self.value(run, &child, next))
    }

    fn decide<G: TwoPlayer, O: Observer<G>>(
        self,
        run: &mut Run<'_, G, O>,
    ) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let (value, mut line) = self.value(run, &root, run.first_player())?;
        line.reverse();
        let mut decision = run.decision(value, line);
        decision.horizon = self.limit.filter(|_| run.counters().cutoffs > 0);
        Ok(Outcome::Found(decision))
    }
}

macro_rules! searcher {
    ($type:ident, $name:literal, allows_chance: $allows_chance:literal, optimal: $optimal:literal) => {
        impl $type {
            /// Searches to the end of the game.
            pub fn new() -> Self {
                Self::default()
            }

            /// Looks `limit` moves ahead, and there trusts [`TwoPlayer::evaluate`].
            pub fn limit(self, limit: usize) -> Self {
                Self { limit: Some(limit) }
            }
        }

        impl<G: TwoPlayer> Searcher<G> for $type {
            type Answer = DecisionOf<G>;

            fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
                Search { limit: self.limit, allows_chance: $allows_chance }.decide(run)
            }

            fn profile(&self) -> Profile {
                Profile::new($name).game_tree(self.limit, $optimal, "O(b^m)", "O(b·m)")
            }
        }
    };
}

searcher!(Minimax, "minimax", allows_chance: false, optimal: "against an optimal opponent");
searcher!(Expectimax, "expectimax", allows_chance: true, optimal: "on average");
