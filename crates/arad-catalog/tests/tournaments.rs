use arad_catalog::Status;

use crate::support::{Memory, run};

#[test]
fn results_do_not_depend_on_the_threads_and_every_game_replays() {
    let host = Memory::default();
    let line = "tournament kalah:4,3 --empty-capture --using random,alphabeta:2:seeds,mcts --simulations 50 --games 2";
    let results = host.run(&format!("{line} --threads 1 --output games.json")).json;
    assert_eq!(results, host.run(&format!("{line} --threads 4")).json);
    for game in results["games"].as_array().unwrap() {
        let replayed = host.run(&format!("replay games.json --game {}", game["game"])).json;
        let end = replayed["states"].as_array().unwrap().last().unwrap().as_str().unwrap();
        let stores: Vec<i64> =
            end.split(' ').map(|side| side.split_once(':').unwrap().1.parse().unwrap()).collect();
        assert_eq!(game["payoff"], stores[0] - stores[1]);
    }
}

#[test]
fn a_players_settings_are_checked() {
    for (players, cause) in [
        ("random,alphabeta:4:mobilty", "did you mean \"mobility\""),
        ("random,mcts:4", "mcts has none"),
        ("random,alphabeta:4:5", "one depth limit"),
        ("random", "two entrants or more"),
        ("random --program bot=true", "programs cannot be run here"),
    ] {
        let ended = run(&format!("tournament othello --using {players}"), &[]);
        assert_eq!(ended.status, Status::BadInput);
        assert!(ended.text.contains(cause), "{}", ended.text);
    }
}
