use arad_game::Game;
use arad_search::{
    Algorithm, Explored, Family, Observer, PathOf, Profile, Rules, Run, Score, Searcher, pseudocode,
};

use crate::properties::{COMPLETE, loses_optimality};
use crate::search::{BEST_FIRST, best_first};

pseudocode! {
    pub const UNIFORM_COST = [
        "return BEST-FIRST(f(node) = g(node))" => Prepare,
    ] + BEST_FIRST;
}

impl<G: Game> Searcher<G> for Ucs {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        best_first(run, self.rules.choices(Family::BestFirst), |g, _| Score::new(g, None, g))
    }

    fn profile(&self) -> Profile {
        let choices = self.rules.choices(Family::BestFirst);
        let (optimal, nodes) = (loses_optimality(choices).unwrap_or("yes"), "O(b^(1+⌊C*/ε⌋))");
        Profile::of(Algorithm::Ucs)
            .pseudocode(UNIFORM_COST.under(choices.goal_test))
            .choices(&choices)
            .properties(COMPLETE, optimal, nodes, nodes)
    }
}

/// Uniform-cost search, or Dijkstra's algorithm: f = g. It finds a cheapest path.
///
/// Its pseudocode is [`UNIFORM_COST`], and its loop is [`best_first`]. The `reached` test is in
/// [`Tree::child`](arad_search::Tree::child): a state is queued again only if it is cheaper.
///
/// ```
/// # use {arad_bestfirst::Ucs, arad_graphs::romania, arad_search::Searcher};
/// let path = Ucs::new().search(&romania().route()?)?.into_answer()?;
/// assert_eq!(path.cost, 418.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Ucs {
    rules: Rules,
}

impl Ucs {
    /// Under the standard convention.
    pub fn new() -> Self {
        Self::default()
    }

    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into() }
    }
}
