//! Finds the first difference between a typed list and a right one.

use arad_game::Game;
use arad_search::{AnySearcher, Budget, SearchError};
use arad_text::number;

use super::credit;
use super::names::Names;
use super::notation::{Miss, Notation};
use super::script::Script;
use super::typed_number::strip_number;
use super::{Mistake, Part};
use crate::listing::{Item, Reading};

/// How far a list agrees with one reading.
pub(super) struct Compared {
    pub matched: usize,
    /// The share of the reading that came before any mistake.
    pub credit: f64,
    pub mistake: Option<Mistake>,
    /// The step of the search at which it went wrong, unless the search had ended.
    pub search_step: Option<usize>,
    /// Whether only the goal could have come next.
    pub wants_goal: bool,
    /// The way to list an order that it follows furthest.
    pub followed: Reading,
}

impl Compared {
    /// For an answer that is right or wrong as a whole, and not step by step.
    pub fn whole(credit: f64, mistake: Option<Mistake>) -> Self {
        Self {
            matched: 0,
            credit,
            mistake,
            search_step: None,
            wants_goal: false,
            followed: Reading::default(),
        }
    }
}

pub(super) fn compare(typed: &str, reading: &Reading, names: &Names, part: Part) -> Compared {
    let notation = Notation::of(typed, names);
    let by_value = reading.by_value;
    let mut rest = typed;
    let mut matched = 0;
    let mut missed = None;
    for item in reading.items.iter().chain(&reading.goal) {
        match notation.strip(rest, item, by_value) {
            Ok(after) => rest = after,
            Err(miss) => {
                missed = Some((item, miss));
                break;
            }
        }
        matched += 1;
    }
    let given = notation.next_item(rest, by_value).map(|(item, _)| item.to_owned());
    if matched >= reading.items.len() && given.is_none() {
        return Compared { matched, ..Compared::whole(1.0, None) };
    }
    let item = missed.map(|(item, _)| item);
    let leaf = item.and_then(|item| item.value).filter(|_| by_value);
    let wrong_number =
        missed.filter(|&(_, miss)| miss == Miss::Number).map(|(item, _)| wrong_number(item));
    let mistake = Mistake {
        part,
        step: matched + 1,
        given,
        expected: leaf.map(number).or(item.map(|item| item.label.clone())),
        is_unreadable: wrong_number.is_none() && !notation.is_readable(rest, by_value),
        is_in_a_number: wrong_number.is_some(),
        reasons: wrong_number.into_iter().collect(),
        leaf,
    };
    Compared {
        matched,
        search_step: item.map(|item| item.step),
        wants_goal: matched == reading.items.len(),
        ..Compared::whole(credit::of_list(matched, reading, 1), Some(mistake))
    }
}

fn wrong_number(item: &Item) -> String {
    let mut numbers: Vec<String> = item.numbers.iter().copied().map(number).collect();
    numbers.sort();
    numbers.dedup();
    match &numbers[..] {
        [] => format!("{} is right, but no number belongs beside it.", item.label),
        _ => format!(
            "{} is right, but a number beside it should be {}.",
            item.label,
            numbers.join(" or ")
        ),
    }
}

/// Holds `typed` to each reading of the search, and keeps the one that it follows furthest. The
/// search is recorded `at_least` this far, and then only as far as the list stays right.
pub(super) fn compare_order<G: Game>(
    game: &G,
    searcher: &dyn AnySearcher<G>,
    (typed, names): (&str, &mut Names),
    at_least: usize,
    budget: &Budget,
) -> Result<Compared, SearchError> {
    let mut most = at_least;
    loop {
        let script = Script::of(game, searcher, most, budget)?;
        if script.only_infers() {
            return Err(SearchError::Unsupported(format!(
                "{} narrows the domains and tries no values, so it has no order to check; \
                 give --domains, or search with --trace to see the arcs that it revises",
                script.summary.profile.name
            )));
        }
        for label in script.labels() {
            names.add(&label);
        }
        let starts_with_number =
            strip_number(Notation::of(typed, names).skip(typed), false).is_some();
        let compared = script.readings.iter().map(|reading| {
            let compared = compare(typed, reading, names, Part::Order);
            let has_run_out = compared.matched >= reading.items.len();
            let suits = !script.is_game_tree() || reading.by_value == starts_with_number;
            (
                (compared.mistake.is_none(), compared.matched, suits),
                has_run_out,
                (compared, reading),
            )
        });
        // `max_by_key` keeps the last of equals, so reversing lets the usual reading win a tie.
        let compared: Vec<_> = compared.rev().collect();
        let needs_more = compared.iter().any(|&(_, has_run_out, _)| has_run_out);
        match script.shortfall().filter(|_| needs_more) {
            _ if needs_more && script.was_cut_short => most *= 8,
            Some(error) => return Err(error),
            None => {
                let best = compared.into_iter().max_by_key(|&(rank, ..)| rank);
                return best
                    .map(|(.., (best, reading))| Compared { followed: reading.clone(), ..best })
                    .ok_or_else(|| SearchError::Unsupported("this search has no order".into()));
            }
        }
    }
}
