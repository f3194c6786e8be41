use std::time::{Duration, Instant};

use crate::{Budget, Counters, Iteration, Limit};

/// The clock is read about this often, however slow the game's moves are.
const CHECK_EVERY: Duration = Duration::from_millis(1);
const MOST_NODES_BETWEEN_CHECKS: u64 = 1 << 12;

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
    last_check: Duration,
    stride: u64,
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
            last_check: Duration::ZERO,
            stride: 1,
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
        self.next_check = (self.counters.generated + self.stride).min(self.budget.nodes);
        Ok(())
    }

    pub fn check_clock(&self) -> Result<Duration, Limit> {
        if self.budget.cancels.iter().any(crate::Cancel::is_cancelled) {
            return Err(Limit::Cancelled);
        }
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
