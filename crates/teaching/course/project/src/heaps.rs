//! The heaps game. There are some heaps of stones, and two players take turns. A move takes one or
//! more stones from one heap, or the same number from each of two. Whoever takes the last stone
//! **loses**.

use arad::prelude::*;

pub struct MyHeaps {
    start: Vec<u64>,
}

impl MyHeaps {
    pub fn new(start: Vec<u64>) -> Self {
        Self { start }
    }
}

/// A move. Heaps are numbered from 0. You may change this type.
#[derive(Clone, Debug)]
pub enum Take {
    FromOne { heap: usize, stones: u64 },
    FromTwo { first: usize, second: usize, stones: u64 },
}

impl Game for MyHeaps {
    /// The stones in each heap. You may keep an empty heap, or drop it.
    type State = Vec<u64>;
    type Move = Take;

    fn start(&self) -> Vec<u64> {
        self.start.clone()
    }

    /// Whether the game is over.
    fn is_goal(&self, heaps: &Vec<u64>) -> bool {
        todo!()
    }

    /// Every legal move, in any order.
    fn moves(&self, heaps: &Vec<u64>) -> impl Iterator<Item = Take> {
        let mut moves: Vec<Take> = Vec::new();
        todo!();
        moves.into_iter()
    }

    /// The heaps that are left after a move.
    fn apply(&self, heaps: &Vec<u64>, take: &Take) -> Vec<u64> {
        todo!()
    }
}

impl TwoPlayer for MyHeaps {
    /// What a finished game is worth to MAX, if it would be `to_move`'s turn: 1 if MAX has won, and
    /// -1 if MIN has. `to_move.wins()` and `to_move.loses()` give those numbers.
    fn payoff(&self, heaps: &Vec<u64>, to_move: Player) -> f64 {
        todo!()
    }
}
