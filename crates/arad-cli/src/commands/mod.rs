//! A module for each command.

pub mod check;
pub mod compare;
pub mod contest;
pub mod draw;
pub mod exercise;
pub mod experiment;
pub mod overhead;
pub mod play;
pub mod search;
pub mod solve;
pub mod train;

use arad::teach::MoveList;

use crate::args::{Command, ProblemArgs};
use crate::console::Console;
use crate::failure::{Result, Status};
use crate::problem::with_game;

pub fn run(command: Command, console: &mut Console) -> Result<Status> {
    match command {
        Command::Moves(args) => moves(args, console),
        Command::Search(args) => search::run(&args, console),
        Command::Compare(args) => compare::run(&args, console),
        Command::Overhead(args) => overhead::run(&args, console),
        Command::Analyse(args) => solve::analyse(&args, console),
        Command::Table(args) => solve::table(&args, console),
        Command::Count(args) => solve::count(&args, console),
        Command::Match(args) => contest::run(&args, console),
        Command::Train(args) => train::run(&args, console),
        Command::Experiment(args) => experiment::run(&args, console),
        Command::Draw(args) => draw::run(&args),
        Command::Check(args) => check::check(&args, console),
        Command::Audit(args) => check::audit(&args, console),
        Command::Exercise(args) => exercise::run(&args, console),
        Command::Play(args) => play::run(&args, console),
    }
}

fn moves(mut args: ProblemArgs, console: &mut Console) -> Result<Status> {
    // The list drops repeats itself, which works for every game.
    let only_distinct = std::mem::take(&mut args.options.distinct);
    console.show(&with_game!(&args.load()?, game => MoveList::of(game, only_distinct))?)?;
    Ok(Status::Answered)
}
