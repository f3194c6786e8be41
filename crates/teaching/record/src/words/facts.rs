//! Each fact of a step in words: briefly for a table, and in full for a page or a slide.

use arad_game::Player;
use arad_search::{Bound, Dropped, Note, Revision, Source, Trial};
use arad_text::{counted, grouped, number, one_line, short, tuple};

use super::monte_carlo;
use super::scene::{MOST_SKIPPED, Scene, listed};
use crate::conclusion::on_one_line;
use crate::steps::{Cutoff, Event, Fact, Mark, Step, Valuation};

/// A clause for the column "what happens".
pub(super) fn brief(fact: &Fact, step: &Step) -> Option<String> {
    Some(match *fact {
        Fact::Start => "start".into(),
        // There the word names one phase, and the note says which this is.
        Fact::Expanded if matches!(step.note(), Some(Note::MonteCarlo(_))) => return None,
        Fact::Expanded => "expand".into(),
        Fact::Generated(ref labels, 0) => format!("generate {}", labels.join(", ")),
        Fact::Generated(ref labels, more) => {
            format!("generate {}, … {} more", labels.join(", "), grouped(more))
        }
        Fact::Goal => "goal".into(),
        Fact::GoalChild(ref label) => format!("{} is the goal", one_line(label)),
        Fact::Solution => "solution".into(),
        Fact::Met(ref label) => format!("no cheaper meeting is left than at {}", one_line(label)),
        Fact::Skipped(why) => format!("skip: {}", reason(why)[0]),
        Fact::Dropped(why, ref labels, 0) => {
            format!("drop {} ({})", on_one_line(labels).join(", "), reason(why)[0])
        }
        Fact::Dropped(why, ref labels, more) => {
            format!(
                "drop {}, … {} more ({})",
                on_one_line(labels).join(", "),
                grouped(more),
                reason(why)[0]
            )
        }
        Fact::Reopened(ref label) => format!("reopen {}: a cheaper path", one_line(label)),
        Fact::Outdated(ref label, score) => {
            let old = Mark { label: label.clone(), score, ..step.node.clone() };
            format!("a cheaper path outdates {old}")
        }
        Fact::BackedUp(f) => format!("back up f = {}", number(f)),
        Fact::CutOff(Cutoff::Limit) => "cut off at the limit".into(),
        Fact::CutOff(Cutoff::Horizon) => "at the depth limit".into(),
        Fact::CutOff(Cutoff::Bound(f, bound)) => {
            format!("cut off: f = {} > {}", number(f), number(bound))
        }
        Fact::CutOff(Cutoff::BestSoFar(f, best)) => {
            format!("cut off: f = {} ≥ {}, the best so far", number(f), number(best))
        }
        Fact::CutOff(Cutoff::Overtaken(_)) => "cut off: another branch is now better".into(),
        Fact::AlphaRises(alpha) => format!("α rises to {}", number(alpha)),
        Fact::BetaFalls(beta) => format!("β falls to {}", number(beta)),
        Fact::Cut { player, value, bound } => {
            let test = test_for_a_cut(player, value, bound, number);
            format!("cut: {test}, which {} can already get", player.opponent())
        }
        Fact::Valued(valuation) => brief_value(valuation),
        Fact::StandsIn(Valuation { value, .. }) => format!("no value: {} stands in", number(value)),
        Fact::Stands(ref standing) => standing.remark.clone(),
        Fact::Noted(ref note) => return brief_note(note, step),
    })
}

