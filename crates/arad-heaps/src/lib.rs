//! Games played with heaps of stones.
//!
//! ```
//! use arad_game::Game;
//! use arad_heaps::HeapGame;
//!
//! let game = HeapGame::new([3, 2, 1]);
//! assert_eq!(game.moves(&game.start()).count(), 10);
//! ```

mod amounts;
mod game;
mod heaps;

pub use amounts::Amounts;
pub use game::{Ending, HeapGame};
pub use heaps::{HeapMove, Heaps};

/// A position or a rule that makes no sense. It prints as one sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct HeapsError(String);
