//! A game tree for a student to write on.

use std::collections::HashSet;

use arad_game::TwoPlayer;
use arad_text::number;
use serde_json::{Value, json};

use crate::listing::is_a_place;
use crate::mistakes::WholeTree;

/// A larger tree is not filled in by hand.
const MOST_NODES: usize = 130;

/// The nodes of `game` down to `limit`, the root first. None if there are too many, or if two have
/// one name, since an answer could not tell those apart.
pub fn tree_form<G: TwoPlayer>(game: &G, limit: Option<usize>) -> Option<Value> {
    let tree = WholeTree::of(game, limit).filter(|tree| tree.nodes.len() <= MOST_NODES)?;
    let names: HashSet<&String> = tree.nodes.iter().map(|node| &node.label).collect();
    let nodes = tree.nodes.iter().map(|node| {
        json!({
            "name": node.label,
            "isNamed": !is_a_place(&node.label) && node.label != "root",
            "player": node.player.to_string(),
            "leaf": node.value.map(number),
            "weight": number(node.weight),
            "children": node.children,
        })
    });
    (names.len() == tree.nodes.len() && names.len() > 1).then(|| nodes.collect())
}
