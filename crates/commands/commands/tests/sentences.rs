//! What a step page says of each step.

use serde_json::Value;

use crate::support::Memory;

const TEXTBOOK: &str = "tree:[[3,12,8],[2,4,6],[14,5,2]]";

fn pane(search: &str) -> Value {
    let host = Memory::default();
    let ended = host.run(&format!("draw {search} --output a.html"));
    let page = host.file("a.html").expect(&ended.text);
    let (_, data) = page.split_once("id=\"data\">").unwrap();
    let (data, _) = data.split_once("</script>").unwrap();
    serde_json::from_str::<Value>(data).unwrap()[0].take()
}

fn sentences(pane: &Value) -> Vec<&str> {
    let frames = pane["frames"].as_array().unwrap();
    frames.iter().map(|frame| frame["sentence"].as_str().unwrap()).collect()
}

#[test]
fn a_step_says_what_it_does_and_why() {
    for (search, time, words) in [
        ("romania --using astar", 2, "Take Sibiu, whose f = 140 + 253 = 393 is the lowest"),
        ("romania --using astar", 5, "this path to Bucharest is cheaper"),
        ("romania --using greedy", 2, "whose h = 253 is the lowest"),
        ("romania --using bfs", 5, "expand it: its child Bucharest is a goal"),
        ("romania --using dfs", 3, "on top of the stack, but skip it (already expanded)"),
        ("romania --using ids", 1, "the depth limit rises to 1, and a new pass begins at Arad"),
        ("romania --using ids", 3, "Backtrack to Arad, and try its next child, Timisoara"),
        ("romania --using idastar", 4, "the bound rises to 393"),
        ("romania --using rbfs", 13, "Backtrack to Rimnicu Vilcea: its f becomes 417"),
        ("queens:4 --using backtracking+forward", 1, "rule out 6 values"),
        ("queens:4 --using backtracking+forward", 5, "after Q1=1, so backtrack, and try Q1=2"),
        ("australia --using ac3 --from WA=red,Q=green", 16, "no value of SA fits"),
        ("connect4 --using alphabeta:2", 19, "a cut skips column 5, column 6 and column 7"),
        (&format!("{TEXTBOOK} --using alphabeta"), 10, "a cut skips 2 untried moves"),
        (&format!("{TEXTBOOK} --using minimax"), 5, "worth 3, the lowest of 3, 12 and 8"),
    ] {
        let pane = pane(search);
        let sentence = sentences(&pane)[time];
        assert!(sentence.contains(words), "{search}: {sentence}");
    }
}

#[test]
fn a_cut_after_the_last_move_is_not_called_one() {
    let told = sentences(&pane("tree:[[3,12],[4,2]] --using alphabeta")).join(" ");
    assert!(told.contains("no move is left to skip"));
    assert!(!told.contains("cut") && !told.contains("2.1"), "{told}");
}

#[test]
fn a_frontier_is_named_for_what_it_is() {
    for (searcher, shape) in [("bfs", "queue"), ("dfs", "stack"), ("ucs", "heap"), ("ids", "stack")]
    {
        assert_eq!(pane(&format!("romania --using {searcher}"))["agenda"]["shape"], shape);
    }
}

#[test]
fn the_numbers_are_explained() {
    for (search, words) in [
        ("romania --using astar", "g + h = f"),
        ("romania --using wastar", "f blends"),
        ("heaps:2,2 --using alphabeta", "-1 a win for MIN"),
        ("heaps:2,2 --using alphabeta", "α is"),
    ] {
        assert!(pane(search)["terms"].as_str().unwrap().contains(words), "{search}");
    }
}

#[test]
fn a_board_is_drawn_and_not_spelled_out() {
    for (game, part_of_a_label) in [("connect4", "//"), ("kalah", "4,4"), ("othello:6", "...")] {
        let pane = pane(&format!("{game} --using alphabeta:1"));
        let texts = pane["layouts"][0]["svg"]
            .as_str()
            .unwrap()
            .lines()
            .filter(|line| line.contains("<text"));
        let mut words = sentences(&pane).into_iter().chain(pane["verdict"].as_str()).chain(texts);
        assert_eq!(words.find(|words| words.contains(part_of_a_label)), None);
    }
}

#[test]
fn monte_carlo_is_told_by_its_phases_and_never_as_minimax() {
    let pane = pane("tree:[[3,1],[2,9]] --using mcts --simulations 6");
    let told = sentences(&pane);
    for (time, words) in [
        (0, "Round 1 begins. Expansion: the root has no children in the tree, so add 2 children"),
        (1, "has had no visit, so play on from it at random"),
        (2, "Simulation ends: the game is over at the ringed leaf, with a payoff of 1."),
        (10, "MAX takes move 2, which with 1 visit and a mean payoff of 2 has the best upper"),
        // The three payoffs are 1, 2 and 9.
        (15, "payoff of 9 to the root, which now has 3 visits and a mean payoff of 4."),
    ] {
        assert!(told[time].contains(words), "{}", told[time]);
    }
    assert!(!told.concat().contains("looks for"));
    assert!(pane["verdict"].as_str().unwrap().contains("an estimate"));
}

#[test]
fn a_local_search_is_told_move_by_move() {
    // The textbook's board has 17 pairs under attack, and its best neighbours have 12.
    let climb = pane("queens:8 --from 56745676 --using hill-climbing");
    assert_eq!(sentences(&climb)[0], "The search begins at [5,6,7,4,5,6,7,6], with the value 17.");
    assert!(sentences(&climb)[1].ends_with("the value falls from 17 to 12."));
    assert!(climb["layouts"][0]["svg"].as_str().unwrap().contains("12 pairs of queens"));
    let downhill = pane("romania --using hill-climbing");
    assert_eq!(
        sentences(&downhill)[3],
        "Move to a better neighbour, Bucharest: the value falls from 176 to 0. That is a solution."
    );
    let restarted = pane("queens:8 --using hill-climbing --restarts 3");
    assert!(sentences(&restarted)[6].starts_with("The climb is stuck at the value 1, so restart"));
    let cut_short = pane("tour:6 --using annealing --max-drawn 4");
    assert_eq!(sentences(&cut_short)[3], "The picture stops here, at 3 steps. The search went on.");
}

#[test]
fn what_a_guide_measures_is_said_only_where_it_is_known() {
    let puzzle = "puzzle:1,2,0,3,4,5,6,7,8 --using astar";
    for (search, measure) in [
        ("romania --using astar", Some("Here h is the straight-line distance to Bucharest.")),
        ("romania --using astar --heuristic zero", None),
        ("romania --using astar --to Craiova", None),
        ("romania --using ucs", None),
        (puzzle, Some("Here h is the Manhattan distance")),
        (&format!("{puzzle}:misplaced"), Some("Here h is the number of tiles")),
        ("tictactoe --using alphabeta:1", Some("the evaluation is the lines still open")),
        ("tictactoe --using alphabeta:1 --evaluation zero", None),
    ] {
        let pane = pane(search);
        let terms = pane["terms"].as_str().unwrap();
        match measure {
            Some(measure) => assert!(terms.contains(measure), "{search}: {terms}"),
            None => assert!(!terms.contains("Here h") && !terms.contains("evaluation"), "{terms}"),
        }
    }
}
