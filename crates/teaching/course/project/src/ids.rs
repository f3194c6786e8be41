//! Iterative deepening: depth-limited search with the limit 0, then 1, then 2, and so on. If your
//! course has src/dls.rs, call your own `crate::dls::dls`.
//!
//! game.start()             the first state
//! game.is_goal(&state)     whether a state is a goal
//! game.moves(&state)       its moves, to loop over
//! game.apply(&state, &mv)  the state that a move leads to
//!
//! States can be cloned, compared and kept in a HashSet.

use arad::prelude::*;

/// The states of a path with the fewest moves, from the start to a goal. None if there is no path of
/// at most `max_depth` moves.
pub fn ids<G: Game>(game: &G, max_depth: usize) -> Option<Vec<G::State>> {
    todo!()
}
