//! Checks of heuristics, games and searchers. The feature `marking` adds working done by hand.

pub use arad_check::{
    Agreement, Audit, Autograder, Cause, ClassicMistake, Diagnosis, Fault, Overestimate, Violation,
    check_game, check_game_searcher, check_heuristic, check_path_searcher, check_reversible,
    check_two_player,
};
#[cfg(feature = "marking")]
pub use arad_check::{Attempt, Marking, Mistake, Part, PartMark, Rule, Slip, Verdict};
