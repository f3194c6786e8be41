//! From a file to a problem.

use std::sync::Arc;

use arad_graphs::files::{Content, Held, Kind, Maze, Source};
use arad_graphs::{Graph, Grid, VisitAll};
use arad_puzzles::Tiles;
use arad_text::counted;

use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::families::constraints::{self, COLOURS, colouring};
use crate::families::graphs;
use crate::families::visit_all::{self, VISIT_ALL};
use crate::option::{Opt, flags};
use crate::options::Options;
use crate::problem::{FROM, Problem, TO, numbers};
use crate::problems::{puzzle, sudoku, tour, tree};
use crate::searcher::{Needs, Spec};
use crate::{Failure, Flag};

const AS: Opt<Option<Content>> =
    Opt::value("as", "FORMAT", "What a file is").usually("by its ending and shape");
const UNDIRECTED: Opt<bool> =
    Opt::switch("undirected", "Every edge of a graph file can be followed both ways");
const DIRECTED: Opt<bool> = Opt::switch("directed", "The edges of a table or a list are one-way");
const NO_DIAGONALS: Opt<bool> =
    Opt::switch("no-diagonals", "On a grid, move up, left, right and down only");
const DIAGONALS: Opt<bool> = Opt::switch("diagonals", "In a drawn maze, move diagonally too");
pub const CUT_CORNERS: Opt<bool> =
    Opt::switch("cut-corners", "On a grid, a diagonal may pass blocked cells");

pub const MOVE_FLAGS: [Flag; 3] = flags![NO_DIAGONALS, DIAGONALS, CUT_CORNERS];
pub const FLAGS: [Flag; 9] =
    flags![AS, FROM, TO, UNDIRECTED, DIRECTED, NO_DIAGONALS, DIAGONALS, CUT_CORNERS, VISIT_ALL];

/// `offered` is every option that a problem can have.
pub fn load(
    path: &str,
    options: &Options,
    offered: &[Flag],
    context: &Context<'_>,
) -> Result<Problem> {
    let source = as_asked(context.open(path)?, options);
    let reading = source.read()?;
    let name = source.name();
    if !options.has(&AS) {
        if reading.content == Content::Tree && options.has(&FROM) && options.has(&TO) {
            refuse!(
                "{name} holds no graph that can be read, and --to does not apply to a game tree; write an edge a line, such as S -> A 4"
            );
        }
        context.note(format!(
            "{name}: read as {} (--as {})",
            reading.content.about(),
            reading.content
        ));
    }
    context.notes(&reading.notes);
    let (subject, flags) = options_of(&reading.held, options);
    options.without(&AS).allow_only(offered, &flags, subject)?;
    match reading.held {
        Held::Graph(graph) if options.has(&COLOURS) => {
            context.notes(graph.notes());
            colouring(*graph, options)
        }
        Held::Sudokus(sudokus) => sudoku::only_one(&sudokus, name, options, context),
        Held::Tour(cities) => tour::problem(tour::through(cities, name)?, options),
        Held::Graph(read) => graph(*read, name, options, context),
        Held::Grid(maze) => {
            if reading.content != Content::Map
                && maze.grid.has_diagonals()
                && !MOVE_FLAGS.iter().any(|flag| options.has(flag))
            {
                context.note("moves may be diagonal; --no-diagonals forbids that");
            }
            if options.get(&VISIT_ALL) {
                every_goal(maze, name, options, context)
            } else {
                grid(maze, name, options)
            }
        }
        Held::Tree(text) => tree::load(&text, options, context).map_err(|error| error.at(name)),
        Held::Board(start, goal) => {
            if goal.is_none() && !options.has(&TO) && !options.has(&FROM) {
                check_usual_goal(&start, name)?;
            }
            puzzle::between(&start, goal, options, context).map_err(|error| error.at(name))
        }
        Held::Constraints(text) => of_constraints(&text, name, context),
        _ => refuse!("{name} holds no problem"),
    }
}

