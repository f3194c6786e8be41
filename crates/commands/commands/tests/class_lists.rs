//! However a class list or its answers change, no mark is lost or wrong in silence.

use arad_commands::Status;
use serde_json::{Value, json};

use crate::support::{Ended, Memory};

const ASSIGN: &str = "assign count --students class.csv --output hw --secret open-sesame-42";

fn put(host: &Memory, name: &str, text: &str) {
    host.files.lock().unwrap().push((name.into(), text.into()));
}

fn assign(host: &Memory, list: &str) -> Ended {
    put(host, "class.csv", list);
    host.run(ASSIGN)
}

fn assigned(list: &str) -> Memory {
    let host = Memory::default();
    let ended = assign(&host, list);
    assert_eq!(ended.status, Status::Answered, "{}", ended.text);
    host
}

/// Each student's two right answers, with a comma between.
fn right(host: &Memory) -> Vec<String> {
    let key = host.file("hw/keys/answers.csv").unwrap();
    let answers = |row: &str| {
        row.split(',')
            .rev()
            .take(2)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect::<Vec<_>>()
            .join(",")
    };
    key.lines().skip(1).map(answers).collect()
}

fn mark(host: &Memory, answers: &str, options: &str) -> Ended {
    put(host, "in.csv", answers);
    host.run(&format!("mark hw --answers in.csv {options}"))
}

fn scores(marked: &Ended) -> Value {
    marked.json["students"].as_array().unwrap().iter().map(|one| one["score"].clone()).collect()
}

#[test]
fn a_student_keeps_their_sheet_however_the_list_changes() {
    let host = assigned("Name\nAsh Oak\nBay Elm\n");
    let before = right(&host);
    for list in [
        "Name,ID\nAsh Oak,11\nBay Elm,12\n",
        "Surname,First name,Email\nOAK,Ash,a@example.org\nElm,Bay,b@example.org\n",
        "Name,ID,Email\nAsh Pine,21,a@example.org\nBay Elm,22,b@example.org\n",
        "ID\n021\n2.2E+01\n",
    ] {
        assert_eq!(assign(&host, list).status, Status::Answered, "{list}");
        assert_eq!(right(&host), before, "{list}");
    }
    let sheets =
        host.files.lock().unwrap().iter().filter(|(path, _)| path.starts_with("hw/sheets")).count();
    assert_eq!(sheets, 2);
}

#[test]
fn a_list_that_leaves_it_in_doubt_is_refused() {
    for (before, after) in [
        ("Name\nAsh Oak\n", "Name\nAshe Oak\n"),
        ("Name\nAsh Oak\n", "ID\n11\n"),
        ("Name\nAsh Oak\n", "Name,ID\nAsh Oak,11\nAsh Oak,12\n"),
        ("Name,ID\nAsh Oak,11\n", "Name,ID\nAsh Oak,12\n"),
        ("Name,ID\nAsh Oak,11\nBay Elm,12\n", "Name,ID\nAsh Oak,12\nBay Elm,11\n"),
    ] {
        let host = assigned(before);
        let record = host.file("hw/keys/homework.json");
        assert!(assign(&host, after).text.contains("not clear whether"), "{after}");
        assert_eq!(host.file("hw/keys/homework.json"), record);
        assert_eq!(host.run(&format!("{ASSIGN} --force")).status, Status::Answered);
    }
}

#[test]
fn whoever_leaves_is_named_and_has_the_same_sheet_on_coming_back() {
    let host = assigned("Name\nAsh Oak\nBay Elm\n");
    let before = right(&host);
    let text = assign(&host, "Name\nAsh Oak\nFir Yew\n").text;
    let warning = "Bay Elm is no longer on the list, so do not hand out hw/sheets/Bay-Elm-";
    assert!(text.replace(std::path::MAIN_SEPARATOR, "/").contains(warning), "{text}");
    assert!(mark(&host, "Name,1a,1b\nBay Elm,1,2\n", "").text.contains("has left the class list"));
    assign(&host, "Name,ID\nAsh Oak,1\nBay Elm,2\nFir Yew,3\n");
    assert_eq!(right(&host)[..2], before);
}

#[test]
fn a_cell_may_have_two_lines_but_a_stray_quote_swallows_nobody() {
    let host = Memory::default();
    let two_lines =
        "Name,ID,Notes\n\"Ash\nOak\",11,\"extra time,\nsits in front\"\nBay Elm,12,\n```\n";
    assert_eq!(assign(&host, two_lines).json["students"], 2);
    assert!(host.file("hw/answers.csv").unwrap().contains("Ash Oak,11"));
    for stray in ["Name,ID\n\"Ash Oak,11\nBay Elm,12\n", "Name,ID\n\"Ash,11\nBay,12\nFir\",13\n"] {
        assert!(assign(&Memory::default(), stray).text.contains("line 2"), "{stray}");
    }
}

