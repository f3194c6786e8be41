//! Explicit graphs as search problems.
//!
//! A [`Graph`] holds named nodes, edges and estimates. A [`Route`] is the problem of getting from
//! its start to one of its goals, and is the [`Game`](arad_game::Game).

mod error;
mod graph;
mod romania;
mod route;

pub use error::GraphError;
pub use graph::{Edge, Graph};
pub use petgraph;
pub use romania::romania;
pub use route::{Route, Step};
