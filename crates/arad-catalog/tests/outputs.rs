use arad_catalog::Status;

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
