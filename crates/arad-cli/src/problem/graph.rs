use arad::graphs::Graph;

use super::Problem;
use crate::args::ProblemOptions;
use crate::console::note;
use crate::failure::Result;

pub fn romania(_: &str, options: &ProblemOptions) -> Result<Problem> {
    route(arad::graphs::romania(), options)
}

fn route(mut graph: Graph, options: &ProblemOptions) -> Result<Problem> {
    if let Some(start) = &options.from {
        graph.set_start(start)?;
    }
    if let Some(goals) = &options.to {
        let is_one_name = graph.find(goals).is_ok();
        let goals: Vec<&str> = if is_one_name { vec![goals] } else { goals.split(',').collect() };
        graph.set_goals(&goals)?;
    }
    let route = graph.route()?;
    route.graph().notes().iter().for_each(note);
    Ok(Problem::Route(route))
}
