//! What the catalog knows of a searcher. The searchers themselves are in `searchers/`.

mod compiled;
mod guide;
mod settings;

use arad_search::{AnySearcher, Searcher};

pub(crate) use self::compiled::Compiled;
pub(crate) use self::guide::{Guide, HEURISTIC};
pub(crate) use self::settings::{CONVENTION, LIMIT, RULE_FLAGS, SEED, Settings, read_rules};
use crate::Flag;
use crate::erased::AnyGame;
use crate::failure::Result;
use crate::options::Options;

pub(crate) type BoxedSearcher = Box<dyn AnySearcher<AnyGame>>;
type Make = fn(&Setup<'_, AnyGame>) -> Result<BoxedSearcher>;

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
    pub const fn new(name: &'static str, make: Make) -> Self {
        let needs = Needs::Nothing;
        Self { name, make, needs, flags: &[], has_switches: false, keeps_only_its_path: false }
    }

    pub fn is_informed(&self) -> bool {
        self.flags.iter().any(|flag| flag.name == HEURISTIC.name)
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

/// A searcher as it is typed: `bfs`, `astar:misplaced` or `alphabeta+ordering+table`.
#[derive(Clone)]
pub(crate) struct Spec {
    pub kind: &'static SearcherKind,
    pub heuristic: Option<String>,
    pub switches: Vec<String>,
}

impl From<&'static SearcherKind> for Spec {
    fn from(kind: &'static SearcherKind) -> Self {
        Self { kind, heuristic: None, switches: Vec::new() }
    }
}

/// All that a searcher for `G` is made from.
pub(crate) struct Setup<'a, G> {
    pub options: &'a Options,
    pub switches: &'a [String],
    pub settings: Settings,
    pub guide: Guide<G>,
}

pub(crate) fn boxed(made: Result<impl Searcher<AnyGame> + 'static>) -> Result<BoxedSearcher> {
    Ok(Box::new(made?))
}