/// A clause for a step's sentence, unless its opening says it.
pub(super) fn in_full(fact: &Fact, scene: &Scene<'_>) -> Option<String> {
    let step = scene.step;
    Some(match *fact {
        Fact::Expanded if step.player.is_some() || step.hides_frontier() => return None,
        Fact::Expanded if scene.is_new() => "it is not a goal, so expand it".into(),
        Fact::Expanded => "it has the lowest f of its parent's children, so expand it".into(),
        Fact::Goal => {
            match step.node.score.filter(|_| !scene.is_last && step.frontier_order.is_none()) {
                Some(score) => {
                    format!("it is a goal, and its cost of {} is the best so far", short(score.g))
                }
                None => "it is a goal, so the search ends".into(),
            }
        }
        Fact::GoalChild(ref label) => match scene.name(label) {
            Some(name) => format!("its child {name} is a goal, so the search ends"),
            None => "a child is a goal, so the search ends".into(),
        },
        Fact::Met(ref label) => format!(
            "the two sides have met{}, and no cheaper meeting is possible, so the search ends",
            scene.name(label).map(|name| format!(" at {name}")).unwrap_or_default()
        ),
        Fact::Skipped(why) if step.frontier_order.is_none() => {
            format!("it is {}, so skip it", reason(why)[1])
        }
        Fact::BackedUp(f) if !scene.is_new() => {
            format!("its f becomes {}, the lowest found below it", short(f))
        }
        Fact::CutOff(cutoff) => format!("{}, so cut it off", why_cut_off(cutoff)?),
        Fact::AlphaRises(alpha) if !scene.is_new() => {
            format!("that is MAX's best so far, so α rises to {}", short(alpha))
        }
        Fact::BetaFalls(beta) if !scene.is_new() => {
            format!("that is MIN's best so far, so β falls to {}", short(beta))
        }
        Fact::Cut { player, value, bound } => {
            cut(scene, player, &test_for_a_cut(player, value, bound, short))
        }
        Fact::Valued(valuation) => value_in_full(scene, valuation),
        Fact::StandsIn(Valuation { value, .. }) => format!(
            "a node below it has no evaluation, so it has no value, and {} stands in to choose a move",
            short(value)
        ),
        Fact::Noted(ref note) => match &**note {
            Note::Own { remark, .. } if !remark.is_empty() => remark.clone(),
            Note::Payoffs { payoffs: Some(payoffs), .. } => payoffs_in_full(step, &tuple(payoffs)),
            _ => return None,
        },
        _ => return None,
    })
}

/// Who moves at a node with this `note`.
pub(super) fn turn(note: Option<&Note>, player: Option<Player>) -> Option<String> {
    match note {
        Some(Note::Payoffs { seat, .. }) => Some(format!("player {}", seat + 1)),
        _ => player.map(|player| player.to_string()),
    }
}

/// Why a node goes no further, briefly and in full.
pub(super) fn reason(why: Dropped) -> [&'static str; 2] {
    match why {
        Dropped::OnPath => ["already on the path"; 2],
        Dropped::Reached => ["already reached"; 2],
        Dropped::Expanded => ["already expanded"; 2],
        Dropped::NoCheaper => ["no cheaper", "already reached at no greater cost"],
        Dropped::Outdated | Dropped::Replaced => ["outdated by a cheaper path"; 2],
        Dropped::Inconsistent => ["against a constraint"; 2],
        _ => ["not kept", "not among the best"],
    }
}

fn why_cut_off(cutoff: Cutoff) -> Option<String> {
    Some(match cutoff {
        Cutoff::Horizon => return None,
        Cutoff::Limit => "it is not a goal, and it is at the depth limit".into(),
        Cutoff::Bound(_, bound) => format!("that is over the bound of {}", short(bound)),
        Cutoff::BestSoFar(_, best) => {
            format!("that cannot beat {}, the best cost so far", short(best))
        }
        Cutoff::Overtaken(f) => {
            format!(
                "its f of {} is the lowest here, but a branch higher up has a lower one",
                short(f)
            )
        }
    })
}

/// Such as `2 < α = 3`. Only a tie is written with ≤ or ≥, so it holds under either rule for cuts.
fn test_for_a_cut(player: Player, value: f64, bound: f64, write: fn(f64) -> String) -> String {
    let signs = if player == Player::Max { ["> β", "≥ β"] } else { ["< α", "≤ α"] };
    format!(
        "{} {} = {}",
        write(value),
        signs[usize::from(write(value) == write(bound))],
        write(bound)
    )
}

fn cut(scene: &Scene<'_>, player: Player, test: &str) -> String {
    let skipped = match scene.background.skipped.get(&scene.time).map(Vec::as_slice) {
        Some([]) => return format!("{test}, but no move is left to skip"),
        Some(moves) if moves.len() < MOST_SKIPPED => {
            let names = listed(moves).filter(|_| moves.iter().all(|mv| scene.name(mv).is_some()));
            names.unwrap_or_else(|| counted(moves.len(), "untried move"))
        }
        _ => "its untried moves".into(),
    };
    let rival = player.opponent();
    format!("{test}, so {rival} already has as good a choice elsewhere, and a cut skips {skipped}")
}

fn brief_value(Valuation { value, bound, source }: Valuation) -> String {
    let value = number(value);
    let claim = match bound {
        Bound::Exact => format!("value = {value} (exact)"),
        Bound::AtLeast => format!("value ≥ {value} (a bound)"),
        Bound::AtMost => format!("value ≤ {value} (a bound)"),
    };
    match source {
        Source::Payoff => format!("leaf: {value}"),
        Source::Evaluation => format!("evaluate: {value}"),
        Source::NoEvaluation => "no evaluation: 0 stands in, only to choose a move".into(),
        Source::Table => format!("{claim}, from the table"),
        Source::Bounds => format!("{claim}, from the game's bounds"),
        _ => claim,
    }
}

