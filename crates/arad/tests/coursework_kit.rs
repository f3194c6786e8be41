use std::cell::Cell;
use std::collections::HashSet;

use arad::PatternDatabase;
use arad::check::Agreement::{Answers, Steps};
use arad::check::{
    Audit, Marking, check_game, check_game_searcher, check_path_searcher, check_reversible,
    check_two_player,
};
use arad::graphs::files::Source;
use arad::prelude::*;
use arad::puzzles::Missionaries;
use arad::search::GoalTest;
use arad::teach::Experiment;

use crate::support::{cost, route};

#[test]
fn a_hand_trace_is_marked() {
    let graph = route("S -> A; S -> B; A -> C; B -> D; D -> G");
    let mark = |typed| {
        Marking::of(&graph, |rules| Dfs::new().rules(rules), Rules::default(), typed).unwrap()
    };
    for typed in ["S,A,C,B,D", "s a c b d g", "S -> A → C, B-D", "[S, A, C, B, D]"] {
        assert_eq!(mark(typed).mistake, None, "{typed}");
    }
    for (typed, step) in [("S,B,D", 2), ("S,A,C", 4), ("S,A,C,B,D,G,A", 7), ("", 1)] {
        assert_eq!(mark(typed).mistake.unwrap().step, step, "{typed}");
    }
    assert_eq!(mark("S,A,C,B,DG").verdict, None);
    assert_eq!(mark("S,B,D").fits, [Convention::Aima3, Convention::Cs188]);
    assert!(mark("S,B,D").to_string().contains("next to leave first: A, B"));

    let tree: GameTree = "[[4,6],[4,-1]]".parse().unwrap();
    let marking =
        Marking::of(&tree, |rules| AlphaBeta::new().rules(rules), Rules::default(), "4 6 4 -1")
            .unwrap();
    assert!(
        marking.fits == [Convention::Cs188] && marking.to_string().contains("4 ≤ α = 4"),
        "{marking}"
    );
}

#[test]
fn an_audit_names_what_breaks() {
    let graph = route("S -> A 4; S -> B 1; B -> A 1; A -> G 4; h(B) = 5; h(S) = 7");
    let json = Audit::of(&graph, &GameHeuristic, &Budget::default()).unwrap().json();
    assert_eq!(
        format!("{} {}", json["overestimates"], json["violations"]),
        r#"["S"] [["S","A"],["S","B"],["B","A"]]"#
    );
}

#[test]
fn the_pattern_database_is_admissible_and_experiments_repeat() {
    let mut dice = Dice::new(5);
    let puzzles: Vec<Tiles> = (0..8).map(|_| Tiles::random(3, &mut dice).unwrap()).collect();
    let database = PatternDatabase::build(&puzzles[0], &Budget::default(), |_| {}).unwrap();
    let guided = IdaStar::new().heuristic(database);
    let experiment =
        Experiment::run(&puzzles, &[&IdaStar::new(), &guided], &Budget::default(), |_| {
            Ok::<_, SearchError>(())
        })
        .unwrap();
    for (pair, puzzle) in experiment.trials.chunks(2).zip(&puzzles) {
        assert_eq!(pair[0].answer(), pair[1].answer());
        assert_eq!(pair[1].summary.report.counters, guided.search(puzzle).unwrap().counters);
        assert!(
            pair[1].summary.report.counters.generated < pair[0].summary.report.counters.generated
        );
    }
}

