//! The four phases of a round of Monte Carlo tree search.

use arad_game::Player;
use arad_search::{Note, Phase, Pick, Tally};
use arad_text::{counted, grouped, one_line, short};

use super::game::name;
use super::scene::{Scene, count_of_children, shortened};
use crate::steps::{Event, Fact};

/// A clause for the column "what happens".
pub(super) fn brief(phase: &Phase, player: Option<Player>) -> String {
    match phase {
        Phase::Selection(Pick { mv, tally, .. }) => {
            let verb = if player == Some(Player::Chance) { "chance picks" } else { "take" };
            format!("selection: {verb} {} ({})", one_line(mv), brief_tally(*tally))
        }
        Phase::Expansion(count, Pick { mv, .. }) => {
            format!("expansion: add {}, take {}", count_of_children(*count), one_line(mv))
        }
        Phase::Simulation(Some(mv)) => format!("simulation: {} at random", one_line(mv)),
        Phase::Simulation(None) => "simulation ends".into(),
        Phase::Backpropagation(payoff, tally) => {
            format!("backpropagation: add {} ({})", short(*payoff), brief_tally(*tally))
        }
    }
}

fn brief_tally(tally: Tally) -> String {
    match tally.visits {
        0 => "0 visits".into(),
        visits => format!("{}, mean {}", counted(visits, "visit"), mean(tally)),
    }
}

fn mean(Tally { visits, total }: Tally) -> String {
    short(total / visits as f64)
}

fn tally_in_full(tally: Tally) -> String {
    format!("{} and a mean payoff of {}", counted(tally.visits, "visit"), mean(tally))
}

pub(super) fn sentence(scene: &Scene<'_>, phase: &Phase) -> String {
    let (name, turn) = (name(scene), scene.step.turn().unwrap_or_default());
    let is_chance = scene.step.player == Some(Player::Chance);
    // Every round visits the root, so its visits count them.
    let round = |pick: &Pick| match scene.parent() {
        None => format!("Round {} begins. ", grouped(pick.parent_visits + 1)),
        Some(_) => String::new(),
    };
    match phase {
        Phase::Selection(pick @ Pick { mv, tally, .. }) => {
            let mv = the_move(scene, mv);
            let choice = match tally.visits {
                _ if is_chance => format!("chance picks {mv}, by the odds"),
                0 => format!("{turn} takes {mv}, as a move with no visit yet comes first"),
                _ => format!(
                    "{turn} takes {mv}, which with {} has the best upper confidence bound",
                    tally_in_full(*tally)
                ),
            };
            let visits = counted(pick.parent_visits, "visit");
            format!("{}Selection: at {name}, which has had {visits}, {choice}.", round(pick))
        }
        Phase::Expansion(count, pick) => format!(
            "{}Expansion: {name} has no children in the tree, so add {}, and take {} at random.",
            round(pick),
            count_of_children(*count),
            the_move(scene, &pick.mv)
        ),
        Phase::Simulation(Some(mv)) => {
            let is_first = scene.before.is_some_and(|before| {
                !matches!(before.note(), Some(Note::MonteCarlo(Phase::Simulation(_))))
            });
            let mv = the_move(scene, mv);
            if is_first {
                format!(
                    "Simulation: {name} has had no visit, so play on from it at random, outside the tree. \
                     For {turn}, {mv} is picked."
                )
            } else {
                format!("Simulation: at {name}, {mv} is picked at random for {turn}.")
            }
        }
        Phase::Simulation(None) => {
            let is_known = |fact: &Fact| matches!(fact, Fact::Valued(_));
            let payoff = short(scene.step.leaf().unwrap_or_default());
            if !scene.step.has(&Event::CutOff) {
                format!("Simulation ends: the game is over at {name}, with a payoff of {payoff}.")
            } else if scene.step.facts.iter().any(is_known) {
                format!(
                    "Simulation ends: it has gone on too long, so {name} is evaluated, as {payoff}."
                )
            } else {
                format!(
                    "Simulation ends: it has gone on too long, so {payoff} stands in for a payoff."
                )
            }
        }
        Phase::Backpropagation(payoff, tally) => format!(
            "Backpropagation: add the payoff of {} to {name}, which now has {}.",
            short(*payoff),
            tally_in_full(*tally)
        ),
    }
}

/// A blackboard tree numbers its moves, and its picture does not show those numbers.
fn the_move(scene: &Scene<'_>, mv: &str) -> String {
    match mv.rsplit_once('.') {
        Some((_, place)) if scene.name(mv).is_none() => format!("move {place}"),
        _ if mv.parse::<u64>().is_ok() => format!("move {mv}"),
        _ => format!("the move \"{}\"", shortened(mv)),
    }
}
