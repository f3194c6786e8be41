use std::time::Duration;

use crate::{
    Answer, Counters, Landscape, Limit, Outcome, Path, Profile, Report, SearchError, Stop, Valued,
    Walk,
};

/// A local search algorithm. Write [`climb`](Self::climb); call [`search`](Self::search).
pub trait LocalSearcher<L: Landscape> {
    /// The algorithm itself. It gets every state through `walk`, which counts them and keeps the
    /// best, and it returns when it has a solution or gives up.
    fn climb(&self, walk: &mut Walk<'_, L>) -> Result<(), Stop>;

    /// Its name and settings. By default, the name of the type.
    fn profile(&self) -> Profile {
        Profile::of_type::<Self>()
    }

    /// Searches `landscape` with seed 0, within the default [`Budget`](crate::Budget).
    fn search(&self, landscape: &L) -> Result<Climb<L::State>, SearchError> {
        self.search_with(Walk::new(landscape))
    }

    /// Searches with the seed, budget and watcher that `walk` was given.
    fn search_with(&self, walk: Walk<'_, L>) -> Result<Climb<L::State>, SearchError> {
        walk.measure(|walk| self.climb(walk))
    }
}

/// How a local search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClimbEnd {
    /// With a solution.
    Solved,
    /// Without one, which does not show that there is none.
    Stuck,
    /// Early, because the budget ran out.
    OutOfBudget(Limit),
}

/// A finished local search: how it ended, the best that it saw, and what it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Climb<S> {
    /// How it ended.
    pub end: ClimbEnd,
    /// The solution, or else the best state generated. None only if there was no time for any.
    pub best: Option<Valued<S>>,
    /// States generated, states whose neighbours were listed, and steps.
    pub counters: Counters,
    /// Time on the clock.
    pub elapsed: Duration,
}

impl<S> Climb<S> {
    /// The solution, if one was found.
    pub fn solution(&self) -> Option<&S> {
        self.best.as_ref().filter(|best| best.is_solution).map(|best| &best.state)
    }

    /// The same as a report that fits in a table with others. Being stuck is a cutoff there.
    #[doc(hidden)]
    pub fn report(&self) -> Report<Answer<String, String>> {
        let outcome = match self.end {
            ClimbEnd::Solved => Outcome::Found(
                Path { states: vec![String::new()], moves: Vec::new(), cost: 0.0 }.into(),
            ),
            ClimbEnd::Stuck => Outcome::Cutoff,
            ClimbEnd::OutOfBudget(limit) => Outcome::OutOfBudget(limit),
        };
        Report {
            outcome,
            counters: self.counters,
            iterations: Vec::new(),
            elapsed: self.elapsed,
            domains: Vec::new(),
        }
    }
}
