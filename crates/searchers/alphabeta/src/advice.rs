//! Only through a searcher's own `search` does the compiler say how to write an evaluation.
//! Through the trait's, it says just that the method cannot be called.

use arad_game::{Evaluation, TwoPlayer};
use arad_search::{DecisionOf, Report, SearchError, Searcher};

use crate::AlphaBeta;

impl<E> AlphaBeta<E> {
    /// The same as [`Searcher::search`].
    pub fn search<G: TwoPlayer>(&self, game: &G) -> Result<Report<DecisionOf<G>>, SearchError>
    where
        E: Evaluation<G>,
    {
        Searcher::search(self, game)
    }
}
