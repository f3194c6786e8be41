//! What the catalog knows of a problem. The problems themselves are in `problems/`.

pub(crate) mod board_games;
mod builder;
pub(crate) mod graphs;
pub(crate) mod heap_games;
mod job;
mod kind;
pub(crate) mod states;

use std::sync::Arc;

use arad_check::{Audit, Chart, ForeignSearcher};
use arad_draw::{DrawError, Figure};
use arad_game::{Game, Values};
use arad_graphs::{GridRoute, Route};
use arad_heaps::Stones;
use arad_lessons::{Analyse, Overhead, Tabulate};
use arad_search::{Budget, Explored, Observer, Outcome, PathOf, Profile, Rules, Run, Searcher};
use arad_solver::GameSize;
use arad_teach::{Agent, Table};
use arad_text::grouped;

pub(crate) use self::builder::Builder;
use self::builder::OwnCode;
pub(crate) use self::job::Job;
pub(crate) use self::kind::{FROM, Position, ProblemKind, TO, numbers};
use crate::Failure;
use crate::budget::MAX_NODES;
use crate::context::Context;
use crate::erased::{AnyGame, AnyLandscape, AnyNotation, AnyState};
use crate::failure::{Result, refuse};
use crate::lent::{self, Lender, Returning};
use crate::searcher::{
    AnyCsp, BoxedSearcher, ChosenEvaluation, EVALUATION, Guide, HEURISTIC, Needs, SearcherKind,
    Settings, Setup, Spec, boxed,
};

/// A start with more moves than this is searched only on request.
const MOST_MOVES: usize = 10_000_000;

pub(crate) type BoxedAgent = Box<dyn Agent<AnyGame>>;
type Maker<Argument, Made> = Box<dyn Fn(Argument) -> Made + Send + Sync>;
type Board = Box<dyn Fn(Option<&Values>) -> Result<Figure> + Send + Sync>;

/// A problem of any kind, ready for any command.
pub(crate) struct Problem {
    /// The problem as a game, or why it is none.
    game: std::result::Result<(Arc<AnyGame>, Box<dyn OwnCode>), String>,
    pub extras: Extras,
}

/// What only some problems have.
#[derive(Default)]
pub(crate) struct Extras {
    /// What `compare` runs unless told otherwise, and why, if that needs saying.
    pub usual: Vec<&'static SearcherKind>,
    pub usual_note: Option<&'static str>,
    /// More of them, as they would be typed.
    pub usual_as_typed: &'static [&'static str],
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
    /// The problem as variables and constraints. It is made when wanted, since it may be large.
    pub constraints: Option<Maker<(), Result<Arc<AnyCsp>>>>,
    /// The problem for local search, if that is not just its constraints or its game.
    pub landscape: Option<Maker<(), AnyLandscape<'static>>>,
    /// Draws the problem, with an answer that is a state if one is given.
    pub board: Option<Board>,
    /// Draws a position of a board game.
    pub position: Option<fn(&AnyState) -> Figure>,
    /// Such an answer in characters, if that helps.
    pub board_in_text: Option<fn(&Values) -> Table>,
    /// Who is to be given the answers, if a front end lent the problem.
    pub lender: Option<Arc<dyn Lender>>,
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
    /// Its [`Extras::board`] or [`Extras::position`].
    Board,
}

impl Problem {
    /// A problem that path searchers and the like cannot take, for this reason.
    pub fn without_game(why: impl Into<String>, extras: Extras) -> Self {
        Self { game: Err(why.into()), extras }
    }

    pub fn game(&self) -> Result<&AnyGame> {
        self.shared_game().map(Arc::as_ref)
    }

    fn shared_game(&self) -> Result<&Arc<AnyGame>> {
        match (self.extras.only_analysed, &self.game) {
            (Some(why), _) => refuse!("{why}"),
            (_, Err(why)) => refuse!("{why}"),
            (_, Ok((game, _))) => Ok(game),
        }
    }

    fn own(&self) -> Result<&dyn OwnCode> {
        self.game.as_ref().map(|(_, own)| &**own).map_err(Failure::new)
    }

