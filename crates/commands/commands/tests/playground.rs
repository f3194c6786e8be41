//! What the playground is offered for a problem.

use arad_commands::{INTERACTIVE, Request};
use arad_record::words;
use arad_search::Profile;
use serde_json::{Value, json};

use crate::support::{Memory, listed};

/// The reply of one of the playground's commands, where `problem.txt` holds `file`.
pub fn ask(name: &str, request: &Request, file: &str) -> Value {
    let command = INTERACTIVE.iter().find(|command| command.name == name).unwrap();
    command.run(request, &Memory::with(&[("problem.txt", file)])).unwrap().results[0].json()
}

fn offer(problem: &str, file: &str) -> Value {
    ask("offer", &Request::new(problem), file)
}

fn searcher<'a>(offer: &'a Value, kind: &str) -> &'a Value {
    offer["searchers"].as_array().unwrap().iter().find(|one| one["kind"] == kind).unwrap()
}

#[test]
fn every_searcher_has_a_title_and_a_line_about_it() {
    for name in listed("Searchers:") {
        let algorithm = name.parse().unwrap();
        let (title, about) = (words::title(&Profile::of(algorithm)), words::about(algorithm));
        assert!(title != name && about.ends_with('.'), "{name}");
    }
}

#[test]
fn a_searcher_is_offered_only_the_options_that_bear_on_it() {
    let puzzle = offer("puzzle:142/375/608", "");
    let takes = |kind, option: &str| {
        searcher(&puzzle, kind)["options"].as_array().unwrap().contains(&option.into())
    };
    assert!(takes("astar", "ties") && takes("astar", "weight") && takes("dls", "limit"));
    assert!(!takes("bfs", "ties") && !takes("astar", "cuts") && !takes("bfs", "limit"));
    assert_eq!(
        searcher(&puzzle, "astar")["guides"],
        json!(["zero", "manhattan", "misplaced", "pdb"])
    );
}

#[test]
fn a_problem_that_fails_to_load_still_lists_the_options_that_could_cure_it() {
    let table = offer("problem.txt", "from,to,cost\nA,B,2\n");
    assert!(table["fault"].as_str().unwrap().contains("--from"));
    assert_eq!(table["options"], json!(["from", "to", "undirected", "directed", "colours", "as"]));
}

#[test]
fn a_graph_keeps_its_places_and_a_maze_the_ground_under_its_ends() {
    let graph = "start: S\ngoal: G\nS -> G 2\nplace(S) = 0, -20\nplace(G) = 140, 1.5\n";
    assert_eq!(offer("problem.txt", graph)["graph"]["nodes"][1]["place"], json!([140.0, 1.5]));
    let fault = offer("problem.txt", &graph.replace("140, 1.5", "140"))["fault"].to_string();
    assert!(fault.contains("line 5") && fault.contains("x and y"), "{fault}");

    let request = Request::new("problem.txt").option("from", "0,0").option("to", "2,0");
    let maze = &ask("offer", &request.option("as", "maze"), "..9\n#..\n")["maze"];
    assert_eq!(maze["rows"], json!(["..9", "#.."]));
    assert_eq!(maze["ends"][1], json!({ "letter": "G", "x": 2, "y": 0 }));
}

#[test]
fn the_usual_opponent_moves_in_a_game_too_large_for_minimax() {
    for game in ["heaps:3,5,7", "heaps:30,50,70", "connect4", "othello:8"] {
        let usual = offer(game, "")["opponents"][0][0].clone();
        let request = Request::new(game).option("chooser", usual.as_str().unwrap());
        assert_eq!(ask("turn", &request, "")["moves"].as_array().unwrap().len(), 1, "{game}");
    }
}

#[test]
fn a_search_that_was_cut_off_is_not_said_to_have_no_path() {
    let outcome = |using| ask("outcome", &Request::new("romania").option("using", using), "");
    assert_eq!(
        outcome("astar")["sentence"],
        "A* search finds a path that costs 418, and expands 5 nodes."
    );
    assert_eq!(outcome("dls:1")["path"], json!([]));
    assert!(outcome("dls:1")["sentence"].as_str().unwrap().contains("limit"));
}

#[test]
fn a_local_searcher_is_offered_only_where_it_can_run() {
    let offers = |problem, kind: &str| offer(problem, "")["specs"].get(kind).is_some();
    for kind in ["min-conflicts", "genetic"] {
        assert!(offers("queens:8", kind) && !offers("romania", kind), "{kind}");
    }
}

fn trace_of_steps(request: &Request) -> String {
    ask("steps", request, "")["traces"][0].as_str().unwrap().into()
}

#[test]
fn the_trace_of_the_steps_is_that_of_the_search_command() {
    for (problem, using) in [("romania", "astar"), ("heaps:2,1", "alphabeta"), ("australia", "ac3")]
    {
        let host = Memory::default();
        host.run(&format!("search {problem} --using {using} --trace"));
        assert_eq!(
            trace_of_steps(&Request::new(problem).option("using", using)),
            host.output.text()
        );
    }
}

#[test]
fn the_trace_of_the_steps_ends_where_they_do_and_says_so() {
    let request = Request::new("uniform:10,4").option("using", "bfs").option("max-drawn", "21");
    let trace = trace_of_steps(&request);
    assert!(trace.lines().count() < 60 && trace.contains("11,111 nodes generated"), "{trace}");
    assert!(trace.contains("The table stops after 4 steps."), "{trace}");
}

/// The texts of the chart, and the length of each bar.
fn chart(request: &Request) -> (String, Vec<f64>) {
    let reply = ask("comparison", request, "start: S\ngoal: G\nS -> A 1\nG -> S 1\n");
    let lines = || reply["chart"].as_str().unwrap().lines();
    let texts = lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    let bars = lines().filter(|line| line.contains("crispEdges"));
    let widths =
        bars.filter_map(|bar| bar.split(" width=\"").nth(1)?.split('"').next()?.parse().ok());
    (texts.collect::<Vec<_>>().join("|"), widths.collect())
}

#[test]
fn the_chart_says_what_each_search_came_to() {
    let texts = |problem, using| chart(&Request::new(problem).option("using", using)).0;
    assert_eq!(texts("problem.txt", "bfs"), "Nodes generated|bfs|no solution|2");
    assert_eq!(
        texts("uniform:3,3", "dls:1,dfs"),
        "Nodes generated|dls|nothing within its limit|4|dfs|cost 3|40"
    );
    assert_eq!(texts("tree:[[3,12,8],[2,4,6]]", "minimax"), "Nodes generated|minimax|value 3|9");
    let spent = Request::new("uniform:3,3").option("using", "dfs").option("max-nodes", "20");
    assert_eq!(chart(&spent).0, "Nodes generated|dfs|out of nodes|20 so far");
}

#[test]
fn the_bars_are_to_scale_and_a_log_scale_is_named() {
    let of = |problem, using| chart(&Request::new(problem).option("using", using));
    assert_eq!(of("uniform:3,3", "dls:1,dfs").1, [20.0, 200.0]);
    let (texts, bars) = of("uniform:10,4", "dls:1,dfs");
    // 200 × log 11 / log 11,111
    assert_eq!(bars, [51.5, 200.0]);
    assert!(texts.contains("log scale"));
}
