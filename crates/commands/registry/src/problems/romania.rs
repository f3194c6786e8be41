use crate::context::Context;
use crate::failure::Result;
use crate::families::constraints::{COLOURS, colouring};
use crate::families::graphs;
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Picture, Position, Problem, ProblemKind, TO};

pub const KIND: ProblemKind = ProblemKind {
    name: "romania",
    position: Position::Nothing,
    about: "the road map, from Arad to Bucharest",
    flags: &flags![FROM, TO, COLOURS],
    load,
};

fn load(_: &str, options: &Options, context: &Context<'_>) -> Result<Problem> {
    if options.has(&COLOURS) {
        options.allow_only(&flags![TO], &[], "a colouring")?;
        return colouring(arad_graphs::romania(), options);
    }
    let mut older = arad_graphs::romania();
    older.set_estimate("Fagaras", 178.0)?.set_estimate("Pitesti", 98.0)?;
    let called = "the older table of Romania, where h(Fagaras) = 178 and h(Pitesti) = 98";
    let mut problem = graphs::route(arad_graphs::romania(), options, context)?;
    // For any other goal the estimates are dropped, and a note says so.
    if matches!(problem.picture(), Picture::Graph(route) if route.heuristic_note().is_none()) {
        problem = problem.measuring("the straight-line distance to Bucharest");
    }
    Ok(problem.with_older_edition(graphs::route(older, options, context)?, called))
}
