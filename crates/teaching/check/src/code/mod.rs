//! Checks of a searcher that a student has written.

mod agents;
mod agreement;
mod algorithm;
mod common_cause;
mod foreign;
mod graphs;
mod leaves;
mod lookalike;
mod moves;
mod own_game;
mod promise;
mod rounds;
mod sketch;
mod trees;
mod trial;

pub use self::agents::{Choice, RoundTree, judge_agent};
pub use self::agreement::Agreement;
pub use self::foreign::{Chart, ForeignSearcher, Journey};
pub use self::graphs::{Gives, check_path_searcher, judge_path_searcher};
pub use self::leaves::judge_on_leaves;
pub use self::own_game::judge_on_own_game;
pub use self::trees::check_game_searcher;
use crate::Fault;

/// All that a check has to say of a searcher that was written in another language.
#[derive(Debug, Default)]
pub struct CodeReport {
    /// What is wrong, if anything.
    pub fault: Option<Fault>,
    /// A second fault, which has nothing to do with the first.
    pub other_fault: Option<String>,
    /// The algorithm that it really is, if that is not the reference's.
    pub resembles: Option<&'static str>,
    /// What else the student should know.
    pub notes: Vec<String>,
}
