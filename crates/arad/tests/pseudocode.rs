//! Each step of a trace is on the line of its searcher's pseudocode that says what it did.

use arad::prelude::*;
use arad::search::{Cuts, GoalTest, Repeats};
use arad::teach::{Recording, trace};

/// Each pair is a phrase of a step's remarks and a phrase of the line that such a step is on. The
/// first pair that suits a step decides, and every pair must suit some step.
fn assert_lines<G: Game>(game: &G, searcher: &dyn AnySearcher<G>, pairs: &[(&str, &str)]) {
    let profile = searcher.profile();
    let lines = profile.pseudocode.lines();
    let mut unused = pairs.to_vec();
    for step in Recording::of(searcher, Run::new(game), 100_000).unwrap().steps {
        let player = step.player.map(|player| player.to_string()).unwrap_or_default();
        let is_new_pass =
            step.limit.is_some() && step.frontier_len == 1 && step.order().count() > 0;
        let pass = if is_new_pass { "new pass" } else { "" };
        let said = format!("{pass} {player} {}", step.remarks().join("; "));
        let pair = pairs.iter().find(|(remark, _)| said.contains(remark));
        let pair = pair.unwrap_or_else(|| panic!("{profile}: nothing is expected of {said:?}"));
        let line = step.line.map(|line| lines[line]);
        assert!(
            line.is_some_and(|line| line.contains(pair.1)),
            "{profile}: {said:?} is on {line:?}"
        );
        assert!(step.lines.contains(&step.line.unwrap()), "{profile}: {said:?}");
        unused.retain(|other| other != pair);
    }
    assert!(unused.is_empty(), "{profile}: no step for {unused:?}");
}

const START: (&str, &str) = ("start", "frontier");
const GOAL: (&str, &str) = ("goal", "if node is a goal");
const GOAL_CHILD: (&str, &str) = ("is the goal", "if child is a goal");
const SKIP: (&str, &str) = ("skip", "skip it");
const LEAF: (&str, &str) = ("leaf", "payoff");
const EXPAND: (&str, &str) = ("expand", "for each child");
const OTHERWISE_EXPAND: (&str, &str) = ("", "for each child");

#[test]
fn searchers_with_a_frontier() {
    let map = romania().route().unwrap();
    let (early, late) = ([START, GOAL_CHILD, OTHERWISE_EXPAND], [START, GOAL, OTHERWISE_EXPAND]);
    let skipping = [START, GOAL, SKIP, OTHERWISE_EXPAND];
    assert_lines(&map, &Bfs::new(), &early);
    assert_lines(&map, &Bfs::new().rules(GoalTest::Removal), &late);
    assert_lines(&map, &Dfs::new(), &skipping);
    assert_lines(&map, &Ucs::new().rules(GoalTest::Generation), &early);
    assert_lines(&map, &Ucs::new().rules(Convention::Cs188), &skipping);
    assert_lines(&map, &Greedy::new(), &late);
    assert_lines(&map, &AStar::new(), &late);
    assert_lines(&map, &AStar::new().weight(2.0), &late);
    assert_lines(&map, &PathBeam::new(2), &[("start", "beam"), GOAL, ("", "each child")]);
    let meeting = ("meeting", "return the path");
    assert_lines(&map, &Bidirectional::new(), &[START, meeting, OTHERWISE_EXPAND]);
}

#[test]
fn only_the_goal_test_in_force_is_shown() {
    let tests = |bfs: &dyn AnySearcher<Route>| -> Vec<&str> {
        let lines = bfs.profile().pseudocode.lines();
        lines.into_iter().filter(|line| line.contains("goal")).map(str::trim).collect()
    };
    assert_eq!(
        tests(&Bfs::new()),
        ["if the start is a goal: return it", "if child is a goal: return it"]
    );
    assert_eq!(tests(&Bfs::new().rules(GoalTest::Removal)), ["if node is a goal: return it"]);
}

