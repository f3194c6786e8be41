//! The game that a plain function is handed.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Duration;

use arad_game::{Board, Game, NO_EVALUATION, Player, TwoPlayer, Values};
use web_time::Instant;

use super::Call;
use crate::stack::on_new_stack;
use crate::{Growth, Observer, Run, SearchError, Source, Stop};

/// The function's own stack. Only what it uses takes any memory.
const STACK_BYTES: usize = 256 << 20;
/// What is left of that when a recursion is stopped.
const SPARE_STACK_BYTES: usize = 16 << 20;
const WEIGH_EVERY: Duration = Duration::from_millis(10);

/// Given the nodes generated and expanded, and the calls kept, it says when to check again.
type BudgetCheck<'a> = &'a mut dyn FnMut([u64; 2], usize) -> Result<u64, Stop>;

/// Passes each call on to a game, and counts it. It is what [`searcher!`](crate::searcher) hands
/// to a function.
pub struct Probe<'a, G: Game> {
    game: &'a G,
    start: G::State,
    generated: Cell<u64>,
    expanded: Cell<u64>,
    leaves: Cell<u64>,
    /// The value of `generated` at which the budget is next checked.
    next_check: Cell<u64>,
    check: RefCell<BudgetCheck<'a>>,
    lowest_stack_address: usize,
    /// The start has been asked for. It is a root if it is tested next, as a new pass does.
    may_begin_a_pass: Cell<bool>,
    has_tested: Cell<bool>,
    is_watched: bool,
    calls: RefCell<Vec<Call<G>>>,
    is_passed_on: Cell<bool>,
}

#[inline(always)]
fn stack_address() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}

/// A game's methods cannot fail, so the only way out of the function is to unwind it.
#[cold]
#[inline(never)]
fn unwind(stop: Stop) -> ! {
    resume_unwind(Box::new(stop))
}

#[cold]
#[inline(never)]
fn stop_the_recursion() -> ! {
    unwind(SearchError::EndlessRecursion.into())
}

impl<G: Game> Probe<'_, G> {
    /// Calls `function` on the game of `run`, and gives the run its counts. With what it returns
    /// come its calls, if anyone watches.
    pub(super) fn lend<O: Observer<G>, T>(
        run: &mut Run<'_, G, O>,
        function: impl FnOnce(&Probe<'_, G>) -> T,
    ) -> (Result<T, Stop>, Vec<Call<G>>) {
        let (game, start, is_watched) = (run.game, run.start(), run.is_watched());
        let call_bytes = size_of::<Call<G>>() + 2 * game.state_bytes();
        // What a function stores is out of sight, so the growth of the process stands in for it.
        let (mut growth, mut last_weighed) = (None, Instant::now());
        let mut check = |[generated, expanded]: [u64; 2], calls: usize| {
            (run.meter.counters.generated, run.meter.counters.expanded) = (generated, expanded);
            run.meter.budget.check(calls * call_bytes)?;
            if last_weighed.elapsed() >= WEIGH_EVERY {
                last_weighed = Instant::now();
                run.meter.budget.check(growth.get_or_insert_with(Growth::from_now).bytes())?;
            }
            run.count_generated()?;
            Ok(run.meter.next_check)
        };
        let (returned, counts, calls, is_passed_on) = on_new_stack(STACK_BYTES, || {
            let probe = Probe {
                game,
                start,
                generated: Cell::new(0),
                expanded: Cell::new(0),
                leaves: Cell::new(0),
                next_check: Cell::new(0),
                check: RefCell::new(&mut check),
                lowest_stack_address: stack_address()
                    .saturating_sub(STACK_BYTES - SPARE_STACK_BYTES),
                may_begin_a_pass: Cell::new(false),
                has_tested: Cell::new(false),
                is_watched,
                calls: RefCell::default(),
                is_passed_on: Cell::new(false),
            };
            let returned = catch_unwind(AssertUnwindSafe(|| {
                probe.begin_a_pass();
                function(&probe)
            }));
            let counts = [&probe.generated, &probe.expanded, &probe.leaves].map(Cell::get);
            (returned, counts, probe.calls.take(), probe.is_passed_on.get())
        });
        let counters = &mut run.meter.counters;
        [counters.generated, counters.expanded, counters.leaves] = counts;
        if is_passed_on {
            run.observer.passed_on();
        }
        let returned = returned
            .map_err(|panic| panic.downcast().map_or_else(|own| resume_unwind(own), |stop| *stop));
        (returned, calls)
    }

    #[inline(always)]
    fn count_generated(&self) {
        let generated = self.generated.get();
        if generated >= self.next_check.get() {
            self.check_budget();
        }
        self.generated.set(generated + 1);
    }

    #[cold]
    #[inline(never)]
    fn check_budget(&self) {
        let counts = [self.generated.get(), self.expanded.get()];
        let next = self.check.borrow_mut()(counts, self.calls.borrow().len());
        self.next_check.set(next.unwrap_or_else(|stop| unwind(stop)));
    }

    // These cold methods take states by value, so that the function can keep its own in registers.
    #[cold]
    #[inline(never)]
    fn keep(&self, call: Call<G>) {
        self.calls.borrow_mut().push(call);
    }

    #[cold]
    #[inline(never)]
    fn keep_child(&self, state: G::State, mv: G::Move) {
        let child = self.game.apply(&state, &mv);
        self.keep(Call::Apply(state, mv, child));
    }

    #[cold]
    fn begin_a_pass(&self) {
        self.count_generated();
        if self.is_watched {
            self.keep(Call::Start);
        }
    }

    /// The first pass was begun for the function, and counted then.
    #[cold]
    #[inline(never)]
    fn note_test_after_start(&self, is_of_start: bool) {
        self.may_begin_a_pass.set(false);
        let is_first = !self.has_tested.replace(true) && self.expanded.get() == 0;
        if is_of_start && !is_first {
            self.begin_a_pass();
        }
    }

    #[inline(always)]
    fn count_expanded(&self, state: &G::State) {
        let expanded = self.expanded.get() + 1;
        self.expanded.set(expanded);
        self.may_begin_a_pass.set(false);
        if stack_address() < self.lowest_stack_address {
            stop_the_recursion();
        }
        // A loop may ask for moves for ever, and never make one.
        if expanded.is_multiple_of(1 << 16) {
            self.check_budget();
        }
        if self.is_watched {
            self.keep(Call::Moves(state.clone()));
        }
    }

    #[inline(always)]
    fn count_leaf(&self, state: &G::State, value: f64, source: Source) -> f64 {
        self.leaves.set(self.leaves.get() + 1);
        if self.is_watched {
            self.keep(Call::Value(state.clone(), value, source));
        }
        value
    }
}

