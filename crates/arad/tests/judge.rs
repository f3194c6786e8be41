//! The judge of a path search: what it reads, where it finds a slip, and what it says.

use std::rc::Rc;

use arad::check::Part::{Cost, Expanded, Order, Path, Working};
use arad::check::Verdict::{OtherRules, Right, Wrong};
use arad::check::{Attempt, Marking, Part, Rule};
use arad::prelude::*;
use arad::search::GoalTest;
use arad::teach::{Format, trace};
use proptest::prelude::*;

use crate::support::{route, routes, seeded};

const TOWNS: &str =
    "S -> A 3; S -> B 2; A -> G 4; B -> C 6; C -> G 3; h(S) = 6; h(A) = 4; h(B) = 3; h(C) = 2";
const SEARCHERS: [&str; 10] =
    ["bfs", "dfs", "ucs", "greedy", "astar", "dls", "ids", "idastar", "rbfs", "beam"];

fn searcher(name: &str, rules: Rules) -> Rc<dyn AnySearcher<Route>> {
    match name {
        "bfs" => Rc::new(Bfs::new().rules(rules)),
        "dfs" => Rc::new(Dfs::new().rules(rules)),
        "ucs" => Rc::new(Ucs::new().rules(rules)),
        "greedy" => Rc::new(Greedy::new().rules(rules)),
        "dls" => Rc::new(Dls::new(2).rules(rules)),
        "ids" => Rc::new(Ids::new().rules(rules)),
        "idastar" => Rc::new(IdaStar::new().rules(rules)),
        "rbfs" => Rc::new(Rbfs::new().rules(rules)),
        "beam" => Rc::new(PathBeam::new(2).rules(rules)),
        _ => Rc::new(AStar::new().rules(rules)),
    }
}

fn mark_under(route: &Route, name: &str, rules: Rules, answers: &[(Part, &str)]) -> Marking {
    let attempt = Attempt::new(answers.iter().copied()).with_arrows();
    Marking::of(route, |rules| searcher(name, rules), rules, attempt).unwrap()
}

fn mark(graph: &str, name: &str, answers: &[(Part, &str)]) -> Marking {
    mark_under(&route(graph), name, Rules::default(), answers)
}

#[track_caller]
fn assert_broken(marking: &Marking, slips: &[(usize, Rule)], words: &str) {
    let found: Vec<_> = marking.broken.iter().map(|slip| (slip.step, slip.rule)).collect();
    assert_eq!((marking.verdict, &found[..]), (Some(Wrong), slips), "{marking}");
    assert!(marking.to_string().replace('\n', " ").contains(words), "{marking}");
}

#[test]
fn an_order_is_read_as_students_write_it() {
    for typed in [
        "(S, null), (B, S), (A, S), (G, A)",
        "S, S->B, S->A, S->A->G",
        "[S], [S, B], [S, A], [S, A, G]",
        "(6 S) (5 B S) (7 A S) (7 G A S)",
        "Closed: {S, B, A, G}",
        "Nodes taken from S to G: S, B, A, G (goal)",
        "S/0 B/2 A/3 G/7",
        "S (g=0), B (via S, 5), A from S, G via A ($g=7$).",
        "$S \\to B \\to A \\to G$",
        "**S** - B - A - G (4 nodes)",
    ] {
        let marking = mark(TOWNS, "astar", &[(Order, typed)]);
        assert_eq!(marking.verdict, Some(Right), "{typed}: {marking}");
    }
    let wrong_parent = mark(TOWNS, "astar", &[(Order, "(S, null), (B, S), (A, S), (G, B)")]);
    assert_broken(&wrong_parent, &[(4, Rule::Children)], "in your frontier it comes from A");
}

#[test]
fn a_path_may_be_misspelt_or_given_as_moves() {
    let romania = romania().route().unwrap();
    let typed = "Route = Arad, Sibu, Riminicu Vilcea, Pitesi, Bucarest (4 moves)";
    assert_eq!(
        mark_under(&romania, "astar", Rules::default(), &[(Path, typed)]).verdict,
        Some(Right)
    );
    let puzzle = Tiles::new(&[1, 4, 2, 3, 0, 5, 6, 7, 8]).unwrap();
    let verdict = |moves| {
        let attempt = Attempt::new([(Path, moves)]);
        Marking::of(&puzzle, |rules| Bfs::new().rules(rules), Rules::default(), attempt)
            .unwrap()
            .verdict
    };
    assert_eq!([verdict("Up, Left"), verdict("UL")], [Some(Right); 2]);
}

