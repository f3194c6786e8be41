//! A recorded search as practice: a question on each step, and exercises to ask them on.

mod arcs;
mod child_order;
mod constraints;
mod critique;
mod exercise;
mod game_trees;
mod paths;
mod progress;
mod question;
mod rules;

use arad_check::{StepAnswer, StepAsked};
use arad_draw::SearchPicture;
use arad_homework::judge;
use arad_record::Style;
use arad_text::counted;

pub(crate) use self::critique::{causes, reason};
pub(crate) use self::exercise::NextProblem;
pub(crate) use self::progress::{Practised, advise};
pub(crate) use self::question::StepQuestion;
use self::question::Trap;
pub(crate) use self::rules::rules;
use arad_registry::context::Context;
use arad_registry::failure::Result;
use arad_registry::problem::Problem;
use arad_registry::searcher::{Settings, Spec};

const MOST_QUESTIONS: usize = 200;

pub(crate) struct Quiz {
    pub questions: Vec<StepQuestion>,
    /// What to say at the end, if the search goes on after the last question.
    pub unasked: Option<String>,
}

pub(crate) fn quiz(
    picture: &SearchPicture,
    problem: &Problem,
    spec: &Spec,
    context: &Context<'_>,
) -> Result<Quiz> {
    let recording = picture.recording();
    // Where a recording stops early, its last step may have lost some of its nodes.
    let whole = recording.steps.len().saturating_sub(usize::from(!recording.is_complete));
    let steps = &recording.steps[..whole];
    let mut questions = match steps.last().map(|step| step.style) {
        Some(Style::GameTree) => game_trees::questions(steps, picture),
        Some(Style::Notes) => match problem.constraints(spec.kind.name) {
            Ok(csp) => {
                constraints::questions(steps, &csp, &recording.summary.profile, &context.budget)
            }
            Err(_) => Vec::new(),
        },
        _ => paths::questions(steps, spec),
    };
    let goes_on = !recording.is_complete || questions.len() > MOST_QUESTIONS;
    questions.truncate(MOST_QUESTIONS);
    if steps.last().is_some_and(|step| step.style != Style::Notes) {
        set_traps(&mut questions, problem, spec, context)?;
    }
    let unasked = goes_on.then(|| {
        format!(
            "The questions stop here, but the search does not: it expands {} in all.",
            counted(recording.summary.report.counters.expanded, "node")
        )
    });
    Ok(Quiz { questions, unasked })
}

/// Puts the questions on a path or a game tree to the searchers that are wrong on purpose.
fn set_traps(
    questions: &mut [StepQuestion],
    problem: &Problem,
    spec: &Spec,
    context: &Context<'_>,
) -> Result<()> {
    let game = problem.game_for(spec, context)?;
    let searcher = problem.searcher(spec, Settings::read(&context.options), context)?;
    let asked: Vec<&StepAsked> = questions.iter().filter_map(|one| one.asked.as_ref()).collect();
    let attempt = judge::attempt(problem, &game, spec, Vec::new())?;
    let answers = attempt.wrong_steps(&*game, &*searcher, &asked, &context.budget);
    for (question, steps) in questions.iter_mut().filter(|one| one.asked.is_some()).zip(answers) {
        for step in steps {
            let answer = match &step.answer {
                StepAnswer::Label(label) => label.clone(),
                &StepAnswer::Window(alpha, beta) => game_trees::window((alpha, beta)),
                &StepAnswer::Cut(is_cut) => game_trees::cut(is_cut),
                &StepAnswer::Value(value) => arad_text::number(value),
                StepAnswer::Domains(_) => continue,
            };
            question.set_trap(Trap::of(&step, answer));
        }
    }
    Ok(())
}
