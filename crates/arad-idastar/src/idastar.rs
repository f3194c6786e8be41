use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Choices, Explored, Family, Node, Observer, Outcome, PathOf, Profile, Repeats, Rules, Run,
    Score, Searcher, Stop,
};

use crate::completeness;

/// Iterative-deepening A*: depth-first searches within a bound on f = g + h, which each pass
/// raises to the least f that exceeded it.
///
/// ```text
/// bound ← h(start)
/// repeat: if VISIT(start) is a solution, return it; otherwise bound ← the least f cut off
///
/// VISIT(node):
///     if f(node) > bound: cut it off
///     if node is a goal: return it
///     for each child of node that is not its own ancestor:
///         if VISIT(child) is a solution: return it
/// ```
///
/// There is no `reached` table. The test against ancestors is inside [`Run::child_unless`].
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
}

impl<G: Game, H: Heuristic<G>> Searcher<G> for IdaStar<H> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        if self.choices.checked("idastar")? == korfs_choices() {
            self.deepen::<true, G, O>(run)
        } else {
            self.deepen::<false, G, O>(run)
        }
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

/// The longest searches follow Korf's rules, and run a fifth faster with them compiled in. That is
/// all that `KORF` does below.
#[inline(always)]
fn korfs_choices() -> Choices {
    Rules::from(Repeats::Parent).choices(Family::PathOnly)
}

impl<H> IdaStar<H> {
    fn deepen<const KORF: bool, G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
    ) -> Explored<PathOf<G>>
    where
        H: Heuristic<G>,
    {
        let start = run.start();
        let h = run.check_estimate(&start, self.heuristic.estimate(run.game(), &start))?;
        let mut bound = run.game().add_costs(0.0, h);
        while bound < f64::INFINITY {
            run.begin_iteration(bound);
            let root = run.root()?;
            let mut pass = Pass::<H, KORF> { searcher: self, bound, next_bound: f64::INFINITY };
            if let Some(solution) = pass.visit(run, &root, 0.0, h)? {
                return Ok(*solution);
            }
            bound = pass.next_bound;
        }
        Ok(Outcome::Exhausted)
    }
}

/// One depth-first search within a bound.
struct Pass<'a, H, const KORF: bool> {
    searcher: &'a IdaStar<H>,
    bound: f64,
    /// The least f seen beyond the bound.
    next_bound: f64,
}

/// The solution below a node, if there is one. It is boxed so that the usual return stays small.
type Solution<G> = Option<Box<Outcome<PathOf<G>>>>;

impl<H, const KORF: bool> Pass<'_, H, KORF> {
    #[inline(always)]
    fn visit<G: Game, O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        g: f64,
        h: f64,
    ) -> Result<Solution<G>, Stop>
    where
        H: Heuristic<G>,
    {
        let f = run.game().add_costs(g, h);
        run.events().scored(node.id(), Score::new(g, Some(h), f));
        if f > self.bound {
            run.cut_off(node);
            if f < self.next_bound {
                self.next_bound = f;
            }
            Ok(None)
        } else if run.game().is_goal(node.state()) {
            Ok(Some(Box::new(run.found(node)?)))
        } else {
            run.descend(move |run| self.visit_children(run, node, g, h))
        }
    }

    #[inline(never)]
    fn visit_children<G: Game, O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        g: f64,
        h: f64,
    ) -> Result<Solution<G>, Stop>
    where
        H: Heuristic<G>,
    {
        let choices = if KORF { korfs_choices() } else { self.searcher.choices };
        let heuristic = &self.searcher.heuristic;
        for mv in run.expand_by(choices, node)? {
            let Some(child) = run.child_unless(choices.repeats, node, &mv)? else { continue };
            let g = run.add_cost(g, node.state(), &mv)?;
            let h = heuristic.estimate_after(run.game(), h, node.state(), &mv, child.state());
            let h = run.check_estimate(child.state(), h)?;
            if let Some(solution) = self.visit(run, &child, g, h)? {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }
}
