//! A plain function as a searcher. It is handed a [`Probe`] in place of the game, which counts its
//! calls and can stop it. If anyone watches, the calls are then told as the events of a search.

mod answers;
mod calls;
mod game_tree;
mod paths;
mod probe;

use std::marker::PhantomData;

use arad_game::{Game, Player, TwoPlayer};

pub use self::answers::{IntoDecision, IntoPath, Returned};
pub use self::calls::Call;
pub use self::probe::Probe;
use crate::{DecisionOf, Explored, Observer, Outcome, PathOf, Profile, Run, Searcher};

/// Makes a [`Searcher`] of a plain function that finds a path.
///
/// The function is generic, as `fn bfs<G: Game>(game: &G) -> Option<Vec<G::State>>` is, and returns
/// states or moves. `searcher!(bfs)` then serves every game. These two serve one type of game each:
///
/// - `searcher!(dls, limit)` passes further arguments.
/// - `searcher!(|game| astar(game).path)` calls it in any other way. Write this too for a function
///   that asks more of its game, such as `G::State: Ord`.
///
/// `generated` counts each `apply`, and the start once in each pass that asks for it. `expanded`
/// counts each `moves`. The budget stops the function by unwinding, as a panic would.
///
/// ```
/// # use {arad_game::Game, arad_heaps::HeapGame, arad_search::*};
/// fn first_moves<G: Game>(game: &G) -> Option<Vec<G::State>> {
///     let mut path = vec![game.start()];
///     while !game.is_goal(path.last()?) {
///         let next = game.successors(path.last()?).next()?;
///         path.push(next);
///     }
///     Some(path)
/// }
/// let report = searcher!(first_moves).search(&HeapGame::new([3, 2]))?;
/// assert_eq!(report.counters.generated, report.counters.expanded + 1);
/// # Ok::<(), SearchError>(())
/// ```
#[macro_export]
macro_rules! searcher {
    (@named $name:expr, $how:expr, |$game:ident| $call:expr) => {
        $crate::PathFunction::new($name, $how, move |$game| $call)
    };
    ($(move)? |$game:ident| $call:expr) => {
        $crate::searcher!(@named stringify!($call), concat!("as ", stringify!($call)), |$game| $call)
    };
    ($function:path $(, $argument:expr)+ $(,)?) => {
        $crate::searcher!(@named stringify!($function), concat!("with ", stringify!($($argument),+)), |game| {
            $function(game $(, $argument)+)
        })
    };
    ($function:path $(,)?) => {{
        #[derive(Clone, Copy)]
        struct PlainFunction;

        impl<G: $crate::Game> $crate::Searcher<G> for PlainFunction {
            type Answer = $crate::PathOf<G>;

            fn explore<O: $crate::Observer<G>>(
                &self,
                run: &mut $crate::Run<'_, G, O>,
            ) -> $crate::Explored<Self::Answer> {
                run.find_path_with(|game| $function(game))
            }

            fn profile(&self) -> $crate::Profile {
                $crate::Profile::of_function(stringify!($function))
            }
        }

        PlainFunction
    }};
}

/// Makes a [`Searcher`] of a plain function that searches a game tree.
///
/// The function is `fn minimax<G: TwoPlayer>(game: &G, state: &G::State, player: Player)`. It returns
/// MAX's value, or the value and an `Option` of the best move. As with [`searcher!`], further
/// arguments may follow its name, or a closure may call it:
///
/// - `game_searcher!(alpha_beta, f64::NEG_INFINITY, f64::INFINITY)`
/// - `game_searcher!(|game, state, player| minimax(game, state, player == Player::Max))`
#[macro_export]
macro_rules! game_searcher {
    (@named $name:expr, $how:expr, |$game:ident, $state:ident, $player:pat_param| $call:expr) => {
        $crate::GameFunction::new($name, $how, move |$game, $state, $player| $call)
    };
    ($(move)? |$game:ident, $state:ident, $player:pat_param| $call:expr) => {
        $crate::game_searcher!(@named stringify!($call), concat!("as ", stringify!($call)), |$game, $state, $player| $call)
    };
    ($function:path $(, $argument:expr)+ $(,)?) => {
        $crate::game_searcher!(@named stringify!($function), concat!("with ", stringify!($($argument),+)), |game, state, player| {
            $function(game, state, player $(, $argument)+)
        })
    };
    ($function:path $(,)?) => {{
        #[derive(Clone, Copy)]
        struct PlainFunction;

        impl<G: $crate::TwoPlayer> $crate::Searcher<G> for PlainFunction {
            type Answer = $crate::DecisionOf<G>;

            fn explore<O: $crate::Observer<G>>(
                &self,
                run: &mut $crate::Run<'_, G, O>,
            ) -> $crate::Explored<Self::Answer> {
                run.decide_with(|game, state, player| $function(game, state, player))
            }

            fn profile(&self) -> $crate::Profile {
                $crate::Profile::of_function(stringify!($function))
            }
        }

        PlainFunction
    }};
}

