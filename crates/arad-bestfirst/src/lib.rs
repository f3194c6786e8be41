//! Best-first search: expand the node with the lowest f first. Each searcher here is one choice
//! of f for the same loop, [`best_first`].
//!
//! ```text
//! frontier ← a priority queue, ordered by f, that holds the start
//! while the frontier is not empty:
//!     node ← the one with the lowest f
//!     if node is a goal: return it
//!     for each child of node:
//!         if child's state is in reached, at no greater cost: skip it
//!         add child to reached and to the frontier
//! return failure
//! ```
//!
//! The `reached` test is inside [`Tree::child`](arad_search::Tree::child), which gives `None` for a
//! repeat. [`Tree::take`](arad_search::Tree::take) skips an entry that a cheaper one has outdated.

mod astar;
mod bidirectional;
mod greedy;
mod search;
mod ucs;

pub use astar::AStar;
pub use bidirectional::Bidirectional;
pub use greedy::Greedy;
pub use search::best_first;
pub use ucs::Ucs;
