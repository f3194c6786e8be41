//! Every problem, searcher, player and option that has a name, and how each is made from it.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

// Nothing here is offered to users, so an item has a comment only where its name is not enough.
#![allow(missing_docs, clippy::missing_panics_doc)]

pub mod agents;
pub mod batch;
pub mod budget;
pub mod constraint_views;
pub mod context;
pub mod erased;
pub mod failure;
pub mod families;
pub mod flag;
pub mod from_file;
pub mod host;
pub mod lent;
pub mod load;
pub mod loan;
mod local_views;
mod measures;
pub mod memory_file;
pub mod option;
pub mod option_values;
pub mod options;
pub mod problem;
pub mod problems;
pub mod reference;
pub mod searcher;
pub mod searchers;
pub mod specs;
mod view_options;
pub mod views;

pub use self::failure::{Failure, Status};
pub use self::flag::{Flag, Takes, ValueType};
pub use self::host::{Draft, Host, Library, Print, Progress};
pub use self::memory_file::MemoryFile;

/// Declares a module for each file named, and `ALL`, the list of their `KIND`s.
macro_rules! listed {
    ($kind:ty: $($file:ident),+ $(,)?) => {
        $(pub mod $file;)+
        pub const ALL: &[&$kind] = &[$(&$file::KIND),+];
    };
}
use listed;
