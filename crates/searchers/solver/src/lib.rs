//! Searches that remember every position, and so visit each only once.
//!
//! Solving a game, sizing it and finding its Grundy value are one walk with three valuations.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod count;
mod graph;
mod grundy;
mod levels;
mod memo;
mod search_tree;
mod solve;

pub use count::{GameSize, count};
pub use graph::state_graph;
pub use grundy::grundy;
pub use levels::levels;
pub use search_tree::search_tree;
pub use solve::{Memoised, SOLVE, Solution, Solver};
