use arad_search::{Landscape, LocalSearcher, Profile, Stop, Walk};

use crate::{population, sort_best_first, unsupported};

/// Local beam search: keep the k best of all the neighbours of k states.
///
/// ```text
/// beam ← k random states
/// while no state in the beam is a solution:
///     next ← the k best neighbours of the states in the beam
///     if the best in next is no better than the best in the beam: return stuck
///     beam ← next
/// ```
///
/// ```
/// # use {arad_local::LocalBeam, arad_puzzles::QueensBoard, arad_search::LocalSearcher};
/// assert!(LocalBeam::new(50).search(&QueensBoard::new(8)?)?.solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct LocalBeam {
    width: usize,
}

impl LocalBeam {
    /// Keeps `width` states: the textbook's k.
    pub fn new(width: usize) -> Self {
        Self { width }
    }
}

impl<L: Landscape> LocalSearcher<L> for LocalBeam {
    fn climb(&self, walk: &mut Walk<'_, L>) -> Result<(), Stop> {
        if self.width == 0 {
            return Err(unsupported("a beam must hold at least one state"));
        }
        let mut beam = population(walk, self.width)?;
        walk.stand(&beam[0], || "start: the best in the beam".into());
        while !beam[0].is_solution {
            let mut next = Vec::new();
            for member in &beam {
                for state in walk.expand(member) {
                    next.push(walk.generate(state)?);
                    // Most neighbours will not be kept, so they need not pile up.
                    if next.len() == 2 * self.width {
                        sort_best_first(&mut next);
                        next.truncate(self.width);
                    }
                }
            }
            sort_best_first(&mut next);
            next.truncate(self.width);
            if next.first().is_none_or(|best| !best.is_solution && best.height <= beam[0].height) {
                break;
            }
            beam = next;
            walk.step(&beam[0], || "the best in the beam".into());
        }
        Ok(())
    }

    fn profile(&self) -> Profile {
        Profile::new("beam").setting(format!("width {}", self.width)).properties(
            "no",
            "no",
            "O(k·b) a step",
            "O(k)",
        )
    }
}
