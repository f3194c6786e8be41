//! Your own game: take one to three matches, and whoever takes the last one wins.
use arad::prelude::*;

struct Matches(u32);

impl Game for Matches {
    type State = u32;
    type Move = u32;
    fn start(&self) -> u32 {
        self.0
    }
    fn moves(&self, &left: &u32) -> impl Iterator<Item = u32> {
        1..=left.min(3)
    }
    fn apply(&self, left: &u32, taken: &u32) -> u32 {
        left - taken
    }
    fn is_goal(&self, &left: &u32) -> bool {
        left == 0
    }
}
impl TwoPlayer for Matches {
    fn payoff(&self, _: &u32, to_move: Player) -> f64 {
        to_move.loses()
    }
}
fn main() -> Result<(), SearchError> {
    println!("{}", compare(&Matches(10), &[&Bfs::new(), &Minimax::new(), &AlphaBeta::new()])?);
    Ok(())
}
