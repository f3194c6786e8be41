use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use arad_game::Game;
use arad_graphs::files::{Content, Held};
use arad_patterns::PatternDatabase;
use arad_puzzles::{Misplaced, Tiles};
use arad_text::{choose, whole_numbers};

use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Occasion, Position, Problem, ProblemKind, Space, TO, started};
use crate::searcher::Guide;
use crate::searchers::{BLIND, INFORMED};
use crate::{Failure, Progress};

pub const KIND: ProblemKind = ProblemKind {
    name: "puzzle",
    position: Position::Like("7,2,4,5,0,6,8,3,1"),
    about: "the sliding tiles, with 0 for the blank",
    flags: &flags![FROM, TO],
    load,
};

fn load(position: &str, options: &Options, context: &Context<'_>) -> Result<Problem> {
    between(&read_tiles(position)?, None, options, context)
}

/// The puzzle from `start` to the goal that the options give, or else to `goal`.
pub fn between(
    start: &[u64],
    goal: Option<Vec<u64>>,
    options: &Options,
    context: &Context<'_>,
) -> Result<Problem> {
    let start = &started(start.to_vec(), options, |before, board| {
        let tiles = read_tiles(board)?;
        if tiles.len() != before.len() {
            refuse!("it has {} cells, but the puzzle has {}", tiles.len(), before.len());
        }
        Ok::<_, Failure>(tiles)
    })?;
    if let Some(goal) = options.get(&TO).map(|goal| read_goal(&goal, context)).transpose()?.or(goal)
    {
        return Ok(problem(Tiles::with_goal(start, &goal)?));
    }
    let puzzle = Tiles::new(start)?;
    let blank_last: Vec<u64> = (1..start.len() as u64).chain([0]).collect();
    let blank_last = blank_last.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
    let blank_first = puzzle.label(&puzzle.goal());
    context.note(format!(
        "the goal is {blank_first}, with the blank first; for the blank last, give --to {blank_last}"
    ));
    Ok(problem(puzzle))
}

pub fn problem(puzzle: Tiles) -> Problem {
    let puzzle = Arc::new(puzzle);
    let goal = puzzle.label(&puzzle.goal());
    let why = format!("not run, as the start and the goal {goal} differ in parity");
    let space = Space::of(&puzzle)
        .reversible()
        .heuristics(heuristic_called)
        .heuristic_names(&HEURISTICS.map(|(name, _)| name))
        .remark(Occasion::Unsolvable, (!puzzle.is_solvable()).then_some(why));
    let usual =
        if puzzle.side() > 3 { INFORMED } else { &[BLIND, INFORMED, &["bidirectional"]].concat() };
    let rules = format!(
        "The goal is {goal}, row by row, with 0 for the blank. A move costs 1, and takes the blank up, \
         left, right or down, tried in that order."
    );
    let manhattan =
        "the Manhattan distance: the rows and columns between each tile and its place, summed";
    Problem::of(space).stating(rules).comparing(usual).measuring(manhattan).explaining(&[
        (
            "manhattan",
            "the sum of each tile's rows and columns from its place, not counting the blank",
        ),
        ("misplaced", "the number of tiles that are out of place, not counting the blank"),
    ])
}

/// The tiles themselves, or a file that holds them.
fn read_goal(text: &str, context: &Context<'_>) -> Result<Vec<u64>> {
    let path = Path::new(text);
    let tiles = read_tiles(text);
    let has_ending = path.extension().is_some() && text.ends_with(char::is_alphabetic);
    if tiles.is_ok() || !(has_ending || context.host.exists(path)) {
        return tiles;
    }
    match context.open(path)?.read_as(Content::Board).read()?.held {
        Held::Board(goal, None) => Ok(goal),
        _ => refuse!("{text} holds two boards, but --to takes one"),
    }
}

/// Tiles as a list, or as they are printed: `724/506/831`.
fn read_tiles(text: &str) -> Result<Vec<u64>> {
    let is_packed =
        !text.contains([',', ' ']) && text.chars().filter(char::is_ascii_digit).count() == 9;
    let spaced: String = text
        .replace('/', " ")
        .replace('_', "0")
        .chars()
        .flat_map(|c| [Some(c), is_packed.then_some(' ')])
        .flatten()
        .collect();
    whole_numbers(&spaced, "tile").map_err(Failure::new)
}

type MakeGuide = fn(&Tiles, &Context<'_>) -> Result<Guide<Tiles>>;

const HEURISTICS: [(&str, MakeGuide); 3] = [
    ("manhattan", |_, _| Ok(Guide::Own(Some("manhattan")))),
    ("misplaced", |_, _| Ok(Guide::Other(Rc::new(Misplaced)))),
    ("pdb", patterns),
];

fn heuristic_called(puzzle: &Tiles, name: &str, context: &Context<'_>) -> Result<Guide<Tiles>> {
    choose("heuristic", name, &HEURISTICS)?(puzzle, context)
}

/// The database for the puzzle's goal, built only once however many searches use it.
fn patterns(puzzle: &Tiles, context: &Context<'_>) -> Result<Guide<Tiles>> {
    let what = "building the pattern database";
    let progress = |share| context.host.progress(Progress::Share(what, share));
    let database = context.once(format!("patterns for {:?}", puzzle.goal()), || {
        PatternDatabase::build(puzzle, &context.budget, progress)
            .map_err(|error| Failure::from(error).at(what))
    })?;
    Ok(Guide::Other(Rc::new(database)))
}
