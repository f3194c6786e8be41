//! Graphs, grids and the map of Romania, with routes to find on them.

pub use arad_graphs::{
    Cell, Direction, Edge, EdgeCost, Graph, GraphError, Grid, GridRoute, Route, Step, Terrain,
    Visit, VisitAll, australia, implicit, implicit_weighted, petgraph, romania,
};
pub use arad_solver::search_tree;

/// Reading graphs, grids and other problems from files.
#[cfg(feature = "files")]
pub mod files {
    pub use arad_graphs::files::{Cities, Content, Held, Kind, Maze, Reading, Scenario, Source};
}
