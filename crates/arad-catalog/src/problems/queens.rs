use arad_puzzles::Queens;

use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::{Builder, Position, Problem, ProblemKind, numbers};
use crate::searchers::BLIND;

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "queens",
    position: Position::Default("8"),
    about: "place queens so that none attacks another",
    flags: &[],
    load,
};

fn load(position: &str, _: &Options, _: &Context<'_>) -> Result<Problem> {
    let [count] = numbers(position, "number", "the number of queens, such as 8")?;
    let queens = Queens::new(count as usize)?;
    Ok(Builder::new(queens, &[BLIND]).compiled_blind_frontiers().compiled_deepening().build())
}
