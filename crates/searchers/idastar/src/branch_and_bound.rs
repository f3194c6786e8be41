use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Algorithm, Choices, Explored, Family, Node, Observer, Outcome, PathOf, Profile, Rules, Run,
    Score, Searcher, Stop, pseudocode,
};

pseudocode! {
    pub const BRANCH_AND_BOUND = [
        "best ← none, and bound ← ∞" => Prepare,
        "VISIT(start)" => Prepare,
        "return best",
        "VISIT(node):",
        "    if g(node) + h(node) ≥ bound: cut it off" => CutOff | Visit,
        "    if node is a goal: best ← its path, bound ← g(node), and return" => Goal | Visit,
        "    for each child of node:" => Expand,
        "        if child is its own ancestor: skip it" => Skip | Child,
        "        VISIT(child)" => Child,
    ];
}

impl<H> BranchAndBound<H> {
    fn visit<G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        g: f64,
        best: &mut Outcome<PathOf<G>>,
    ) -> Result<(), Stop>
    where
        H: Heuristic<G>,
    {
        let (game, state) = (run.game(), node.state());
        let h = run.check_estimate(state, self.heuristic.estimate(game, state))?;
        let f = game.add_costs(g, h);
        run.events().scored(node.id(), Score::new(g, Some(h), f));
        let bound = if let Outcome::Found(path) = best { path.cost } else { f64::INFINITY };
        if f >= bound {
            run.cut_off(node);
        } else if game.is_goal(state) {
            *best = run.found(node)?;
        } else {
            for mv in run.expand_by(self.choices, node)? {
                let Some(child) = run.child_unless(self.choices.repeats, node, &mv)? else {
                    continue;
                };
                let g = run.add_cost(g, state, &mv)?;
                run.descend(|run| self.visit(run, &child, g, best))?;
            }
        }
        Ok(())
    }
}

impl<G: Game, H: Heuristic<G>> Searcher<G> for BranchAndBound<H> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        self.choices.checked("branch-and-bound")?;
        let mut best = Outcome::Exhausted;
        let root = run.root()?;
        self.visit(run, &root, 0.0, &mut best)?;
        Ok(best)
    }

    fn profile(&self) -> Profile {
        let complete = if self.choices.repeats.stops_cycles() {
            "if the space is finite"
        } else {
            "no: it can loop"
        };
        Profile::of(Algorithm::BranchAndBound)
            .pseudocode(BRANCH_AND_BOUND)
            .guided_by(self.heuristic.name())
            .choices(&self.choices)
            .properties(complete, "if h is admissible", "O(b^m)", "O(b·m)")
    }
}

/// Depth-first branch and bound: it goes on after a solution, and prunes wherever g + h reaches the
/// cost of the best path so far.
///
/// Its pseudocode is [`BRANCH_AND_BOUND`].
///
/// ```
/// # use {arad_graphs::romania, arad_idastar::BranchAndBound, arad_search::Searcher};
/// assert_eq!(BranchAndBound::new().search(&romania().route()?)?.into_answer()?.cost, 418.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BranchAndBound<H = GameHeuristic> {
    choices: Choices,
    heuristic: H,
}

impl Default for BranchAndBound {
    fn default() -> Self {
        Self { choices: Rules::default().choices(Family::PathOnly), heuristic: GameHeuristic }
    }
}

impl BranchAndBound {
    /// With the game's own heuristic, under the standard convention.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<H> BranchAndBound<H> {
    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { choices: rules.into().choices(Family::PathOnly), ..self }
    }

    /// Uses this heuristic in place of the game's.
    pub fn heuristic<Other>(self, heuristic: Other) -> BranchAndBound<Other> {
        BranchAndBound { choices: self.choices, heuristic }
    }
}