#[test]
fn searchers_that_keep_a_path() {
    let map = romania().route().unwrap();
    let at_limit = ("cut off", "at the limit");
    assert_lines(&map, &Dls::new(2), &[SKIP, at_limit, EXPAND]);
    assert_lines(&map, &Dls::new(3), &[GOAL, SKIP, EXPAND]);
    let new_pass = ("new pass", "(start, ");
    assert_lines(&map, &IdaStar::new(), &[new_pass, GOAL, SKIP, ("cut off", "> bound"), EXPAND]);
    assert_lines(&map, &BranchAndBound::new(), &[GOAL, SKIP, ("cut off", "≥ bound"), EXPAND]);
    let turns = [("cut off", "> limit"), ("back up", "f(best) ←")];
    assert_lines(&map, &Rbfs::new(), &[GOAL, SKIP, turns[0], turns[1], OTHERWISE_EXPAND]);

    let ids: &dyn AnySearcher<Route> = &Ids::new();
    let steps = Recording::of(ids, Run::new(&map), 5).unwrap().steps;
    let lines = ids.profile().pseudocode.lines();
    let on: Vec<&str> = steps.iter().map(|step| lines[step.line.unwrap()].trim()).collect();
    let (pass, cutoff) =
        ("outcome ← DEPTH-LIMITED(start, limit)", "if node is at the limit: return cutoff");
    assert_eq!(on, [pass, pass, cutoff, cutoff, cutoff]);
}

#[test]
fn game_tree_searchers() {
    let board: TicTacToe = "X...O....".parse().unwrap();
    let (highest, lowest) = (("MAX value", "highest"), ("MIN value", "lowest"));
    assert_lines(&board, &Minimax::new(), &[LEAF, EXPAND, highest, lowest]);
    let dice: GameTree = "[[0.9 @ 2, 0.1 @ 30], min[4, 5]]".parse().unwrap();
    assert_lines(&dice, &Expectimax::new(), &[LEAF, EXPAND, highest, lowest, ("value", "sum")]);
    assert_lines(&board, &Expectimax::new().random_opponent(), &[LEAF, EXPAND, ("value", "mean")]);
    let phases = [
        ("selection", "SELECTION"),
        ("expansion", "EXPANSION"),
        ("simulation", "SIMULATION"),
        ("backpropagation", "BACKPROPAGATION"),
    ];
    assert_lines(&board, &Mcts::new().simulations(20), &phases);
    let memo = [LEAF, EXPAND, ("table", "is in the memo"), ("value", "put value")];
    assert_lines(&board, &Memoised::new(), &memo);
    let heaps = HeapGame::nim([3, 2]).for_players(3).unwrap();
    assert_lines(
        &heaps,
        &MaxN::new().table(),
        &[LEAF, EXPAND, ("table", "table"), ("value", "gets most")],
    );

    let cuts = [("MAX cut", "v ≥ β"), ("MIN cut", "v ≤ α")];
    let windows = [("value", "return"), ("α rises", "α ←"), ("β falls", "β ←")];
    assert_lines(&board, &AlphaBeta::new(), &[&[LEAF, EXPAND][..], &cuts, &windows].concat());
    let improved = AlphaBeta::new().with(Improvement::Table).with(Improvement::Deepening);
    let more =
        [("new pass", "root"), LEAF, ("evaluate", "evaluation"), ("table", "settle"), EXPAND];
    assert_lines(&board, &improved, &[&more[..], &cuts, &windows].concat());
}

