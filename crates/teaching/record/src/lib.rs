//! The record of a search: what it did, step by step, what it came to, and the words for both.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod conclusion;
mod levels;
mod local;
mod steps;
mod streaming;
mod summary;
mod trace;
pub mod words;

pub use conclusion::{Conclusion, caveat};
pub use levels::Levels;
pub use local::{Runs, RunsCompared, trace_walk};
pub use steps::{
    Cutoff, Event, Extent, Fact, Fate, Mark, Node, Nodes, Recording, Standing, Step, Style,
    Valuation, follow,
};
pub use summary::{Finding, Summary};
pub use trace::{TraceError, trace, trace_of};
