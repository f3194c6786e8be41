use arad_game::Game;
use arad_search::{AnySearcher, Generated, Observer, Outcome, Run, SearchError, Searcher};
use petgraph::graph::{DiGraph, NodeIndex};

/// Carries out `run`, and gives every node that `searcher` generates, in order, with an edge from
/// its parent that weighs what the move costs. Node 0 is the root, and a searcher that starts again
/// has a tree for each pass. Running out of budget is an error.
pub fn search_tree<G: Game, O: Observer<G>>(
    searcher: &dyn AnySearcher<G>,
    run: Run<'_, G, O>,
) -> Result<DiGraph<G::State, f64>, SearchError> {
    // A growing list may hold twice what it needs, and petgraph adds links to each node and edge.
    let node_bytes = 2 * (run.game().state_bytes() + 32);
    let mut gatherer = Gatherer { tree: DiGraph::new(), node_bytes };
    match searcher.search_with(run.observer(&mut gatherer))?.outcome {
        Outcome::OutOfBudget(limit) => Err(SearchError::OutOfBudget(limit)),
        _ => Ok(gatherer.tree),
    }
}

struct Gatherer<S> {
    tree: DiGraph<S, f64>,
    node_bytes: usize,
}

impl<G: Game> Observer<G> for Gatherer<G::State> {
    fn generated(&mut self, node: &Generated<'_, G>) {
        let child = self.tree.add_node(node.state.clone());
        if let Some(parent) = node.parent {
            self.tree.add_edge(NodeIndex::new(parent.0 as usize), child, node.step_cost);
        }
    }

    fn bytes_held(&self) -> usize {
        self.tree.node_count() * self.node_bytes
    }
}
