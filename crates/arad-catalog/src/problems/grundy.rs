use arad_heaps::{GrundyGame, Heaps, Splitting};

use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::heap_games::stones;
use crate::problem::{Builder, Picture, Position, Problem, ProblemKind};
use crate::searchers::EXACT_FOR_TWO;

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "grundy",
    position: Position::Default("7"),
    about: "split a heap into two unequal heaps; whoever cannot has lost",
    flags: &[],
    load,
};

fn load(position: &str, _: &Options, _: &Context<'_>) -> Result<Problem> {
    let stones = stones(position)?;
    Ok(Builder::new(GrundyGame::new(position.parse::<Heaps>()?)?, &[EXACT_FOR_TWO])
        .for_two_players()
        .analysed()
        .with_expert()
        .notation(Splitting)
        .with(|_, extras| {
            extras.picture = Picture::Stones(stones);
            extras.wins_are_equal = true;
        })
        .build())
}
