//! What a process does to itself before it runs a student's code.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{process, thread};

use pyo3::prelude::*;

use crate::mishap::bad_input;

const POLL: Duration = Duration::from_millis(10);

/// Raises an error, unless this system can confine a program.
#[pyfunction]
pub fn require_confinement() -> PyResult<()> {
    arad_commands::require_confinement().map_err(bad_input)
}

/// Confines the calling thread, and whatever it starts, to `home` and the `readable`.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "Python hands over owned values")]
pub fn confine_this_thread(home: PathBuf, readable: Vec<PathBuf>) -> PyResult<()> {
    Ok(arad_commands::confine_this_thread(&home, &readable)?)
}

/// Exits with `status` once this process has grown by `bytes`, and with 1 after `seconds`. The
/// watching thread needs no lock of Python's, so a call of compiled code does not hold it up.
#[pyfunction]
#[cfg_attr(not(windows), allow(clippy::unnecessary_wraps))]
pub fn limit_this_process(seconds: f64, bytes: usize, status: i32) -> PyResult<()> {
    #[cfg(windows)]
    end_children_with_this_process()?;
    let used = || memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem);
    let (started, most) = (Instant::now(), used().saturating_add(bytes));
    thread::spawn(move || {
        while started.elapsed().as_secs_f64() < seconds {
            if used() > most {
                process::exit(status);
            }
            thread::sleep(POLL);
        }
        process::exit(1)
    });
    Ok(())
}

#[cfg(windows)]
fn end_children_with_this_process() -> std::io::Result<()> {
    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // The system closes it when this process ends.
    std::mem::forget(job);
    Ok(())
}