/// The problem that `text` states, where the file that holds it has this `name`.
pub fn of_constraints(text: &str, name: &str, context: &Context<'_>) -> Result<Problem> {
    let read = arad_formulas::read(text, &context.budget)
        .map_err(|error| Failure::from(error).at(name))?;
    for note in &read.notes {
        context.note(format!("{name}: {note}"));
    }
    Ok(constraints::problem(Arc::new(read.csp.erased())))
}

/// Refuses to call a board unsolvable that can reach the other usual goal, with the blank last.
fn check_usual_goal(start: &[u64], name: &str) -> Result<()> {
    let blank_last: Vec<u64> = (1..start.len() as u64).chain([0]).collect();
    if Tiles::new(start).is_ok_and(|puzzle| !puzzle.is_solvable())
        && Tiles::with_goal(start, &blank_last).is_ok_and(|puzzle| puzzle.is_solvable())
    {
        let tiles: Vec<String> = blank_last.iter().map(u64::to_string).collect();
        refuse!(
            "{name} names no goal, and can reach only the one with the blank last; give --to {}",
            tiles.join(",")
        );
    }
    Ok(())
}

/// What a file's problem is called, and the options that mean something for it.
fn options_of(held: &Held, options: &Options) -> (&'static str, Vec<Flag>) {
    match held {
        Held::Graph(_) if options.has(&COLOURS) => {
            ("a colouring", flags![COLOURS, UNDIRECTED, DIRECTED, FROM].into())
        }
        Held::Graph(_) => ("a graph", flags![FROM, TO, UNDIRECTED, DIRECTED, COLOURS].into()),
        Held::Sudokus(_) => ("a Sudoku", sudoku::KIND.flags.into()),
        Held::Tour(_) => ("a tour", tour::KIND.flags.into()),
        Held::Grid(_) => ("a grid", [&flags![FROM, TO, VISIT_ALL][..], &MOVE_FLAGS].concat()),
        Held::Tree(_) => ("a game tree", tree::KIND.flags.into()),
        Held::Board(..) => ("a puzzle", puzzle::KIND.flags.into()),
        Held::Constraints(_) => ("a constraint problem", flags![FROM].into()),
        _ => ("this file", Vec::new()),
    }
}

/// What the file holds and which options it takes, even if it cannot be loaded without them.
pub fn describe(path: &str, context: &Context<'_>) -> (&'static str, Vec<Flag>) {
    let source = context.open(path).map(|source| as_asked(source, &context.options));
    let reading = source.ok().and_then(|source| source.read().ok());
    let (subject, flags) =
        reading.map(|reading| options_of(&reading.held, &context.options)).unwrap_or_default();
    (subject, [flags, vec![AS.flag]].concat())
}

/// The options say what kind of problem is meant, where the text alone might not.
fn as_asked(source: Source, options: &Options) -> Source {
    if let Some(content) = options.get(&AS) {
        return source.read_as(content);
    }
    let needs_constraints = |searcher: &Spec| searcher.kind.needs == Needs::Constraints;
    let needs_players = |searcher: &Spec| {
        matches!(searcher.kind.needs, Needs::TwoPlayers | Needs::ManyPlayers | Needs::Players)
    };
    // With constraints, `--from` is a partial assignment, and says nothing of the file.
    let kind = match options.get(&FROM).filter(|from| !from.contains('=')) {
        _ if options.get(&VISIT_ALL) => Kind::Grid,
        _ if options.all::<Spec>().any(needs_players) && !options.has(&TO) => Kind::Tree,
        Some(from) if cell(&from).is_ok() => Kind::Grid,
        Some(_) => Kind::Graph,
        None if options.has(&COLOURS) => Kind::Graph,
        None if tree::KIND.flags.iter().any(|flag| options.without(&FROM).has(flag)) => Kind::Tree,
        None if options.has(&TO) => Kind::Board,
        None if options.has(&sudoku::BOX) || options.all::<Spec>().any(needs_constraints) => {
            Kind::Sudoku
        }
        None => return source,
    };
    source.expecting(kind)
}

