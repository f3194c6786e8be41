use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Choices, Explored, Family, Node, Observer, Outcome, PathOf, Profile, Rules, Run, Score,
    Searcher, Stop,
};

use crate::Ending::{self, Exceeded, Found};
use crate::completeness;

type Ended<G> = Result<Ending<Outcome<PathOf<G>>>, Stop>;

/// Iterative-deepening A*: depth-first searches within a bound on f = g + h, which each pass
/// raises to the least f that exceeded it.
///
/// ```
/// # use {arad_graphs::romania, arad_idastar::IdaStar, arad_search::Searcher};
/// let report = IdaStar::new().search(&romania().route()?)?;
/// let bounds: Vec<f64> = report.iterations.iter().map(|pass| pass.limit).collect();
/// assert_eq!(bounds, [366.0, 393.0, 413.0, 415.0, 417.0, 418.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct IdaStar<H = GameHeuristic> {
    choices: Choices,
    heuristic: H,
}

impl Default for IdaStar {
    fn default() -> Self {
        Self { choices: Rules::default().choices(Family::PathOnly), heuristic: GameHeuristic }
    }
}

impl IdaStar {
    /// With the game's own heuristic, under the standard convention.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<H> IdaStar<H> {
    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { choices: rules.into().choices(Family::PathOnly), ..self }
    }

    /// Uses this heuristic in place of the game's.
    pub fn heuristic<Other>(self, heuristic: Other) -> IdaStar<Other> {
        IdaStar { choices: self.choices, heuristic }
    }

    #[inline(always)]
    fn visit<G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        (g, h): (f64, f64),
        bound: f64,
    ) -> Ended<G>
    where
        H: Heuristic<G>,
    {
        let f = run.game().add_costs(g, h);
        run.events().scored(node.id(), Score::new(g, Some(h), f));
        if f > bound {
            run.cut_off(node);
            Ok(Exceeded(f))
        } else if run.game().is_goal(node.state()) {
            Ok(Found(Box::new(run.found(node)?)))
        } else {
            run.descend(node, move |run| self.visit_children(run, node, (g, h), bound))
        }
    }

    fn visit_children<G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        (g, h): (f64, f64),
        bound: f64,
    ) -> Ended<G>
    where
        H: Heuristic<G>,
    {
        let mut least = f64::INFINITY;
        for mv in run.expand_by(self.choices, node)? {
            let Some(child) = run.child_unless(self.choices.repeats, node, &mv)? else { continue };
            let g = run.add_cost(g, node.state(), &mv)?;
            let h = self.heuristic.estimate_after(run.game(), h, node.state(), &mv, child.state());
            match self.visit(run, &child, (g, run.check_estimate(child.state(), h)?), bound)? {
                Exceeded(f) => least = if f < least { f } else { least },
                found @ Found(_) => return Ok(found),
            }
        }
        Ok(Exceeded(least))
    }
}

impl<G: Game, H: Heuristic<G>> Searcher<G> for IdaStar<H> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        self.choices.checked("idastar")?;
        let (game, start) = (run.game(), run.start());
        let h = run.check_estimate(&start, self.heuristic.estimate(game, &start))?;
        let mut bound = game.add_costs(0.0, h);
        while bound < f64::INFINITY {
            run.begin_iteration(bound);
            let root = run.root()?;
            match self.visit(run, &root, (0.0, h), bound)? {
                Found(found) => return Ok(*found),
                Exceeded(least) => bound = least,
            }
        }
        Ok(Outcome::Exhausted)
    }

    fn profile(&self) -> Profile {
        let profile =
            Profile::new("idastar").guided_by(self.heuristic.name()).choices(&self.choices);
        profile.properties(
            completeness(self.choices),
            "if h is admissible",
            "O(b^d) a pass",
            "O(b·d)",
        )
    }
}