#[test]
fn what_is_not_understood_has_no_verdict() {
    for typed in ["S, B, banana, G", "S, A, banana", "S, B, F, A, G", "S(11), B(13), A(17), G(19)"]
    {
        let marking = mark(TOWNS, "astar", &[(Order, typed)]);
        assert_eq!((marking.verdict, marking.broken.len()), (None, 0), "{marking}");
    }
}

#[test]
fn a_right_run_under_other_rules_is_called_so() {
    let fan = "S -> A 1; S -> B 1; S -> C 1; A -> G 5; B -> G 5";
    let reopening = "S -> A 2; S -> B 5; A -> B 1; B -> G 9; h(A) = 9";
    for (graph, name, part, typed) in [
        (fan, "ucs", Order, "S B A C G"),
        (fan, "bfs", Order, "S C A B G"),
        (fan, "ids", Path, "S B G"),
        (fan, "beam", Order, "S C B G"),
        (reopening, "astar", Order, "S B A G"),
        (TOWNS, "astar", Expanded, "4"),
    ] {
        let marking = mark(graph, name, &[(part, typed)]);
        assert_eq!(marking.verdict, Some(OtherRules), "{typed}: {marking}");
        assert!(!marking.diagnosis.names().contains(&"edges-both-ways"));
    }
    let closed_set = mark(reopening, "astar", &[(Order, "S B A G"), (Path, "S B G"), (Cost, "14")]);
    assert_eq!(closed_set.diagnosis.names()[0], "never-reopens");
    assert_eq!(closed_set.parts[2].credit, 1.0);
    // An early goal test makes another algorithm of A*, and not another run of it.
    assert_eq!(
        mark("S -> G 9; S -> A 1; A -> G 1", "astar", &[(Path, "S G")]).verdict,
        Some(Wrong)
    );
}

#[test]
fn each_slip_is_found_and_charged_once() {
    let graph = "S -> A 1; S -> B 2; S -> C 3; A -> D 6; B -> E 7; C -> G 9";
    let swapped = mark(graph, "ucs", &[(Order, "S B A C D E G")]);
    assert_broken(
        &swapped,
        &[(2, Rule::Choice)],
        "At step 2 you took B, at 2, but A was waiting at 1.",
    );
    assert_eq!(swapped.credit, 5.0 / 6.0);
    let forgotten = mark(graph, "ucs", &[(Order, "S B C E G")]);
    assert_broken(&forgotten, &[(2, Rule::Choice)], "A was waiting");
    let two = mark(graph, "ucs", &[(Order, "S B A C E D G C")]);
    assert_broken(
        &two,
        &[(2, Rule::Choice), (5, Rule::Choice), (8, Rule::Stop)],
        "the goal G was taken",
    );
    let pass = mark("S -> A; S -> B; A -> C; B -> G", "ids", &[(Order, "S; S A; S A C B G")]);
    assert_broken(
        &pass,
        &[(4, Rule::Stop)],
        "in the pass with limit 1, B, a child of S, was still to come",
    );
}

#[test]
fn a_cheaper_path_that_is_missed_is_one_slip() {
    let graph = "S -> A 2; S -> B 5; A -> C 2; A -> B 1; B -> G 3";
    let marking =
        mark(graph, "ucs", &[(Order, "S(0) A(2) C(4) B(5) G(8)"), (Path, "S B G"), (Cost, "8")]);
    assert_broken(
        &marking,
        &[(4, Rule::Repeat)],
        "you have B at 5, but by way of A it is reached more cheaply, at 3",
    );
}

#[test]
fn a_state_that_is_listed_once_is_its_cheapest_entry() {
    let rows = "Node|Frontier\n-|-\nS|A, G\nA|G\nG|";
    let graph = route("S -> A 1; S -> G 9; A -> G 1");
    let marking = mark_under(&graph, "ucs", Convention::Cs188.into(), &[(Working, rows)]);
    assert_eq!(marking.verdict, Some(Right), "{marking}");
}

#[test]
fn the_limit_of_each_pass_is_checked() {
    let passes = |second| format!("bound 6: S A B C; bound {second}: S A G");
    assert_eq!(mark(TOWNS, "idastar", &[(Order, &passes(7))]).verdict, Some(Right));
    assert_broken(
        &mark(TOWNS, "idastar", &[(Order, &passes(9))]),
        &[(5, Rule::Number)],
        "that pass is 7",
    );
    let rows = "Limit | Expanded\n-|-\n0 | S\n1 | S, A, B\n2 | S, A, G";
    assert_eq!(mark(TOWNS, "ids", &[(Working, rows)]).verdict, Some(Right));
}

