use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Algorithm, Choices, Explored, Family, Node, Observer, Outcome, PathOf, Profile, Rules, Run,
    Score, Searcher, Stop, pseudocode,
};

use crate::properties::completeness;

pseudocode! {
    pub const IDA_STAR = [
        "bound ← h(start)" => Prepare,
        "while bound is finite:" => Loop,
        "    if VISIT(start, bound) is a solution: return it" => NewPass,
        "    bound ← the least f that was cut off" => EndPass,
        "return failure",
        "VISIT(node, bound):",
        "    if f(node) > bound: cut it off" => CutOff | Visit,
        "    if node is a goal: return it" => Goal | Visit,
        "    for each child of node:" => Expand,
        "        if child is its own ancestor: skip it" => Skip | Child,
        "        if VISIT(child, bound) is a solution: return it" => Child,
    ];
}

fn ida_star<G: Game, O: Observer<G>>(
    run: &mut Run<'_, G, O>,
    choices: Choices,
    heuristic: &impl Heuristic<G>,
) -> Explored<PathOf<G>> {
    let start = run.start();
    let h = run.check_estimate(&start, heuristic.estimate(run.game(), &start))?;
    let mut bound = run.game().add_costs(0.0, h);
    while bound < f64::INFINITY {
        run.begin_iteration(bound);
        let root = run.root()?;
        let (next_bound, outcome) = (f64::INFINITY, Outcome::Cutoff);
        let mut pass = Pass { choices: &choices, heuristic, bound, next_bound, outcome };
        if pass.visit(run, &root, 0.0, h)? {
            return Ok(pass.outcome);
        }
        bound = pass.next_bound;
    }
    Ok(Outcome::Exhausted)
}

/// One depth-first search within a bound.
struct Pass<'a, G: Game, H> {
    choices: &'a Choices,
    heuristic: &'a H,
    bound: f64,
    /// The least f that has been cut off.
    next_bound: f64,
    /// The solution is kept here, since returning it would copy that much at every node.
    outcome: Outcome<PathOf<G>>,
}

impl<G: Game, H: Heuristic<G>> Pass<'_, G, H> {
    /// Whether there is a solution below `node`.
    #[inline(always)]
    fn visit<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        g: f64,
        h: f64,
    ) -> Result<bool, Stop> {
        let f = run.game().add_costs(g, h);
        run.events().scored(node.id(), Score::new(g, Some(h), f));
        if f > self.bound {
            run.cut_off(node);
            if f < self.next_bound {
                self.next_bound = f;
            }
            return Ok(false);
        }
        if run.game().is_goal(node.state()) {
            self.outcome = run.found(node)?;
            return Ok(true);
        }
        run.descend_by(
            self.choices,
            #[inline(always)]
            move |run, choices| {
                for mv in run.expand_by(choices, node)? {
                    let Some(child) = run.child_unless(choices.repeats, node, &mv)? else {
                        continue;
                    };
                    let (from, to) = (node.state(), child.state());
                    let g = run.add_cost(g, from, &mv)?;
                    let h = self.heuristic.estimate_after(run.game(), h, from, &mv, to);
                    let h = run.check_estimate(to, h)?;
                    if self.visit(run, &child, g, h)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            },
        )
    }
}

impl<G: Game, H: Heuristic<G>> Searcher<G> for IdaStar<H> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        ida_star(run, self.choices.checked("idastar")?, &self.heuristic)
    }

    fn profile(&self) -> Profile {
        let profile = Profile::of(Algorithm::IdaStar)
            .pseudocode(IDA_STAR)
            .guided_by(self.heuristic.name())
            .choices(&self.choices);
        profile.properties(
            completeness(self.choices),
            "if h is admissible",
            "O(b^d) a pass",
            "O(b·d)",
        )
    }
}

/// Iterative-deepening A*: depth-first searches within a bound on f = g + h, which each pass
/// raises to the least f that exceeded it.
///
/// Its pseudocode is [`IDA_STAR`].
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