#[test]
fn a_row_that_is_partly_someone_elses_is_pointed_out() {
    let host = assigned("Name,ID\nAsh Oak,30941\nBay Elm,123456789012\n");
    let [ash, bay] = &right(&host)[..] else { panic!() };
    let marked = mark(&host, &format!("ID,1a,1b\n3.0941E+04,{ash}\n1.23457E+11,{bay}\n"), "");
    assert_eq!(scores(&marked), json!([2, 2]));
    assert_eq!(marked.json["attention"].as_array().unwrap().len(), 1, "{}", marked.text);

    let marked = mark(&host, &format!("Name,ID,1a,1b\nAsh Oak,999,{ash}\n"), "--afresh");
    assert_eq!(scores(&marked), json!([null, null]));
    assert!(marked.text.contains("the ID \"999\" is not theirs"), "{}", marked.text);
    let both = format!("Name,ID,1a,1b\nAsh Oak,30941,{ash}\nAsh Oak,999,1,2\n");
    assert_eq!(scores(&mark(&host, &both, "--latest"))[0], 2);
}

#[test]
fn the_latest_row_is_the_one_with_the_latest_time() {
    let host = assigned("Name\nAsh Oak\n");
    let answers = &right(&host)[0];
    for (first, second, score) in [
        ("2026-03-02 10:00", "2026-03-01 23:00", json!(2)),
        ("3/2/2026 1:05:00 PM", "3/2/2026 9:05:00 AM", json!(2)),
        ("1/4/2026 10:00", "31/3/2026 10:00", json!(2)),
        ("2026-03-02 10:00", "2026-03-02 10:00", json!(0)),
        ("1/4/2026 10:00", "2/3/2026 10:00", Value::Null),
        ("soon", "2026-03-02 10:00", Value::Null),
    ] {
        let rows =
            format!("Timestamp,Name,1a,1b\n{first},Ash Oak,{answers}\n{second},Ash Oak,1,2\n");
        assert_eq!(
            scores(&mark(&host, &rows, "--latest --afresh"))[0],
            score,
            "{first} and {second}"
        );
    }
}

#[test]
fn mark_replaces_only_what_it_wrote_itself() {
    let host = assigned("Name\nAsh Oak\n");
    let (wrong, right) =
        ("Name,1a,1b\nAsh Oak,1,2\n", format!("Name,1a,1b\nAsh Oak,{}\n", right(&host)[0]));
    put(&host, "own/grades.csv", "a term's work");
    assert!(mark(&host, wrong, "--output own").text.contains("was not written by mark"));
    assert_eq!(host.file("own/grades.csv").unwrap(), "a term's work");

    assert_eq!(scores(&mark(&host, wrong, "")), json!([0]));
    assert_eq!(scores(&mark(&host, &right, "")), json!([2]));
    for newer in [".arad-marks.json", "causes.html"] {
        host.files.lock().unwrap().retain(|(path, _)| !path.ends_with(newer));
    }
    assert_eq!(scores(&mark(&host, wrong, "")), json!([0]), "a folder from before receipts");
    put(&host, "hw/marks/grades.csv", "edited");
    assert!(mark(&host, wrong, "").text.contains("has been edited"));
    assert_eq!(mark(&host, wrong, "--force").status, Status::Answered);
    assert!(mark(&host, wrong, "--output ''").text.contains("the name is empty"));
}

#[test]
fn a_list_gives_no_name_or_id_that_it_does_not_have() {
    for (list, expected) in [
        ("Student ID,Section\n11,Lab A\n12,Lab A\n", "\n11,11,"),
        ("Nombre,ID\nAsh Oak,11\nBay Elm,12\n", "\nAsh Oak,11,"),
        ("3/25/2026,Ash Oak,11\n3/26/2026,Bay Elm,12\n", "\nAsh Oak,11,"),
        ("ID,Start time,Email,Your name\n1,9:05,anonymous,Ash Oak\n", "\nAsh Oak,,\n"),
    ] {
        let blank = assigned(list).file("hw/answers.csv").unwrap();
        assert!(blank.contains(expected), "{blank}");
    }
    let rounded = assign(&Memory::default(), "Name,ID\nAsh Oak,1.23457E+11\n");
    assert!(rounded.text.contains("has rounded the ID"), "{}", rounded.text);
}
