//! Alpha-beta search: minimax's value, without the branches that cannot change it.
//!
//! ```text
//! VALUE(node, α, β):
//!     if the game is over, or node is at the limit: return its payoff or evaluation
//!     for each child of node:
//!         v ← VALUE(child, α, β), and keep the best v for the player to move
//!         MAX: if v ≥ β, stop; otherwise α ← max(α, v)
//!         MIN: if v ≤ α, stop; otherwise β ← min(β, v)
//!     return the best v
//! ```
//!
//! There is no `reached` test: a position met twice is searched twice, unless
//! [`Improvement::Table`] is on. That loop is in `plain.rs`. With any [`Improvement`], the search
//! in `improved/` runs in its place.
//!
//! ```
//! use arad_alphabeta::{AlphaBeta, Improvement};
//! use arad_boards::TicTacToe;
//! use arad_search::Searcher;
//!
//! let plain = AlphaBeta::new().search(&TicTacToe::new())?;
//! assert_eq!(plain.counters.generated, 18_297);
//! let tabled = AlphaBeta::new().with(Improvement::Table).search(&TicTacToe::new())?;
//! assert!(tabled.counters.generated < 6000);
//! # Ok::<(), arad_search::SearchError>(())
//! ```

mod best;
mod improved;
mod plain;
#[cfg(test)]
mod tests;
mod window;

use arad_game::{Evaluation, GameEvaluation, TwoPlayer};
use arad_search::{
    Choices, DecisionOf, Explored, Family, Observer, Profile, Rules, Run, SearchError, Searcher,
};
use arad_text::named_enum;

use crate::improved::Improved;
use crate::plain::Plain;

named_enum! {
    /// Something that can be added to plain alpha-beta. None of them changes the value.
    pub enum Improvement as "improvement" {
        /// Tries the table's best move first, then [`TwoPlayer::ordered_moves`].
        Ordering = "ordering",
        /// Remembers bounds on the positions already searched: a transposition table.
        Table = "table",
        /// Uses [`TwoPlayer::bounds`], and with ordering [`TwoPlayer::candidate_moves`]. These
        /// speak of the whole game, so they do not go with a depth limit or with deepening.
        Bounds = "bounds",
        /// Closes in on the value by asking only "is it at least this?". It pays with a table.
        NullWindow = "null-window",
        /// Searches to depth 1, 2, 3, …. When the budget runs out, the answer is that of the last
        /// full pass, with its principal variation.
        Deepening = "deepening",
        /// Never returns a value outside the window, as older books write it. Null windows would
        /// then learn nothing about where to look next, so the two do not go together.
        FailHard = "fail-hard",
    }
}

/// Alpha-beta search: the textbook's, fail-soft, until an [`Improvement`] is added.
#[derive(Clone, Copy, Debug)]
pub struct AlphaBeta<E = GameEvaluation> {
    choices: Choices,
    limit: Option<usize>,
    /// A bit for each improvement.
    improvements: u32,
    table_entries: usize,
    evaluation: E,
}

impl Default for AlphaBeta {
    fn default() -> Self {
        Self {
            choices: Rules::default().choices(Family::AlphaBeta),
            limit: None,
            improvements: 0,
            table_entries: 1 << 23,
            evaluation: GameEvaluation,
        }
    }
}

impl AlphaBeta {
    /// The textbook algorithm, to the end of the game.
    pub fn new() -> Self {
        Self::default()
    }

    /// The fastest way to an exact value: ordering, a table, bounds and null windows.
    pub fn solver() -> Self {
        use Improvement::{Bounds, NullWindow, Ordering, Table};
        [Ordering, Table, Bounds, NullWindow].into_iter().fold(Self::new(), Self::with)
    }
}

impl<E> AlphaBeta<E> {
    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { choices: rules.into().choices(Family::AlphaBeta), ..self }
    }

    /// Looks `limit` moves ahead, and there trusts [`TwoPlayer::evaluate`].
    pub fn limit(self, limit: usize) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// Trusts `evaluation` at the limit, in place of the game's own.
    ///
    /// ```
    /// # use {arad_alphabeta::AlphaBeta, arad_boards::{Kalah, Pits}, arad_game::*, arad_search::Searcher};
    /// let greedy = |pits: &Pits, _: Player| f64::from(pits.store(Player::Max));
    /// let searcher = AlphaBeta::new().limit(1).evaluation(Named("greedy", greedy));
    /// assert_eq!(searcher.search(&Kalah::new(6, 4)?)?.into_answer()?.value, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluation<F>(self, evaluation: F) -> AlphaBeta<F> {
        let Self { choices, limit, improvements, table_entries, .. } = self;
        AlphaBeta { choices, limit, improvements, table_entries, evaluation }
    }

    /// Switches an improvement on.
    pub fn with(self, improvement: Improvement) -> Self {
        Self { improvements: self.improvements | 1 << improvement as u32, ..self }
    }

    /// Switches the table on, and lets it grow to this many entries, not the usual 8 million. The
    /// budget can hold it lower.
    pub fn table_entries(self, table_entries: usize) -> Self {
        Self { table_entries, ..self.with(Improvement::Table) }
    }

    #[inline(always)]
    fn has(&self, improvement: Improvement) -> bool {
        self.improvements >> improvement as u32 & 1 == 1
    }

    fn check(&self) -> Result<(), SearchError> {
        let cause = if self.has(Improvement::Bounds)
            && (self.limit.is_some() || self.has(Improvement::Deepening))
        {
            "bounds speak of the whole game, so they do not go with a depth limit or with deepening"
        } else if self.has(Improvement::NullWindow) && self.has(Improvement::FailHard) {
            "null-window search needs fail-soft values to know where to look next, so not fail-hard"
        } else {
            return Ok(());
        };
        Err(SearchError::Unsupported(cause.into()))
    }
}

impl<G: TwoPlayer, E: Evaluation<G>> Searcher<G> for AlphaBeta<E> {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        if self.improvements == 0 {
            return Plain::new(self).decide(run);
        }
        self.check()?;
        Improved::new(self, run).decide(run)
    }

    fn profile(&self) -> Profile {
        let added = Improvement::ALL.iter().filter(|&&one| self.has(one)).map(|one| one.name());
        let name = ["alphabeta"].into_iter().chain(added).collect::<Vec<_>>().join("+");
        let space = if self.has(Improvement::Table) { "O(b·m) and the table" } else { "O(b·m)" };
        let (optimal, time) = ("against an optimal opponent", "O(b^m); O(b^(m/2)) at best");
        Profile::new(name)
            .guided_by(self.evaluation.title())
            .choices(&self.choices)
            .game_tree(self.limit, optimal, time, space)
    }
}
