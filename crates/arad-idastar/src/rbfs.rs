use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Choices, Explored, Family, Node, Observer, Outcome, PathOf, Profile, Rules, Run, Score,
    Searcher, Stop,
};

use self::Ending::{Exceeded, Found};
use crate::completeness;

/// How a subtree's search ends.
enum Ending<T> {
    /// Boxed, so that the usual return stays small.
    Found(Box<T>),
    /// The least f beyond the limit, which is infinite if nothing lies beyond.
    Exceeded(f64),
}

/// Recursive best-first search: it follows the best child while that beats the best alternative
/// anywhere above, and on turning back remembers how good the subtree was.
///
/// ```
/// # use {arad_graphs::romania, arad_idastar::Rbfs, arad_search::Searcher};
/// let report = Rbfs::new().search(&romania().route()?)?;
/// assert_eq!((report.counters.expanded, report.into_answer()?.cost), (6, 418.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rbfs<H = GameHeuristic> {
    choices: Choices,
    heuristic: H,
}

impl Default for Rbfs {
    fn default() -> Self {
        Self { choices: Rules::default().choices(Family::PathOnly), heuristic: GameHeuristic }
    }
}

impl Rbfs {
    /// With the game's own heuristic, under the standard convention.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<H> Rbfs<H> {
    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { choices: rules.into().choices(Family::PathOnly), ..self }
    }

    /// Uses this heuristic in place of the game's.
    pub fn heuristic<Other>(self, heuristic: Other) -> Rbfs<Other> {
        Rbfs { choices: self.choices, heuristic }
    }

    /// `held` counts the nodes in memory above this one's children.
    fn visit<G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        (node, score): (&Node<'_, G>, Score),
        limit: f64,
        held: usize,
    ) -> Result<Ending<Outcome<PathOf<G>>>, Stop>
    where
        H: Heuristic<G>,
    {
        let game = run.game();
        if game.is_goal(node.state()) {
            return Ok(Found(Box::new(run.found(node)?)));
        }
        let mut children = Vec::new();
        for mv in run.expand_by(self.choices, node)? {
            let Some(child) = run.child_unless(self.choices.repeats, node, &mv)? else { continue };
            let g = run.add_cost(score.g, node.state(), &mv)?;
            let h =
                run.check_estimate(child.state(), self.heuristic.estimate(game, child.state()))?;
            let score = Score::new(g, Some(h), game.add_costs(g, h).max(score.f));
            run.events().scored(child.id(), score);
            children.push((child, score));
            run.store(held + children.len(), size_of_val(&children[0]) + game.state_bytes())?;
        }
        let held = held + children.len();
        loop {
            let f = |i: usize| children[i].1.f;
            let Some(best) = (0..children.len())
                .min_by(|&i, &j| f(i).total_cmp(&f(j)))
                .filter(|&i| f(i) < f64::INFINITY)
            else {
                return Ok(Exceeded(f64::INFINITY));
            };
            let next_best = (0..children.len()).filter(|&i| i != best).map(f).fold(limit, f64::min);
            let (child, score) = &mut children[best];
            if score.f > limit {
                run.cut_off(child);
                return Ok(Exceeded(score.f));
            }
            match run.descend(|run| self.visit(run, (child, *score), next_best, held))? {
                Exceeded(f) => score.f = f,
                found @ Found(_) => return Ok(found),
            }
            run.events().scored(child.id(), *score);
        }
    }
}

impl<G: Game, H: Heuristic<G>> Searcher<G> for Rbfs<H> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        self.choices.checked("rbfs")?;
        let root = run.root()?;
        let h =
            run.check_estimate(root.state(), self.heuristic.estimate(run.game(), root.state()))?;
        let score = Score::new(0.0, Some(h), h);
        run.events().scored(root.id(), score);
        Ok(match self.visit(run, (&root, score), f64::INFINITY, 1)? {
            Found(found) => *found,
            Exceeded(_) => Outcome::Exhausted,
        })
    }

    fn profile(&self) -> Profile {
        let profile = Profile::new("rbfs").guided_by(self.heuristic.name()).choices(&self.choices);
        profile.properties(completeness(self.choices), "if h is admissible", "O(b^(2d))", "O(b·d)")
    }
}
