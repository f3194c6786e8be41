use arad_boards::{Diagram, TicTacToe};

use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::{Builder, Position, Problem, ProblemKind};
use crate::searchers::{EXACT_FOR_TWO, mcts};

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "tictactoe",
    position: Position::Default("........."),
    about: "the board, row by row",
    flags: &[],
    load,
};

fn load(position: &str, _: &Options, _: &Context<'_>) -> Result<Problem> {
    let game: TicTacToe = position.parse()?;
    Ok(Builder::new(game, &[EXACT_FOR_TWO, &[&mcts::KIND]])
        .for_two_players()
        .analysed()
        .notation(Diagram)
        .on_a_table()
        .with(|_, extras| extras.wins_are_equal = true)
        .build())
}
