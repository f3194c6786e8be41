use std::sync::Arc;

use arad_puzzles::Missionaries;

use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Position, Problem, ProblemKind, Space, numbers, started};
use crate::searchers::BLIND;

pub const KIND: ProblemKind = ProblemKind {
    name: "missionaries",
    position: Position::Default("3,3,2"),
    about: "missionaries, cannibals, and the seats in their boat",
    flags: &flags![FROM],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let [missionaries, cannibals, seats] =
        numbers(position, "number", "missionaries, cannibals and seats, such as 3,3,2")?;
    let crossing =
        Arc::new(started(Missionaries::new(missionaries, cannibals, seats)?, options, from_bank)?);
    let rules = format!(
        "{missionaries} missionaries and {cannibals} cannibals must all cross a river, in a boat for 1 to \
         {seats}. Cannibals may never outnumber missionaries, on a bank or in the boat. A state is the \
         missionaries, cannibals and boats on the near bank. A crossing costs 1. Try those with the \
         fewest missionaries first, and then those with the fewest cannibals."
    );
    Ok(Problem::of(Space::of(&crossing).reversible())
        .stating(rules)
        .comparing(BLIND)
        .comparing(&["bidirectional"]))
}

fn from_bank(crossing: Missionaries, bank: &str) -> Result<Missionaries> {
    let shape = "the missionaries, cannibals and boats on the near bank, such as 3,1,0";
    let [missionaries, cannibals, boats] = numbers(bank, "number", shape)?;
    if boats > 1 {
        refuse!(
            "the last number is 1 if the boat is at the near bank and otherwise 0, not {boats}"
        );
    }
    Ok(crossing.starting_from(missionaries, cannibals, boats == 1)?)
}
