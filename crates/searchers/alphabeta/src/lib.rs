//! Alpha-beta search: minimax's value, without the branches that cannot change it.
//!
//! Its pseudocode is [`ALPHA_BETA`].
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

mod advice;
mod improved;
mod plain;
mod settings;
#[cfg(test)]
mod tests;

use arad_game::{Evaluation, TwoPlayer};
use arad_search::{Algorithm, DecisionOf, Explored, Observer, Profile, Run, Searcher};

use crate::improved::{IMPROVED, Improved};
pub use crate::plain::ALPHA_BETA;
pub use crate::settings::AlphaBeta;
pub use arad_search::Improvement;

impl<G: TwoPlayer, E: Evaluation<G>> Searcher<G> for AlphaBeta<E> {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        if self.improvements == 0 {
            let (root, player) = (run.root()?, run.first_player());
            let value = plain::value(self, run, &root, player, f64::NEG_INFINITY, f64::INFINITY)?;
            return Ok(value.decide(run));
        }
        self.check()?;
        Improved::new(self).decide(run)
    }

    fn profile(&self) -> Profile {
        let added = Improvement::ALL.iter().filter(|&&one| self.has(one)).map(|&one| one.into());
        let space = if self.has(Improvement::Table) { "O(b·m) and the table" } else { "O(b·m)" };
        let (optimal, time) = ("against an optimal opponent", "O(b^m); O(b^(m/2)) at best");
        let pseudocode = if self.improvements == 0 { ALPHA_BETA } else { IMPROVED };
        Profile::of(Algorithm::AlphaBeta)
            .adding(added)
            .pseudocode(pseudocode.cutting(self.choices.cuts))
            .guided_by(self.evaluation.title())
            .choices(&self.choices)
            .game_tree(self.limit, optimal, time, space)
    }
}
