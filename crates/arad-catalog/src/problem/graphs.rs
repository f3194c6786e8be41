//! Graphs and grids, whether built in or read from a file.

use std::rc::Rc;

use arad_game::{Game, Heuristic};
use arad_graphs::{Graph, GridRoute, Route};

use super::{Builder, FROM, Picture, Problem, TO};
use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::searcher::Guide;
use crate::searchers::{BLIND, INFORMED, astar, bfs, bidirectional, dfs, greedy, ucs};

/// On a larger graph, the searchers that keep only their path drown in repeated states.
const LARGEST_SMALL_GRAPH: usize = 100;
const TOO_LARGE: &str =
    "on a graph this large, the searchers that keep only their path run only if named in --using";

/// The way through `graph`, between its own ends or those that the options give.
pub(crate) fn route(mut graph: Graph, options: &Options, context: &Context<'_>) -> Result<Problem> {
    context.notes(graph.notes());
    if let Some(start) = options.text(&FROM) {
        graph.set_start(start)?;
    }
    if let Some(goals) = options.text(&TO) {
        let is_one_name = graph.find(goals).is_ok();
        let goals: Vec<&str> = if is_one_name { vec![goals] } else { goals.split(',').collect() };
        graph.set_goals(&goals)?;
    }
    let informed = if graph.has_estimates() { INFORMED } else { &[] };
    Ok(Builder::new(graph.route()?, &[BLIND, informed, &[&bidirectional::KIND]])
        .reversible()
        .heuristics(estimates_from_file)
        .compiled_blind_frontiers()
        .compiled_informed_frontiers()
        .with(|route, extras| {
            extras.picture = Picture::Graph(route.clone());
            extras.heuristic_note = route.heuristic_note();
            if route.graph().petgraph().node_count() > LARGEST_SMALL_GRAPH {
                extras.usual.retain(|kind| !kind.keeps_only_its_path);
                extras.usual_note = Some(TOO_LARGE);
            }
        })
        .build())
}

/// The estimates that a file gives, by node.
struct FromFile {
    path: String,
    estimates: Vec<f64>,
}

impl Heuristic<Route> for FromFile {
    fn estimate(&self, _: &Route, node: &<Route as Game>::State) -> f64 {
        self.estimates[node.index()]
    }

    fn name(&self) -> Option<String> {
        Some(self.path.clone())
    }
}

fn estimates_from_file(route: &Route, path: &str, context: &Context<'_>) -> Result<Guide<Route>> {
    // The standard input can be read only once, however many searchers need it.
    let source = context.once(format!("estimates in {path}"), || context.open(path))?;
    let estimated = source.estimates_for(route.graph().clone())?.route()?;
    context.notes(estimated.graph().notes());
    context.notes(estimated.heuristic_note());
    let nodes = estimated.graph().petgraph().node_indices();
    let estimates = nodes.map(|node| estimated.heuristic(&node)).collect();
    Ok(Guide::Other(Rc::new(FromFile { path: path.into(), estimates })))
}

pub(crate) fn grid(route: GridRoute) -> Problem {
    let usual =
        [&bfs::KIND, &dfs::KIND, &ucs::KIND, &greedy::KIND, &astar::KIND, &bidirectional::KIND];
    Builder::new(route, &[&usual])
        .reversible()
        .compiled_blind_frontiers()
        .compiled_informed_frontiers()
        .compiled(&bidirectional::KIND, bidirectional::make)
        .with(|route, extras| extras.picture = Picture::Grid(route.clone()))
        .build()
}
