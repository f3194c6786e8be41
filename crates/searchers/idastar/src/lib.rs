//! Searches that find what A* finds, in the memory of one path.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod advice;
mod branch_and_bound;
mod idastar;
mod properties;
mod rbfs;

pub use branch_and_bound::{BRANCH_AND_BOUND, BranchAndBound};
pub use idastar::{IDA_STAR, IdaStar};
pub use rbfs::{RECURSIVE_BEST_FIRST, Rbfs};
