//! A tournament from a folder of students' programs.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

/// Plays the first move that it is offered, after leaving a file behind.
const FIRST: &str = r#"touch mine; while read -r line; do m=${line#*\"moves\":[}; echo "{\"move\":${m%%[],]*}}"; done"#;
const CHEAT: &str =
    r#"echo "my plan" >&2; while read -r line; do sleep 0.1; echo '{"move":"win"}'; done"#;
const EXPORT: &str = "Student,ID,SIS Login ID,Section\n    Points Possible,,,\n\"One, Student\",11,one,A\n\"Two, Student\",12,two,A\n\"Three, Student\",13,three,A\n\"Four, Student\",14,four,A\n";

fn can_confine() -> bool {
    arad_commands::require_confinement().is_ok()
}

fn arad(folder: &Path, line: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arad"));
    command.args(line.split(' ')).env("COURSE_SECRET", "hush").current_dir(folder).output().unwrap()
}

fn report(folder: &Path, start: &str) -> String {
    let mut files = fs::read_dir(folder.join("in-reports")).unwrap().flatten();
    fs::read_to_string(
        files.find(|file| file.file_name().to_string_lossy().starts_with(start)).unwrap().path(),
    )
    .unwrap()
}

#[test]
fn a_class_plays_and_each_student_hears_how_it_went() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (name, text) in [
        ("book.csv", EXPORT),
        ("in/onestudent_11_900_agent-1.sh", ". ./first.sh"),
        ("in/onestudent_11_901_first-1.sh", FIRST),
        ("in/twostudent_LATE_12_902_bot.sh", CHEAT),
        ("in/Student Three/project/main.sh", FIRST),
        ("in/Student Three/project/other.sh", "exit"),
        ("in/Student Four_14_assignsubmission_file/agent.sh", "echo 'no module' >&2"),
        ("in/Student Three/setup.py", ""),
        ("in/essay.pdf", ""),
        ("in/.DS_Store", ""),
    ] {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    let line = "tournament kalah --submissions in --games 2 --gradebook book.csv --points 8 --json";
    let trust = if can_confine() { "" } else { " --trust" };
    let play = |line: &str| arad(folder, &format!("{line}{trust}"));
    let output = play(line);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    let all = |key: &str, field: &str| {
        json[key]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one[field].to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(all("results", "player"), r#""Student Three" "onestudent" "twostudent""#);
    assert_eq!(all("results", "rank"), "1 1 3");
    assert_eq!(all("left_out", "player"), r#""Student Four" "essay""#);

    assert!(
        !folder.join("mine").exists() && !folder.join("in/Student Three/project/mine").exists()
    );
    assert!(
        report(folder, "Student-Four")
            .contains("left out, as it ended without a move, saying \"no module\"")
    );
    let cheat = report(folder, "twostudent");
    assert!(cheat.contains("my plan") && cheat.contains("\"win\" is not a legal move"), "{cheat}");
    assert!(!report(folder, "onestudent").contains("\"win\""));
    let book = fs::read_to_string(folder.join("in-reports/gradebook.csv")).unwrap();
    let last: Vec<_> = book.lines().map(|line| line.rsplit(',').next().unwrap()).collect();
    assert_eq!(last, ["Tournament", "8", "6", "0", "6", ""]);

    assert!(play(line).status.success(), "what is unedited is replaced");
    let (path, edited) = (folder.join("in-reports/gradebook.csv"), book.replace(",0\n", ",4\n"));
    fs::write(&path, &edited).unwrap();
    assert!(String::from_utf8_lossy(&play(line).stderr).contains("has been edited"));
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
    assert!(play(&format!("{line} --force")).status.success());
    assert_eq!(fs::read_to_string(&path).unwrap(), book);
}

#[test]
fn a_submission_reaches_only_its_own_folder_unless_it_is_trusted() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let outside = folder.display();
    let nosy = format!(
        "echo own > note; echo $(cat note '{outside}/key') $COURSE_SECRET end >&2; touch '{outside}/mark'; {FIRST}"
    );
    fs::create_dir(folder.join("in")).unwrap();
    for (name, text) in [("key", "answers"), ("in/nosy.sh", &nosy), ("in/plain.sh", FIRST)] {
        fs::write(folder.join(name), text).unwrap();
    }
    let line = "tournament kalah --submissions in --games 2";
    let output = arad(folder, line);
    assert_eq!(output.status.success(), can_confine());
    if can_confine() {
        assert!(report(folder, "nosy").contains("own end"));
    } else {
        assert!(String::from_utf8_lossy(&output.stderr).contains("--trust"));
    }
    assert!(!folder.join("mark").exists());

    assert!(arad(folder, &format!("{line} --trust")).status.success());
    assert!(report(folder, "nosy").contains("own answers hush end"));
    assert!(folder.join("mark").exists());
}
