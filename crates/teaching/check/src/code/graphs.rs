//! Holds a path searcher to the reference, on small random graphs.

use arad_bestfirst::Ucs;
use arad_bfs::Bfs;
use arad_dls::Dls;
use arad_game::GameHeuristic;
use arad_graphs::Route;
use arad_search::{Algorithm, AnySearcher, Budget, Repeats, Run, Searcher};
use arad_text::number;

use super::agreement::Agreement;
use super::promise::{MOST_NODES, Promise, has_a_path, is_consistent};
use super::sketch::{GraphSketch, Sketch};
use super::trial::{Trial, cases};
use super::{CodeReport, algorithm, common_cause, lookalike};
use crate::isolation::{self, Announce};
use crate::{Audit, Fault, Violation};

const ONLY_WITH_NO_PATH: &str =
    "Your searcher is right whenever there is a path, but not where there is none.";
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
        let fault = pair.fault_with_a_path(agreement).or_else(|| pair.only_fault(agreement));
        fault.map_or(Ok(()), Err)
    })
    .map_err(|fault| fault.against(&ours.profile()))
}

/// The same, in full, for a searcher that sees to its own hangs. If problems are `solvable`, graphs
/// with no path are left out.
pub fn judge_path_searcher(
    yours: &dyn AnySearcher<Route>,
    ours: &dyn AnySearcher<Route>,
    agreement: Agreement,
    solvable: bool,
) -> CodeReport {
    let pair = Pair::new(yours, ours, &drop);
    if let Some(fault) = pair.fault_with_a_path(agreement) {
        let other = (!solvable).then(|| pair.fault_with_no_path(Agreement::Answers)).flatten();
        let other = other.filter(|other| deed(other) != deed(&fault));
        let other_fault = other.map(|other| {
            format!("Apart from that, it goes wrong where there is no path. {}", other.message)
        });
        let notes = other_fault.iter().map(|_| IF_SOLVABLE.into()).collect();
        return CodeReport { fault: Some(fault), other_fault, notes, resembles: None };
    }
    let fault = (!solvable).then(|| pair.only_fault(agreement)).flatten();
    let routes = cases::<GraphSketch>().filter_map(|sketch| sketch.build()).filter(has_a_path);
    let lookalike = match agreement {
        Agreement::Answers => lookalike::of(yours, &ours.profile().name, routes),
        _ => None,
    };
    let (resembles, note) = lookalike.unzip();
    let notes = note.into_iter().chain(fault.iter().map(|_| IF_SOLVABLE.into())).collect();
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
    announce: Announce<'a>,
}

impl<'a> Pair<'a> {
    fn new(
        yours: &'a dyn AnySearcher<Route>,
        ours: &'a dyn AnySearcher<Route>,
        announce: Announce<'a>,
    ) -> Self {
        let promise = Promise::of(ours, cases::<GraphSketch>().filter_map(|sketch| sketch.build()));
        Self { yours, ours, promise, announce }
    }

    fn failure(&self, applies: fn(&Route) -> bool, agreement: Agreement) -> Option<(Fault, Route)> {
        let trial = Trial {
            yours: self.yours,
            ours: self.ours,
            is_fair: &|_| true,
            applies,
            promised: &|route, path| self.promise.describe(route, path),
            worth_of_move: |_, _, _| None,
            may_circle: self.yours.profile().choices.is_some_and(|own| !own.repeats.stops_cycles()),
            is_large: &|route| is_large(route, self.ours.profile().limit),
            slip: algorithm::slip_on_graph,
            announce: self.announce,
            diagnose: common_cause::on_graphs,
        };
        trial.failure::<GraphSketch>(agreement)
    }

    /// An inconsistent heuristic is shown only if the searcher is wrong with no other.
    fn fault_with_a_path(&self, agreement: Agreement) -> Option<Fault> {
        let (mut fault, route) = self.failure(has_a_path, agreement)?;
        let Some(violation) = inconsistency(&route) else { return Some(fault) };
        let is_plain = |route: &Route| has_a_path(route) && is_consistent(route);
        if let Some((plainer, _)) = self.failure(is_plain, Agreement::Answers) {
            return Some(plainer);
        }
        let Violation { states: [from, to], estimates, cost, .. } = violation;
        let [h_from, h_to, cost] = [estimates[0], estimates[1], cost].map(number);
        fault.message = format!(
            "{} The heuristic here is admissible but inconsistent: h({from}) = {h_from} is more than \
             the step to {to}, {cost}, plus h({to}) = {h_to}. With a consistent one, your answers are right.",
            fault.message
        );
        Some(fault)
    }

    fn fault_with_no_path(&self, agreement: Agreement) -> Option<Fault> {
        let deepens =
            matches!(self.ours.profile().algorithm, Some(Algorithm::Ids | Algorithm::IdaStar));
        let agreement = match agreement {
            // The textbook's version goes on deepening for ever.
            Agreement::Algorithm if deepens => return None,
            Agreement::Algorithm => Agreement::Answers,
            other => other,
        };
        self.failure(|route| !has_a_path(route), agreement).map(|(fault, _)| fault)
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
