//! Keeps a student's hang or crash from taking other checks with it.
//!
//! Where the system can fork, the work runs in a copy of the process. Elsewhere only a thread can be
//! given up on, so a crash ends the program, and so does a hang outside the autograder.

#[cfg_attr(unix, path = "forked.rs")]
#[cfg_attr(not(unix), path = "threaded.rs")]
mod system;

use std::time::Duration;

pub(crate) use self::system::{case_by_case, within};
use crate::Fault;

/// A right searcher needs well under a millisecond for one of our problems.
const PATIENCE: Duration = Duration::from_secs(5);

/// Is told each problem, as a file, before the searcher is set it.
pub(crate) type Announce<'a> = &'a dyn Fn(String);

fn hang(patience: Duration, counterexample: Option<String>) -> Fault {
    let message = match counterexample {
        Some(_) => format!(
            "Your searcher does not end: it has run for {patience:?} on a tiny problem. Look for a \
             loop that never changes its condition."
        ),
        None => format!("It did not end within {patience:?}."),
    };
    Fault { counterexample, ..Fault::new(message) }
}

fn panic(payload: &(dyn std::any::Any + Send)) -> Fault {
    Fault::new(format!("It panics: {}", arad_play::panic_message(payload)))
}

fn not_run(error: &std::io::Error) -> Fault {
    Fault::new(format!("It could not be run: {error}"))
}
