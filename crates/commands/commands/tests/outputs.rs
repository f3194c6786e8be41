use arad_commands::Status;

use crate::support::Memory;

#[test]
fn a_refused_experiment_keeps_the_old_rows() {
    let host = Memory::with(&[("runs.csv", "precious"), ("list.txt", "heaps:2\nromania")]);
    let ended = host.run("experiment list.txt --using minimax --output runs.csv");
    assert_eq!(ended.status, Status::BadInput);
    assert_eq!(host.file("runs.csv").unwrap(), "precious");
}

#[test]
fn a_cancelled_comparison_keeps_the_old_picture() {
    let host = Memory::with(&[("plot.svg", "precious")]);
    host.cancel.cancel();
    assert_eq!(host.run("compare heaps:3,2,1 --output plot.svg").status, Status::OutOfBudget);
    assert_eq!(host.file("plot.svg").unwrap(), "precious");
}

#[test]
fn an_edited_sheet_is_replaced_only_by_force() {
    let line = "exercise count --seed 7 --output hw";
    let host = Memory::with(&[("hw/count-7.md", "edited")]);
    let refused = host.run(line);
    assert!(refused.status == Status::BadInput && refused.text.contains("--force"));
    assert_eq!(host.file("hw/count-7.md").unwrap(), "edited");
    assert_eq!(host.file("hw/keys/count-7.md"), None);

    assert_eq!(host.run(&format!("{line} --force")).status, Status::Answered);
    assert_ne!(host.file("hw/count-7.md").unwrap(), "edited");
    assert_eq!(host.run(line).status, Status::Answered);
}

#[test]
fn a_figure_that_could_mislead_says_what_it_is() {
    for (line, says, does) in [
        ("search othello --using alphabeta:2", "divided by 1,000", true),
        ("compare othello --using alphabeta:2,minimax:2", "divided by 1,000", true),
        ("search othello:4 --using alphabeta", "divided by 1,000", false),
        ("count othello --depth 2", "only at the depth where it ends", true),
    ] {
        assert_eq!(crate::support::run(line, &[]).text.contains(says), does, "{line}");
    }
}

#[test]
fn an_experiment_by_depth_draws_its_plot() {
    let host = Memory::with(&[("problems.txt", "heaps:3,2,1\nheaps:4,2,1\n")]);
    host.run("experiment problems.txt --using bfs,ids --by-depth --output plot.svg");
    let svg = host.file("plot.svg").unwrap();
    assert!(svg.contains("solution depth") && svg.contains(">ids<"), "{svg}");
}
