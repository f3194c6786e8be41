//! What the games with heaps share.

use std::sync::Arc;

use arad_analysis::{Analyse, Tabulate};
use arad_game::TwoPlayer;
use arad_heaps::{Ending, HeapFamily, HeapGame, Heaps, Stones};
use arad_pictures::play_page;

use crate::failure::Result;
use crate::option::Opt;
use crate::options::Options;
use crate::problem::{FROM, Picture, Play, Problem, Space, Theory, TypedSpace};

use crate::searchers::{BLIND, EXACT_FOR_TWO};

pub const MISERE: Opt<bool> = Opt::switch("misere", "In a heap game, taking the last stone loses");
pub const NORMAL: Opt<bool> = Opt::switch("normal", "In a heap game, taking the last stone wins");
pub const DISTINCT: Opt<bool> =
    Opt::switch("distinct", "Of the moves that reach one position, keep only the first");
pub const P: Opt<u64> =
    Opt::value("p", "P", "Wythoff: p-1 moves may be blocked. Imitation: p-1 imitations in a row")
        .default(&1);
pub const M: Opt<u64> =
    Opt::value("m", "M", "Wythoff and Imitation: the two amounts differ by less than m")
        .default(&1);

pub fn ending(options: &Options, usual: Ending) -> Result<Ending> {
    options.refuse_together(&MISERE, &NORMAL)?;
    Ok(match (options.has(&MISERE), options.has(&NORMAL)) {
        (true, _) => Ending::Misere,
        (_, true) => Ending::Normal,
        _ => usual,
    })
}

/// `game`, with the ending and the moves that the options ask for.
pub fn adjusted(game: HeapGame, options: &Options) -> Result<HeapGame> {
    let ending = ending(options, game.ending())?;
    let game = game.with_ending(ending);
    Ok(if options.has(&DISTINCT) { game.distinct() } else { game })
}

/// The heaps in the order typed, which is how they are shown.
pub fn stones(position: &str) -> Result<Stones> {
    Ok(Stones::new(Heaps::read_sizes(position)?))
}

/// The same, for a game whose `--from` may say more than its heaps.
pub fn starting_stones(
    game: &impl HeapFamily,
    position: &str,
    options: &Options,
) -> Result<Stones> {
    if options.has(&FROM) {
        Ok(Stones::new(game.heaps(&game.start()).to_vec()))
    } else {
        stones(position)
    }
}

/// A heap game for any number of players.
pub fn with_stones<G>(game: &Arc<G>, space: TypedSpace<G>, stones: Stones) -> Problem
where
    G: HeapFamily + Analyse + Tabulate + Send + Sync + 'static,
{
    Problem::of(space)
        .stating(game.rules())
        .comparing(BLIND)
        .with_theory(Theory::of_heaps(game))
        .with_play(Play::written(game, stones.clone()))
        .with_picture(Picture::Stones(stones))
}

/// `play` says how else it is played than by its stones and on a page.
pub fn for_two<G>(game: G, stones: Stones, play: fn(Play, &Arc<G>) -> Play) -> Problem
where
    G: HeapFamily + TwoPlayer + Analyse + Tabulate + Send + Sync + 'static,
{
    let game = Arc::new(game);
    let space = Space::of(&game).for_two_players().wins_are_equal();
    let problem = with_stones(&game, space, stones.clone())
        .stating("A win is worth 1, and a loss -1.")
        .comparing(EXACT_FOR_TWO);
    let play = play(problem.play().clone(), &game);
    let page = move |computer_starts| play_page(&*game, &stones, computer_starts);
    problem.with_play(Play { page: Some(Arc::new(page)), ..play })
}

pub fn problem(game: HeapGame, stones: Stones, options: &Options) -> Problem {
    for_two(game, stones, Play::expert).stating(order_of_moves(options))
}

/// That of a [`HeapGame`], as a sheet states it.
pub fn order_of_moves(options: &Options) -> String {
    let repeated = if options.has(&DISTINCT) { "only the first is tried" } else { "each is tried" };
    format!(
        "Try each heap, largest first, taking the fewest stones first; then any moves on two heaps, \
         in the same way. Of moves that reach the same position, {repeated}. A search for a path \
         ends where no move is left, and each move costs 1."
    )
}
