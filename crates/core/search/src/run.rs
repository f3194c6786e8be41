use std::cell::OnceCell;

use arad_game::Game;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::horizon::Horizon;
use crate::lines::Lines;
use crate::meter::Meter;
use crate::stack::Stack;
use crate::weights::Weights;
use crate::{
    Budget, Counters, Decision, Generated, NodeId, Observer, Outcome, Path, Report, SearchError,
    Stop,
};

/// A [`Path`] through the game `G`.
pub type PathOf<G> = Path<<G as Game>::State, <G as Game>::Move>;
/// A [`Decision`] in the game `G`.
pub type DecisionOf<G> = Decision<<G as Game>::State, <G as Game>::Move>;
/// What [`Searcher::explore`](crate::Searcher::explore) returns.
pub type Explored<T> = Result<Outcome<T>, Stop>;

/// One search of one game: its budget, its observer and its counters.
///
/// A caller builds a run and hands it to [`Searcher::search_with`](crate::Searcher::search_with).
/// A searcher creates its nodes through it.
pub struct Run<'g, G: Game, O = ()> {
    pub(crate) game: &'g G,
    pub(crate) meter: Meter,
    pub(crate) observer: O,
    pub(crate) start: Option<G::State>,
    seat: Option<usize>,
    /// Once the first player has been guessed: why that is an error, if it is one.
    pub(crate) guessed_turn: OnceCell<Option<SearchError>>,
    pub(crate) horizon: Horizon,
    pub(crate) lines: Lines<G::Move>,
    pub(crate) weights: Option<Weights>,
    /// The ancestors too far up the current path to be worth scanning.
    pub(crate) far_ancestors: IndexSet<G::State, FxBuildHasher>,
    pub(crate) stack: Stack,
    /// What [`leave_open`](Self::leave_open) was given, on its way to the report.
    pub(crate) domains: Vec<(String, Vec<String>)>,
}

impl<'g, G: Game> Run<'g, G> {
    /// A run from the game's start, with the default [`Budget`] and nobody watching.
    pub fn new(game: &'g G) -> Self {
        Self {
            game,
            meter: Meter::new(Budget::default()),
            observer: (),
            start: None,
            seat: None,
            guessed_turn: OnceCell::new(),
            horizon: Horizon::new(),
            lines: Lines::new(),
            weights: None,
            far_ancestors: IndexSet::default(),
            stack: Stack::default(),
            domains: Vec::new(),
        }
    }
}

/// Setting a run up.
impl<'g, G: Game, O: Observer<G>> Run<'g, G, O> {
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

