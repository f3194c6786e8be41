//! From a player's name to a computer player.

use arad_minimax::MaxN;
use arad_qlearning::QLearning;
use arad_teach::{Perfect, Random, Searching};
use arad_text::UnknownName;

use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::options::Options;
use crate::problem::{BoxedAgent, Problem};
use crate::searcher::{Settings, Spec};
use crate::{Flag, searchers};

const EPISODES: Flag = Flag::value("episodes", "N", "Games of self-play [default: 50000]");
const ALPHA: Flag = Flag::value("alpha", "ALPHA", "The learning rate [default: 0.5]");
const EPSILON: Flag =
    Flag::value("epsilon", "EPSILON", "The share of moves played at random [default: 0.6]");

pub(crate) const LEARNING_FLAGS: [Flag; 3] = [EPISODES, ALPHA, EPSILON];

pub(crate) fn learning(options: &Options, seed: u64) -> Result<QLearning> {
    let mut settings = QLearning::new().seed(seed);
    if let Some(count) = options.count(&EPISODES)? {
        settings = settings.episodes(count);
    }
    if let Some(rate) = options.parsed(&ALPHA)? {
        settings = settings.learning_rate(rate);
    }
    Ok(options.parsed(&EPSILON)?.map_or(settings, |share| settings.exploration(share)))
}

/// Those of the players that are searchers.
pub(crate) fn searchers_among(names: &[&str]) -> Vec<Spec> {
    names.iter().filter_map(|name| searchers::parse(name).ok()).collect()
}

pub(crate) fn perfect(problem: &Problem, context: &Context<'_>) -> Result<BoxedAgent> {
    let budget = context.budget.clone();
    Ok(match &problem.extras.expert {
        Some(expert) => expert(budget),
        None if problem.game()?.has_two_players() => Box::new(Perfect::new(budget)),
        None => Box::new(Searching::new(Box::new(MaxN::new().table()), budget)),
    })
}

/// The player called `name`, for a game between players.
pub(crate) fn called(
    name: &str,
    problem: &Problem,
    seed: u64,
    context: &Context<'_>,
) -> Result<BoxedAgent> {
    let game = problem.game()?;
    let learner = learning(&context.options, seed)?;
    let settings = Settings { seed, ..Settings::read(&context.options)? };
    Ok(match name.to_lowercase().replace('-', "").as_str() {
        "perfect" | "computer" | "expert" => perfect(problem, context)?,
        "random" => Box::new(Random::new(seed)),
        "qlearning" if !game.has_two_players() => refuse!("qlearning needs a game for two players"),
        "qlearning" => Box::new(learner.train(context.run(game), |_, _| {})?),
        _ => {
            let searcher = problem.searcher(&playing_searcher(name)?, settings, context)?;
            Box::new(Searching::new(searcher, context.budget.clone()))
        }
    })
}

fn playing_searcher(name: &str) -> Result<Spec> {
    match searchers::parse(name) {
        Ok(spec) if spec.kind.plays() => Ok(spec),
        Ok(_) => refuse!(
            "{name} finds paths and cannot play; choose perfect, random or a game-tree searcher"
        ),
        Err(why) if name.contains('+') => Err(why),
        Err(_) => {
            let searchers = searchers::ALL.iter().filter(|kind| kind.plays()).map(|kind| kind.name);
            let known = ["perfect", "random", "qlearning"].into_iter().chain(searchers);
            Err(UnknownName::new("player", name, known).into())
        }
    }
}
