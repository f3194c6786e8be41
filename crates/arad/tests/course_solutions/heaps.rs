use arad::prelude::*;

pub struct MyHeaps(Vec<u64>);

impl MyHeaps {
    pub fn new(start: Vec<u64>) -> Self {
        Self(start)
    }
}

impl Game for MyHeaps {
    type State = Vec<u64>;
    /// The heaps, and how many stones to take from each.
    type Move = (Vec<usize>, u64);

    fn start(&self) -> Vec<u64> {
        self.0.clone()
    }

    fn is_goal(&self, heaps: &Vec<u64>) -> bool {
        heaps.iter().all(|&size| size == 0)
    }

    fn moves(&self, heaps: &Vec<u64>) -> impl Iterator<Item = Self::Move> {
        let mut moves = Vec::new();
        for (first, &size) in heaps.iter().enumerate() {
            moves.extend((1..=size).map(|stones| (vec![first], stones)));
            for second in first + 1..heaps.len() {
                let most = size.min(heaps[second]);
                moves.extend((1..=most).map(|stones| (vec![first, second], stones)));
            }
        }
        moves.into_iter()
    }

    fn apply(&self, heaps: &Vec<u64>, (from, stones): &Self::Move) -> Vec<u64> {
        let mut left = heaps.clone();
        for &heap in from {
            left[heap] -= stones;
        }
        left
    }
}

impl TwoPlayer for MyHeaps {
    fn payoff(&self, _: &Vec<u64>, to_move: Player) -> f64 {
        to_move.wins()
    }
}
