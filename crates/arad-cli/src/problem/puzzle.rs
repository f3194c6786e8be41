use arad::puzzles::UniformTree;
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
