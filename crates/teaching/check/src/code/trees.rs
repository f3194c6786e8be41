//! Holds a game-tree searcher to the reference, on small random trees.

use arad_boards::GameTree;
use arad_game::{Game, Player, TwoPlayer};
use arad_search::{Algorithm, AnySearcher, Searcher};

use super::agreement::Agreement;
use super::sketch::TreeSketch;
use super::trial::{Failure, Trial};
use super::{algorithm, common_cause};
use crate::Fault;
use crate::isolation::{self, Announce};

const NOT_IN_TURN: &str = " The players do not simply alternate from MAX here: start from the player that you are given, and ask the game's next_player() whose turn it is.";

/// As [`check_path_searcher`](crate::check_path_searcher), for a game-tree searcher on random
/// trees. If the reference is expectimax, they have chance nodes too. Except under
/// [`Agreement::Algorithm`], in some MIN starts or a player moves twice in a row, so ask the game's
/// `next_player` whose turn it is.
pub fn check_game_searcher(
    yours: &dyn AnySearcher<GameTree>,
    ours: &dyn AnySearcher<GameTree>,
    agreement: Agreement,
) -> Result<(), Fault> {
    isolation::case_by_case(|announce| check(yours, ours, agreement, announce))
        .map_err(|fault| fault.against(&ours.profile()))
}

fn check(
    yours: &dyn AnySearcher<GameTree>,
    ours: &dyn AnySearcher<GameTree>,
    agreement: Agreement,
    announce: Announce<'_>,
) -> Result<(), Fault> {
    let is_fair = &|tree: &GameTree| {
        agreement != Agreement::Algorithm
            || tree.first_player() == Player::Max && alternates(tree, tree.start(), Player::Max)
    };
    let trial = Trial { is_fair, ..trial(yours, ours, announce) };
    let failure = if ours.profile().is(Algorithm::Expectimax) {
        trial.failure::<TreeSketch<true>>(agreement)
    } else {
        trial.failure::<TreeSketch<false>>(agreement)
    };
    let Some(Failure { mut fault, .. }) = failure else { return Ok(()) };
    if fault.counterexample.as_ref().is_some_and(|tree| tree.contains('m')) {
        fault.message += NOT_IN_TURN;
    }
    Err(fault)
}

fn worth_of_move(tree: &GameTree, name: &str, ours: &dyn AnySearcher<GameTree>) -> Option<f64> {
    let child = tree.moves(&tree.start()).find(|child| tree.label(child) == name)?;
    Some(ours.search(&tree.after_only(child)).ok()?.found()?.decision()?.value_if_level)
}

/// Whether nobody moves twice in a row, from `node` down.
fn alternates(tree: &GameTree, node: usize, player: Player) -> bool {
    tree.moves(&node).filter(|child| !tree.is_goal(child)).all(|child| {
        let next = tree.next_player(&node, &child, player);
        (next != player || next == Player::Chance) && alternates(tree, child, next)
    })
}

pub(super) fn trial<'a>(
    yours: &'a dyn AnySearcher<GameTree>,
    ours: &'a dyn AnySearcher<GameTree>,
    announce: Announce<'a>,
) -> Trial<'a, GameTree> {
    Trial {
        yours,
        ours,
        gives_answers: true,
        most_cases: usize::MAX,
        applies: |_| true,
        is_fair: &|_| true,
        promised: &|_, _| "finds a path".into(),
        worth_of_move,
        may_circle: false,
        is_large: &|_| false,
        slip: algorithm::slip_on_tree,
        announce,
        diagnose: common_cause::on_trees,
    }
}
