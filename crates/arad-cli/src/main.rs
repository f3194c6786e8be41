//! The `arad` command. It parses arguments and prints; the library does the rest.

mod agents;
mod args;
mod commands;
mod console;
mod failure;
mod files;
mod problem;
mod searchers;

use std::process::ExitCode;

use clap::Parser;

use crate::args::Cli;
use crate::console::Console;
use crate::failure::{Failure, Status};

fn main() -> ExitCode {
    let result = Cli::try_parse().map_err(Failure::from).and_then(|cli| {
        let mut console = Console::new(&cli.output);
        let status = commands::run(cli.command, &mut console)?;
        console.flush()?;
        Ok(status)
    });
    let status = result.unwrap_or_else(Failure::report);
    if status == Status::OutOfBudget {
        console::note(
            "to go further, raise --max-seconds, --max-memory, --max-nodes or --max-stored",
        );
    }
    ExitCode::from(status as u8)
}
