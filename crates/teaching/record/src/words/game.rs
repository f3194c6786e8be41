//! The steps through a game tree: down to a leaf, and back up with its value.

use arad_game::Player;
use arad_text::short;

use super::facts::in_full;
use super::scene::{Scene, joined};
use crate::steps::Event;

pub(super) fn sentence(scene: &Scene<'_>) -> String {
    let opening = if scene.is_new() { arrival(scene) } else { way_back(scene) };
    let mut clauses: Vec<String> =
        scene.step.facts.iter().filter_map(|fact| in_full(fact, scene)).collect();
    if scene.is_new() && clauses.is_empty() {
        clauses.extend(situation(scene));
    }
    joined(&opening, &clauses)
}

/// What the sentence calls the step's node.
pub(super) fn name(scene: &Scene<'_>) -> String {
    let step = scene.step;
    let node = step.node.id;
    let mv = scene
        .background
        .moves
        .get(&node)
        .filter(|_| scene.background.boards.contains(&step.node.label));
    match (scene.name_of(node), mv) {
        (Some(name), _) => name,
        _ if scene.parent().is_none() => "the root".into(),
        (_, Some(mv)) => format!("the position after {mv}"),
        _ if step.leaf().is_some() => "the ringed leaf".into(),
        _ => "the ringed node".into(),
    }
}

fn arrival(scene: &Scene<'_>) -> String {
    let step = scene.step;
    let name = name(scene);
    if scene.parent().is_some() {
        let is_first = scene.before.is_some_and(|before| before.has(&Event::Expanded));
        return if is_first { format!("Go down to {name}") } else { format!("Go on to {name}") };
    }
    let verb = if scene.before.is_some() { "A new pass begins" } else { "The search begins" };
    let is_a_test = step.window.is_some_and(|(alpha, beta)| alpha.next_up() == beta);
    match step.limit.map(short) {
        None => format!("{verb} at {name}"),
        Some(limit) if is_a_test => format!("{verb} at {name}, to test its value against {limit}"),
        Some(limit) => format!("{verb} at {name}, with a depth limit of {limit}"),
    }
}

/// Who moves at a node that is about to be searched, and within which window.
fn situation(scene: &Scene<'_>) -> Option<String> {
    let turn = scene.step.turn()?;
    let aim = match scene.step.player {
        _ if scene.step.note().is_some() => {
            "moves here, and looks for the highest payoff of their own"
        }
        Some(Player::Max) => "moves here, and looks for the highest value",
        Some(Player::Min) => "moves here, and looks for the lowest value",
        _ => "decides the move here",
    };
    let window = scene.step.window.map(|(alpha, beta)| {
        format!(", starting from α = {} and β = {}", short(alpha), short(beta))
    });
    Some(format!("{turn} {aim}{}", window.unwrap_or_default()))
}

fn way_back(scene: &Scene<'_>) -> String {
    let name = name(scene);
    let latest = scene.node().and_then(|node| node.last_returned);
    match latest.filter(|_| scene.step.note().is_none()) {
        Some(value) => format!("Back at {name}, a child has returned {}", short(value)),
        None => format!("Back at {name}"),
    }
}
