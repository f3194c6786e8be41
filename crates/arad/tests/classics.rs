use std::collections::HashSet;

use arad::graphs::files::Source;
use arad::graphs::petgraph::graph::UnGraph;
use arad::prelude::*;
use arad::puzzles::{Jugs, Manhattan, Misplaced, Missionaries};
use arad::solver::state_graph;

use crate::support::cost;

#[test]
fn eight_queens_as_aima_java_counts() {
    let queens = Queens::new(8).unwrap();
    let all = compare(&queens, &[&Bfs::new(), &Dls::new(8), &Ids::new(), &Ucs::new()]).unwrap();
    let expanded: Vec<u64> =
        all.results.iter().map(|result| result.report.counters.expanded).collect();
    assert_eq!(expanded, [1665, 113, 3656, 1965]);
    assert_eq!(Dls::new(5).search(&Queens::new(3).unwrap()).unwrap().outcome, Outcome::Exhausted);
}

#[test]
fn the_textbooks_eight_puzzle() {
    let puzzle = Tiles::new(&[7, 2, 4, 5, 0, 6, 8, 3, 1]).unwrap();
    assert_eq!(
        (
            Misplaced.estimate(&puzzle, &puzzle.start()),
            Manhattan.estimate(&puzzle, &puzzle.start())
        ),
        (8.0, 18.0)
    );
    for searcher in [
        &AStar::new() as &dyn AnySearcher<Tiles>,
        &IdaStar::new(),
        &Rbfs::new(),
        &Bidirectional::new(),
    ] {
        assert_eq!(cost(&puzzle, searcher), Some(26.0));
    }
    let boards = state_graph(Run::new(&puzzle), true).unwrap();
    let indices: HashSet<usize> = boards.node_weights().map(|board| puzzle.index(board)).collect();
    assert!(indices.len() == 181_440 && indices.into_iter().max() < puzzle.index_count());
    assert!(
        puzzle.is_solvable() && !Tiles::new(&[0, 2, 1, 3, 4, 5, 6, 7, 8]).unwrap().is_solvable()
    );
}

/// Instance 79 of Korf (1985), who counts the root once in all.
#[test]
fn korfs_node_count() {
    let puzzle = Tiles::new(&[0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15]).unwrap();
    let report = IdaStar::new().rules(Repeats::Parent).search(&puzzle).unwrap();
    assert_eq!(report.counters.generated - (report.iterations.len() as u64 - 1), 540_860);
    assert_eq!(report.into_answer().unwrap().depth(), 42);
}

#[test]
fn jugs_and_missionaries() {
    assert_eq!(cost(&Jugs::new(&[5, 3], &[4]).unwrap(), &Bfs::new()), Some(6.0));
    assert_eq!(cost(&Jugs::new(&[6, 4], &[3]).unwrap(), &Bfs::new()), None);
    assert_eq!(cost(&Missionaries::new(3, 3, 2).unwrap(), &Bidirectional::new()), Some(11.0));
    assert_eq!(cost(&Missionaries::new(4, 4, 2).unwrap(), &Bfs::new()), None);
}

#[test]
fn a_grid_cuts_no_corner_and_water_is_one_way() {
    let grid =
        Source::from_bytes("m.map", b"type octile\nheight 3\nwidth 4\nmap\n.T..\n....\n...W\n")
            .unwrap()
            .grid()
            .unwrap();
    for searcher in [&AStar::new() as &dyn AnySearcher<_>, &Bidirectional::new()] {
        let length = |from, to| cost(&grid.route(from, to).unwrap(), searcher);
        assert_eq!(length((0, 0), (2, 0)), Some(4.0));
        assert!((length((0, 1), (1, 2)).unwrap() - 2_f64.sqrt()).abs() < 1e-9);
        assert_eq!((length((3, 2), (3, 1)), length((3, 1), (3, 2))), (Some(1.0), None));
    }
}

#[test]
fn petgraph_graphs_and_closures() {
    let graph = UnGraph::<(), u32>::from_edges([(1, 0, 7), (1, 2, 3), (0, 2, 11)]);
    assert_eq!(
        cost(&Route::from_petgraph(&graph, 0.into(), 2.into()).unwrap(), &Ucs::new()),
        Some(10.0)
    );
    assert_eq!(cost(&implicit(1, |&n| [n + 1, n * 2], |&n| n == 10), &Bfs::new()), Some(4.0));
    assert_eq!(
        cost(&romania().between("timisoara", "ORADEA").unwrap(), &AStar::new()),
        Some(264.0)
    );
}
