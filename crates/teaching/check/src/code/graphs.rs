//! Holds a path searcher to the reference, on small random graphs.

use arad_bestfirst::Ucs;
use arad_bfs::Bfs;
use arad_dls::Dls;
use arad_game::GameHeuristic;
use arad_graphs::{Graph, Route};
use arad_search::{Algorithm, AnySearcher, Budget, Repeats, Run, Searcher};
use arad_text::number;
use petgraph::algo::is_cyclic_directed;

use super::agreement::Agreement;
use super::common_cause::WRONG_PARENT;
use super::promise::{MOST_NODES, Promise, has_a_path, is_consistent};
use super::sketch::{AtTheGoal, GraphSketch, Sketch};
use super::trial::{Failure, Trial, cases};
use super::{CodeReport, algorithm, common_cause, lookalike};
use crate::isolation::{self, Announce};
use crate::{Audit, Diagnosis, Fault, Violation};

/// There are few ways to go wrong where there is no path, and they soon show.
const CASES_FOR_NO_PATH: usize = 400;

const ONLY_WITH_NO_PATH: &str =
    "Your searcher is right whenever there is a path, but not where there is none.";
const ONLY_AT_THE_GOAL: &str = "It finds right paths, except where the start is the goal. ";
const TREE_SEARCH: &str = "It is a tree search: it remembers no states, so where there is a cycle and no path, it does not end.";
const DEEPENS_FOR_EVER: &str = "Where there is no path it can deepen for ever, which is not counted against it. It could stop after a pass in which nothing is cut off.";
const IF_SOLVABLE: &str = "If your course's problems always have a path, give solvable=True.";

/// Holds `yours` to the reference `ours` on 3,000 seeded random graphs with admissible estimates,
/// first on those that have a path. A failure comes with a graph that has been shrunk to show it,
/// and with the classic mistake that accounts for it, if one does.
///
/// A searcher that hangs or crashes fails the check, which runs in a copy of this process. Windows
/// can make none, so there it ends the program, unless it is a plain function that goes on calling its
/// game, or it only hangs under an [`Autograder`](crate::Autograder).
///
/// ```
/// # use {arad_bestfirst::Ucs, arad_check::*, arad_search::GoalTest};
/// let hasty = Ucs::new().rules(GoalTest::Generation);
/// let fault = check_path_searcher(&hasty, &Ucs::new(), Agreement::Answers).unwrap_err();
/// assert!(fault.counterexample.unwrap().starts_with("start: S"));
/// ```
pub fn check_path_searcher(
    yours: &dyn AnySearcher<Route>,
    ours: &dyn AnySearcher<Route>,
    agreement: Agreement,
) -> Result<(), Fault> {
    isolation::case_by_case(|announce| {
        let pair = Pair::new(yours, ours, announce);
        let fault = pair.failure_with_a_path(agreement).map(|failure| failure.fault);
        let fault = fault.or_else(|| pair.only_fault(agreement));
        fault.map_or(Ok(()), Err)
    })
    .map_err(|fault| fault.against(&ours.profile()))
}

/// What a searcher gives of its own. The rest of its answer is lent to it, to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    /// The states or moves of a path.
    Path,
    /// Only a path's cost or length.
    Cost,
    /// Only the order of its visits.
    Order,
}

/// The same, in full, for a searcher that sees to its own hangs. If problems are `solvable`, graphs
/// with no path are left out.
pub fn judge_path_searcher(
    yours: &dyn AnySearcher<Route>,
    ours: &dyn AnySearcher<Route>,
    agreement: Agreement,
    solvable: bool,
    gives: Gives,
) -> CodeReport {
    let mut pair = Pair { gives, ..Pair::new(yours, ours, &drop) };
    let mut notes = Vec::new();
    if agreement == Agreement::Algorithm && !solvable && pair.goes_round() {
        pair.has_no_path =
            |route| !has_a_path(route) && !is_cyclic_directed(route.graph().petgraph());
        notes.push(if pair.deepens() { DEEPENS_FOR_EVER } else { TREE_SEARCH }.into());
    }
    let lookalike = || {
        let routes = cases::<GraphSketch>().filter_map(|sketch| sketch.build()).filter(has_a_path);
        lookalike::of(yours, &ours.profile().name, routes).filter(|_| agreement != Agreement::Steps)
    };
    if let Some(Failure { fault, broken, .. }) = pair.failure_with_a_path(agreement) {
        let no_path = agreement.min(Agreement::Algorithm);
        let other = (!solvable).then(|| pair.fault_with_no_path(no_path)).flatten();
        let other = other.filter(|other| deed(other) != deed(&fault));
        let other_fault = other.map(|other| {
            format!("Apart from that, it goes wrong where there is no path. {}", other.message)
        });
        notes.extend(other_fault.iter().map(|_| IF_SOLVABLE.into()));
        let may_be_another = broken == Agreement::Algorithm || fault.diagnosis.is_empty();
        let (resembles, note) = may_be_another.then(lookalike).flatten().unzip();
        notes.extend(note);
        return CodeReport { fault: Some(fault), other_fault, resembles, notes };
    }
    let fault = (!solvable).then(|| pair.only_fault(agreement)).flatten();
    let (resembles, note) = (agreement == Agreement::Answers).then(lookalike).flatten().unzip();
    notes.extend(note.into_iter().chain(fault.iter().map(|_| IF_SOLVABLE.into())));
    CodeReport { fault, resembles, notes, other_fault: None }
}

/// What the student's searcher does, without what the reference does instead.
fn deed(fault: &Fault) -> &str {
    fault.message.split(" reference ").next().unwrap_or_default()
}

