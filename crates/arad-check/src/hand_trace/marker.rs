//! Finds the first difference between a typed list and a search, and stops the search there.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use arad_game::Game;
use arad_search::{Answer, AnySearcher, Budget, Limit, Outcome, Run, SearchError};
use arad_teach::{Step, Style, Summary, follow};
use arad_text::number;

use super::Mistake;
use super::notation::{read_leaf, skip_separators, split_item, strip_label};

/// A trace is checked as far as this many nodes.
const MOST_NODES: u64 = 200_000;
/// A mistake is explained from this many of the latest steps.
const STEPS_KEPT: usize = 8;

fn reasons(steps: &[Step], at: usize) -> Vec<String> {
    let story = |step: &Step| {
        (!step.remarks.is_empty())
            .then(|| format!("Just before, at {}: {}.", step.node.label, step.remarks.join("; ")))
    };
    let since = steps[..at]
        .iter()
        .rposition(|step| {
            step.order().next().is_some()
                && (step.style != Style::GameTree || step.leaf().is_some())
        })
        .unwrap_or(0);
    let mut reasons: Vec<String> =
        steps[since.max(at.saturating_sub(6))..at].iter().filter_map(story).collect();
    match (steps.get(at), at.checked_sub(1).map(|before| &steps[before])) {
        (Some(step), Some(before)) if step.style == Style::Frontier => reasons.push(format!(
            "The frontier was then, next to leave first: {}.",
            before.frontier_text()
        )),
        (Some(step), _) if step.style != Style::Frontier => {
            reasons.push(format!("The search is then at {}.", step.frontier_text()))
        }
        _ => {}
    }
    reasons
}

/// Holds what was typed against a search, one step at a time.
struct Marker<'a> {
    /// What has not been matched yet.
    rest: &'a str,
    /// Whether the list is of leaves' values. The first step settles it.
    is_leaves: bool,
    spaces_part: bool,
    matched: usize,
    latest: VecDeque<Step>,
    mistake: Option<Mistake>,
}

impl<'a> Marker<'a> {
    fn new(typed: &'a str) -> Self {
        Self {
            rest: skip_separators(typed),
            is_leaves: false,
            spaces_part: !typed.contains([',', ';', '>', '→']),
            matched: 0,
            latest: VecDeque::new(),
            mistake: None,
        }
    }

    fn take(&mut self, step: Step) -> ControlFlow<()> {
        if self.latest.is_empty() {
            self.is_leaves = step.style == Style::GameTree
                && strip_label(self.rest, &step.node.label).is_none()
                && read_leaf(self.rest).is_some();
        } else if self.latest.len() == STEPS_KEPT {
            self.latest.pop_front();
        }
        let items: Vec<(String, Option<f64>)> = if self.is_leaves {
            step.leaf().map(|leaf| (number(leaf), Some(leaf))).into_iter().collect()
        } else {
            step.order().map(|label| (label.to_owned(), None)).collect()
        };
        self.latest.push_back(step);
        for (label, leaf) in items {
            let after = match leaf {
                Some(_) => read_leaf(self.rest)
                    .filter(|&(given, _)| number(given) == label)
                    .map(|(_, after)| after),
                None => strip_label(self.rest, &label),
            };
            let Some(after) = after else {
                self.mistake = Some(self.mistake_at(self.latest.len() - 1, Some(label), leaf));
                return Break(());
            };
            self.advance_to(after);
        }
        Continue(())
    }

    fn advance_to(&mut self, rest: &'a str) {
        self.rest = skip_separators(rest);
        self.matched += 1;
    }

    /// The mistake of the next item, which belongs to the step `at` among the latest.
    fn mistake_at(&mut self, at: usize, expected: Option<String>, leaf: Option<f64>) -> Mistake {
        let item = split_item(self.rest, self.is_leaves || self.spaces_part).0;
        let given = (!self.rest.is_empty()).then(|| item.trim().to_owned());
        let reasons = reasons(self.latest.make_contiguous(), at);
        Mistake { step: self.matched + 1, given, expected, reasons, leaf }
    }

    /// What is wrong with the end of the list, once every step has matched.
    fn finish(mut self, summary: &Summary) -> Option<Mistake> {
        let path = summary.report.found().and_then(Answer::path);
        let mut goal = path.and_then(|path| path.states.last()).cloned();
        if let Some(after) = goal.as_ref().and_then(|goal| strip_label(self.rest, goal)) {
            self.advance_to(after);
            goal = None;
        }
        let at = self.latest.len().saturating_sub(usize::from(goal.is_some()));
        (!["", "."].contains(&self.rest)).then(|| self.mistake_at(at, goal, None))
    }
}

pub(super) fn mark<G: Game>(
    game: &G,
    searcher: &dyn AnySearcher<G>,
    typed: &str,
    budget: &Budget,
) -> Result<Option<Mistake>, SearchError> {
    let mut marker = Marker::new(typed);
    let run = Run::new(game).budget(budget.clone().nodes(MOST_NODES));
    let summary = follow(searcher, run, |step| marker.take(step))?;
    match summary.report.outcome {
        _ if marker.mistake.is_some() => Ok(marker.mistake),
        Outcome::OutOfBudget(Limit::Nodes) => Err(SearchError::Unsupported(
            "the trace is right for 200,000 nodes, which is as far as one is checked".into(),
        )),
        Outcome::OutOfBudget(limit) => Err(limit.into()),
        _ => Ok(marker.finish(&summary)),
    }
}
