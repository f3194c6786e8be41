use arad::puzzles::{Jugs, Missionaries, Queens, Tiles, UniformTree};
use arad_text::{quoted, whole_numbers};

use super::Problem;
use crate::args::ProblemOptions;
use crate::failure::{Failure, Result, refuse};

/// Exactly `N` numbers, each a `what`; `shape` says in words what they should be.
pub fn numbers<const N: usize>(text: &str, what: &str, shape: &str) -> Result<[u32; N]> {
    let mut numbers = Vec::new();
    for number in whole_numbers(text, what).map_err(Failure::new)? {
        let Ok(number) = u32::try_from(number) else { refuse!("the {what} {number} is too large") };
        numbers.push(number);
    }
    numbers.try_into().map_err(|_| Failure::new(format!("{} should be {shape}", quoted(text))))
}

pub fn uniform(text: &str, _: &ProblemOptions) -> Result<Problem> {
    let [branching, depth] =
        numbers(text, "number", "a branching factor and a depth, such as 10,5")?;
    if branching == 0 {
        refuse!("the branching factor must be at least 1, not 0");
    }
    Ok(Problem::Uniform(UniformTree::new(branching, depth)))
}

/// Tiles as a list, or as they are printed: `724/506/831`.
fn read_tiles(text: &str) -> Result<Vec<u64>> {
    let is_packed =
        !text.contains([',', ' ']) && text.chars().filter(char::is_ascii_digit).count() == 9;
    let spaced: String = text
        .replace('/', " ")
        .replace('_', "0")
        .chars()
        .flat_map(|c| [Some(c), is_packed.then_some(' ')])
        .flatten()
        .collect();
    whole_numbers(&spaced, "tile").map_err(Failure::new)
}

pub fn tiles(text: &str, options: &ProblemOptions) -> Result<Problem> {
    Ok(Problem::Tiles(match &options.to {
        Some(goal) => Tiles::with_goal(&read_tiles(text)?, &read_tiles(goal)?)?,
        None => Tiles::new(&read_tiles(text)?)?,
    }))
}

pub fn queens(text: &str, _: &ProblemOptions) -> Result<Problem> {
    let [count] = numbers(text, "number", "the number of queens, such as 8")?;
    Ok(Problem::Queens(Queens::new(count as usize)?))
}

pub fn jugs(text: &str, options: &ProblemOptions) -> Result<Problem> {
    let capacities = whole_numbers(text, "capacity").map_err(Failure::new)?;
    let wanted = match &options.to {
        Some(goal) => whole_numbers(goal, "amount").map_err(Failure::new)?,
        None if capacities == [4, 3] || capacities == [3, 4] => vec![2],
        None => refuse!("jugs:{text} needs the amount to measure out, such as --to 4"),
    };
    Ok(Problem::Jugs(Jugs::new(&capacities, &wanted)?))
}

pub fn missionaries(text: &str, _: &ProblemOptions) -> Result<Problem> {
    let [missionaries, cannibals, seats] =
        numbers(text, "number", "missionaries, cannibals and seats, such as 3,3,2")?;
    Ok(Problem::Missionaries(Missionaries::new(missionaries, cannibals, seats)?))
}
