//! Local search: keep a state or a few, and move to better ones. There is no tree and no path.
//!
//! ```
//! # use {arad_local::HillClimbing, arad_puzzles::QueensBoard, arad_search::LocalSearcher};
//! let climb = HillClimbing::new().restarts(100).search(&QueensBoard::new(8)?)?;
//! assert_eq!(climb.solution().map(Vec::len), Some(8));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annealing;
mod beam;
mod genetic;
mod hill_climbing;
mod min_conflicts;

pub use annealing::Annealing;
pub use beam::LocalBeam;
pub use genetic::Genetic;
pub use hill_climbing::HillClimbing;
pub use min_conflicts::MinConflicts;

use arad_search::{Landscape, SearchError, Stop, Valued, Walk};

fn unsupported(why: &str) -> Stop {
    SearchError::Unsupported(why.into()).into()
}

/// `count` states to start from, the best first.
fn population<L: Landscape>(
    walk: &mut Walk<'_, L>,
    count: usize,
) -> Result<Vec<Valued<L::State>>, Stop> {
    // The next lot is made while this one is still held.
    walk.hold(count.saturating_mul(2))?;
    let mut states = (0..count).map(|_| walk.start()).collect::<Result<Vec<_>, _>>()?;
    sort_best_first(&mut states);
    Ok(states)
}

fn sort_best_first<S>(states: &mut [Valued<S>]) {
    states.sort_by(|a, b| b.is_solution.cmp(&a.is_solution).then(b.height.total_cmp(&a.height)));
}
