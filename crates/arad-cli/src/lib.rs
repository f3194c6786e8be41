//! The `arad` command. It reads the command line and prints; the registry does the rest.
//!
//! This library is internal to `arad`, and may change in any release.

mod arguments;
mod disk;
mod progress;
mod signals;
mod terminal;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use arad_commands::{Examiner, Failure, GRADE, Host, Status, grade};

use crate::arguments::{Invocation, Parsed};
use crate::terminal::Terminal;

pub use crate::disk::Disk;

/// Carries out a command line, whose first word is the program's name, and gives the exit status.
/// An `examiner` is what `grade` needs.
pub fn main(words: &[OsString], examiner: Option<&dyn Examiner>) -> u8 {
    let status = match arguments::parse(words) {
        Parsed::Run(invocation) => run(&invocation, examiner),
        Parsed::Helped(status) => status,
        Parsed::Refused(failure) => report(&failure),
    };
    status as u8
}

fn run(
    Invocation { command, request, format }: &Invocation,
    examiner: Option<&dyn Examiner>,
) -> Status {
    let terminal = Terminal::new();
    let reply = match examiner {
        Some(examiner) if command.name == GRADE.name => grade(request, &terminal, examiner),
        _ => command.run(request, &terminal),
    };
    terminal.finish_work();
    let status = match reply {
        Err(failure) => report(&failure),
        Ok(reply) => {
            let mut out = BufWriter::new(io::stdout());
            let written = reply.write(*format, &mut out).and_then(|()| out.flush());
            reply.notes.iter().for_each(|sentence| terminal.note(sentence));
            // A reader that has left changes no verdict.
            match written.map_err(|error| report(&error.into())) {
                Ok(()) | Err(Status::Answered) => reply.status,
                Err(status) => status,
            }
        }
    };
    if status == Status::OutOfBudget && !terminal.cancel().is_cancelled() {
        terminal.note(&command.advice_on_budget());
    }
    status
}

fn report(failure: &Failure) -> Status {
    if failure.status() != Status::Answered {
        writeln!(io::stderr(), "error: {failure}").ok();
    }
    failure.status()
}
