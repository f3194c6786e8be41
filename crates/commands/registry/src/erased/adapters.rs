use std::sync::Arc;

use arad_game::{Game, Heuristic, Labels, Notation};
use arad_play::Agent;
use arad_search::SearchError;

use super::{AnyGame, AnyMove, AnyState};

/// A heuristic, an agent or a notation that was written for `G`, serving the [`AnyGame`] of it.
pub struct Erased<G, T> {
    game: Arc<G>,
    inner: T,
}

impl<G, T> Erased<G, T> {
    pub fn new(game: &Arc<G>, inner: T) -> Self {
        Self { game: game.clone(), inner }
    }
}

impl<G: Game + 'static, H: Heuristic<G>> Heuristic<AnyGame> for Erased<G, H> {
    fn estimate(&self, _: &AnyGame, state: &AnyState) -> f64 {
        self.inner.estimate(&self.game, state.of::<G>())
    }

    fn name(&self) -> Option<String> {
        self.inner.name()
    }
}

impl<G: Game + 'static, A: Agent<G>> Agent<AnyGame> for Erased<G, A> {
    fn name(&self) -> String {
        self.inner.name()
    }

    fn choose(
        &mut self,
        _: &AnyGame,
        state: &AnyState,
        seat: usize,
    ) -> Result<AnyMove, SearchError> {
        self.inner.choose(&self.game, state.of::<G>(), seat).map(AnyMove::new)
    }
}

fn own_moves<G: Game + 'static>(moves: &[AnyMove]) -> Vec<G::Move> {
    moves.iter().map(|mv| mv.of::<G>().clone()).collect()
}

impl<G: Game + 'static, N: Notation<G>> Notation<AnyGame> for Erased<G, N> {
    fn show(&self, _: &AnyGame, played: &[AnyMove], state: &AnyState) -> String {
        self.inner.show(&self.game, &own_moves::<G>(played), state.of::<G>())
    }

    fn help(&self, _: &AnyGame, state: &AnyState) -> String {
        self.inner.help(&self.game, state.of::<G>())
    }

    fn lists_moves(&self) -> bool {
        self.inner.lists_moves()
    }

    fn describe(&self, _: &AnyGame, played: &[AnyMove], state: &AnyState, mv: &AnyMove) -> String {
        self.inner.describe(&self.game, &own_moves::<G>(played), state.of::<G>(), mv.of::<G>())
    }

    fn read(
        &self,
        _: &AnyGame,
        played: &[AnyMove],
        state: &AnyState,
        text: &str,
    ) -> Result<AnyMove, String> {
        self.inner
            .read(&self.game, &own_moves::<G>(played), state.of::<G>(), text)
            .map(AnyMove::new)
    }
}

/// The notation of any game.
#[derive(Clone)]
pub struct AnyNotation(Arc<dyn Notation<AnyGame> + Send + Sync>);

impl Default for AnyNotation {
    fn default() -> Self {
        Self(Arc::new(Labels))
    }
}

impl AnyNotation {
    pub fn new<G: Game + Send + Sync + 'static>(
        game: &Arc<G>,
        notation: impl Notation<G> + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(Erased::new(game, notation)))
    }
}

impl Notation<AnyGame> for &AnyNotation {
    fn show(&self, game: &AnyGame, played: &[AnyMove], state: &AnyState) -> String {
        self.0.show(game, played, state)
    }

    fn help(&self, game: &AnyGame, state: &AnyState) -> String {
        self.0.help(game, state)
    }

    fn lists_moves(&self) -> bool {
        self.0.lists_moves()
    }

    fn describe(
        &self,
        game: &AnyGame,
        played: &[AnyMove],
        state: &AnyState,
        mv: &AnyMove,
    ) -> String {
        self.0.describe(game, played, state, mv)
    }

    fn read(
        &self,
        game: &AnyGame,
        played: &[AnyMove],
        state: &AnyState,
        text: &str,
    ) -> Result<AnyMove, String> {
        self.0.read(game, played, state, text)
    }
}
