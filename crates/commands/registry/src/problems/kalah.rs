use arad_boards::Kalah;

use crate::context::Context;
use crate::failure::Result;
use crate::families::board_games;
use crate::option::{Opt, flags};
use crate::options::Options;
use crate::problem::{FROM, Position, Problem, ProblemKind, numbers, started};

const EMPTY_CAPTURE: Opt<bool> =
    Opt::switch("empty-capture", "In Kalah, capture even if the opposite pit is empty");

pub const KIND: ProblemKind = ProblemKind {
    name: "kalah",
    position: Position::Default("6,4"),
    about: "six pits a side, and four seeds a pit",
    flags: &flags![FROM, EMPTY_CAPTURE],
    load,
};

const EVALUATIONS: [(&str, &str); 3] = [
    ("stores", "South's lead in the stores"),
    ("seeds", "South's lead in the stores, plus a quarter of its lead in seeds in the pits"),
    ("mobility", "South's lead in the stores, plus half of its lead in pits that are not empty"),
];

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let [pits, seeds] =
        numbers(position, "number", "the pits a side and the seeds a pit, such as 6,4")?;
    let game = Kalah::new(pits as usize, seeds as usize)?;
    let game = if options.has(&EMPTY_CAPTURE) { game.empty_capture() } else { game };
    let game = started(game, options, Kalah::starting_from)?;
    let opposite =
        if options.has(&EMPTY_CAPTURE) { "even if that is empty" } else { "unless that is empty" };
    let rules = format!(
        "MAX is South. A move sows the seeds of one of your pits anticlockwise, one to a pit, and into \
         your own store. Try pits in the order of sowing. End in your store to move again. End in an \
         empty pit of yours to capture that seed and the pit opposite, {opposite}. When a side is empty, \
         each player stores their own seeds, and the value is South's lead."
    );
    Ok(board_games::evaluated(game, &Kalah::EVALUATIONS, None)
        .stating(rules)
        .explaining(&EVALUATIONS))
}
