//! Depth-limited search: depth-first search that expands no node at the limit. The start has depth 0.
//!
//! game.start()             the first state
//! game.is_goal(&state)     whether a state is a goal
//! game.moves(&state)       its moves, to loop over
//! game.apply(&state, &mv)  the state that a move leads to
//!
//! States can be cloned, compared and kept in a HashSet.

use arad::prelude::*;

/// The states of a path of at most `limit` moves, from the start to a goal. None if there is none.
pub fn dls<G: Game>(game: &G, limit: usize) -> Option<Vec<G::State>> {
    todo!()
}
