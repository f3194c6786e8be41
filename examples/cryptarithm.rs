//! A constraint problem of your own: TWO + TWO = FOUR, where each letter is a different digit.

use arad::prelude::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let letters = ["O", "R", "W", "U", "T", "F"];
    let mut sum = Csp::new();
    sum.variables(letters, 0..=9)?;
    sum.variables(["carry1", "carry2"], 0..=1)?;
    sum.all_different(letters)?;
    // A constraint for each column, from the right.
    sum.constraint_on(["O", "R", "carry1"], |v| 2 * v[0] == v[1] + 10 * v[2])?;
    sum.constraint_on(["carry1", "W", "U", "carry2"], |v| v[0] + 2 * v[1] == v[2] + 10 * v[3])?;
    sum.constraint_on(["carry2", "T", "O", "F"], |v| v[0] + 2 * v[1] == v[2] + 10 * v[3])?;
    sum.constraint_on(["F"], |v| v[0] != 0)?;

    let path = Backtracking::new().mac().mrv().search(&sum)?.into_answer()?;
    println!("{:?}\n", sum.values(path.end()));

    let plain = Backtracking::new().all();
    let forward = plain.forward_checking();
    println!("{}", compare(&sum, &[&plain, &forward, &forward.mrv(), &plain.mac().mrv()])?);
    Ok(())
}
