//! The network and the boards of constraint problems, step by step.

use arad_commands::{INTERACTIVE, Request};
use serde_json::json;

use crate::support::{Memory, run};

fn slides(problem: &str) -> Vec<String> {
    let host = Memory::default();
    let ended = host.run(&format!("draw {problem} --slides --output s.svg"));
    let slides: Vec<String> =
        (0..).map_while(|step| host.file(format!("s-{step:03}.svg"))).collect();
    assert!(!slides.is_empty(), "{}", ended.text);
    slides
}

/// The values that a slide strikes out, each with a red line, less the one in its key.
fn just_struck(slide: &str) -> usize {
    let is_one = |line: &&str| line.starts_with("<polyline") && line.contains("#D55E00");
    slide.lines().filter(is_one).count().saturating_sub(1)
}

#[test]
fn forward_checking_strikes_out_what_the_textbook_does() {
    let struck: Vec<usize> = slides("australia --using backtracking+forward")
        .iter()
        .map(|one| just_struck(one))
        .collect();
    // WA=red takes red from NT and SA, and NT=green takes green from SA and Q.
    assert_eq!(struck[..3], [0, 2, 2]);
}

#[test]
fn ac3_has_a_slide_for_each_arc() {
    let slides = slides("australia --using ac3");
    assert_eq!(slides.len(), 1 + 2 * 9);
    assert!(slides[1].contains("Revise WA→NT") && slides[1].contains("the arc revised"));
}

#[test]
fn a_constraint_on_three_has_a_square_of_its_own() {
    let host = Memory::with(&[("sum.csp", "A, B, C in 1..3\nA + B == C\n")]);
    host.run("draw sum.csp --using ac3 --output sum.svg");
    let svg = host.file("sum.svg").unwrap();
    // One of each is in the key. A and B lose 3, and C loses 1.
    assert_eq!(svg.matches("fill=\"#E6E6E6\"").count(), 1 + 1);
    assert_eq!(svg.matches("fill=\"#8C8C8C\"").count(), 1 + 3);
}

#[test]
fn queens_come_and_go() {
    let black_crowns = |slide: &String| {
        let is_one = |line: &&str| line.starts_with("<polygon") && line.contains("#1A1A1A");
        slide.lines().filter(is_one).count().saturating_sub(1)
    };
    let placed: Vec<usize> =
        slides("queens:4 --using backtracking+forward").iter().map(black_crowns).collect();
    assert_eq!(placed, [0, 1, 2, 2, 3, 1, 2, 3, 4]);
}

#[test]
fn a_large_problem_is_refused_a_board_and_gets_its_tree() {
    let line = "draw queens:17 --using backtracking+forward+mrv --output q.html";
    assert!(run(&format!("{line} --view board"), &[]).text.contains("the limit is 16"));
    let host = Memory::default();
    host.run(line);
    assert!(host.file("q.html").unwrap().contains("order of expansion"));
}

#[test]
fn the_playground_offers_the_board_first_and_falls_back_on_the_tree() {
    let ask = |name: &str, request: Request| {
        let command = INTERACTIVE.iter().find(|command| command.name == name).unwrap();
        command.run(&request, &Memory::default()).unwrap().results[0].json()
    };
    assert_eq!(
        ask("offer", Request::new("queens:4"))["views"],
        json!(["board", "network", "tree"])
    );
    for (using, view, stills) in [("backtracking", "board", 0), ("backtracking,bfs", "tree", 1)] {
        let request = Request::new("queens:4").option("view", "board").option("using", using);
        let reply = ask("steps", request);
        assert_eq!(reply["view"], view);
        assert_eq!(reply["stills"].as_array().unwrap().len(), stills);
    }
}

#[test]
fn the_playground_steps_through_a_local_search() {
    let steps = INTERACTIVE.iter().find(|command| command.name == "steps").unwrap();
    // A still plot of all the values is added only if the steps stop short.
    for (most, frames, stills) in [("150", 4, 0), ("2", 2, 1)] {
        let request =
            Request::new("romania").option("using", "hill-climbing").option("max-drawn", most);
        let reply = steps.run(&request, &Memory::default()).unwrap().results[0].json();
        assert_eq!(reply["panes"][0]["frames"].as_array().unwrap().len(), frames);
        assert_eq!(reply["stills"].as_array().unwrap().len(), stills);
    }
}
