//! The commands that mark a student's work: `check` and `audit`.

use arad_check::{Attempt, Marking, Part};

use super::shared::{self, USING_ONE, budget, convention, own, problem, searcher, time_and_memory};
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::searcher::{HEURISTIC, Settings};
use crate::{Command, Flag, Reply, load};

const ORDER: Flag = Flag::value(
    "order",
    "LIST",
    "The states as you expanded them; for alphabeta or minimax, the leaves as you evaluated them; for backtracking, the values as you tried them",
)
.alias("leaves").free_text();
const PARTS: [(Part, Flag); 5] = [
    (Part::Order, ORDER),
    (
        Part::Pruned,
        Flag::value("pruned", "LIST", "The leaves that you cut off, in any order, or none")
            .free_text(),
    ),
    (Part::Path, Flag::value("path", "LIST", "The path that you found").free_text()),
    (Part::Cost, Flag::value("cost", "NUMBER", "Its cost").free_text()),
    (Part::Value, Flag::value("value", "NUMBER", "The value of the root").free_text()),
];

pub const CHECK: Command = Command::new(
    "check",
    "Mark a trace made by hand",
    || {
        vec![
            own(&[USING_ONE]),
            ("Your answers", PARTS.map(|(_, flag)| flag).into()),
            problem(),
            searcher(),
            convention(),
            time_and_memory(),
        ]
    },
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
    let answers: Vec<_> = PARTS
        .iter()
        .filter_map(|(part, flag)| Some((*part, context.options.text(flag)?)))
        .collect();
    if answers.is_empty() {
        refuse!("there is nothing to check; give --order, --pruned, --path, --cost or --value");
    }
    let game = problem.game_for(&spec, context)?;
    let attempt =
        if game.has_two_players() { Attempt::in_game(answers) } else { Attempt::new(answers) };
    context.doing("checking");
    let marking = Marking::of_attempt(&*game, searcher, settings.rules, &attempt, &context.budget)?;
    Ok(Reply::done().failed_unless(marking.mistake.is_none()).and(marking))
}

fn audit(context: &Context<'_>) -> Result<Reply> {
    let audit = load::subject(context)?.audit(context)?;
    Ok(Reply::done().failed_unless(audit.passes()).and(audit))
}
