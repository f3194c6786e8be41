//! Constraint problems, colourings among them.

use std::sync::Arc;

use arad_game::Values;
use arad_graphs::Graph;
use arad_pictures::{ConstraintLayout, coloured_map};

use crate::failure::Result;
use crate::option::Opt;
use crate::options::Options;
use crate::problem::{Board, Problem, Space};
use crate::searcher::AnyCsp;

pub const COLOURS: Opt<usize> =
    Opt::value("colours", "K", "Colour australia, or any graph's nodes, with this many colours")
        .alias("colors")
        .within(1, 1000)
        .default(&3);

/// What `compare` runs on a constraint problem, the weakest first.
pub const USUAL: &[&str] = &[
    "backtracking",
    "backtracking+forward",
    "backtracking+forward+mrv",
    "backtracking+mac+mrv",
    "min-conflicts",
];

pub fn colouring(graph: Graph, options: &Options) -> Result<Problem> {
    let csp = Arc::new(graph.colouring(options.get(&COLOURS))?.erased());
    let places = graph.petgraph().node_indices().map(|node| graph.place(node)).collect();
    let board = Board::new(move |answer| {
        let colours = if let Some(Values::Named(colours)) = answer { &colours[..] } else { &[] };
        Ok(coloured_map(&graph, colours).figure())
    });
    let layout = Some(ConstraintLayout::Network(places));
    Ok(problem(csp)
        .stating("Colour the regions so that no two neighbours are alike.")
        .with_picture(Board { layout, ..board }))
}

pub fn problem(csp: Arc<AnyCsp>) -> Problem {
    Problem::of(Space::of(&csp)).comparing(USUAL).with_constraints(move || Ok(csp.clone()))
}
