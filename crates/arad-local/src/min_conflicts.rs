use arad_search::{Conflicts, Landscape, LocalSearcher, Profile, Stop, Walk};
use arad_text::counted;

use crate::unsupported;

/// How many promising values are tried before all the values are.
const GUESSES: usize = 200;

/// Min-conflicts: repair a complete assignment, one conflicted variable at a time.
///
/// ```text
/// current ← each variable in turn given a value with the fewest conflicts so far
/// until current is a solution, or enough steps have been made:
///     variable ← a conflicted variable, at random
///     give variable a value with the fewest conflicts, ties broken at random
/// ```
///
/// ```
/// # use {arad_local::MinConflicts, arad_puzzles::QueensBoard, arad_search::LocalSearcher};
/// assert!(MinConflicts::new().search(&QueensBoard::new(1000)?)?.solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MinConflicts {
    steps: u64,
}

impl Default for MinConflicts {
    fn default() -> Self {
        Self { steps: 10_000 }
    }
}

impl MinConflicts {
    /// Gives up after 10,000 steps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up after this many steps.
    pub fn steps(self, steps: u64) -> Self {
        Self { steps }
    }
}

/// Gives `variable` a value with the fewest conflicts, and returns how many that is.
fn repair<L: Landscape>(
    walk: &mut Walk<'_, L>,
    current: &mut dyn Conflicts<L::State>,
    variable: usize,
) -> Result<usize, Stop> {
    current.set(variable, None);
    // A value with no conflict cannot be beaten, so a lucky guess saves looking at them all.
    let guesses = (0..GUESSES).map_while(|_| current.promising_value(variable, walk.dice()));
    let lucky = { guesses }.find(|&value| current.conflicts_if(variable, value) == 0);
    if lucky.is_some() {
        current.set(variable, lucky);
        return Ok(0);
    }
    walk.hold(1)?;
    let mut fewest = usize::MAX;
    let mut best = Vec::new();
    for value in 0..current.values(variable) {
        let conflicts = current.conflicts_if(variable, value);
        if conflicts < fewest {
            fewest = conflicts;
            best.clear();
        }
        if conflicts == fewest {
            best.push(value);
        }
    }
    current.set(variable, best.get(walk.dice().below(best.len())).copied());
    Ok(fewest)
}

impl<L: Landscape> LocalSearcher<L> for MinConflicts {
    fn climb(&self, walk: &mut Walk<'_, L>) -> Result<(), Stop> {
        walk.hold(1)?;
        let given = walk.landscape().given_state();
        let Some(mut assignment) = walk.landscape().conflicts(given.as_ref()) else {
            return Err(unsupported(
                "min-conflicts needs a constraint problem, such as queens:8 or australia",
            ));
        };
        let variables = 0..assignment.variables();
        if given.is_none() {
            for variable in variables.clone() {
                repair(walk, &mut *assignment, variable)?;
            }
        }
        let mut current = walk.generate(assignment.state())?;
        walk.stand(&current, || "start".into());
        for _ in 0..self.steps {
            let conflicted: Vec<usize> =
                variables.clone().filter(|&one| assignment.is_conflicted(one)).collect();
            if current.is_solution || conflicted.is_empty() {
                break;
            }
            let variable = conflicted[walk.dice().below(conflicted.len())];
            let left = repair(walk, &mut *assignment, variable)?;
            current = walk.generate(assignment.state())?;
            walk.step(&current, || {
                format!("variable {} is left with {}", variable + 1, counted(left, "conflict"))
            });
        }
        Ok(())
    }

    fn profile(&self) -> Profile {
        Profile::new("min-conflicts")
            .setting(format!("{} at most", counted(self.steps, "step")))
            .properties("no", "no", "O(n + d) a step", "O(n)")
    }
}
