use std::io::{self, Write};
use std::path::PathBuf;

use arad_draw::ending;
use arad_play::{Entrant, GameRecord, Standings, Tournament};
use arad_search::{Limit, SearchError};
use arad_tables::{Format, Show, Table};
use arad_text::quoted;
use serde_json::{Value, json};

use super::class_tournament::{Class, FORCE, POINTS, REPORTS, RUN, SUBMISSIONS, TRUST};
use super::gradebook::{COLUMN, GRADEBOOK};
use super::shared::{
    self, THREADS, budget_for_each, convention, learning, own, problem, searcher, words_of,
};
use crate::tournament_record::RecordWriter;
use crate::{Command, Reply};
use arad_registry::agents::{CLOCK, Contestant};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::erased::AnyGame;
use arad_registry::failure::{Result, refuse};
use arad_registry::option::{Opt, flags};
use arad_registry::problem::Problem;
use arad_registry::searcher::SEED;
use arad_registry::{Progress, agents, load};

/// About what the standings keep of a game that was forfeited.
const FORFEIT_BYTES: usize = 200;

const USING: Opt<Vec<Contestant>> = Opt::list(
    "using",
    "PLAYERS",
    "Entrants: perfect, random, qlearning, or searchers such as alphabeta:4:mobility or alphabeta:0.1s",
);
const PROGRAM: Opt<Vec<String>> = Opt::value(
    "program",
    "NAME=COMMAND",
    "An entrant that is a separate program, which is not sandboxed. Give it once for each",
)
.repeated();
const AGAINST: Opt<Option<Contestant>> = Opt::value(
    "against",
    "PLAYER",
    "Fix the sides: every entrant starts against this player, and the mean payoff is the result",
);
const GAMES: Opt<usize> = Opt::value("games", "N", "How many games each pair plays")
    .within(1, 1_000_000)
    .default(&Tournament::<AnyGame>::GAMES);
const OPENING: Opt<usize> =
    Opt::value("opening", "MOVES", "Begin each game with this many random moves")
        .default(&Tournament::<AnyGame>::OPENING);
const OUTPUT: Opt<Option<PathBuf>> =
    Opt::value("output", "FILE.json", "Keep a record of every game, for replay").short('o');

pub const TOURNAMENT: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "tournament",
        "Play a refereed round robin, on all cores",
        || {
            let own = own(&flags![USING, PROGRAM, AGAINST, GAMES, OPENING, CLOCK, THREADS, OUTPUT]);
            let class = flags![SUBMISSIONS, RUN, TRUST, REPORTS, GRADEBOOK, COLUMN, POINTS, FORCE];
            vec![
                own,
                ("A class", class.into()),
                problem(),
                searcher(),
                convention(),
                learning(),
                budget_for_each(),
            ]
        },
        run,
    )
};

fn run(context: &Context<'_>) -> Result<Reply> {
    let options = &context.options;
    let problem = load::subject(context)?;
    let game = problem.two_player_game("a tournament")?;
    let begin = |path: PathBuf| {
        ending(&path, &["json"])?;
        RecordWriter::begin(&path, context)
    };
    let mut record = options.get(&OUTPUT).map(begin).transpose()?;
    let mut class = Class::call(game, context)?;
    let tournament = arrange(&problem, class.as_ref(), context)?;
    let shows_games = context.format == Format::Json || !context.host.only_prints();
    let mut games = String::new();
    let keep = |standings: &mut Standings, played: GameRecord| -> Result<()> {
        if shows_games || record.is_some() {
            let json = standings.json_of(&played).to_string();
            record.as_mut().map_or(Ok(()), |record| record.add(&json))?;
            if shows_games {
                games.extend([if games.is_empty() { "" } else { "," }, &json]);
            }
        }
        let reports = class.as_mut().map_or(0, |class| {
            class.keep(standings, &played);
            class.bytes
        });
        let bytes = reports + games.len() + FORFEIT_BYTES * standings.forfeits.len();
        standings.stopped = context.budget.check(bytes).err().filter(|&why| why == Limit::Memory);
        Ok(())
    };
    let progress = |share| context.host.progress(Progress::Share("playing", share));
    progress(0.0);
    let standings =
        shared::on_threads(context, || tournament.play_streaming(game, progress, keep))?;
    let is_whole = standings.stopped.is_none();
    record.map_or(Ok(()), |record| record.finish(is_whole, context))?;
    match &class {
        Some(class) if is_whole => context.note(class.write(&standings, context)?),
        Some(_) => context.note("no reports or grades were written, as some games were not played"),
        None => {}
    }
    let left_out = class
        .iter()
        .flat_map(Class::left_out)
        .map(|(name, why)| json!({ "player": name, "reason": why }))
        .collect();
    Ok(Reply::done().out_of_budget_if(!is_whole).and(Results { standings, games, left_out }))
}

