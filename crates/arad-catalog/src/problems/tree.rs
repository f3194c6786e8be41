use arad_boards::GameTree;
use arad_game::{Game, Player};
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
const BRANCHING: Flag = Flag::value(
    "branching",
    "B",
    "The tree is a flat list of leaves, and each node has this many children",
);
const NO_EVALUATION: &str =
    "a tree has values only at its leaves, so a node at the limit counts as 0";

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "tree",
    position: Position::Like("[[3,12,8],[2,4,6]]"),
    about: "a game tree",
    flags: &[LAYERS, BRANCHING],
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
    let tree = match options.whole_in(&BRANCHING, 2..=1_000_000)? {
        Some(branching) => {
            GameTree::from_leaves(position, branching as usize, &layers, &context.budget)?
        }
        None => GameTree::read_within(position, &layers, &context.budget)?,
    };
    let is_flat = tree.moves(&tree.start()).all(|child| tree.is_goal(&child));
    if is_flat
        && !tree.has_chance()
        && !options.has(&BRANCHING)
        && tree.moves(&tree.start()).count() > 2
    {
        context.note(
            "a flat list of leaves is a tree of one move; --branching B builds levels above them",
        );
    }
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
