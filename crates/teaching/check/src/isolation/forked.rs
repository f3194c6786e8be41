//! The copy writes lines of JSON: `null` once it runs, a string for each problem, and then its verdict.

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use fork::{Fork, fork};
use rustix::process::{Pid, Resource, Rlimit, Signal, WaitOptions};
use rustix::process::{getpid, kill_process, setrlimit, waitpid};
use serde_json::{Value, json};

use super::{Announce, PATIENCE, hang, not_run, panic};
use crate::{Diagnosis, Fault};

/// As much as a program's main thread has, many times over.
const STACK_BYTES: usize = 64 << 20;
/// A copy that has lost its watcher is ended by the system after this much work.
const MOST_SECONDS: u64 = 3600;
/// A copy made while another thread holds a lock may wait for it for ever, and is made again.
const MOST_TRIES: usize = 3;

/// Gives the searcher a few seconds for each problem that is announced.
pub fn case_by_case(work: impl FnOnce(Announce<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
    in_a_copy(PATIENCE, work)
}

pub fn within(
    patience: Duration,
    work: impl FnOnce() -> Result<(), Fault> + Send + 'static,
) -> Result<(), Fault> {
    in_a_copy(patience, |_| work())
}

fn in_a_copy(
    patience: Duration,
    work: impl FnOnce(Announce<'_>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let failed = |error: io::Error| not_run(&error);
    for _ in 0..MOST_TRIES {
        let (ours, theirs) = UnixStream::pair().map_err(failed)?;
        let Fork::Parent(copy) = fork().map_err(failed)? else { be_the_copy(&theirs, work) };
        drop(theirs);
        let heard = listen(&ours, patience);
        let has_ended_itself = Pid::from_raw(copy).and_then(end);
        match heard {
            Heard::Nothing => {}
            Heard::Verdict(verdict) => return verdict,
            Heard::Silence(counterexample) => {
                let Some(deed) = has_ended_itself else {
                    return Err(hang(patience, counterexample));
                };
                let subject = if counterexample.is_some() { "Your searcher" } else { "It" };
                return Err(Fault { counterexample, ..Fault::new(format!("{subject} {deed}.")) });
            }
        }
    }
    Err(failed(io::ErrorKind::TimedOut.into()))
}

fn be_the_copy(line: &UnixStream, work: impl FnOnce(Announce<'_>) -> Result<(), Fault>) -> ! {
    let limit = |most| Rlimit { current: Some(most), maximum: Some(most) };
    setrlimit(Resource::Core, limit(0)).ok();
    setrlimit(Resource::Cpu, limit(MOST_SECONDS)).ok();
    // A panic is part of the verdict, and would otherwise be printed for every problem that is tried.
    std::panic::set_hook(Box::new(|info| {
        PANICKED_AT.set(info.location().map(ToString::to_string))
    }));
    let say = |news: Value| drop({ line }.write_all(format!("{news}\n").as_bytes()));
    say(Value::Null);
    let work = || stacker::grow(STACK_BYTES, || work(&|problem| say(problem.into())));
    let verdict =
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| Err(panic(&*payload)));
    say(match verdict {
        Ok(()) => json!([]),
        Err(Fault { message, counterexample, diagnosis, reference }) => {
            let place = PANICKED_AT.take().filter(|_| message.contains("panics"));
            let place =
                place.map(|place| format!("\nThe panic is at {place}.")).unwrap_or_default();
            json!([message + &place, counterexample, diagnosis.to_json(), reference])
        }
    });
    // An ordinary exit would tidy away what still belongs to the original.
    kill_process(getpid(), Signal::KILL).ok();
    std::process::abort()
}

thread_local! {
    static PANICKED_AT: std::cell::Cell<Option<String>> = const { std::cell::Cell::new(None) };
}

enum Heard {
    Nothing,
    /// With the last problem that was announced.
    Silence(Option<String>),
    Verdict(Result<(), Fault>),
}

fn listen(line: &UnixStream, patience: Duration) -> Heard {
    let mut heard = Heard::Nothing;
    line.set_read_timeout(Some(PATIENCE)).ok();
    for news in BufReader::new(line).lines().map_while(Result::ok) {
        match serde_json::from_str(&news) {
            Ok(Value::String(problem)) => heard = Heard::Silence(Some(problem)),
            Ok(Value::Array(parts)) => return Heard::Verdict(fault(&parts).map_or(Ok(()), Err)),
            _ => {
                heard = Heard::Silence(None);
                line.set_read_timeout(Some(patience.max(Duration::from_millis(1)))).ok();
            }
        }
    }
    heard
}

fn fault(parts: &[Value]) -> Option<Fault> {
    let [message, counterexample, diagnosis, reference] = parts else { return None };
    Some(Fault {
        message: message.as_str()?.into(),
        counterexample: counterexample.as_str().map(String::from),
        diagnosis: Diagnosis::from_json(diagnosis).unwrap_or_default(),
        reference: reference.as_str().map(String::from),
    })
}

/// Ends the copy. If it has ended by itself, this says how.
fn end(copy: Pid) -> Option<&'static str> {
    kill_process(copy, Signal::KILL).ok();
    let (_, status) = waitpid(Some(copy), WaitOptions::empty()).ok()??;
    match status.terminating_signal() {
        Some(signal) if signal == Signal::KILL.as_raw() => None,
        Some(_) => Some("crashes, as a recursion that never ends does when the stack is full"),
        None => Some("ends the whole program"),
    }
}
