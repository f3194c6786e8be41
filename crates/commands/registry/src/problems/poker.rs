use arad_heaps::{Ending, Heaps, PokerNim};

use crate::context::Context;
use crate::failure::Result;
use crate::families::heap_games::{MISERE, NORMAL, ending, for_two, starting_stones};
use crate::option::{Opt, flags};
use crate::options::Options;
use crate::problem::{FROM, Play, Position, Problem, ProblemKind, started};

const RESERVE: Opt<u64> =
    Opt::value("reserve", "N", "In Poker Nim, each player's reserve").default(&3);

pub const KIND: ProblemKind = ProblemKind {
    name: "poker",
    position: Position::Heaps("3,4,5", 5),
    about: "Nim, in which stones may also be put back",
    flags: &flags![FROM, MISERE, NORMAL, RESERVE],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let game = PokerNim::new(position.parse::<Heaps>()?, options.get(&RESERVE))?;
    let game = game.with_ending(ending(options, Ending::Normal)?);
    let game = started(game, options, PokerNim::starting_from)?;
    let stones = starting_stones(&game, position, options)?;
    Ok(for_two(game, stones, Play::expert).stating(format!(
        "Each reserve is {} unless the start says otherwise.",
        options.get(&RESERVE)
    )))
}
