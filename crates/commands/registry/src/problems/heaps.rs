use arad_heaps::{HeapGame, Heaps};

use crate::context::Context;
use crate::failure::Result;
use crate::families::heap_games::{self, DISTINCT, MISERE, NORMAL, adjusted, stones};
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Position, Problem, ProblemKind, start_text};

pub const KIND: ProblemKind = ProblemKind {
    name: "heaps",
    position: Position::Heaps("3,2,1", 5),
    about: "take from one heap, or equally from two; the last stone loses",
    flags: &flags![FROM, MISERE, NORMAL, DISTINCT],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let position = &start_text(position, options);
    let game = adjusted(HeapGame::new(position.parse::<Heaps>()?), options)?;
    Ok(heap_games::problem(game, stones(position)?, options))
}
