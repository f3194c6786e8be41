//! Breadth-first search: always expand the node that has waited longest. The game may have cycles.
//!
//! game.start()             the first state
//! game.is_goal(&state)     whether a state is a goal
//! game.moves(&state)       its moves, to loop over
//! game.apply(&state, &mv)  the state that a move leads to
//!
//! States can be cloned, compared and kept in a HashSet.

use std::collections::{HashMap, HashSet, VecDeque};

use arad::prelude::*;

/// The states of a path with the fewest moves, from the start to a goal. None if there is no path.
pub fn bfs<G: Game>(game: &G) -> Option<Vec<G::State>> {
    todo!()
}
