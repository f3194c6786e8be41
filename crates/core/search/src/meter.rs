use std::time::Duration;

use web_time::Instant;

use crate::{Budget, Counters, Iteration, Limit, NodeId, SearchError, Stop};

/// The clock is read about this often, however slow the game's moves are.
const CHECK_EVERY: Duration = Duration::from_millis(1);
/// There is a check at every multiple of this, whatever the clock says.
const MOST_NODES_BETWEEN_CHECKS: u64 = 1 << 12;
const WATCHED_STEPS_BETWEEN_CHECKS: u32 = 32;

/// The counters of one search, and the budget they are held to. A `Run` and a `Walk` each have one.
#[derive(Debug)]
pub(crate) struct Meter {
    pub counters: Counters,
    /// The value of `generated` at which the budget is next checked, so that the usual node costs
    /// one comparison.
    pub next_check: u64,
    /// Whether the searcher may have dropped nodes that `queued` still counts.
    pub hides_frontier: bool,
    pub queued: u64,
    pub stored: u64,
    pub budget: Budget,
    started: Instant,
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
            hides_frontier: false,
            queued: 0,
            stored: 0,
            budget,
            started: Instant::now(),
            last_check: Duration::ZERO,
            stride: 1,
            watched_steps: 0,
            marks: Vec::new(),
        }
    }

    pub fn start_clock(&mut self) {
        self.started = Instant::now();
    }

    /// Ends a search that came to `result`, and gives its time. A spent budget is one way for a
    /// search to end, so it becomes `stopped`. Any other reason to stop is an error.
    pub fn finish<T>(
        &mut self,
        result: Result<T, Stop>,
        stopped: fn(Limit) -> T,
    ) -> Result<(T, Duration), SearchError> {
        self.note_peaks();
        if self.hides_frontier {
            self.counters.max_frontier = 0;
        }
        let end = result.or_else(|stop| stop.limit().map(stopped).ok_or(stop))?;
        Ok((end, self.started.elapsed()))
    }

    /// Counts a node, if the budget allows one more. Now and then it calls `tell_watcher` with the
    /// counts so far, which returns how many bytes the watcher holds.
    #[inline(always)]
    pub fn count_generated(
        &mut self,
        tell_watcher: impl FnOnce(&Counters) -> usize,
    ) -> Result<NodeId, Stop> {
        let id = self.counters.generated;
        if id >= self.next_check {
            self.check(tell_watcher)?;
        }
        self.counters.generated = id + 1;
        Ok(NodeId(id))
    }

    #[cold]
    #[inline(never)]
    fn check(&mut self, tell_watcher: impl FnOnce(&Counters) -> usize) -> Result<(), Stop> {
        let bytes_held = tell_watcher(&self.counters);
        // Only at fixed counts, so that a watched search too stops at the same node every time.
        if self.counters.generated.is_multiple_of(MOST_NODES_BETWEEN_CHECKS) {
            self.budget.check(bytes_held)?;
        }
        if self.counters.generated >= self.budget.nodes {
            return Err(Limit::Nodes.into());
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

    /// Has the next node check the budget, after work that may have been slow.
    pub fn check_at_next_node(&mut self) {
        self.next_check = 0;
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

    /// Notes that `count` nodes of `bytes_each` are now held, if the budget has room for them.
    #[inline]
    pub fn store(&mut self, count: usize, bytes_each: usize) -> Result<(), Stop> {
        let Budget { stored, memory, .. } = self.budget;
        if count as u64 > stored || (count as u64).saturating_mul(bytes_each as u64) > memory {
            return Err(self.room(bytes_each).1.into());
        }
        self.stored = count as u64;
        self.note_peaks();
        Ok(())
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
