//! A constraint problem that was written in Python, as the `Model` of `python/arad/_rules.py` gives it.

use std::fmt;

use arad_csp::Csp;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::bad_input;
use crate::mishap::Mishap;

/// A value: its place in its variable's domain, and its name.
#[derive(Clone, PartialEq)]
struct Value(usize, String);

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.1)
    }
}

pub fn read(model: &Bound<'_, PyAny>, mishap: &Mishap) -> PyResult<Csp<()>> {
    let mut csp = Csp::new();
    for (name, values) in model.getattr("variables")?.extract::<Vec<(String, Vec<String>)>>()? {
        csp.variable(name, values.into_iter().enumerate().map(|(place, name)| Value(place, name)))
            .map_err(bad_input)?;
    }
    for (scope, allows) in
        model.getattr("constraints")?.extract::<Vec<(Vec<String>, Py<PyAny>)>>()?
    {
        let mishap = mishap.clone();
        let test = move |values: &[Value]| {
            let places = values.iter().map(|value| value.0);
            mishap.attempt(|py| allows.bind(py).call1((PyTuple::new(py, places)?,))?.is_truthy())
                == Some(true)
        };
        csp.constraint_on(scope, test).map_err(bad_input)?;
    }
    Ok(csp.erased())
}