fn value_in_full(scene: &Scene<'_>, Valuation { value, bound, source }: Valuation) -> String {
    let worth = match bound {
        Bound::Exact => short(value),
        Bound::AtLeast => format!("at least {}", short(value)),
        Bound::AtMost => format!("at most {}", short(value)),
    };
    let is_cut = scene.step.facts.iter().any(|fact| matches!(fact, Fact::Cut { .. }));
    match source {
        Source::Payoff => format!("the game is over there, with a payoff of {worth}"),
        Source::Evaluation => {
            format!("it is at the depth limit, so its value is estimated, as {worth}")
        }
        Source::NoEvaluation => {
            "it is at the depth limit and has no evaluation, so 0 stands in, only to choose a move"
                .into()
        }
        Source::Table => format!("it was searched before, and the table says it is worth {worth}"),
        Source::Bounds => format!("the game's own bounds show that it is worth {worth}"),
        _ if is_cut => format!("the node is worth {worth}"),
        _ if bound != Bound::Exact => format!("no move is left, and the node is worth {worth}"),
        _ => format!("no move is left, so the node is worth {worth}{}", derivation(scene, value)),
    }
}

/// How an exact value comes from those of the node's children.
fn derivation(scene: &Scene<'_>, value: f64) -> String {
    let returned = scene.node().map_or(&[][..], |node| &node.returned);
    let rule = match scene.step.player {
        _ if returned.len() < 2 => return String::new(),
        Some(Player::Chance) => "the weighted mean",
        Some(Player::Max) if returned.iter().all(|&child| child <= value) => "the highest",
        Some(Player::Min) if returned.iter().all(|&child| child >= value) => "the lowest",
        // Expectimax, against a player who moves at random.
        _ if scene.step.window.is_none() => "the mean",
        _ => return String::new(),
    };
    let values: Vec<String> = returned.iter().map(|&child| short(child)).collect();
    let values = listed(&values).unwrap_or_else(|| "its children's values".into());
    format!(", {rule} of {values}")
}

/// Where the value of the step's node came from.
fn source_of(step: &Step) -> Option<Source> {
    step.events.iter().find_map(|(_, event)| match event {
        Event::Valued(_, _, source) => Some(*source),
        _ => None,
    })
}

fn brief_note(note: &Note, step: &Step) -> Option<String> {
    Some(match note {
        Note::Own { remark, .. } if !remark.is_empty() => remark.clone(),
        Note::Payoffs { payoffs: Some(payoffs), .. } => match (source_of(step), tuple(payoffs)) {
            (Some(Source::Payoff), payoffs) => format!("leaf: {payoffs}"),
            (Some(Source::Table), payoffs) => format!("value = {payoffs}, from the table"),
            (_, payoffs) => format!("value = {payoffs}, the best for {}", turn(Some(note), None)?),
        },
        Note::MonteCarlo(phase) => monte_carlo::brief(phase, step.player),
        Note::Tried { trial, .. } => return brief_trial(trial),
        Note::Revised { arc: None, .. } => "start".into(),
        Note::Revised { arc: Some((_, Revision::Unchanged)), .. } => "no change".into(),
        Note::Revised { arc: Some((arc, _)), keeps, .. } => {
            format!("{} keeps {keeps}", arc.variable)
        }
        _ => return None,
    })
}

pub(super) fn brief_trial(trial: &Trial) -> Option<String> {
    Some(match trial {
        Trial::Start => "start".into(),
        Trial::Fits | Trial::Completes => return None,
        Trial::Clashes(others) => format!("clashes with {others}"),
        Trial::NoValueFor(variable) => format!("{variable} has no value left"),
        Trial::NoPlaceForAValue => "a value has no place left".into(),
    })
}

fn payoffs_in_full(step: &Step, payoffs: &str) -> String {
    match source_of(step) {
        Some(Source::Payoff) => format!("the game is over there, with a payoff of {payoffs}"),
        Some(Source::Table) => {
            format!("it was searched before, and the table says it is worth {payoffs}")
        }
        _ => {
            let turn = turn(step.note(), None).unwrap_or_default();
            format!("of its children, {payoffs} pays {turn} most, so it returns that")
        }
    }
}
