//! Python functions as heuristics, evaluations, players and searchers.

use std::sync::Arc;

use arad_check::Journey;
use arad_commands::lent::{Chooser, Explorer, Function, Shown};
use arad_search::{Limit, SearchError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::game::{Move, State};
use crate::mishap::Mishap;

/// The user's own object, or for a built-in problem its name.
fn object<'py>(py: Python<'py>, Shown(own, name): &Shown<'_>) -> Bound<'py, PyAny> {
    let own =
        own.downcast_ref().map(State::object).or(own.downcast_ref::<Move>().map(|mv| &mv.object));
    own.map_or_else(|| PyString::new(py, &name()).into_any(), |own| own.bind(py).clone())
}

/// `function` takes a state and the seat to move.
pub fn function(function: Py<PyAny>, mishap: &Mishap) -> Function {
    let mishap = mishap.clone();
    Arc::new(move |state, player| {
        mishap
            .attempt(|py| function.bind(py).call1((object(py, &state), player.seat()))?.extract())
            .unwrap_or(0.0)
    })
}

/// `choose` takes a state and its moves, and returns the place of one, or why it forfeits.
pub fn chooser(choose: Py<PyAny>, mishap: &Mishap) -> Chooser {
    let mishap = mishap.clone();
    Arc::new(move |state, moves| {
        let chosen = mishap.attempt(|py| {
            let moves: Vec<_> = moves.iter().map(|mv| object(py, mv)).collect();
            let chosen = choose.bind(py).call1((object(py, &state), moves))?;
            Ok(chosen.extract::<usize>().map_err(|_| chosen.to_string()))
        });
        chosen.unwrap_or(Err("it was interrupted".into()))
    })
}

/// `explore` takes a chart's states and moves, and returns what was expanded and the path. It returns
/// a sentence if the searcher failed, and None if it did not end.
pub fn explorer(explore: Py<PyAny>, mishap: &Mishap) -> Explorer {
    let mishap = mishap.clone();
    Arc::new(move |chart| {
        let journey = mishap.attempt(|py| {
            let returned = explore.bind(py).call1((&chart.states, &chart.moves))?;
            Ok(match returned.extract() {
                Ok((expanded, path)) => Ok(Journey { expanded, path }),
                Err(_) if returned.is_none() => Err(Limit::Time.into()),
                Err(_) => Err(SearchError::BadAnswer(returned.to_string())),
            })
        });
        journey.unwrap_or(Err(Limit::Cancelled.into()))
    })
}
