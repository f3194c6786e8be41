//! The commands that mark a student's work: `check` and `audit`.

use arad_check::Marking;

use super::shared::{self, USING_ONE, budget, convention, own, problem, searcher, time_and_memory};
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::searcher::{HEURISTIC, Settings};
use crate::{Command, Flag, Reply, load};

const ORDER: Flag = Flag::value(
    "order",
    "LIST",
    "The states as you expanded them; for alphabeta or minimax, the leaves as you evaluated them",
)
.alias("leaves")
.required()
.free_text();

pub const CHECK: Command = Command::new(
    "check",
    "Mark a trace made by hand",
    || vec![own(&[USING_ONE, ORDER]), problem(), searcher(), convention(), time_and_memory()],
    check,
);

pub const AUDIT: Command = Command::new(
    "audit",
    "Test whether a heuristic is admissible and consistent",
    || vec![own(&[HEURISTIC]), problem(), budget()],
    audit,
);

fn check(context: &Context<'_>) -> Result<Reply> {
    let spec = shared::one_searcher(context)?;
    let settings = Settings::read(&context.options)?;
    let problem = load::subject(context)?;
    if let Some(why) = &problem.extras.unsolvable {
        refuse!("there is no trace to check: the search is {why}");
    }
    let searcher = |rules| problem.searcher(&spec, Settings { rules, ..settings }, context);
    let typed = context.options.text(&ORDER).unwrap_or_default();
    context.doing("checking");
    let marking = Marking::within(
        &*problem.game_for(&spec, context)?,
        searcher,
        settings.rules,
        typed,
        &context.budget,
    )?;
    Ok(Reply::done().failed_unless(marking.mistake.is_none()).and(marking))
}

fn audit(context: &Context<'_>) -> Result<Reply> {
    let audit = load::subject(context)?.audit(context)?;
    Ok(Reply::done().failed_unless(audit.passes()).and(audit))
}
