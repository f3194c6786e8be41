//! Only through a searcher's own `search` does the compiler say how to write a heuristic.
//! Through the trait's, it says just that the method cannot be called.

use arad_game::{Game, Heuristic};
use arad_search::{PathOf, Report, SearchError, Searcher};

use crate::{BranchAndBound, IdaStar, Rbfs};

macro_rules! own_search {
    ($($searcher:ident),+) => {$(
        impl<H> $searcher<H> {
            /// The same as [`Searcher::search`].
            pub fn search<G: Game>(&self, game: &G) -> Result<Report<PathOf<G>>, SearchError>
            where
                H: Heuristic<G>,
            {
                Searcher::search(self, game)
            }
        }
    )+};
}

own_search!(BranchAndBound, IdaStar, Rbfs);
