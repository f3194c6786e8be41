//! Iterative deepening: depth-limited search with limits 0, 1, 2, …
//!
//! Its pseudocode is [`ITERATIVE_DEEPENING`].
//!
//! There is no `reached` table. Each [`Dls`] drops a child that is its own ancestor.
//!
//! ```
//! use arad_ids::Ids;
//! use arad_puzzles::UniformTree;
//! use arad_search::Searcher;
//!
//! let report = Ids::new().search(&UniformTree::new(10, 5))?;
//! assert_eq!(report.counters.generated, 123_456);
//! assert_eq!(report.iterations[2].generated, 111);
//! # Ok::<(), arad_search::SearchError>(())
//! ```

use arad_dls::{DEPTH_LIMITED, Dls};
use arad_game::Game;
use arad_search::{
    Algorithm, Explored, Family, Observer, Outcome, PathOf, Profile, Rules, Run, Searcher,
    pseudocode,
};

pseudocode! {
    pub const ITERATIVE_DEEPENING = [
        "for limit ← 0, 1, 2, …:" => Loop,
        "    outcome ← DEPTH-LIMITED(start, limit)" => NewPass,
        "    if outcome is not cutoff: return it" => EndPass,
    ] + DEPTH_LIMITED;
}

impl<G: Game> Searcher<G> for Ids {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        self.rules.choices(Family::PathOnly).checked("ids")?;
        for limit in 0..=self.last_limit.unwrap_or(usize::MAX) {
            run.begin_iteration(limit as f64);
            let outcome = Dls::new(limit).rules(self.rules).explore(run)?;
            if !matches!(outcome, Outcome::Cutoff) {
                return Ok(outcome);
            }
        }
        Ok(Outcome::Cutoff)
    }

    fn profile(&self) -> Profile {
        let complete = if self.last_limit.is_some() { "if l ≥ d" } else { "yes, if b is finite" };
        Profile::of(Algorithm::Ids)
            .pseudocode(ITERATIVE_DEEPENING)
            .limited_to(self.last_limit)
            .choices(&self.rules.choices(Family::PathOnly))
            .properties(complete, "if all moves cost the same", "O(b^d)", "O(b·d)")
    }
}

/// Iterative deepening. It finds a path with the fewest moves, in the memory of one path.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ids {
    rules: Rules,
    last_limit: Option<usize>,
}

impl Ids {
    /// Under the standard convention, which ends on every finite problem.
    pub fn new() -> Self {
        Self::default()
    }

    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Gives up, with a cutoff, after the pass with this limit.
    pub fn limit(self, limit: usize) -> Self {
        Self { last_limit: Some(limit), ..self }
    }
}
