use std::collections::HashMap;
use std::sync::Arc;

use arad_registry::failure::Result;
use arad_registry::searcher::RULE_FLAGS;
use arad_registry::{ValueType, problems, searchers};
use arad_search::Convention::Standard;
use arad_tables::Format;
use serde_json::{Value, json};

use super::posed::PosedSearch;
use super::{Asked, Statement, Task, with_its_files};
use crate::file::FileQuestion;
use crate::handout::Handout;
use crate::outline::Outline;
use crate::question::{Posed, Right};

const GRAPH: &str =
    "start: S\ngoal: G\nS -> B 2\nS -> A 1\nA -> B 1\nA -> G 9\nB -> G 3\nh(A) = 1\nh(B) = 3\n";
const TREE: &str = "tree:[[[3,3],[8,1]],[[2,4],[6,7]],[[3,14],[5,2]]]";

/// The question as `assign` takes it from a file.
fn fetched(mut question: Value) -> Result<FileQuestion> {
    question["files"] = json!({
        "g.txt": GRAPH,
        "h.txt": "h(A) = 3719\nh(B) = 2\n",
        "maze.txt": "#####\n#S  #\n# # #\n#  G#\n#####\n",
        "c.csp": "A, B, C, D, E in 1..3\nA > B\nB != C\nD < E\n",
    });
    let mut question: FileQuestion = serde_json::from_value(question).unwrap();
    let named = format!("{:?} {} {:?}", question.problem, question.options, question.using.list());
    question.files.retain(|name, _| named.contains(&**name));
    let host = Statement::default();
    with_its_files(question, Standard, [].into_iter(), "".as_ref(), &host.context(&host, 20_000))
}

fn set(question: Value) -> Result<Outline> {
    Outline::new(fetched(question)?, Standard)
}

fn sheet_and_key(question: Value) -> Result<(String, Vec<String>)> {
    let task = Arc::new(Task::read(&fetched(question)?, Standard, &[], &[Asked::Order])?);
    let (question, mut sheet) =
        (PosedSearch::new(&task, task.statement.text())?, Handout::untitled());
    question.state(&mut sheet)?;
    Ok((sheet.render(Format::Html), question.answers().iter().map(Right::written).collect()))
}

/// Rules are stated alike for every problem, so one that `tries_rules` is enough.
fn settings(tries_rules: bool) -> Vec<String> {
    let own = "; --weight 3; --width 1; --heuristic zero; --heuristic h.txt; --heuristic misplaced; --limit 1; \
        --limit 2; --limit 1 --evaluation zero; --limit 1 --evaluation seeds; --misere; --normal; --distinct; \
        --take 1,2; --players 3; --p 2; --m 2; --reserve 0; --to 1; --to A; --to 1,0,2,3; --from A; --from A=3; \
        --undirected; --diagonals; --cut-corners; --visit-all; --empty-capture; --layers min,max; --with pvs; \
        --with fail-hard; --all; --colours 2; --sideways 2";
    let mut settings: Vec<String> = own.split("; ").map(String::from).collect();
    for flag in RULE_FLAGS.iter().filter(|_| tries_rules) {
        if let ValueType::Choice(choices) = flag.value_type() {
            settings.extend(choices.iter().map(|choice| format!("--{} {choice}", flag.name)));
        }
    }
    settings
}

#[test]
fn a_setting_that_changes_the_key_changes_the_sheet() {
    let every: Vec<&str> = searchers::ALL.iter().map(|kind| kind.name).collect();
    let (paths, games) = (&["astar"][..], &["alphabeta", "maxn"][..]);
    let (limited, constraints) = (&["alphabeta:1", "alphabeta:1:discs"][..], &["backtracking"][..]);
    let cases = [
        ("g.txt", &every[..]),
        (TREE, &every),
        ("c.csp", &["backtracking", "backtracking+forward", "ac3"]),
        ("maze.txt", paths),
        ("romania", paths),
        ("puzzle:1,3,2,0", paths),
        ("jugs:4,3", paths),
        ("missionaries:2,2,2", paths),
        ("uniform:2,2", paths),
        ("heaps:2,1", games),
        ("nim:3,1", games),
        ("wythoff:1,2", games),
        ("imitation:1,2", games),
        ("poker:1,1", limited),
        ("grundy:5", games),
        ("tictactoe", limited),
        ("connect4", limited),
        ("kalah:2,1", limited),
        ("othello:4", limited),
        ("queens:4", constraints),
        ("australia", constraints),
    ];
    let untried = problems::ALL
        .iter()
        .filter(|kind| !cases.iter().any(|(one, _)| one.starts_with(kind.name)));
    assert_eq!(untried.map(|kind| kind.name).collect::<Vec<_>>(), ["sudoku", "tour"]);
    for (problem, searchers) in cases {
        let mut stated = 0;
        for using in searchers {
            let mut keys = HashMap::new();
            for options in settings(["g.txt", TREE].contains(&problem)) {
                let question = json!({ "problem": problem, "using": using, "options": options });
                let Ok((sheet, key)) = sheet_and_key(question) else { continue };
                let (first, other) = keys.entry(sheet).or_insert((key.clone(), options.clone()));
                assert_eq!(
                    *first, key,
                    "{problem} by {using}: {other:?} and {options:?} look alike"
                );
            }
            stated += keys.len();
        }
        assert!(stated > 0, "{problem}");
    }
}

