//! From a player's name to a computer player.

use arad::QLearning;
use arad::heaps::{ImitationNim, PartyNim, PokerNim};
use arad::lessons::Expert;
use arad::prelude::*;
use arad::teach::{Agent, Perfect, Random, Searching};
use arad_text::UnknownName;

use crate::args::{BudgetArgs, SearcherArgs};
use crate::console::Progress;
use crate::failure::{Failure, Result, refuse};
use crate::searchers::{self, Kind, Searchable, Spec};

pub type BoxedAgent<G> = Box<dyn Agent<G>>;

/// A game that the computer can play.
pub trait Playable: Searchable {
    fn perfect(budget: Budget) -> BoxedAgent<Self>;

    fn learner(&self, settings: QLearning, budget: Budget) -> Result<BoxedAgent<Self>>;
}

macro_rules! playable {
    ($($game:ty: $perfect:ident),+) => {$(
        impl Playable for $game {
            fn perfect(budget: Budget) -> BoxedAgent<Self> {
                Box::new($perfect::new(budget))
            }

            fn learner(&self, settings: QLearning, budget: Budget) -> Result<BoxedAgent<Self>> {
                Ok(Box::new(settings.train(Run::new(self).budget(budget).observer(Progress::new()), |_, _| {})?))
            }
        }
    )+};
}

playable!(HeapGame: Expert, PokerNim: Expert, ConnectFour: Expert, ImitationNim: Perfect, TicTacToe: Perfect, GameTree: Perfect);

impl Playable for PartyNim {
    fn perfect(budget: Budget) -> BoxedAgent<Self> {
        Box::new(Searching::new(Box::new(MaxN::new().table()), budget))
    }

    fn learner(&self, _: QLearning, _: Budget) -> Result<BoxedAgent<Self>> {
        refuse!("qlearning needs a game for two players")
    }
}

/// Those of the players that are searchers.
pub fn searchers_among<'a>(names: impl IntoIterator<Item = &'a String>) -> Vec<Spec> {
    names.into_iter().filter_map(|name| name.parse().ok()).collect()
}

#[derive(clap::Args)]
#[command(next_help_heading = "Q-learning")]
pub struct LearningArgs {
    /// Games of self-play [default: 50000]
    #[arg(long, value_name = "N", value_parser = crate::args::count)]
    episodes: Option<u64>,
    /// The learning rate [default: 0.5]
    #[arg(long, allow_negative_numbers = true)]
    alpha: Option<f64>,
    /// The share of moves played at random [default: 0.6]
    #[arg(long, allow_negative_numbers = true)]
    epsilon: Option<f64>,
}

impl LearningArgs {
    pub fn settings(&self, seed: u64) -> QLearning {
        let settings = QLearning::new().seed(seed);
        let settings = self.episodes.map_or(settings, |count| settings.episodes(count));
        let settings = self.alpha.map_or(settings, |rate| settings.learning_rate(rate));
        self.epsilon.map_or(settings, |share| settings.exploration(share))
    }
}

/// All that a computer player can be told.
#[derive(clap::Args)]
pub struct AgentArgs {
    #[command(flatten)]
    pub searcher: SearcherArgs,
    #[command(flatten)]
    learning: LearningArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
}

impl AgentArgs {
    pub fn build<G: Playable>(&self, game: &G, name: &str, seed: u64) -> Result<BoxedAgent<G>> {
        let budget = self.budget.plain();
        Ok(match name.to_lowercase().replace('-', "").as_str() {
            "perfect" | "computer" | "expert" => G::perfect(budget),
            "random" => Box::new(Random::new(seed)),
            "qlearning" => game.learner(self.learning.settings(seed), budget)?,
            _ => {
                let searchers =
                    Kind::ALL.iter().filter(|kind| kind.plays()).map(|kind| kind.name());
                let known = ["perfect", "random", "qlearning"].into_iter().chain(searchers);
                let spec: Spec = name.parse().map_err(|why| {
                    if name.contains('+') {
                        Failure::new(why)
                    } else {
                        UnknownName::new("player", name, known).into()
                    }
                })?;
                if !spec.kind.plays() {
                    refuse!(
                        "{name} finds paths and cannot play; choose perfect, random or a game-tree searcher"
                    );
                }
                let settings = SearcherArgs { seed: Some(seed), ..self.searcher.clone() };
                Box::new(Searching::new(searchers::build(game, &spec, &settings)?, budget))
            }
        })
    }
}
