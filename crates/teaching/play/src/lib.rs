//! Playing any game: computer players, a referee, matches, tournaments and play at a terminal.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod agents;
mod contest;
mod forfeit;
mod matches;
mod menu;
mod referee;
mod session;
mod tournament;
mod training;
mod verdict;
mod words;

pub use agents::{Agent, Perfect, Random, Searching};
pub use contest::Contest;
pub use forfeit::Forfeit;
pub use matches::Match;
pub use referee::panic_message;
pub use session::{Ended, PlayError, Seat, Session};
pub use tournament::{Entrant, GameRecord, Launch, Standing, Standings, Tournament, end_programs};
pub use training::Training;
pub use verdict::Verdict;
pub use words::split_words;
