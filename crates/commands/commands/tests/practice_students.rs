//! A student for each classic mistake goes through Practise's questions, and on to the next exercise.

use arad_check::ClassicMistake;
use serde_json::Value;

use crate::practice::Search;

/// Each searcher, the kind of exercise that it is practised on, and its mistakes.
const STUDENTS: [(&str, &str, &str); 14] = [
    (
        "bfs",
        "graph",
        "late-goal-test wrong-frontier edges-both-ways wrong-child-order expands-again",
    ),
    ("dfs", "graph", "marks-on-push goes-past-goal"),
    ("ids", "graph", "no-restart never-backs-up visited-set-in-dls"),
    ("dls:3", "graph", "limit-off-by-one"),
    (
        "ucs",
        "graph",
        "early-goal-test last-edge-only keeps-dearer-path wrong-tie highest-first follows-last-node",
    ),
    ("astar", "graph", "ignores-g ignores-h sums-estimates never-reopens"),
    ("minimax", "alphabeta", "players-swapped"),
    ("alphabeta", "alphabeta", "no-pruning shallow-pruning wrong-cut-rule late-cut global-bounds"),
    ("expectimax", "chance", "ignores-probabilities chance-as-min chance-as-max"),
    ("backtracking", "csp", "adds-forward-checking"),
    (
        "backtracking+forward",
        "csp",
        "no-forward-checking forward-checking-too-far leaves-out-dead-ends",
    ),
    ("backtracking+mac", "csp", "stops-at-forward-checking"),
    ("backtracking+forward+mrv+degree+lcv", "csp", "ignores-mrv ignores-degree ignores-lcv"),
    ("ac3", "arcs", "no-requeue one-way-arcs stops-at-forward-checking"),
];

fn names(list: &Value) -> Vec<String> {
    let name = |one: &Value| one.as_str().or(one["name"].as_str()).unwrap().to_string();
    list.as_array().unwrap().iter().map(name).collect()
}

/// Answers rightly up to the first question that shows `mistake`, and there makes it. Gives the
/// causes that are named, where nothing was suspected before.
fn play(exercise: &Value, using: &str, mistake: &str, rules: &[(&str, &str)]) -> Vec<String> {
    assert!(exercise["otherSearcher"].is_null(), "{using} is not kept");
    let search = Search(exercise["source"].as_str().unwrap(), using);
    let colours = exercise["colours"].as_u64().map(|colours| colours.to_string());
    let options: Vec<_> =
        colours.iter().map(|it| ("colours", &**it)).chain(rules.to_vec()).collect();
    let quiz = search.ask("questions", &options);
    let shows_it = |(_, one): &(usize, &Value)| names(&one["shows"]).iter().any(|it| it == mistake);
    let Some((place, question)) =
        quiz["questions"].as_array().unwrap().iter().enumerate().find(shows_it)
    else {
        return Vec::new();
    };
    let wrong = names(&question["choices"]).into_iter().filter(|one| question["answer"] != **one);
    let mut critiques = wrong.map(|answer| {
        let place = place.to_string();
        let asked = [&options[..], &[("question", &place), ("answer", &answer)]].concat();
        let critique = search.ask("critique", &asked);
        assert!(critique["reason"].as_str().unwrap().trim_end().ends_with('.'), "{critique}");
        names(&critique["causes"])
    });
    critiques.find(|causes| causes.iter().any(|cause| cause == mistake)).unwrap_or_default()
}

/// Whether the mistake is named, and then again on the exercise that its critique leads to.
fn is_caught_twice(using: &str, kind: &str, mistake: &str, rules: &[(&str, &str)]) -> bool {
    let (mut suspects, mut seed) = (vec![mistake.to_string()], "0".to_string());
    (0..2).all(|_| {
        let listed = suspects.join(",");
        let asked = [rules, &[("suspects", &listed), ("after", &seed)]].concat();
        let exercise = Search(kind, using).ask("next-exercise", &asked);
        let exposes = names(&exercise["exposes"]);
        let exposes_all = suspects.iter().all(|suspect| exposes.contains(suspect));
        println!("{using} {mistake}: suspects {suspects:?}, exposes {exposes:?}");
        seed = exercise["seed"].as_str().unwrap().into();
        suspects = play(&exercise, using, mistake, rules);
        exposes_all && !suspects.is_empty()
    })
}

#[test]
fn each_mistake_is_named_and_shows_again_on_the_next_exercise() {
    let mut missed = Vec::new();
    for (using, kind, mistakes) in STUDENTS {
        missed.extend(mistakes.split(' ').filter(|one| !is_caught_twice(using, kind, one, &[])));
    }
    assert!(missed.is_empty(), "{missed:?}");
    assert!(is_caught_twice("bfs", "graph", "drops-repeats", &[("repeats", "none")]));
}

#[test]
fn every_mistake_of_a_search_has_a_student_unless_no_question_can_show_it() {
    let of_whole_answers = "lists-generated gives-path leaves-out-start last-pass-only path-backwards \
                            wrong-parent gives-solution right-to-left move-on-tie";
    let lists = STUDENTS.iter().map(|student| student.2).chain([of_whole_answers, "drops-repeats"]);
    let known: Vec<&str> = lists.flat_map(str::split_whitespace).collect();
    // Those of heap games and of counting come after these.
    let all = ClassicMistake::all();
    let last = all.iter().position(|mistake| mistake.name == "gives-solution").unwrap();
    for mistake in &all[..=last] {
        assert!(known.contains(&mistake.name), "{}", mistake.name);
    }
}
