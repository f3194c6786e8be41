use std::collections::BTreeSet;

use arad_search::{FirstChild, FrontierOrder, NodeId, Rank, Ties};
use rustc_hash::FxHashMap;

use super::nodes::Node;

type Place = (usize, Rank, i64, i64, NodeId);

/// A copy of the searcher's frontier, kept in order from its events.
pub(crate) struct Frontier {
    pub order: FrontierOrder,
    /// Goes up with each expansion, so that a stack's newest children can come first.
    pub generation: i64,
    sorted: BTreeSet<Place>,
    places: FxHashMap<NodeId, Place>,
}

impl Default for Frontier {
    fn default() -> Self {
        Self {
            order: FrontierOrder::Untold,
            generation: 0,
            sorted: BTreeSet::new(),
            places: FxHashMap::default(),
        }
    }
}

impl Frontier {
    pub fn insert(&mut self, node: &Node) {
        let arrival = node.id.0 as i64;
        let (rank, major, minor) = match self.order {
            FrontierOrder::Stack(FirstChild::First) => (None, -self.generation, arrival),
            FrontierOrder::Stack(_) => (None, -arrival, 0),
            FrontierOrder::Priority(ties) | FrontierOrder::Levels(ties) => {
                let rank = node.score.map(|score| Rank::new(ties, score, || node.label.clone()));
                (rank, if ties == Ties::Lifo { -arrival } else { arrival }, 0)
            }
            FrontierOrder::Untold => {
                (node.score.map(|score| Rank::new(Ties::Fifo, score, String::new)), arrival, 0)
            }
            _ => (None, arrival, 0),
        };
        self.remove(node.id);
        let level = if matches!(self.order, FrontierOrder::Levels(_)) { node.depth } else { 0 };
        let place = (level, rank.unwrap_or_default(), major, minor, node.id);
        self.sorted.insert(place.clone());
        self.places.insert(node.id, place);
    }

    /// Whether it was there.
    pub fn remove(&mut self, node: NodeId) -> bool {
        self.places.remove(&node).is_some_and(|place| self.sorted.remove(&place))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = NodeId> {
        self.sorted.iter().map(|&(.., node)| node)
    }
}