fn graph(
    mut graph: Graph,
    name: &str,
    options: &Options,
    context: &Context<'_>,
) -> Result<Problem> {
    options.refuse_together(&DIRECTED, &UNDIRECTED)?;
    if options.has(&UNDIRECTED) {
        graph.make_undirected();
    } else if options.has(&DIRECTED)
        && graph.make_directed().petgraph().edge_weights().any(|edge| edge.two_way)
    {
        refuse!("--directed does not apply to {name}, which says that it has two-way edges");
    }
    let (has_start, has_goal) = graph.has_ends();
    if !has_start && !options.has(&FROM) {
        refuse!("{name} names no start; give one with --from");
    } else if !has_goal && !options.has(&TO) {
        context.note(format!(
            "{name} names no goal, so a search of it is a traversal; --to gives one"
        ));
    }
    graphs::route(graph, options, context)
}

fn cell(text: &str) -> Result<(u64, u64)> {
    let [x, y] = numbers(text, "coordinate", "a column and a row, such as 1,11")?;
    Ok((x.into(), y.into()))
}

/// `grid`, with the moves that the options ask for.
pub fn with_moves(grid: Grid, options: &Options) -> Result<Grid> {
    options.refuse_together(&NO_DIAGONALS, &DIAGONALS)?;
    options.refuse_together(&NO_DIAGONALS, &CUT_CORNERS)?;
    Ok(match MOVE_FLAGS.map(|flag| options.has(&flag)) {
        [true, ..] => grid.without_diagonals(),
        [.., true] => grid.cutting_corners(),
        [_, true, _] => grid.with_diagonals(),
        _ => grid,
    })
}

/// The cell that `given` names, or else the one that is `marked` as the start or the goal.
fn end(
    what: &str,
    flag: &Flag,
    given: Option<&str>,
    marked: &[(u64, u64)],
    name: &str,
) -> Result<(u64, u64)> {
    match (given, marked) {
        (Some(text), _) => cell(text),
        (None, &[only]) => Ok(only),
        (None, []) => refuse!("a grid needs a start and a goal, such as --from 1,11 --to 4,2"),
        (None, &[(x, y), ..]) => {
            let or_all = if flag.name == TO.name { ", or add --visit-all" } else { "" };
            refuse!(
                "{name} marks {}; choose one, as in --{} {x},{y}{or_all}",
                counted(marked.len(), what),
                flag.name
            )
        }
    }
}

fn grid(maze: Maze, name: &str, options: &Options) -> Result<Problem> {
    let from = end("start", &FROM, options.get(&FROM).as_deref(), &maze.starts, name)?;
    let to = end("goal", &TO, options.get(&TO).as_deref(), &maze.goals, name)?;
    Ok(graphs::grid(with_moves(maze.grid, options)?.route(from, to)?))
}

/// `--from` may be a whole state, such as `(3,1):101`.
fn every_goal(maze: Maze, name: &str, options: &Options, context: &Context<'_>) -> Result<Problem> {
    options.refuse_together(&VISIT_ALL, &TO)?;
    if maze.goals.is_empty() {
        refuse!("{name} marks no goals to visit; draw each as G, or as a dot beside Pacman's P");
    }
    let state = options.get(&FROM);
    let (place, left) =
        state.as_deref().map(|state| state.split_once(':').unwrap_or((state, ""))).unzip();
    let from = end("start", &FROM, place, &maze.starts, name)?;
    let problem =
        VisitAll::new(&with_moves(maze.grid, options)?, from, &maze.goals, &context.budget)?;
    Ok(visit_all::problem(match left.filter(|left| !left.is_empty()) {
        Some(left) => problem.with_goals_left(left)?,
        None => problem,
    }))
}
