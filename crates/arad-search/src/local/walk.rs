use crate::meter::Meter;
use crate::{Budget, Climb, ClimbEnd, Counters, Dice, Landscape, SearchError, Stop};

/// A state with its value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Valued<S> {
    /// The state.
    pub state: S,
    /// Its value, as the landscape gives it.
    pub value: f64,
    /// The value, negated if lower is better. So a searcher always wants this high.
    pub height: f64,
    /// Whether the search may stop here.
    pub is_solution: bool,
}

/// Where a local search stands after a step, for whoever watches.
#[non_exhaustive]
pub struct Stride<'a, S> {
    /// The steps made so far.
    pub step: u64,
    /// The current state, or the best of a population.
    pub at: &'a Valued<S>,
    /// How it got there, in words.
    pub remark: &'a dyn Fn() -> String,
}

type Watcher<'a, S> = &'a mut dyn FnMut(&Stride<'_, S>);

/// One local search of one landscape: its dice, its budget, its counters and the best state seen.
///
/// A caller builds a walk and hands it to
/// [`LocalSearcher::search_with`](crate::LocalSearcher::search_with).
pub struct Walk<'a, L: Landscape> {
    landscape: &'a L,
    dice: Dice,
    meter: Meter,
    best: Option<Valued<L::State>>,
    watcher: Option<Watcher<'a, L::State>>,
    progress: Option<&'a dyn Fn(&Counters)>,
}

/// Setting a walk up.
impl<'a, L: Landscape> Walk<'a, L> {
    /// A walk with seed 0, the default [`Budget`] and nobody watching.
    pub fn new(landscape: &'a L) -> Self {
        let meter = Meter::new(Budget::default());
        Self { landscape, dice: Dice::new(0), meter, best: None, watcher: None, progress: None }
    }

    /// The same seed gives the same search.
    pub fn seed(self, seed: u64) -> Self {
        Self { dice: Dice::new(seed), ..self }
    }

    /// Holds the search to `budget`.
    pub fn budget(mut self, budget: Budget) -> Self {
        self.meter.budget = budget;
        self
    }

    /// Adds a way to cancel to the budget already set.
    pub fn cancel(mut self, cancel: &crate::Cancel) -> Self {
        self.meter.budget = self.meter.budget.cancel(cancel);
        self
    }

    /// Calls `watcher` at each start and after each step.
    pub fn watcher<'w>(self, watcher: Watcher<'w, L::State>) -> Walk<'w, L>
    where
        'a: 'w,
    {
        let Self { landscape, dice, meter, best, progress, .. } = self;
        Walk { landscape, dice, meter, best, watcher: Some(watcher), progress }
    }

    /// Calls `progress` now and then with the counts so far.
    pub fn progress(self, progress: &'a dyn Fn(&Counters)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    pub(super) fn measure(
        mut self,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<Climb<L::State>, SearchError> {
        self.meter = Meter::new(self.meter.budget);
        let end = match work(&mut self) {
            Ok(()) if self.best.as_ref().is_some_and(|best| best.is_solution) => ClimbEnd::Solved,
            Ok(()) => ClimbEnd::Stuck,
            Err(stop) => ClimbEnd::OutOfBudget(stop.limit().ok_or(stop)?),
        };
        let elapsed = self.meter.started.elapsed();
        Ok(Climb { end, best: self.best, counters: self.meter.counters, elapsed })
    }
}

/// What a searcher uses.
impl<'a, L: Landscape> Walk<'a, L> {
    /// The landscape being searched.
    pub fn landscape(&self) -> &'a L {
        self.landscape
    }

    /// The source of every random choice.
    pub fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    /// Generates a state to start from: the given one the first time, and otherwise a random one.
    pub fn start(&mut self) -> Result<Valued<L::State>, Stop> {
        let given = if self.best.is_none() { self.landscape.given_state() } else { None };
        let state = given.unwrap_or_else(|| self.landscape.random_state(&mut self.dice));
        self.generate(state)
    }

    /// Expands `from`: its neighbours, each to be given to [`generate`](Self::generate).
    pub fn expand<'s>(
        &mut self,
        from: &'s Valued<L::State>,
    ) -> impl Iterator<Item = L::State> + use<'s, 'a, L>
    where
        'a: 's,
    {
        self.meter.counters.expanded += 1;
        self.landscape.neighbours(&from.state)
    }

    /// Generates a random neighbour of `from`, if it has any.
    pub fn random_neighbour(
        &mut self,
        from: &Valued<L::State>,
    ) -> Result<Option<Valued<L::State>>, Stop> {
        let neighbour = self.landscape.random_neighbour(&from.state, &mut self.dice);
        neighbour.map(|state| self.generate(state)).transpose()
    }

    /// Counts `state`, works out its value, and remembers it if it is the best so far.
    pub fn generate(&mut self, state: L::State) -> Result<Valued<L::State>, Stop> {
        if self.meter.counters.generated >= self.meter.next_check {
            self.progress.inspect(|progress| progress(&self.meter.counters));
            self.meter.check()?;
        }
        self.meter.counters.generated += 1;
        let value = self.landscape.value(&state);
        if value.is_nan() {
            let state = self.landscape.describe(&state);
            return Err(SearchError::BadValue { what: "value", state, value }.into());
        }
        let height = if self.landscape.lower_is_better() { -value } else { value };
        let is_solution = self.landscape.is_solution(&state, value);
        let valued = Valued { state, value, height, is_solution };
        if self
            .best
            .as_ref()
            .is_none_or(|best| (is_solution, height) > (best.is_solution, best.height))
        {
            self.best = Some(valued.clone());
        }
        Ok(valued)
    }

    /// Counts a step to `at`, and tells the watcher. The `remark` is written only if there is one.
    pub fn step(&mut self, at: &Valued<L::State>, remark: impl Fn() -> String) {
        self.meter.counters.steps += 1;
        self.stand(at, remark);
    }

    /// Tells the watcher that the search is at `at`, without counting a step.
    pub fn stand(&mut self, at: &Valued<L::State>, remark: impl Fn() -> String) {
        if let Some(watcher) = &mut self.watcher {
            watcher(&Stride { step: self.meter.counters.steps, at, remark: &remark });
        }
    }

    /// Declares that the searcher holds `count` states at once, and reads the clock.
    pub fn hold(&mut self, count: usize) -> Result<(), Stop> {
        self.meter.check_clock()?;
        let (room, limit) = self.meter.room(self.landscape.bytes_per_state());
        if count as u64 > room {
            return Err(limit.into());
        }
        self.meter.stored = count as u64;
        self.meter.note_peaks();
        Ok(())
    }
}
