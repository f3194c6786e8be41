//! The place for each answer of a search, on the class's page.

use arad_check::tree_form;
use arad_game::Game;
use arad_registry::failure::Result;
use arad_search::{Algorithm, Profile};

use super::asked::Asked;
use super::loaded::{Loaded, Shape};
use crate::question::Blank;

/// Every name that the figure shows. None where states go by their contents, as boards do.
fn names(loaded: &Loaded) -> Result<Option<Vec<String>>> {
    Ok(match loaded.shape()? {
        Shape::Graph(route) => {
            Some(route.graph().petgraph().node_indices().map(|node| route.label(&node)).collect())
        }
        Shape::Tree(tree) => {
            let (mut names, mut waiting) = (Vec::new(), vec![tree.start()]);
            while let Some(node) = waiting.pop() {
                names.push(tree.label(&node));
                waiting.extend(tree.successors(&node));
            }
            Some(names)
        }
        Shape::Constraints | Shape::Other => None,
    })
}

/// For what is `asked` of the searcher with this `profile`.
pub(super) fn blank(asked: Asked, loaded: &Loaded, profile: Option<&Profile>) -> Result<Blank> {
    let keeps_a_frontier = profile.and_then(|profile| profile.algorithm).is_some_and(|algorithm| {
        use Algorithm::{AStar, Bfs, Dfs, Greedy, Ucs, WeightedAStar};
        matches!(algorithm, Bfs | Dfs | Ucs | Greedy | AStar | WeightedAStar)
    });
    Ok(match (asked, loaded.shape()?, names(loaded)?) {
        (Asked::Cost | Asked::Value | Asked::Generated | Asked::Expanded, ..) => Blank::Number,
        (Asked::Admissible | Asked::Consistent, ..) => Blank::List(vec!["yes".into(), "no".into()]),
        (Asked::Working, Shape::Tree(tree), _) => {
            let has_windows = profile.is_some_and(|profile| profile.is(Algorithm::AlphaBeta));
            let nodes = tree_form(&tree, profile.and_then(|profile| profile.limit));
            nodes.map_or(Blank::Text, |nodes| Blank::Tree(nodes, has_windows))
        }
        (Asked::Working, _, Some(names)) if keeps_a_frontier => Blank::Table(names),
        (
            Asked::Order | Asked::Path | Asked::Leaves | Asked::Pruned | Asked::Values,
            _,
            Some(names),
        ) => Blank::List(names),
        (Asked::Working | Asked::Text, ..) => Blank::Text,
        _ => Blank::Line,
    })
}
