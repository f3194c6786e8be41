//! N_DLS against N_IDS: on the lecture's tree, as b grows, and on the heaps game.

use arad::lessons::Sweep;
use arad::prelude::*;

fn main() -> Result<(), SearchError> {
    let budget = Budget::default();
    println!("{}\n", Overhead::uniform(10, 5, &budget)?);
    println!("{}\n", Sweep::new(&[2, 3, 5, 10], &[3, 6], &budget)?);

    let heaps = HeapGame::new([5, 4, 3]);
    println!("The heaps game from {}", heaps.start());
    println!("{}", Overhead::of(&heaps, None, Rules::default(), &budget)?);
    Ok(())
}
