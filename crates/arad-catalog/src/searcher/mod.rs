//! What the catalog knows of a searcher. The searchers themselves are in `searchers/`.

mod compiled;
mod constraints;
mod guide;
mod settings;

use std::time::Duration;

use arad_game::Game;
use arad_search::{AnySearcher, LocalSearcher, Searcher};

pub(crate) use self::compiled::Compiled;
use self::compiled::General;
pub(crate) use self::constraints::{AnyCsp, on_constraints};
pub(crate) use self::guide::{ChosenEvaluation, EVALUATION, Evaluate, Guide, HEURISTIC};
pub(crate) use self::settings::{CONVENTION, LIMIT, RULE_FLAGS, SEED, STEPS, Settings, read_rules};
use crate::Flag;
use crate::erased::{AnyGame, AnyLandscape};
use crate::failure::{Result, refuse};
use crate::options::Options;

pub(crate) type BoxedSearcher = Box<dyn AnySearcher<AnyGame>>;
pub(crate) type BoxedClimber = Box<dyn for<'a> LocalSearcher<AnyLandscape<'a>>>;

pub(crate) enum Make {
    Tree(fn(&Setup<'_, AnyGame>) -> Result<BoxedSearcher>),
    Local(fn(&Options) -> Result<BoxedClimber>),
}

pub(crate) struct SearcherKind {
    pub name: &'static str,
    pub make: Make,
    pub needs: Needs,
    /// The options that mean something to it, besides the conventions and the seed.
    pub flags: &'static [Flag],
    /// Whether `+` may add to it, as in `alphabeta+table`.
    pub has_switches: bool,
    pub keeps_only_its_path: bool,
}

impl SearcherKind {
    /// A searcher for any problem, with no options.
    pub const fn new(
        name: &'static str,
        make: fn(&Setup<'_, AnyGame>) -> Result<BoxedSearcher>,
    ) -> Self {
        Self::with(name, Make::Tree(make), &[])
    }

    pub const fn local(
        name: &'static str,
        flags: &'static [Flag],
        make: fn(&Options) -> Result<BoxedClimber>,
    ) -> Self {
        Self::with(name, Make::Local(make), flags)
    }

    const fn with(name: &'static str, make: Make, flags: &'static [Flag]) -> Self {
        Self {
            name,
            make,
            needs: Needs::Nothing,
            flags,
            has_switches: false,
            keeps_only_its_path: false,
        }
    }

    /// The searcher, unless it is a local one.
    pub fn make_for_tree(&self, setup: &Setup<'_, AnyGame>) -> Result<BoxedSearcher> {
        match self.make {
            Make::Tree(make) => make(setup),
            Make::Local(_) => {
                refuse!("{} is a local search, so it has no tree and no order of nodes", self.name)
            }
        }
    }

    pub fn is_local(&self) -> bool {
        matches!(self.make, Make::Local(_))
    }

    /// Whether its answer is a state, and not a path or a move.
    pub fn finds_a_state(&self) -> bool {
        self.is_local() || self.needs == Needs::Constraints
    }

    pub fn takes(&self, wanted: &Flag) -> bool {
        self.flags.iter().any(|flag| flag.name == wanted.name)
    }

    pub fn is_informed(&self) -> bool {
        self.takes(&HEURISTIC)
    }

    pub fn plays(&self) -> bool {
        matches!(self.needs, Needs::TwoPlayers | Needs::ManyPlayers)
    }
}

impl PartialEq for SearcherKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// What a problem must be for a searcher.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Needs {
    Nothing,
    Reversible,
    TwoPlayers,
    ManyPlayers,
    Constraints,
}

impl Needs {
    /// What is needed, in words, if `game` lacks it.
    pub fn lacking_in(self, game: &AnyGame) -> Option<&'static str> {
        match self {
            Self::Reversible if !game.is_reversible() => Some(
                "a problem that can be searched backwards: a graph, a grid, a puzzle or missionaries",
            ),
            Self::TwoPlayers if !game.has_two_players() => {
                Some("a game for two players, such as heaps:3,2,1")
            }
            Self::ManyPlayers if !game.has_many_players() => {
                Some("a game for three players or more, such as nim:7 --players 3")
            }
            _ => None,
        }
    }
}

/// A searcher as it is typed: `bfs`, `astar:misplaced` or `alphabeta+table:4:mobility`.
#[derive(Clone)]
pub(crate) struct Spec {
    pub kind: &'static SearcherKind,
    pub heuristic: Option<String>,
    pub switches: Vec<String>,
    pub limit: Option<usize>,
    pub evaluation: Option<String>,
    /// Its time for a move.
    pub clock: Option<Duration>,
}

impl From<&'static SearcherKind> for Spec {
    fn from(kind: &'static SearcherKind) -> Self {
        Self {
            kind,
            heuristic: None,
            switches: Vec::new(),
            limit: None,
            evaluation: None,
            clock: None,
        }
    }
}

/// All that a searcher for `G` is made from.
pub(crate) struct Setup<'a, G: Game> {
    pub options: &'a Options,
    pub switches: &'a [String],
    pub settings: Settings,
    pub guide: Guide<G>,
    pub evaluation: ChosenEvaluation<G>,
}

pub(crate) fn boxed(made: Result<impl Searcher<AnyGame> + 'static>) -> Result<BoxedSearcher> {
    Ok(Box::new(General(made?)))
}