/// What [`searcher!`] makes of a closure.
pub struct PathFunction<G, F>(Written, F, PhantomData<fn(&G)>);

/// What [`game_searcher!`] makes of a closure.
pub struct GameFunction<G, F>(Written, F, PhantomData<fn(&G)>);

/// The function's name or a call to it, and words that tell it from another call.
#[derive(Clone, Copy)]
struct Written {
    call: &'static str,
    how: &'static str,
}

impl Written {
    fn profile(self) -> Profile {
        Profile::of_function(self.call).setting(self.how)
    }
}

impl<G: Game, F: Fn(&Probe<'_, G>) -> P, P: IntoPath> PathFunction<G, F> {
    #[doc(hidden)]
    pub fn new(call: &'static str, how: &'static str, function: F) -> Self {
        Self(Written { call, how }, function, PhantomData)
    }
}

impl<G: TwoPlayer, F: Fn(&Probe<'_, G>, &G::State, Player) -> D, D> GameFunction<G, F> {
    #[doc(hidden)]
    pub fn new(call: &'static str, how: &'static str, function: F) -> Self {
        Self(Written { call, how }, function, PhantomData)
    }
}

// A derive would ask for a game that can be cloned.
impl<G, F: Clone> Clone for PathFunction<G, F> {
    fn clone(&self) -> Self {
        Self(self.0, self.1.clone(), PhantomData)
    }
}

impl<G, F: Clone> Clone for GameFunction<G, F> {
    fn clone(&self) -> Self {
        Self(self.0, self.1.clone(), PhantomData)
    }
}

impl<G: Game, F: Fn(&Probe<'_, G>) -> P, P: IntoPath> Searcher<G> for PathFunction<G, F> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        run.find_path_with(&self.1)
    }

    fn profile(&self) -> Profile {
        self.0.profile()
    }
}

impl<G, F, D> Searcher<G> for GameFunction<G, F>
where
    G: TwoPlayer,
    F: Fn(&Probe<'_, G>, &G::State, Player) -> D,
    D: IntoDecision<G::Move>,
{
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        run.decide_with(&self.1)
    }

    fn profile(&self) -> Profile {
        self.0.profile()
    }
}

#[doc(hidden)]
impl<G: Game, O: Observer<G>> Run<'_, G, O> {
    /// Carries out the search by calling `function`.
    pub fn find_path_with<P: IntoPath>(
        &mut self,
        function: impl FnOnce(&Probe<'_, G>) -> P,
    ) -> Explored<PathOf<G>> {
        let (returned, calls) = Probe::lend(self, function);
        let path = returned.and_then(|returned| {
            returned.into_path().map(|returned| answers::path(self, &returned)).transpose()
        });
        paths::tell(self, &calls, path.as_ref().ok().and_then(Option::as_ref));
        Ok(path?.map_or(Outcome::Exhausted, Outcome::Found))
    }

    /// Counts and tells the `calls` of a function in another language, which has returned `path`.
    pub fn replay(&mut self, calls: &[Call<G>], path: Option<PathOf<G>>) -> Explored<PathOf<G>> {
        let roots = paths::tell(self, calls, path.as_ref());
        let count = |is_one: fn(&&Call<G>) -> bool| calls.iter().filter(is_one).count() as u64;
        self.meter.counters.expanded = count(|call| matches!(call, Call::Moves(_)));
        for _ in 0..roots as u64 + count(|call| matches!(call, Call::Apply(..))) {
            self.count_generated()?;
        }
        Ok(path.map_or(Outcome::Exhausted, Outcome::Found))
    }

    /// Carries out the search of a game tree by calling `function`.
    pub fn decide_with<D: IntoDecision<G::Move>>(
        &mut self,
        function: impl FnOnce(&Probe<'_, G>, &G::State, Player) -> D,
    ) -> Explored<DecisionOf<G>>
    where
        G: TwoPlayer,
    {
        let player = self.first_player();
        let (returned, calls) = Probe::lend(self, |game| function(game, &game.start(), player));
        let decision = returned.and_then(|returned| answers::decision(self, returned));
        let value = decision.as_ref().ok().map(|decision| decision.value_if_level);
        game_tree::tell(self, &calls, player, value);
        decision.map(Outcome::Found)
    }
}
