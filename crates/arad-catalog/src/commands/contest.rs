use std::time::Duration;

use arad_teach::Contest;

use super::shared::{budget, convention, learning, own, problem, searcher};
use crate::agents::CLOCK;
use crate::budget::{Clock, TOTAL_SECONDS};
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::options::Options;
use crate::searcher::SEED;
use crate::searchers::alphabeta;
use crate::{Command, Flag, Reply, agents, load, searchers};

const USING: Flag = Flag::list(
    "using",
    "ONE,OTHER",
    "Two players: perfect, random, qlearning, or game-tree searchers",
)
.required();
const GAMES: Flag = Flag::value("games", "N", "How many games [default: 20]");
const OPENING: Flag = Flag::value(
    "opening",
    "MOVES",
    "Begin each pair of games with this many random moves [default: 0]",
);
const TOTAL: Flag = Flag {
    help: "Stop the match after this many seconds, and make --max-seconds the time for each move",
    ..TOTAL_SECONDS
};

pub const MATCH: Command = Command {
    clock,
    ..Command::new(
        "match",
        "Play a series of games between two computer players",
        || {
            let own = own(&[USING, GAMES, OPENING, CLOCK, TOTAL]);
            vec![own, problem(), searcher(), convention(), learning(), budget()]
        },
        run,
    )
};

/// A player who deepens until the time is up would spend a shared clock on its first move.
fn clock(options: &Options) -> Clock {
    let players = agents::searchers_among(&options.list(&USING));
    let deepens = players.iter().any(|spec| alphabeta::uses_all_its_time(spec, options));
    let has_clock = options.has(&CLOCK) || players.iter().any(|spec| spec.clock.is_some());
    if deepens || has_clock || options.has(&TOTAL) { Clock::EachSearch } else { Clock::Shared }
}

fn run(context: &Context<'_>) -> Result<Reply> {
    let options = &context.options;
    let names = options.list(&USING);
    let [one, other] = names[..] else {
        refuse!("a match needs two players, such as --using mcts,random")
    };
    searchers::check_options(options, &agents::searchers_among(&names))?;
    let games = options.whole_in(&GAMES, 1..=1_000_000)?.unwrap_or(20) as usize;
    let opening = options.whole(&OPENING)?.unwrap_or(0) as usize;
    let seed = options.whole(&SEED)?.unwrap_or(0);
    let problem = load::subject(context)?;
    let game = problem.game()?;
    if !game.has_two_players() {
        refuse!("a match needs a game for two players, which {} is not", context.subject);
    }
    let clocks = [agents::clock(one, options)?, agents::clock(other, options)?];
    let mut one = agents::called(one, &problem, seed, context)?;
    let mut other = agents::called(other, &problem, seed.wrapping_add(1), context)?;
    if clock(options) == Clock::EachSearch && !options.has(&TOTAL) && clocks == [None; 2] {
        context.note(
            "a player deepens, so --max-seconds is for each move; --total-seconds limits the match",
        );
    }
    context.doing("playing");
    // Only the clock that has already been started is the match's.
    let budget = context.budget.clone().time(Duration::MAX);
    let mut contest = Contest::play_on_clocks(
        game,
        ([&mut *one, &mut *other], clocks),
        games,
        opening,
        seed,
        &budget,
    )?;
    // What was typed after a colon may be all that tells two players apart.
    for (known_as, typed) in
        contest.names.iter_mut().zip(names).filter(|(_, typed)| typed.contains(':'))
    {
        for forfeit in contest.forfeits.iter_mut().filter(|forfeit| forfeit.player == *known_as) {
            forfeit.player = typed.into();
        }
        *known_as = typed.into();
    }
    Ok(Reply::done().out_of_budget_if(contest.stopped.is_some()).and(contest))
}
