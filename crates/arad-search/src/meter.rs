use std::time::Duration;

use web_time::Instant;

use crate::{Budget, Counters, Iteration, Limit};

/// The clock is read about this often, however slow the game's moves are.
const CHECK_EVERY: Duration = Duration::from_millis(1);
/// There is a check at every multiple of this, whatever the clock says.
pub(crate) const MOST_NODES_BETWEEN_CHECKS: u64 = 1 << 12;
const WATCHED_STEPS_BETWEEN_CHECKS: u32 = 32;

/// The counters of one run, and the budget they are held to.
#[derive(Debug)]
pub(crate) struct Meter {
    pub counters: Counters,
    /// The value of `generated` at which to call [`Meter::check`], so that the usual node costs
    /// one comparison.
    pub next_check: u64,
    pub queued: u64,
    pub stored: u64,
    pub budget: Budget,
    pub started: Instant,
    pub domains: Vec<(String, Vec<String>)>,
    last_check: Duration,
    stride: u64,
    watched_steps: u32,
    /// Each iteration's limit, and the counters when it began.
    marks: Vec<(f64, Counters)>,
}

impl Meter {
    pub fn new(budget: Budget) -> Self {
        Self {
            counters: Counters::default(),
            next_check: 0,
            queued: 0,
            stored: 0,
            budget,
            started: Instant::now(),
            domains: Vec::new(),
            last_check: Duration::ZERO,
            stride: 1,
            watched_steps: 0,
            marks: Vec::new(),
        }
    }

    /// May another node be generated?
    pub fn check(&mut self) -> Result<(), Limit> {
        if self.counters.generated >= self.budget.nodes {
            return Err(Limit::Nodes);
        }
        let now = self.check_clock()?;
        self.stride = if now.saturating_sub(self.last_check) < CHECK_EVERY {
            (self.stride * 2).min(MOST_NODES_BETWEEN_CHECKS)
        } else {
            self.stride.div_ceil(2)
        };
        self.last_check = now;
        let generated = self.counters.generated;
        let next_multiple = (generated + 1).next_multiple_of(MOST_NODES_BETWEEN_CHECKS);
        self.next_check = (generated + self.stride).min(next_multiple).min(self.budget.nodes);
        Ok(())
    }

    /// A step that generates nothing is nearly free, unless it is watched: a trace writes a row.
    #[inline]
    pub fn count_watched_step(&mut self) -> Result<(), Limit> {
        self.watched_steps = (self.watched_steps + 1) % WATCHED_STEPS_BETWEEN_CHECKS;
        if self.watched_steps == 0 {
            self.check_clock()?;
        }
        Ok(())
    }

    pub fn check_clock(&self) -> Result<Duration, Limit> {
        self.budget.check(0)?;
        Some(self.started.elapsed()).filter(|&now| now < self.budget.time).ok_or(Limit::Time)
    }

    /// How many nodes of this size may be stored, and the limit that says so.
    pub fn room(&self, bytes_each: usize) -> (u64, Limit) {
        let by_memory = self.budget.memory / bytes_each.max(1) as u64;
        if self.budget.stored <= by_memory {
            (self.budget.stored, Limit::Stored)
        } else {
            (by_memory, Limit::Memory)
        }
    }

    /// Call this just before `queued` or `stored` falls, which is when either can be at a peak.
    #[inline(always)]
    pub fn note_peaks(&mut self) {
        self.counters.max_frontier = self.counters.max_frontier.max(self.queued);
        self.counters.max_stored = self.counters.max_stored.max(self.stored);
    }

    pub fn begin_iteration(&mut self, limit: f64) {
        self.marks.push((limit, self.counters));
    }

    pub fn iterations(&self) -> Vec<Iteration> {
        let ends = self.marks.iter().skip(1).map(|(_, counters)| counters).chain([&self.counters]);
        let row = |((limit, before), after): (&(f64, Counters), &Counters)| Iteration {
            limit: *limit,
            generated: after.generated - before.generated,
            expanded: after.expanded - before.expanded,
            cutoffs: after.cutoffs - before.cutoffs,
        };
        self.marks.iter().zip(ends).map(row).collect()
    }
}
