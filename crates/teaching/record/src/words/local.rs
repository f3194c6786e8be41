//! The steps of a local search: where it starts, and each move.

use arad_search::Algorithm;
use arad_text::short;

use super::scene::Scene;
use crate::steps::{Standing, Step};

/// A longer label would bury the sentence.
const LONGEST_NAME: usize = 24;

pub(super) fn sentence(scene: &Scene<'_>) -> String {
    let Some(now) = scene.step.standing() else { return String::new() };
    let label = &scene.step.node.label;
    let name = Some(label).filter(|label| label.chars().count() <= LONGEST_NAME);
    let named = |joint: &str| name.map(|name| format!("{joint} {name}")).unwrap_or_default();
    let (value, remark) = (short(now.value), &now.remark);
    let told = match (scene.before.and_then(Step::standing), now.algorithm) {
        (None, Some(Algorithm::LocalBeam)) => {
            format!("The search begins, and the best state in the beam has the value {value}")
        }
        (None, Some(Algorithm::Genetic)) => {
            format!("The search begins, and the fittest of the population has the value {value}")
        }
        (None, _) => format!("The search begins{}, with the value {value}", named(" at")),
        (Some(before), _) if now.is_a_start => format!(
            "The climb is stuck at the value {}, so restart{}, with the value {value}",
            short(before.value),
            named(" at")
        ),
        (Some(before), algorithm) => {
            let (opening, whose) = match algorithm {
                Some(Algorithm::HillClimbing) if now.value == before.value => {
                    (format!("Move sideways to a neighbour{}", named(",")), "the")
                }
                Some(Algorithm::HillClimbing) => {
                    (format!("Move to a better neighbour{}", named(",")), "the")
                }
                Some(Algorithm::Annealing) => {
                    (format!("Accept a random neighbour{} ({remark})", named(",")), "the")
                }
                Some(Algorithm::MinConflicts) => (
                    format!(
                        "Give a conflicted variable a value with the fewest conflicts ({remark})"
                    ),
                    "the state's",
                ),
                Some(Algorithm::LocalBeam) => {
                    ("Replace the beam with the best of its neighbours".into(), "its best")
                }
                Some(Algorithm::Genetic) => ("Breed the next generation".into(), "its best"),
                _ => (format!("Move on{} ({remark})", named(" to")), "the"),
            };
            format!("{opening}: {whose} value {}", change(before.value, now.value))
        }
    };
    format!("{told}.{}", if now.is_solution { " That is a solution." } else { "" })
}

fn change(before: f64, now: f64) -> String {
    let (from, to) = (short(before), short(now));
    let verb = if now < before { "falls" } else { "rises" };
    if before == now {
        format!("stays at {to}")
    } else if from == to {
        format!("{verb} a little, and is still about {to}")
    } else {
        format!("{verb} from {from} to {to}")
    }
}

/// What is listed beside the picture, as nothing waits in a local search.
pub(super) fn values(step: &Step) -> impl Iterator<Item = (String, String)> {
    let both = |now: &Standing| [("now", now.value), ("best so far", now.best)];
    step.standing().into_iter().flat_map(both).map(|(name, value)| (name.into(), short(value)))
}
