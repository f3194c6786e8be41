//! Homework from a lecturer's own file.

use arad_commands::Status;
use serde_json::{Value, json};

use crate::support::{Memory, run};

const TOWN: &str = include_str!("../../../../examples/homework/town.txt");
const SEARCH: &str = include_str!("../../../../examples/homework/search.toml");
const GAMES: &str = include_str!("../../../../examples/homework/games.toml");
const BOOK: &str = "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n\"One, Student\",1,11,a,A\n\"Two, Student\",2,12,b,A\n";

/// The host after `assign`, with the problem's file spoilt, and what `assign` said.
fn assigned(toml: &str) -> (Memory, String) {
    let host = Memory::with(&[("w/hw.toml", toml), ("w/town.txt", TOWN), ("book.csv", BOOK)]);
    let ended =
        host.run("assign w/hw.toml --students book.csv --output hw --secret open-sesame-42");
    assert_eq!(ended.status, Status::Answered, "{}", ended.text);
    host.files.lock().unwrap().retain(|(path, _)| !path.starts_with("w"));
    (host, ended.text)
}

fn problems(host: &Memory, question: usize) -> Vec<String> {
    let record: Value = host.file("hw/keys/homework.json").unwrap().parse().unwrap();
    let students = record["students"].as_array().unwrap().iter();
    students.map(|one| one["questions"][question]["problem"].as_str().unwrap().into()).collect()
}

fn marked(host: &Memory, answers: &str) -> (Value, String) {
    host.files.lock().unwrap().push(("a.csv".into(), answers.into()));
    let ended = host.run("mark hw --answers a.csv --force --gradebook book.csv");
    assert_eq!(ended.status, Status::Answered, "{}", ended.text);
    (ended.json["students"][0].clone(), host.file("hw/marks/gradebook.csv").unwrap())
}

#[test]
fn the_examples_go_from_the_class_list_to_the_gradebook_with_only_their_folder() {
    for (toml, column, out_of) in [(SEARCH, "Week 3", 20), (GAMES, "Week 5", 16)] {
        let (host, _) = assigned(toml);
        let (student, book) = marked(&host, &host.file("hw/keys/answers.csv").unwrap());
        assert_eq!([&student["score"], &student["out_of"]], [out_of; 2]);
        assert!(
            book.contains(&format!("Section,{column}\n"))
                && book.ends_with(&format!("b,A,{out_of}\n")),
            "{book}"
        );
        assert_ne!(problems(&host, 0)[0], problems(&host, 0)[1]);
    }
}

#[test]
fn a_variant_keeps_its_estimates_as_sound_as_they_were() {
    let toml = "[[question]]\nproblem = 'g.txt'\nask = ['admissible', 'consistent']\nvary = ['costs', 'names', 'order']\n";
    for (estimate, answers) in [(7, "yes,yes"), (1, "yes,no"), (9, "no,no")] {
        let graph = TOWN.replace("h(Market) = 7", &format!("h(Market) = {estimate}"));
        let host = Memory::with(&[("hw.toml", toml), ("g.txt", &graph)]);
        host.run("assign hw.toml --students 12 --output hw --secret open-sesame-42");
        let key = host.file("hw/keys/answers.csv").unwrap();
        assert_eq!(key.matches(answers).count(), 12, "{key}");
        let mut all = problems(&host, 0);
        all.dedup();
        assert_eq!(all.len(), 12);
    }
}

