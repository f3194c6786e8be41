use arad::prelude::*;
use arad::puzzles::Manhattan;
use arad::teach::{Lab, scrambled};

/// A corridor of so many steps, with so many dead ends at its start. BFS generates all of both.
struct Corridor(u32, u32);

impl Game for Corridor {
    type State = u32;
    type Move = u32;

    fn start(&self) -> u32 {
        0
    }
    fn moves(&self, &at: &u32) -> impl Iterator<Item = u32> {
        let dead_ends = 100..100 + if at == 0 { self.1 } else { 0 };
        dead_ends.chain((at < 100).then_some(at + 1))
    }
    fn apply(&self, _: &u32, &to: &u32) -> u32 {
        to
    }
    fn is_goal(&self, &at: &u32) -> bool {
        at == self.0
    }
}

#[test]
fn problems_are_grouped_by_depth_with_mean_spread_and_branching() {
    let problems = [Corridor(9, 0), Corridor(5, 0), Corridor(5, 2), Corridor(5, 10)];
    let lab =
        Lab::new(&problems).searcher(Bfs::new()).heuristic("h", |at| at.saturating_sub(99).min(1));
    let report = lab.run().unwrap();
    let sizes: Vec<_> = report.depths.iter().map(|at| (at.depth, at.problems)).collect();
    assert_eq!(sizes, [(5, 3), (9, 1)]);
    // 6, 8 and 16 nodes.
    let nodes = report.depths[0].measured[0].nodes.unwrap();
    assert_eq!((nodes.mean, nodes.least, nodes.median, nodes.most), (10.0, 6, 8.0, 16));
    assert_eq!(nodes.deviation, Some(28_f64.sqrt()));
    assert!((report.depths[1].measured[0].branching.unwrap() - 1.0).abs() < 1e-6);

    assert!(report.to_string().contains("10 ± 5"), "{report}");
    assert!(report.render(Format::Latex).contains(r"10 $\pm$ 5"));
    let csv = report.render(Format::Csv);
    assert!(csv.contains("\n9,astar:h,1,1,10,,10,10,10,"), "{csv}");
    let svg = report.plot().figure().svg();
    assert!(svg.contains(">5<") && svg.contains(">9<") && !svg.contains(">0<"));
}

#[test]
fn a_mean_never_leaves_out_the_hard_problems() {
    let problems = [Corridor(3, 0), Corridor(3, 50), Corridor(60, 0)];
    let lab = Lab::new(&problems).searcher(Bfs::new()).searcher(Dls::new(2));
    let report = lab.budget(Budget::default().nodes(55)).run().unwrap();
    assert_eq!((report.unsolved, report.depths.len()), (1, 1));
    assert!(report.depths[0].measured[1].nodes.is_none());
    assert!(report.to_string().contains("Left out: 1 problem"));

    let lab = Lab::new(&problems[..2]).searcher(Bfs::new());
    let lab = lab.searcher(Dfs::new().rules(Convention::Cs188));
    let report = lab.budget(Budget::default().nodes(2)).run();
    assert!(report.unwrap_err().to_string().contains("no search found a path"));
}

#[test]
fn a_long_way_round_is_reported_at_the_depth_of_the_problem() {
    let solved = Tiles::new(&[0, 1, 2, 3]).unwrap();
    let puzzles: Vec<_> =
        (0..8).map(|seed| solved.clone().with_start(scrambled(&solved, 2, seed))).collect();
    let lab = Lab::new(&puzzles).searcher(Dfs::new()).searcher(AStar::new().heuristic(Manhattan));
    let report = lab.run().unwrap();
    assert!(report.experiment.trials.iter().any(|trial| trial.answer() == Some(10.0)));
    assert_eq!(report.depths.iter().map(|at| at.depth).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_heuristic_or_an_evaluation_returns_any_number() {
    let game = Corridor(5, 3);
    let whole = AStar::new().heuristic(|&at: &u32| at.abs_diff(5));
    let size = AStar::new().heuristic(Named("size", |&at: &u32| at.abs_diff(5) as usize));
    let float = AStar::new().heuristic(|&at: &u32| f64::from(at.abs_diff(5)));
    for result in compare(&game, &[&whole, &size, &float]).unwrap().results {
        assert_eq!(result.report.counters.expanded, 5);
    }
    let level = Minimax::new().limit(1).evaluation(|_: &Heaps, _: Player| 0_i8);
    let decision = level.search(&HeapGame::new([5, 4, 3])).unwrap().into_answer().unwrap();
    assert_eq!(decision.known_value(), Some(0.0));
}
