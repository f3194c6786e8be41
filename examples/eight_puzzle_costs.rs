//! The textbook's table of search costs on the 8-puzzle, from seeded random puzzles of each depth.
//! Run it with `--release`.

use arad::graphs::petgraph::algo::dijkstra;
use arad::prelude::*;
use arad::puzzles::{Manhattan, Misplaced};
use arad::solver::state_graph;
use arad::teach::Lab;

const PUZZLES_PER_DEPTH: usize = 100;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solved = Tiles::new(&[0, 1, 2, 3, 4, 5, 6, 7, 8])?;
    let boards = state_graph(Run::new(&solved), true)?;
    let depths = dijkstra(&boards, 0.into(), None, |_| 1);

    let (mut dice, mut puzzles) = (Dice::new(1), Vec::new());
    for depth in (6..=28_usize).step_by(2) {
        let pool: Vec<_> = boards.node_indices().filter(|board| depths[board] == depth).collect();
        for _ in 0..PUZZLES_PER_DEPTH {
            puzzles.push(solved.clone().with_start(boards[pool[dice.below(pool.len())]]));
        }
    }

    let (h1, h2) = (AStar::new().heuristic(Misplaced), AStar::new().heuristic(Manhattan));
    println!("{}", Lab::new(&puzzles).searcher(Bfs::new()).searcher(h1).searcher(h2).run()?);
    Ok(())
}
