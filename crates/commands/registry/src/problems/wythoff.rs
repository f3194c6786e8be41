use std::sync::Arc;

use arad_heaps::{Ending, Heaps, Wythoff};

use crate::context::Context;
use crate::failure::Result;
use crate::families::heap_games::{self, DISTINCT, M, MISERE, NORMAL, P, adjusted, ending, stones};
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Picture, Position, Problem, ProblemKind, Theory, start_text};

const ONLY_ANALYSED: &str =
    "with --p above 1 moves can be blocked, so Wythoff Nim works with analyse and table only";

pub const KIND: ProblemKind = ProblemKind {
    name: "wythoff",
    position: Position::Heaps("3,5", 2),
    about: "as heaps, on two of them; the last stone wins",
    flags: &flags![FROM, MISERE, NORMAL, DISTINCT, P, M],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let position = &start_text(position, options);
    let p = options.get(&P);
    let m = options.get(&M);
    let game = Wythoff::new(position.parse::<Heaps>()?, p, m)?;
    if game.blocks() == 0 {
        return Ok(heap_games::problem(
            adjusted(game.unblocked().clone(), options)?,
            stones(position)?,
            options,
        ));
    }
    let game = Arc::new(game.with_ending(ending(options, Ending::Normal)?));
    Ok(Problem::without_moves(ONLY_ANALYSED)
        .with_theory(Theory::of_heaps(&game))
        .with_picture(Picture::Stones(stones(position)?)))
}
