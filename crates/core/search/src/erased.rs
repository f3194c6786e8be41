use std::rc::Rc;

use arad_game::Game;

use crate::{Answer, Counters, Explored, Observer, Profile, Run, Searcher};

type AnyAnswer<G> = Answer<<G as Game>::State, <G as Game>::Move>;

/// Any [`Searcher`], behind a pointer, so that different ones fit in one list.
///
/// Every searcher implements this, and `dyn AnySearcher` is itself a searcher. The dynamic call
/// happens once per run, not per node.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a searcher for `{G}`",
    label = "this needs a searcher",
    note = "a plain function `f` becomes one with `searcher!(f)` if it finds a path, or \
            `game_searcher!(f)` if it values a game",
    note = "for a type of your own, implement `Searcher<{G}>` and write `explore`"
)]
pub trait AnySearcher<G: Game> {
    #[doc(hidden)]
    fn erased_profile(&self) -> Profile;

    #[doc(hidden)]
    fn erased_explore(&self, run: &mut Run<'_, G, &mut dyn Observer<G>>) -> Explored<AnyAnswer<G>>;
}

impl<G: Game, S: Searcher<G>> AnySearcher<G> for S {
    fn erased_profile(&self) -> Profile {
        self.profile()
    }

    fn erased_explore(&self, run: &mut Run<'_, G, &mut dyn Observer<G>>) -> Explored<AnyAnswer<G>> {
        let outcome = if run.is_watched() {
            self.explore(run)
        } else {
            run.quietly_in(run.game(), run.start(), |run| self.explore(run))
        };
        Ok(outcome?.map(Into::into))
    }
}

impl<G: Game> Searcher<G> for dyn AnySearcher<G> + '_ {
    type Answer = AnyAnswer<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<Self::Answer> {
        let start = run.start.clone();
        run.lend(
            run.game(),
            start,
            |observer| observer as &mut dyn Observer<G>,
            |run| self.erased_explore(run),
        )
    }

    fn profile(&self) -> Profile {
        self.erased_profile()
    }
}

impl<G: Game> Run<'_, G, &mut dyn Observer<G>> {
    /// Continues this run in `game`, which stands for its own, and tells its observer only of
    /// progress. This is how a front end hands a quiet run to code compiled for one game.
    #[doc(hidden)]
    pub fn quietly_in<'h, H: Game, T>(
        &mut self,
        game: &'h H,
        start: H::State,
        work: impl FnOnce(&mut Run<'h, H, ProgressOnly<'_, G>>) -> T,
    ) -> T {
        self.lend(game, Some(start), |observer| ProgressOnly(*observer), work)
    }

    /// The same for a watched run: the observer is told everything, in its own game's terms.
    #[doc(hidden)]
    pub fn watched_in<'h, H: Game, T>(
        &mut self,
        game: &'h H,
        start: H::State,
        (state, mv): Translations<'_, G, H>,
        work: impl FnOnce(&mut Run<'h, H, Translated<'_, G, H>>) -> T,
    ) -> T {
        self.lend(game, Some(start), |observer| Translated { observer: *observer, state, mv }, work)
    }
}

type Translations<'a, G, H> = (
    &'a dyn Fn(<H as Game>::State) -> <G as Game>::State,
    &'a dyn Fn(<H as Game>::Move) -> <G as Game>::Move,
);

/// Passes the events of a search of `H` on to an observer of `G`.
pub struct Translated<'a, G: Game, H: Game> {
    pub(crate) observer: &'a mut dyn Observer<G>,
    pub(crate) state: &'a dyn Fn(H::State) -> G::State,
    pub(crate) mv: &'a dyn Fn(H::Move) -> G::Move,
}

/// Passes on the rare events only, so the compiler removes the per-node ones.
pub struct ProgressOnly<'a, G: Game>(&'a mut dyn Observer<G>);

impl<G: Game, H: Game> Observer<H> for ProgressOnly<'_, G> {
    #[inline(always)]
    fn watches_nodes(&self) -> bool {
        false
    }

    fn progress(&mut self, counters: &Counters) {
        self.0.progress(counters);
    }

    fn iteration(&mut self, limit: f64) {
        self.0.iteration(limit);
    }
}

/// A searcher that is chosen at run time goes wherever another does.
impl<G: Game> Searcher<G> for Rc<dyn AnySearcher<G> + '_> {
    type Answer = AnyAnswer<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<Self::Answer> {
        (**self).explore(run)
    }

    fn profile(&self) -> Profile {
        (**self).profile()
    }
}
