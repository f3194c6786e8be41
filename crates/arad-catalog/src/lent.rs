//! What a front end can lend by name: problems, functions, players and searchers that were written in
//! its own language. The names of the last three begin with `@`.

use std::any::Any;
use std::sync::Arc;

use arad_check::{Agreement, Chart, Fault, ForeignSearcher, Journey, check_patiently};
use arad_csp::Csp;
use arad_game::{Game, Heuristic, Player, TwoPlayer};
use arad_graphs::Route;
use arad_search::{
    Answer, AnySearcher, Explored, Landscape, Observer, Profile, Rules, Run, SearchError,
};
use arad_teach::{Agent, Analysis};

use crate::Failure;
use crate::erased::{AnyGame, AnyLandscape, AnyMove, AnyState};
use crate::failure::{Result, refuse};
use crate::options::Options;
use crate::problem::{Builder, Problem, states};
use crate::searcher::{BoxedSearcher, ChosenEvaluation, Guide, SearcherKind, Settings, Setup};
use crate::searchers::{
    self, BLIND, INFORMED, alphabeta, astar, bfs, dfs, greedy, idastar, ids, minimax, ucs,
};

/// A state or a move: itself, for a front end that knows its type, and the means to name it.
pub struct Shown<'a>(pub &'a dyn Any, pub &'a dyn Fn() -> String);

/// A heuristic or an evaluation.
pub type Function = Arc<dyn Fn(Shown<'_>, Player) -> f64 + Send + Sync>;
/// A player: it picks one of the moves by its place, or says why it did not.
pub type Chooser =
    Arc<dyn Fn(Shown<'_>, &[Shown<'_>]) -> std::result::Result<usize, String> + Send + Sync>;
/// A path searcher.
pub type Explorer = Arc<dyn Fn(&Chart) -> std::result::Result<Journey, SearchError> + Send + Sync>;

/// A game that a front end lends.
pub trait LentGame: Game + Send + Sync + 'static {
    /// Is told each answer, as its own states and moves.
    fn answered(&self, answer: Answer<Self::State, Self::Move>);

    /// An error if its states cannot be kept in a table.
    fn check_hashable(&self) -> std::result::Result<(), Failure>;
}

/// What the catalog still needs of a [`LentGame`] once its type is gone.
pub(crate) trait Lender: Send + Sync {
    fn answered(&self, answer: Answer<AnyState, AnyMove>);
    fn check_hashable(&self) -> Result<()>;
}

impl<G: LentGame> Lender for G {
    fn answered(&self, answer: Answer<AnyState, AnyMove>) {
        LentGame::answered(
            self,
            answer.map(|state| state.of::<G>().clone(), |mv| mv.of::<G>().clone()),
        );
    }

    fn check_hashable(&self) -> Result<()> {
        LentGame::check_hashable(self)
    }
}

/// A problem that a front end lends.
pub struct LentProblem(pub(crate) Problem);

struct Solved<G>(Arc<G>);

impl<G: LentGame + TwoPlayer> arad_lessons::Analyse for Solved<G> {
    fn analyse(
        &self,
        budget: &arad_search::Budget,
    ) -> std::result::Result<Analysis, arad_lessons::LessonError> {
        Ok(Analysis::solve(Run::new(&*self.0).budget(budget.clone()))?)
    }
}

impl LentProblem {
    /// A path problem. If it `has_values`, local searches go by those and not by its heuristic.
    pub fn paths<G: LentGame + Landscape<State = <G as Game>::State>>(
        game: Arc<G>,
        is_informed: bool,
        has_values: bool,
    ) -> Self {
        let builder = Builder::sharing(game, &[BLIND, if is_informed { INFORMED } else { &[] }])
            .compiled(&bfs::KIND, bfs::make)
            .compiled(&astar::KIND, astar::make);
        Self(
            builder
                .with(|game, extras| {
                    extras.lender = Some(game.clone());
                    let game = game.clone();
                    extras.landscape = has_values
                        .then(|| Box::new(move |()| AnyLandscape::new(game.clone())) as _);
                })
                .build(),
        )
    }

    /// A game between two players.
    pub fn game<G: LentGame + TwoPlayer>(game: Arc<G>) -> Self {
        Self(
            Builder::sharing(game, &[&[&minimax::KIND, &alphabeta::KIND]])
                .for_two_players()
                .with(|game, extras| {
                    extras.lender = Some(game.clone());
                    extras.analysis = Some(Arc::new(Solved(game.clone())));
                })
                .build(),
        )
    }

