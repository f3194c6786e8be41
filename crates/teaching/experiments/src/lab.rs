use arad_bestfirst::AStar;
use arad_game::{Game, Named, Number};
use arad_search::{AnySearcher, Budget, Dice, SearchError};

use crate::{Experiment, LabReport};

/// Path searchers to run on many problems, for a [`LabReport`].
///
/// ```
/// # use {arad_bfs::Bfs, arad_experiments::Lab, arad_heaps::HeapGame};
/// let problems: Vec<_> = (1..9).map(|size| HeapGame::new([size, 3, 2])).collect();
/// let report = Lab::new(&problems).searcher(Bfs::new()).heuristic("zero", |_| 0).run()?;
/// assert_eq!(report.searchers.len(), 2);
/// println!("{report}");
/// # Ok::<(), arad_search::SearchError>(())
/// ```
pub struct Lab<'a, G> {
    problems: &'a [G],
    searchers: Vec<Box<dyn AnySearcher<G> + Sync + 'a>>,
    budget: Budget,
}

impl<'a, G: Game + Sync> Lab<'a, G> {
    /// With no searchers yet, and the default [`Budget`].
    pub fn new(problems: &'a [G]) -> Self {
        Self { problems, searchers: Vec::new(), budget: Budget::default() }
    }

    /// Adds a searcher.
    pub fn searcher(mut self, searcher: impl AnySearcher<G> + Sync + 'a) -> Self {
        self.searchers.push(Box::new(searcher));
        self
    }

    /// Adds A* with this heuristic.
    pub fn heuristic<N: Number>(
        self,
        name: &'a str,
        heuristic: impl Fn(&G::State) -> N + Sync + 'a,
    ) -> Self {
        self.searcher(AStar::new().heuristic(Named(name, heuristic)))
    }

    /// Gives each search this budget.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Runs each searcher on each problem, on all cores.
    pub fn run(&self) -> Result<LabReport, SearchError> {
        let searchers: Vec<_> = self.searchers.iter().map(|searcher| &**searcher).collect();
        let carry_on = |_: &_| Ok::<_, SearchError>(());
        LabReport::of(Experiment::run(self.problems, &searchers, &self.budget, carry_on)?)
    }
}

/// The state after so many random `moves` from the start of `game`, or sooner at a dead end. From a
/// solved puzzle whose moves can be undone, that is a problem with a solution. No move goes
/// straight back if another can be made.
pub fn scrambled<G: Game>(game: &G, moves: usize, seed: u64) -> G::State {
    const MOST_CHOICES: usize = 100_000;
    let (mut dice, mut state, mut before) = (Dice::new(seed), game.start(), None);
    for _ in 0..moves {
        let mut choices: Vec<_> = game.successors(&state).take(MOST_CHOICES).collect();
        let is_onward = |next: &G::State| Some(next) != before.as_ref();
        if choices.is_empty() {
            break;
        } else if choices.iter().any(is_onward) {
            choices.retain(is_onward);
        }
        let next = choices.swap_remove(dice.below(choices.len()));
        before = Some(std::mem::replace(&mut state, next));
    }
    state
}
