//! Why an answer to one step is wrong, and which mistakes may lie behind it.

use arad_check::{ClassicMistake, Part};
use arad_homework::judge;
use arad_registry::context::Context;
use arad_registry::problem::Problem;
use arad_registry::searcher::Spec;

use super::question::{StepQuestion, Topic, Trap};

/// The mistakes that give this answer to `question`, the likeliest first. One that would have shown
/// in the `earlier` questions is ruled out, unless it is among the `suspects` already.
pub(crate) fn causes(
    earlier: &[StepQuestion],
    question: &StepQuestion,
    given: &str,
    suspects: &[&str],
) -> Vec<ClassicMistake> {
    let is_suspect = |trap: &Trap| suspects.contains(&trap.mistake.name);
    let would_have_shown = |trap: &Trap| {
        let mut passed = earlier.iter().flat_map(|question| &question.traps);
        passed.any(|other| (other.mistake, other.way) == (trap.mistake, trap.way))
    };
    let fits = |trap: &&Trap| trap.answer == given && (is_suspect(trap) || !would_have_shown(trap));
    let mut traps: Vec<&Trap> = question.traps.iter().filter(fits).collect();
    traps.sort_by_key(|trap| (!is_suspect(trap), !trap.is_likely));
    let mut causes = Vec::new();
    for trap in traps {
        if !causes.contains(&trap.mistake) {
            causes.push(trap.mistake);
        }
    }
    causes
}

/// What the judge says of the student's steps with `given` added; or else the rule for this step.
pub(crate) fn reason(
    question: &StepQuestion,
    given: &str,
    (problem, spec): (&Problem, &Spec),
    context: &Context<'_>,
) -> String {
    let after = |before: &[String]| {
        let order = [before, &[given.into()]].concat().join(", ");
        let marking = judge::mark(problem, spec, vec![(Part::Order, &order)], context).ok()?;
        Some(marking.first_slip_at(before.len() + 1)?.text.clone())
    };
    let as_first_try = |from: &str| {
        let from_here = problem.clone().starting_from(from).ok()?;
        let marking = judge::mark(&from_here, spec, vec![(Part::Next, given)], context).ok()?;
        marking.mistake?.reasons.into_iter().next()
    };
    let judged = match &question.topic {
        Topic::State { before, has_frontier: true } => after(before),
        Topic::Assignment { from, is_first_try: true, .. } => as_first_try(from),
        Topic::Assignment { tried, .. } => after(tried),
        _ => None,
    };
    judged.unwrap_or_else(|| question.reason.clone())
}
