//! The [`Game`] trait and its few companions.
//!
//! A game describes a problem and never searches it. Four methods are enough for every path
//! searcher, and one more, [`TwoPlayer::payoff`], for every game-tree searcher. All else has a
//! default.
//!
//! Three choices shape the traits:
//!
//! - **Moves come from an iterator.** Nothing is allocated per node, a searcher that stops early
//!   never pays for the rest, and a state may have billions of moves.
//! - **The turn is not part of the state.** Searchers carry it, so `[3,2,1]` is one position
//!   whoever moves. A game that does keep the turn in its state says so in
//!   [`TwoPlayer::whose_turn`].
//! - **Speed hooks change no count.** [`Game::index`] and its kin only make the same search faster.

mod board;
mod evaluation;
mod game;
mod heuristic;
mod notation;
mod number;
mod players;
mod reversible;
mod size;
mod values;

pub use board::{Board, Pieces};
pub use evaluation::{Evaluation, GameEvaluation};
pub use game::Game;
pub use heuristic::{GameHeuristic, Heuristic, Named};
pub use notation::{Labels, Notation};
pub use number::Number;
pub use players::{Multiplayer, NO_EVALUATION, Player, TwoPlayer};
pub use reversible::Reversible;
pub use size::estimate_bytes;
pub use values::Values;
