//! What the catalog knows of a problem. The problems themselves are in `problems/`.

mod builder;
pub(crate) mod graphs;
pub(crate) mod heap_games;
mod kind;

use std::sync::Arc;

use arad_check::Audit;
use arad_draw::DrawError;
use arad_game::Game;
use arad_graphs::{GridRoute, Route};
use arad_heaps::Stones;
use arad_lessons::{Analyse, Overhead, Tabulate};
use arad_search::{Budget, Explored, Observer, Outcome, PathOf, Profile, Rules, Run, Searcher};
use arad_solver::GameSize;
use arad_teach::Agent;
use arad_text::grouped;

pub(crate) use self::builder::Builder;
use self::builder::OwnCode;
pub(crate) use self::kind::{FROM, Position, ProblemKind, TO, numbers};
use crate::budget::MAX_NODES;
use crate::context::Context;
use crate::erased::{AnyGame, AnyNotation};
use crate::failure::{Result, refuse};
use crate::searcher::{BoxedSearcher, HEURISTIC, SearcherKind, Settings, Spec};

/// A start with more moves than this is searched only on request.
const MOST_MOVES: usize = 10_000_000;

pub(crate) type BoxedAgent = Box<dyn Agent<AnyGame>>;
type Maker<Argument, Made> = Box<dyn Fn(Argument) -> Made + Send + Sync>;

/// A problem of any kind, ready for any command.
pub(crate) struct Problem {
    game: AnyGame,
    own: Box<dyn OwnCode>,
    pub extras: Extras,
}

/// What only some problems have.
#[derive(Default)]
pub(crate) struct Extras {
    /// What `compare` runs unless told otherwise, and why, if that needs saying.
    pub usual: Vec<&'static SearcherKind>,
    pub usual_note: Option<&'static str>,
    /// What to say if a game-tree searcher is given a depth limit.
    pub limit_note: Option<&'static str>,
    /// Whether every win has the same payoff, however long it takes.
    pub wins_are_equal: bool,
    /// What to say if its own heuristic is used.
    pub heuristic_note: Option<String>,
    /// Why no search is run, if theory already says that there is no solution.
    pub unsolvable: Option<String>,
    /// Why it works with `analyse` and `table` only, if so.
    pub only_analysed: Option<&'static str>,
    pub analysis: Option<Arc<dyn Analyse + Send + Sync>>,
    pub table: Option<Arc<dyn Tabulate + Send + Sync>>,
    pub picture: Picture,
    /// A better perfect player than the plain solver.
    pub expert: Option<Maker<Budget, BoxedAgent>>,
    pub notation: Option<AnyNotation>,
    /// A page to play it on, given whether the computer starts.
    pub page: Option<Maker<bool, std::result::Result<String, DrawError>>>,
}

/// What a problem looks like by itself.
#[derive(Default)]
pub(crate) enum Picture {
    #[default]
    States,
    Tree,
    Graph(Arc<Route>),
    Grid(Arc<GridRoute>),
    Stones(Stones),
}

impl Problem {
    pub fn game(&self) -> Result<&AnyGame> {
        match self.extras.only_analysed {
            Some(why) => refuse!("{why}"),
            None => Ok(&self.game),
        }
    }

    /// The game, unless a search of it could not even finish its first expansion.
    pub fn searchable(&self, context: &Context<'_>) -> Result<&AnyGame> {
        let game = self.game()?;
        let start = game.start();
        if !context.options.has(&MAX_NODES) && game.moves(&start).nth(MOST_MOVES).is_some() {
            refuse!(
                "{} has more than {} moves; to search it all the same, set --max-nodes",
                game.label(&start),
                grouped(MOST_MOVES)
            );
        }
        Ok(game)
    }

    pub fn searcher(
        &self,
        spec: &Spec,
        settings: Settings,
        context: &Context<'_>,
    ) -> Result<BoxedSearcher> {
        if let Some(need) = spec.kind.needs.lacking_in(self.game()?) {
            refuse!("{} needs {need}", spec.kind.name);
        }
        let heuristic = spec.heuristic.as_deref().or(context.options.text(&HEURISTIC));
        if spec.kind.is_informed() && heuristic.is_none() {
            context.notes(&self.extras.heuristic_note);
        }
        if spec.kind.plays() && settings.limit.is_some() {
            context.notes(self.extras.limit_note);
        }
        let heuristic = heuristic.filter(|_| spec.kind.is_informed());
        let searcher = self.own.searcher(spec, heuristic, settings, context)?;
        Ok(match &self.extras.unsolvable {
            Some(why) => Box::new(Unsolvable(searcher.profile().setting(why))),
            None => searcher,
        })
    }

    /// Tests the heuristic that `--heuristic` names, or else the problem's own.
    pub fn audit(&self, context: &Context<'_>) -> Result<Audit> {
        let name = context.options.text(&HEURISTIC);
        context.notes(self.extras.heuristic_note.iter().filter(|_| name.is_none()));
        self.own.audit(self.searchable(context)?, name, context)
    }

    pub fn count(&self, context: &Context<'_>) -> Result<GameSize> {
        self.own.count(self.searchable(context)?, context)
    }

    pub fn overhead(
        &self,
        limit: Option<usize>,
        rules: Rules,
        context: &Context<'_>,
    ) -> Result<Overhead> {
        self.own.overhead(self.searchable(context)?, limit, rules, &context.budget)
    }
}

/// Stands in for a searcher where theory already says that there is no solution.
struct Unsolvable(Profile);

impl Searcher<AnyGame> for Unsolvable {
    type Answer = PathOf<AnyGame>;

    fn explore<O: Observer<AnyGame>>(&self, _: &mut Run<'_, AnyGame, O>) -> Explored<Self::Answer> {
        Ok(Outcome::Exhausted)
    }

    fn profile(&self) -> Profile {
        self.0.clone()
    }
}
