//! Who wins a game, how and why: by theory where there is one, and otherwise by solving it.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

// Each game's methods are `#[inline]`, so its solver is compiled only into programs that call it.

mod analyse;
mod analysis;
mod boards;
mod expert;
mod grundy_game;
mod nim_family;
mod position_table;

pub use analyse::{Analyse, LessonError};
pub use analysis::{Analysis, Choice};
pub use expert::Expert;
pub use position_table::{PositionTable, Tabulate};
