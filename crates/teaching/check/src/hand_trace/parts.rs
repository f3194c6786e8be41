//! The answers other than the order: the leaves pruned, the path, the cost and the value.

use std::collections::HashMap;

use arad_game::Game;
use arad_record::Summary;
use arad_search::Answer;
use arad_text::number;

use super::credit;
use super::marker::{Compared, compare};
use super::names::{Names, is_boundary};
use super::notation::Notation;
use super::script::Script;
use super::typed_number::{TypedNumber, numbers_in, strip_number};
use super::{Mistake, Part};
use crate::listing::{Item, Reading};

pub(super) fn says_none(typed: &str) -> bool {
    let after_label = typed
        .split_once(':')
        .map(|(_, rest)| rest)
        .filter(|rest| rest.contains(char::is_alphabetic));
    let words = after_label
        .unwrap_or(typed)
        .to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric(), "");
    let lower = typed.trim().to_lowercase();
    let begins_so =
        ["none ", "nothing ", "no pruning"].iter().any(|start| lower.starts_with(start));
    begins_so
        && !lower.contains(char::is_numeric)
        && !lower.contains("but")
        && !lower.contains("except")
        || lower == "n/a"
        || [
            "",
            "cutoff",
            "nopathfound",
            "notfound",
            "nosolutionfound",
            "none",
            "nothing",
            "nopath",
            "nosolution",
            "noleaves",
            "failure",
        ]
        .contains(&words.as_str())
}

fn verdict(
    part: Part,
    credit: f64,
    fault: Option<(Option<&str>, Option<String>, bool)>,
) -> Compared {
    let mistake = fault.map(|(given, expected, is_unreadable)| Mistake {
        given: given.map(String::from),
        expected,
        is_unreadable,
        ..Mistake::at(part, 1)
    });
    Compared::whole(credit, mistake)
}

/// The leaves of the `whole` tree that the search did not evaluate, from left to right.
pub(super) fn pruned<'a>(whole: &'a Script, search: &'a Script) -> Vec<Item> {
    let mut evaluated = HashMap::<_, usize>::new();
    for (lineage, _) in search.leaves() {
        *evaluated.entry(lineage).or_default() += 1;
    }
    let was_pruned = |(lineage, _): &(Vec<&'a str>, Item)| match evaluated.get_mut(lineage) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    whole.leaves().filter(was_pruned).map(|(_, leaf)| leaf).collect()
}

/// Holds `typed` to a set of `leaves`, which may come in any order, by value or by name.
pub(super) fn compare_set(typed: &str, mut leaves: Vec<Item>, names: &Names) -> Compared {
    let notation = Notation::of(typed, names);
    let total = leaves.len();
    let mut rest = if says_none(typed) { "" } else { typed };
    let mut strays = Vec::new();
    while let Some((given, after_given)) = notation.next_item(rest, true) {
        let spelt =
            |by_value: bool| {
                let may_be_named = |leaf: &Item| by_value || leaf.label.parse::<u64>().is_err();
                leaves.iter().enumerate().filter(|(_, leaf)| may_be_named(leaf)).find_map(
                    |(place, leaf)| Some((place, notation.strip(rest, leaf, by_value).ok()?)),
                )
            };
        if let Some((place, after)) = spelt(true).or_else(|| spelt(false)) {
            leaves.remove(place);
            rest = after;
        } else {
            strays.push((given, !notation.is_readable(rest, true)));
            rest = after_given.strip_prefix('-').unwrap_or(after_given);
        }
    }
    let missing = leaves.first().map(|leaf| number(leaf.value.unwrap_or_default()));
    if missing.is_none() && strays.is_empty() {
        return verdict(Part::Pruned, 1.0, None);
    }
    let credit = credit::of_set(total - leaves.len(), strays.len(), total);
    verdict(
        Part::Pruned,
        credit,
        Some((
            strays.first().map(|&(given, _)| given),
            missing,
            strays.iter().any(|&(_, is_unreadable)| is_unreadable),
        )),
    )
}

/// The path that was found. The cost so far may be written beside each state.
pub(super) fn path_of<G: Game>(game: &G, states: &[String]) -> Vec<Item> {
    let mut at = Some((game.start(), 0.0));
    let item = |(depth, label): (usize, &String)| {
        if depth > 0 {
            at = at.take().and_then(|(state, g)| {
                let step =
                    |mv| (game.apply(&state, &mv), game.add_costs(g, game.cost(&state, &mv)));
                let steps =
                    game.moves(&state).map(step).filter(|(next, _)| game.label(next) == *label);
                steps.min_by(|one, other| one.1.total_cmp(&other.1))
            });
        }
        Item { numbers: at.iter().map(|&(_, g)| g).collect(), ..Item::named(label) }
    };
    states.iter().enumerate().map(item).collect()
}