#[test]
fn values_that_follow_from_a_wrong_cut_are_not_charged_again() {
    let tree: GameTree = "A:[B:[3,12,8],C:[2,4,6],D:[14,5,1]]".parse().unwrap();
    let answers =
        [(Order, "3 12 8 2 14 5"), (Part::Values, "A=5, B=3, C=2, D=5"), (Part::Move, "D")];
    let marking = Marking::of(
        &tree,
        |rules| AlphaBeta::new().rules(rules),
        Rules::default(),
        Attempt::in_game(answers),
    );
    assert_broken(&marking.unwrap(), &[(7, Rule::Cut)], "there is no cut");
}

fn table(frontiers: [&str; 3]) -> Marking {
    let [one, two, three] = frontiers;
    let text = format!("Expanded | Frontier\n---|---\nS | {one}\nB | {two}\nA | {three}\nG |\n");
    mark(TOWNS, "astar", &[(Working, &text)])
}

#[test]
fn a_table_is_followed_from_its_own_numbers() {
    assert_eq!(table(["B(5), A(7)", "A(7), C(10)", "G(7), C(10)"]).verdict, Some(Right));
    assert_eq!(table(["B(2), A(3)", "A(3), C(8)", "G(7), C(8)"]).verdict, Some(Right));
    let sum = table(["B(5), A(7)", "A(7), C(14)", "G(7), C(14)"]);
    assert_broken(&sum, &[(2, Rule::Number)], "14 beside C, but by way of B its g is 2 + 6 = 8");
    assert!(sum.diagnosis.is_empty());
    assert_broken(&table(["B(5), A(7)", "A(7)", "G(7)"]), &[(2, Rule::Children)], "lacks C");
    let stray = table(["B(5), A(7), C(10)", "A(7), C(10)", "G(7), C(10)"]);
    assert_broken(&stray, &[(1, Rule::Children)], "is no child of S");
    let shown = table(["B(5), A(7)", "A(7), C(8)", "G(4), C(8)"]);
    assert_broken(
        &shown,
        &[(2, Rule::Number), (3, Rule::Number)],
        "Your 8 for C is the edge from B alone",
    );
    assert!(shown.diagnosis.causes()[0].is_shown);
    let lists = "OPEN = [S] CLOSED = []\nOPEN = [B, A] CLOSED = [S]\nOPEN = [A, C] CLOSED = [B, S]\nOPEN = [G, C] CLOSED = [A, B, S]";
    assert_eq!(mark(TOWNS, "astar", &[(Working, lists)]).verdict, Some(Right));
}

#[test]
fn working_is_read_in_lines_with_remarks_or_no_headings() {
    for (name, working) in [
        ("astar", "S[6]\nB[5], A[7]\nA[7],\nC[10]\nG[7], C[10]"),
        ("astar", "Expand S (g=0) -> frontier: B(5), A(7)\nExpand B: add C\nExpand A: add G"),
        ("ids", "Depth 0: S\nDepth 1: S → A, S → B\nDepth 2: S → A → G"),
        ("astar", "- S\n- B, S\n- A, S\n- G, A, S"),
        ("ucs", "Step|Node|Queue\n-|-|-\nStart|S|S\n1|S|B, A\n2|B|A, C\n3|A|G, C\n4|G|Goal found"),
        (
            "ucs",
            "Action|Frontier\n-|-\nInit|S\nExpand S|B, A\nExpand B|A, C\nExpand A|C, G\nGoal!|—",
        ),
        ("ucs", "Step|Frontier\n-|-\n0|S\n1|B, A\n2|A, C\n3|C, G\n4|—"),
        ("ids", "- Depth 0: S (cutoff)\n- Depth 1: S, A, B\n- Depth 2: S, A, G (goal found)"),
        (
            "bfs",
            "Pop # | Node | Queue after the pop\n-|-|-\n1 | S | A, B (both new)\n2 | A | goal reached",
        ),
    ] {
        let marking = mark(TOWNS, name, &[(Working, working)]);
        assert_eq!(marking.verdict, Some(Right), "{working}: {marking}");
    }
    let tree: GameTree = "R:[A:[3,5],B:[2,9]]".parse().unwrap();
    let table =
        "Node | Chosen value\n-|-\nNode A | min(3, 5) = 3\nLeaf 2 | 2\nB | 2\nR | max(3,2) = **3**";
    for answer in
        [(Part::Pruned, "the leaf 9"), (Part::Values, "A = min(3, 5) = 3, B = 2"), (Working, table)]
    {
        let attempt = Attempt::in_game([answer]);
        let marking =
            Marking::of(&tree, |rules| AlphaBeta::new().rules(rules), Rules::default(), attempt);
        assert_eq!(marking.unwrap().verdict, Some(Right), "{answer:?}");
    }
}

