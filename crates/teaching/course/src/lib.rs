//! A course of exercises in Rust: the project that `arad new` writes, and the checks that it runs.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod checks;
mod course;
mod isolation;
mod project;
mod runner;
mod steps;

pub use checks::CountedTree;
pub use course::Course;
pub use project::{Dependency, VENDORED, project};
pub use steps::{STEPS, Step, chosen_steps};