/// Splits `S-A-G (cost 5)` into the list and its cost.
pub(super) fn split_cost<'t>(typed: &'t str, names: &Names) -> (&'t str, Option<&'t str>) {
    let lower = typed.to_ascii_lowercase();
    let words = ["total", "cost"].into_iter().filter(|word| !names.has(word));
    match words.filter_map(|word| lower.rfind(word)).min().filter(|&at| at > 0) {
        Some(at)
            if typed[at..].contains(char::is_numeric)
                && is_boundary("a", &typed[..at].chars().rev().take(1).collect::<String>()) =>
        {
            let list = typed[..at]
                .trim_end()
                .trim_end_matches("with")
                .trim_end_matches([' ', '(', '[', ',', ';']);
            (list, Some(typed[at..].trim_end_matches([')', ']', '.', ' '])))
        }
        _ => (typed, None),
    }
}

pub(super) fn compare_path(typed: &str, path: Vec<Item>, names: &Names) -> Compared {
    let (list, cost) = split_cost(typed, names);
    let list = if says_none(list) && !names.has(list.trim()) { "" } else { list };
    let reading = Reading { items: path, ..Reading::default() };
    let compared = compare(list, &reading, names, Part::Path);
    let right_cost = reading.items.last().and_then(|goal| goal.numbers.first().copied());
    match cost
        .filter(|_| compared.mistake.is_none())
        .and_then(|cost| compare_number(cost, Part::Cost, right_cost).mistake)
    {
        Some(wrong_cost) => Compared::whole(credit::AFTER_A_SLIP_OF_NOTATION, Some(wrong_cost)),
        None => Compared { followed: reading, ..compared },
    }
}

/// Holds `typed` to the cost of the path that was found, or to the value of the root.
pub(super) fn compare_result(typed: &str, part: Part, summary: &Summary) -> Compared {
    let given = numbers_in(typed);
    let counters = &summary.report.counters;
    match summary.report.found() {
        _ if part == Part::Generated => {
            compare_number(typed, part, Some(counters.generated as f64))
        }
        _ if part == Part::Expanded => compare_number(typed, part, Some(counters.expanded as f64)),
        Some(Answer::Decision(decision)) if decision.payoffs.len() > 1 && given.len() > 1 => {
            let right = &decision.payoffs;
            if given.len() == right.len()
                && given.iter().zip(right).all(|(given, &right)| given.is(right))
            {
                return verdict(part, 1.0, None);
            }
            let right: Vec<String> = right.iter().copied().map(number).collect();
            verdict(
                part,
                0.0,
                Some((Some(typed.trim()), Some(format!("({})", right.join(", "))), false)),
            )
        }
        Some(Answer::Decision(decision)) => {
            compare_number(typed, part, Some(decision.value_if_level))
        }
        Some(Answer::Path(path)) => compare_number(typed, part, Some(path.cost)),
        None => compare_number(typed, part, None),
    }
}

/// Holds `typed` to the cost or the value. Words may stand round the number, a sum before it,
/// and the same number in another form after it.
pub(super) fn compare_number(typed: &str, part: Part, right: Option<f64>) -> Compared {
    let result = typed.rsplit(['=', ':']).next().unwrap_or(typed).trim();
    let mut words = result
        .split_whitespace()
        .flat_map(|word| word.split(|letter| letter == '(' && word.starts_with(char::is_numeric)))
        .map(|word| word.trim_matches(['(', ')', '"', '\'']));
    let is_whole = |rest: &str| !rest.contains(char::is_numeric);
    let read = |word: &str| {
        let has_thousands = word.split(',').skip(1).all(|group| group.len() == 3);
        let ungrouped = word.replace(',', "");
        [strip_number(word, true), strip_number(&ungrouped, false).filter(|_| has_thousands)]
            .into_iter()
            .flatten()
            // `4-Mar`, `75%` and `1+2` are not 4, 75 and 1.
            .filter(|(_, rest)| is_whole(rest) && !rest.starts_with(['-', '/', '%']))
            .map(|(number, _)| number)
            .collect::<Vec<_>>()
    };
    let readings = words.by_ref().map(read).find(|readings| !readings.is_empty()).filter(|first| {
        let repeats = |again: &TypedNumber| first.iter().any(|first| first.agrees_with(*again));
        words.all(|word| is_whole(word) || read(word).iter().any(repeats))
    });
    let is_right = match (&readings, right) {
        (Some(readings), Some(right)) => readings.iter().any(|given| given.is(right)),
        (None, None) => says_none(typed),
        _ => false,
    };
    if is_right {
        verdict(part, 1.0, None)
    } else {
        let is_unreadable = readings.is_none() && !says_none(typed);
        verdict(part, 0.0, Some((Some(typed.trim()), right.map(number), is_unreadable)))
    }
}