#[test]
fn answers_are_columns_in_the_order_asked_and_get_their_causes() {
    let toml = "[[question]]\nproblem = 'town.txt'\nusing = 'ucs'\nask = ['admissible', 'cost', 'order']\npoints = 1\n\
                [[question]]\nproblem = 'tree:[[3,5],[3,4],[1,9]]'\nusing = 'alphabeta'\nask = 'move'\n";
    let (host, said) = assigned(toml);
    assert!(!said.contains("cannot catch"), "{said}");
    let said = assigned("[[question]]\nproblem = 'romania'\nusing = 'ucs'\n").1;
    assert!(said.contains("question 1 cannot catch: edges-both-ways in UCS"), "{said}");
    let header = "name,id,1a admissible,1b UCS cost,1c UCS order,2a alpha-beta move\n";
    assert!(host.file("hw/answers.csv").unwrap().starts_with(header));
    let points = |row: &str| marked(&host, &format!("{header},11,{row}\n")).0;
    assert_eq!(
        points("Yes.,10,Quay Market Bridge Park Mill Farm,2")["points"],
        json!([0.25, 0.25, 0.5, 1])
    );
    let hasty = points("no,15,Quay Market Bridge,3");
    assert_eq!(
        (&hasty["points"][0], &hasty["points"][3], &hasty["causes"][0]),
        (&json!(0), &json!(0), &json!("early-goal-test"))
    );
}

#[test]
fn a_slip_gets_its_line_and_cause() {
    for (lines, said) in [
        ("problem = 'town.txt'\nusng = 'ucs'", "line 4: unknown field `usng`"),
        ("problem = “town.txt”", "curly quotes"),
        ("problem = 'twon.txt'\nusing = 'ucs'", "line 2, question 1: "),
        ("problem = 'town.txt'\nusing = 'astr'", "astar"),
        ("problem = 'town.txt'\nusing = 'ucs'\nask = 'pth'", "path"),
        ("problem = 'town.txt'\nusing = 'ucs'\nask = 'value'", "ucs finds no value"),
        ("problem = 'town.txt'\nusing = 'ucs'\nask = 'move'", "a game between players"),
        ("problem = 'town.txt'\nask = 'cost'", "say whose"),
        ("problem = 'town.txt'\nusing = 'ucs'\nvary = 'leaves'", "cannot vary in its leaves"),
        ("problem = 'town.txt'\nusing = 'ucs'\npoints = -1", "points should be"),
        ("problem = 'uniform:10,9'\nusing = 'bfs'", "too many for homework"),
        ("problem = 'queens:4'\nusing = 'annealing'", "annealing"),
        ("generate = 'graph'\nnodes = 1000", "from 5 to 24"),
        ("generate = 'graph'\ndepth = 3", "by nodes, not depth"),
        ("text = 'Why?'", "either a problem"),
    ] {
        let toml = format!("title = 'T'\n[[question]]\n{lines}\n");
        let ended = run(
            "assign hw.toml --students 1 --output hw --secret open-sesame-42",
            &[("hw.toml", &toml), ("town.txt", TOWN)],
        );
        assert!(
            ended.status == Status::BadInput && ended.text.contains(said),
            "{lines}: {}",
            ended.text
        );
    }
}

#[test]
fn a_bank_takes_a_file_and_explains_each_classic_mistake() {
    let toml = "[[question]]\nproblem = 'town.txt'\ntext = 'Not a box: {1:SA:=x}'\nusing = 'ucs'\nask = ['order', 'cost']\n";
    let host = Memory::with(&[("hw.toml", toml), ("town.txt", TOWN)]);
    assert!(
        host.run("bank hw.toml --output bank.xml --secret open-sesame-42")
            .text
            .contains("wrote 1 question ")
    );
    let xml = host.file("bank.xml").unwrap();
    let bank = roxmltree::Document::parse(&xml).unwrap();
    let question = bank.descendants().find(|node| node.has_tag_name("questiontext")).unwrap();
    let text = question.first_element_child().unwrap().text().unwrap();
    assert_eq!(text.matches('{').count(), 2);
    assert!(
        text.contains(
            "{1:NUMERICAL:=10:0~%0%15:0#Perhaps (early-goal-test): The same answer comes from"
        ),
        "{text}"
    );
}

#[test]
fn a_question_in_words_needs_no_problem_and_waits_for_the_lecturer() {
    let (host, _) = assigned("[[question]]\ntext = \"Why is *BFS* complete?\"\nask = \"text\"\n");
    assert!(host.file("hw/print.html").unwrap().contains("<em>BFS</em>"));
    let (marks, _) = marked(&host, "id,1a\n11,It tries each depth in turn\n");
    assert_eq!(marks["status"], "held");
}
