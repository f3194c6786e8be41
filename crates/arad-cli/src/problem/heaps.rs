use arad::heaps::{Amounts, Ending, HeapGame, Heaps, ImitationNim, PokerNim, Wythoff};

use super::Problem;
use crate::args::ProblemOptions;
use crate::failure::Result;

fn ending(options: &ProblemOptions, usual: Ending) -> Ending {
    match (options.misere, options.normal) {
        (true, _) => Ending::Misere,
        (_, true) => Ending::Normal,
        _ => usual,
    }
}

fn adjusted(game: HeapGame, options: &ProblemOptions) -> HeapGame {
    let ending = ending(options, game.ending());
    let game = game.with_ending(ending);
    if options.distinct { game.distinct() } else { game }
}

pub fn coursework(position: &str, options: &ProblemOptions) -> Result<Problem> {
    Ok(Problem::Heaps(adjusted(HeapGame::new(position.parse::<Heaps>()?), options)))
}

pub fn nim(position: &str, options: &ProblemOptions) -> Result<Problem> {
    let amounts = options.take.clone().unwrap_or_else(Amounts::any);
    let game = adjusted(HeapGame::subtraction(position.parse::<Heaps>()?, amounts), options);
    Ok(match options.players {
        None | Some(2) => Problem::Heaps(game),
        Some(players) => Problem::Party(game.for_players(players)?),
    })
}

pub fn wythoff(position: &str, options: &ProblemOptions) -> Result<Problem> {
    let game =
        Wythoff::new(position.parse::<Heaps>()?, options.p.unwrap_or(1), options.m.unwrap_or(1))?;
    Ok(match game.blocks() {
        0 => Problem::Heaps(adjusted(game.unblocked().clone(), options)),
        _ => Problem::Blocking(game.with_ending(ending(options, Ending::Normal))),
    })
}

pub fn imitation(position: &str, options: &ProblemOptions) -> Result<Problem> {
    let game = ImitationNim::new(
        position.parse::<Heaps>()?,
        options.p.unwrap_or(1),
        options.m.unwrap_or(1),
    )?;
    Ok(Problem::Imitation(game.with_ending(ending(options, Ending::Normal))))
}

pub fn poker(position: &str, options: &ProblemOptions) -> Result<Problem> {
    let game = PokerNim::new(position.parse::<Heaps>()?, options.reserve.unwrap_or(3))?;
    Ok(Problem::Poker(game.with_ending(ending(options, Ending::Normal))))
}
