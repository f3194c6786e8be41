use arad_boards::{ConnectFour, Diagram};

use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::{Builder, Position, Problem, ProblemKind};
use crate::searchers::{alphabeta, mcts, minimax};

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "connect4",
    position: Position::Default(""),
    about: "Connect Four; connect4:4453 gives the columns played",
    flags: &[],
    load,
};

fn load(position: &str, _: &Options, _: &Context<'_>) -> Result<Problem> {
    let game: ConnectFour = position.parse()?;
    Ok(Builder::new(game, &[&[&minimax::KIND, &alphabeta::KIND, &mcts::KIND]])
        .for_two_players()
        .analysed()
        .with_expert()
        .notation(Diagram)
        .on_a_table()
        .compiled(&alphabeta::KIND, alphabeta::make)
        .compiled(&mcts::KIND, mcts::make)
        .build())
}
