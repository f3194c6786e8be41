//! Mazes in which every goal must be visited.

use std::rc::Rc;
use std::sync::Arc;

use arad_game::{Game, Heuristic};
use arad_graphs::{Visit, VisitAll};
use arad_text::choose;

use crate::context::Context;
use crate::failure::Result;
use crate::option::Opt;
use crate::problem::{Occasion, Picture, Problem, Space};
use crate::searcher::Guide;

pub const VISIT_ALL: Opt<bool> =
    Opt::switch("visit-all", "In a maze, every goal must be visited, in any order");

pub fn problem(maze: VisitAll) -> Problem {
    let maze = Arc::new(maze);
    let is_walled_off = maze.farthest(&maze.start()).is_infinite();
    let why = is_walled_off.then_some("not run, as a goal cannot be reached from the start");
    let space = Space::of(&maze)
        .heuristics(heuristic_called)
        .heuristic_names(&HEURISTICS.map(|(name, _)| name))
        .remark(Occasion::Unsolvable, why);
    let goals = maze.route().marked_goals().iter().map(|goal| format!("{goal:?}"));
    let rules = format!(
        "Visit every goal, in any order. A state is a cell, and then a digit for each goal: 1 while it \
         is still to be visited, and 0 after. The digits stand for {}.",
        goals.collect::<Vec<_>>().join(", ")
    );
    Problem::of(space)
        .stating(rules)
        .stating(super::graphs::rules_of_grid(maze.route()))
        .explaining(&[
            ("spanning-tree", "the cost to the nearest goal that is left, plus that of a least spanning tree of those goals, by their cheapest ways through the maze"),
            ("farthest", "the cost of the cheapest way to the farthest goal that is left"),
            ("count", "the number of goals that are left"),
        ])
        .comparing(&["bfs", "ucs", "greedy", "astar:count", "astar:farthest", "astar"])
        .with_picture(Picture::Grid(Arc::new(maze.route().clone())))
}

#[derive(Clone, Copy)]
struct Weaker(&'static str, fn(&VisitAll, &Visit) -> f64);

impl Heuristic<VisitAll> for Weaker {
    fn estimate(&self, maze: &VisitAll, state: &Visit) -> f64 {
        self.1(maze, state)
    }

    fn name(&self) -> Option<String> {
        Some(self.0.into())
    }
}

const HEURISTICS: [(&str, Option<Weaker>); 3] = [
    ("spanning-tree", None),
    ("farthest", Some(Weaker("farthest", VisitAll::farthest))),
    ("count", Some(Weaker("count", VisitAll::goals_left))),
];

fn heuristic_called(_: &VisitAll, name: &str, _: &Context<'_>) -> Result<Guide<VisitAll>> {
    let chosen = choose("heuristic", name, &HEURISTICS)?;
    Ok(chosen.map_or(Guide::Own(Some("spanning-tree")), |weaker| Guide::Other(Rc::new(weaker))))
}
