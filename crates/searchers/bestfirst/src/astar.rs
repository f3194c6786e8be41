use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Algorithm, Explored, Family, Observer, PathOf, Profile, Repeats, Rules, Run, Score,
    SearchError, Searcher, pseudocode,
};
use arad_text::number;

use crate::properties::{COMPLETE, loses_optimality};
use crate::search::{BEST_FIRST, best_first};

pseudocode! {
    pub const A_STAR = [
        "return BEST-FIRST(f(node) = g(node) + h(node))" => Prepare,
    ] + BEST_FIRST;
}

pseudocode! {
    const WEIGHTED_A_STAR = [
        "return BEST-FIRST(f(node) = g(node) + w·h(node))" => Prepare,
    ] + BEST_FIRST;
}

impl<G: Game, H: Heuristic<G>> Searcher<G> for AStar<H> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let game = run.game();
        let weight = self.weight;
        if !(weight > 0.0 && weight.is_finite()) {
            let cause = format!("the weight must be above 0, not {weight}");
            return Err(SearchError::Unsupported(cause).into());
        }
        best_first(run, self.rules.choices(Family::BestFirst), |g, state| {
            let h = self.heuristic.estimate(game, state);
            let f = if weight == 1.0 { game.add_costs(g, h) } else { g + weight * h };
            Score::new(g, Some(h), f)
        })
    }

    fn profile(&self) -> Profile {
        let (choices, weight) = (self.rules.choices(Family::BestFirst), number(self.weight));
        let never_reopens = matches!(choices.repeats, Repeats::Expanded | Repeats::Replace);
        let condition = if never_reopens { "if h is consistent" } else { "if h is admissible" };
        let optimal = match loses_optimality(choices) {
            Some(why) => why.into(),
            None if self.weight > 1.0 => format!("within {weight}·C*, {condition}"),
            None => condition.into(),
        };
        let is_weighted = self.weight != 1.0;
        let pseudocode = if is_weighted { WEIGHTED_A_STAR } else { A_STAR };
        Profile::of(if is_weighted { Algorithm::WeightedAStar } else { Algorithm::AStar })
            .pseudocode(pseudocode.under(choices.goal_test))
            .guided_by(self.heuristic.name())
            .weighted(self.weight)
            .choices(&choices)
            .properties(COMPLETE, &optimal, "O(b^d); less the better h is", "O(b^d)")
    }
}

/// A* search: f = g + h, or with a weight f = g + w·h.
///
/// Its pseudocode is [`A_STAR`], and its loop is [`best_first`]. The `reached` test is in
/// [`Tree::child`](arad_search::Tree::child): a state is queued again only if it is cheaper.
///
/// ```
/// # use {arad_bestfirst::AStar, arad_graphs::romania, arad_search::Searcher};
/// let map = romania().route()?;
/// assert_eq!(AStar::new().search(&map)?.counters.expanded, 5);
/// assert_eq!(AStar::new().heuristic(|_: &_| 0.0).search(&map)?.counters.expanded, 12);
/// assert_eq!(AStar::new().weight(2.0).search(&map)?.into_answer()?.cost, 450.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AStar<H = GameHeuristic> {
    rules: Rules,
    heuristic: H,
    weight: f64,
}

impl Default for AStar {
    fn default() -> Self {
        Self { rules: Rules::default(), heuristic: GameHeuristic, weight: 1.0 }
    }
}

impl AStar {
    /// With the game's own heuristic. Under the standard convention it reopens a state that it
    /// reaches more cheaply, and so is optimal with any admissible heuristic.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<H> AStar<H> {
    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Uses this heuristic in place of the game's.
    pub fn heuristic<Other>(self, heuristic: Other) -> AStar<Other> {
        AStar { rules: self.rules, heuristic, weight: self.weight }
    }

    /// Weighted A*: fewer nodes, for a path that may cost up to `weight` times the least.
    pub fn weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }
}
