//! The steps of a searcher that keeps a frontier: which node it takes, why, and what comes of it.

use arad_search::{Dropped, FrontierOrder, NodeId};

use super::facts::{in_full, reason};
use super::scene::{Scene, count_of_children, joined, listed};
use crate::steps::Event;

pub(super) fn sentence(scene: &Scene<'_>) -> String {
    let step = scene.step;
    if step.hides_frontier() {
        return from_calls(scene);
    } else if step.number == 0 {
        return start(scene);
    }
    let side = if step.node.is_backward { " on the goal's side" } else { "" };
    let mut opening = format!("Take {}{side}, {}", scene.subject(), why_taken(scene));
    let mut clauses = Vec::new();
    for event in scene.own_events() {
        match *event {
            Event::Dropped(why) => opening = format!("{opening}, but skip it ({})", reason(why)[1]),
            Event::Expanded => {
                opening += ", and expand it";
                clauses = fates_of_children(scene);
            }
            _ => {}
        }
    }
    clauses.extend(scene.step.facts.iter().filter_map(|fact| in_full(fact, scene)));
    joined(&opening, &clauses)
}

/// A step of a searcher whose frontier cannot be seen.
fn from_calls(scene: &Scene<'_>) -> String {
    let (step, name) = (scene.step, scene.subject());
    if !step.has(&Event::Taken) {
        return format!(
            "The search begins{} at {name}.",
            if step.number == 0 { "" } else { " again" }
        );
    }
    let is_new = |(_, event): &&(NodeId, Event)| matches!(event, Event::Generated { .. });
    let children: Vec<NodeId> = step.events.iter().filter(is_new).map(|&(node, _)| node).collect();
    let verb = match (step.has(&Event::Expanded), children.is_empty()) {
        (true, _) => "Expand",
        (false, true) => "Come to",
        (false, false) => "Go back to",
    };
    let generated = (!children.is_empty()).then(|| format!("generate {}", names(scene, &children)));
    let clauses =
        generated.into_iter().chain(step.facts.iter().filter_map(|fact| in_full(fact, scene)));
    joined(&format!("{verb} {name}"), &clauses.collect::<Vec<_>>())
}

fn start(scene: &Scene<'_>) -> String {
    let opening = match (scene.step.frontier_len, scene.name_of(scene.step.node.id)) {
        (2.., _) => "The search begins from both ends, with the start and the goal".into(),
        (_, Some(name)) => format!("The search begins with only the start, {name},"),
        (_, None) => "The search begins with only the start".into(),
    };
    joined(
        &format!("{opening} in the frontier"),
        &scene.step.facts.iter().filter_map(|fact| in_full(fact, scene)).collect::<Vec<_>>(),
    )
}

fn why_taken(scene: &Scene<'_>) -> String {
    let waiting = scene.before.map_or(&[][..], |before| &before.frontier);
    match (scene.step.frontier_order, scene.step.node.score) {
        _ if waiting.len() == 1 => "the only node in the frontier".into(),
        (Some(FrontierOrder::Untold), _) => "which the searcher has chosen".into(),
        (Some(FrontierOrder::Stack(_)), _) => "which is on top of the stack".into(),
        (Some(FrontierOrder::Queue), _) | (_, None) => "which has waited longest".into(),
        (order, Some(score)) => {
            let mut rivals = waiting.iter().filter(|other| other.id != scene.step.node.id);
            let is_tied = rivals.any(|other| other.score.is_some_and(|other| other.f == score.f));
            let rank = match order {
                Some(FrontierOrder::Levels(_)) => "is the lowest left on its level",
                _ if is_tied => "ties for the lowest",
                _ => "is the lowest",
            };
            format!("whose {} {rank}", scene.working(score))
        }
    }
}

/// Which children are kept, and which are dropped and why.
fn fates_of_children(scene: &Scene<'_>) -> Vec<String> {
    let mut queued = Vec::new();
    let mut reopened = Vec::new();
    let mut improved = Vec::new();
    let mut dropped: Vec<(Dropped, Vec<NodeId>)> = Vec::new();
    let mut has_children = false;
    for &(node, ref event) in &scene.step.events {
        match *event {
            Event::Generated { .. } => has_children = true,
            Event::Queued => queued.push(node),
            // A goal ends the search, and does not wait.
            Event::Found => queued.retain(|&other| other != node),
            Event::Improved(_, true) => reopened.push(node),
            Event::Improved(_, false) => improved.push(node),
            // The child that takes its place tells of it.
            Event::Dropped(Dropped::Replaced) => {}
            Event::Dropped(why) => match dropped.iter_mut().find(|(other, _)| *other == why) {
                Some((_, nodes)) => nodes.push(node),
                None => dropped.push((why, vec![node])),
            },
            _ => {}
        }
    }
    let mut clauses = Vec::new();
    if !has_children {
        clauses.push("it has no children".into());
    }
    if !queued.is_empty() {
        clauses.push(format!("add {} to the frontier", names(scene, &queued)));
    }
    if !improved.is_empty() {
        clauses.push(format!(
            "this path to {} is cheaper than the one before",
            names(scene, &improved)
        ));
    }
    if !reopened.is_empty() {
        clauses.push(format!("reopen {}, as this path is cheaper", names(scene, &reopened)));
    }
    for (why, nodes) in dropped {
        // A beam drops the worst of a whole level, whoever their parents are.
        let whom = match why {
            Dropped::Discarded => arad_text::counted(nodes.len(), "node"),
            _ => names(scene, &nodes),
        };
        clauses.push(format!("drop {whom} ({})", reason(why)[1]));
    }
    clauses
}

/// These children by name, or else their number.
fn names(scene: &Scene<'_>, children: &[NodeId]) -> String {
    let names: Option<Vec<String>> = children.iter().map(|&child| scene.name_of(child)).collect();
    let list = names.filter(|_| !scene.background.is_grid).and_then(|names| listed(&names));
    list.unwrap_or_else(|| count_of_children(children.len()))
}
