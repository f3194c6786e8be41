use std::sync::Arc;

use arad_boards::{GameTree, MultiplayerTree};
use arad_game::{Game, Player};
use arad_text::choose;

use super::nim::PLAYERS;
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::flag::ValueType;
use crate::option::{Opt, flags};
use crate::option_values::OptionValue;
use crate::options::Options;
use crate::problem::{FROM, Picture, Position, Problem, ProblemKind, Space, Theory, started};
use crate::searcher::{Needs, Spec};

const LAYERS: Opt<Vec<Player>> =
    Opt::list("layers", "LAYERS", "Who moves at each level of a tree, repeating")
        .by_default(&"max,min");
const BRANCHING: Opt<Option<usize>> = Opt::value(
    "branching",
    "B",
    "The tree is a flat list of leaves, and each node has this many children",
)
.within(2, 1_000_000);

pub const KIND: ProblemKind = ProblemKind {
    name: "tree",
    position: Position::Like("[[3,12,8],[2,4,6]]"),
    about: "a game tree",
    flags: &flags![FROM, LAYERS, BRANCHING, PLAYERS],
    load,
};

const MOVERS: [(&str, Player); 3] =
    [("max", Player::Max), ("min", Player::Min), ("chance", Player::Chance)];

impl OptionValue for Player {
    fn value_type() -> ValueType {
        ValueType::Choice(MOVERS.map(|(name, _)| name).into())
    }

    fn read(name: &str) -> std::result::Result<Self, String> {
        choose("layer", name, &MOVERS).map_err(|why| why.to_string())
    }
}

pub fn load(position: &str, options: &Options, context: &Context<'_>) -> Result<Problem> {
    if options.has(&PLAYERS) {
        return for_many_players(position, options, context);
    } else if options.all::<Spec>().any(|spec| spec.kind.needs == Needs::ManyPlayers) {
        refuse!(
            "maxn needs a payoff for each player: write leaves such as (1,2,6), and give --players 3"
        );
    }
    let layers = options.get(&LAYERS);
    let tree = GameTree::read(position, &layers, options.get(&BRANCHING), &context.budget)?;
    let tree = started(tree, options, GameTree::starting_from)?;
    let is_flat = tree.moves(&tree.start()).all(|child| tree.is_goal(&child));
    if is_flat
        && !tree.has_chance()
        && !options.has(&BRANCHING)
        && !options.has(&FROM)
        && tree.moves(&tree.start()).count() > 2
    {
        context.note(
            "a flat list of leaves is a tree of one move; --branching B builds levels above them",
        );
    }
    let usual = if tree.has_chance() { ["expectimax", "mcts"] } else { ["minimax", "alphabeta"] };
    let tree = Arc::new(tree);
    let space = Space::of(&tree).for_two_players();
    Ok(Problem::of(space)
        .comparing(&usual)
        .with_theory(Theory::of(&tree))
        .with_picture(Picture::Tree))
}

fn for_many_players(position: &str, options: &Options, context: &Context<'_>) -> Result<Problem> {
    options.refuse_together(&PLAYERS, &LAYERS)?;
    // A search of several players always begins with the first, whose turn it may not be.
    options.refuse_together(&PLAYERS, &FROM)?;
    let (players, branching) = (options.get(&PLAYERS), options.get(&BRANCHING));
    let tree = MultiplayerTree::read(position, players, branching, &context.budget)?;
    Ok(Problem::of(Space::of(&Arc::new(tree)).for_many_players())
        .stating(format!(
            "{players} players take turns, and a leaf has their payoffs in that order."
        ))
        .comparing(&["maxn"])
        .with_picture(Picture::Tree))
}
