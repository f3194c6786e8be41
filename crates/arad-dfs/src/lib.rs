//! Depth-first search: expand the deepest node first.
//!
//! ```text
//! frontier ← a stack that holds the start
//! while the frontier is not empty:
//!     node ← the top of the frontier
//!     if node's state was expanded before: skip it
//!     if node is a goal: return it
//!     push node's children, so that the first is on top
//! return failure
//! ```
//!
//! The `reached` test is inside [`Tree::take`], which gives `None` for a state expanded before.
//! Conventions that test a child as it is made do so in [`Tree::child`].
//!
//! ```
//! use arad_dfs::Dfs;
//! use arad_puzzles::UniformTree;
//! use arad_search::Searcher;
//!
//! let report = Dfs::new().search(&UniformTree::new(10, 3))?;
//! assert_eq!((report.counters.generated, report.counters.max_frontier), (1111, 28));
//! # Ok::<(), arad_search::SearchError>(())
//! ```

mod stack;

use arad_game::Game;
use arad_search::{
    Explored, Family, FrontierOrder, GoalTest, Observer, Outcome, PathOf, Profile, Rules, Run,
    Searcher, Tree,
};

use crate::stack::Stack;

/// Depth-first search with a stack. The path it finds need not be short.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dfs {
    rules: Rules,
}

impl Dfs {
    /// Under the standard convention: first child first, and no state is expanded twice.
    pub fn new() -> Self {
        Self::default()
    }

    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into() }
    }
}

impl<G: Game> Searcher<G> for Dfs {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let game = run.game();
        let choices = self.rules.choices(Family::DepthFirst);
        let tests_early = choices.goal_test == GoalTest::Generation;
        let mut tree = Tree::without_costs(run, choices, FrontierOrder::Stack(choices.first_child));

        let root = tree.root(run)?;
        if tests_early && game.is_goal(tree.state(root)) {
            return tree.found_early(run, root);
        }
        let mut frontier = Stack::of(root, choices.first_child);
        while let Some(entry) = frontier.pop() {
            let Some(node) = tree.take(run, entry)? else { continue };
            if !tests_early && game.is_goal(&node.state) {
                return tree.found(run, &node);
            }
            tree.forget_finished(run, entry);
            for mv in tree.expand(run, &node)? {
                let Some(child) = tree.child(run, &node, mv)? else { continue };
                if tests_early && game.is_goal(tree.state(child)) {
                    return tree.found_early(run, child);
                }
                frontier.push(child);
            }
        }
        Ok(Outcome::Exhausted)
    }

    fn profile(&self) -> Profile {
        let choices = self.rules.choices(Family::DepthFirst);
        let repeats = choices.repeats;
        let complete =
            if repeats.stops_cycles() { "if the space is finite" } else { "no: it can loop" };
        let space =
            if repeats.remembers_states() { "O(b^m): keeps every state" } else { "O(b·m)" };
        Profile::new("dfs").choices(&choices).properties(complete, "no", "O(b^m)", space)
    }
}
