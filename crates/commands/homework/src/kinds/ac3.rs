//! What arc consistency leaves of each domain.

use std::fmt::Write;

use arad_search::Dice;

use super::kind::{Kind, size};
use super::random::{letter, near_pairs};
use crate::search::{Asked, Task};

pub const KIND: Kind = Kind {
    name: "ac3",
    sizes: &["nodes"],
    make: |question, book| {
        let mut task = Task::read(question, book, &["ac3"], &[Asked::Domains])?;
        task.statement.keep_in_file("constraints.csp");
        let nodes = size("nodes", question.nodes, 3..=10)?.unwrap_or(4);
        task.random(move |dice| Some(constraints(nodes, dice)))
    },
};

/// Every constraint holds of one hidden solution, so no domain is emptied.
pub fn constraints(nodes: usize, dice: &mut Dice) -> String {
    let solution: Vec<u64> = (0..nodes).map(|_| dice.roll(1..=5)).collect();
    let mut text = format!(
        "{} in 1..5\n",
        (0..nodes).map(|place| letter(place).to_string()).collect::<Vec<_>>().join(", ")
    );
    let mut pairs = near_pairs(nodes, nodes, dice);
    dice.shuffle(&mut pairs);
    for (one, other) in pairs {
        let (low, high) =
            if solution[one] <= solution[other] { (one, other) } else { (other, one) };
        let (gap, low, high) = (solution[high] - solution[low], letter(low), letter(high));
        _ = match (gap, dice.below(4)) {
            (0, _) => writeln!(text, "{low} <= {high}"),
            (_, 0) => writeln!(text, "{high} = {low} + {gap}"),
            _ => writeln!(text, "{low} < {high}"),
        };
    }
    text
}
