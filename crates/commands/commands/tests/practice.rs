//! The playground's questions on a search, and what it says of a wrong answer.

use arad_commands::Request;
use serde_json::{Value, json};

use crate::playground::ask;

const TREE: &str = "tree:[[3,12,8],[2,4,6],[14,5,2]]";

/// A search of a named problem, or of a file's text.
pub struct Search<'a>(pub &'a str, pub &'a str);

impl Search<'_> {
    pub fn ask(&self, command: &str, options: &[(&str, &str)]) -> Value {
        let Self(problem, using) = *self;
        let subject = if problem.contains('\n') { "problem.txt" } else { problem };
        let request = Request::new(subject).option("using", using);
        let request = options.iter().fold(request, |all, (name, value)| all.option(name, *value));
        ask(command, &request, problem)
    }

    pub fn questions(&self) -> Vec<Value> {
        self.ask("questions", &[])["questions"].as_array().unwrap().clone()
    }

    /// The mistakes and the reason for giving `answer` to the first question with this `recap`.
    fn critique(&self, recap: &str, answer: &str) -> (Vec<String>, String) {
        let place = self.questions().iter().position(|one| one["recap"] == recap).expect(recap);
        let reply = self.ask("critique", &[("question", &place.to_string()), ("answer", answer)]);
        let causes = reply["causes"].as_array().unwrap().iter();
        let names = causes.map(|cause| cause["name"].as_str().unwrap().into());
        (names.collect(), reply["reason"].as_str().unwrap().into())
    }
}

#[test]
fn every_question_offers_its_answer_and_another() {
    let searches = [
        Search("romania", "dfs"),
        Search("romania", "ids"),
        Search("S....\n.....\n.....\n....G\n", "ucs"),
        Search("puzzle:142/635/708", "idastar"),
        Search(TREE, "alphabeta"),
        Search("heaps:2,2,1", "minimax"),
        Search("queens:8", "backtracking"),
        Search("queens:6", "backtracking+mac+mrv"),
        Search("australia", "ac3"),
    ];
    for search in searches {
        let questions = search.questions();
        assert!(questions.len() > 2, "{}", search.1);
        for question in questions {
            let choices = question["choices"].as_array().unwrap();
            assert!(choices.len() > 1 && choices.contains(&question["answer"]), "{question}");
        }
    }
}

#[test]
fn a_wrong_answer_gets_its_classic_mistake() {
    let early = "start: S\ngoal: G\nS -> A 2\nS -> B 1\nA -> G 1\nB -> G 5\n";
    let deep = "tree:[10,[[[5,7],8],9]]";
    let cases = [
        (Search(early, "ucs"), "go on", "Stop", "early-goal-test"),
        (Search(early, "ucs"), "stop", "Go on", "goes-past-goal"),
        (Search(early, "bfs"), "stop", "Go on", "late-goal-test"),
        (Search("A, B, C in 1..3\nA < B\nB < C\n", "ac3"), "queue C→B", "none", "no-requeue"),
        (Search("romania", "astar"), "Sibiu", "Zerind", "ignores-h"),
        (Search(TREE, "alphabeta"), "MIN cuts after 2", "Go on", "no-pruning"),
        (Search(deep, "alphabeta"), "MIN cuts after 5", "Go on", "no-pruning"),
        (Search("tree:[[3,4],[3,5]]", "alphabeta"), "MIN cuts after 3", "Go on", "wrong-cut-rule"),
        (Search(TREE, "minimax"), "MIN returns 3", "12", "players-swapped"),
        (Search("queens:6", "backtracking+forward"), "Q2=3", "Q2=4", ""),
        (
            Search("queens:6", "backtracking+forward"),
            "Q2 keeps {3, 4, 5, 6}",
            "{1, 2, 3, 4, 5, 6}",
            "no-forward-checking",
        ),
    ];
    for (search, recap, answer, mistake) in cases {
        let (names, _) = search.critique(recap, answer);
        assert_eq!(names.first().map_or("", String::as_str), mistake, "{recap}");
    }
}

