//! The textbook's table of search costs on the 8-puzzle, from seeded random puzzles of each depth.
//! Run it with `--release`.

use arad::graphs::petgraph::algo::dijkstra;
use arad::prelude::*;
use arad::puzzles::{Manhattan, Misplaced};
use arad::solver::state_graph;
use arad::teach::{Cell, Table, row};

const PUZZLES_PER_DEPTH: usize = 100;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solved = Tiles::new(&[0, 1, 2, 3, 4, 5, 6, 7, 8])?;
    let boards = state_graph(Run::new(&solved), true)?;
    let depths = dijkstra(&boards, 0.into(), None, |_| 1);

    let (h1, h2) = (AStar::new().heuristic(Misplaced), AStar::new().heuristic(Manhattan));
    let searchers: [&dyn AnySearcher<Tiles>; 3] = [&Bfs::new(), &h1, &h2];
    let (mut dice, mut rows) = (arad::Dice::new(1), Vec::new());
    for depth in (6..=28_usize).step_by(2) {
        let pool: Vec<_> = boards.node_indices().filter(|board| depths[board] == depth).collect();
        let (mut nodes, mut branching) = ([0; 3], [0.0; 3]);
        for _ in 0..PUZZLES_PER_DEPTH {
            let puzzle = solved.clone().with_start(boards[pool[dice.below(pool.len())]]);
            for (i, searcher) in searchers.iter().enumerate() {
                let counters = searcher.search(&puzzle)?.counters;
                nodes[i] += counters.generated as usize;
                branching[i] += counters.effective_branching(depth).unwrap_or_default();
            }
        }
        let nodes = nodes.map(|total| Cell::count(total / PUZZLES_PER_DEPTH));
        let branching = branching.map(|total| Cell::rounded(total / PUZZLES_PER_DEPTH as f64, 2));
        rows.push([row![depth], nodes.into(), branching.into()].concat());
    }
    let table = Table::new(["d", "BFS", "A*(h1)", "A*(h2)", "b* BFS", "b* h1", "b* h2"]);
    println!("{}", table.title("Mean nodes generated, and effective branching factor").rows(rows));
    Ok(())
}
