use std::sync::Arc;

use arad_boards::{ConnectFour, Diagram};

use crate::context::Context;
use crate::failure::Result;
use crate::option::flags;
use crate::options::Options;
use crate::problem::{
    FROM, Picture, Play, Position, Problem, ProblemKind, Space, Theory, start_text,
};

pub const KIND: ProblemKind = ProblemKind {
    name: "connect4",
    position: Position::Default(""),
    about: "Connect Four; connect4:4453 gives the columns played",
    flags: &flags![FROM],
    load,
};

const RULES: &str = "The players take turns to drop a disc into a column, and try columns from the left. \
    Four in a row wins: across, down or diagonally. A win is worth 22 less the winner's discs, and a draw 0.";
const THREATS: &str = "MAX's points less MIN's, divided by 128. A player has 2 points for each empty cell \
    that would give them four in a row, and 1 for each disc in the middle column";

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let position = &start_text(position, options);
    let game = Arc::new(position.parse::<ConnectFour>()?);
    Ok(Problem::of(Space::of(&game).for_two_players())
        .stating(RULES)
        .explaining(&[("threats", THREATS)])
        .comparing(&["minimax", "alphabeta", "mcts"])
        .with_theory(Theory::of(&game))
        .with_play(Play::written(&game, Diagram).clicked::<ConnectFour>().expert(&game))
        .with_picture(Picture::of_positions::<ConnectFour>()))
}
