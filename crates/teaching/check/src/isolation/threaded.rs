use std::cell::RefCell;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::{Announce, PATIENCE, hang, not_run, panic};
use crate::Fault;

const STACK_BYTES: usize = 64 << 20;
/// The status with which a failed test ends.
const FAILED: i32 = 101;

thread_local! {
    /// Where to report a hang, if someone can go on without this thread.
    static SUPERVISOR: RefCell<Option<Sender<Result<(), Fault>>>> = const { RefCell::new(None) };
}

/// The searcher is borrowed, and so has to run on this thread. Another one reports a hang.
pub fn case_by_case(work: impl FnOnce(Announce<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
    let (sender, problems) = channel();
    let supervisor = SUPERVISOR.with_borrow(Clone::clone);
    std::thread::spawn(move || {
        let mut counterexample = None;
        loop {
            match problems.recv_timeout(PATIENCE) {
                Ok(problem) => counterexample = Some(problem),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
        let fault = hang(PATIENCE, counterexample);
        if let Some(supervisor) = supervisor {
            supervisor.send(Err(fault)).ok();
        } else {
            // `eprintln!` would be captured by a test, and lost with it.
            writeln!(std::io::stderr(), "\n{fault}").ok();
            std::process::exit(FAILED);
        }
    });
    work(&|problem| drop(sender.send(problem)))
}

pub fn within(
    patience: Duration,
    work: impl FnOnce() -> Result<(), Fault> + Send + 'static,
) -> Result<(), Fault> {
    let (sender, verdict) = channel();
    let report = move || {
        SUPERVISOR.set(Some(sender.clone()));
        let result = catch_unwind(AssertUnwindSafe(work));
        sender.send(result.unwrap_or_else(|payload| Err(panic(&*payload)))).ok();
    };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(report);
    thread.map_err(|error| not_run(&error))?;
    verdict.recv_timeout(patience).unwrap_or_else(|_| Err(hang(patience, None)))
}
