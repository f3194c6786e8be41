use arad::graphs::Graph;
use arad::graphs::files::{Content, Source};

use super::{Problem, board, puzzle};
use crate::args::ProblemOptions;
use crate::console::note;
use crate::failure::{Failure, Result, refuse};
use crate::files;

pub fn romania(_: &str, options: &ProblemOptions) -> Result<Problem> {
    route(arad::graphs::romania(), options)
}

pub fn file(path: &str, options: &ProblemOptions) -> Result<Problem> {
    let source = files::open(path)?;
    match source.content() {
        Content::Map => {
            options.allow_only("from to no-diagonals", "a grid")?;
            grid(&source, options)
        }
        Content::Tree => {
            options.allow_only("layers", "a game tree")?;
            board::tree(source.text(), options)
                .map_err(|error| Failure::new(format!("{}: {error}", source.name())))
        }
        _ => {
            options.allow_only("from to undirected", "a graph")?;
            let mut graph = source.graph()?;
            if options.undirected {
                graph.make_undirected();
            }
            let (has_start, has_goal) = graph.has_ends();
            for (end, flag, is_known) in [
                ("start", "from", has_start || options.from.is_some()),
                ("goal", "to", has_goal || options.to.is_some()),
            ] {
                if !is_known {
                    refuse!("{} names no {end}; give one with --{flag}", source.name());
                }
            }
            route(graph, options)
        }
    }
}

fn grid(source: &Source, options: &ProblemOptions) -> Result<Problem> {
    let grid =
        if options.no_diagonals { source.grid()?.without_diagonals() } else { source.grid()? };
    let (Some(from), Some(to)) = (&options.from, &options.to) else {
        refuse!("a grid needs a start and a goal, such as --from 1,11 --to 4,2");
    };
    let cell = |text| {
        puzzle::numbers(text, "coordinate", "a column and a row, such as 1,11")
            .map(|[x, y]| (x.into(), y.into()))
    };
    Ok(Problem::Grid(grid.route(cell(from)?, cell(to)?)?))
}

fn route(mut graph: Graph, options: &ProblemOptions) -> Result<Problem> {
    graph.notes().iter().for_each(note);
    if let Some(start) = &options.from {
        graph.set_start(start)?;
    }
    if let Some(goals) = &options.to {
        let is_one_name = graph.find(goals).is_ok();
        let goals: Vec<&str> = if is_one_name { vec![goals] } else { goals.split(',').collect() };
        graph.set_goals(&goals)?;
    }
    Ok(Problem::Route(graph.route()?))
}
