//! Asks the judge whether what a searcher did is a run of the reference's algorithm.

use arad_boards::GameTree;
use arad_game::Game;
use arad_graphs::Route;
use arad_search::{AnySearcher, Budget, Searcher};
use arad_text::number;

use crate::hand_trace::{slip_in_leaves, slip_in_order};
use crate::mistakes::{PathSearch, Pruning, TreeMethod, TreeSearch, TreeWorking, WholeTree};

/// The two cannot be told apart from outside.
pub(super) const NEVER_CUTS: &str = "Your searcher evaluates every leaf, as minimax does. Either it \
    never tests for a cut, or α and β are not updated and handed down to each child.";

/// The first rule that these expansions break, if they do. `path` is the answer that they led to.
pub(super) fn slip_on_graph(
    route: &Route,
    ours: &dyn AnySearcher<Route>,
    expanded: &[String],
    path: &[String],
) -> Option<String> {
    let order = whole_order(route, expanded)?;
    slip_in_order(&PathSearch::new(route, ours, None, &Budget::default()), order, path)
}

/// The order in which code takes its states, if what it was seen to expand is all of that.
pub(super) fn whole_order<'a>(route: &Route, expanded: &'a [String]) -> Option<&'a [String]> {
    let labels = |is_wanted: &dyn Fn(&_) -> bool| -> Vec<String> {
        let nodes = route.graph().petgraph().node_indices();
        nodes.filter(is_wanted).map(|node| route.label(&node)).collect()
    };
    // Code may pass over a dead end without going through its children, and is then not seen there.
    let dead_ends = labels(&|node| !route.is_goal(node) && route.moves(node).next().is_none());
    let is_whole = dead_ends.is_empty() || dead_ends.iter().any(|end| expanded.contains(end));
    // Some code asks for the goal's children before it tests it.
    let goal = labels(&|node| route.is_goal(node));
    is_whole.then(|| expanded.strip_suffix(&goal[..]).unwrap_or(expanded))
}

/// The same for the values of the leaves that were evaluated.
pub(super) fn slip_on_tree(
    tree: &GameTree,
    ours: &dyn AnySearcher<GameTree>,
    leaves: &[String],
    _: &[String],
) -> Option<String> {
    let search = TreeSearch::new(&ours.profile(), |limit| WholeTree::of(tree, limit))?;
    let gives_them = |method: &TreeMethod| {
        TreeWorking::of(&search.tree, method)
            .leaf_values()
            .into_iter()
            .map(number)
            .eq(leaves.iter().cloned())
    };
    if search.method.sound_variants().any(|method| gives_them(&method)) {
        None
    } else if gives_them(&TreeMethod { pruning: Pruning::None, ..search.method }) {
        Some(NEVER_CUTS.into())
    } else {
        slip_in_leaves(&search, tree, &leaves.join(", "))
    }
}
