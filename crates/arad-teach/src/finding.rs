use arad_game::Values;
use arad_search::{Answer, Outcome, Report};
use arad_text::{counted, number};
use serde_json::{Value, json};

use crate::{Table, json_number, row};

/// What a search came to, where the answer is a state and not the way to it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Finding {
    /// The solution, or else the best state that a local search saw.
    pub state: Option<Values>,
    /// That state's value, in a local search.
    pub value: Option<f64>,
    /// Whether the search was a local one.
    pub is_local: bool,
}

type Labelled = Report<Answer<String, String>>;

impl Finding {
    pub(crate) fn verdict(&self, report: &Labelled) -> Vec<String> {
        let state = self.state.as_ref().map(Values::to_string).unwrap_or_default();
        let best = self
            .value
            .map(|value| format!("The best state seen has the value {}: {state}", number(value)));
        match (&report.outcome, report.counters.solutions) {
            (Outcome::Found(_), Some(count @ 2..)) => {
                vec![format!("Found {}. The first: {state}", counted(count, "solution"))]
            }
            (Outcome::Found(_), Some(_)) => vec![format!("Found the only solution: {state}")],
            (Outcome::Found(_), None) => vec![format!("Found a solution: {state}")],
            (Outcome::Exhausted, _) => vec!["Exhausted: there is no solution.".into()],
            (Outcome::Cutoff, _) if self.is_local => {
                let stuck = "Stuck, which does not show that there is nothing better.".into();
                [stuck].into_iter().chain(best).collect()
            }
            (Outcome::Cutoff, _) if report.domains.is_empty() => {
                vec!["Cutoff: there is no solution within the limit.".into()]
            }
            (Outcome::Cutoff, _) => {
                vec!["Stuck: every arc is consistent, but some variables are still open.".into()]
            }
            (Outcome::OutOfBudget(limit), _) => {
                [format!("Stopped, {limit}. The counts are so far.")]
                    .into_iter()
                    .chain(best)
                    .collect()
            }
        }
    }

    pub(crate) fn is_stuck(&self, report: &Labelled) -> bool {
        report.outcome == Outcome::Cutoff && (self.is_local || !report.domains.is_empty())
    }

    pub(crate) fn add_to(&self, json: &mut Value, report: &Labelled) {
        let state = self.state.as_ref().map_or(Value::Null, |state| match state {
            Values::Named(pairs) => pairs.iter().cloned().collect(),
            Values::Numbers(numbers) => json!(numbers),
            Values::Names(names) => json!(names),
            other => other.to_string().into(),
        });
        json["solution"] = Value::Null;
        json[if report.found().is_some() { "solution" } else { "best" }] = state;
        if self.is_local {
            json["value"] = self.value.map(json_number).into();
            json["steps"] = report.counters.steps.into();
        } else {
            json["solutions"] = report.counters.solutions.into();
            json["checks"] = report.counters.checks.into();
        }
        if !report.domains.is_empty() {
            json["domains"] = report.domains.iter().cloned().collect();
        }
    }
}

/// What inference has left of each domain, if it left any open.
pub(crate) fn domains_table(report: &Labelled) -> Option<Table> {
    let rows = report.domains.iter().map(|(name, values)| row![name.as_str(), values.join(" ")]);
    (!report.domains.is_empty())
        .then(|| Table::new(["variable", "values left"]).rows(rows).wrapped(72))
}
