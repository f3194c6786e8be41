//! The classic one-player problems.

mod jugs;
mod missionaries;
mod queens;
mod tiles;
mod uniform;

pub use jugs::{Jugs, Pouring};
pub use missionaries::{Bank, Missionaries};
pub use queens::{Placement, Queens};
pub use tiles::{Board, Manhattan, Misplaced, Slide, Tiles};
pub use uniform::{UniformNode, UniformTree};

/// A puzzle that makes no sense. It prints as one sentence.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PuzzleError(String);

arad_text::debug_as_sentence!(PuzzleError);
