use arad_csp::{ArcId, Assign, Assignment, Csp};
use arad_game::Game;
use arad_search::{
    Dropped, Explored, Node, Note, Observer, Outcome, PathOf, Profile, Run, Searcher, Stop,
};

use crate::ac3::ArcQueue;
use crate::inference::{DeadEnd, Inference};

/// Backtracking search: assign one variable at a time, and go back when one has no value that fits.
///
/// ```text
/// BACKTRACK(assignment):
///     if assignment is complete: return it
///     variable ← SELECT-UNASSIGNED-VARIABLE
///     for each value in ORDER-DOMAIN-VALUES(variable):
///         if value is consistent with assignment:
///             add variable = value to assignment
///             if INFERENCE leaves every variable a value, and BACKTRACK succeeds: return that
///             take back variable = value, and what was inferred
///     return failure
/// ```
///
/// A node is generated for the root and for each value tried, whether or not it fits. After
/// inference every value left is known to fit, so it is not checked again.
///
/// ```
/// # use {arad_backtracking::Backtracking, arad_csp::Csp, arad_search::Searcher};
/// let mut csp = Csp::new();
/// csp.variables(["A", "B"], 1..=3)?.constraint("A", "B", |a, b| *a == b + 2)?;
/// let path = Backtracking::new().forward_checking().mrv().search(&csp)?.into_answer()?;
/// assert_eq!(csp.values(path.end()), [("A", &3), ("B", &1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[allow(clippy::struct_excessive_bools)]
pub struct Backtracking {
    pub(crate) inference: Inference,
    pub(crate) uses_mrv: bool,
    pub(crate) uses_degree: bool,
    pub(crate) uses_lcv: bool,
    wants_all: bool,
}

impl Backtracking {
    /// Plain backtracking, to the first solution, with variables and values in their given order.
    pub fn new() -> Self {
        Self::default()
    }

    /// After each assignment, removes its neighbours' values that clash with it.
    pub fn forward_checking(self) -> Self {
        self.inferring(Inference::ForwardChecking)
    }

    /// Maintains arc consistency: after each assignment, runs AC-3 from its neighbours' arcs.
    pub fn mac(self) -> Self {
        self.inferring(Inference::ArcConsistency)
    }

    /// Maintains arc consistency, and in an all-different group that must use all its values, puts
    /// a value that has one place left there. This is what makes a hard Sudoku easy.
    pub fn alldiff(self) -> Self {
        self.inferring(Inference::AllDifferent)
    }

    /// Chooses the variable with the minimum remaining values.
    pub fn mrv(self) -> Self {
        Self { uses_mrv: true, ..self }
    }

    /// Chooses the variable with the most constraints on unassigned ones. With MRV, it breaks ties.
    pub fn degree(self) -> Self {
        Self { uses_degree: true, ..self }
    }

    /// Tries the least constraining value first: the one that rules out fewest of its neighbours'.
    pub fn lcv(self) -> Self {
        Self { uses_lcv: true, ..self }
    }

    /// Goes on to count every solution. The answer is still the first, and an observer is told of
    /// each.
    pub fn all(self) -> Self {
        Self { wants_all: true, ..self }
    }

    fn inferring(self, inference: Inference) -> Self {
        Self { inference: inference.max(self.inference), ..self }
    }
}

/// What came of trying a value.
enum Tried {
    Clashes(ArcId),
    LeadsNowhere(DeadEnd),
    Fits,
}

struct Search<'c, V> {
    settings: Backtracking,
    assignment: Assignment<'c>,
    queue: ArcQueue,
    first_solution: Option<PathOf<Csp<V>>>,
}

