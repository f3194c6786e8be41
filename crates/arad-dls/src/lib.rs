//! Depth-limited search: depth-first, but no deeper than a limit.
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

use std::ops::ControlFlow::{self, Break, Continue};

use arad_game::Game;
use arad_search::{
    Choices, Explored, Family, Node, Observer, Outcome, PathOf, Profile, Rules, Run, Searcher, Stop,
};

/// Depth-limited search. It keeps only its current path.
#[derive(Clone, Copy, Debug)]
pub struct Dls {
    limit: usize,
    choices: Choices,
}

/// `Break` carries a solution up the recursion, boxed so that the usual return stays small.
type Flow<G> = Result<ControlFlow<Box<Outcome<PathOf<G>>>>, Stop>;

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

    #[inline(always)]
    fn visit<G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
    ) -> Flow<G> {
        if run.game().is_goal(node.state()) {
            Ok(Break(Box::new(run.found(node)?)))
        } else if node.depth() == self.limit {
            run.cut_off(node);
            Ok(Continue(()))
        } else {
            run.descend(move |run| self.visit_children(run, node))
        }
    }

    #[inline(never)]
    fn visit_children<G: Game, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
    ) -> Flow<G> {
        for mv in run.expand_by(self.choices, node)? {
            let Some(child) = run.child_unless(self.choices.repeats, node, &mv)? else { continue };
            if let found @ Break(_) = self.visit(run, &child)? {
                return Ok(found);
            }
        }
        Ok(Continue(()))
    }
}

impl<G: Game> Searcher<G> for Dls {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        self.choices.checked("dls")?;
        let cutoffs_before = run.counters().cutoffs;
        let root = run.root()?;
        Ok(match self.visit(run, &root)? {
            Break(found) => *found,
            Continue(()) if run.counters().cutoffs > cutoffs_before => Outcome::Cutoff,
            Continue(()) => Outcome::Exhausted,
        })
    }

    fn profile(&self) -> Profile {
        let profile = Profile::new("dls").setting(format!("limit {}", self.limit));
        profile.choices(&self.choices).properties("if l ≥ d", "no", "O(b^l)", "O(b·l)")
    }
}
