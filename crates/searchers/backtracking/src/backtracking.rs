use arad_csp::{ArcId, Assign, Assignment, Csp};
use arad_game::Game;
use arad_search::{Explored, Node, Observer, Outcome, PathOf, Run, Stop, pseudocode};

use crate::arc_queue::ArcQueue;
use crate::inference::infer;
use crate::ordering::Ordering;
use crate::tried::Tried;
use arad_search::Inference;

pseudocode! {
    pub const BACKTRACKING = [
        "BACKTRACK(assignment):" => Start,
        "    if assignment is complete: return it" => Goal | Visit,
        "    variable ← SELECT-UNASSIGNED-VARIABLE" => Visit,
        "    for each value in ORDER-DOMAIN-VALUES(variable):" => Loop,
        "        if value clashes with assignment: skip it" => Skip | Child,
        "        add variable = value to assignment" => Child,
        "        if INFERENCE leaves every variable a value, and BACKTRACK succeeds: return that" => Expand | Child,
        "        take back variable = value, and what was inferred" => Fail,
        "    return failure",
    ];
}

impl<V> Search<'_, V> {
    /// Searches below `node`. True once there is no need to go on.
    fn backtrack<O: Observer<Csp<V>>>(
        &mut self,
        run: &mut Run<'_, Csp<V>, O>,
        node: &Node<'_, Csp<V>>,
    ) -> Result<bool, Stop> {
        let Settings { inference, ordering, .. } = self.settings;
        let Some(variable) = ordering.select_variable(run, &mut self.assignment, inference)? else {
            return self.record_solution(run, node);
        };
        let values = ordering.order_values(run, &mut self.assignment, variable)?;
        self.hold(run, &values)?;
        for &value in run.expand_with(node, &values) {
            let choice = Assign { variable, value: value as usize };
            let child = run.child(node, &choice)?;
            if let Some(arc) = self.clash(choice) {
                Tried::Clashes(arc).report(run, &child, &mut self.assignment);
                continue;
            }
            self.assignment.assign(choice);
            let tried = infer(inference, variable, run, &mut self.assignment, &mut self.queue)?;
            tried.report(run, &child, &mut self.assignment);
            if tried == Tried::Fits && run.descend(|run| self.backtrack(run, &child))? {
                return Ok(true);
            }
            self.assignment.unassign();
        }
        self.bytes -= size_of_val(&values[..]);
        Ok(false)
    }

    /// Counts a level's list of `values` against the budget's memory, with all else that is held.
    #[inline(always)]
    fn hold<O: Observer<Csp<V>>>(
        &mut self,
        run: &Run<'_, Csp<V>, O>,
        values: &[u32],
    ) -> Result<(), Stop> {
        self.bytes += size_of_val(values);
        run.check_memory(self.bytes + self.assignment.bytes_to_undo())
    }

    /// The constraint that `choice` breaks, if any. Inference leaves no value that breaks one.
    #[inline(always)]
    fn clash(&mut self, choice: Assign) -> Option<ArcId> {
        if self.settings.inference == Inference::None {
            self.assignment.clash(choice)
        } else {
            None
        }
    }

    /// Keeps the first solution, and counts them all if asked to. True if one is enough.
    fn record_solution<O: Observer<Csp<V>>>(
        &mut self,
        run: &mut Run<'_, Csp<V>, O>,
        node: &Node<'_, Csp<V>>,
    ) -> Result<bool, Stop> {
        if self.first_solution.is_some() {
            run.events().found(node.id());
        } else if let Outcome::Found(path) = run.found(node)? {
            self.first_solution = Some(path);
        }
        if self.settings.wants_all {
            run.count_solutions(1);
        }
        Ok(!self.settings.wants_all)
    }

    /// Assigns the values that the problem gives, such as a Sudoku's clues, for as long as they fit.
    fn assign_givens<O: Observer<Csp<V>>>(
        &mut self,
        run: &mut Run<'_, Csp<V>, O>,
    ) -> Result<Tried, Stop> {
        let inference = self.settings.inference;
        for given in self.assignment.givens() {
            if self.assignment.domain_size(given.variable) == 0 {
                return Ok(Tried::NoValueFor(given.variable));
            } else if let Some(arc) = self.clash(given) {
                return Ok(Tried::Clashes(arc));
            }
            self.assignment.assign(given);
            let tried =
                infer(inference, given.variable, run, &mut self.assignment, &mut self.queue)?;
            if tried != Tried::Fits {
                return Ok(tried);
            }
        }
        Ok(Tried::Fits)
    }
}

impl<'c, V> Search<'c, V> {
    fn new<O: Observer<Csp<V>>>(
        run: &Run<'c, Csp<V>, O>,
        settings: Settings,
    ) -> Result<Self, Stop> {
        let bytes = Assignment::bytes_at_first(run.game());
        run.check_memory(bytes)?;
        let assignment = Assignment::new(run.game());
        let queue = ArcQueue::new(&assignment);
        Ok(Self { settings, assignment, queue, bytes, first_solution: None })
    }
}

/// The domains from which the search would begin.
pub(crate) fn after_the_givens<'c, V, O: Observer<Csp<V>>>(
    run: &mut Run<'c, Csp<V>, O>,
    settings: Settings,
) -> Result<Assignment<'c>, Stop> {
    let mut search = Search::new(run, settings)?;
    search.assign_givens(run)?;
    run.count_checks(search.assignment.take_checks());
    Ok(search.assignment)
}

/// The textbook's BACKTRACKING-SEARCH. The root holds the givens.
pub(crate) fn backtracking_search<V, O: Observer<Csp<V>>>(
    run: &mut Run<'_, Csp<V>, O>,
    settings: Settings,
) -> Explored<PathOf<Csp<V>>> {
    let root = run.root_at(run.game().start())?;
    let mut search = Search::new(run, settings)?;
    if settings.wants_all {
        run.count_solutions(0);
    }
    let tried = search.assign_givens(run)?;
    tried.report(run, &root, &mut search.assignment);
    if tried == Tried::Fits {
        search.backtrack(run, &root)?;
    }
    run.count_checks(search.assignment.take_checks());
    Ok(search.first_solution.map_or(Outcome::Exhausted, Outcome::Found))
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    pub inference: Inference,
    pub ordering: Ordering,
    pub wants_all: bool,
}

struct Search<'c, V> {
    settings: Settings,
    assignment: Assignment<'c>,
    queue: ArcQueue,
    /// The memory of the problem, and of the lists of values along the current path.
    bytes: usize,
    first_solution: Option<PathOf<Csp<V>>>,
}
