use std::collections::{HashMap, HashSet};

use arad_alphabeta::AlphaBeta;
use arad_bestfirst::{AStar, Ucs};
use arad_bfs::Bfs;
use arad_boards::GameTree;
use arad_check::{Attempt, Part};
use arad_dfs::Dfs;
use arad_graphs::Route;
use arad_graphs::files::Source;
use arad_search::AnySearcher;
use arad_search::Convention::{self, Standard};

use super::KINDS;
use crate::outline::Outline;
use crate::question::{Mark, Question};

fn question(kind: &str, book: Convention, seed: u64) -> Question {
    Outline::of_kind(kind, book).unwrap().draw(seed).unwrap()
}

fn about(kind: &str, problem: &str) -> Question {
    Outline::of_kind(kind, Standard).unwrap().pose(problem).unwrap()
}

/// Each answer's credit, and the causes of them all.
fn marked(question: &Question, typed: &[impl ToString]) -> (Vec<f64>, Vec<&'static str>) {
    let marks = question.mark(&typed.iter().map(ToString::to_string).collect::<Vec<_>>()).unwrap();
    let mut causes: Vec<_> = marks.iter().flat_map(|mark| mark.diagnosis.names()).collect();
    causes.dedup();
    (marks.iter().map(|mark: &Mark| mark.credit).collect(), causes)
}

#[test]
fn every_kind_gives_its_key_full_marks_and_the_same_problem_for_the_same_seed() {
    for kind in KINDS {
        let [one, again] = [7, 7].map(|seed| question(kind.name, Standard, seed));
        assert_eq!(one.problem, again.problem);
        assert_eq!(
            marked(&one, &one.answers()),
            (vec![1.0; one.asks.len()], vec![]),
            "{}",
            kind.name
        );
    }
}

#[test]
fn a_stored_map_is_coloured_in_alphabetical_order() {
    let answers = about("csp", "A -- G 1\nB -- G 1\nC -- F 1\nD -- E 1\n").answers();
    assert_eq!(answers, ["A=red, B=red, C=red, D=red, E=green, F=green, G=green"]);
}

#[test]
fn a_damaged_problem_is_refused() {
    for (kind, problem) in [
        ("count", "uniform:99999,99"),
        ("count", "uniform:1,4000000000"),
        ("heaps", "heaps:[900,900,900]"),
        ("alphabeta", "tree:[[1,"),
        ("graph", ""),
    ] {
        assert!(Outline::of_kind(kind, Standard).unwrap().pose(problem).is_err(), "{problem}");
    }
}

#[test]
fn each_mistake_in_a_graph_is_named_under_every_convention() {
    for (&book, seed) in Convention::ALL.iter().zip(10..) {
        let question = question("graph", book, seed);
        let source = Source::from_bytes("graph.txt", question.problem.as_bytes()).unwrap();
        let route = source.graph().unwrap().between("S", "G").unwrap();
        let attempt = Attempt::new([(Part::Order, "")]).with_arrows();
        let searchers: [&dyn AnySearcher<Route>; 4] = [
            &Bfs::new().rules(book),
            &Dfs::new().rules(book),
            &Ucs::new().rules(book),
            &AStar::new().rules(book),
        ];
        for (place, searcher) in searchers.into_iter().enumerate() {
            attempt.each_answer(&route, searcher, |mistake, wrote| {
                let (Some(mistake), Some(wrote)) = (mistake, wrote) else { return true };
                let mut typed = question.answers();
                typed[place] = wrote.order.join(", ");
                if place == 3 {
                    (typed[4], typed[5]) = (wrote.path.join(", "), wrote.number.unwrap());
                }
                let (credits, causes) = marked(&question, &typed);
                assert!(credits.iter().any(|&credit| credit < 1.0), "{book}: {}", mistake.name);
                // Where the answer is also right under other rules, those are named first.
                assert!(causes.contains(&mistake.name), "{book}: {typed:?}");
                true
            });
        }
    }
}

#[test]
fn each_mistake_in_a_tree_is_named_even_beside_a_blank_or_a_stray_value() {
    for (&book, seed) in Convention::ALL.iter().zip(10..) {
        let question = question("alphabeta", book, seed);
        let tree: GameTree = question.problem["tree:".len()..].parse().unwrap();
        let attempt = Attempt::in_game([(Part::Order, "")]);
        attempt.each_answer(&tree, &AlphaBeta::new().rules(book), |mistake, wrote| {
            let (Some(mistake), Some(wrote)) = (mistake, wrote) else { return true };
            for value in [&*wrote.number.unwrap(), "", "99"] {
                let (_, causes) = marked(&question, &[value, &wrote.order.join(" "), ""]);
                assert_eq!(causes.first(), Some(&mistake.name), "{book}: {value}");
            }
            true
        });
    }
}

