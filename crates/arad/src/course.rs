//! The course of exercises that `arad new` writes.

pub use arad_course::{CountedTree, Course};