/// A counting game with one flaw, by name.
struct Flawed(&'static str, Cell<u8>);

/// A number, and how it was reached, which `==` ignores but the derived hash does not.
#[derive(Clone, Debug, Hash, Eq)]
#[allow(clippy::derived_hash_with_manual_eq)]
struct Count(u8, u8);

impl PartialEq for Count {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Game for Flawed {
    type State = Count;
    type Move = u8;

    fn start(&self) -> Count {
        Count(0, 0)
    }
    fn moves(&self, count: &Count) -> impl Iterator<Item = u8> {
        let swaps = self.0 == "order" && self.1.replace(1 - self.1.get()) == 1;
        if swaps { [2, 1] } else { [1, 2] }.into_iter().filter(move |step| count.0 + step <= 5)
    }
    fn apply(&self, count: &Count, &step: &u8) -> Count {
        Count(count.0 + step, if self.0 == "hash" { step } else { 0 })
    }
    fn is_goal(&self, count: &Count) -> bool {
        count.0 == 5 && self.0 != "no move"
    }
    fn cost(&self, _: &Count, _: &u8) -> f64 {
        if self.0 == "costs" { -1.0 } else { 1.0 }
    }
    fn index_count(&self) -> Option<usize> {
        Some(6)
    }
    fn index(&self, count: &Count) -> usize {
        usize::from(count.0) / if self.0 == "index" { 2 } else { 1 }
    }
}

impl TwoPlayer for Flawed {
    fn payoff(&self, _: &Count, to_move: Player) -> f64 {
        to_move.loses()
    }
    fn bounds(&self, _: &Count, _: Player) -> (f64, f64) {
        (if self.0 == "bounds" { 0.0 } else { -1.0 }, 1.0)
    }
    fn memo_slot(&self, count: &Count) -> Option<usize> {
        Some(usize::from(count.0) / if self.0 == "slot" { 2 } else { 1 })
    }
}

#[test]
fn a_students_game_is_checked() {
    for flaw in ["order", "hash", "no move", "costs", "index", "slot", "bounds"] {
        assert!(
            check_two_player(&Flawed(flaw, Cell::new(0))).unwrap_err().message.contains(flaw),
            "{flaw}"
        );
    }
    check_two_player(&Flawed("", Cell::new(0))).unwrap();
    check_two_player(&HeapGame::new([4, 3, 2])).unwrap();
    check_two_player(&arad::heaps::ImitationNim::new([6, 3], 2, 2).unwrap()).unwrap();
    check_two_player(&TicTacToe::new()).unwrap();
    check_two_player(&"52677675164321472411331752454".parse::<ConnectFour>().unwrap()).unwrap();
    check_reversible(&Tiles::new(&[7, 2, 4, 5, 0, 6, 8, 3, 1]).unwrap()).unwrap();
    check_reversible(&Missionaries::new(3, 3, 2).unwrap()).unwrap();
    check_reversible(&romania().route().unwrap()).unwrap();
    check_game(&Queens::new(6).unwrap()).unwrap();
}

/// Depth-limited search to depth 4, with one set of visited states for the whole search.
struct GlobalVisited;

impl<G: Game> Searcher<G> for GlobalVisited {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        fn visit<G: Game, O: Observer<G>>(
            run: &mut Run<'_, G, O>,
            node: &Node<'_, G>,
            seen: &mut HashSet<G::State>,
        ) -> Explored<PathOf<G>> {
            if run.game().is_goal(node.state()) {
                return run.found(node);
            } else if node.depth() == 4 {
                return Ok(Outcome::Cutoff);
            }
            let mut outcome = Outcome::Exhausted;
            for mv in run.expand(node)? {
                let child = run.child(node, &mv)?;
                match if seen.insert(child.state().clone()) {
                    visit(run, &child, seen)?
                } else {
                    Outcome::Exhausted
                } {
                    Outcome::Exhausted => {}
                    Outcome::Cutoff => outcome = Outcome::Cutoff,
                    found => return Ok(found),
                }
            }
            Ok(outcome)
        }
        let root = run.root()?;
        visit(run, &root, &mut [run.start()].into())
    }
}

/// Alpha-beta as a student writes it, perhaps without carrying α from one child to the next.
struct StudentsAlphaBeta {
    carries_alpha: bool,
}

impl StudentsAlphaBeta {
    fn value<G: TwoPlayer, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        (mut alpha, mut beta): (f64, f64),
    ) -> Result<(f64, Vec<G::Move>), Stop> {
        if let Some(value) = run.leaf_value(node, player, None)? {
            return Ok((value, Vec::new()));
        }
        let mut best = (player.loses() * f64::INFINITY, Vec::new());
        for mv in run.expand(node)? {
            let child = run.child(node, &mv)?;
            let next = run.game().next_player(node.state(), &mv, player);
            let (value, _) = self.value(run, &child, next, (alpha, beta))?;
            if player.prefers(value, best.0) {
                best = (value, vec![mv]);
            }
            match player {
                Player::Max if value >= beta => break,
                Player::Min if value <= alpha => break,
                Player::Min => beta = beta.min(value),
                _ if self.carries_alpha => alpha = alpha.max(value),
                _ => {}
            }
        }
        Ok(best)
    }
}

impl<G: TwoPlayer> Searcher<G> for StudentsAlphaBeta {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let (value, line) =
            self.value(run, &root, run.first_player(), (f64::NEG_INFINITY, f64::INFINITY))?;
        Ok(Outcome::Found(run.decision(value, line)))
    }
}

