use arad_game::Game;

use crate::{Answer, Counters, Explored, Observer, Profile, Run, Searcher};

type AnyAnswer<G> = Answer<<G as Game>::State, <G as Game>::Move>;

/// Any [`Searcher`], behind a pointer, so that different ones fit in one list.
///
/// Every searcher implements this, and `dyn AnySearcher` is itself a searcher. The dynamic call
/// happens once per run, not per node.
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
            run.lend(|observer| ProgressOnly(*observer), |run| self.explore(run))
        };
        Ok(outcome?.map(Into::into))
    }
}

impl<G: Game> Searcher<G> for dyn AnySearcher<G> + '_ {
    type Answer = AnyAnswer<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<Self::Answer> {
        run.lend(|observer| observer as &mut dyn Observer<G>, |run| self.erased_explore(run))
    }

    fn profile(&self) -> Profile {
        self.erased_profile()
    }
}

/// Passes on the rare events only, so the compiler removes the per-node ones.
struct ProgressOnly<'a, G: Game>(&'a mut dyn Observer<G>);

impl<G: Game> Observer<G> for ProgressOnly<'_, G> {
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
