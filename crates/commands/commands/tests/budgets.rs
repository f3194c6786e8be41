use arad_commands::{COMMANDS, Command, Status};

use crate::support::{Memory, listed, run};

/// Far more work than there will be time for, with every command but `search`.
const LONG_JOBS: &[&str] = &[
    "moves uniform:300000,1",
    "compare uniform:10,12 --using dfs,ids",
    "overhead --branching 9-10 --depth 7-8",
    "analyse heaps:3000,3000,3000",
    "table heaps:300,300,300",
    "count nim:200000 --take 1-3",
    "count othello --depth 20",
    "play connect4 --player minimax --opponent minimax",
    "match connect4 --using random,random --games 1000000",
    "tournament connect4 --using random,random --games 1000000",
    "replay games.json --game 2",
    "train nim:1,3,5,7 --episodes 100000000",
    "draw uniform:10,12 --using dfs --output tree.svg",
    "draw uniform:7,4 --using bfs --slides --max-drawn 2000 --output slide.svg",
    "check uniform:100000,2 --using ucs --order root",
    "audit puzzle:1,0,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
    "experiment random:15-puzzle --count 2 --using idastar",
    "exercise graph --students 10000 --output sheets",
    "assign graph --students 10000 --output large --secret open-sesame-42",
    "mark hw --answers hw/keys/answers.csv --max-seconds 0.000001",
    "new course --arad 0.1 --max-seconds 0.000001",
    "bank graph --count 1000 --output bank.xml --secret open-sesame-42",
];

/// The same for `search`, with every searcher.
const LONG_SEARCHES: &[&str] = &[
    "uniform:10,12 --using bfs",
    "uniform:10,12 --using dfs",
    "uniform:10,12 --using dls --limit 12",
    "uniform:10,12 --using ids",
    "uniform:10,12 --using ucs",
    "uniform:100000,2 --using ucs --trace",
    "uniform:10,12 --using greedy",
    "uniform:10,12 --using astar",
    "uniform:10,12 --using wastar",
    "uniform:10,12 --using idastar",
    "puzzle:1,0,2,3,4,5,6,7,8,9,10,11,12,13,14,15 --using idastar:pdb",
    "uniform:100000,2 --using rbfs",
    "uniform:10,12 --using branch-and-bound",
    "uniform:10000,12 --using path-beam --width 1000",
    "puzzle:14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --using bidirectional",
    "connect4 --using minimax",
    "connect4 --using alphabeta",
    "connect4 --using expectimax",
    "connect4 --using mcts --simulations 100000000",
    "connect4 --using solver",
    "nim:30,30,30,30,30 --players 3 --using maxn",
    "queens:100 --using backtracking",
    "queens:100 --using backtracking+mrv",
    "queens:100 --using backtracking+forward+lcv",
    "queens:100 --using backtracking+mac",
    "queens:300 --using ac3",
    "queens:1000000 --using min-conflicts",
    "queens:1000 --using hill-climbing",
    "queens:100000 --using annealing",
    "queens:10000 --using annealing --trace",
    "queens:1000 --using beam",
    "queens:10000 --using genetic",
];

fn assert_hears_the_clock_and_a_cancel(line: &str, host: &Memory) {
    let command = Command::called(line.split(' ').next().unwrap()).unwrap();
    let flags: Vec<_> = command.flags().into_iter().flat_map(|(_, flags)| flags).collect();
    let has = |name| flags.iter().any(|flag| flag.name == name);
    assert!(has("max-seconds") && has("max-memory"), "{} has no budget", command.name);
    let clock = if has("total-seconds") { "--total-seconds 0.05" } else { "--max-seconds 0.05" };
    let clock = if line.contains("-seconds") { "" } else { clock };
    let ended = host.run(&format!("{line} {clock}"));
    // Monte Carlo tree search answers from the simulations that it has had time for.
    let status = if line.contains("mcts") { Status::Answered } else { Status::OutOfBudget };
    assert_eq!(ended.status, status, "{line}: {}", ended.text);

    let cancelled = Memory::default();
    cancelled.files.lock().unwrap().clone_from(&host.files.lock().unwrap());
    cancelled.cancel.cancel();
    let ended = cancelled.run(line);
    assert_eq!(ended.status, Status::OutOfBudget, "{line}: {}", ended.text);
}

#[test]
fn every_command_hears_the_clock_and_a_cancel() {
    for name in COMMANDS.iter().map(|command| command.name).filter(|&name| name != "search") {
        let has_case = LONG_JOBS.iter().any(|line| line.split(' ').next() == Some(name));
        assert!(has_case, "{name} needs a line in LONG_JOBS");
    }
    let games = r#"{"game":1},"#.repeat(200_000);
    let record = format!(r#"{{"version":1,"problem":"kalah","games":[{games}{{"game":1}}]}}"#);
    let host = Memory::with(&[("games.json", &record)]);
    host.run("assign heaps --students 2 --output hw --secret open-sesame-42");
    for line in LONG_JOBS {
        assert_hears_the_clock_and_a_cancel(line, &host);
    }
}

#[test]
fn every_searcher_hears_the_clock_and_a_cancel() {
    for name in listed("Searchers:") {
        let has_case = LONG_SEARCHES.iter().any(|line| line.split(' ').any(|word| word == name));
        assert!(has_case, "{name} needs a line in LONG_SEARCHES");
    }
    for line in LONG_SEARCHES {
        assert_hears_the_clock_and_a_cancel(&format!("search {line}"), &Memory::default());
    }
}

#[test]
fn domains_are_held_to_the_memory() {
    let files = [("g.col", "p edge 2000 1\ne 1 2\n")];
    for searcher in ["backtracking", "backtracking+forward+lcv", "ac3"] {
        let line = format!("search g.col --colours 1000 --using {searcher} --max-memory 3");
        assert_eq!(run(&line, &files).json["stopped"], "out of memory", "{searcher}");
    }
}

#[test]
fn slides_and_a_tournaments_games_are_held_to_the_memory() {
    for line in [
        "draw uniform:4,4 --using dls:4 --slides --max-drawn 400 --output slide.svg",
        "tournament connect4 --using random,random --games 1000000 --json",
    ] {
        let ended = run(&format!("{line} --max-memory 1"), &[]);
        assert!(ended.text.contains("out of memory"), "{line}: {}", ended.text);
    }
}

#[test]
fn counting_and_reading_are_held_to_the_memory() {
    let tree = format!("[{}1]", "1,".repeat(100_000));
    let text = (0..20_000).map(|node| format!("S -> n{node}\n")).collect::<Vec<_>>().concat();
    let table = text.replace(" -> ", ",");
    let dot = format!("digraph {{ {text} }}");
    let files = [("t.txt", &*tree), ("g.txt", &text), ("g.csv", &table), ("g.dot", &dot)];
    for line in [
        "count nim:200000 --take 1-3",
        "moves t.txt",
        "moves g.txt --from S --to n1",
        "moves g.csv --from S --to n1",
        "moves g.dot --from S --to n1",
    ] {
        let ended = run(&format!("{line} --max-memory 2"), &files);
        assert!(
            ended.status == Status::OutOfBudget && ended.text.contains("memory"),
            "{line}: {}",
            ended.text
        );
    }
}

#[test]
fn a_long_default_label_is_kept_once() {
    let dot = format!(
        "digraph {{ edge [label=\"{}\"] {} }}",
        "x".repeat(100_000),
        "S -> G;".repeat(1000)
    );
    let ended = run("search g.dot --from S --to G --using bfs --max-memory 4", &[("g.dot", &dot)]);
    assert_eq!(ended.json["cost"], 1, "{}", ended.text);
}