impl<V> Search<'_, V> {
    /// Searches below `node`, which assigned `previous`. True once there is no need to go on.
    fn backtrack<O: Observer<Csp<V>>>(
        &mut self,
        run: &mut Run<'_, Csp<V>, O>,
        node: &Node<'_, Csp<V>>,
        previous: Option<usize>,
    ) -> Result<bool, Stop> {
        let Some(variable) = self.settings.select_variable(&mut self.assignment, previous) else {
            return self.record_solution(run, node);
        };
        let choices = self.settings.order_values(&mut self.assignment, variable);
        for choice in run.expand_with(node, choices) {
            let child = run.child(node, &choice)?;
            let tried = self.try_value(run, choice)?;
            self.explain(run, &child, &tried);
            if matches!(tried, Tried::Fits)
                && run.descend(|run| self.backtrack(run, &child, Some(variable)))?
            {
                return Ok(true);
            }
            if !matches!(tried, Tried::Clashes(_)) {
                self.assignment.unassign();
            }
        }
        Ok(false)
    }

    /// Makes the assignment unless it clashes, and draws the inferences.
    #[inline(always)]
    fn try_value<O: Observer<Csp<V>>>(
        &mut self,
        run: &mut Run<'_, Csp<V>, O>,
        choice: Assign,
    ) -> Result<Tried, Stop> {
        let inference = self.settings.inference;
        let clash = if inference == Inference::None { self.assignment.clash(choice) } else { None };
        let tried = if let Some(arc) = clash {
            Tried::Clashes(arc)
        } else {
            self.assignment.assign(choice);
            let dead_end =
                inference.after(choice.variable, run, &mut self.assignment, &mut self.queue)?;
            dead_end.map_or(Tried::Fits, Tried::LeadsNowhere)
        };
        run.count_checks(self.assignment.take_checks());
        Ok(tried)
    }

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

    #[inline(always)]
    fn explain<O: Observer<Csp<V>>>(
        &self,
        run: &mut Run<'_, Csp<V>, O>,
        node: &Node<'_, Csp<V>>,
        tried: &Tried,
    ) {
        let csp = run.game();
        run.events().noted(node.id(), &|| {
            let remark = match *tried {
                Tried::Clashes(arc) => {
                    format!("clashes with {}", self.assignment.describe_others(arc))
                }
                Tried::LeadsNowhere(DeadEnd::NoValueFor(other)) => {
                    format!("{} has no value left", csp.name(other))
                }
                Tried::LeadsNowhere(DeadEnd::NoPlaceForAValue) => {
                    "a value has no place left".into()
                }
                Tried::Fits if node.depth() == 0 => "start".into(),
                Tried::Fits => String::new(),
            };
            Note::new(remark, self.assignment.domain_columns())
        });
        if !matches!(tried, Tried::Fits) {
            run.events().dropped(node.id(), Dropped::Inconsistent);
        }
    }
}

impl<V> Searcher<Csp<V>> for Backtracking {
    type Answer = PathOf<Csp<V>>;

    fn explore<O: Observer<Csp<V>>>(&self, run: &mut Run<'_, Csp<V>, O>) -> Explored<Self::Answer> {
        let csp = run.game();
        let root = run.root_at(csp.start())?;
        let assignment = Assignment::new(csp);
        let queue = ArcQueue::new(&assignment);
        let mut search = Search { settings: *self, assignment, queue, first_solution: None };
        if self.wants_all {
            run.count_solutions(0);
        }
        // The givens belong to the root.
        let mut tried = Tried::Fits;
        for given in search.assignment.givens() {
            if matches!(tried, Tried::Fits) {
                tried = match search.assignment.domain_size(given.variable) {
                    0 => Tried::LeadsNowhere(DeadEnd::NoValueFor(given.variable)),
                    _ => search.try_value(run, given)?,
                };
            }
        }
        search.explain(run, &root, &tried);
        if matches!(tried, Tried::Fits) {
            search.backtrack(run, &root, None)?;
        }
        run.count_checks(search.assignment.take_checks());
        Ok(search.first_solution.map_or(Outcome::Exhausted, Outcome::Found))
    }

    fn profile(&self) -> Profile {
        let inference = ["", "+forward", "+mac", "+alldiff"][self.inference as usize];
        let switches =
            [(self.uses_mrv, "+mrv"), (self.uses_degree, "+degree"), (self.uses_lcv, "+lcv")];
        let ordering: String =
            switches.iter().filter(|(is_on, _)| *is_on).map(|&(_, name)| name).collect();
        Profile::new(format!("backtracking{inference}{ordering}"))
            .setting_if(self.wants_all.then_some("every solution"))
            .properties("yes", "any solution will do", "O(d^n)", "O(n·d)")
    }
}
