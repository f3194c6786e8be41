use arad_boards::Othello;

use crate::context::Context;
use crate::failure::Result;
use crate::families::board_games;
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Position, Problem, ProblemKind, numbers, started};

pub const KIND: ProblemKind = ProblemKind {
    name: "othello",
    position: Position::Default("8"),
    about: "on a board of 4, 6 or 8 squares a side",
    flags: &flags![FROM],
    load,
};

const SCALE: &str = "an estimate is no lead in discs: Othello's evaluations give Black's lead in points \
    divided by 1,000, so that any win is worth more. A value of 0.003 is 3 points";

const RULES: &str = "MAX is Black. A move places a disc so that it traps a line of the other side's against \
    one of yours, and those turn over. With no such move, you pass. When neither can move, the value is \
    Black's lead in discs.";
/// The game's own is too long to work out by hand.
const EVALUATIONS: [(&str, &str); 3] = [
    ("corners", ""),
    ("discs", "Black's lead in discs, divided by 1,000"),
    ("mobility", "Black's lead in possible moves, divided by 1,000"),
];

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let [side] = numbers(position, "number", "the squares a side: 4, 6 or 8")?;
    let game = started(Othello::new(side as usize)?, options, Othello::starting_from)?;
    Ok(board_games::evaluated(game, &Othello::EVALUATIONS, Some(SCALE))
        .stating(RULES)
        .explaining(&EVALUATIONS))
}
