//! Best-first search: expand the node with the lowest f first. Each searcher here is one choice
//! of f for the same loop, [`best_first`].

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
