//! The memoised solver, beside the memo that one would write by hand.

use arad::heaps::Heaps;
use arad::prelude::*;
use arad::solver::Memoised;
use rustc_hash::FxHashMap;

use crate::race::{Races, count};

/// Whether the player to move wins. It tries every move, as the solver must to find the soonest win.
fn wins(game: &HeapGame, heaps: &Heaps, memo: &mut FxHashMap<Heaps, bool>) -> bool {
    let mut is_won = game.is_goal(heaps);
    for child in game.successors(heaps) {
        count(1);
        let known = memo.get(&child).copied();
        is_won |= !known.unwrap_or_else(|| wins(game, &child, memo));
    }
    memo.insert(heaps.clone(), is_won);
    is_won
}

pub fn heaps(races: &mut Races) {
    let game = HeapGame::new([60; 3]);
    let ours = || {
        let report = Memoised::new().search(&game).unwrap();
        (report.found().unwrap().value > 0.0, report.counters.generated)
    };
    let by_hand = || wins(&game, &game.start(), &mut FxHashMap::default());
    races.run("solver, heaps [60,60,60]", ours, &[("FxHashMap memo", &by_hand)]);
}
