use arad_game::Game;

use crate::{Answer, Explored, Observer, Profile, Report, Run, SearchError};

/// A search algorithm. Write [`explore`](Self::explore); call [`search`](Self::search).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a searcher for `{G}`",
    label = "this needs a searcher",
    note = "a plain function `f` becomes one with `searcher!(f)` if it finds a path, or \
            `game_searcher!(f)` if it values a game",
    note = "for a type of your own, implement `Searcher<{G}>` and write `explore`"
)]
pub trait Searcher<G: Game> {
    /// [`PathOf<G>`](crate::PathOf) or [`DecisionOf<G>`](crate::DecisionOf).
    type Answer: Into<Answer<G::State, G::Move>>;

    /// The algorithm itself. It creates every node through `run`, which does the counting.
    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<Self::Answer>;

    /// Its name, settings and textbook properties. By default, the name of the type.
    fn profile(&self) -> Profile {
        Profile::of_type::<Self>()
    }

    /// Searches `game` from its start, within the default [`Budget`](crate::Budget).
    ///
    /// The report has the outcome and the counters. Finding no solution is an outcome, and so is
    /// running out of budget. An error means that the game is at fault, as with a negative cost.
    ///
    /// ```
    /// # use {arad_bfs::Bfs, arad_heaps::HeapGame, arad_search::*};
    /// let report = Bfs::new().search(&HeapGame::new([3, 2, 1]))?;
    /// assert_eq!(report.found().map(|path| path.depth()), Some(2));
    /// println!("{} nodes", report.counters.generated);
    /// # Ok::<(), SearchError>(())
    /// ```
    fn search(&self, game: &G) -> Result<Report<Self::Answer>, SearchError> {
        self.search_with(Run::new(game))
    }

    /// Searches with the budget, observer and start that `run` was given.
    ///
    /// `run` is made by [`Run::new`] from the game, and serves one search.
    ///
    /// ```
    /// # use {arad_bfs::Bfs, arad_heaps::HeapGame, arad_search::*};
    /// let game = HeapGame::new([9, 9, 9]);
    /// let report = Bfs::new().search_with(Run::new(&game).budget(Budget::default().nodes(10)))?;
    /// assert_eq!(report.outcome.name(), "budget");
    /// # Ok::<(), SearchError>(())
    /// ```
    fn search_with<O: Observer<G>>(
        &self,
        run: Run<'_, G, O>,
    ) -> Result<Report<Self::Answer>, SearchError> {
        run.measure(|run| self.explore(run))
    }
}
