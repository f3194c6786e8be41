//! Best-first search: expand the node with the lowest f first. Most searchers here are one
//! choice of f for the same loop, [`best_first`].
//!
//! Its pseudocode is [`BEST_FIRST`].
//!
//! The `reached` test is inside [`Tree::child`](arad_search::Tree::child), which gives `None` for a
//! repeat. [`Tree::take`](arad_search::Tree::take) skips an entry that a cheaper one has outdated.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod advice;
mod astar;
mod beam;
mod bidirectional;
mod greedy;
mod properties;
mod search;
mod ucs;

pub use astar::{A_STAR, AStar};
pub use beam::{PATH_BEAM, PathBeam};
pub use bidirectional::{BIDIRECTIONAL, Bidirectional};
pub use greedy::{GREEDY, Greedy};
pub use search::{BEST_FIRST, best_first};
pub use ucs::{UNIFORM_COST, Ucs};
