//! Questions on backtracking: which assignment is tried next, and what a domain keeps.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use arad_check::{StepAnswer, StepAsked, WrongStep, wrong_steps_from};
use arad_record::Step;
use arad_search::{Budget, Inference, Profile, Snapshot};

use super::MOST_QUESTIONS;
use super::question::{StepQuestion, Topic, Trap};
use arad_registry::searcher::AnyCsp;

/// How many variables, and values of each, are offered as choices for an assignment.
const VARIABLES_OFFERED: usize = 3;
const VALUES_OFFERED: usize = 6;
/// Wrong domains to offer besides the unchanged one.
const NEAR_MISSES: usize = 3;
/// Mistakes are tried afresh at each step, so only on a problem with no more values than a Sudoku.
const MOST_VALUES: usize = 729;

/// A search whose every step has a snapshot.
pub(super) struct ConstraintSteps<'a> {
    pub csp: &'a AnyCsp,
    pub steps: &'a [Step],
    pub snapshots: Vec<&'a Snapshot>,
    profile: &'a Profile,
    budget: &'a Budget,
}

pub(super) fn questions(
    steps: &[Step],
    csp: &AnyCsp,
    profile: &Profile,
    budget: &Budget,
) -> Vec<StepQuestion> {
    let snapshots = steps.iter().map_while(|step| step.note()?.snapshot()).collect();
    let working = ConstraintSteps { csp, steps, snapshots, profile, budget };
    let on_step = |time: usize| match *working.snapshots[time] {
        Snapshot { tried: Some(tried), .. } => {
            [working.ask_assignment(time, tried), working.ask_inference(time, tried.0)]
        }
        Snapshot { arc: Some(arc), .. } => {
            [working.ask_revision(time, arc), working.ask_requeue(time, arc)]
        }
        _ => [None, None],
    };
    (1..working.snapshots.len()).flat_map(on_step).flatten().take(MOST_QUESTIONS + 1).collect()
}