#[test]
fn each_broken_searcher_is_caught_with_a_tiny_graph() {
    let pairs: [(&dyn AnySearcher<Route>, &dyn AnySearcher<Route>); 5] = [
        (&Ucs::new().rules(GoalTest::Generation), &Ucs::new()),
        (&Ucs::new().rules(Repeats::Reached), &Ucs::new()),
        (&Dfs::new().rules(Repeats::Reached), &Dfs::new()),
        (&GlobalVisited, &Dls::new(4)),
        (&AStar::new().rules(Repeats::Expanded), &AStar::new()),
    ];
    for (broken, ours) in pairs {
        let text = check_path_searcher(broken, ours, Steps).unwrap_err().counterexample.unwrap();
        assert!(text.matches("->").count() <= 7, "{text}");
        let graph =
            Source::from_bytes("g.txt", text.as_bytes()).unwrap().graph().unwrap().route().unwrap();
        let ending = |searcher: &dyn AnySearcher<Route>| {
            (searcher.search(&graph).unwrap().outcome.name(), cost(&graph, searcher))
        };
        assert_ne!(ending(broken), ending(ours), "{text}");
    }
    let fault =
        check_game_searcher(&StudentsAlphaBeta { carries_alpha: false }, &AlphaBeta::new(), Steps)
            .unwrap_err();
    assert!(fault.counterexample.unwrap().matches(',').count() <= 3);
}

#[test]
fn right_searchers_pass() {
    check_game_searcher(&StudentsAlphaBeta { carries_alpha: true }, &AlphaBeta::new(), Steps)
        .unwrap();
    for searcher in
        [&AlphaBeta::solver() as &dyn AnySearcher<GameTree>, &Expectimax::new(), &Memoised::new()]
    {
        check_game_searcher(searcher, &Minimax::new(), Answers).unwrap();
    }
    for searcher in [
        &AStar::new() as &dyn AnySearcher<Route>,
        &IdaStar::new(),
        &Rbfs::new(),
        &Bidirectional::new(),
    ] {
        check_path_searcher(searcher, &Ucs::new(), Answers).unwrap();
    }
    for searcher in [
        &Bfs::new() as &dyn AnySearcher<Route>,
        &Dfs::new(),
        &Dls::new(4),
        &Ids::new(),
        &Greedy::new(),
    ] {
        check_path_searcher(searcher, searcher, Answers).unwrap();
    }
}

#[test]
fn namesakes_in_a_table_are_told_apart() {
    let (parent, plain) = (Ids::new().rules(Repeats::Parent), Ids::new());
    let (ours, theirs) = (Bfs::new(), Bfs::new().rules(Convention::Cs188));
    let (exact, shallow) = (Minimax::new(), Minimax::new().limit(1));
    let searchers: [&dyn AnySearcher<HeapGame>; 7] =
        [&ours, &theirs, &parent, &plain, &exact, &shallow, &Dfs::new()];
    let comparison = compare(&HeapGame::new([3, 2, 1]), &searchers).unwrap();
    let text = comparison.to_string();
    let names: Vec<_> =
        text.lines().skip(2).take(7).filter_map(|row| row.split("  ").next()).collect();
    let ids = ["ids (repeats \"parent\")", "ids (repeats \"path\")"];
    assert_eq!(
        names,
        ["bfs (standard)", "bfs (cs188)", ids[0], ids[1], "minimax", "minimax (limit 1)", "dfs"]
    );
    assert!(text.contains("from minimax (limit 1) is unknown"), "{text}");
}

struct UndeclaredUcs;

impl Searcher<Route> for UndeclaredUcs {
    type Answer = PathOf<Route>;

    /// One expansion is enough to show the frontier.
    fn explore<O: Observer<Route>>(&self, run: &mut Run<'_, Route, O>) -> Explored<PathOf<Route>> {
        let mut tree = Tree::new(run, Repeats::Expanded);
        let root = tree.root(run)?;
        let node = tree.take(run, root)?.unwrap();
        for mv in tree.expand(run, &node)? {
            let child = tree.child(run, &node, mv)?.unwrap();
            tree.rank(run, child, Score::new(tree.cost(child), None, tree.cost(child)))?;
        }
        Ok(Outcome::Exhausted)
    }
}

#[test]
fn a_trace_lists_a_ranked_frontier_by_rank() {
    let (map, mut out) = (romania().route().unwrap(), Vec::new());
    arad::teach::trace(&UndeclaredUcs, Run::new(&map), Format::Text, &mut out).unwrap();
    let text = String::from_utf8(out).unwrap();
    assert!(text.contains("Zerind (75), Timisoara (118),"), "{text}");
}
