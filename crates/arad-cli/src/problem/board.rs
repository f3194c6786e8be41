use arad::Player;
use arad::boards::GameTree;
use arad_text::choose;

use super::Problem;
use crate::args::ProblemOptions;
use crate::failure::Result;

pub fn tic_tac_toe(board: &str, _: &ProblemOptions) -> Result<Problem> {
    Ok(Problem::TicTacToe(board.parse()?))
}

pub fn connect_four(columns: &str, _: &ProblemOptions) -> Result<Problem> {
    Ok(Problem::ConnectFour(columns.parse()?))
}

pub fn tree(text: &str, options: &ProblemOptions) -> Result<Problem> {
    let mut layers = Vec::new();
    for name in &options.layers {
        layers.push(choose(
            "layer",
            name,
            &[("max", Player::Max), ("min", Player::Min), ("chance", Player::Chance)],
        )?);
    }
    Ok(Problem::Tree(if layers.is_empty() {
        text.parse()?
    } else {
        GameTree::with_layers(text, &layers)?
    }))
}
