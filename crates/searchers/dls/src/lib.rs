//! Depth-limited search: depth-first, but no deeper than a limit.
//!
//! Its pseudocode is [`DEPTH_LIMITED`].
//!
//! There is no `reached` table. The test against ancestors is inside [`Run::child_unless`].
//!
//! ```
//! use arad_dls::Dls;
//! use arad_puzzles::UniformTree;
//! use arad_search::{Outcome, Searcher};
//!
//! let tree = UniformTree::new(10, 5);
//! assert_eq!(Dls::new(5).search(&tree)?.counters.generated, 111_111);
//! assert_eq!(Dls::new(4).search(&tree)?.outcome, Outcome::Cutoff);
//! # Ok::<(), arad_search::SearchError>(())
//! ```

use arad_game::Game;
use arad_search::{
    Algorithm, Choices, Explored, Family, Node, Observer, Outcome, PathOf, Profile, Rules, Run,
    Searcher, pseudocode,
};

pseudocode! {
    pub const DEPTH_LIMITED = [
        "DEPTH-LIMITED(node, limit):",
        "    if node is a goal: return it" => Goal | Visit,
        "    if node is at the limit: return cutoff" => CutOff | Visit,
        "    for each child of node:" => Expand,
        "        if child is its own ancestor: skip it" => Skip | Child,
        "        if DEPTH-LIMITED(child, limit) is a solution: return it" => Child,
        "    return cutoff if any child did, and otherwise failure",
    ];
}

impl Dls {
    /// The path is boxed, since every call copies a result of this size.
    #[inline(always)]
    fn visit<G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
    ) -> Explored<Box<PathOf<G>>> {
        if run.game().is_goal(node.state()) {
            return Ok(run.found(node)?.map(Box::new));
        }
        if node.depth() == self.limit {
            run.cut_off(node);
            return Ok(Outcome::Cutoff);
        }
        run.descend(move |run| {
            let mut cutoff_occurred = false;
            for mv in run.expand_by(self.choices, node)? {
                let Some(child) = run.child_unless(self.choices.repeats, node, &mv)? else {
                    continue;
                };
                match self.visit(run, &child)? {
                    Outcome::Exhausted => {}
                    Outcome::Cutoff => cutoff_occurred = true,
                    solution => return Ok(solution),
                }
            }
            Ok(if cutoff_occurred { Outcome::Cutoff } else { Outcome::Exhausted })
        })
    }
}

impl<G: Game> Searcher<G> for Dls {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        self.choices.checked("dls")?;
        let root = run.root()?;
        Ok(self.visit(run, &root)?.map(|path| *path))
    }

    fn profile(&self) -> Profile {
        let profile =
            Profile::of(Algorithm::Dls).pseudocode(DEPTH_LIMITED).limited_to(Some(self.limit));
        profile.choices(&self.choices).properties("if l ≥ d", "no", "O(b^l)", "O(b·l)")
    }
}

/// Depth-limited search. It keeps only its current path.
#[derive(Clone, Copy, Debug)]
pub struct Dls {
    limit: usize,
    choices: Choices,
}

impl Dls {
    /// Looks at most `limit` moves deep. By the standard convention, it drops a child that is its
    /// own ancestor.
    pub fn new(limit: usize) -> Self {
        Self { limit, choices: Rules::default().choices(Family::PathOnly) }
    }

    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { choices: rules.into().choices(Family::PathOnly), ..self }
    }
}
