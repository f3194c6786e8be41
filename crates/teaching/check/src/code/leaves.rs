//! Holds a function of a list of leaves, as labs have it, to the reference.

use arad_boards::GameTree;
use arad_game::{Game, Player, TwoPlayer};
use arad_search::{
    AnySearcher, DecisionOf, Explored, Observer, Profile, Run, SearchError, Searcher,
};

use super::sketch::EightLeaves;
use super::{Agreement, CodeReport, trees};

/// Gives the value and the places of the leaves that it read, or else says what it does instead.
type Function<'a> = &'a dyn Fn(&[f64]) -> Result<(f64, Vec<usize>), String>;

struct OnLeaves<'a>(Function<'a>);

/// The way down to each leaf, from left to right.
fn branches(tree: &GameTree, way: Vec<usize>) -> Vec<Vec<usize>> {
    let children: Vec<usize> = way.last().into_iter().flat_map(|node| tree.moves(node)).collect();
    if children.is_empty() {
        return vec![way];
    }
    children.into_iter().flat_map(|child| branches(tree, [&way[..], &[child]].concat())).collect()
}

impl Searcher<GameTree> for OnLeaves<'_> {
    type Answer = DecisionOf<GameTree>;

    fn explore<O: Observer<GameTree>>(
        &self,
        run: &mut Run<'_, GameTree, O>,
    ) -> Explored<Self::Answer> {
        let (tree, ways) = (run.game(), branches(run.game(), vec![run.start()]));
        let leaves: Vec<f64> = ways
            .iter()
            .filter_map(|way| way.last())
            .map(|leaf| tree.payoff(leaf, Player::Max))
            .collect();
        let (value, read) = self.0(&leaves).map_err(SearchError::BadAnswer)?;
        // The same leaves are now read through the game, so that the search is seen as any other is.
        run.decide_with(|game, _, player| {
            let mut last: &[usize] = &[];
            for way in read.iter().map(|&place| &ways[place]) {
                let shared = way.iter().zip(last).take_while(|(one, other)| one == other).count();
                for (depth, step) in way.windows(2).enumerate().skip(shared.saturating_sub(1)) {
                    if depth >= shared {
                        game.moves(&step[0]).next();
                    }
                    game.apply(&step[0], &step[1]);
                }
                game.payoff(&way[way.len() - 1], player);
                last = way;
            }
            value
        })
    }

    fn profile(&self) -> Profile {
        Profile::of_function("yours")
    }
}

/// Tries `function` on trees of eight leaves, in which MAX starts and the players alternate.
pub fn judge_on_leaves(
    function: Function<'_>,
    ours: &dyn AnySearcher<GameTree>,
    agreement: Agreement,
) -> CodeReport {
    let failure = trees::trial(&OnLeaves(function), ours, &drop).failure::<EightLeaves>(agreement);
    CodeReport { fault: failure.map(|failure| failure.fault), ..CodeReport::default() }
}
