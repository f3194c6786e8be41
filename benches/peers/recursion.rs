//! Minimax and plain alpha-beta, beside the recursions that one would write by hand. Those call the
//! same methods of the game and count their nodes, but keep no budget and no line of play.

use std::hint::black_box;

use arad::prelude::*;

use crate::race::{Races, count};

/// The heaps game as most students write it: everything is a `Vec`.
struct VecHeaps(Vec<u32>);

impl Game for VecHeaps {
    type State = Vec<u32>;
    /// Two heaps, which may be the same one, and the stones taken from each.
    type Move = (usize, usize, u32);

    fn start(&self) -> Vec<u32> {
        self.0.clone()
    }
    fn moves(&self, heaps: &Vec<u32>) -> impl Iterator<Item = Self::Move> {
        let mut moves = Vec::new();
        for one in 0..heaps.len() {
            for other in one..heaps.len() {
                for stones in 1..=heaps[one].min(heaps[other]) {
                    moves.push((one, other, stones));
                }
            }
        }
        moves.into_iter()
    }
    fn apply(&self, heaps: &Vec<u32>, &(one, other, stones): &Self::Move) -> Vec<u32> {
        let mut left = heaps.clone();
        left[one] -= stones;
        if other != one {
            left[other] -= stones;
        }
        left
    }
    fn is_goal(&self, heaps: &Vec<u32>) -> bool {
        heaps.iter().all(|&heap| heap == 0)
    }
}

impl TwoPlayer for VecHeaps {
    fn payoff(&self, _: &Vec<u32>, to_move: Player) -> f64 {
        to_move.wins()
    }
}

fn minimax<G: TwoPlayer>(game: &G, state: &G::State, player: Player) -> f64 {
    count(1);
    if game.is_goal(state) {
        return game.payoff(state, player);
    }
    let mut best = -player.wins() * f64::INFINITY;
    for mv in game.moves(state) {
        let v = minimax(game, &game.apply(state, &mv), game.next_player(state, &mv, player));
        best = if player == Player::Max { best.max(v) } else { best.min(v) };
    }
    best
}

fn alpha_beta<G: TwoPlayer>(
    game: &G,
    state: &G::State,
    player: Player,
    (mut alpha, mut beta): (f64, f64),
) -> f64 {
    count(1);
    if game.is_goal(state) {
        return game.payoff(state, player);
    }
    for mv in game.moves(state) {
        let next = game.next_player(state, &mv, player);
        let v = alpha_beta(game, &game.apply(state, &mv), next, (alpha, beta));
        if player == Player::Max {
            alpha = alpha.max(v);
        } else {
            beta = beta.min(v);
        }
        if alpha >= beta {
            break;
        }
    }
    if player == Player::Max { alpha } else { beta }
}

fn decide<G: TwoPlayer>(
    searcher: &impl Searcher<G, Answer = DecisionOf<G>>,
    game: &G,
) -> (f64, u64) {
    let report = black_box(searcher).search(black_box(game)).unwrap();
    (report.found().unwrap().value, report.counters.generated)
}

fn race_minimax(races: &mut Races, work: &str, game: &impl TwoPlayer) {
    let by_hand = || minimax(black_box(game), &game.start(), Player::Max);
    races.run(work, || decide(&Minimax::new(), game), &[("bare recursion", &by_hand)]);
}

fn race_alpha_beta(races: &mut Races, work: &str, game: &impl TwoPlayer) {
    let window = (f64::NEG_INFINITY, f64::INFINITY);
    let by_hand = || alpha_beta(black_box(game), &game.start(), Player::Max, window);
    races.run(work, || decide(&AlphaBeta::new(), game), &[("bare recursion", &by_hand)]);
}

pub fn heaps(races: &mut Races) {
    race_minimax(races, "minimax, heaps [5,4,3]", &HeapGame::new([5, 4, 3]));
    race_alpha_beta(races, "alpha-beta, heaps [6,5,4]", &HeapGame::new([6, 5, 4]));
    race_minimax(races, "plain minimax, heaps in a Vec", &VecHeaps(vec![4, 4, 3]));
    race_alpha_beta(races, "plain alpha-beta, heaps in a Vec", &VecHeaps(vec![6, 5, 4]));
}
