use std::time::Duration;

use arad_tables::{Show, Table, display_as_text, json_number, row};
use serde_json::{Value, json};

use crate::{Fault, isolation};

/// Checks of a student's code, each worth some points. Its [`json`](Show::json) is Gradescope's
/// `results.json`.
///
/// ```
/// # use {arad_check::*, arad_heaps::HeapGame, arad_tables::Show};
/// let mut grader = Autograder::new();
/// grader.check("the game", 4.0, || check_two_player(&HeapGame::new([3, 2])));
/// grader.check("the report", 1.0, || Err(Fault::new("There is none.")));
/// assert_eq!(grader.json()["score"], 4);
/// ```
#[derive(Clone, Debug)]
pub struct Autograder {
    patience: Duration,
    tests: Vec<(String, f64, Option<Fault>)>,
}

impl Default for Autograder {
    fn default() -> Self {
        Self { patience: Duration::from_secs(60), tests: Vec::new() }
    }
}

impl Autograder {
    /// With no checks yet, and a minute for each.
    pub fn new() -> Self {
        Self::default()
    }

    /// Waits this long for each check.
    pub fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Runs `check` now, in a copy of this process. A fault, a panic, a hang or a crash loses its
    /// `points`, and no others. Windows gives it only a thread, so there a crash ends the program.
    pub fn check(
        &mut self,
        name: &str,
        points: f64,
        check: impl FnOnce() -> Result<(), Fault> + Send + 'static,
    ) {
        self.record(name, points, isolation::within(self.patience, check));
    }

    /// Adds the result of a check that has been made already.
    pub fn record(&mut self, name: &str, points: f64, result: Result<(), Fault>) {
        self.tests.push((name.into(), points, result.err()));
    }

    /// The points earned so far.
    pub fn score(&self) -> f64 {
        self.tests
            .iter()
            .filter(|(.., fault)| fault.is_none())
            .fold(0.0, |sum, (_, points, _)| sum + points)
    }
}

impl Show for Autograder {
    fn tables(&self) -> Vec<Table> {
        let rows = self.tests.iter().map(|(name, points, fault)| {
            row![name.as_str(), if fault.is_some() { 0.0 } else { *points }, *points]
        });
        let faults = self.tests.iter().filter_map(|(name, _, fault)| {
            Some(Table::drawing(fault.as_ref()?.to_string().lines()).title(format!("{name}:")))
        });
        [Table::new(["check", "score", "out of"]).rows(rows)].into_iter().chain(faults).collect()
    }

    fn json(&self) -> Value {
        let test = |(name, points, fault): &(String, f64, Option<Fault>)| {
            json!({
                "name": name,
                "score": json_number(if fault.is_some() { 0.0 } else { *points }),
                "max_score": json_number(*points),
                "status": if fault.is_some() { "failed" } else { "passed" },
                "output": fault.as_ref().map_or("Passed.".into(), Fault::to_string),
                "output_format": "text",
                "extra_data": { "causes": fault.as_ref().map_or(Vec::new(), |fault| fault.diagnosis.names()) },
            })
        };
        json!({ "score": json_number(self.score()), "tests": self.tests.iter().map(test).collect::<Value>() })
    }
}

display_as_text!(Autograder);
