//! The heaps coursework: moves, verdicts, the table of positions, and why the memo matters.

use arad::prelude::*;
use arad::solver::count;
use arad::teach::MoveList;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let budget = Budget::default();
    println!("{}\n", MoveList::of(&HeapGame::new([3, 2, 1]), false)?);
    println!("{}\n", HeapGame::new([3, 2]).analyse(&budget)?);
    println!("{}\n", HeapGame::new([5, 3]).analyse(&budget)?);
    println!("{}\n", HeapGame::new([7, 7]).table(&budget)?);
    print!("{}", count(Run::new(&HeapGame::new([30, 30])))?.render(Format::Text));
    Ok(())
}
