//! Constraint satisfaction problems: variables, their domains, and constraints between them.
//!
//! A [`Csp`] is a [`Game`](arad_game::Game) whose states are partial assignments, and a
//! [`Landscape`](arad_search::Landscape) whose states are complete ones. So every kind of searcher
//! can be set on it. One that reasons about domains keeps them in an [`Assignment`].

mod assignment;
mod csp;
mod game;
mod landscape;
mod model;

use std::fmt;

pub use assignment::{ArcId, Assignment, Revision};
pub use csp::Csp;
pub use game::{Assign, Partial};

/// A model that makes no sense. It prints as one sentence.
#[derive(Clone, PartialEq, Eq)]
pub struct CspError(String);

arad_text::debug_as_sentence!(CspError);

impl std::error::Error for CspError {}

impl fmt::Display for CspError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
