//! The binary, run as a user runs it.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arad"));
    command
        .args(line.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
fn run(command: &mut Command, input: &str) -> (i32, String, String) {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

#[test]
fn json_keys_and_exit_statuses() {
    for (line, status, pointer, expected) in [
        ("moves heaps:2,2", 0, "/positions/5", json!("[]")),
        ("search romania --using bfs --trace", 0, "/order/4", json!("Fagaras")),
        ("search romania --using ucs", 0, "/max_frontier", json!(4)),
        ("search uniform:10,5 --using ids", 0, "/iterations/2/generated", json!(111)),
        ("search heaps:30,30 --using minimax --max-nodes 1,000", 3, "/generated", json!(1000)),
        ("search puzzle:0,2,1,3,4,5,6,7,8 --using idastar", 0, "/outcome", json!("exhausted")),
        ("search tree:[[4,6],[4,1]] --using alphabeta --trace", 0, "/leaves", json!([4, 6, 4])),
        (
            "compare heaps:3,2,1 --using dls,minimax --limit 1",
            0,
            "/results/1/generated",
            json!(933),
        ),
        (
            "compare puzzle:142/305/678 --using astar:misplaced,ucs",
            0,
            "/results/0/searcher",
            json!("astar:misplaced"),
        ),
        ("overhead --branching 2 --depth 10", 0, "/ids/formula", json!("4083")),
        ("analyse nim:3,5,7", 0, "/grundy", json!(1)),
        ("table wythoff:3,3 --p 2", 0, "/losing", json!(["[]", "[1,1]", "[3,2]"])),
        ("count tictactoe", 0, "/games", json!("255168")),
        ("check romania --using ucs --order Arad,Timisoara", 1, "/expected", json!("Zerind")),
        ("audit romania", 0, "/consistent", json!(true)),
        ("match nim:1,2 --using perfect,perfect --games 2", 0, "/games", json!(["win", "loss"])),
        ("train nim:2,1 --episodes 200", 0, "/share", json!(1.0)),
        ("experiment random:heaps --count 5 --using bfs", 0, "/summary/0/found", json!(5)),
    ] {
        let (code, out, errors) = run(command(line).arg("--json"), "");
        let answer: Value = serde_json::from_str(&out).expect(&errors);
        assert_eq!((code, answer.pointer(pointer)), (status, Some(&expected)), "{line}");
    }
}

#[test]
fn bad_input_gets_one_sentence() {
    for (line, says) in [
        ("moves heaps:3,two,1", "\"two\""),
        ("moves hepas:3", "\"heaps\""),
        ("search romania --to Bucarest --using bfs", "\"Bucharest\""),
        ("search romania --using bsf", "\"bfs\""),
        ("search romania --using minimax", "two players"),
        ("search romania --using bfs --limit 3", "--limit"),
        ("search romania --using bfs --misere", "--misere"),
        ("search heaps:4000000000,4000000000 --using bfs", "--max-nodes"),
        ("search nowhere.txt --using bfs", "nowhere.txt"),
        ("analyse connect4:1111111", "full"),
        ("draw romania -o map.jpg", ".svg"),
        ("compare heaps 3,2,1", "heaps:3,2,1"),
        ("experiment random:nim --using bfs -o runs.json", ".csv"),
        ("exercise graph -o sheet.tex", "folder"),
    ] {
        let (code, out, errors) = run(&mut command(line), "");
        assert!(
            code == 2 && out.is_empty() && errors.contains(says) && errors.lines().count() == 1,
            "{line}: {errors}"
        );
    }
}

#[test]
fn standard_input_is_a_file_or_a_player() {
    assert!(
        run(&mut command("search - --using ucs --from a --to b"), "from;to;cost\nA;B;1,5")
            .1
            .contains("costs 1.5")
    );
    assert!(run(&mut command("play heaps:3,2"), "2 from both\n").1.ends_with("You win!\n"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("search uniform:10,9 --using ids --trace").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_failed_run_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tree.svg");
    std::fs::write(&path, "precious").unwrap();
    for line in ["draw romania --using minimax -o", "draw romania --using bfs --max-nodes 3 -o"] {
        assert_ne!(run(command(line).arg(&path), "").0, 0);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    }
    assert_eq!(run(command("draw romania --using bfs -o").arg(&path), "").0, 0);
    assert!(std::fs::read_to_string(&path).unwrap().starts_with("<svg"));
}

#[test]
fn pictures_plots_and_slides_are_written_as_pdf_and_png() {
    let folder = tempfile::tempdir().unwrap();
    for (line, file, holds) in [
        ("draw heaps:1,2 -o stones.PNG", "stones.PNG", "PNG\r\n"),
        ("overhead --branching 2 --depth 1-3 -o plot.pdf", "plot.pdf", "/Count 1"),
        ("draw romania --using astar --slides -o talk.pdf", "talk.pdf", "/Count 7"),
        ("draw romania --using ucs,astar --slides -o two.pdf", "two.pdf", "/Count 21"),
    ] {
        let (code, _, errors) = run(command(line).current_dir(folder.path()), "");
        assert_eq!(code, 0, "{line}: {errors}");
        let bytes = std::fs::read(folder.path().join(file)).unwrap();
        assert!(String::from_utf8_lossy(&bytes).contains(holds), "{line}");
    }
}

#[test]
fn no_output_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let inputs = [("g.dot", "digraph { S -> G }"), ("list.txt", "romania"), ("h.csv", "S,1\nG,0")];
    for (name, text) in inputs {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    std::fs::write(folder.path().join("graphs.txt"), "g.dot --from S --to G").unwrap();
    for line in [
        "draw g.dot --from S --to G -o g.dot",
        "draw g.dot --from S --to G --using bfs -o ./g.dot",
        "experiment list.txt --using bfs -o list.txt",
        "experiment graphs.txt --using astar --heuristic h.csv -o h.csv",
    ] {
        let (code, _, errors) = run(command(line).current_dir(folder.path()), "");
        assert!(code == 2 && errors.contains("is an input"), "{line}: {errors}");
    }
    for (name, text) in inputs {
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_class_list_may_have_a_heading() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command("exercise count --students - -o sheets");
    let (code, _, errors) = run(command.current_dir(folder.path()), "Name,ID\nA,1\nB,2\n");
    assert!(code == 0 && errors.contains("heading") && errors.contains("2 sheets"), "{errors}");
}

#[test]
fn a_hard_link_to_an_input_is_an_input() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("g.dot"), "digraph { S -> G }").unwrap();
    std::fs::hard_link(folder.path().join("g.dot"), folder.path().join("link.dot")).unwrap();
    let mut command = command("draw g.dot --from S --to G -o link.dot");
    let (code, _, errors) = run(command.current_dir(folder.path()), "");
    assert!(code == 2 && errors.contains("is an input"), "{errors}");
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let mut child = command("audit -").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"start: S\ngoal: G\nS -> G 1\nh(S) = 5").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
