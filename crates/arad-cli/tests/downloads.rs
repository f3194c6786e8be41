//! Marking what a course site downloads, and the lecturer's own marks.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const GRAPH: &str = "start: S\ngoal: G\nS -> A 1\nA -> G 1\nS -> B 5\n";
const WEEK: &str =
    "[[question]]\nproblem = \"g.txt\"\nusing = \"ucs\"\nask = [\"path\", \"cost\"]\n";
const CLASS: &str = "Name,Student ID\nStudent One,1001\nStudent Two,1002\nStudent Three,1003\n";
const RIGHT: &str = "1a: S A G\n1b: 2\n";

struct Course(TempDir);

impl Course {
    fn with(week: &str) -> Self {
        let course = Self(tempfile::tempdir().unwrap());
        for (name, text) in [("g.txt", GRAPH), ("week.toml", week), ("class.csv", CLASS)] {
            course.put(name, text);
        }
        course.run("assign week.toml --students class.csv -o hw --secret only-for-a-test").unwrap();
        course
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn zip(&self, name: &str, files: &[(&str, String)]) {
        let mut zip = zip::ZipWriter::new(File::create(self.0.path().join(name)).unwrap());
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    }

    /// The name and the first line of each file in a site's pack.
    fn pack(&self, site: &str) -> Vec<String> {
        let path = self.0.path().join(format!("hw/marks/feedback-{site}.zip"));
        let mut zip = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
        let places = 0..zip.len();
        let entry = |at| {
            let file = zip.by_index(at).unwrap();
            let name = file.name().unwrap().into_owned();
            format!("{name} {}", io::read_to_string(file).unwrap().lines().next().unwrap())
        };
        places.map(entry).collect()
    }

    fn run(&self, line: &str) -> Result<Vec<u8>, String> {
        let mut arad = Command::new(env!("CARGO_BIN_EXE_arad"));
        let ended = arad.args(line.split(' ')).current_dir(&self.0).output().unwrap();
        if ended.status.success() {
            Ok(ended.stdout)
        } else {
            Err(String::from_utf8(ended.stderr).unwrap())
        }
    }

    /// Each student's score, or else their status.
    fn mark(&self, words: &str) -> Value {
        let marks: Value =
            serde_json::from_slice(&self.run(&format!("mark hw {words} --json")).unwrap()).unwrap();
        let outcome =
            |one: &Value| one[if one["score"].is_null() { "status" } else { "score" }].clone();
        marks["students"].as_array().unwrap().iter().map(outcome).collect()
    }
}

fn right(id: u32) -> String {
    format!("id: {id}\n{RIGHT}")
}

#[test]
fn canvas_gives_late_and_repeated_files_and_takes_feedback_back() {
    let course = Course::with(WEEK);
    course.zip(
        "first.zip",
        &[
            ("onestudent_11_99_answers.txt", "id: 1001\n1a: S A G\n1b: 7\n".into()),
            ("onestudent_11_100_answers-1.txt", right(1001)),
            ("onestudent_11_101_working.pdf", "%PDF".into()),
            ("twostudent_LATE_12_102_answers.txt", right(1002)),
            ("__MACOSX/._twostudent_LATE_12_102_answers.txt", "clutter".into()),
        ],
    );
    assert_eq!(course.mark("first.zip"), json!([2, 2, "missing"]));
    assert!(course.text("hw/marks/attention.txt").contains("Student Two (1002) handed in late"));
    course.zip(
        "second.zip",
        &[("twostudent_LATE_12_200_answers.txt", "id: 1002\n1a: S A G\n1b:\n".into())],
    );
    for download in ["second.zip", "first.zip"] {
        assert_eq!(course.mark(download), json!([2, 1, "missing"]));
        assert_eq!(
            course.pack("canvas"),
            [
                "onestudent_11_100_feedback.txt Student One (1001): 2 out of 2.",
                "twostudent_12_200_feedback.txt Student Two (1002): 1 out of 2."
            ]
        );
    }
}

#[test]
fn moodle_gives_folders_in_any_encoding_and_takes_feedback_back() {
    let course = Course::with(WEEK);
    let wide = format!("\u{feff}{}", right(1001).replace('\n', "\r\n"));
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    course.put("in/week/Student One_7_assignsubmission_file/answers.txt", wide);
    course.put("in/Student Two_8_assignsubmission_file_mine.txt", RIGHT);
    course.put("in/Student Three_9_assignsubmission_file_/a.txt", right(1003));
    course.put("in/Student Three_9_assignsubmission_file_/b.txt", "id: 1003\n1b: 9");
    assert_eq!(course.mark("in"), json!([2, 2, "doubled"]));
    assert_eq!(
        course.pack("moodle")[0],
        "Student One_7_assignsubmission_file_/feedback.txt Student One (1001): 2 out of 2."
    );
}

#[test]
fn a_file_under_anothers_id_is_held_and_spoils_nothing() {
    let course = Course::with(WEEK);
    course.put("in/onestudent_11_1_a.txt", right(1001));
    course.put("in/twostudent_12_2_a.txt", "id: 1001\n1b: 9");
    course.put("in/nobodyknown_13_3_a.txt", "id: 1001\n1b: 8");
    course.put("in/someoneelse_14_4_a.txt", right(1003));
    assert_eq!(course.mark("in"), json!([2, "held", "held"]));
    assert_eq!(course.pack("canvas").len(), 2);
    course.put("o.csv", "student;question;points\nStudent Two;all;1,5\n");
    assert_eq!(course.mark("in --overrides o.csv"), json!([2, 1.5, "held"]));
}

#[test]
fn held_answers_are_filled_in_and_survive_every_marking() {
    let course = Course::with(&WEEK.replace("\"cost\"", "\"cost\", \"text\""));
    course.put("in/a.txt", "id: 1001\n1a: see my photo\n1b: 2\n1c: It is\n  cheaper.\n");
    course.put("in/b.txt", right(1002));
    assert_eq!(course.mark("in"), json!(["held", 2, "missing"]));
    let filled = course
        .text("hw/marks/held.csv")
        .replace("1a,,", "1a,0.5,")
        .replace("1c,,", "1c,2,well put");
    assert!(filled.contains("cheaper."));
    course.put("hw/marks/held.csv", &filled);
    for words in ["in --overrides hw/marks/held.csv", "in", "in --afresh --force"] {
        assert_eq!(course.mark(words), json!([3.5, 2, "missing"]));
        assert_eq!(course.text("hw/marks/held.csv"), filled);
    }
    course.put("in/a.txt", "id: 1001\n1a: see my photo\n1b: 2\n1c: No idea.\n");
    course.mark("in");
    assert!(course.text("hw/marks/attention.txt").contains("has changed 1c"));
    for (rows, words) in [
        ("1002,1b,3", "from 0 to 1"),
        ("1002,4z,1", "no question"),
        ("9,1a,1", "not in the class"),
        ("1002,1a,1\n1002,1a,0", "different points"),
    ] {
        course.put("o.csv", format!("student,question,points\n{rows}\n"));
        assert!(course.run("mark hw in --overrides o.csv").unwrap_err().contains(words), "{rows}");
    }
    for (row, score) in [("1002,1b,0\n", 1), ("", 2)] {
        course.put("o.csv", format!("student,question,points\n{row}"));
        assert_eq!(course.mark("in --overrides o.csv")[1], score);
    }
}

#[test]
fn anothers_key_is_reported_and_the_class_page_has_rates_and_rules() {
    let course = Course::with("[[question]]\ngenerate = \"graph\"\n");
    let key = course.text("hw/keys/answers.csv");
    let rows: Vec<&str> = key.lines().collect();
    course.put(
        "in.csv",
        [rows[0], &rows[1].replace("Student One,1001", "Student Two,1002")].join("\n"),
    );
    course.mark("in.csv");
    assert!(course.text("hw/marks/attention.txt").contains("is the key of Student One (1001)"));

    let course = Course::with(&WEEK.replace("\"path\"", "\"order\""));
    course.put("in/a.txt", "id: 1001\n1a: S B A G\n1b: 2");
    course.put("in/b.txt", "id: 1002\n1a: S A G\n1b: 2");
    let marks: Value = serde_json::from_slice(&course.run("mark hw in --json").unwrap()).unwrap();
    assert_eq!(marks["answers"][0]["% right"], 50, "{marks}");
    assert_eq!(marks["rules"][0]["rule"], "choice");
    assert!(course.text("hw/marks/causes.html").contains("takes a node that is not next"));
}

#[test]
fn what_is_past_a_limit_is_refused_or_held() {
    let course = Course::with(WEEK);
    course.zip("deep.zip", &[(&format!("{}a.txt", "in/".repeat(17)), right(1001))]);
    assert!(course.run("mark hw deep.zip").unwrap_err().contains("limit of 16 folders"));
    course.put("cut.zip", "PK");
    assert!(course.run("mark hw cut.zip").unwrap_err().contains("damaged"));
    course.zip("large.zip", &[("onestudent_11_1_a.txt", right(1001) + &" ".repeat(1 << 20))]);
    assert_eq!(course.mark("large.zip")[0], "held");
    assert!(course.text("hw/marks/attention.txt").contains("limit of 64 KiB"));
}
