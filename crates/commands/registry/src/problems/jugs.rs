use std::sync::Arc;

use arad_puzzles::Jugs;
use arad_text::whole_numbers;

use crate::Failure;
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Position, Problem, ProblemKind, Space, TO, started};
use crate::searchers::BLIND;

pub const KIND: ProblemKind = ProblemKind {
    name: "jugs",
    position: Position::Default("4,3"),
    about: "measure out water",
    flags: &flags![FROM, TO],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let capacities = whole_numbers(position, "capacity").map_err(Failure::new)?;
    let wanted = match options.get(&TO) {
        Some(goal) => whole_numbers(&goal, "amount").map_err(Failure::new)?,
        None if capacities == [4, 3] || capacities == [3, 4] => vec![2],
        None => refuse!("jugs:{position} needs the amount to measure out, such as --to 4"),
    };
    let jugs = started(Jugs::new(&capacities, &wanted)?, options, |jugs, water| -> Result<_> {
        Ok(jugs.starting_from(&whole_numbers(water, "amount").map_err(Failure::new)?)?)
    })?;
    let jugs = Arc::new(jugs);
    Ok(Problem::of(Space::of(&jugs)).stating(rules(&capacities, &wanted)).comparing(BLIND))
}

fn rules(capacities: &[u64], wanted: &[u64]) -> String {
    let listed = |all: &[u64]| all.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
    let goal = match wanted {
        [amount] => format!("to have {amount} in any jug"),
        each => format!("({})", listed(each)),
    };
    format!(
        "The jugs hold ({}), and a state is the amount in each. The goal is {goal}. A move costs 1. \
         In the order tried, it fills a jug, empties one, or pours one into another until it is \
         empty or the other is full. Take the jugs from the left, and first by the one that is poured.",
        listed(capacities)
    )
}