struct Pair<'a> {
    yours: &'a dyn AnySearcher<Route>,
    ours: &'a dyn AnySearcher<Route>,
    promise: Promise,
    gives: Gives,
    most_cases: usize,
    /// Whether a problem is one of those with no path on which it is tried.
    has_no_path: fn(&Route) -> bool,
    announce: Announce<'a>,
}

impl<'a> Pair<'a> {
    fn new(
        yours: &'a dyn AnySearcher<Route>,
        ours: &'a dyn AnySearcher<Route>,
        announce: Announce<'a>,
    ) -> Self {
        let promise = Promise::of(ours, cases::<GraphSketch>().filter_map(|sketch| sketch.build()));
        let has_no_path = |route: &Route| !has_a_path(route);
        Self {
            yours,
            ours,
            promise,
            gives: Gives::Path,
            most_cases: usize::MAX,
            has_no_path,
            announce,
        }
    }

    fn deepens(&self) -> bool {
        matches!(self.ours.profile().algorithm, Some(Algorithm::Ids | Algorithm::IdaStar))
    }

    /// Whether it never leaves a cycle from which there is no way out.
    fn goes_round(&self) -> bool {
        let mut graph = Graph::new();
        let edges = [("S", "A"), ("A", "B"), ("B", "S")];
        let is_built = edges.iter().all(|(from, to)| graph.add_edge(from, to, 1.0).is_ok());
        graph.add_node("G");
        let route = graph.between("S", "G").ok().filter(|_| is_built);
        route.is_some_and(|route| !self.try_out(|_| true, |trial| trial.ends(&route)))
    }

    fn failure(&self, applies: fn(&Route) -> bool, agreement: Agreement) -> Option<Failure<Route>> {
        let mut failure = self.try_out(applies, |trial| trial.failure::<GraphSketch>(agreement))?;
        if self.gives != Gives::Path {
            failure.fault.diagnosis = failure.fault.diagnosis.without(&[WRONG_PARENT]);
        }
        Some(failure)
    }

    fn try_out<T>(
        &self,
        applies: fn(&Route) -> bool,
        work: impl FnOnce(&Trial<'_, Route>) -> T,
    ) -> T {
        let trial = Trial {
            yours: self.yours,
            ours: self.ours,
            gives_answers: self.gives != Gives::Order,
            is_fair: &|_| true,
            most_cases: self.most_cases,
            applies,
            promised: &|route, path| self.promise.describe(route, path),
            worth_of_move: |_, _, _| None,
            may_circle: self.yours.profile().choices.is_some_and(|own| !own.repeats.stops_cycles()),
            is_large: &|route| is_large(route, self.ours.profile().limit),
            slip: algorithm::slip_on_graph,
            announce: self.announce,
            diagnose: common_cause::on_graphs,
        };
        work(&trial)
    }

    /// An inconsistent heuristic is shown only if the searcher is wrong with no other.
    fn failure_with_a_path(&self, agreement: Agreement) -> Option<Failure<Route>> {
        let Some(mut failure) = self.failure(has_a_path, agreement) else {
            let mut failure =
                self.try_out(|_| true, |trial| trial.failure::<AtTheGoal>(Agreement::Answers))?;
            failure.fault.message.insert_str(0, ONLY_AT_THE_GOAL);
            failure.fault.diagnosis = Diagnosis::default();
            return Some(failure);
        };
        let violation = inconsistency(&failure.problem);
        let Some(violation) = violation.filter(|_| failure.broken != Agreement::Algorithm) else {
            return Some(failure);
        };
        let is_plain = |route: &Route| has_a_path(route) && is_consistent(route);
        if let Some(plainer) = self.failure(is_plain, Agreement::Answers) {
            return Some(plainer);
        }
        let Violation { states: [from, to], estimates, cost, .. } = violation;
        let [h_from, h_to, cost] = [estimates[0], estimates[1], cost].map(number);
        let message = &failure.fault.message;
        failure.fault.message = format!(
            "{message} The heuristic here is admissible but inconsistent: h({from}) = {h_from} is more than \
             the step to {to}, {cost}, plus h({to}) = {h_to}. With a consistent one, your paths are right."
        );
        Some(failure)
    }

    fn fault_with_no_path(&self, agreement: Agreement) -> Option<Fault> {
        let agreement = match agreement {
            // The textbook's version goes on deepening for ever.
            Agreement::Algorithm if self.deepens() => return None,
            Agreement::Algorithm => Agreement::Answers,
            other => other,
        };
        let brief = Self { most_cases: CASES_FOR_NO_PATH, ..*self };
        brief.failure(self.has_no_path, agreement).map(|failure| failure.fault)
    }

    /// That fault, in a searcher that has no other.
    fn only_fault(&self, agreement: Agreement) -> Option<Fault> {
        let fault = self.fault_with_no_path(agreement)?;
        Some(Fault { message: format!("{ONLY_WITH_NO_PATH} {}", fault.message), ..fault })
    }
}

fn inconsistency(route: &Route) -> Option<Violation> {
    Audit::of(route, &GameHeuristic, &Budget::default()).ok()?.violations.into_iter().next()
}

/// Whether a right search that remembers no states ends here, but only after very many nodes.
fn is_large(route: &Route, limit: Option<usize>) -> bool {
    // Iterative deepening generates several times as many as one pass does.
    let needs_many = |searcher: &dyn AnySearcher<Route>| {
        let run = Run::new(route).budget(Budget::default().nodes(MOST_NODES / 20));
        searcher.search_with(run).is_ok_and(|report| report.counters.generated >= MOST_NODES / 20)
    };
    match limit {
        Some(limit) => needs_many(&Dls::new(limit).rules(Repeats::None)),
        None if has_a_path(route) => {
            needs_many(&Ucs::new().rules(Repeats::None))
                || needs_many(&Bfs::new().rules(Repeats::None))
        }
        None => false,
    }
}