    /// Also reports every event to `added`. Pass `&mut observer` to keep it.
    pub fn observer<P: Observer<G>>(self, added: P) -> Run<'g, G, (O, P)> {
        Run {
            game: self.game,
            meter: self.meter,
            observer: (self.observer, added),
            start: self.start,
            seat: self.seat,
            guessed_turn: self.guessed_turn,
            horizon: self.horizon,
            lines: self.lines,
            weights: self.weights,
            far_ancestors: self.far_ancestors,
            stack: self.stack,
            domains: self.domains,
        }
    }

    /// Starts from `state`, not from the game's own start. If the state does not say whose turn it
    /// is, give that with [`seat_to_move`](Self::seat_to_move).
    pub fn starting_at(self, state: G::State) -> Self {
        Self { start: Some(state), ..self }
    }

    /// Gives the first move to the player in `seat`, not to the game's own first player.
    pub fn seat_to_move(self, seat: usize) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// Carries out `work` and reports on it, turning a spent budget into an outcome.
    pub fn measure<T>(
        mut self,
        work: impl FnOnce(&mut Self) -> Explored<T>,
    ) -> Result<Report<T>, SearchError> {
        self.meter.start_clock();
        let result = work(&mut self);
        if let Some(error) = self.guessed_turn.take().flatten() {
            return Err(error);
        }
        let (outcome, elapsed) = self.meter.finish(result, Outcome::OutOfBudget)?;
        let (counters, iterations) = (self.meter.counters, self.meter.iterations());
        Ok(Report { outcome, counters, iterations, elapsed, domains: self.domains })
    }

    /// Carries out `work` that has no partial answer, so that a spent budget is an error.
    pub fn complete<T>(
        self,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, SearchError> {
        self.measure(|run| work(run).map(Outcome::Found))?.into_answer()
    }

    /// Continues this run in `game`, from `start`, under another type of observer.
    pub(crate) fn lend<'a, 'h, H: Game, P, T>(
        &'a mut self,
        game: &'h H,
        start: Option<H::State>,
        convert: impl FnOnce(&'a mut O) -> P,
        work: impl FnOnce(&mut Run<'h, H, P>) -> T,
    ) -> T {
        let mut lent = Run {
            game,
            meter: std::mem::replace(&mut self.meter, Meter::new(Budget::default())),
            observer: convert(&mut self.observer),
            start,
            seat: self.seat,
            guessed_turn: OnceCell::new(),
            horizon: Horizon::new(),
            lines: Lines::new(),
            weights: None,
            far_ancestors: IndexSet::default(),
            stack: Stack::default(),
            domains: Vec::new(),
        };
        let result = work(&mut lent);
        (self.meter, self.domains, self.guessed_turn) =
            (lent.meter, lent.domains, lent.guessed_turn);
        result
    }
}

/// What every kind of searcher uses.
impl<'g, G: Game, O: Observer<G>> Run<'g, G, O> {
    /// The game being searched.
    #[inline(always)]
    pub fn game(&self) -> &'g G {
        self.game
    }

    /// The state to search from.
    pub fn start(&self) -> G::State {
        self.start.clone().unwrap_or_else(|| self.game.start())
    }

    /// The seat that moves first, if the caller chose one.
    pub fn first_seat(&self) -> Option<usize> {
        self.seat
    }

    /// The counts so far.
    pub fn counters(&self) -> &Counters {
        &self.meter.counters
    }

    /// Whether anyone watches single nodes. If not, work done only for show can be skipped.
    #[inline(always)]
    pub fn is_watched(&self) -> bool {
        self.observer.watches_nodes()
    }

    /// The observer, for the events that the run cannot report by itself.
    #[inline(always)]
    pub fn events(&mut self) -> &mut O {
        &mut self.observer
    }

    /// Begins a new pass, which gets its own row in the report.
    pub fn begin_iteration(&mut self, limit: f64) {
        self.meter.begin_iteration(limit);
        self.observer.iteration(limit);
    }

    /// How many table entries of this size the budget has room for.
    pub fn room_for(&self, bytes_each: usize) -> u64 {
        self.meter.room(bytes_each).0
    }

    /// Declares that the searcher's own table now holds `count` nodes of `bytes_each`.
    #[inline]
    pub fn store(&mut self, count: usize, bytes_each: usize) -> Result<(), Stop> {
        self.meter.store(count, bytes_each)
    }

    /// The path cost `so_far` plus the cost of `mv`, or an error that names the move.
    #[inline(always)]
    pub fn add_cost(&self, so_far: f64, state: &G::State, mv: &G::Move) -> Result<f64, Stop> {
        let cost = self.game.cost(state, mv);
        let total = self.game.add_costs(so_far, cost);
        if cost >= 0.0 && total < f64::INFINITY {
            Ok(total)
        } else {
            Err(bad_cost(self.game, state.clone(), mv.clone(), cost))
        }
    }

    /// `estimate`, or an error that names the state if it is negative or NaN.
    #[inline(always)]
    pub fn check_estimate(&self, state: &G::State, estimate: f64) -> Result<f64, Stop> {
        if estimate >= 0.0 {
            Ok(estimate)
        } else {
            Err(bad_value(self.game, "heuristic", state.clone(), estimate))
        }
    }

    /// The path that these moves make from the start, with its cost.
    pub fn path(&self, moves: Vec<G::Move>) -> Result<PathOf<G>, Stop> {
        let (mut state, mut states, mut cost) = (self.start(), Vec::new(), 0.0);
        for mv in &moves {
            cost = self.add_cost(cost, &state, mv)?;
            let next = self.game.apply(&state, mv);
            states.push(std::mem::replace(&mut state, next));
        }
        states.push(state);
        Ok(Path { states, moves, cost })
    }

    /// All of `items`, unless there are more than the budget can hold.
    pub fn collect<T>(
        &self,
        items: impl Iterator<Item = T>,
        list: &mut Vec<T>,
    ) -> Result<(), Stop> {
        for item in items {
            list.push(item);
            if list.len().is_multiple_of(4096) {
                self.meter.check_clock()?;
                // Leaves room for the sort keys that callers attach.
                let (room, limit) = self.meter.room(size_of::<T>() + 128);
                if list.len() as u64 > room {
                    return Err(limit.into());
                }
            }
        }
        Ok(())
    }

    /// Counts a node, if the budget allows one more.
    #[inline(always)]
    pub(crate) fn count_generated(&mut self) -> Result<NodeId, Stop> {
        self.meter.count_generated(|counters| {
            self.observer.progress(counters);
            self.observer.bytes_held()
        })
    }

    /// Looks at the clock now and then in a watched run, where even a step that generates no node
    /// takes time to report.
    #[inline(always)]
    pub(crate) fn count_step(&mut self) -> Result<(), Stop> {
        if self.is_watched() {
            self.meter.count_watched_step()?;
        }
        Ok(())
    }

    pub(crate) fn announce_root(&mut self, id: NodeId, state: &G::State) {
        let root = Generated { id, state, parent: None, step_cost: 0.0, mv: None, depth: 0 };
        self.observer.generated(&root);
    }
}

// These two take states by value: a reference would force the caller to keep every state in memory,
// where it could have stayed in registers.
#[cold]
#[allow(clippy::needless_pass_by_value)]
fn bad_cost<G: Game>(game: &G, state: G::State, mv: G::Move, cost: f64) -> Stop {
    let (mv, state) = (game.move_label(&state, &mv), game.label(&state));
    if cost >= 0.0 && cost.is_finite() {
        SearchError::CostOverflow { state, mv }.into()
    } else {
        SearchError::BadCost { state, mv, cost }.into()
    }
}

#[cold]
#[allow(clippy::needless_pass_by_value)]
pub(crate) fn bad_value<G: Game>(
    game: &G,
    what: &'static str,
    state: G::State,
    value: f64,
) -> Stop {
    SearchError::BadValue { what, state: game.label(&state), value }.into()
}
