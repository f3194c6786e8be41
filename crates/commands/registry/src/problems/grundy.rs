use std::sync::Arc;

use arad_heaps::{GrundyGame, Heaps, Splitting};

use crate::context::Context;
use crate::failure::Result;
use crate::families::heap_games::stones;
use crate::option::flags;
use crate::options::Options;
use crate::problem::{
    FROM, Picture, Play, Position, Problem, ProblemKind, Space, Theory, start_text,
};
use crate::searchers::EXACT_FOR_TWO;

pub const KIND: ProblemKind = ProblemKind {
    name: "grundy",
    position: Position::Default("7"),
    about: "split a heap into two unequal heaps; whoever cannot has lost",
    flags: &flags![FROM],
    load,
};

const RULES: &str = "A move splits one heap into two unequal heaps, and whoever cannot move loses. \
    Try the largest heap first, and its least even split first. A win is worth 1, and a loss -1.";

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let position = &start_text(position, options);
    let stones = stones(position)?;
    let game = Arc::new(GrundyGame::new(position.parse::<Heaps>()?)?);
    Ok(Problem::of(Space::of(&game).for_two_players().wins_are_equal())
        .stating(RULES)
        .comparing(EXACT_FOR_TWO)
        .with_theory(Theory::of(&game))
        .with_play(Play::written(&game, Splitting).expert(&game))
        .with_picture(Picture::Stones(stones)))
}
