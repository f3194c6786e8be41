use std::path::Path;

use arad_draw::ending;
use arad_search::SearchError;
use arad_teach::{Entrant, Show, Tournament};
use arad_text::quoted;
use serde_json::json;

use super::replay::RECORD_VERSION;
use super::shared::{self, THREADS, budget_for_each, convention, learning, own, problem, searcher};
use crate::agents::CLOCK;
use crate::budget::{self, Clock};
use crate::context::Context;
use crate::erased::AnyGame;
use crate::failure::{Result, refuse};
use crate::problem::Problem;
use crate::searcher::SEED;
use crate::{Command, Flag, Progress, Reply, agents, load, searchers};

const USING: Flag = Flag::list(
    "using",
    "PLAYERS",
    "Entrants: perfect, random, qlearning, or searchers such as alphabeta:4:mobility or alphabeta:0.1s",
);
const PROGRAM: Flag = Flag::list(
    "program",
    "NAME=COMMAND",
    "An entrant that is a separate program, which is not sandboxed. Give it once for each",
);
const AGAINST: Flag = Flag::value(
    "against",
    "PLAYER",
    "Fix the sides: every entrant starts against this player, and the mean payoff is the result",
);
const GAMES: Flag = Flag::value("games", "N", "How many games each pair plays [default: 10]");
const OPENING: Flag =
    Flag::value("opening", "MOVES", "Begin each game with this many random moves [default: 2]");
const OUTPUT: Flag =
    Flag::value("output", "FILE.json", "Keep a record of every game, for replay").short('o');

pub const TOURNAMENT: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "tournament",
        "Play a refereed round robin, on all cores",
        || {
            let own = own(&[USING, PROGRAM, AGAINST, GAMES, OPENING, CLOCK, THREADS, OUTPUT]);
            vec![own, problem(), searcher(), convention(), learning(), budget_for_each()]
        },
        run,
    )
};

fn run(context: &Context<'_>) -> Result<Reply> {
    let options = &context.options;
    let problem = load::subject(context)?;
    let game = problem.game()?;
    if !game.has_two_players() {
        refuse!("a tournament needs a game for two players, which {} is not", context.subject);
    }
    let path = options.text(&OUTPUT).map(Path::new);
    if let Some(path) = path {
        ending(path, &["json"])?;
        context.check_output(path)?;
    }
    let tournament = arrange(&problem, context)?;
    let progress = |share| context.host.progress(Progress::Share("playing", share));
    progress(0.0);
    let standings =
        shared::on_threads(context, || Ok(tournament.play_with_progress(game, progress)?))?;
    if let Some(path) = path {
        let record = json!({
            "version": RECORD_VERSION,
            "problem": context.subject,
            "options": options.words(&load::FLAGS),
            "games": standings.json()["games"],
        });
        context.save(path, &format!("{record}\n"))?;
    }
    Ok(Reply::done().out_of_budget_if(standings.stopped.is_some()).and(standings))
}

fn arrange<'a>(problem: &'a Problem, context: &'a Context<'_>) -> Result<Tournament<'a, AnyGame>> {
    let options = &context.options;
    let names = options.list(&USING);
    searchers::check_options(
        options,
        &agents::searchers_among(&[&names[..], &options.each(&AGAINST)].concat()),
    )?;
    let built_in = names.into_iter().map(|name| built_in(name, problem, context));
    let programs = options.each(&PROGRAM).into_iter().map(|text| program(text, context));
    let games = options.whole_in(&GAMES, 1..=1_000_000)?.unwrap_or(10);
    if games % 2 == 1 && !options.has(&AGAINST) {
        context
            .note("with an odd number of games, the entrant listed earlier starts once more often");
    }
    let tournament = Tournament::new(built_in.chain(programs).collect::<Result<Vec<_>>>()?)
        .games(games as usize)
        .opening(options.whole(&OPENING)?.unwrap_or(2) as usize)
        .seed(options.whole(&SEED)?.unwrap_or(0))
        .budget(context.budget.clone());
    Ok(match options.text(&AGAINST) {
        Some(name) => tournament.against(self::built_in(name, problem, context)?),
        None => tournament,
    })
}

fn built_in<'a>(
    name: &'a str,
    problem: &'a Problem,
    context: &'a Context<'_>,
) -> Result<Entrant<'a, AnyGame>> {
    // A slip in a name should be an error now, and not a forfeit later.
    agents::called(name, problem, 0, context)?;
    let entrant = Entrant::made_by(&name.replace('@', ""), move |seed, _| {
        agents::called(name, problem, seed, context)
            .map_err(|failure| SearchError::Unsupported(failure.to_string()))
    });
    Ok(agents::clock(name, &context.options)?.into_iter().fold(entrant, Entrant::clock))
}

fn program<'a>(text: &str, context: &Context<'_>) -> Result<Entrant<'a, AnyGame>> {
    if !context.host.may_run_programs() {
        refuse!("programs cannot be run here");
    }
    let (name, command) =
        text.split_once('=').filter(|(name, _)| !name.contains(" -")).unwrap_or((text, text));
    let Some(words) =
        shlex::split(&command.replace('\\', "\\\\")).filter(|words| !words.is_empty())
    else {
        refuse!(
            "--program {} should be a name and a command, such as \"bot=python3 bot.py\"",
            quoted(text)
        )
    };
    let clock = context.options.read(&CLOCK, budget::seconds)?;
    Ok(clock.into_iter().fold(Entrant::program(name, &words), Entrant::clock))
}
