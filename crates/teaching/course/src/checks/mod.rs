//! The checks that go beyond one call of `arad-check`.

mod heaps;
mod overhead;

use arad_boards::GameTree;
use arad_check::{Agreement, Fault, check_game_searcher, check_path_searcher};
use arad_graphs::Route;
use arad_search::{AnySearcher, Searcher};

pub(crate) use self::heaps::heaps;
pub use self::overhead::CountedTree;
pub(crate) use self::overhead::overhead;

/// Checks a path searcher with each of these `depths` as its `parameter`.
pub(crate) fn to_each_depth<Yours: Searcher<Route>, Ours: Searcher<Route>>(
    parameter: &str,
    depths: &[usize],
    yours: fn(usize) -> Yours,
    ours: fn(usize) -> Ours,
) -> Result<(), Fault> {
    depths.iter().try_for_each(|&depth| {
        let checked = check_path_searcher(&yours(depth), &ours(depth), Agreement::Algorithm);
        checked.map_err(|mut fault| {
            fault.message = format!("With {parameter} = {depth}: {}", fault.message);
            fault
        })
    })
}

/// Checks a game searcher, which here must give a move as well as a value.
pub(crate) fn player(
    yours: &dyn AnySearcher<GameTree>,
    ours: &dyn AnySearcher<GameTree>,
) -> Result<(), Fault> {
    const TREE: &str = "[[1, 2], [3, 4]]";
    check_game_searcher(yours, ours, Agreement::Algorithm)?;
    let gives_a_move = || {
        let report = yours.search(&TREE.parse::<GameTree>().ok()?).ok()?;
        report.found()?.decision()?.best.as_ref().map(drop)
    };
    gives_a_move().ok_or_else(|| {
        Fault::new(format!(
            "Your values are right, but on the tree {TREE} you give no move. Return the best one with its value."
        ))
    })
}
