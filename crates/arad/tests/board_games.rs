use arad::boards::{Diagram, Kalah, Othello, Pits};
use arad::check::check_two_player;
use arad::heaps::GrundyGame;
use arad::prelude::*;
use arad::{Notation, solver};

fn value<G: TwoPlayer>(game: &G) -> f64 {
    AlphaBeta::solver().search(game).unwrap().into_answer().unwrap().value
}

#[test]
fn the_hooks_of_each_game_tell_the_truth() {
    check_two_player(&Kalah::new(3, 2).unwrap()).unwrap();
    check_two_player(&Kalah::new(2, 9).unwrap().empty_capture()).unwrap();
    check_two_player(&Othello::new(4).unwrap()).unwrap();
    check_two_player(&GrundyGame::new([12]).unwrap()).unwrap();
}

#[test]
fn small_games_have_their_published_values() {
    for (pits, seeds, usual, empty_capture) in
        [(4, 2, 6.0, 6.0), (5, 2, 2.0, 0.0), (4, 3, 6.0, 8.0)]
    {
        let game = Kalah::new(pits, seeds).unwrap();
        assert_eq!([value(&game), value(&game.empty_capture())], [usual, empty_capture]);
    }
    assert_eq!(value(&Othello::new(4).unwrap()), -8.0);
    let levels = solver::levels(Run::new(&Othello::new(8).unwrap()), 7).unwrap();
    assert_eq!(levels, [4, 12, 56, 244, 1396, 8200, 55_092]);
}

#[test]
fn grundys_game_has_the_values_that_the_solver_finds() {
    let values = GrundyGame::new([20]).unwrap().heap_values();
    assert_eq!(values[..14], [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]);
    for (size, &value) in (0..).zip(&values) {
        assert_eq!(solver::grundy(Run::new(&GrundyGame::new([size]).unwrap())), Ok(value));
    }
}

#[test]
fn a_wrong_move_is_given_its_reason() {
    let othello = Othello::new(8).unwrap();
    let why = |text| Diagram.read(&othello, &[], &othello.start(), text).unwrap_err();
    assert_eq!(why("D4"), "d4 is taken");
    assert_eq!(why("a1"), "a disc at a1 would turn none over");
    assert_eq!(why("pass"), "you may pass only if you have no move");
    let kalah = Kalah::new(6, 4).unwrap();
    assert_eq!(
        Diagram.read(&kalah, &[], &kalah.apply(&kalah.start(), &3), "Pit 3").unwrap_err(),
        "pit 3 is empty"
    );
}

#[test]
fn a_search_from_any_position_starts_with_the_player_to_move() {
    let game = Kalah::new(3, 3).unwrap();
    let decision = Memoised::new().search(&game).unwrap().into_answer().unwrap();
    let mut state = game.start();
    for mv in &decision.line {
        state = game.apply(&state, mv);
        let report = AlphaBeta::new().search_with(Run::new(&game).starting_at(state)).unwrap();
        assert_eq!(report.into_answer().unwrap().value, decision.value);
    }
}

#[test]
fn every_searcher_uses_the_evaluation_that_it_is_given() {
    let game = Kalah::new(6, 4).unwrap();
    let last_pit =
        Named("last", |pits: &Pits, _: Player| f64::from(pits.side(Player::Max)[5]) + 0.5);
    let table = compare(
        &game,
        &[
            &Minimax::new().limit(1).evaluation(last_pit),
            &Expectimax::new().limit(1).evaluation(last_pit),
            &AlphaBeta::new().limit(1).evaluation(last_pit),
            &AlphaBeta::new().with(Improvement::Table).limit(1).evaluation(last_pit),
        ],
    )
    .unwrap();
    for result in &table.results {
        assert_eq!(result.json()["value"], 5.5);
        assert!(result.profile.name.ends_with(":last"));
    }
    assert!(table.to_string().contains("pit 2"));
}

#[test]
fn expectimax_can_take_the_opponent_for_random() {
    for (tree, value) in [("[[3,12,9],[4,4]]", 8.0), ("min[max[3,12,9],max[9,9]]", 8.0)] {
        let report = Expectimax::new().random_opponent().search(&tree.parse::<GameTree>().unwrap());
        assert_eq!(report.unwrap().into_answer().unwrap().value, value);
    }
}

#[test]
fn mcts_takes_a_forced_win_and_blocks_a_threat() {
    for seed in 0..5 {
        let mcts = Mcts::new().simulations(1500).seed(seed);
        let cell = |board: &str| {
            mcts.search(&board.parse::<TicTacToe>().unwrap()).unwrap().into_answer().unwrap().line
                [0]
        };
        assert_eq!(cell("XX.OO...."), 3, "wins at once");
        assert_eq!(cell("XX..O...."), 3, "blocks");
        let column = |columns: &str| {
            mcts.search(&columns.parse::<ConnectFour>().unwrap())
                .unwrap()
                .into_answer()
                .unwrap()
                .line[0]
        };
        assert_eq!(column("12131"), 1, "blocks");
        assert!([2, 5].contains(&column("3344")), "makes two threats at once");
    }
}
