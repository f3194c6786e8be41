use std::sync::Arc;

use arad_boards::{Diagram, TicTacToe};

use crate::context::Context;
use crate::failure::Result;
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Picture, Play, Position, Problem, ProblemKind, Space, Theory, started};
use crate::searchers::EXACT_FOR_TWO;

pub const KIND: ProblemKind = ProblemKind {
    name: "tictactoe",
    position: Position::Default("........."),
    about: "the board, row by row",
    flags: &flags![FROM],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let game = Arc::new(started(position.parse()?, options, TicTacToe::starting_from)?);
    Ok(Problem::of(Space::of(&game).for_two_players().wins_are_equal())
        .stating(RULES)
        .explaining(&[(
            "lines",
            "the lines still open to MAX, less those open to MIN, divided by 10",
        )])
        .comparing(EXACT_FOR_TWO)
        .comparing(&["mcts"])
        .with_theory(Theory::of(&game))
        .with_play(Play::written(&game, Diagram).clicked::<TicTacToe>())
        .with_picture(Picture::of_positions::<TicTacToe>()))
}

const RULES: &str = "The players take turns to mark an empty cell, and try cells row by row. Three in a \
    row wins: across, down or diagonally. A win is worth 1, a draw 0 and a loss -1.";
