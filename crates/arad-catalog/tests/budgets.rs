use arad_catalog::Status;

use crate::support::{Memory, run};

const LONG_JOBS: [&str; 9] = [
    "count nim:200000 --take 1-3",
    "search uniform:100000,2 --using rbfs",
    "search uniform:100000,2 --using ucs --trace",
    "check uniform:100000,2 --using ucs --order root",
    "analyse heaps:3000,3000,3000",
    "search puzzle:1,0,2,3,4,5,6,7,8,9,10,11,12,13,14,15 --using idastar:pdb",
    "audit puzzle:1,0,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
    "match connect4 --using random,random --games 1000000",
    "overhead --branching 9-10 --depth 7-8",
];

#[test]
fn every_long_job_hears_the_clock_and_a_cancel() {
    for line in LONG_JOBS {
        assert_eq!(
            run(&format!("{line} --max-seconds 0.05"), &[]).status,
            Status::OutOfBudget,
            "{line}"
        );
        let host = Memory::default();
        host.cancel.cancel();
        assert_eq!(host.run(line).status, Status::OutOfBudget, "{line}");
    }
}

#[test]
fn counting_and_reading_are_held_to_the_memory() {
    let tree = format!("[{}1]", "1,".repeat(100_000));
    let text = (0..20_000).map(|node| format!("S -> n{node}\n")).collect::<Vec<_>>().concat();
    let table = text.replace(" -> ", ",");
    let dot = format!("digraph {{ {text} }}");
    let files = [("t.txt", &*tree), ("g.txt", &text), ("g.csv", &table), ("g.dot", &dot)];
    for line in [
        "count nim:200000 --take 1-3",
        "moves t.txt",
        "moves g.txt --from S --to n1",
        "moves g.csv --from S --to n1",
        "moves g.dot --from S --to n1",
    ] {
        let ended = run(&format!("{line} --max-memory 2"), &files);
        assert!(
            ended.status == Status::OutOfBudget && ended.text.contains("memory"),
            "{line}: {}",
            ended.text
        );
    }
}

#[test]
fn a_long_default_label_is_kept_once() {
    let dot = format!(
        "digraph {{ edge [label=\"{}\"] {} }}",
        "x".repeat(100_000),
        "S -> G;".repeat(1000)
    );
    let ended = run("search g.dot --from S --to G --using bfs --max-memory 4", &[("g.dot", &dot)]);
    assert_eq!(ended.json["cost"], 1, "{}", ended.text);
}
