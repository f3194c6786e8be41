//! The memoised solver, beside the memo that one would write by hand.

use arad::prelude::*;
use arad::solver::Memoised;
use rustc_hash::FxHashMap;

use crate::race::{Races, count};

/// The heaps game as a student would write it, with no speed hooks.
struct ThreeHeaps(u8);

impl Game for ThreeHeaps {
    type State = [u8; 3];
    /// The stones taken from each heap.
    type Move = [u8; 3];

    fn start(&self) -> [u8; 3] {
        [self.0; 3]
    }
    fn moves(&self, heaps: &[u8; 3]) -> impl Iterator<Item = [u8; 3]> {
        let mut moves = Vec::new();
        for (one, other) in [(0, 0), (1, 1), (2, 2), (0, 1), (0, 2), (1, 2)] {
            for stones in 1..=heaps[one].min(heaps[other]) {
                moves.push([0, 1, 2].map(|heap| stones * u8::from(heap == one || heap == other)));
            }
        }
        moves.into_iter()
    }
    fn apply(&self, heaps: &[u8; 3], taken: &[u8; 3]) -> [u8; 3] {
        let mut left = [0, 1, 2].map(|heap| heaps[heap] - taken[heap]);
        left.sort_unstable();
        left
    }
    fn is_goal(&self, heaps: &[u8; 3]) -> bool {
        *heaps == [0; 3]
    }
}

impl TwoPlayer for ThreeHeaps {
    fn payoff(&self, _: &[u8; 3], to_move: Player) -> f64 {
        to_move.wins()
    }
    fn is_impartial(&self) -> bool {
        true
    }
}

/// Whether the player to move wins. It tries every move, as the solver must to find the soonest win.
fn wins<G: Game>(game: &G, state: &G::State, memo: &mut FxHashMap<G::State, bool>) -> bool {
    let mut is_won = game.is_goal(state);
    for child in game.successors(state) {
        count(1);
        let known = memo.get(&child).copied();
        is_won |= !known.unwrap_or_else(|| wins(game, &child, memo));
    }
    memo.insert(state.clone(), is_won);
    is_won
}

fn race(races: &mut Races, work: &str, game: &impl TwoPlayer) {
    let ours = || {
        let report = Memoised::new().search(game).unwrap();
        (report.found().unwrap().value > 0.0, report.counters.generated)
    };
    let by_hand = || wins(game, &game.start(), &mut FxHashMap::default());
    races.run(work, ours, &[("FxHashMap memo", &by_hand)]);
}

pub fn heaps(races: &mut Races) {
    race(races, "solver, heaps [60,60,60]", &HeapGame::new([60; 3]));
    race(races, "plain solver, heaps [60,60,60]", &ThreeHeaps(60));
}
