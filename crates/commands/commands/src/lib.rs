//! The commands, which carry out a request on the problems and searchers of the registry.
//!
//! A front end turns its own input into a [`Request`], gives it to one of the [`COMMANDS`], and
//! shows the [`Reply`]. It knows no list of games, searchers or options, since each command
//! describes its own. Files, notes and progress go through the front end's [`Host`].
//!
//! ```
//! use arad_commands::{Command, Format, Host, Request};
//!
//! struct NoFiles;
//! impl Host for NoFiles {}
//!
//! let request = Request::new("romania").option("using", "astar").format(Format::Json);
//! let reply = Command::called("search")?.run(&request, &NoFiles)?;
//! assert_eq!(reply.results[0].json()["cost"], 418);
//! # Ok::<(), arad_commands::Failure>(())
//! ```
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod command;
mod commands;
mod confinement;
mod pictures;
mod practice;
mod submissions;
mod tournament_record;

pub use arad_graphs::files::Source;
pub use arad_registry::{
    Draft, Failure, Flag, Host, Library, MemoryFile, Print, Progress, Status, Takes, ValueType,
    lent,
};
pub use arad_search::Cancel;
pub use arad_tables::{Format, Show};
pub use confinement::{confine_this_thread, require_confinement};

pub use self::command::{Command, Reply, Request, Subject};
#[cfg(not(target_family = "wasm"))]
pub use self::commands::grade::{Examiner, GRADE, grade};
pub use self::commands::{COMMANDS, INTERACTIVE, overview};
