//! The `minimax` crate, on arad's own bitboards, move order and evaluation.

use std::hash::{BuildHasher, Hash};

use arad::boards::Discs;
use arad::prelude::*;
use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};

use crate::race::Races;

/// Evaluations are in 128ths, and the peer's are integers.
const SCALE: f64 = 128.0;

struct Peer;

impl minimax::Game for Peer {
    type S = Discs;
    type M = u8;

    fn generate_moves(discs: &Discs, moves: &mut Vec<u8>) -> Option<Winner> {
        Self::get_winner(discs).or_else(|| {
            moves.extend(ConnectFour::new().ordered_moves(discs));
            None
        })
    }
    fn apply(discs: &mut Discs, column: u8) -> Option<Discs> {
        Some(ConnectFour::new().apply(discs, &column))
    }
    fn get_winner(discs: &Discs) -> Option<Winner> {
        let game = ConnectFour::new();
        game.is_goal(discs).then(|| {
            if game.payoff(discs, Player::Max) == 0.0 {
                Winner::Draw
            } else {
                Winner::PlayerJustMoved
            }
        })
    }
    fn zobrist_hash(discs: &Discs) -> u64 {
        mixed(discs)
    }
}

/// The peer takes its slot from the low bits and its check from the high ones, so both must be good.
fn mixed(value: impl Hash) -> u64 {
    let hash = rustc_hash::FxBuildHasher.hash_one(value);
    let product = u128::from(hash) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

impl Evaluator for Peer {
    type G = Self;

    fn evaluate(&self, discs: &Discs) -> Evaluation {
        (ConnectFour::new().evaluate(discs, Player::Max) * SCALE) as Evaluation
    }
}

pub fn depth_limited(races: &mut Races) {
    let game = ConnectFour::new();
    let tabled = AlphaBeta::new()
        .with(Improvement::Ordering)
        .with(Improvement::Table)
        .with(Improvement::NullWindow);
    let deepening = tabled.with(Improvement::Deepening);
    for (searcher, depth, table_bytes, how) in [
        (tabled, 10, 1 << 18, ""),
        (tabled, 14, 4 << 20, ""),
        (deepening, 14, 4 << 20, ", deepening"),
    ] {
        let ours = || {
            let report = searcher.limit(depth.into()).search(&game).unwrap();
            ((report.found().unwrap().value * SCALE) as Evaluation, report.counters.generated)
        };
        let peer = |options: IterativeOptions| {
            let mut search = IterativeSearch::new(Peer, options.with_table_byte_size(table_bytes));
            search.set_max_depth(depth);
            search.choose_move(&game.start());
            search.root_value()
        };
        // The peer always deepens. Against a single pass of ours, it may skip every other depth.
        let options = if how.is_empty() {
            IterativeOptions::new().with_double_step_increment()
        } else {
            IterativeOptions::new()
        };
        let (usual, mtdf) = (|| peer(options), || peer(options.with_mtdf()));
        races.run(
            &format!("alpha-beta, Connect Four to {depth}{how}"),
            ours,
            &[("minimax", &usual), ("minimax MTD(f)", &mtdf)],
        );
    }
}
