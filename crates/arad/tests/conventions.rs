use arad::Convention::{Aima2, Aima3, Aima4, Cs188, Poole, Standard};
use arad::prelude::*;
use arad::search::{ChildOrder, GoalTest, Ties};
use arad::teach::{Recording, trace};

use crate::support::{cost, order, route};

#[test]
fn romania_by_each_book() {
    let map = romania().route().unwrap();
    let initials = |searcher: &dyn AnySearcher<Route>| {
        order(&map, searcher).split(',').map(|town| &town[..1]).collect::<String>()
    };
    for (book, bfs, ids) in [
        (Standard, "ASTZF", "AASTZASF"),
        (Aima2, "ASTZAFORALAOSTZ", "AASTZASAF"),
        (Aima3, "ASTZF", "AASTZASAF"),
        (Aima4, "ASTZF", "AAZTSAZOTLSROF"),
        (Cs188, "ASTZFORL", "AASTZASF"),
        (Poole, "ASTZAFORALAOSTZ", "AASTZASAF"),
    ] {
        assert_eq!(
            (initials(&Bfs::new().rules(book)), initials(&Ids::new().rules(book))),
            (bfs.into(), ids.into())
        );
        assert_eq!(initials(&AStar::new().rules(book)), "ASRFP");
    }
    for (book, dfs) in [(Aima3, "AZOTLMDCRP"), (Aima4, "ASF"), (Cs188, "AZOSRPCDMLT")] {
        assert_eq!(initials(&Dfs::new().rules(book)), dfs);
    }
    assert_eq!(initials(&Ucs::new().rules(Aima3)), "AZTSORLFMPCD");
}

#[test]
fn faults_that_other_libraries_have() {
    assert_eq!(
        Ids::new().search(&route("S -> A; A -> S; G -> S")).unwrap().outcome,
        Outcome::Exhausted
    );
    assert_eq!(cost(&route("S -> A; S -> B; A -> B; B -> C; C -> G"), &Dls::new(3)), Some(3.0));
    assert_eq!(Dls::new(1).search(&route("S -> A; G -> S")).unwrap().outcome, Outcome::Cutoff);

    let inconsistent = route("S -> A 4; S -> B 1; B -> A 1; A -> G 4; h(B) = 5");
    assert_eq!(cost(&inconsistent, &AStar::new()), Some(6.0));
    assert_eq!(cost(&inconsistent, &AStar::new().rules(Cs188)), Some(8.0));

    let detour = route("S -> A 1; S -> G 9; A -> G 1");
    assert_eq!(cost(&detour, &Ucs::new()), Some(2.0));
    assert_eq!(cost(&detour, &Ucs::new().rules(GoalTest::Generation)), Some(9.0));

    let free_loops = route("S -> S 0; S -> A 0; A -> S 0; A -> G 0.5");
    for searcher in [
        &Ucs::new() as &dyn AnySearcher<Route>,
        &IdaStar::new(),
        &Rbfs::new(),
        &Bidirectional::new(),
    ] {
        assert_eq!(cost(&free_loops, searcher), Some(0.5));
    }
}

#[test]
fn each_choice_on_its_own() {
    let replaced = route("S -> A 5; S -> B 3; S -> C 1; C -> A 2; A -> G 9");
    assert_eq!(order(&replaced, &Ucs::new().rules(Aima3)), "S,C,B,A");
    assert_eq!(order(&replaced, &Ucs::new().rules(Aima4)), "S,C,B,A,A");
    let tied = route("S -> B 2; S -> C 1; S -> A 3; A -> G 9; h(A) = 0; h(B) = 1; h(C) = 2");
    for (ties, expected) in
        Ties::ALL.iter().zip(["S,B,C,A", "S,A,C,B", "S,A,B,C", "S,C,B,A", "S,A,B,C"])
    {
        assert_eq!(order(&tied, &AStar::new().rules(*ties)), expected, "{ties}");
    }
    assert_eq!(order(&tied, &Bfs::new().rules(ChildOrder::Name)), "S,A");
    assert!(
        Dls::new(3)
            .rules(Repeats::Reached)
            .search(&tied)
            .unwrap_err()
            .to_string()
            .contains("missed")
    );
}

#[test]
fn decimals_tie_as_they_do_on_paper() {
    assert_eq!(
        order(&route("S -> A 0.1; A -> B 0.2; S -> C 0.15; C -> D 0.15; D -> G 1"), &Ucs::new()),
        "S,A,C,B,D"
    );
}

#[test]
fn properties_follow_the_rules() {
    let optimal =
        |searcher: &dyn AnySearcher<Route>| searcher.profile().properties.unwrap().optimal;
    assert_eq!(optimal(&AStar::new()), "if h is admissible");
    assert_eq!(optimal(&AStar::new().rules(Aima3)), "if h is consistent");
    assert!(optimal(&Ucs::new().rules(Repeats::Reached)).starts_with("no"));
}

#[test]
fn a_traces_frontier_is_in_the_order_of_leaving() {
    let map = romania().route().unwrap();
    for (&book, &ties) in
        Convention::ALL.iter().flat_map(|book| Ties::ALL.iter().map(move |ties| (book, ties)))
    {
        let rules = Rules::from(book).ties(ties);
        for searcher in [
            &Bfs::new().rules(rules) as &dyn AnySearcher<Route>,
            &Dfs::new().rules(rules),
            &Ucs::new().rules(rules),
            &Greedy::new().rules(rules),
        ] {
            let run = Run::new(&map).budget(Budget::default().nodes(200));
            let recording = Recording::of(searcher, run, 1000).unwrap();
            for pair in recording.steps.windows(2) {
                assert_eq!(pair[0].frontier[0], pair[1].node);
            }
            let largest = recording.steps.iter().map(|step| step.frontier_len).max().unwrap();
            assert_eq!(largest as u64, recording.summary.report.counters.max_frontier);
        }
    }
}

#[test]
fn a_trace_keeps_names_as_text() {
    let graph = route("S -> \"=a|b_c\"; \"=a|b_c\" -> G");
    for (format, escaped) in [
        (Format::Csv, ",'=a|b_c"),
        (Format::Markdown, r"=a\|b\_c"),
        (Format::Latex, r"=a$|$b\_c"),
        (Format::Json, r#""order":["S","=a|b_c"]"#),
    ] {
        let mut out = Vec::new();
        trace(&Ucs::new(), Run::new(&graph), format, &mut out).unwrap();
        assert!(String::from_utf8(out).unwrap().contains(escaped), "{format}");
    }
}

#[test]
fn under_poole_the_first_sibling_and_the_latest_arrival_win_ties() {
    let tied = route("S -> A 1; S -> B 1; S -> C 2; A -> D 1; A -> E 1; C -> G 1");
    assert_eq!(order(&tied, &Ucs::new().rules(Poole)), "S,A,B,D,E,C");
    assert_eq!(order(&tied, &Ucs::new().rules(Ties::Lifo)), "S,B,A,E,D,C");
}
