use std::time::Duration;

use arad_game::{Game, TwoPlayer};
use arad_search::{Budget, SearchError, Searcher};

use super::program::{CLOCK_OF_A_PROGRAM, Launch, Program};
use crate::{Agent, Searching};

type BoxedAgent<'a, G> = Box<dyn Agent<G> + 'a>;
type Make<'a, G> =
    dyn Fn(u64, Option<Duration>, Budget) -> Result<BoxedAgent<'a, G>, SearchError> + Sync + 'a;

/// Someone in a [`Tournament`](super::Tournament): a name, and the means to make a fresh agent for
/// each game.
pub struct Entrant<'a, G> {
    pub(super) name: String,
    pub(super) clock: Option<Duration>,
    make: Box<Make<'a, G>>,
}

impl<'a, G: Game + 'a> Entrant<'a, G> {
    /// Plays as the agent that `make` returns. It is given a seed, for an agent that needs one.
    pub fn new<A: Agent<G> + 'a>(name: &str, make: impl Fn(u64) -> A + Sync + 'a) -> Self {
        Self::made_by(name, move |seed, _| Ok(Box::new(make(seed))))
    }

    /// Plays the best move of a game-tree `searcher`. It is named after that, with its depth limit.
    pub fn searching(searcher: impl Searcher<G> + Clone + Sync + 'a) -> Self
    where
        G: TwoPlayer,
    {
        let agent = move |budget| Searching::new(Box::new(searcher.clone()), budget);
        Self::made_by(&agent(Budget::default()).full_name(), move |_, budget| {
            Ok(Box::new(agent(budget)))
        })
    }

    /// For an agent that is chosen at run time, given a seed and its budget for a move.
    #[doc(hidden)]
    pub fn made_by(
        name: &str,
        make: impl Fn(u64, Budget) -> Result<BoxedAgent<'a, G>, SearchError> + Sync + 'a,
    ) -> Self {
        Self {
            name: name.into(),
            clock: None,
            make: Box::new(move |seed, _, budget| make(seed, budget)),
        }
    }

    /// A separate program, in any language: `command` is its name and arguments. It is started for
    /// each game, and has five seconds a move. This is no sandbox: it can do whatever you can.
    ///
    /// For each move it is sent one line of JSON, with `state`, `player`, `moves`, `next` (the state
    /// after each move), `seconds` and `seed`. It answers with one line: `{"move": "pit 3"}`.
    pub fn program(name: &str, command: &[impl AsRef<str>]) -> Self
    where
        G: TwoPlayer,
    {
        Self::launched(
            name,
            Launch::new(command.iter().map(|word| word.as_ref().into()).collect(), None),
        )
    }

    /// The same, for a program that has a folder, or whose errors are wanted.
    #[doc(hidden)]
    pub fn launched(name: &str, launch: Launch) -> Self
    where
        G: TwoPlayer,
    {
        let make = move |seed, clock, budget| -> Result<BoxedAgent<'a, G>, _> {
            Ok(Box::new(Program::new(launch.clone(), seed, clock, budget)))
        };
        Self { name: name.into(), clock: Some(CLOCK_OF_A_PROGRAM), make: Box::new(make) }
    }

    /// Under another name.
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Has this long for each move, and a tenth of a second's grace. A searcher is stopped in time,
    /// which suits one that deepens. An agent of your own is only judged once it returns.
    pub fn clock(self, clock: Duration) -> Self {
        Self { clock: Some(clock), ..self }
    }
}

impl<'a, G> Entrant<'a, G> {
    pub(super) fn agent(
        &self,
        seed: u64,
        budget: &Budget,
    ) -> Result<BoxedAgent<'a, G>, SearchError> {
        let budget = self.clock.map_or(budget.clone(), |clock| budget.clone().time(clock));
        (self.make)(seed, self.clock, budget)
    }
}