#[test]
fn a_slip_gets_a_reason_and_no_blame() {
    let (names, reason) = Search("romania", "bfs").critique("Arad", "Iasi");
    assert!(names.is_empty() && reason.contains("you have Iasi, but"), "{reason}");
}

#[test]
fn fail_hard_explains_the_bound_that_it_returns() {
    let search = Search("tree:[[3,12],[14,2]]", "alphabeta+fail-hard");
    let questions = search.questions();
    let last_min = questions.iter().rposition(|one| one["recap"] == "MIN returns 3").unwrap();
    let reply = search.ask("critique", &[("question", &last_min.to_string()), ("answer", "2")]);
    let reason = reply["reason"].as_str().unwrap();
    assert!(reason.contains("the least, 2") && reason.ends_with("which is 3."), "{reason}");
}

#[test]
fn a_reason_tells_nothing_of_later_steps() {
    let (_, reason) = Search("romania", "bfs").critique("Sibiu", "Iasi");
    assert!(!reason.contains("Timisoara") && !reason.contains("Zerind"), "{reason}");
}

#[test]
fn an_unfiltered_domain_is_never_put_down_to_too_much_inference() {
    for problem in ["queens:4", "queens:6", "australia"] {
        let search = Search(problem, "backtracking+forward");
        for (place, question) in search.questions().iter().enumerate() {
            let prompt = question["prompt"].as_str().unwrap();
            let Some((_, rest)) = prompt.split_once(" had ") else { continue };
            let (had, place) = (rest.split_once('.').unwrap().0, place.to_string());
            let asked =
                [("question", &*place), ("answer", had), ("suspects", "forward-checking-too-far")];
            assert!(!search.ask("critique", &asked)["causes"].to_string().contains("too-far"));
        }
    }
}

#[test]
fn a_game_tree_shows_only_the_bounds_that_are_handed_down() {
    let svg = Search(TREE, "alphabeta").ask("questions", &[])["pane"]["layouts"].to_string();
    assert!(svg.contains("α=3") && !svg.contains("β=3"));
}

#[test]
fn the_rules_give_the_order_of_variables() {
    let rules = Search("queens:4", "backtracking").ask("questions", &[])["rules"].to_string();
    assert!(rules.contains("variables is Q1, Q2, Q3, Q4. That of the values is 1, 2, 3, 4."));
}

#[test]
fn the_advice_is_a_mistake_then_a_weak_searcher_and_then_a_new_one() {
    let next = |record: &str| {
        let request = Request::new("").option("record", record).option("present", "ucs");
        let next = &ask("progress", &request, "")["next"];
        format!("{} {} {}", next["using"], next["exercise"], next["suspects"]).replace('"', "")
    };
    let with = |running, avoided| {
        let mistakes = json!({ "no-requeue": { "wrong": 1, "running": avoided } });
        json!({ "ucs": { "running": 10 }, "ac3": { "running": running, "mistakes": mistakes } })
            .to_string()
    };
    assert_eq!(next(&with(2, 2)), "ac3 arcs [no-requeue]");
    assert_eq!(next(&with(3, 3)), "ac3 arcs []");
    assert_eq!(next(&with(10, 3)), "greedy graph []");
    assert_eq!(next("{\"no searcher\": 3}"), "ucs graph []");
}

#[test]
fn the_rules_give_the_order_of_children_which_no_picture_shows() {
    let cases = [
        ("start: S\ngoal: G\nS -> A\nS -> B\nA -> G\n", "Children are listed alphabetically."),
        ("start: S\ngoal: G\nS -> B\nS -> A\nA -> G\n", "S has B, A."),
        ("puzzle:102/345/678", "Moves are tried in this order: "),
    ];
    for (problem, rule) in cases {
        let quiz = Search(problem, "dls:2").ask("questions", &[]);
        assert!(quiz["rules"].to_string().contains(rule), "{}", quiz["rules"]);
    }
}

#[test]
fn a_reason_gives_the_rule_of_the_searcher_in_hand() {
    for (using, rule) in [("ids", "depth limit"), ("idastar", "g + h"), ("rbfs", "lowest f")] {
        let (_, reason) = Search("romania", using).critique("Sibiu", "Iasi");
        assert!(reason.contains(rule), "{reason}");
    }
}
