use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Algorithm, Explored, Family, Observer, PathOf, Profile, Rules, Run, Score, Searcher, pseudocode,
};

use crate::search::{BEST_FIRST, best_first};

pseudocode! {
    pub const GREEDY = [
        "return BEST-FIRST(f(node) = h(node))" => Prepare,
    ] + BEST_FIRST;
}

impl<G: Game, H: Heuristic<G>> Searcher<G> for Greedy<H> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let game = run.game();
        best_first(run, self.rules.choices(Family::Greedy), |g, state| {
            let h = self.heuristic.estimate(game, state);
            Score::new(g, Some(h), h)
        })
    }

    fn profile(&self) -> Profile {
        let choices = self.rules.choices(Family::Greedy);
        let complete = if choices.repeats.stops_cycles() {
            "if the space is finite"
        } else {
            "no: it can loop"
        };
        let profile = Profile::of(Algorithm::Greedy)
            .pseudocode(GREEDY.under(choices.goal_test))
            .guided_by(self.heuristic.name())
            .choices(&choices);
        profile.properties(complete, "no", "O(b^m)", "O(b^m)")
    }
}

/// Greedy best-first search: f = h. It is often quick, and need not find a cheapest path.
///
/// Its pseudocode is [`GREEDY`], and its loop is [`best_first`]. The `reached` test is in
/// [`Tree::child`](arad_search::Tree::child): no state is queued twice.
///
/// ```
/// # use {arad_bestfirst::Greedy, arad_graphs::romania, arad_search::Searcher};
/// assert_eq!(Greedy::new().search(&romania().route()?)?.into_answer()?.cost, 450.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy<H = GameHeuristic> {
    rules: Rules,
    heuristic: H,
}

impl Greedy {
    /// With the game's own heuristic, under the standard convention.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<H> Greedy<H> {
    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Uses this heuristic in place of the game's.
    pub fn heuristic<Other>(self, heuristic: Other) -> Greedy<Other> {
        Greedy { rules: self.rules, heuristic }
    }
}
