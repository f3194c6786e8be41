//! Alpha-beta on one tree in three orders. At best it evaluates b^⌈d/2⌉ + b^⌊d/2⌋ - 1 leaves.

use arad::boards::MoveOrder;
use arad::prelude::*;
use arad::teach::{Table, row};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rows = Vec::new();
    for (b, d) in [(2_usize, 8_u32), (3, 4), (3, 7), (5, 6), (10, 5)] {
        let mut row = row![b, d as usize, b.pow(d.div_ceil(2)) + b.pow(d / 2) - 1];
        for &order in MoveOrder::ALL {
            let tree = GameTree::uniform(b, d as usize, order, &mut arad::Dice::new(1))?;
            row.push(AlphaBeta::new().search(&tree)?.counters.leaves.into());
        }
        rows.push([row, row![b.pow(d)]].concat());
    }
    let table = Table::new(["b", "d", "formula", "best", "random", "worst", "all leaves"]);
    println!("{}", table.title("Leaves evaluated, by the order of moves").rows(rows));
    Ok(())
}
