//! The commands that mark a student's work: `check` and `audit`.

use std::path::PathBuf;

use arad_check::Part;
use arad_homework::judge;

use super::shared::{self, USING_ONE, budget, convention, own, problem, searcher, time_and_memory};
use crate::{Command, Reply};
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::load;
use arad_registry::option::{Opt, flags};
use arad_registry::problem::Occasion;
use arad_registry::searcher::HEURISTIC;

const ORDER: Opt<Option<String>> = Opt::value(
    "order",
    "LIST",
    "The states as you expanded them; for alphabeta or minimax, the leaves as you evaluated them; for backtracking, the values as you tried them",)
.alias("leaves").free_text();
pub(super) const PARTS: [(Part, Opt<Option<String>>); 11] = [
    (Part::Order, ORDER),
    (
        Part::Pruned,
        Opt::value(
            "pruned",
            "LIST",
            "The leaves or whole branches that you cut off, in any order, or none",
        )
        .free_text(),
    ),
    (Part::Path, Opt::value("path", "LIST", "The path that you found").free_text()),
    (Part::Cost, Opt::value("cost", "NUMBER", "Its cost").free_text()),
    (Part::Value, Opt::value("value", "NUMBER", "The value of the root").free_text()),
    (
        Part::Domains,
        Opt::value(
            "domains",
            "DOMAINS",
            "What is left of each domain after --from and inference, such as 'X: 1,2; Y: 2,3'",
        )
        .free_text(),
    ),
    (
        Part::Next,
        Opt::value(
            "next",
            "ASSIGNMENT",
            "The variable that backtracking takes next, or that and its value",
        )
        .free_text(),
    ),
    (
        Part::Values,
        Opt::value("values", "VALUES", "The values of a tree's inner nodes, such as 'A=3, B<=2'")
            .free_text(),
    ),
    (Part::Move, Opt::value("move", "MOVE", "The best first move").free_text()),
    (
        Part::Generated,
        Opt::value("generated", "NUMBER", "How many nodes are generated").free_text(),
    ),
    (Part::Expanded, Opt::value("expanded", "NUMBER", "How many are expanded").free_text()),
];
const WORKING: Opt<Option<PathBuf>> = Opt::value(
    "working",
    "FILE",
    "Your table: the node taken and the frontier at each step, or alpha, beta and each value",
);

pub const CHECK: Command = Command::new(
    "check",
    "Mark a trace made by hand",
    || {
        vec![
            own(&flags![USING_ONE]),
            (
                "Your answers",
                PARTS.iter().map(|(_, option)| option.flag).chain([WORKING.flag]).collect(),
            ),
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
    || vec![own(&flags![HEURISTIC]), problem(), budget()],
    audit,
);

fn check(context: &Context<'_>) -> Result<Reply> {
    let spec = shared::one_searcher(context)?;

    let problem = load::subject(context)?;
    if let Some(why) = problem.space().ok().and_then(|space| space.remark(Occasion::Unsolvable)) {
        refuse!("there is no trace to check: the search is {why}");
    }

    problem.require_a_value(&spec, context)?;

    let mut answers: Vec<_> =
        PARTS.iter().filter_map(|(part, flag)| Some((*part, context.options.get(flag)?))).collect();
    if let Some(file) = context.options.get(&WORKING) {
        answers.insert(0, (Part::Working, context.open(file)?.text().into()));
    }
    if answers.is_empty() {
        refuse!(
            "there is nothing to check; give --order, --working, --path, --cost, --pruned, --value, --values, --move, --generated, --expanded, --domains or --next"
        );
    }
    let answers = answers.iter().map(|(part, text)| (*part, text.as_str())).collect();
    let marking = judge::mark(&problem, &spec, answers, context)?;
    if let Some(unreadable) = marking.mistake.as_ref().filter(|one| one.is_unreadable) {
        refuse!("{}", [vec![unreadable.sentence()], unreadable.reasons.clone()].concat().join(" "));
    }
    Ok(Reply::done().failed_unless(marking.mistake.is_none()).and(marking))
}

fn audit(context: &Context<'_>) -> Result<Reply> {
    let audit = load::subject(context)?.space()?.audit(context)?;
    Ok(Reply::done().failed_unless(audit.passes()).and(audit))
}
