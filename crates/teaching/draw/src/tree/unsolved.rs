//! A game tree as it is shown beside questions on its search.

use super::Look;
use super::gather::Forest;
use crate::marks::Timeline;

impl Forest {
    /// Draws all of a node's children, blank, as soon as the node is entered, so that nothing tells
    /// which will be cut. α and β stay as they were handed down, since a new one is a node's value.
    pub fn leave_unsolved(&mut self, limit: Option<usize>) {
        let entered: Vec<usize> = self.nodes.iter().map(|node| node.looks.begins()).collect();
        let mut depths = vec![0; self.nodes.len()];
        for (at, node) in self.nodes.iter_mut().enumerate() {
            depths[at] = node.parent.map_or(0, |parent| depths[parent] + 1);
            // A node at the depth limit is drawn as a leaf, whether or not it will be searched.
            node.is_leaf |= Some(depths[at]) == limit;
            let handed = node.looks.spans().find_map(|(_, look)| look.window);
            let mut looks = Timeline::new(entered[node.parent.unwrap_or(at)], Look::default());
            for (during, look) in node.looks.spans() {
                *looks.edit(during.start) = Look { window: handed, ..look.clone() };
            }
            node.looks = looks;
        }
    }
}
