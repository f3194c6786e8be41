//! From a player's name to a computer player.

use std::time::Duration;

use arad_minimax::MaxN;
use arad_qlearning::QLearning;
use arad_search::Budget;
use arad_teach::{Perfect, Random, Searching};
use arad_text::UnknownName;

use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::lent::LentAgent;
use crate::options::Options;
use crate::problem::{BoxedAgent, Problem};
use crate::searcher::{Settings, Spec};
use crate::searchers::alphabeta;
use crate::{Flag, budget, searchers};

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

pub(crate) const CLOCK: Flag = Flag::value(
    "clock",
    "S",
    "Each player's seconds for a move; alphabeta:0.5s gives one player their own",
);

/// Those of the players that are searchers.
pub(crate) fn searchers_among(names: &[&str]) -> Vec<Spec> {
    names.iter().filter_map(|name| searchers::player(name).ok()).collect()
}

/// The time that the player called `name` has for a move, if there is a clock.
pub(crate) fn clock(name: &str, options: &Options) -> Result<Option<Duration>> {
    let own = searchers::player(name).ok().and_then(|spec| spec.clock);
    Ok(own.or(options.read(&CLOCK, budget::seconds)?))
}

pub(crate) fn perfect(problem: &Problem, budget: Budget) -> Result<BoxedAgent> {
    Ok(match &problem.extras.expert {
        Some(expert) => expert(budget),
        None if problem.game()?.has_two_players() => {
            problem.check_hashable()?;
            Box::new(Perfect::new(budget))
        }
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
    if let Some(chooser) = context.host.player(name) {
        return Ok(Box::new(LentAgent(name[1..].into(), chooser)));
    }
    let learner = learning(&context.options, seed)?;
    let settings = Settings { seed, ..Settings::read(&context.options)? };
    let clock = clock(name, &context.options)?;
    let budget = clock.map_or(context.budget.clone(), |clock| context.budget.clone().time(clock));
    Ok(match name.to_lowercase().replace('-', "").as_str() {
        "perfect" | "computer" | "expert" => perfect(problem, budget)?,
        "random" => Box::new(Random::new(seed)),
        "qlearning" if !game.has_two_players() => refuse!("qlearning needs a game for two players"),
        "qlearning" => Box::new(learner.train(context.run(game), |_, _| {})?),
        _ => {
            let mut spec = playing_searcher(name)?;
            if clock.is_some()
                && *spec.kind == alphabeta::KIND
                && spec.limit.or(settings.limit).is_none()
            {
                spec.switches.push("deepening".into());
            }
            Box::new(Searching::new(problem.searcher(&spec, settings, context)?, budget))
        }
    })
}

fn playing_searcher(name: &str) -> Result<Spec> {
    match searchers::player(name) {
        Ok(spec) if spec.kind.plays() => Ok(spec),
        Ok(_) => refuse!(
            "{name} finds paths and cannot play; choose perfect, random or a game-tree searcher"
        ),
        Err(why) if name.contains(['+', ':']) => Err(why),
        Err(_) => {
            let searchers = searchers::ALL.iter().filter(|kind| kind.plays()).map(|kind| kind.name);
            let known = ["perfect", "random", "qlearning"].into_iter().chain(searchers);
            Err(UnknownName::new("player", name, known).into())
        }
    }
}
