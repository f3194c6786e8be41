//! Checks of a searcher that was written in Python.

use arad_alphabeta::AlphaBeta;
use arad_check::{
    Agreement, Chart, Choice, CodeReport, ForeignSearcher, Gives, RoundTree, judge_agent,
    judge_on_leaves, judge_on_own_game, judge_path_searcher,
};
use arad_commands::lent::Reference;
use arad_minimax::Expectimax;
use arad_search::{AnySearcher, Searcher};
use pyo3::prelude::*;

use crate::game::{Move, PythonGame, State};
use crate::lending;
use crate::mishap::{Mishap, bad_input};

/// A reference's name, and the names and values of its convention and choices.
type NameAndChoices = (String, Vec<(String, String)>);

/// A verdict, as `python/arad/_checking/check.py` takes it.
#[derive(IntoPyObject)]
pub struct Found {
    fault: Option<String>,
    counterexample: Option<String>,
    causes: Vec<&'static str>,
    resembles: Option<&'static str>,
    notes: Vec<String>,
}

impl From<CodeReport> for Found {
    fn from(CodeReport { fault, other_fault, resembles, notes }: CodeReport) -> Self {
        let causes = fault.as_ref().map_or(Vec::new(), |fault| fault.diagnosis.names());
        let counterexample = fault.as_ref().and_then(|fault| fault.counterexample.clone());
        let fault = fault.map(|fault| {
            let said = [fault.message].into_iter().chain(fault.diagnosis.sentences());
            said.chain(other_fault).collect::<Vec<_>>().join("\n")
        });
        Self { fault, counterexample, causes, resembles, notes }
    }
}

fn reference((name, rules): NameAndChoices) -> PyResult<Reference> {
    Reference::called(&name, rules).map_err(bad_input)
}

fn agreement(name: &str) -> Agreement {
    match name {
        "answers" => Agreement::Answers,
        "steps" => Agreement::Steps,
        _ => Agreement::Algorithm,
    }
}

/// What `call` returns as a `T`; or else the sentence that it returns, on what the searcher does.
fn outcome<T: for<'py> FromPyObjectOwned<'py>>(
    mishap: &Mishap,
    call: impl FnOnce(Python<'_>) -> PyResult<Bound<'_, PyAny>>,
) -> Result<T, String> {
    let returned = mishap.attempt(|py| {
        let returned = call(py)?;
        Ok(returned.extract().map_err(|_| returned.to_string()))
    });
    returned.unwrap_or(Err("was interrupted".into()))
}

/// The reference's own name, and whether it searches game trees.
#[pyfunction]
pub fn read_reference(named: NameAndChoices) -> PyResult<(String, bool)> {
    Ok(match reference(named)? {
        Reference::Paths(ours) => (ours.profile().name, false),
        Reference::Trees(ours) => (ours.profile().name, true),
    })
}

#[pyfunction]
pub fn check_path_searcher(
    explore: Py<PyAny>,
    named: NameAndChoices,
    asked: &str,
    solvable: bool,
    gives: &str,
) -> PyResult<Found> {
    let Reference::Paths(ours) = reference(named)? else {
        return Err(bad_input("the reference finds no paths"));
    };
    let mishap = Mishap::default();
    let explore = lending::explorer(explore, &mishap);
    let yours = ForeignSearcher("yours".into(), |chart: &Chart| explore(chart));
    let gives = match gives {
        "cost" | "moves" => Gives::Cost,
        "visits" => Gives::Order,
        _ => Gives::Path,
    };
    let verdict = judge_path_searcher(&yours, &*ours, agreement(asked), solvable, gives);
    mishap.raise().map(|()| verdict.into())
}

/// `choose` takes a tree's agents, rounds and nodes, and returns the place of its move and the
/// nodes that it evaluated.
#[pyfunction]
#[allow(clippy::needless_pass_by_value)]
pub fn check_agent(
    choose: Py<PyAny>,
    named: NameAndChoices,
    asked: &str,
    most_agents: usize,
) -> PyResult<Found> {
    let Reference::Trees(ours) = reference(named)? else {
        return Err(bad_input("the reference plays no games"));
    };
    let mishap = Mishap::default();
    let agent = |RoundTree { agents, rounds, nodes }: &RoundTree| {
        let chosen = outcome(&mishap, |py| choose.bind(py).call1((agents, rounds, nodes)));
        chosen.map(|(place, evaluated)| Choice { place, evaluated })
    };
    let verdict = judge_agent(&agent, &*ours, agreement(asked), most_agents);
    mishap.raise().map(|()| verdict.into())
}

/// `evaluate` takes a list of leaves, and returns the value and the places of those that it read.
#[pyfunction]
#[allow(clippy::needless_pass_by_value)]
pub fn check_on_leaves(evaluate: Py<PyAny>, named: NameAndChoices, asked: &str) -> PyResult<Found> {
    let Reference::Trees(ours) = reference(named)? else {
        return Err(bad_input("the reference plays no games"));
    };
    let mishap = Mishap::default();
    let function = |leaves: &[f64]| outcome(&mishap, |py| evaluate.bind(py).call1((leaves,)));
    let verdict = judge_on_leaves(&function, &*ours, agreement(asked));
    mishap.raise().map(|()| verdict.into())
}

/// `choose` takes a state and its moves, and returns the place of one. With a fault comes its state.
#[pyfunction]
#[allow(clippy::needless_pass_by_value)]
pub fn check_on_game(
    choose: Py<PyAny>,
    rules: &Bound<'_, PyAny>,
    has_chance: bool,
) -> PyResult<(Found, Option<Py<PyAny>>)> {
    let mishap = Mishap::default();
    let game = PythonGame::new(rules, &mishap)?;
    let yours = |state: &State, moves: &[Move]| {
        let moves: Vec<_> = moves.iter().map(|mv| &mv.object).collect();
        outcome(&mishap, |py| choose.bind(py).call1((state.object(), moves)))
    };
    // Alpha-beta gives minimax's values, sooner.
    let ours: &dyn AnySearcher<PythonGame> =
        if has_chance { &Expectimax::new() } else { &AlphaBeta::new() };
    let (verdict, state) = judge_on_own_game(&game, &yours, ours);
    mishap.raise()?;
    Ok((verdict.into(), state.map(|state| state.object().clone_ref(rules.py()))))
}