    /// The game that `spec` searches, which for backtracking is that of the constraints.
    pub fn game_for(&self, spec: &Spec, context: &Context<'_>) -> Result<Arc<AnyGame>> {
        match (spec.kind.needs, &self.extras.constraints) {
            (Needs::Constraints, Some(make)) => Ok(Arc::new(AnyGame::new(&make(())?))),
            _ => self.searchable(context).and(self.shared_game().cloned()),
        }
    }

    /// The game, unless a search of it could not even finish its first expansion.
    pub fn searchable(&self, context: &Context<'_>) -> Result<&AnyGame> {
        let game = self.game()?;
        let start = game.start();
        // A lent problem may count how often it is asked for its moves.
        let may_look = self.extras.lender.is_none() && !context.options.has(&MAX_NODES);
        if may_look && game.moves(&start).nth(MOST_MOVES).is_some() {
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
        if spec.kind.finds_a_state() {
            if self.extras.constraints.is_none() && !spec.kind.is_local() {
                refuse!(
                    "{} needs a constraint problem: queens, sudoku, australia, or a graph with --colours",
                    spec.kind.name
                );
            }
            let options = &context.options;
            return spec.kind.make_for_tree(&Setup {
                options,
                switches: &spec.switches,
                settings,
                guide: Guide::Zero,
                evaluation: ChosenEvaluation(None),
            });
        } else if let Some(need) = spec.kind.needs.lacking_in(self.game()?) {
            refuse!("{} needs {need}", spec.kind.name);
        }
        let settings = Settings { limit: spec.limit.or(settings.limit), ..settings };
        let has_evaluation = spec.evaluation.is_some()
            || (spec.kind.takes(&EVALUATION) && context.options.has(&EVALUATION));
        if has_evaluation
            && settings.limit.is_none()
            && !crate::searchers::alphabeta::uses_all_its_time(spec, &context.options)
        {
            context.note(format!(
                "an evaluation is used only at a depth limit, as in {}:4",
                spec.kind.name
            ));
        }
        let heuristic = spec.heuristic.as_deref().or(context.options.text(&HEURISTIC));
        if spec.kind.is_informed() && heuristic.is_none() {
            context.notes(&self.extras.heuristic_note);
        }
        if spec.kind.plays() && settings.limit.is_some() {
            context.notes(self.extras.limit_note);
        }
        let heuristic = heuristic.filter(|_| spec.kind.is_informed());
        let name = spec.heuristic.as_deref().unwrap_or_default();
        let mut searcher =
            match context.host.searcher(name).filter(|_| *spec.kind == lent::SEARCHER) {
                Some(explore) => {
                    self.check_hashable()?;
                    boxed(Ok(ForeignSearcher(name[1..].into(), move |chart: &Chart| {
                        explore(chart)
                    })))?
                }
                None => self.own()?.searcher(spec, heuristic, settings, context)?,
            };
        if let Some(lender) = &self.extras.lender {
            searcher = Returning::wrap(searcher, lender)?;
        }
        Ok(match &self.extras.unsolvable {
            Some(why) => Box::new(Unsolvable(searcher.profile().setting(why))),
            None => searcher,
        })
    }

    /// An error if its states cannot be kept in a table.
    pub fn check_hashable(&self) -> Result<()> {
        self.extras.lender.as_ref().map_or(Ok(()), |lender| lender.check_hashable())
    }

    /// Tests the heuristic that `--heuristic` names, or else the problem's own.
    pub fn audit(&self, context: &Context<'_>) -> Result<Audit> {
        let name = context.options.text(&HEURISTIC);
        context.notes(self.extras.heuristic_note.iter().filter(|_| name.is_none()));
        self.check_hashable()?;
        self.own()?.audit(self.searchable(context)?, name, context)
    }

    pub fn count(&self, context: &Context<'_>) -> Result<GameSize> {
        self.check_hashable()?;
        self.own()?.count(self.searchable(context)?, context)
    }

    pub fn overhead(
        &self,
        limit: Option<usize>,
        rules: Rules,
        context: &Context<'_>,
    ) -> Result<Overhead> {
        self.own()?.overhead(self.searchable(context)?, limit, rules, &context.budget)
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
