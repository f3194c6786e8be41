//! What the games with heaps share.

use arad_game::TwoPlayer;
use arad_heaps::{Ending, HeapFamily, HeapGame, Heaps, Stones};
use arad_lessons::{Analyse, Tabulate, play_page};

use super::{Builder, Picture, Problem};
use crate::Flag;
use crate::failure::Result;
use crate::options::Options;
use crate::searcher::SearcherKind;
use crate::searchers::{BLIND, EXACT_FOR_TWO, alphabeta, minimax, solver};

pub(crate) const MISERE: Flag =
    Flag::switch("misere", "In a heap game, taking the last stone loses");
pub(crate) const NORMAL: Flag =
    Flag::switch("normal", "In a heap game, taking the last stone wins");
pub(crate) const DISTINCT: Flag =
    Flag::switch("distinct", "Of the moves that reach one position, keep only the first");
pub(crate) const P: Flag = Flag::value(
    "p",
    "P",
    "Wythoff: p-1 moves may be blocked. Imitation: p-1 imitations in a row [default: 1]",
);
pub(crate) const M: Flag = Flag::value(
    "m",
    "M",
    "Wythoff and Imitation: the two amounts differ by less than m [default: 1]",
);

pub(crate) fn ending(options: &Options, usual: Ending) -> Result<Ending> {
    options.refuse_together(&MISERE, &NORMAL)?;
    Ok(match (options.has(&MISERE), options.has(&NORMAL)) {
        (true, _) => Ending::Misere,
        (_, true) => Ending::Normal,
        _ => usual,
    })
}

/// `game`, with the ending and the moves that the options ask for.
pub(crate) fn adjusted(game: HeapGame, options: &Options) -> Result<HeapGame> {
    let ending = ending(options, game.ending())?;
    let game = game.with_ending(ending);
    Ok(if options.has(&DISTINCT) { game.distinct() } else { game })
}

/// The heaps in the order typed, which is how they are shown.
pub(crate) fn stones(position: &str) -> Result<Stones> {
    Ok(Stones::new(Heaps::read_sizes(position)?))
}

pub(crate) fn with_stones<G>(game: G, stones: Stones, usual: &[&'static SearcherKind]) -> Builder<G>
where
    G: HeapFamily + Analyse + Tabulate + Send + Sync + 'static,
{
    Builder::new(game, &[BLIND, usual])
        .analysed()
        .tabulated()
        .notation(stones.clone())
        .with(|_, extras| extras.picture = Picture::Stones(stones))
}

pub(crate) fn for_two<G>(game: G, stones: Stones) -> Builder<G>
where
    G: HeapFamily + TwoPlayer + Analyse + Tabulate + Send + Sync + 'static,
{
    with_stones(game, stones.clone(), EXACT_FOR_TWO).for_two_players().with(|game, extras| {
        let game = game.clone();
        extras.wins_are_equal = true;
        extras.page =
            Some(Box::new(move |computer_starts| play_page(&*game, &stones, computer_starts)));
    })
}

pub(crate) fn problem(game: HeapGame, stones: Stones) -> Problem {
    for_two(game, stones)
        .with_expert()
        .compiled_blind_frontiers()
        .compiled_deepening()
        .compiled_counts()
        .compiled(&minimax::KIND, minimax::make)
        .compiled(&alphabeta::KIND, alphabeta::make)
        .compiled(&solver::KIND, solver::make)
        .build()
}