/// Methods that are passed on as they are.
macro_rules! pass_on {
    ($(fn $method:ident($($argument:ident: $type:ty),*) -> $result:ty;)+) => {$(
        #[inline(always)]
        fn $method(&self, $($argument: $type),*) -> $result {
            self.game.$method($($argument),*)
        }
    )+};
}

impl<G: Game> Game for Probe<'_, G> {
    type State = G::State;
    type Move = G::Move;

    #[inline]
    fn start(&self) -> G::State {
        self.may_begin_a_pass.set(true);
        self.start.clone()
    }

    #[inline(always)]
    fn moves(&self, state: &G::State) -> impl Iterator<Item = G::Move> {
        self.count_expanded(state);
        self.game.moves(state)
    }

    #[inline(always)]
    fn apply(&self, state: &G::State, mv: &G::Move) -> G::State {
        self.count_generated();
        if self.is_watched {
            self.keep_child(state.clone(), mv.clone());
        }
        self.game.apply(state, mv)
    }

    #[inline(always)]
    fn is_goal(&self, state: &G::State) -> bool {
        if self.may_begin_a_pass.get() {
            self.note_test_after_start(*state == self.start);
        }
        self.game.is_goal(state)
    }

    /// Only a [`Run`] asks this, so the function has handed its game to a searcher of ours.
    fn state_bytes(&self) -> usize {
        self.is_passed_on.set(true);
        self.game.state_bytes()
    }

    pass_on! {
        fn cost(state: &G::State, mv: &G::Move) -> f64;
        fn heuristic(state: &G::State) -> f64;
        fn label(state: &G::State) -> String;
        fn board(state: &G::State) -> Option<Board>;
        fn move_label(state: &G::State, mv: &G::Move) -> String;
        fn has_move(state: &G::State, mv: &G::Move) -> bool;
        fn as_answer(state: &G::State) -> Option<Values>;
        fn add_costs(first: f64, second: f64) -> f64;
        fn is_traversal() -> bool;
        fn index_count() -> Option<usize>;
        fn index(state: &G::State) -> usize;
        fn is_acyclic() -> bool;
        fn move_bytes() -> usize;
    }
}

impl<G: TwoPlayer> TwoPlayer for Probe<'_, G> {
    #[inline(always)]
    fn payoff(&self, state: &G::State, to_move: Player) -> f64 {
        self.count_leaf(state, self.game.payoff(state, to_move), Source::Payoff)
    }

    #[inline(always)]
    fn evaluate(&self, state: &G::State, to_move: Player) -> f64 {
        let guess = self.game.evaluate(state, to_move);
        if guess.abs() == NO_EVALUATION {
            self.count_leaf(state, 0.0, Source::NoEvaluation);
            return guess;
        }
        self.count_leaf(state, guess, Source::Evaluation)
    }

    #[inline(always)]
    fn ordered_moves(&self, state: &G::State) -> impl Iterator<Item = G::Move> {
        self.count_expanded(state);
        self.game.ordered_moves(state)
    }

    pass_on! {
        fn whose_turn(state: &G::State) -> Option<Player>;
        fn first_player() -> Player;
        fn next_player(state: &G::State, mv: &G::Move, mover: Player) -> Player;
        fn has_scores() -> Option<bool>;
        fn chance_weight(state: &G::State, mv: &G::Move) -> f64;
        fn bounds(state: &G::State, to_move: Player) -> (f64, f64);
        fn move_key(state: &G::State, mv: &G::Move) -> u64;
        fn is_impartial() -> bool;
    }
}
