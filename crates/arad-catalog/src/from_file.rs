//! From a file to a problem.

use arad_graphs::files::{Content, Source};

use crate::Flag;
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::options::Options;
use crate::problem::{FROM, Problem, TO, graphs, numbers};
use crate::problems::tree;

const UNDIRECTED: Flag =
    Flag::switch("undirected", "Every edge of a graph file can be followed both ways");
const NO_DIAGONALS: Flag =
    Flag::switch("no-diagonals", "On a grid, move up, left, right and down only");

pub(crate) const FLAGS: [Flag; 4] = [FROM, TO, UNDIRECTED, NO_DIAGONALS];

/// `offered` is every option that a problem can have.
pub(crate) fn load(
    path: &str,
    options: &Options,
    offered: &[Flag],
    context: &Context<'_>,
) -> Result<Problem> {
    let source = context.open(path)?;
    match source.content() {
        Content::Map => {
            options.allow_only(offered, &[FROM, TO, NO_DIAGONALS], "a grid")?;
            grid(&source, options)
        }
        Content::Tree => {
            options.allow_only(offered, tree::KIND.flags, "a game tree")?;
            tree::load(source.text(), options, context).map_err(|error| error.at(source.name()))
        }
        _ => {
            options.allow_only(offered, &[FROM, TO, UNDIRECTED], "a graph")?;
            graph(&source, options, context)
        }
    }
}

fn graph(source: &Source, options: &Options, context: &Context<'_>) -> Result<Problem> {
    let mut graph = source.graph()?;
    if options.has(&UNDIRECTED) {
        graph.make_undirected();
    }
    let (has_start, has_goal) = graph.has_ends();
    for (end, flag, is_in_file) in [("start", FROM, has_start), ("goal", TO, has_goal)] {
        if !is_in_file && !options.has(&flag) {
            refuse!("{} names no {end}; give one with --{}", source.name(), flag.name);
        }
    }
    graphs::route(graph, options, context)
}

fn grid(source: &Source, options: &Options) -> Result<Problem> {
    let grid = source.grid()?;
    let grid = if options.has(&NO_DIAGONALS) { grid.without_diagonals() } else { grid };
    let (Some(from), Some(to)) = (options.text(&FROM), options.text(&TO)) else {
        refuse!("a grid needs a start and a goal, such as --from 1,11 --to 4,2");
    };
    let cell = |text| {
        numbers(text, "coordinate", "a column and a row, such as 1,11")
            .map(|[x, y]| (x.into(), y.into()))
    };
    Ok(graphs::grid(grid.route(cell(from)?, cell(to)?)?))
}
