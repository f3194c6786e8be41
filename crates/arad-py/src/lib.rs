//! The native half of the Python package. It carries out the registry's commands, and lends the
//! registry whatever was written in Python. The other half, in `python/arad`, gives those one shape.

mod checks;
mod console;
mod constraints;
mod declarations;
mod detached;
mod examiner;
mod game;
mod host;
mod isolation;
mod lending;
mod mishap;

use std::ffi::OsString;

use arad_check::{Autograder, Fault};
use arad_commands::{Command, Failure, Format, Reply, Request, Show, Status};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::detached::detached;
use crate::host::{Given, Interpreter};
use crate::mishap::bad_input;

fn raised(failure: &Failure) -> PyErr {
    match failure.status() {
        Status::OutOfBudget => PyTimeoutError::new_err(format!(
            "{failure}; raise max_seconds or max_memory to go further"
        )),
        _ => bad_input(failure),
    }
}

/// A reply in each of the forms that Python shows.
#[derive(IntoPyObject)]
struct Rendered {
    json: String,
    rows: String,
    text: String,
    html: String,
    notes: Vec<String>,
}

impl Rendered {
    fn of(results: &[&dyn Show], notes: Vec<String>) -> Self {
        let all = |format| {
            results.iter().map(|result| result.render(format)).collect::<Vec<_>>().join("\n")
        };
        Self {
            json: results.first().map_or("{}".into(), |main| main.json().to_string()),
            rows: results
                .first()
                .and_then(|main| main.csv())
                .map_or("[]".into(), |table| table.json()["rows"].to_string()),
            text: all(Format::Text),
            html: all(Format::Html),
            notes,
        }
    }

    fn of_reply(Reply { results, notes, .. }: Reply) -> Self {
        Self::of(&results.iter().map(AsRef::as_ref).collect::<Vec<_>>(), notes)
    }
}

/// Carries out one of the registry's commands.
#[pyfunction]
fn run<'py>(
    command: &str,
    subject: &str,
    options: Vec<(String, Option<Given>)>,
    format: &str,
    lent: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = lent.py();
    let command = Command::called(command).map_err(bad_input)?;
    let mut host = Interpreter::new(lent)?;
    let request = Request::new(subject).format(format.parse().map_err(bad_input)?);
    let request = host.complete(request, options);
    let work = || command.run(&request, &host).map(Rendered::of_reply);
    // A command with threads of its own could not call Python while this one held the lock.
    let has_threads =
        command.flags().iter().flat_map(|(_, flags)| flags).any(|flag| flag.name == "threads");
    let reply =
        if host.calls_python && !has_threads { work() } else { detached(py, &host.mishap, work)? };
    host.mishap.raise()?;
    let rendered = reply.map_err(|failure| raised(&failure))?.into_pyobject(py)?;
    host.add_what_was_kept(&rendered)?;
    Ok(rendered)
}

/// The grades for checks, each a name, its points and any fault.
#[pyfunction]
fn grade(checks: Vec<(String, f64, Option<String>)>) -> Rendered {
    let mut grader = Autograder::new();
    for (name, points, fault) in checks {
        grader.record(&name, points, fault.map(Fault::new).map_or(Ok(()), Err));
    }
    Rendered::of(&[&grader], Vec::new())
}

/// The `arad` command.
#[pyfunction]
fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(move || arad_cli::main(&words, Some(&examiner::PythonExaminer)))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::checks::{
        check_agent, check_on_game, check_on_leaves, check_path_searcher, read_reference,
    };
    #[pymodule_export]
    use super::constraints::solutions;
    #[pymodule_export]
    use super::declarations::declarations;
    #[pymodule_export]
    use super::isolation::{confine_this_thread, limit_this_process, require_confinement};
    #[pymodule_export]
    use super::{grade, main, run};
}