#[test]
fn a_trace_in_json_has_the_pseudocode_and_each_steps_line() {
    let mut out = Vec::new();
    trace(&Bfs::new(), Run::new(&romania().route().unwrap()), Format::Json, &mut out).unwrap();
    let json = String::from_utf8(out).unwrap();
    assert!(json.contains(r#""remarks":["start"],"line":1,"#));
    assert!(
        json.contains(r#""pseudocode":["if the start is a goal: return it","frontier ← a queue"#)
    );
}

#[test]
fn only_the_rule_for_cuts_in_force_is_shown() {
    for plain in [AlphaBeta::new(), AlphaBeta::new().with(Improvement::Table)] {
        for (cuts, signs) in [(Cuts::OnTie, ["v ≥ β", "v ≤ α"]), (Cuts::Strict, ["v > β", "v < α"])]
        {
            let searcher: &dyn AnySearcher<GameTree> = &plain.rules(cuts);
            let lines = searcher.profile().pseudocode.lines();
            let tests = lines.iter().filter_map(|line| line.trim().strip_prefix("if v"));
            let tests: Vec<_> =
                tests.map(|test| format!("v{}", test.split(':').next().unwrap())).collect();
            assert_eq!(tests, signs);
        }
    }
}

/// The lines that each step ran.
fn lines_run<G: Game>(game: &G, searcher: &dyn AnySearcher<G>) -> Vec<Vec<usize>> {
    let steps = Recording::of(searcher, Run::new(game), 1000).unwrap().steps;
    steps.into_iter().map(|step| step.lines).collect()
}

#[test]
fn a_step_with_a_frontier_runs_the_lines_for_each_child() {
    let map = romania().route().unwrap();
    let ucs = lines_run(&map, &Ucs::new());
    assert_eq!(ucs[0], [0, 2]);
    // Zerind's children are Arad, which is dropped, and Oradea.
    assert_eq!(ucs[2], [3, 4, 5, 6, 7, 8, 7, 8, 9]);
    assert_eq!(ucs.last().unwrap(), &[3, 4, 5, 6]);

    let bfs = lines_run(&map, &Bfs::new());
    assert_eq!(bfs[0], [0, 1]);
    assert!(bfs.last().unwrap().ends_with(&[4, 5, 6]), "the goal is not queued");
    let tree_search = lines_run(&map, &Bfs::new().rules(Repeats::None));
    assert_eq!(tree_search[1], [2, 3, 4, 6, 7, 4, 6, 7, 4, 6, 7]);

    let dfs = lines_run(&map, &Dfs::new());
    assert_eq!(dfs[1], [1, 2, 3, 4, 5, 6, 5, 6, 5, 6]);
    assert!(dfs.contains(&vec![1, 2, 3]));
    assert_eq!(lines_run(&map, &PathBeam::new(2))[1], [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_step_on_a_path_runs_the_call_and_its_tests() {
    let map = romania().route().unwrap();
    let ids = lines_run(&map, &Ids::new());
    assert_eq!(ids[..3], [vec![0, 1, 4, 5], vec![2, 0, 1, 4, 5, 6], vec![6, 7, 8, 4, 5]]);
    assert!(ids.contains(&vec![6, 7]));
    assert_eq!(ids.last().unwrap(), &[6, 7, 8, 4]);
    assert_eq!(lines_run(&map, &IdaStar::new())[0], [0, 1, 2, 6, 7, 8]);
    let rbfs = lines_run(&map, &Rbfs::new());
    assert_eq!(rbfs[..2], [vec![1, 2], vec![2, 3, 4]]);
    for lines in [vec![5, 6, 7, 8, 1, 2], vec![5, 6, 7], vec![9, 10]] {
        assert!(rbfs.contains(&lines), "{lines:?} in {rbfs:?}");
    }
}

#[test]
fn a_cut_runs_neither_the_update_nor_the_last_return() {
    let tree: GameTree = "[[3],[2,9]]".parse().unwrap();
    let (inner, leaf) = (vec![2, 3, 1, 2], vec![2, 3, 1]);
    assert_eq!(
        lines_run(&tree, &AlphaBeta::new()),
        [
            vec![1, 2],
            inner.clone(),
            leaf.clone(),
            vec![3, 7, 8, 9, 10],
            vec![3, 4, 5, 6],
            inner,
            leaf,
            vec![3, 7, 8],
            vec![3, 4, 5, 6, 10]
        ]
    );
}

#[test]
fn monte_carlo_tells_its_phases_and_counts_its_visits() {
    let tree: GameTree = "[[[4]]]".parse().unwrap();
    let steps = Recording::of(&Mcts::new().simulations(2), Run::new(&tree), 100).unwrap().steps;
    let remarks: Vec<String> = steps.iter().map(|step| step.remarks().join("; ")).collect();
    assert_eq!(
        remarks,
        [
            "expansion: add 1 child, take 1",
            "simulation: 1.1 at random",
            "simulation: 1.1.1 at random",
            "leaf: 4; simulation ends",
            "backpropagation: add 4 (1 visit, mean 4)",
            "backpropagation: add 4 (1 visit, mean 4)",
            "selection: take 1 (1 visit, mean 4)",
            "expansion: add 1 child, take 1.1",
            "simulation: 1.1.1 at random",
            "leaf: 4; simulation ends",
            "backpropagation: add 4 (1 visit, mean 4)",
            "backpropagation: add 4 (2 visits, mean 4)",
            "backpropagation: add 4 (2 visits, mean 4)",
        ]
    );
}
