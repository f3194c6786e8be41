//! Turns a game into a [`Problem`]. This is the last place that knows the game's type.

use std::rc::Rc;
use std::sync::Arc;

use arad_boards::BuiltIn;
use arad_check::Audit;
use arad_game::{Game, Multiplayer, Named, Notation, Reversible, TwoPlayer};
use arad_lessons::{Analyse, Expert, Overhead, Tabletop, Tabulate};
use arad_search::{Budget, Rules, Searcher};
use arad_solver::GameSize;
use arad_teach::Agent;
use arad_text::{UnknownName, choose};

use super::{Extras, Picture, Problem};
use crate::context::Context;
use crate::erased::{AnyGame, AnyNotation, AnyState, Erased};
use crate::failure::Result;
use crate::lent::{Estimate, Shown};
use crate::searcher::{
    BoxedSearcher, ChosenEvaluation, Compiled, EVALUATION, Evaluate, Guide, SearcherKind, Settings,
    Setup, Spec,
};
use crate::searchers::{astar, bfs, dfs, dls, greedy, ids, ucs, wastar};

/// Finds a heuristic by its name.
type Heuristics<G> = fn(&G, &str, &Context<'_>) -> Result<Guide<G>>;
/// Puts a compiled searcher in front of the general one.
type Compile<G> =
    Box<dyn Fn(&Arc<G>, &Setup<'_, G>, BoxedSearcher) -> Result<BoxedSearcher> + Send + Sync>;
type Count<G> = fn(&G, &Context<'_>) -> Result<GameSize>;
type Examine<G> = fn(&G, &Guide<G>, &Budget) -> Result<Audit>;
type Measure<G> = fn(&G, Option<usize>, Rules, &Budget) -> Result<Overhead>;

pub(crate) struct Builder<G: Game> {
    any: AnyGame,
    own: Own<G>,
    extras: Extras,
}

struct Own<G: Game> {
    game: Arc<G>,
    heuristics: Heuristics<G>,
    evaluations: Vec<BuiltIn<G::State>>,
    searchers: Vec<(&'static SearcherKind, Compile<G>)>,
    counts: Option<(Count<G>, Measure<G>)>,
    audit: Option<Examine<G>>,
}

/// What the game is.
impl<G: Game + Send + Sync + 'static> Builder<G> {
    /// `usual` lists the searchers that `compare` runs unless told otherwise.
    pub fn new(game: G, usual: &[&[&'static SearcherKind]]) -> Self {
        Self::sharing(Arc::new(game), usual)
    }

    pub fn sharing(game: Arc<G>, usual: &[&[&'static SearcherKind]]) -> Self {
        let no_others: Heuristics<G> =
            |_, name, _| Err(UnknownName::new("heuristic", name, ["zero"].into_iter()).into());
        Self {
            any: AnyGame::new(&game),
            own: Own {
                game,
                heuristics: no_others,
                evaluations: vec![Named("zero", |_, _| 0.0)],
                searchers: Vec::new(),
                counts: None,
                audit: None,
            },
            extras: Extras { usual: usual.concat(), ..Extras::default() },
        }
    }

    pub fn build(self) -> Problem {
        Problem { game: Ok((Arc::new(self.any), Box::new(self.own))), extras: self.extras }
    }

    pub fn reversible(mut self) -> Self
    where
        G: Reversible,
    {
        self.any.add_backwards(&self.own.game);
        self
    }

    pub fn for_two_players(mut self) -> Self
    where
        G: TwoPlayer,
    {
        self.any.add_two_players(&self.own.game);
        self
    }

    pub fn for_many_players(mut self) -> Self
    where
        G: Multiplayer,
    {
        self.any.add_many_players(&self.own.game);
        self
    }

    pub fn analysed(self) -> Self
    where
        G: Analyse,
    {
        self.with(|game, extras| extras.analysis = Some(game.clone()))
    }

    pub fn tabulated(self) -> Self
    where
        G: Tabulate,
    {
        self.with(|game, extras| extras.table = Some(game.clone()))
    }

    pub fn with_expert(self) -> Self
    where
        G: TwoPlayer,
        Expert<G>: Agent<G>,
    {
        self.with(|game, extras| {
            let game = game.clone();
            extras.expert =
                Some(Box::new(move |budget| Box::new(Erased::new(&game, Expert::new(budget)))));
        })
    }

    pub fn notation(self, notation: impl Notation<G> + Send + Sync + 'static) -> Self {
        self.with(|game, extras| extras.notation = Some(AnyNotation::new(game, notation)))
    }

    /// The heuristics that it has besides its own and zero.
    pub fn heuristics(mut self, called: Heuristics<G>) -> Self {
        self.own.heuristics = called;
        self
    }

    /// The evaluations that it has besides its own and zero.
    pub fn evaluations(mut self, others: &[BuiltIn<G::State>]) -> Self {
        self.own.evaluations.extend(others);
        self
    }

    pub fn on_a_table(self) -> Self
    where
        G: Tabletop,
    {
        self.with(|_, extras| {
            extras.picture = Picture::Board;
            extras.position = Some(|state| state.game::<G>().figure(state.of::<G>()));
        })
    }

    pub fn with(mut self, set: impl FnOnce(&Arc<G>, &mut Extras)) -> Self {
        set(&self.own.game, &mut self.extras);
        self
    }
}

/// What is compiled for this game alone. Each runs a few times faster than on [`AnyGame`], and adds
/// about half a second to the build.
impl<G: Game + Send + Sync + 'static> Builder<G> {
    pub fn compiled<S: Searcher<G> + 'static>(
        mut self,
        kind: &'static SearcherKind,
        make: fn(&Setup<'_, G>) -> Result<S>,
    ) -> Self {
        let compile: Compile<G> = Box::new(move |game, setup, watched| {
            Ok(Box::new(Compiled { game: game.clone(), quiet: make(setup)?, watched }))
        });
        self.own.searchers.push((kind, compile));
        self
    }

    /// BFS, DFS and UCS, whose nodes also take half the memory this way.
    pub fn compiled_blind_frontiers(self) -> Self {
        self.compiled(&bfs::KIND, bfs::make)
            .compiled(&dfs::KIND, dfs::make)
            .compiled(&ucs::KIND, ucs::make)
    }

    pub fn compiled_informed_frontiers(self) -> Self {
        self.compiled(&greedy::KIND, greedy::make)
            .compiled(&astar::KIND, astar::make)
            .compiled(&wastar::KIND, wastar::make)
    }

    pub fn compiled_deepening(self) -> Self {
        self.compiled(&dls::KIND, dls::make).compiled(&ids::KIND, ids::make)
    }

    /// The commands `count` and `overhead`.
    pub fn compiled_counts(mut self) -> Self {
        self.own.counts = Some((count, overhead));
        self
    }

    /// The command `audit`, which holds every state at once.
    pub fn compiled_audit(mut self) -> Self {
        self.own.audit = Some(audit);
        self
    }
}

fn count<G: Game>(game: &G, context: &Context<'_>) -> Result<GameSize> {
    Ok(arad_solver::count(context.run(game))?)
}

fn audit<G: Game>(game: &G, guide: &Guide<G>, budget: &Budget) -> Result<Audit> {
    Ok(Audit::of(game, guide, budget)?)
}

fn overhead<G: Game>(
    game: &G,
    limit: Option<usize>,
    rules: Rules,
    budget: &Budget,
) -> Result<Overhead> {
    Ok(Overhead::of(game, limit, rules, budget)?)
}

/// What needs the game's own type.
pub(super) trait OwnCode: Send + Sync {
    fn heuristic(&self, name: Option<&str>, context: &Context<'_>) -> Result<Guide<AnyGame>>;

    fn audit(&self, any: &AnyGame, heuristic: Option<&str>, context: &Context<'_>)
    -> Result<Audit>;

    fn searcher(
        &self,
        spec: &Spec,
        heuristic: Option<&str>,
        settings: Settings,
        context: &Context<'_>,
    ) -> Result<BoxedSearcher>;

    fn count(&self, any: &AnyGame, context: &Context<'_>) -> Result<GameSize>;

    fn overhead(
        &self,
        any: &AnyGame,
        limit: Option<usize>,
        rules: Rules,
        budget: &Budget,
    ) -> Result<Overhead>;
}

impl<G: Game + 'static> Own<G> {
    fn guide(&self, name: Option<&str>, context: &Context<'_>) -> Result<Guide<G>> {
        match name {
            None => Ok(Guide::Own(None)),
            Some(name) if ["zero", "none", "0"].contains(&&*name.to_lowercase()) => Ok(Guide::Zero),
            Some(name) => match context.host.function(name) {
                Some(function) => Ok(Guide::Other(Rc::new(Estimate(name[1..].into(), function)))),
                None => (self.heuristics)(&self.game, name, context),
            },
        }
    }

    fn evaluation(
        &self,
        name: Option<&str>,
        context: &Context<'_>,
    ) -> Result<(ChosenEvaluation<G>, ChosenEvaluation<AnyGame>)> {
        let Some(name) = name else { return Ok((ChosenEvaluation(None), ChosenEvaluation(None))) };
        let (name, evaluate): (&str, Evaluate<G>) = if let Some(function) =
            context.host.function(name)
        {
            let game = self.game.clone();
            (
                &name[1..],
                Rc::new(move |state, player| function(Shown(state, &|| game.label(state)), player)),
            )
        } else {
            let known: Vec<_> = self.evaluations.iter().map(|&one| (one.0, one)).collect();
            let Named(name, evaluate) = choose("evaluation", name, &known)?;
            (name, Rc::new(evaluate))
        };
        let own = ChosenEvaluation(Some((name.into(), evaluate.clone())));
        let erased: Evaluate<AnyGame> =
            Rc::new(move |state: &AnyState, player| evaluate(state.of::<G>(), player));
        Ok((own, ChosenEvaluation(Some((name.into(), erased)))))
    }

    fn erase(&self, guide: Guide<G>) -> Guide<AnyGame> {
        Guide::Other(Rc::new(Erased::new(&self.game, guide)))
    }
}

impl<G: Game + Send + Sync + 'static> OwnCode for Own<G> {
    fn heuristic(&self, name: Option<&str>, context: &Context<'_>) -> Result<Guide<AnyGame>> {
        Ok(self.erase(self.guide(name, context)?))
    }

    fn audit(
        &self,
        any: &AnyGame,
        heuristic: Option<&str>,
        context: &Context<'_>,
    ) -> Result<Audit> {
        let guide = self.guide(heuristic, context)?;
        context.doing("visiting every state");
        match self.audit {
            Some(audit) => audit(&self.game, &guide, &context.budget),
            None => audit(any, &self.erase(guide), &context.budget),
        }
    }

    fn searcher(
        &self,
        spec: &Spec,
        heuristic: Option<&str>,
        settings: Settings,
        context: &Context<'_>,
    ) -> Result<BoxedSearcher> {
        let guide = self.guide(heuristic, context)?;
        let options = &context.options;
        let switches = &spec.switches;
        let name = spec.evaluation.as_deref().or(options.text(&EVALUATION));
        let (evaluation, erased_evaluation) = self.evaluation(name, context)?;
        let erased = Setup {
            options,
            switches,
            settings,
            guide: self.erase(guide.clone()),
            evaluation: erased_evaluation,
        };
        let general = spec.kind.make_for_tree(&erased)?;
        match self.searchers.iter().find(|(kind, _)| *kind == spec.kind) {
            Some((_, compile)) => compile(
                &self.game,
                &Setup { options, switches, settings, guide, evaluation },
                general,
            ),
            None => Ok(general),
        }
    }

    fn count(&self, any: &AnyGame, context: &Context<'_>) -> Result<GameSize> {
        match self.counts {
            Some((count, _)) => count(&self.game, context),
            None => count(any, context),
        }
    }

    fn overhead(
        &self,
        any: &AnyGame,
        limit: Option<usize>,
        rules: Rules,
        budget: &Budget,
    ) -> Result<Overhead> {
        match self.counts {
            Some((_, overhead)) => overhead(&self.game, limit, rules, budget),
            None => overhead(any, limit, rules, budget),
        }
    }
}
