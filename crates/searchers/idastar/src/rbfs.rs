use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arad_game::{Game, GameHeuristic, Heuristic};
use arad_search::{
    Algorithm, Choices, Explored, Family, Node, Observer, Outcome, PathOf, Profile, Rules, Run,
    Score, Searcher, Stop, pseudocode,
};

use self::Ending::{Exceeded, Found};
use crate::properties::completeness;

pseudocode! {
    pub const RECURSIVE_BEST_FIRST = [
        "RBFS(node, limit):",
        "    if node is a goal: return it" => Goal | Visit,
        "    for each child of node:" => Expand,
        "        if child is its own ancestor: skip it" => Skip | Child,
        "        f(child) ← max(g + h, f(node))" => Child,
        "    repeat:" => Choose,
        "        best ← the child with the lowest f" => Choose,
        "        if f(best) > limit: return f(best)" => CutOff | Choose,
        "        result ← RBFS(best, min(limit, the next lowest f))" => Choose,
        "        if result is a solution: return it" => Return,
        "        f(best) ← result" => BackUp,
    ];
}

/// How the search below a node ends.
enum Ending<G: Game> {
    Found(Outcome<PathOf<G>>),
    /// With no goal within the limit. This is the least f beyond it, or infinity if there is none.
    Exceeded(f64),
}

impl<H> Rbfs<H> {
    /// `held` counts the nodes in memory above this one's children.
    fn visit<G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        (node, score): (&Node<'_, G>, Score),
        limit: f64,
        held: usize,
    ) -> Result<Ending<G>, Stop>
    where
        H: Heuristic<G>,
    {
        let game = run.game();
        if game.is_goal(node.state()) {
            return run.found(node).map(Found);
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
            let bytes_each = size_of_val(&children[0]) + run.state_bytes();
            run.store(held + children.len(), bytes_each)?;
        }
        let held = held + children.len();
        let mut by_f: BinaryHeap<_> =
            children.iter().enumerate().map(|(place, (_, score))| rank(score.f, place)).collect();
        while let Some(Reverse((_, best))) = by_f.pop() {
            let next_best = by_f.peek().map(|&Reverse((_, next))| children[next].1.f);
            let (child, score) = &mut children[best];
            if score.f == f64::INFINITY {
                break;
            } else if score.f > limit {
                run.cut_off(child);
                return Ok(Exceeded(score.f));
            }
            let limit = next_best.map_or(limit, |f| f.min(limit));
            match run.descend(|run| self.visit(run, (child, *score), limit, held))? {
                Exceeded(f) => score.f = f,
                found @ Found(_) => return Ok(found),
            }
            run.events().scored(child.id(), *score);
            by_f.push(rank(score.f, best));
        }
        Ok(Exceeded(f64::INFINITY))
    }
}

/// Puts the lowest f on top of a heap, and among equals the first child. No f is negative, so its
/// bits sort as it does.
#[inline]
fn rank(f: f64, place: usize) -> Reverse<(u64, usize)> {
    Reverse((f.abs().to_bits(), place))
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
            Found(solution) => solution,
            Exceeded(_) => Outcome::Exhausted,
        })
    }

    fn profile(&self) -> Profile {
        let profile = Profile::of(Algorithm::Rbfs)
            .pseudocode(RECURSIVE_BEST_FIRST)
            .guided_by(self.heuristic.name())
            .choices(&self.choices);
        profile.properties(completeness(self.choices), "if h is admissible", "O(b^(2d))", "O(b·d)")
    }
}

/// Recursive best-first search: it follows the best child while that beats the best alternative
/// anywhere above, and on turning back remembers how good the subtree was.
///
/// Its pseudocode is [`RECURSIVE_BEST_FIRST`].
///
/// There is no `reached` table. The test against ancestors is inside [`Run::child_unless`].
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
}
