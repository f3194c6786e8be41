//! Runs each check in a new copy of the program. What a student prints on thousands of problems can then
//! be hidden, and even where the autograder cannot fork, a crash spoils no other step.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use arad_check::{Autograder, Fault};
use arad_tables::Show;
use serde_json::Value;

use crate::Step;
use crate::course::Exercise;

/// These tell a copy of the program which exercise to check, and where to leave its notes.
const EXERCISE: &str = "ARAD_COURSE_EXERCISE";
const NOTEPAD: &str = "ARAD_COURSE_NOTEPAD";

const CALL: &str = "call";
const FINDINGS: &str = "findings";
const TEST: &str = "test";

/// The message with which `todo!()` panics.
const TODO: &str = "not yet implemented";
const CRASHED: &str = "The program ended in the middle of the check. If the stack overflowed, look for a function that calls itself for ever.";

/// The folder where a check leaves notes, which outlive its process.
#[derive(Clone)]
pub(crate) struct Notepad(PathBuf);

impl Notepad {
    fn write(&self, name: &str, text: &str) {
        // A note that is lost only makes the message poorer.
        fs::write(self.0.join(name), text).ok();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap_or_default()
    }

    /// Calls the student's `code`, so that if it never returns, the message can say `what` it was.
    pub fn call<T>(&self, what: &str, code: impl FnOnce() -> T) -> T {
        self.write(CALL, what);
        let result = code();
        self.write(CALL, "");
        result
    }

    /// Leaves something to be shown if the check passes.
    pub fn report(&self, findings: &str) {
        self.write(FINDINGS, findings);
    }
}

/// How one exercise fared.
pub(crate) struct Mark {
    pub step: &'static Step,
    pub points: f64,
    pub has_passed: bool,
    /// The fault, or else any findings.
    pub text: String,
    /// As the [`Autograder`] writes it for Gradescope.
    pub test: Value,
}

/// If this process was started by [`mark`]: the place of its exercise, and its notepad.
pub(crate) fn assignment() -> Option<(usize, Notepad)> {
    Some((env::var(EXERCISE).ok()?.parse().ok()?, Notepad(env::var_os(NOTEPAD)?.into())))
}

/// The work of that process.
pub(crate) fn check_here(exercise: Exercise, notepad: &Notepad) {
    let Exercise { step, points, patience, check } = exercise;
    let (mut grader, lent) = (Autograder::new().patience(patience), notepad.clone());
    grader.check(step.title, points, move || check(&lent));
    notepad.write(TEST, &grader.json()["tests"][0].to_string());
}

/// Checks the exercise at `place` in a new copy of this program.
pub(crate) fn mark(place: usize, exercise: &Exercise, may_print: bool) -> io::Result<Mark> {
    let &Exercise { step, points, .. } = exercise;
    let folder = tempfile::tempdir()?;
    let notepad = Notepad(folder.path().into());
    let output = || if may_print { Stdio::inherit() } else { Stdio::null() };
    Command::new(env::current_exe()?)
        .env(EXERCISE, place.to_string())
        .env(NOTEPAD, folder.path())
        .stdin(Stdio::null())
        .stdout(output())
        .stderr(output())
        .status()?;
    let test = serde_json::from_str(&notepad.read(TEST)).unwrap_or_else(|_| {
        let mut grader = Autograder::new();
        grader.record(step.title, points, Err(Fault::new(CRASHED)));
        grader.json()["tests"][0].take()
    });
    let has_passed = test["status"] == "passed";
    let text = if has_passed {
        notepad.read(FINDINGS)
    } else {
        explain(step, test["output"].as_str().unwrap_or_default(), &notepad)
    };
    Ok(Mark { step, points, has_passed, text, test })
}

fn explain(step: &Step, fault: &str, notepad: &Notepad) -> String {
    let call = notepad.read(CALL);
    let mut lines = Vec::new();
    let place = fault.split_whitespace().find(|word| Path::new(word).starts_with("src"));
    if let Some(place) = place.filter(|_| fault.contains(TODO)) {
        let place = place.trim_end_matches('.');
        lines.push(format!("There is a todo!() at {place}. Put your code in its place."));
    } else {
        lines.extend((!call.is_empty()).then(|| format!("The check called your {call}.")));
        lines.push(fault.trim_end().into());
    }
    lines.push(format!("\nHint: {}", step.hint));
    lines.join("\n")
}
