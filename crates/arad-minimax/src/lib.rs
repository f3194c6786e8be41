//! Searchers that value a game by looking at its whole tree.

mod maxn;
mod minimax;

pub use maxn::MaxN;
pub use minimax::{Expectimax, Minimax};