/// The standings, with the items of their JSON's `games` as text, which is many times smaller.
struct Results {
    standings: Standings,
    games: String,
    left_out: Value,
}

impl Show for Results {
    fn tables(&self) -> Vec<Table> {
        self.standings.tables()
    }

    fn json(&self) -> Value {
        let mut json = self.standings.json();
        json["games"] = serde_json::from_str(&format!("[{}]", self.games)).unwrap_or_default();
        json["left_out"] = self.left_out.clone();
        json
    }

    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        if format != Format::Json {
            return self.standings.write(format, out);
        }
        let json = self.standings.json();
        let (results, games, stopped) = (&json["results"], &self.games, &json["stopped"]);
        let left_out = &self.left_out;
        writeln!(
            out,
            r#"{{"results":{results},"games":[{games}],"stopped":{stopped},"left_out":{left_out}}}"#
        )
    }
}

fn arrange<'a>(
    problem: &'a Problem,
    class: Option<&Class>,
    context: &'a Context<'_>,
) -> Result<Tournament<'a, AnyGame>> {
    let options = &context.options;
    let (players, house) = (options.get(&USING), options.get(&AGAINST));
    agents::check_options(options, players.iter().chain(&house))?;
    let built_in = players.into_iter().map(|player| built_in(player, problem, context));
    let programs = options.get(&PROGRAM).into_iter().map(|text| program(&text, context));
    let games = options.get(&GAMES);
    if games % 2 == 1 && !options.has(&AGAINST) {
        if options.has(&GRADEBOOK) {
            refuse!(
                "an odd number of games would favour some students' grades, as they would start more often; give --games an even one"
            );
        }
        context
            .note("with an odd number of games, the entrant listed earlier starts once more often");
    }
    // The class comes first, so that each keeps its name if a built-in player has it too.
    let class = class.into_iter().flat_map(|class| class.entrants(context)).map(Ok);
    let tournament =
        Tournament::new(class.chain(built_in).chain(programs).collect::<Result<Vec<_>>>()?)
            .games(games)
            .opening(options.get(&OPENING))
            .seed(options.get(&SEED))
            .budget(context.budget.clone());
    Ok(match house {
        Some(player) => tournament.against(self::built_in(player, problem, context)?),
        None => tournament,
    })
}

fn built_in<'a>(
    player: Contestant,
    problem: &'a Problem,
    context: &'a Context<'_>,
) -> Result<Entrant<'a, AnyGame>> {
    // A player that does not suit the game should be an error now, and not a forfeit later.
    player.agent(problem, 0, context)?;
    let clock = player.clock(&context.options);
    let entrant = Entrant::made_by(&player.name.clone(), move |seed, _| {
        player
            .agent(problem, seed, context)
            .map_err(|failure| SearchError::Unsupported(failure.to_string()))
    });
    Ok(clock.into_iter().fold(entrant, Entrant::clock))
}

fn program<'a>(text: &str, context: &Context<'_>) -> Result<Entrant<'a, AnyGame>> {
    if !context.host.may_run_programs() {
        refuse!("programs cannot be run here");
    }
    let (name, command) =
        text.split_once('=').filter(|(name, _)| !name.contains(" -")).unwrap_or((text, text));
    let advice = format!(
        "--program {} should be a name and a command, such as \"bot=python3 bot.py\"",
        quoted(text)
    );
    let words = words_of(command, &advice)?;
    let clock = context.options.get(&CLOCK);
    Ok(clock.into_iter().fold(Entrant::program(name, &words), Entrant::clock))
}
