//! Searchers that value a game by looking at its whole tree.

mod minimax;

pub use minimax::Minimax;
