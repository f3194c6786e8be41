use arad::heaps::{Ending, HeapGame, Heaps};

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
