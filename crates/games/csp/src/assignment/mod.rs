//! The working state of a search that reasons about domains.

mod arcs;
mod domains;
mod revise;
mod snapshot;
mod words;

pub use self::arcs::ArcId;
use self::arcs::Arcs;
use self::domains::Domains;
use crate::model::Model;
use crate::{Assign, Csp};

/// About what a search needs for each variable and each arc, the problem's own share included.
const VARIABLE_BYTES: usize = 256;
const ARC_BYTES: usize = 144;

/// The variables assigned so far, and the values that the others have left.
///
/// It counts the [`checks`](Self::take_checks) that the textbook's loops would make, though it
/// tests up to 64 values at once. Variables and values are numbered from 0.
pub struct Assignment<'c> {
    model: &'c Model,
    arcs: Arcs,
    domains: Domains,
    values: Vec<Option<usize>>,
    /// Every variable before this one has a value, so a search for one that has none starts here.
    first_open: usize,
    /// For each variable, its arcs whose other variables all have values, oldest first.
    ready: Vec<Vec<ArcId>>,
    /// Every arc in `ready`, in the order in which it was added, so that it can be taken back.
    readied: Vec<ArcId>,
    /// Each variable assigned, and the state of the domains and of `readied` before it was.
    history: Vec<(usize, usize, usize)>,
    checks: u64,
}

impl<'c> Assignment<'c> {
    /// Nothing assigned, not even the givens. Constraints on one variable have narrowed its domain.
    pub fn new<V>(csp: &'c Csp<V>) -> Self {
        let model = &csp.model;
        let count = model.variables.len();
        let mut assignment = Self {
            model,
            arcs: Arcs::new(model),
            domains: Domains::new(model),
            values: vec![None; count],
            first_open: 0,
            ready: vec![Vec::new(); count],
            readied: Vec::new(),
            history: Vec::new(),
            checks: 0,
        };
        for arc in assignment.arcs() {
            if model.constraints[assignment.arcs.get(arc).constraint].scope.len() == 1 {
                assignment.revise(arc);
            }
        }
        for Assign { variable, value } in assignment.givens() {
            assignment.domains.keep_only(variable, value);
        }
        assignment
    }

    /// About how much memory [`new`](Self::new) would take, so that a budget can be asked first.
    #[doc(hidden)]
    pub fn bytes_at_first<V>(csp: &Csp<V>) -> usize {
        let variables = csp.model.variables.iter();
        variables
            .map(|own| VARIABLE_BYTES + own.values.len() / 8 + ARC_BYTES * own.constraints.len())
            .sum()
    }

    /// The memory that it has taken since, to be able to put back the values removed.
    #[inline]
    #[doc(hidden)]
    pub fn bytes_to_undo(&self) -> usize {
        self.domains.trail_bytes()
    }