    /// A constraint problem.
    pub fn constraints(csp: Arc<Csp<()>>) -> Self {
        Self(states::constraints(csp).build())
    }
}

/// Stands for any lent searcher, whose name is where a heuristic's would be.
pub(crate) const SEARCHER: SearcherKind =
    SearcherKind::new("a searcher of your own", |_| refuse!("there is no such searcher here"));

/// A searcher of a lent game, which hands its answers back.
pub(crate) struct Returning(BoxedSearcher, Arc<dyn Lender>);

impl Returning {
    pub fn wrap(searcher: BoxedSearcher, lender: &Arc<dyn Lender>) -> Result<BoxedSearcher> {
        let profile = searcher.erased_profile();
        let remembers = |rule: &arad_search::Repeats| {
            rule.remembers_states() && profile.settings.contains(&format!("repeats \"{rule}\""))
        };
        if arad_search::Repeats::ALL.iter().any(remembers)
            || profile.name.contains("+table")
            || profile.name == "solver"
        {
            lender.check_hashable()?;
        }
        Ok(Box::new(Self(searcher, lender.clone())))
    }
}

impl AnySearcher<AnyGame> for Returning {
    fn erased_profile(&self) -> Profile {
        self.0.erased_profile()
    }

    fn erased_explore(
        &self,
        run: &mut Run<'_, AnyGame, &mut dyn Observer<AnyGame>>,
    ) -> Explored<Answer<AnyState, AnyMove>> {
        Ok(self.0.erased_explore(run)?.map(|answer| {
            self.1.answered(answer.clone());
            answer
        }))
    }
}

/// A lent function as a heuristic, with its name.
pub(crate) struct Estimate(pub String, pub Function);

impl<G: Game + 'static> Heuristic<G> for Estimate {
    fn estimate(&self, game: &G, state: &G::State) -> f64 {
        self.1(Shown(state, &|| game.label(state)), Player::Max)
    }

    fn name(&self) -> Option<String> {
        Some(self.0.clone())
    }
}

/// A lent player, with its name.
pub(crate) struct LentAgent(pub String, pub Chooser);

impl Agent<AnyGame> for LentAgent {
    fn name(&self) -> String {
        self.0.clone()
    }

    fn choose(
        &mut self,
        game: &AnyGame,
        state: &AnyState,
        _: usize,
    ) -> std::result::Result<AnyMove, SearchError> {
        let moves: Vec<AnyMove> = game.moves(state).take(100_000).collect();
        let names: Vec<_> = moves.iter().map(|mv| move || game.move_label(state, mv)).collect();
        let shown: Vec<Shown<'_>> =
            moves.iter().zip(&names).map(|(mv, name)| Shown(mv.as_any(), name)).collect();
        let place = self.1(Shown(state.as_any(), &|| game.label(state)), &shown)
            .map_err(SearchError::Unsupported)?;
        moves.get(place).cloned().ok_or_else(|| SearchError::NoMoves(game.label(state)))
    }
}

/// Holds a lent searcher to the one of ours that is called `reference`, under these `rules`.
#[inline] // So that only a front end that calls it waits for its seven searchers to compile.
pub fn check_searcher(
    yours: &Explorer,
    reference: &str,
    rules: Rules,
    agreement: Agreement,
) -> std::result::Result<Option<Fault>, Failure> {
    let spec = searchers::parse(reference)?;
    let settings = Settings { rules, limit: None, seed: 0 };
    let setup = &Setup::<Route> {
        options: &Options::default(),
        switches: &[],
        settings,
        guide: Guide::Own(None),
        evaluation: ChosenEvaluation(None),
    };
    let ours: Box<dyn AnySearcher<Route>> = match spec.kind.name {
        "bfs" => Box::new(bfs::make(setup)?),
        "dfs" => Box::new(dfs::make(setup)?),
        "ids" => Box::new(ids::make(setup)?),
        "ucs" => Box::new(ucs::make(setup)?),
        "greedy" => Box::new(greedy::make(setup)?),
        "astar" => Box::new(astar::make(setup)?),
        "idastar" => Box::new(idastar::make(setup)?),
        other => refuse!(
            "a searcher can be checked against bfs, dfs, ids, ucs, greedy, astar or idastar, but not {other}"
        ),
    };
    Ok(check_patiently(
        &ForeignSearcher("yours".into(), |chart: &Chart| yours(chart)),
        &*ours,
        agreement,
    )
    .err())
}
