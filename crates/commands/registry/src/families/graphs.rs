//! Graphs and grids, whether built in or read from a file.

use std::rc::Rc;
use std::sync::Arc;

use arad_game::{Game, Heuristic};
use arad_graphs::{Graph, GridRoute, Route};

use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::{FROM, Occasion, Picture, Problem, Space, TO};
use crate::searcher::Guide;
use crate::searchers::{BLIND, INFORMED};

/// On a larger graph, the searchers that keep only their path drown in repeated states.
const LARGEST_SMALL_GRAPH: usize = 100;
const TOO_LARGE: &str =
    "on a graph this large, the searchers that keep only their path run only if named in --using";

const FRONTIER_BLIND: &[&str] = &["bfs", "dfs", "ucs"];
const FRONTIER_INFORMED: &[&str] = &["greedy", "astar"];

/// Gives `graph` the ends that the options name, between which its edges' direction must be clear.
fn pose(graph: &mut Graph, options: &Options, context: &Context<'_>) -> Result<()> {
    if let Some(start) = options.get(&FROM) {
        graph.set_start(&start)?;
    }
    if let Some(goals) = options.get(&TO).as_deref() {
        let is_one_name = graph.find(goals).is_ok();
        let goals: Vec<&str> = if is_one_name { vec![goals] } else { goals.split(',').collect() };
        graph.set_goals(&goals)?;
    }
    Ok(graph.settle_direction("give --directed or --undirected", &context.budget)?)
}

/// The way through `graph`, between its own ends or those that the options give.
pub fn route(mut graph: Graph, options: &Options, context: &Context<'_>) -> Result<Problem> {
    let posed = pose(&mut graph, options, context);
    context.notes(graph.notes());
    posed?;
    let is_large = graph.petgraph().node_count() > LARGEST_SMALL_GRAPH;
    let (blind, informed) =
        if is_large { (FRONTIER_BLIND, FRONTIER_INFORMED) } else { (BLIND, INFORMED) };
    let informed = if graph.has_estimates() { informed } else { &[] };
    let (_, has_goal) = graph.has_ends();
    let route = Arc::new(if has_goal { graph.route() } else { graph.traversal() }?);
    let space = Space::of(&route)
        .reversible()
        .heuristics(estimates_from_file)
        .remark(Occasion::OwnHeuristic, route.heuristic_note())
        .remark(Occasion::UsualSearchers, is_large.then_some(TOO_LARGE));
    Ok(Problem::of(space)
        .comparing(&[blind, informed, &["bidirectional"]].concat())
        .with_picture(Picture::Graph(route)))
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
    let estimated = source.estimates_for(route.graph().clone())?;
    let estimated = if route.is_traversal() { estimated.traversal() } else { estimated.route() }?;
    context.notes(estimated.graph().notes());
    context.notes(estimated.heuristic_note());
    let nodes = estimated.graph().petgraph().node_indices();
    let estimates = nodes.map(|node| estimated.heuristic(&node)).collect();
    Ok(Guide::Other(Rc::new(FromFile { path: path.into(), estimates })))
}

/// How to move on a grid, as a sheet states it.
pub fn rules_of_grid(route: &GridRoute) -> String {
    let diagonals = if route.grid().has_diagonals() {
        ", up-left, up-right, down-left, down-right. A diagonal costs 1.414 times as much"
    } else {
        ""
    };
    format!(
        "A cell is (column,row), from (0,0) at the top left. A move costs the number in the cell that \
         it enters, or else 1. Moves are tried in the order up, left, right, down{diagonals}."
    )
}

pub fn grid(route: GridRoute) -> Problem {
    let route = Arc::new(route);
    let distance = "the cost of the way to the goal if no cell were blocked or cost more than 1";
    let measure = if route.grid().has_diagonals() {
        "the octile distance to the goal: straight and diagonal moves, as if nothing were in the way"
    } else {
        "the Manhattan distance to the goal: rows plus columns, as if nothing were in the way"
    };
    Problem::of(Space::of(&route).reversible())
        .measuring(measure)
        .stating(format!("The goal is {:?}.", route.marked_goals()[0]))
        .stating(rules_of_grid(&route))
        .explaining(&[("distance", distance)])
        .comparing(&[FRONTIER_BLIND, FRONTIER_INFORMED, &["bidirectional"]].concat())
        .with_picture(Picture::Grid(route))
}
