use arad_boards::{Diagram, Kalah};

use crate::Flag;
use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::{Builder, Position, Problem, ProblemKind, board_games, numbers};

const EMPTY_CAPTURE: Flag =
    Flag::switch("empty-capture", "In Kalah, capture even if the opposite pit is empty");

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "kalah",
    position: Position::Default("6,4"),
    about: "six pits a side, and four seeds a pit",
    flags: &[EMPTY_CAPTURE],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let [pits, seeds] =
        numbers(position, "number", "the pits a side and the seeds a pit, such as 6,4")?;
    let game = Kalah::new(pits as usize, seeds as usize)?;
    let game = if options.has(&EMPTY_CAPTURE) { game.empty_capture() } else { game };
    Ok(board_games::evaluated(Builder::new(game, &[]).notation(Diagram), &Kalah::EVALUATIONS))
}
