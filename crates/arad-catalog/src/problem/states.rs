//! Colourings, and what else the problems share whose answer is a state.

use std::sync::Arc;

use arad_game::Values;
use arad_graphs::Graph;
use arad_lessons::coloured_map;

use super::{Builder, Picture, Problem};
use crate::Flag;
use crate::failure::Result;
use crate::options::Options;
use crate::searcher::AnyCsp;

pub(crate) const COLOURS: Flag = Flag::value(
    "colours",
    "K",
    "Colour a graph's nodes with this many colours [default for australia: 3]",
)
.alias("colors");

/// What `compare` runs on a constraint problem.
pub(crate) const USUAL: &[&str] = &[
    "backtracking",
    "backtracking+forward",
    "backtracking+forward+mrv",
    "backtracking+mac+mrv",
    "min-conflicts",
];

pub(crate) fn colouring(graph: Graph, options: &Options) -> Result<Problem> {
    let colours = options.whole_in(&COLOURS, 1..=1000)?.unwrap_or(3);
    let csp = Arc::new(graph.colouring(colours as usize)?.erased());
    let board = move |answer: Option<&Values>| {
        let colours = if let Some(Values::Named(colours)) = answer { &colours[..] } else { &[] };
        Ok(coloured_map(&graph, colours).figure())
    };
    Ok(constraints(csp)
        .with(|_, extras| {
            extras.picture = Picture::Board;
            extras.board = Some(Box::new(board));
        })
        .build())
}

pub(crate) fn constraints(csp: Arc<AnyCsp>) -> Builder<AnyCsp> {
    Builder::sharing(csp, &[]).with(|csp, extras| {
        let csp = csp.clone();
        extras.usual_as_typed = USUAL;
        extras.constraints = Some(Box::new(move |()| Ok(csp.clone())));
    })
}
