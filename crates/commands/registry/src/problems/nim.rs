use std::sync::Arc;

use arad_heaps::{Amounts, HeapGame, Heaps};

use crate::context::Context;
use crate::failure::Result;
use crate::families::heap_games::{self, DISTINCT, MISERE, NORMAL, adjusted, stones, with_stones};
use crate::option::{Opt, flags};
use crate::options::Options;
use crate::problem::{FROM, Position, Problem, ProblemKind, Space, start_text};

const TAKE: Opt<Option<Amounts>> =
    Opt::value("take", "AMOUNTS", "In Nim, the amounts that may be taken, such as 1-3 or 1,3,4")
        .free_text();
pub(super) const PLAYERS: Opt<usize> = Opt::value(
    "players",
    "N",
    "The number of players in Nim, or of payoffs at each leaf of a tree",
)
.default(&2);

pub const KIND: ProblemKind = ProblemKind {
    name: "nim",
    position: Position::Heaps("1,3,5,7", 5),
    about: "take from one heap; the last stone wins",
    flags: &flags![FROM, MISERE, NORMAL, DISTINCT, TAKE, PLAYERS],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let position = &start_text(position, options);
    let amounts = options.get(&TAKE).unwrap_or_else(Amounts::any);
    let game = adjusted(HeapGame::subtraction(position.parse::<Heaps>()?, amounts), options)?;
    let players = options.get(&PLAYERS);
    if players == 2 {
        return Ok(heap_games::problem(game, stones(position)?, options));
    }
    let moves = heap_games::order_of_moves(options);
    let game = Arc::new(game.for_players(players)?);
    let payoffs = format!(
        "There are {players} players. The winner gets {}, and each player before them in turn 1 less.",
        players - 1
    );
    Ok(with_stones(&game, Space::of(&game).for_many_players(), stones(position)?)
        .stating(payoffs)
        .stating(moves)
        .comparing(&["maxn"]))
}