#[test]
fn a_slip_in_the_counts_is_charged_once() {
    // N_DLS = 1 + 10 + 100 + 1,000 + 10,000, and N_IDS = 5 + 40 + 300 + 2,000 + 10,000.
    let question = about("count", "uniform:10,4");
    for (typed, credits, causes) in [
        (["11,111", "12345"], [1.0, 1.0], vec![]),
        (["11110", "12340"], [0.5, 1.0], vec!["leaves-out-root"]),
        (["1111", "1234"], [0.0, 1.0], vec!["depth-off-by-one"]),
        (["10000", "10000"], [0.0, 0.0], vec!["last-level-only"]),
        (["11111", "11111"], [1.0, 0.0], vec!["counts-levels-once"]),
        (["10000", "77"], [0.0, 0.0], vec!["last-level-only"]),
        (["", "12340"], [0.0, 0.5], vec!["leaves-out-root"]),
        (["76", "lots"], [0.0, 0.0], vec![]),
    ] {
        assert_eq!(marked(&question, &typed), (credits.into(), causes), "{typed:?}");
    }
}

#[test]
fn a_slip_in_a_heap_game_is_charged_once() {
    let question = about("heaps", "heaps:[9,2,2]");
    assert_eq!(question.answers(), ["[1], [2,1,1], [2,2]", "[2,2]"]);
    for (typed, credits, causes) in [
        (["[1] [1,1,1] [2,2] [3,2,1]", "[2,2]"], [0.0, 1.0], vec!["no-two-heap-moves"]),
        (["[1] [2,1,1] [2,2] [3,2,2]", "[2,2] [3,2,2]"], [2.0 / 3.0, 1.0], vec![]),
        (["[3,2,2]", "[3,2,2]"], [0.0, 0.0], vec![]),
        (["[1] [2,1,1]", "none"], [2.0 / 3.0, 1.0], vec![]),
        (["[1]", "none"], [1.0 / 3.0, 0.0], vec![]),
    ] {
        assert_eq!(marked(&question, &typed), (credits.into(), causes), "{typed:?}");
    }
}

#[test]
fn there_are_counts_enough_for_a_large_class() {
    let counts: HashSet<_> =
        (0..3000).map(|seed| question("count", Standard, seed).problem).collect();
    assert!(counts.len() > 400, "{}", counts.len());
}

fn leaves_of(question: &Question) -> Vec<&str> {
    question
        .problem
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|leaf| !leaf.is_empty())
        .collect()
}

/// The leaves that are evaluated and those that are pruned, given which are which.
fn by_pattern(question: &Question, is_pruned: &[bool]) -> [String; 2] {
    [false, true].map(|wanted| {
        let own = leaves_of(question).into_iter().zip(is_pruned).filter(|(_, is)| **is == wanted);
        own.map(|(leaf, _)| leaf).collect::<Vec<_>>().join(", ")
    })
}

fn pattern_of(question: &Question) -> Vec<bool> {
    let pruned = &question.answers()[2];
    leaves_of(question).iter().map(|leaf| pruned.split(", ").any(|one| one == *leaf)).collect()
}

#[test]
fn no_pattern_of_pruning_is_right_on_a_fifth_of_the_trees() {
    let mut counts = HashMap::<_, usize>::new();
    let all: Vec<_> = (0..50).map(|seed| question("alphabeta", Standard, seed)).collect();
    for one in &all {
        *counts.entry(pattern_of(one)).or_default() += 1;
    }
    assert!(counts.values().all(|&count| count < 10), "{counts:?}");
}

#[test]
fn one_leaf_too_many_is_charged_once() {
    for seed in 0..12 {
        let question = question("alphabeta", Standard, seed);
        let right = pattern_of(&question);
        for extra in (0..right.len()).filter(|&leaf| right[leaf]) {
            let mut pattern = right.clone();
            pattern[extra] = false;
            let [evaluated, pruned] = by_pattern(&question, &pattern);
            let (credits, _) = marked(&question, &[&question.answers()[0], &evaluated, &pruned]);
            assert!(credits[1] < 1.0, "{} {evaluated}", question.problem);
            assert_eq!(
                [credits[0], credits[2]],
                [1.0; 2],
                "{} {evaluated} {credits:?}",
                question.problem
            );
        }
    }
}

#[test]
fn a_losing_position_that_is_left_out_is_charged_once() {
    for seed in 0..20 {
        let question = question("heaps", Standard, seed);
        let answers = question.answers();
        let missed = answers[1].split(", ").next().unwrap();
        let without = |list: &str| {
            let rest: Vec<&str> = list.split(", ").filter(|&one| one != missed).collect();
            if rest.is_empty() { "none".into() } else { rest.join(", ") }
        };
        let (credits, _) = marked(&question, &[without(&answers[0]), without(&answers[1])]);
        assert!(credits[0] < 1.0 && credits[1] == 1.0, "{}: {credits:?}", question.problem);
    }
}
