//! Each classic mistake has an entry in the manual, whose example is diagnosed as that mistake.

use std::collections::BTreeSet;
use std::fs;

use arad_check::{ClassicMistake, Counts, HeapQuestion, MistakeFamily};
use arad_heaps::{Ending, HeapGame, Heaps};

/// What the entry says, and the values of `N_DLS` and `N_IDS` that this comes to.
const WRONG_COUNTS: [(&str, &str, [u64; 2]); 6] = [
    ("leaves-out-root", "are 6 and 8", [6, 8]),
    ("last-level-only", "are 4 and 4", [4, 4]),
    ("counts-levels-once", "N_IDS is 7", [7, 7]),
    ("repeats-deepest-most", "= 17", [7, 17]),
    ("depth-off-by-one", "are 3 and 4", [3, 4]),
    ("depth-off-by-one", "or 15 and 26", [15, 26]),
];

/// What the entry says, its game, and the one position that is then given as lost, if any.
fn wrong_positions() -> [(&'static str, &'static str, HeapGame, Option<Heaps>); 3] {
    let wythoff = HeapGame::new([1, 1]).with_ending(Ending::Normal);
    [
        ("wrong-ending", "say that [1] is won", HeapGame::new([1]), None),
        ("no-two-heap-moves", "[1,1] is lost", wythoff, Some(Heaps::new([1, 1]))),
        (
            "winners-for-losers",
            "[2] is lost and [1] is not",
            HeapGame::new([2]),
            Some(Heaps::new([2])),
        ),
    ]
}

fn entry(name: &str) -> String {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/mistakes.md");
    let page = fs::read_to_string(page).unwrap();
    let (_, rest) = page.split_once(&format!("\n### `{name}`\n")).expect(name);
    rest.split("\n##").next().unwrap().replace('\n', " ")
}

/// The manual's own test runs each `arad check`, and holds it to the diagnosis that is shown.
#[test]
fn every_mistake_is_diagnosed_by_a_command_or_below() {
    let below =
        [&WRONG_COUNTS.map(|case| case.0)[..], &wrong_positions().map(|case| case.0)].concat();
    for ClassicMistake { name, .. } in ClassicMistake::all() {
        let entry = entry(name);
        let is_shown = entry.contains("$ arad check") && entry.contains(&format!(" ({name}): "));
        // The Python package's tests run these.
        let is_in_code =
            entry.contains(">>> arad.check_searcher") && entry.contains(&format!("['{name}']"));
        assert!(is_shown || is_in_code || below.contains(&name), "nothing tests {name}");
    }
}

#[test]
fn the_wrong_counts_are_blamed_on_their_mistakes() {
    for (name, words, wrong) in WRONG_COUNTS {
        assert!(entry(name).contains(words), "{name} no longer says {words}");
        let diagnosis =
            Counts { branching: 2, depth: 2 }.diagnose(|_, sums| sums.totals() == wrong);
        assert!(diagnosis.names().contains(&name), "{name}: {:?}", diagnosis.names());
    }
}

#[test]
fn the_wrong_positions_are_blamed_on_their_mistakes() {
    for (name, words, game, lost) in wrong_positions() {
        assert!(entry(name).contains(words), "{name} no longer says {words}");
        let lost = BTreeSet::from_iter(lost);
        let diagnosis = HeapQuestion(game).diagnose(|_, answers| answers.losing == lost);
        assert!(diagnosis.names().contains(&name), "{name}: {:?}", diagnosis.names());
    }
}
