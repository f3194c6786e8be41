use std::fmt;
use std::sync::Arc;

use arad_search::{Landscape, LocalSearcher, Profile, Stop, Valued, Walk};
use arad_text::{counted, number};

use crate::unsupported;

/// How many neighbours of the start the first temperature is judged by.
const SAMPLES: usize = 20;
/// The usual schedule ends at this share of its first temperature.
const COOLING: f64 = 0.01;

/// Simulated annealing: take a random move, and a worse one too while it is hot.
///
/// ```text
/// current ← a random state
/// for t ← 0, 1, 2, …:
///     T ← schedule(t)
///     if T = 0, or current is a solution: return
///     next ← a random neighbour of current
///     ΔE ← how much better next is than current
///     if ΔE ≥ 0, or else with probability e^(ΔE/T): current ← next
/// ```
///
/// ```
/// # use {arad_local::Annealing, arad_puzzles::QueensBoard, arad_search::LocalSearcher};
/// let annealing = Annealing::new().schedule(|t| 10.0 / (t as f64 + 1.0).sqrt());
/// assert!(annealing.search(&QueensBoard::new(8)?)?.solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Annealing {
    tries: u64,
    first_temperature: Option<f64>,
    schedule: Option<Arc<dyn Fn(u64) -> f64 + Send + Sync>>,
}

impl Default for Annealing {
    fn default() -> Self {
        Self { tries: 50_000, first_temperature: None, schedule: None }
    }
}

impl Annealing {
    /// Tries 50,000 moves. It starts as hot as a typical move is large, and cools by the same
    /// factor at each try, to a hundredth of that.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tries this many moves at most.
    pub fn tries(self, tries: u64) -> Self {
        Self { tries, ..self }
    }

    /// Starts the usual schedule at this temperature.
    pub fn temperature(self, first: f64) -> Self {
        Self { first_temperature: Some(first), ..self }
    }

    /// Takes the temperature at each try, from 0, from `schedule`. At zero the search ends.
    pub fn schedule(self, schedule: impl Fn(u64) -> f64 + Send + Sync + 'static) -> Self {
        Self { schedule: Some(Arc::new(schedule)), ..self }
    }
}

/// The mean change in value among those of a few random moves that make one.
fn typical_change<L: Landscape>(
    walk: &mut Walk<'_, L>,
    from: &Valued<L::State>,
) -> Result<f64, Stop> {
    let mut changes = Vec::new();
    for _ in 0..SAMPLES {
        let change = walk.random_neighbour(from)?.map(|next| (next.value - from.value).abs());
        changes.extend(change.filter(|change| change.is_normal()));
    }
    Ok(if changes.is_empty() { 1.0 } else { changes.iter().sum::<f64>() / changes.len() as f64 })
}

impl<L: Landscape> LocalSearcher<L> for Annealing {
    fn climb(&self, walk: &mut Walk<'_, L>) -> Result<(), Stop> {
        walk.hold(2)?;
        let mut current = walk.start()?;
        walk.stand(&current, || "start".into());
        let first = match (&self.schedule, self.first_temperature) {
            (None, None) => typical_change(walk, &current)?,
            (_, given) => given.unwrap_or_default(),
        };
        for t in 0..self.tries {
            let temperature = match &self.schedule {
                Some(schedule) => schedule(t),
                None => first * COOLING.powf(t as f64 / self.tries as f64),
            };
            if temperature.is_nan() || (t == 0 && temperature < 0.0) {
                return Err(unsupported("a temperature must be a number that is not negative"));
            } else if temperature <= 0.0 || current.is_solution {
                break;
            }
            let Some(next) = walk.random_neighbour(&current)? else { break };
            let is_worse = next.height < current.height && !next.is_solution;
            let chance =
                if is_worse { ((next.height - current.height) / temperature).exp() } else { 1.0 };
            if walk.dice().fraction() < chance {
                current = next;
                walk.step(&current, || {
                    let why = if is_worse {
                        format!("worse, taken with chance {chance:.3}")
                    } else {
                        "no worse".into()
                    };
                    format!("try {}, T = {temperature:.3}: {why}", t + 1)
                });
            }
        }
        Ok(())
    }

    fn profile(&self) -> Profile {
        let schedule = match (&self.schedule, self.first_temperature) {
            (Some(_), _) => "own schedule".into(),
            (_, Some(first)) => format!("cooling from {}", number(first)),
            _ => "cooling from a typical move's size".into(),
        };
        let if_slow = "almost surely, if it cools slowly";
        Profile::new("annealing")
            .setting(format!("{} tried at most", counted(self.tries, "move")))
            .setting(schedule)
            .properties(if_slow, if_slow, "O(1) a try", "O(1)")
    }
}

impl fmt::Debug for Annealing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Annealing").field("tries", &self.tries).finish_non_exhaustive()
    }
}
