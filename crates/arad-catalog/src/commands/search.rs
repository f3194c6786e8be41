//! `moves` and `search`.

use std::io::Write;

use arad_teach::{MoveList, Summary, trace};

use super::shared::{self, USING_ONE, budget, convention, own, problem, searcher, time_and_memory};
use crate::context::Context;
use crate::failure::Result;
use crate::problem::heap_games::DISTINCT;
use crate::searcher::Settings;
use crate::{Command, Flag, Reply, load};

const TRACE: Flag = Flag::switch("trace", "Show every step");

pub const MOVES: Command = Command::new(
    "moves",
    "List the moves from the start",
    || vec![problem(), time_and_memory()],
    moves,
);

pub const SEARCH: Command = Command::new(
    "search",
    "Run one searcher",
    || vec![own(&[USING_ONE, TRACE]), problem(), searcher(), convention(), budget()],
    search,
);

fn moves(context: &Context<'_>) -> Result<Reply> {
    // The list drops repeats itself, which works for every game.
    let problem = load::problem(context.subject, &context.options.without(&DISTINCT), context)?;
    Ok(Reply::of(MoveList::of(problem.game()?, context.options.has(&DISTINCT))?))
}

fn search(context: &Context<'_>) -> Result<Reply> {
    let spec = shared::one_searcher(context)?;
    let settings = Settings::read(&context.options)?;
    let problem = load::subject(context)?;
    let searcher = problem.searcher(&spec, settings, context)?;
    let run = context.run(problem.searchable(context)?);
    if context.options.has(&TRACE) {
        let mut out = context.host.output();
        let summary = trace(&*searcher, run, context.format, &mut out)?;
        out.flush()?;
        return Ok(Reply::done().out_of_budget_if(summary.is_out_of_budget()));
    }
    let summary = Summary::of(&*searcher, run)?;
    Ok(Reply::done().out_of_budget_if(summary.is_out_of_budget()).and(summary))
}
