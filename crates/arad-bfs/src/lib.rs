//! Breadth-first search: expand the shallowest node first.
//!
//! ```text
//! if the start is a goal: return it
//! frontier ← a queue that holds the start
//! while the frontier is not empty:
//!     node ← the oldest in the frontier
//!     for each child of node:
//!         if child's state is in reached: skip it
//!         if child is a goal: return it
//!         add child to reached and to the frontier
//! return failure
//! ```
//!
//! The `reached` test is inside [`Tree::child`], which gives `None` for a repeat. Conventions that
//! test as a node leaves the frontier do so in [`Tree::take`], and test the goal there too.
//!
//! ```
//! use arad_bfs::Bfs;
//! use arad_puzzles::UniformTree;
//! use arad_search::Searcher;
//!
//! let report = Bfs::new().search(&UniformTree::new(10, 3))?;
//! assert_eq!(report.counters.generated, 1111);
//! assert_eq!(report.into_answer()?.depth(), 3);
//! # Ok::<(), arad_search::SearchError>(())
//! ```

use arad_game::Game;
use arad_search::{
    Explored, Family, FrontierOrder, GoalTest, Observer, Outcome, PathOf, Profile, Queue, Rules,
    Run, Searcher, Tree,
};

/// Breadth-first search. It finds a path with the fewest moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bfs {
    rules: Rules,
}

impl Bfs {
    /// Under the standard convention: it tests the goal on generation and drops reached states.
    pub fn new() -> Self {
        Self::default()
    }

    /// Follows a [`Convention`](arad_search::Convention), one choice, or any [`Rules`].
    pub fn rules(self, rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into() }
    }
}

impl<G: Game> Searcher<G> for Bfs {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let game = run.game();
        let choices = self.rules.choices(Family::BreadthFirst);
        let tests_early = choices.goal_test == GoalTest::Generation;
        let mut tree = Tree::without_costs(run, choices, FrontierOrder::Queue);

        let root = tree.root(run)?;
        if tests_early && game.is_goal(tree.state(root)) {
            return tree.found_early(run, root);
        }
        let mut frontier = Queue::of(root);
        while let Some(entry) = frontier.pop() {
            let Some(node) = tree.take(run, entry)? else { continue };
            if !tests_early && game.is_goal(&node.state) {
                return tree.found(run, &node);
            }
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
        let choices = self.rules.choices(Family::BreadthFirst);
        let nodes = if choices.goal_test == GoalTest::Generation { "O(b^d)" } else { "O(b^(d+1))" };
        let (complete, optimal) = ("yes, if b is finite", "if all moves cost the same");
        Profile::new("bfs").choices(&choices).properties(complete, optimal, nodes, nodes)
    }
}