    /// The values that the problem itself gives.
    pub fn givens(&self) -> impl Iterator<Item = Assign> + use<'c> {
        let variables = self.model.variables.iter().enumerate();
        variables.filter_map(|(variable, own)| Some(Assign { variable, value: own.given? }))
    }

    /// The variables that have no value yet, from `first` on.
    #[inline]
    pub fn unassigned(&self, first: usize) -> impl Iterator<Item = usize> {
        (first.max(self.first_open)..self.values.len())
            .filter(|&variable| self.values[variable].is_none())
    }

    /// The values that `variable` has left.
    pub fn domain(&self, variable: usize) -> impl Iterator<Item = usize> {
        self.domains.values(variable)
    }

    /// How many they are.
    #[inline]
    pub fn domain_size(&self, variable: usize) -> usize {
        self.domains.size(variable)
    }

    /// How many constraints `variable` shares with variables that have no value yet.
    #[inline]
    pub fn degree(&self, variable: usize) -> usize {
        self.model.variables[variable].constraints.len() - self.ready[variable].len()
    }

    /// Tests `value` against the assigned variables, in the order assigned: the first arc that it
    /// breaks, if any.
    #[inline]
    pub fn clash(&mut self, Assign { variable, value }: Assign) -> Option<ArcId> {
        for &id in &self.ready[variable] {
            let arc = self.arcs.get(id);
            self.checks += 1;
            let is_broken = match arc.other.and_then(|other| self.values[other]) {
                Some(others) if arc.has_rows() => {
                    self.arcs.allowed_by(self.model, &arc, others) >> value & 1 == 0
                }
                _ => self.model.constraints[arc.constraint]
                    .is_broken(|one| self.values[one].or(Some(value))),
            };
            if is_broken {
                return Some(id);
            }
        }
        None
    }

    /// Gives a variable a value, until [`unassign`](Self::unassign).
    #[inline]
    pub fn assign(&mut self, Assign { variable, value }: Assign) {
        self.history.push((variable, self.domains.mark(), self.readied.len()));
        self.values[variable] = Some(value);
        while self.values.get(self.first_open).is_some_and(Option::is_some) {
            self.first_open += 1;
        }
        self.domains.keep_only(variable, value);
        for &id in &self.arcs.toward[variable] {
            let arc = &self.arcs.all[id.0 as usize];
            let is_last_open = || {
                let scope = &self.model.constraints[arc.constraint].scope;
                scope.iter().all(|&one| one == arc.variable || self.values[one].is_some())
            };
            if self.values[arc.variable].is_none() && (arc.other.is_some() || is_last_open()) {
                self.ready[arc.variable].push(id);
                self.readied.push(id);
            }
        }
    }

    /// Takes back the latest assignment, and puts back every value removed since it was made.
    #[inline]
    pub fn unassign(&mut self) {
        let Some((variable, mark, readied)) = self.history.pop() else { return };
        self.values[variable] = None;
        self.first_open = self.first_open.min(variable);
        self.domains.restore(mark);
        for arc in self.readied.drain(readied..) {
            self.ready[self.arcs.all[arc.0 as usize].variable].pop();
        }
    }

    /// Removes a value from its variable's domain, until the latest assignment is taken back.
    pub fn rule_out(&mut self, Assign { variable, value }: Assign) {
        if self.domain(variable).any(|other| other == value) {
            self.domains.remove(variable, value);
        }
    }

    /// How many of its neighbours' values forward checking would remove after `choice`.
    pub fn values_ruled_out(&mut self, choice: Assign) -> usize {
        self.assign(choice);
        let mut ruled_out = 0;
        for place in 0..self.forward_arcs().len() {
            let arc = self.forward_arcs()[place];
            let neighbour = self.variable_of(arc);
            let before = self.domain_size(neighbour);
            self.revise(arc);
            ruled_out += before - self.domain_size(neighbour);
        }
        self.unassign();
        ruled_out
    }

    /// Every arc, by variable and then by constraint.
    pub fn arcs(&self) -> impl Iterator<Item = ArcId> + use<> {
        (0..self.arcs.all.len() as u32).map(ArcId)
    }

    /// The arcs that forward checking revises. Each belongs to a constraint in which the latest
    /// assignment has left just one variable without a value.
    #[inline]
    pub fn forward_arcs(&self) -> &[ArcId] {
        &self.readied[self.history.last().map_or(0, |&(.., readied)| readied)..]
    }

    /// The arcs of unassigned variables that depend on the domain of `variable`, but for those of
    /// the same constraint as `except`.
    #[inline]
    pub fn arcs_toward(
        &self,
        variable: usize,
        except: Option<ArcId>,
    ) -> impl Iterator<Item = ArcId> {
        let except = except.map(|arc| self.arcs.get(arc).constraint);
        self.arcs.toward[variable].iter().copied().filter(move |&id| {
            let arc = &self.arcs.all[id.0 as usize];
            self.values[arc.variable].is_none() && Some(arc.constraint) != except
        })
    }

    /// The variable whose values `arc` filters.
    #[inline]
    pub fn variable_of(&self, arc: ArcId) -> usize {
        self.arcs.get(arc).variable
    }

    /// The checks made since this was last called, to be handed to the run.
    #[inline]
    pub fn take_checks(&mut self) -> u64 {
        std::mem::take(&mut self.checks)
    }
}

impl ArcId {
    /// Its place among [`Assignment::arcs`].
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
