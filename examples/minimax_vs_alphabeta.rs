//! Alpha-beta finds minimax's value with a fraction of the nodes.

use arad::prelude::*;

fn main() -> Result<(), SearchError> {
    println!("{:<10} {:>5} {:>9} {:>10}", "position", "value", "minimax", "alphabeta");
    for heaps in [vec![2, 2], vec![3, 2], vec![3, 2, 1], vec![4, 3, 2]] {
        let game = HeapGame::new(heaps);
        let all = Minimax::new().search(&game)?;
        let pruned = AlphaBeta::new().search(&game)?;

        let nodes = (all.counters.generated, pruned.counters.generated);
        let value = pruned.into_answer()?.value;
        println!("{:<10} {value:>5} {:>9} {:>10}", game.start(), nodes.0, nodes.1);
    }
    Ok(())
}