#[test]
fn the_cheapest_path_is_told_why_it_is_missed() {
    let graph = "S -> A 2; S -> B 7; A -> G 12; B -> G 3; h(A) = 1; h(B) = 20";
    let marking = mark(graph, "astar", &[(Path, "S B G"), (Cost, "10")]);
    assert_broken(
        &marking,
        &[(2, Rule::Path)],
        "h overestimates: h(B) is 20, but the rest of your path from B costs 3",
    );
}

#[test]
fn a_convention_is_named_with_the_options_that_it_needs() {
    let marking =
        mark_under(&route(TOWNS), "ucs", GoalTest::Generation.into(), &[(Order, "S B A")]);
    assert!(
        marking.to_string().replace('\n', " ").contains("with the options that you gave"),
        "{marking}"
    );
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn our_own_trace_is_right_working_in_every_format(route in routes()) {
        let formats = [Format::Text, Format::Markdown, Format::Csv, Format::Latex, Format::Html, Format::Json];
        let mut formats = formats.into_iter().cycle();
        for (name, &book) in SEARCHERS.iter().flat_map(|name| Convention::ALL.iter().map(move |book| (name, book))) {
            let (mut text, run) = (Vec::new(), Run::new(&route).budget(Budget::default().nodes(40)));
            let summary = trace(&searcher(name, book.into()), run, formats.next().unwrap(), &mut text).unwrap();
            if !summary.is_out_of_budget() {
                let text = String::from_utf8(text).unwrap();
                let marking = mark_under(&route, name, book.into(), &[(Working, &text)]);
                prop_assert_eq!(marking.verdict, Some(Right), "{}\n{}", text, marking);
            }
        }
    }
}

#[test]
fn every_number_beside_a_path_is_checked() {
    let line = "S -> A 2; A -> B 5; B -> G 4; S -> G 20; h(S) = 10; h(A) = 8; h(B) = 3.5; h(G) = 0";
    let path = |name, typed| mark(line, name, &[(Path, typed)]);
    for name in ["astar", "idastar", "rbfs"] {
        for right in [
            "S(0) A(2) B(7) G(11)",
            "S(10) A(8) B(3.5) G(0)",
            "S(10) A(10) B(10.5) G(11)",
            "S(0) A(2) B(5) G(4)",
            "S(2) A(5) B(4) G",
            "S, A, B, G (11)",
        ] {
            assert_eq!(path(name, right).verdict, Some(Right), "{name}: {right}");
        }
        for wrong in ["S(0) A(99) B(7) G(11)", "S(1) A(2) B(7) G(11)", "S, A, B, G (cost 12)"] {
            assert_eq!(path(name, wrong).verdict, Some(Wrong), "{name}: {wrong}");
        }
    }
    for (typed, step, words) in [
        ("S(0) A(99) B(7) G(11)", 2, "you have 99 beside A, but its g is 2"),
        ("S(0) A(3) B(8) G(12)", 2, "you have 3 beside A, but its g is 2"),
        ("S(10) A(8) B(6) G(0)", 3, "its h is 3.5"),
        ("S(0) A(2) B(6) G(4)", 3, "the edge from A to B costs 5"),
        ("S, A, B, G (12)", 4, "For the cost you have"),
    ] {
        assert_broken(&path("astar", typed), &[(step, Rule::Number)], words);
    }
    let carried_on = mark(line, "ucs", &[(Path, "S(0) A(3) B(8) G(12)"), (Cost, "12")]);
    assert_broken(&carried_on, &[(2, Rule::Number)], "you have 3 beside A");
    let slipped = "S(0) A(3) B(8) G(12)";
    assert_eq!(mark(line, "ucs", &[(Order, slipped), (Path, slipped)]).broken.len(), 1);
}

#[test]
fn a_slip_in_a_tables_sum_is_not_blamed_on_the_order_of_its_frontier() {
    let graph = "S -> A 2; S -> B 5; A -> C 4; A -> B 1; B -> G 6; C -> G 2; h(S) = 7; h(A) = 5; h(B) = 5; h(C) = 2";
    let table = "node|frontier\nS|A(7), B(10)\nA|B(8), C(8)\nB|C(8), G(11)\nC|G(8)\nG|";
    let marking = mark(graph, "astar", &[(Working, table)]);
    assert_broken(&marking, &[(3, Rule::Number)], "11 beside G");
    let blamed = marking.diagnosis.names();
    assert!(["ignores-h", "sums-estimates"].iter().all(|name| !blamed.contains(name)), "{marking}");
}
