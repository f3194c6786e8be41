//! A slip gets an error that says what to write. Only our own words and error codes are compared,
//! since the compiler's words change from one version to the next.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const IMPORTS: &str = "#![allow(unused)]
use {arad_bestfirst::*, arad_game::*, arad_heaps::*, arad_minimax::*, arad_search::*};
struct Count;
impl Game for Count {
    type State = u32;
    type Move = u32;
    fn start(&self) -> u32 { 3 }
    fn moves(&self, _: &u32) -> impl Iterator<Item = u32> { 1..2 }
    fn apply(&self, left: &u32, taken: &u32) -> u32 { left - taken }
    fn is_goal(&self, left: &u32) -> bool { *left == 0 }
}
fn bfs(_: &Count) -> Option<Vec<u32>> { None }
fn compare<G: Game>(_: &G, _: &[&dyn AnySearcher<G>]) {}";

const SEARCHER: &str = "becomes one with `searcher!(f)`";
const HEURISTIC: &str = "`|state: &MyState| 0`";
const EVALUATION: &str = "`|state: &MyState, to_move: Player| 0.0`";
const TWO_PLAYER: &str = "write `impl TwoPlayer for Count`";
// For these the compiler has advice of its own.
const WRONG_ARGUMENT: &str = "E0631";
const MISSING_ARGUMENT: &str = "E0593";

/// Each slip, and the advice that it must get.
const SLIPS: &[(&str, &str)] = &[
    ("Searcher::search(&bfs, &Count)", SEARCHER),
    ("compare(&Count, &[&bfs])", SEARCHER),
    ("AStar::new().heuristic(|left: &u32| *left > 0).search(&Count)", HEURISTIC),
    ("AStar::new().heuristic(|left: u32| left).search(&Count)", WRONG_ARGUMENT),
    ("AStar::new().heuristic(3).search(&Count)", HEURISTIC),
    (r#"compare(&Count, &[&AStar::new().heuristic(Named("h", |_: &u32| "far"))])"#, HEURISTIC),
    ("Minimax::new().evaluation(|_: &Heaps| 0.0).search(&HeapGame::new([1]))", MISSING_ARGUMENT),
    (
        "Minimax::new().evaluation(|_: &Heaps, _: Player| true).search(&HeapGame::new([1]))",
        EVALUATION,
    ),
    ("compare(&HeapGame::new([1]), &[&Minimax::new().evaluation(0.5)])", EVALUATION),
    ("Minimax::new().search(&Count)", TWO_PLAYER),
    ("compare(&Count, &[&Minimax::new()])", TWO_PLAYER),
];

fn program(place: usize) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("slip_{place}.rs"))
}

#[test]
#[ignore = "the test below runs it, with the variable that makes trybuild keep each error"]
fn compile_the_slips() {
    let cases = trybuild::TestCases::new();
    for (place, (slip, _)) in SLIPS.iter().enumerate() {
        fs::write(program(place), format!("{IMPORTS}\nfn main() {{\n    {slip};\n}}\n")).unwrap();
        cases.compile_fail(program(place));
    }
}

#[test]
fn each_slip_is_told_what_to_write() {
    let compiled = Command::new(env::current_exe().unwrap())
        .args(["--ignored", "compile_the_slips"])
        .env("TRYBUILD", "overwrite")
        .output()
        .unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    for (place, (slip, advice)) in SLIPS.iter().enumerate() {
        let error = fs::read_to_string(program(place).with_extension("stderr")).unwrap();
        assert!(error.contains(advice), "{slip} gets:\n{error}");
    }
}
