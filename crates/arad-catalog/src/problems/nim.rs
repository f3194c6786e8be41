use arad_heaps::{Amounts, HeapGame, Heaps};

use crate::Flag;
use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::heap_games::{self, DISTINCT, MISERE, NORMAL, adjusted, stones, with_stones};
use crate::problem::{Position, Problem, ProblemKind};
use crate::searchers::maxn;

const TAKE: Flag =
    Flag::value("take", "AMOUNTS", "In Nim, the amounts that may be taken, such as 1-3 or 1,3,4")
        .free_text();
const PLAYERS: Flag = Flag::value("players", "N", "In Nim, the number of players [default: 2]");

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "nim",
    position: Position::Heaps("1,3,5,7", 5),
    about: "take from one heap; the last stone wins",
    flags: &[MISERE, NORMAL, DISTINCT, TAKE, PLAYERS],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let amounts = options.parsed(&TAKE)?.unwrap_or_else(Amounts::any);
    let game = adjusted(HeapGame::subtraction(position.parse::<Heaps>()?, amounts), options)?;
    Ok(match options.whole(&PLAYERS)? {
        None | Some(2) => heap_games::problem(game, stones(position)?),
        Some(players) => {
            with_stones(game.for_players(players as usize)?, stones(position)?, &[&maxn::KIND])
                .for_many_players()
                .build()
        }
    })
}
