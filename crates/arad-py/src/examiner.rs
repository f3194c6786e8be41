//! Lends `arad grade` the module `python/arad/_marking/examiner.py`, which runs students' code.

use arad_commands::{Examiner, Failure};
use pyo3::prelude::*;

pub struct PythonExaminer;

fn ask<T>(question: impl FnOnce(Bound<'_, PyModule>) -> PyResult<T>) -> Result<T, Failure> {
    Python::attach(|py| {
        let answer = py.import("arad._marking.examiner").and_then(question);
        answer.map_err(|error| Failure::new(error.value(py)))
    })
}

impl Examiner for PythonExaminer {
    fn prepare(&self, searchers: &[String], is_trusted: bool) -> Result<(), Failure> {
        ask(|module| module.call_method1("prepare", (searchers.to_vec(), is_trusted)).map(drop))
    }

    fn examine(&self, job: &str) -> Result<String, Failure> {
        ask(|module| module.call_method1("examine", (job,))?.extract())
    }
}
