use std::fmt;

use arad_heaps::HeapsError;
use arad_search::{Budget, SearchError};
use arad_teach::Analysis;

/// Why a lesson has no answer.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub enum LessonError {
    /// A search failed, or its budget ran out.
    Search(SearchError),
    /// A heap position is out of reach.
    Heaps(HeapsError),
}

arad_text::debug_as_sentence!(LessonError);

impl std::error::Error for LessonError {}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(error) => error.fmt(f),
            Self::Heaps(error) => error.fmt(f),
        }
    }
}

impl From<SearchError> for LessonError {
    fn from(error: SearchError) -> Self {
        Self::Search(error)
    }
}

impl From<HeapsError> for LessonError {
    fn from(error: HeapsError) -> Self {
        Self::Heaps(error)
    }
}

/// A built-in game that knows the best way to analyse itself: theory, a sieve or a solver. For a
/// game of your own, use [`Analysis::solve`].
pub trait Analyse {
    /// Who wins from the start, how, and why.
    ///
    /// ```
    /// # use {arad_heaps::HeapGame, arad_lessons::Analyse, arad_search::Budget};
    /// let analysis = HeapGame::nim([1_000_000_000_000, 5]).analyse(&Budget::default())?;
    /// assert_eq!(analysis.best.unwrap().position, "[5,5]");
    /// # Ok::<(), arad_lessons::LessonError>(())
    /// ```
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError>;

    /// The same, but with every winning move even where that costs far more than the verdict.
    fn analyse_all_moves(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        self.analyse(budget)
    }
}
