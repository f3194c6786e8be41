//! The kinds of question that arad can generate.

mod ac3;
mod colouring;
mod count;
mod expectimax;
mod exposure;
mod graph;
mod heaps;
mod kind;
mod random;
#[cfg(test)]
mod tests;
mod tree;

use arad_registry::failure::Result;
use arad_text::choose;

pub use self::ac3::constraints as draw_constraints;
pub use self::colouring::draw as draw_map;
pub use self::graph::draw as draw_graph;
use self::kind::Kind;
pub use self::tree::draw as draw_tree;

const KINDS: &[Kind] = &[
    graph::KIND,
    tree::KIND,
    heaps::KIND,
    count::KIND,
    colouring::KIND,
    graph::GREEDY,
    graph::IDS,
    expectimax::KIND,
    ac3::KIND,
];

pub(crate) fn called(name: &str) -> Result<&'static Kind> {
    let named: Vec<_> = KINDS.iter().map(|kind| (kind.name, kind)).collect();
    Ok(choose("kind of question", name, &named)?)
}
