use std::path::PathBuf;

use arad_draw::ending;
use arad_homework::{bank_questions, moodle_xml};
use arad_text::counted;

use super::homework_options::{KINDS, SECRET, TITLE, class_budget, plan, refuse_in_a_browser};
use super::shared::{in_parallel, own};
use crate::{Command, Reply};
use arad_registry::Progress;
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::Result;
use arad_registry::option::{Opt, flags};
use arad_registry::searcher::CONVENTION;

/// Roughly the memory that a question takes, with its figure.
const QUESTION_BYTES: usize = 40_000;

const COUNT: Opt<u64> =
    Opt::value("count", "N", "How many questions of each kind").within(1, 1000).default(&30);
const OUTPUT: Opt<PathBuf> =
    Opt::value("output", "FILE.xml", "The file to write").short('o').required();

pub const BANK: Command = Command {
    subject: KINDS,
    clock: |_| Clock::Class,
    ..Command::new(
        "bank",
        "Write a bank of questions that Moodle marks",
        || vec![own(&flags![OUTPUT, COUNT, TITLE, CONVENTION, SECRET]), class_budget()],
        run,
    )
};

fn run(context: &Context<'_>) -> Result<Reply> {
    refuse_in_a_browser()?;
    let path = &context.options.get(&OUTPUT);
    ending(path, &["xml"])?;
    context.check_output(path)?;
    let (plan, title) = plan(None, context)?;
    let count = context.options.get(&COUNT);
    let mut variants = Vec::new();
    for variant in 0..count {
        context.budget.check(variants.len() * plan.outlines.len() * QUESTION_BYTES)?;
        context.host.progress(Progress::Share("setting", variant as f64 / count as f64));
        variants.push(plan.bank_variant(variant)?);
    }
    let questions = bank_questions(&variants, plan.is_from_a_file, &|note| context.note(note))?;
    let parts = in_parallel(&questions, "writing", context, |question| question.xml(&title))?;
    context.save(path, &moodle_xml(&parts))?;
    Ok(Reply::done().note(format!(
        "wrote {} to {}; import it as Moodle XML",
        counted(questions.len(), "question"),
        path.display()
    )))
}
