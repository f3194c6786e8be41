//! Credit is for what a student has shown: nothing for what any answer would have, little lost
//! for a slip of notation, and no slip charged twice.

use super::Part;
use super::marker::{Compared, compare};
use super::names::Names;
use crate::listing::Reading;

/// What is kept of an answer that leaves off the start, or a path's goal.
pub(super) const AFTER_A_SLIP_OF_NOTATION: f64 = 0.9;

/// The share of `reading` that came before a mistake, leaving out the first `free` items.
pub(super) fn of_list(matched: usize, reading: &Reading, free: usize) -> f64 {
    let earned = matched.saturating_sub(free);
    earned as f64 / reading.items.len().saturating_sub(free).max(earned + 1) as f64
}

/// How many items of `reading` every answer begins with: the start, or in a game tree all that
/// comes before the first cut.
fn free_items(reading: &Reading, leaves_before_a_cut: Option<usize>) -> usize {
    let mut leaves = reading.items.iter().enumerate().filter(|(_, item)| item.value.is_some());
    let last_free = leaves_before_a_cut.and_then(|count| leaves.nth(count.checked_sub(1)?));
    last_free.map_or(1, |(place, _)| place + 1)
}

/// The credit for an order or a path that was `typed` wrongly.
pub(super) fn of_wrong_list(
    typed: &str,
    compared: &Compared,
    leaves_before_a_cut: Option<usize>,
    names: &Names,
) -> f64 {
    let Compared { matched, followed: reading, .. } = compared;
    let Some(mistake) = compared.mistake.as_ref().filter(|_| !reading.items.is_empty()) else {
        return compared.credit;
    };
    let has_a_middle = reading.items.len() + usize::from(reading.goal.is_some()) > 2;
    let lacks_its_goal =
        mistake.part == Part::Path && mistake.given.is_none() && matched + 1 == reading.items.len();
    if *matched == 0 && has_a_middle && reading.items[0].value.is_none() {
        let rest = Reading { items: reading.items[1..].into(), ..reading.clone() };
        let from_there = compare(typed, &rest, names, mistake.part);
        let share =
            if from_there.mistake.is_none() { 1.0 } else { of_list(from_there.matched, &rest, 0) };
        AFTER_A_SLIP_OF_NOTATION * share
    } else if lacks_its_goal && has_a_middle {
        AFTER_A_SLIP_OF_NOTATION
    } else {
        of_list(*matched, reading, free_items(reading, leaves_before_a_cut))
    }
}

/// Rules other than those asked for are one slip: one step of a list, or half of a single answer.
pub(super) fn under_other_rules(credit: f64, compared: &Compared) -> f64 {
    (credit - 1.0 / compared.followed.items.len().max(2) as f64).max(0.0)
}

/// For a set: each stray cancels a right item, so that listing everything earns nothing.
pub(super) fn of_set(right: usize, strays: usize, total: usize) -> f64 {
    right.saturating_sub(strays) as f64 / total.max(1) as f64
}
