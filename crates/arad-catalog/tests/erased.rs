//! A searcher that is compiled for one game, and the one that serves any, must count alike.

use arad_bestfirst::{AStar, Ucs};
use arad_bfs::Bfs;
use arad_heaps::HeapGame;
use arad_puzzles::{Jugs, Tiles};
use arad_search::{Counters, Searcher};

use crate::support::run;

#[test]
fn a_command_counts_what_the_library_does() {
    let tiles = Tiles::new(&[1, 4, 2, 3, 7, 5, 6, 0, 8]).unwrap();
    let jugs = Jugs::new(&[4, 3], &[2]).unwrap();
    let heaps = HeapGame::new([4, 3, 2]);
    let cases: [(&str, Counters); 4] = [
        ("puzzle:142/375/608 --using astar", AStar::new().search(&tiles).unwrap().counters),
        ("jugs --using ucs", Ucs::new().search(&jugs).unwrap().counters),
        ("heaps:4,3,2 --using bfs", Bfs::new().search(&heaps).unwrap().counters),
        ("heaps:4,3,2 --using astar", AStar::new().search(&heaps).unwrap().counters),
    ];
    for (line, counters) in cases {
        let json = run(&format!("search {line}"), &[]).json;
        assert_eq!(json["generated"], counters.generated, "{line}");
        assert_eq!(json["max_frontier"], counters.max_frontier, "{line}");
    }
}

#[test]
fn memory_runs_out_at_the_same_node() {
    let budget = arad_search::Budget::default().memory(1 << 20);
    let game = HeapGame::new([90, 80, 70]);
    let report = AStar::new().search_with(arad_search::Run::new(&game).budget(budget)).unwrap();
    let json = run("search heaps:90,80,70 --using astar --max-memory 1", &[]).json;
    assert_eq!(json["outcome"], "budget");
    assert_eq!(json["generated"], report.counters.generated);
}
