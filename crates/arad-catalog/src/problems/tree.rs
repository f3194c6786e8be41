use arad_boards::GameTree;
use arad_game::Player;
use arad_text::choose;

use crate::Flag;
use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::{Builder, Picture, Position, Problem, ProblemKind};
use crate::searchers::{alphabeta, expectimax, mcts, minimax};

const LAYERS: Flag = Flag::list(
    "layers",
    "LAYERS",
    "Who moves at each level of a tree, repeating: max, min, chance [default: max,min]",
);
const NO_EVALUATION: &str =
    "a tree has values only at its leaves, so a node at the limit counts as 0";

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "tree",
    position: Position::Like("[[3,12,8],[2,4,6]]"),
    about: "a game tree",
    flags: &[LAYERS],
    load,
};

pub(crate) fn load(position: &str, options: &Options, context: &Context<'_>) -> Result<Problem> {
    let players = [("max", Player::Max), ("min", Player::Min), ("chance", Player::Chance)];
    let mut layers = Vec::new();
    for name in options.list(&LAYERS) {
        layers.push(choose("layer", name, &players)?);
    }
    if layers.is_empty() {
        layers = vec![Player::Max, Player::Min];
    }
    let tree = GameTree::read_within(position, &layers, &context.budget)?;
    let usual = if tree.has_chance() {
        [&expectimax::KIND, &mcts::KIND]
    } else {
        [&minimax::KIND, &alphabeta::KIND]
    };
    Ok(Builder::new(tree, &[&usual])
        .for_two_players()
        .analysed()
        .with(|_, extras| {
            extras.picture = Picture::Tree;
            extras.limit_note = Some(NO_EVALUATION);
        })
        .build())
}
