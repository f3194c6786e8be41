use std::collections::VecDeque;

use arad_csp::{ArcId, Assign, Assignment, Csp, Revision};
use arad_game::Game;
use arad_search::{Explored, Note, Observer, Outcome, PathOf, Profile, Run, Searcher, Stop};

/// The clock is read after this many checks.
const CHECKS_BETWEEN_LOOKS: u64 = 1 << 16;

/// AC-3 on its own: it narrows the domains, and never guesses.
///
/// ```text
/// queue ← every arc
/// while the queue is not empty:
///     (X, Y) ← the oldest arc in the queue
///     if REVISE(X, Y) removes a value of X:
///         if X has none left: return failure
///         queue each arc (Z, X) but (Y, X), unless it is there already
/// ```
///
/// If some variable keeps several values, the outcome is a cutoff and the report has the `domains`.
///
/// ```
/// # use {arad_backtracking::Ac3, arad_csp::Csp, arad_search::Searcher};
/// let mut csp = Csp::new();
/// csp.variables(["X", "Y"], 0..10)?.constraint("X", "Y", |x, y| x * x == *y)?;
/// assert_eq!(Ac3::new().search(&csp)?.domains[1].1, ["0", "1", "4", "9"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Ac3;

impl Ac3 {
    /// AC-3 has no settings.
    pub fn new() -> Self {
        Self
    }
}

/// A first-in, first-out queue that holds no arc twice.
pub(crate) struct ArcQueue {
    arcs: VecDeque<ArcId>,
    is_queued: Vec<bool>,
}

impl ArcQueue {
    pub fn new(assignment: &Assignment<'_>) -> Self {
        Self { arcs: VecDeque::new(), is_queued: vec![false; assignment.arcs().count()] }
    }

    #[inline]
    pub fn extend(&mut self, arcs: impl Iterator<Item = ArcId>) {
        for arc in arcs {
            if !std::mem::replace(&mut self.is_queued[arc.index()], true) {
                self.arcs.push_back(arc);
            }
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<ArcId> {
        self.arcs.pop_front().inspect(|arc| self.is_queued[arc.index()] = false)
    }
}

/// Empties `queue`. Returns the variable that is left with no value, if one is.
#[inline]
pub(crate) fn ac3<'g, V, O: Observer<Csp<V>>>(
    run: &mut Run<'g, Csp<V>, O>,
    assignment: &mut Assignment<'_>,
    queue: &mut ArcQueue,
    mut revised: impl FnMut(&mut Run<'g, Csp<V>, O>, &Assignment<'_>, &ArcQueue, ArcId, Revision),
) -> Result<Option<usize>, Stop> {
    let mut next_look = run.counters().checks + CHECKS_BETWEEN_LOOKS;
    while let Some(arc) = queue.pop() {
        let variable = assignment.variable_of(arc);
        let revision = assignment.revise(arc);
        if revision == Revision::Narrowed {
            queue.extend(assignment.arcs_toward(variable, Some(arc)));
        }
        run.count_checks(assignment.take_checks());
        revised(run, assignment, queue, arc, revision);
        if revision == Revision::Emptied {
            while queue.pop().is_some() {}
            return Ok(Some(variable));
        } else if run.counters().checks > next_look || run.is_watched() {
            run.check_budget(0)?;
            next_look = run.counters().checks + CHECKS_BETWEEN_LOOKS;
        }
    }
    Ok(None)
}

fn note(assignment: &Assignment<'_>, queue: &ArcQueue, arc: Option<ArcId>, remark: String) -> Note {
    let arc = ("arc".into(), assignment.describe_arcs(arc.into_iter()));
    let queue = ("queue".into(), assignment.describe_arcs(queue.arcs.iter().copied()));
    Note::new(remark, vec![arc, queue])
}

impl<V> Searcher<Csp<V>> for Ac3 {
    type Answer = PathOf<Csp<V>>;

    fn explore<O: Observer<Csp<V>>>(&self, run: &mut Run<'_, Csp<V>, O>) -> Explored<Self::Answer> {
        let csp = run.game();
        let root = run.root_at(csp.start())?;
        let mut assignment = Assignment::new(csp);
        let mut queue = ArcQueue::new(&assignment);
        queue.extend(assignment.arcs());
        run.events().noted(root.id(), &|| note(&assignment, &queue, None, "start".into()));
        let emptied =
            ac3(run, &mut assignment, &mut queue, |run, assignment, queue, arc, revision| {
                run.events().noted(root.id(), &|| {
                    let variable = assignment.variable_of(arc);
                    let remark = match revision {
                        Revision::Unchanged => "no change".into(),
                        _ => format!(
                            "{} keeps {}",
                            csp.name(variable),
                            assignment.describe_domain(variable)
                        ),
                    };
                    note(assignment, queue, Some(arc), remark)
                });
            })?;

        let variables = 0..csp.variable_count();
        if emptied.is_some() || variables.clone().any(|one| assignment.domain_size(one) == 0) {
            return Ok(Outcome::Exhausted);
        } else if variables.clone().any(|one| assignment.domain_size(one) > 1) {
            let left = |one| {
                assignment.domain(one).map(|value| csp.value_names(one)[value].clone()).collect()
            };
            run.leave_open(variables.map(|one| (csp.name(one).into(), left(one))).collect());
            return Ok(Outcome::Cutoff);
        }
        let only =
            |variable| assignment.domain(variable).map(move |value| Assign { variable, value });
        run.path(variables.flat_map(only).collect()).map(Outcome::Found)
    }

    fn profile(&self) -> Profile {
        Profile::new("ac3").properties("no", "any solution will do", "O(c·d^3)", "O(c)")
    }
}