impl ConstraintSteps<'_> {
    /// The step that made the assignment which the one at `time` extends.
    fn parent_of(&self, time: usize) -> Option<usize> {
        self.steps[..time]
            .iter()
            .rposition(|step| step.frontier_len < self.steps[time].frontier_len)
    }

    fn label(&self, variable: usize, value: usize) -> String {
        format!("{}={}", self.csp.name(variable), self.csp.value_names(variable)[value])
    }

    fn assigned_at(&self, time: usize) -> Vec<String> {
        let values = self.snapshots[time].assigned.iter().enumerate();
        values.filter_map(|(variable, value)| Some(self.label(variable, (*value)?))).collect()
    }

    /// The names of the values whose `bits` are set.
    fn names(&self, variable: usize, bits: u64) -> Vec<String> {
        let values = self.csp.value_names(variable).iter().enumerate();
        values.filter(|(value, _)| bits >> value & 1 == 1).map(|(_, name)| name.clone()).collect()
    }

    /// What the mistakes answer, when they start from the `assigned` values as the student does.
    fn wrong_steps(&self, assigned: &str, asked: &StepAsked) -> Vec<WrongStep> {
        let values = (0..self.csp.variable_count()).map(|one| self.csp.value_names(one).len());
        if values.sum::<usize>() > MOST_VALUES {
            return Vec::new();
        }
        let from_here = self.csp.clone().starting_from(assigned);
        from_here.map_or(Vec::new(), |csp| wrong_steps_from(&csp, self.profile, asked, self.budget))
    }

    pub fn set(&self, variable: usize, bits: u64) -> String {
        if bits == 0 {
            "none".into()
        } else {
            format!("{{{}}}", self.names(variable, bits).join(", "))
        }
    }

    fn ask_assignment(
        &self,
        time: usize,
        (variable, value): (usize, usize),
    ) -> Option<StepQuestion> {
        let parent = self.parent_of(time)?;
        let last = self.snapshots[time - 1];
        let open = (0..self.csp.variable_count()).filter(|&one| last.assigned[one].is_none());
        let mut variables = BTreeSet::from([variable]);
        for rival in
            last.tried.map(|(one, _)| one).filter(|_| parent + 1 < time).into_iter().chain(open)
        {
            if variables.len() < VARIABLES_OFFERED {
                variables.insert(rival);
            }
        }
        let first_offered = (value + 1).saturating_sub(VALUES_OFFERED);
        let choices = variables.into_iter().flat_map(|one| {
            let values = (first_offered..self.csp.value_names(one).len()).take(VALUES_OFFERED);
            values.map(move |value| self.label(one, value))
        });

        let name = self.csp.name(variable);
        let previous = &self.steps[time - 1];
        let reason = match previous.remarks().first() {
            Some(remark) if parent + 1 < time => format!(
                "{} fails: {remark}. The search goes back to the latest variable that has a value \
                 left to try, which is {name}, and tries that value.",
                previous.node.label
            ),
            _ => format!("The rules choose {name}, and its first value that is left to try."),
        };
        let labels = |steps: &[Step]| steps.iter().map(|step| step.node.label.clone()).collect();
        let from = self.assigned_at(parent).join(",");
        let asked = StepAsked::Next { before: labels(&self.steps[parent + 1..time]) };
        let wrong_steps = self.wrong_steps(&from, &asked);
        let (tried, is_first_try) = (labels(&self.steps[1..time]), parent + 1 == time);
        let prompt = "Which assignment is tried next?".into();
        let mut question = StepQuestion {
            choices: choices.collect(),
            reason,
            topic: Topic::Assignment { tried, from, is_first_try },
            ..StepQuestion::new(time - 1, prompt, self.label(variable, value))
        };
        for step in wrong_steps {
            if let StepAnswer::Label(label) = &step.answer {
                question.set_trap(Trap::of(&step, label.clone()));
            }
        }
        Some(question)
    }

    /// About one variable after the assignment to `tried`: of those that inference narrows, rightly
    /// or by a mistake, the one that shows most mistakes.
    fn ask_inference(&self, time: usize, tried: usize) -> Option<StepQuestion> {
        let parent = self.parent_of(time)?;
        let (had, keeps) = (&self.snapshots[parent].domains, &self.snapshots[time].domains);
        // Inference stops when it empties a domain, so the others then depend on its order.
        let has_failed = keeps.contains(&0);
        let is_open = |one: usize| one != tried && self.snapshots[time].assigned[one].is_none();
        let open: Vec<usize> = (0..had.len())
            .filter(|&one| is_open(one) && (!has_failed || keeps[one] == 0))
            .collect();
        if open.iter().all(|&one| had[one] == keeps[one]) {
            return None;
        }
        let assignment = &self.steps[time].node.label;
        let assigned = [self.assigned_at(parent), vec![assignment.clone()]].concat().join(",");
        let wrong_steps = self.wrong_steps(&assigned, &StepAsked::Domains);
        let rule = if self.profile.has(Inference::ForwardChecking) {
            "Forward checking strikes out each value that clashes with that assignment, and looks no further."
        } else {
            "It goes on from neighbour to neighbour, until every value that is left has some that fit it."
        };
        let about = |variable: usize| {
            let (name, had, keeps) = (self.csp.name(variable), had[variable], keeps[variable]);
            let prompt = format!(
                "{assignment} is tried, and {name} had {}. Which values does inference leave it?",
                self.set(variable, had)
            );
            let struck = if had == keeps {
                "nothing".into()
            } else {
                format!("just {}", self.set(variable, had & !keeps))
            };
            let mut question = StepQuestion {
                reason: format!(
                    "Once {assignment} is made, inference strikes {struck} out of {name}'s domain. {rule}"
                ),
                ..self.ask_domain(time, prompt, variable, [had, keeps])
            };
            for step in &wrong_steps {
                if let Some(left) = self.left_by(step, variable) {
                    question.set_trap(Trap::of(step, self.set(variable, had & left)));
                }
            }
            (had != keeps || !question.traps.is_empty()).then_some((question, keeps.count_ones()))
        };
        // Leaving inference out shows at any narrowed variable, so the other mistakes count for more.
        let shown = |question: &StepQuestion| {
            question.traps.iter().filter(|trap| trap.mistake.name != "no-forward-checking").count()
        };
        let best = open.into_iter().filter_map(about).min_by_key(|(question, left)| {
            (Reverse(shown(question)), Reverse(question.traps.len()), *left)
        });
        best.map(|(question, _)| question)
    }

    /// None if the mistaken inference has failed at another variable, and may not have come to this one.
    fn left_by(&self, step: &WrongStep, variable: usize) -> Option<u64> {
        let StepAnswer::Domains(domains) = &step.answer else { return None };
        let left = domains.get(variable)?;
        let values = self.csp.value_names(variable).iter().enumerate();
        let bits = values.filter(|(_, name)| left.contains(name)).map(|(value, _)| 1 << value);
        (left.is_empty() || !domains.iter().any(Vec::is_empty)).then(|| bits.sum())
    }

    pub fn ask_domain(
        &self,
        time: usize,
        prompt: String,
        variable: usize,
        [had, keeps]: [u64; 2],
    ) -> StepQuestion {
        let each_value = (0..u64::BITS).map(|value| 1 << value).filter(|bit| had & bit != 0);
        let near_misses = each_value.map(|bit| keeps ^ bit).take(NEAR_MISSES);
        let sets: BTreeSet<u64> = near_misses.chain([had, keeps]).collect();
        let answer = self.set(variable, keeps);
        StepQuestion {
            ringed: Some(time),
            choices: sets.iter().rev().map(|&set| self.set(variable, set)).collect(),
            recap: format!("{} keeps {answer}", self.csp.name(variable)),
            ..StepQuestion::new(time - 1, prompt, answer)
        }
    }
}
