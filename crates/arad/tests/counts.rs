use arad::prelude::*;

use crate::support::{Plain, labels};

/// Generated, expanded, largest frontier, depth reached and cut-offs.
fn counts<G: Game>(game: &G, searcher: &dyn AnySearcher<G>) -> [u64; 5] {
    let c = searcher.search(game).unwrap().counters;
    [c.generated, c.expanded, c.max_frontier, c.max_depth, c.cutoffs]
}

#[test]
fn the_lectures_tree() {
    let tree = UniformTree::new(10, 5);
    assert_eq!(counts(&tree, &Dls::new(5)), [111_111, 11_111, 6, 5, 99_999]);
    assert_eq!(counts(&tree, &Dls::new(4)), [11_111, 1111, 5, 4, 10_000]);
    let report = Ids::new().search(&tree).unwrap();
    let passes: Vec<u64> = report.iterations.iter().map(|pass| pass.generated).collect();
    assert_eq!(passes, [1, 11, 111, 1111, 11_111, 111_111]);
    assert_eq!(Dls::new(5).search(&tree).unwrap().counters.effective_branching(5), Some(10.0));
}

#[test]
fn overhead_is_measured_level_by_level() {
    let overhead = Overhead::uniform(10, 5, &Budget::default()).unwrap();
    assert_eq!(overhead.ids.levels, [6, 50, 400, 3000, 20_000, 100_000]);
    let text = overhead.to_string();
    assert!(["111,111", "123,456", "111,110", "123,450", "11.1%"].iter().all(|s| text.contains(s)));
    assert_eq!(Overhead::uniform(35, 40, &Budget::default()).unwrap().dls.measured, None);
    let heaps = Overhead::of(&HeapGame::new([5, 4, 3]), None, Rules::default(), &Budget::default());
    assert_eq!(heaps.unwrap().ids.measured, Some(534));
}

#[test]
fn arad_to_bucharest() {
    let map = romania().route().unwrap();
    assert_eq!(counts(&map, &Bfs::new()), [13, 5, 5, 3, 0]);
    assert_eq!(counts(&map, &Dfs::new()), [10, 3, 6, 3, 0]);
    assert_eq!(counts(&map, &Ucs::new())[..3], [31, 12, 4]);
    assert_eq!(counts(&map, &Ids::new())[..2], [22, 8]);
    assert_eq!(counts(&map, &Dls::new(2)), [12, 4, 3, 2, 5]);
    let path = Ucs::new().search(&map).unwrap().into_answer().unwrap();
    assert_eq!(labels(&map, &path.states), "Arad,Sibiu,Rimnicu Vilcea,Pitesti,Bucharest");
}

#[test]
fn the_ten_moves_from_3_2_1() {
    let after = |game: HeapGame| labels(&game, &game.successors(&game.start()).collect::<Vec<_>>());
    let game = HeapGame::new([1, 2, 0, 3]);
    assert_eq!(
        after(game.clone()),
        "[2,2,1],[2,1,1],[2,1],[3,1,1],[3,1],[3,2],[2,1,1],[1,1],[2,2],[3,1]"
    );
    assert_eq!(after(game.distinct()), "[2,2,1],[2,1,1],[2,1],[3,1,1],[3,1],[3,2],[1,1],[2,2]");
}

#[test]
fn six_searchers_on_heaps() {
    let game = HeapGame::new([5, 4, 3]);
    let all = compare(&game, &[&Bfs::new(), &Dfs::new(), &Ids::new(), &Ucs::new()]).unwrap();
    let generated: Vec<u64> = all.results.iter().map(|r| r.report.counters.generated).collect();
    assert_eq!(generated, [314, 147, 534, 517]);
    for (heaps, minimax, alphabeta) in
        [([2, 2, 0], 46, 34), ([3, 2, 1], 933, 283), ([4, 3, 2], 65_034, 6958)]
    {
        let game = HeapGame::new(heaps);
        assert_eq!(counts(&game, &Minimax::new())[0], minimax);
        assert_eq!(counts(&game, &AlphaBeta::new())[0], alphabeta);
    }
}

#[test]
fn depth_overflows_no_stack() {
    let chain = UniformTree::new(1, 100_000);
    assert_eq!(counts(&Plain(&chain), &Dls::new(100_000))[0], 100_001);
    assert_eq!(counts(&Plain(&chain), &Dfs::new().rules(Repeats::Path))[0], 100_001);
    let one_at_a_time = HeapGame::subtraction([50_001], "1".parse().unwrap());
    assert_eq!(Minimax::new().search(&one_at_a_time).unwrap().into_answer().unwrap().value, 1.0);
    assert_eq!(AlphaBeta::new().search(&one_at_a_time).unwrap().into_answer().unwrap().value, 1.0);
}

#[test]
fn a_cycle_is_seen_however_far_up_it_closes() {
    for length in 1..60 {
        let mut ring = Graph::new();
        ring.add_node("goal");
        for node in 0..length {
            for back in [0, node / 2] {
                ring.add_edge(&node.to_string(), &back.to_string(), 1.0).unwrap();
            }
            ring.add_edge(&node.to_string(), &((node + 1) % length).to_string(), 1.0).unwrap();
        }
        let report = Dls::new(100).search(&ring.between("0", "goal").unwrap()).unwrap();
        assert_eq!((report.outcome, report.counters.expanded), (Outcome::Exhausted, length));
    }
}

#[test]
fn depth_first_tree_search_stores_little() {
    let tree = UniformTree::new(4, 7);
    for repeats in [Repeats::None, Repeats::Parent, Repeats::Path] {
        let report = Dfs::new().rules(repeats).search(&Plain(&tree)).unwrap();
        assert_eq!((report.counters.generated, report.counters.max_stored), (21_845, 1 + 4 * 7));
    }
}
