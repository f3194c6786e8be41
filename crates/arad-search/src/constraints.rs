use arad_game::Game;

use crate::{Observer, Run, Stop};

/// For searchers of constraint problems.
impl<G: Game, O: Observer<G>> Run<'_, G, O> {
    /// Counts tests of constraints.
    #[inline(always)]
    pub fn count_checks(&mut self, checks: u64) {
        self.meter.counters.checks += checks;
    }

    /// Counts solutions, in a search for them all. Call it with 0 first, in case there is none.
    pub fn count_solutions(&mut self, solutions: u64) {
        *self.meter.counters.solutions.get_or_insert(0) += solutions;
    }

    /// Puts in the report each variable that is still open, with the values that it has left.
    pub fn leave_open(&mut self, domains: Vec<(String, Vec<String>)>) {
        self.meter.domains = domains;
    }

    /// Whether work that generates no nodes may go on while it holds `bytes`. It reads the clock.
    pub fn check_budget(&self, bytes: usize) -> Result<(), Stop> {
        self.meter.check_clock()?;
        Ok(self.meter.budget.check(bytes)?)
    }
}
