//! Questions on a search for a path: which state comes next, and whether the search stops.

use std::collections::BTreeSet;

use arad_check::StepAsked;
use arad_record::{Event, Fact, Step, Style};
use arad_text::number;

use super::MOST_QUESTIONS;
use super::question::{StepQuestion, Topic};
use super::rules::own_rule;
use arad_registry::searcher::Spec;
use arad_registry::searchers::rbfs;

/// Where a search meets no more states than this, every one of them is a choice.
const MOST_CHOICES: usize = 14;
/// Otherwise, this many that are near in the frontier or in time.
const NEAR_CHOICES: usize = 6;

const STOP: &str = "Stop";
const GO_ON: &str = "Go on";

fn generated(step: &Step) -> impl Iterator<Item = &String> {
    step.events.iter().filter_map(|(_, event)| {
        if let Event::Generated { label, .. } = event { Some(label) } else { None }
    })
}

pub(super) fn questions(steps: &[Step], spec: &Spec) -> Vec<StepQuestion> {
    let all: BTreeSet<&String> = steps.iter().flat_map(generated).collect();
    let goal = steps.last().and_then(goal_found_at);
    let first_sight = steps.iter().position(|step| generated(step).any(|it| Some(it) == goal));
    let mut taken: Vec<String> = Vec::new();
    let mut last_taken_at = 0;
    let mut questions = Vec::new();
    for (time, step) in steps.iter().enumerate() {
        if !step.has(&Event::Expanded) && !step.has(&Event::Found) {
            continue;
        }
        if time > 0 && questions.len() <= MOST_QUESTIONS {
            let choices = if all.len() <= MOST_CHOICES { all.clone() } else { near(steps, time) };
            let has_frontier = step.style == Style::Frontier;
            // The steps in between only skip outdated entries, and would be taken for the last answer.
            let frame = if has_frontier { last_taken_at } else { time - 1 };
            if choices.len() > 1 {
                questions.push(StepQuestion {
                    choices: choices.into_iter().cloned().collect(),
                    ..ask_next(frame, &steps[time - 1], step, &taken, spec)
                });
            }
            let is_last = time + 1 == steps.len();
            if let Some(goal) =
                goal.filter(|_| has_frontier && (is_last || first_sight == Some(time)))
            {
                let ringed = Some(time);
                questions.push(StepQuestion { ringed, ..ask_stop(frame, step, goal, is_last) });
            }
        }
        taken.push(step.node.label.clone());
        last_taken_at = time;
    }
    questions
}

fn goal_found_at(step: &Step) -> Option<&String> {
    step.facts.iter().find_map(|fact| match fact {
        Fact::Goal => Some(&step.node.label),
        Fact::GoalChild(child) => Some(child),
        _ => None,
    })
}

fn near(steps: &[Step], time: usize) -> BTreeSet<&String> {
    let waiting = steps[time - 1].frontier.iter().take(NEAR_CHOICES).map(|mark| &mark.label);
    let has_frontier = steps[time].style == Style::Frontier;
    let coming = steps[time..].iter().take(if has_frontier { 1 } else { NEAR_CHOICES });
    let just_taken = [&steps[time - 1].node.label];
    waiting.chain(coming.map(|step| &step.node.label)).chain(just_taken).collect()
}

/// It is asked before the picture shows `step`, whose look would tell.
fn ask_stop(frame: usize, step: &Step, goal: &str, stops: bool) -> StepQuestion {
    let node = &step.node.label;
    let is_taken = step.has(&Event::Found);
    let (reason, mistake) = match (stops, is_taken) {
        (true, true) => (
            "A goal has been taken from the frontier, so whatever is still waiting there is left.",
            "goes-past-goal",
        ),
        (true, false) => (
            "Under these rules each child is tested as it is generated, so the goal never waits its turn.",
            "late-goal-test",
        ),
        (false, _) => (
            "Under these rules a node is tested only when it is taken from the frontier, so the goal waits its turn.",
            "early-goal-test",
        ),
    };
    let event = if is_taken {
        format!("The goal {goal} is taken from the frontier.")
    } else {
        format!("{node} is expanded, and the goal {goal} is one of its children.")
    };
    let (answer, wrong) = if stops { (STOP, GO_ON) } else { (GO_ON, STOP) };
    let mut question = StepQuestion {
        choices: vec![STOP.into(), GO_ON.into()],
        recap: if stops { "stop" } else { "go on" }.into(),
        reason: reason.into(),
        ..StepQuestion::new(frame, format!("{event} Does the search stop here?"), answer.into())
    };
    question.set_plain_trap(mistake, 0, wrong);
    question
}

fn ask_next(
    frame: usize,
    previous: &Step,
    step: &Step,
    taken: &[String],
    spec: &Spec,
) -> StepQuestion {
    let has_frontier = step.style == Style::Frontier;
    let pass = step.limit.map(|limit| format!("The limit is {}. ", number(limit)));
    let fate = if has_frontier {
        "is taken from the frontier next"
    } else {
        "is expanded next, or found to be the goal"
    };
    let prompt =
        format!("{}Step {}: which state {fate}?", pass.unwrap_or_default(), taken.len() + 1);
    let reason = if has_frontier {
        format!(
            "Under these rules {} leaves the frontier first. Look again at the rules for the order \
             of children, for ties and for repeated states.",
            step.node.label
        )
    } else if *spec.kind == rbfs::KIND {
        own_rule(spec).unwrap_or_default().into()
    } else if previous.limit != step.limit {
        "The last pass has ended, and a new one begins at the start.".into()
    } else {
        format!(
            "The path is {}. The search goes on from the deepest state on it that has a child left \
             to try, and passes over a repeat. {}",
            previous.frontier_text(),
            own_rule(spec).unwrap_or_default()
        )
    };
    StepQuestion {
        reason,
        asked: Some(StepAsked::Next { before: taken.into() }),
        topic: Topic::State { before: taken.into(), has_frontier },
        ..StepQuestion::new(frame, prompt, step.node.label.clone())
    }
}
