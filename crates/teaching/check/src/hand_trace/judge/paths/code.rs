//! Judges the order in which a program expands its states.

use arad_game::Game;

use super::atlas::{Atlas, Map, State};
use super::reading::{Node, Step};
use super::rulebook::Rulebook;
use super::{MOST_STEPS, best_fit};
use crate::mistakes::PathSearch;

/// The first slip in `order`, under the rules of this algorithm that fit it best. None if it has
/// none, or if it cannot be followed.
pub(crate) fn slip_in_order<G: Game>(
    search: &PathSearch<'_, G>,
    order: &[String],
    path: &[String],
) -> Option<String> {
    let atlas = Atlas::of(search);
    let asked = Rulebook::of(&search.profile()).filter(|_| order.len() <= MOST_STEPS)?;
    let (steps, path) = (steps(&states(&atlas, order)?), states(&atlas, path)?);
    let best = best_fit(&steps, &atlas, asked, &path).filter(|best| !best.frontier.is_too_large)?;
    best.slips.first().map(|(step, claim)| claim.words(*step))
}

pub(super) fn states(map: &dyn Map, labels: &[String]) -> Option<Vec<State>> {
    labels.iter().map(|label| map.find(label)).collect()
}

pub(super) fn steps(order: &[State]) -> Vec<Step> {
    let node = |state| Node { state, numbers: Vec::new(), parent: None };
    order.iter().map(|&state| Step { taken: node(state), frontier: None }).collect()
}
