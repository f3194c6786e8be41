use std::sync::Arc;

use arad_game::Game;
use arad_search::{Answer, AnySearcher, Explored, Observer, Profile, Run, Searcher};

use super::BoxedSearcher;
use crate::erased::{AnyGame, AnyMove, AnyState};

/// A searcher for any game. One copy serves watched and quiet runs, which halves its build time.
pub(super) struct General<S>(pub S);

impl<S: Searcher<AnyGame>> AnySearcher<AnyGame> for General<S> {
    fn erased_profile(&self) -> Profile {
        self.0.profile()
    }

    fn erased_explore(
        &self,
        run: &mut Run<'_, AnyGame, &mut dyn Observer<AnyGame>>,
    ) -> Explored<Answer<AnyState, AnyMove>> {
        Ok(self.0.explore(run)?.map(Into::into))
    }
}

/// One searcher in two forms: compiled for `G`, which runs when nobody watches, and the general one.
pub(crate) struct Compiled<G, S> {
    pub game: Arc<G>,
    pub quiet: S,
    pub watched: BoxedSearcher,
}

impl<G: Game + 'static, S: Searcher<G>> AnySearcher<AnyGame> for Compiled<G, S> {
    fn erased_profile(&self) -> Profile {
        self.watched.erased_profile()
    }

    fn erased_explore(
        &self,
        run: &mut Run<'_, AnyGame, &mut dyn Observer<AnyGame>>,
    ) -> Explored<Answer<AnyState, AnyMove>> {
        if run.is_watched() {
            return self.watched.erased_explore(run);
        }
        let start = run.start().of::<G>().clone();
        let outcome = run.quietly_in(&*self.game, start, |run| self.quiet.explore(run))?;
        Ok(outcome.map(|answer| {
            answer.into().map(|state| AnyState::new(&self.game, state), AnyMove::new)
        }))
    }
}
