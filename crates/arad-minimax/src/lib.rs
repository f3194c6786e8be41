//! Searchers that value a game by looking at its whole tree.

mod expectimax;
mod maxn;
mod minimax;

pub use expectimax::Expectimax;
pub use maxn::MaxN;
pub use minimax::Minimax;
