//! Searchers that value a game by looking at its whole tree.

mod advice;
mod expectimax;
mod maxn;
mod minimax;

pub use expectimax::{EXPECTIMAX, Expectimax};
pub use maxn::{MAX_N, MaxN};
pub use minimax::{MINIMAX, Minimax};
