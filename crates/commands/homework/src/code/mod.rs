//! A class's code, as `arad grade` marks it: whose each file is, and what the checks of it earn.

mod authors;
mod marks;
mod report;

pub use self::authors::{Author, authors};
pub use self::marks::{CodeMarks, Finding};
