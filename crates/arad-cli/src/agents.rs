//! From a player's name to a computer player.

use arad::heaps::{ImitationNim, PartyNim, PokerNim};
use arad::lessons::Expert;
use arad::prelude::*;
use arad::teach::{Agent, Perfect, Random, Searching};
use arad_text::UnknownName;

use crate::args::{BudgetArgs, SearcherArgs};
use crate::failure::{Result, refuse};
use crate::searchers::{self, Kind, Searchable};

pub type BoxedAgent<G> = Box<dyn Agent<G>>;

/// A game that the computer can play.
pub trait Playable: Searchable + 'static {
    fn perfect(budget: Budget) -> BoxedAgent<Self>;
}

impl Playable for HeapGame {
    fn perfect(budget: Budget) -> BoxedAgent<Self> {
        Box::new(Expert::new(budget))
    }
}

impl Playable for PokerNim {
    fn perfect(budget: Budget) -> BoxedAgent<Self> {
        Box::new(Expert::new(budget))
    }
}

impl Playable for ImitationNim {
    fn perfect(budget: Budget) -> BoxedAgent<Self> {
        Box::new(Perfect::new(budget))
    }
}

impl Playable for PartyNim {
    fn perfect(budget: Budget) -> BoxedAgent<Self> {
        Box::new(Searching::new(Box::new(MaxN::new().table()), budget))
    }
}

pub fn build<G: Playable>(
    game: &G,
    name: &str,
    seed: u64,
    args: &SearcherArgs,
    budget: &BudgetArgs,
) -> Result<BoxedAgent<G>> {
    Ok(match name.to_lowercase().as_str() {
        "perfect" | "computer" => G::perfect(budget.plain()),
        "random" => Box::new(Random::new(seed)),
        _ => {
            let known = ["human", "perfect", "random", "minimax", "alphabeta", "solver"];
            let kind: Kind =
                name.parse().map_err(|_| UnknownName::new("player", name, known.into_iter()))?;
            if game.special_searcher(kind, args).is_none() {
                refuse!(
                    "{kind} cannot play this game; choose perfect, random or a game-tree searcher"
                );
            }
            Box::new(Searching::new(searchers::build(game, kind, args)?, budget.plain()))
        }
    })
}
