//! The options that limit a command.

use std::time::Duration;

use arad_search::{Budget, Cancel};

use crate::Flag;
use crate::failure::Result;
use crate::options::Options;

pub(crate) const MAX_NODES: Flag =
    Flag::value("max-nodes", "N", "Stop a search after it generates this many nodes");
const MAX_STORED: Flag =
    Flag::value("max-stored", "N", "Stop a search that stores this many nodes");
const MAX_MEMORY: Flag =
    Flag::value("max-memory", "MIB", "Stop on using about this many MiB [default: 1024]");
const MAX_SECONDS: Flag =
    Flag::value("max-seconds", "S", "Stop the command after this many seconds [default: 20]");
const MAX_SECONDS_EACH: Flag =
    Flag { help: "Stop each search after this many seconds [default: 20]", ..MAX_SECONDS };
pub(crate) const TOTAL_SECONDS: Flag =
    Flag::value("total-seconds", "S", "Stop the whole command after this many seconds");

const USUAL_TIME: Duration = Duration::from_secs(20);
const USUAL_MIB: u64 = 1024;

pub(crate) const TIME_AND_MEMORY: [Flag; 2] = [MAX_SECONDS, MAX_MEMORY];
pub(crate) const FOR_THE_COMMAND: [Flag; 4] = [MAX_SECONDS, MAX_MEMORY, MAX_NODES, MAX_STORED];
pub(crate) const FOR_EACH_SEARCH: [Flag; 5] =
    [MAX_SECONDS_EACH, TOTAL_SECONDS, MAX_MEMORY, MAX_NODES, MAX_STORED];

/// What `--max-seconds` is the time for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Clock {
    /// All that the command does.
    Shared,
    /// Each search, and each piece of preparation, so that one running out stops no other.
    EachSearch,
}

/// The one budget that all the work of a command is given. Its clock starts now.
pub(crate) fn read(options: &Options, clock: Clock, cancel: &Cancel) -> Result<Budget> {
    let budget = Budget::unlimited()
        .cancel(cancel)
        .nodes(options.count(&MAX_NODES)?.unwrap_or(u64::MAX))
        .stored(options.count(&MAX_STORED)?.unwrap_or(u64::MAX))
        .memory(options.count(&MAX_MEMORY)?.unwrap_or(USUAL_MIB).saturating_mul(1 << 20))
        .time(options.read(&TOTAL_SECONDS, seconds)?.unwrap_or(Duration::MAX))
        .started()
        .time(options.read(&MAX_SECONDS, seconds)?.unwrap_or(USUAL_TIME));
    Ok(if clock == Clock::Shared { budget.started() } else { budget })
}

pub(crate) fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, such as 60 or 0.5")
}