#[test]
fn a_sheet_has_what_its_key_went_by() {
    for (problem, using, options, words) in [
        ("g.txt", "astar", "--weight 2.6875", "2.6875·h"),
        ("g.txt", "astar", "--heuristic h.txt", "h=3719"),
        ("g.txt", "astar, greedy:h.txt", "", "h(A) = 3719"),
        ("g.txt", "astar", "--heuristic zero", "Every h is 0."),
        ("g.txt", "ucs", "--convention aima4", "If they still tie, the oldest"),
        ("g.txt", "path-beam", "--width 9173", "width is 9173"),
        ("nim:2,1", "alphabeta", "--misere", "last stone"),
        ("jugs:4,3", "bfs", "--to 1", "to have 1 in any jug"),
        ("puzzle:1,3,2,0", "astar", "", "The goal is 01/23"),
        ("maze.txt", "bfs", "--visit-all", "The digits stand for (3,3)"),
    ] {
        let (sheet, _) =
            sheet_and_key(json!({ "problem": problem, "using": using, "options": options }))
                .unwrap();
        assert!(sheet.contains(words), "{problem} {options}: {words}");
    }
}

#[test]
fn what_no_sheet_could_state_is_refused() {
    for (problem, using) in [(TREE, "mcts"), (TREE, "alphabeta+killer"), ("othello:4", "minimax:1")]
    {
        let refusal = set(json!({ "problem": problem, "using": using })).err().unwrap();
        assert!(refusal.to_string().contains("sheet"), "{refusal}");
    }
}

#[test]
fn pvs_has_pruned_leaves_and_maxn_a_move() {
    let pvs = json!({ "problem": "tree:[[3,12,8],[2,4,6],[14,5,2]]", "using": "alphabeta+pvs", "ask": "pruned" });
    assert_eq!(set(pvs).unwrap().draw(0).unwrap().answers(), ["4, 6"]);
    let tree = "tree:[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]]";
    let maxn = json!({ "problem": tree, "options": "--players 3", "using": "maxn", "ask": "move" });
    let question = set(maxn).unwrap().draw(0).unwrap();
    assert_eq!(
        ["1", "2"].map(|typed| question.mark(&[typed.into()]).unwrap()[0].credit),
        [0.0, 1.0]
    );
}

#[test]
fn a_constraint_problem_varies_in_its_order() {
    for (problem, options) in
        [("c.csp", ""), ("australia", "--from WA=red"), ("g.txt", "--colours 3")]
    {
        let question = json!({ "problem": problem, "options": options, "using": "backtracking", "vary": "order" });
        let outline = set(question).unwrap();
        let keys: Vec<_> = (0..6).map(|seed| outline.draw(seed).unwrap().answers()).collect();
        assert!(keys.iter().any(|key| *key != keys[0]), "{problem}");
    }
}

#[test]
fn points_come_in_halves_unless_an_earlier_release_shared_them() {
    let points =
        |outline: Outline| outline.template.asks.iter().map(|ask| ask.points).collect::<Vec<_>>();
    let question = json!({ "generate": "alphabeta", "points": 5 });
    assert_eq!(points(set(question.clone()).unwrap()), [1.5, 2.5, 1.0]);
    let stored = serde_json::from_value(question).unwrap();
    assert_eq!(points(Outline::new(stored, Standard).unwrap()), [1.25, 2.5, 1.25]);
}
