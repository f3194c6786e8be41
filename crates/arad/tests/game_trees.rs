use arad::boards::MoveOrder;
use arad::prelude::*;
use arad::search::{Bound, Cuts};
use arad::teach::{Event, Match, Random, Recording, Searching, Training, Verdict};
use arad::{Dice, QLearning};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::seeded;

const SIZE: usize = 12;

/// A game graph with transpositions, repeated turns, and hooks that tell the truth.
#[derive(Clone, Debug)]
struct Tangle {
    /// By state: how far each move jumps, and whether its player moves again.
    moves: Vec<Vec<(usize, bool)>>,
    /// By state and player.
    scores: Vec<[f64; 2]>,
    first: Player,
}

impl Game for Tangle {
    type State = usize;
    type Move = (usize, bool);

    fn start(&self) -> usize {
        0
    }
    fn moves(&self, &state: &usize) -> impl Iterator<Item = (usize, bool)> {
        self.moves[state].iter().copied().filter(move |(jump, _)| state + jump < SIZE)
    }
    fn apply(&self, state: &usize, (jump, _): &(usize, bool)) -> usize {
        state + jump
    }
    fn is_goal(&self, state: &usize) -> bool {
        self.moves(state).next().is_none()
    }
}

impl TwoPlayer for Tangle {
    fn payoff(&self, &state: &usize, to_move: Player) -> f64 {
        self.scores[state][to_move.seat()]
    }
    fn evaluate(&self, state: &usize, to_move: Player) -> f64 {
        self.payoff(state, to_move)
    }
    fn has_scores(&self) -> Option<bool> {
        Some(true)
    }
    fn first_player(&self) -> Player {
        self.first
    }
    fn next_player(&self, _: &usize, &(_, again): &(usize, bool), mover: Player) -> Player {
        if again { mover } else { mover.opponent() }
    }
    fn ordered_moves(&self, state: &usize) -> impl Iterator<Item = (usize, bool)> {
        self.moves(state).collect::<Vec<_>>().into_iter().rev()
    }
    fn bounds(&self, &state: &usize, _: Player) -> (f64, f64) {
        self.scores[state..]
            .iter()
            .flatten()
            .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), &x| (low.min(x), high.max(x)))
    }
}

fn tangles() -> impl Strategy<Value = Tangle> {
    let score = prop_oneof![20 => (-4..5).prop_map(|halves| f64::from(halves) / 2.0), 1 => Just(f64::INFINITY), 1 => Just(f64::NEG_INFINITY)];
    (
        vec(vec((1..5_usize, any::<bool>()), 1..4), SIZE),
        vec([score.clone(), score], SIZE),
        0..2_usize,
    )
        .prop_map(|(moves, scores, seat)| Tangle {
            moves,
            scores,
            first: Player::in_seat(seat),
        })
}

fn trees() -> impl Strategy<Value = GameTree> {
    let leaves = (-3..4).prop_map(|payoff: i32| payoff.to_string());
    let text = leaves.prop_recursive(5, 40, 3, |below| {
        vec(below, 1..4).prop_map(|children| format!("[{}]", children.join(",")))
    });
    (text, vec((0..2_usize).prop_map(Player::in_seat), 1..4)).prop_map(|(text, layers)| {
        GameTree::read(&text, &layers, None, &Budget::unlimited()).unwrap()
    })
}

/// Minimax's value after `line`, with what is left of `limit`.
fn value_after<G: TwoPlayer>(game: &G, line: &[G::Move], limit: Option<usize>) -> f64 {
    let (state, player) =
        line.iter().fold((game.start(), game.first_player()), |(state, player), mv| {
            (game.apply(&state, mv), game.next_player(&state, mv, player))
        });
    let minimax = limit.map_or(Minimax::new(), |limit| Minimax::new().limit(limit - line.len()));
    minimax
        .search_with(Run::new(game).starting_at(state).seat_to_move(player.seat()))
        .unwrap()
        .into_answer()
        .unwrap()
        .value
}

fn assert_every_combination_is_minimax<G: TwoPlayer>(
    game: &G,
    limit: Option<usize>,
    entries: usize,
) {
    let value = value_after(game, &[], limit);
    // Every combination of the first six, alone and with some of the other four.
    let mut dice = Dice::new(value.to_bits() ^ entries as u64);
    let masks = (0..64).flat_map(|mask| [mask, mask | dice.below(16) << 6]);
    for (mask, &cuts) in masks.flat_map(|mask| Cuts::ALL.iter().map(move |cuts| (mask, cuts))) {
        let bits = (0..Improvement::ALL.len()).filter(|bit| mask >> bit & 1 == 1);
        let chosen: Vec<Improvement> = bits.map(|bit| Improvement::ALL[bit]).collect();
        let has = |improvement| chosen.contains(&improvement);
        let mut searcher =
            chosen.iter().fold(AlphaBeta::new().rules(cuts), |searcher, &one| searcher.with(one));
        searcher = limit.map_or(searcher, |limit| searcher.limit(limit));
        searcher = if has(Improvement::Table) { searcher.table_entries(entries) } else { searcher };
        let is_senseless = has(Improvement::Bounds)
            && (limit.is_some() || has(Improvement::Deepening))
            || has(Improvement::NullWindow) && has(Improvement::FailHard)
            || has(Improvement::Aspiration)
                && (has(Improvement::NullWindow) || !has(Improvement::Deepening));
        let result = searcher.search_with(Run::new(game).budget(Budget::default().nodes(100_000)));
        assert_eq!(result.is_err(), is_senseless);
        let Ok(report) = result else { continue };
        let decision = report.into_answer().unwrap();
        assert_eq!(decision.value, value, "{chosen:?} {cuts}");
        assert_eq!(decision.line.is_empty(), game.is_goal(&game.start()), "{chosen:?} {cuts}");
        for played in 1..=decision.line.len() {
            assert_eq!(
                value_after(game, &decision.line[..played], limit),
                value,
                "{chosen:?} {cuts}"
            );
        }
        if has(Improvement::Deepening) && value.is_finite() {
            let end = decision.line.iter().fold(game.start(), |state, mv| game.apply(&state, mv));
            assert!(game.is_goal(&end) || Some(decision.line.len()) == limit, "{chosen:?} {cuts}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_improvement_on_graphs(game in tangles(), limit in prop::option::of(1..5_usize), entries in prop_oneof![Just(3), Just(1000)]) {
        assert_every_combination_is_minimax(&game, limit, entries);
    }

    #[test]
    fn the_line_of_play_takes_the_first_best_move_until_the_game_ends(game in tangles()) {
        let (value, mut line, mut state) = (value_after(&game, &[], None), Vec::new(), game.start());
        while let Some(best) = game.moves(&state).collect::<Vec<_>>().into_iter().find(|&mv| value_after(&game, &[&line[..], &[mv]].concat(), None) == value) {
            state = game.apply(&state, &best);
            line.push(best);
        }
        prop_assert_eq!(&Minimax::new().search(&game).unwrap().into_answer().unwrap().line, &line);
        prop_assert_eq!(&Expectimax::new().search(&game).unwrap().into_answer().unwrap().line, &line);
        if value.is_finite() {
            prop_assert_eq!(&AlphaBeta::new().search(&game).unwrap().into_answer().unwrap().line, &line);
        }
    }

    #[test]
    fn every_improvement_on_trees(tree in trees()) {
        assert_every_combination_is_minimax(&tree, None, 1000);
    }

    #[test]
    fn the_connect_four_hooks_keep_the_value(seed: u64) {
        let (game, mut dice) = (ConnectFour::new(), Dice::new(seed));
        let mut discs = game.start();
        while discs.count() < 30 {
            let open: Vec<_> = game.successors(&discs).filter(|next| !game.is_goal(next)).collect();
            let Some(&next) = open.get(dice.below(open.len())) else { break };
            discs = next;
        }
        let [plain, solver] = [AlphaBeta::new(), AlphaBeta::solver()].map(|searcher| searcher.search_with(Run::new(&game).starting_at(discs)).unwrap().into_answer().unwrap().value);
        prop_assert_eq!(plain, solver);
    }

    #[test]
    fn no_text_panics_the_tree_reader(text in r#"[\[\]0-9a,:@/ #"%é\n-]{0,24}"#) {
        if let Ok(tree) = text.parse::<GameTree>() {
            prop_assert!(Expectimax::new().search(&tree).is_ok());
        }
    }
}

#[test]
fn the_textbook_tree() {
    let tree: GameTree = "A: [B: [3,12,8], [2 4 6], [14,5,2]]".parse().unwrap();
    let recording = Recording::of(&AlphaBeta::new(), Run::new(&tree), 100).unwrap();
    assert_eq!(recording.leaves(), [3.0, 12.0, 8.0, 2.0, 14.0, 5.0, 2.0]);
    assert_eq!(recording.order().join(" "), "A B 1.1 1.2 1.3 2 2.1 3 3.1 3.2 3.3");
    let events = recording.steps.iter().flat_map(|step| &step.events);
    assert_eq!(
        events.filter(|(_, event)| matches!(event, Event::Valued(2.0, Bound::AtMost, _))).count(),
        1
    );
    assert!(recording.steps.iter().any(|step| step.remarks().concat().contains("2 < α = 3")));
}

#[test]
fn layers_chance_and_bad_trees() {
    let value = |text: &str, layers: &[Player]| {
        Expectimax::new()
            .search(&GameTree::read(text, layers, None, &Budget::unlimited()).unwrap())
            .unwrap()
            .into_answer()
            .unwrap()
            .value
    };
    assert_eq!(value("[[3,5],[6,1],[2,4]]", &[Player::Min, Player::Max]), 4.0);
    assert_eq!(value("[[3,12,9],[2,4,6]]", &[Player::Max, Player::Chance]), 8.0);
    assert_eq!(value("[[1/4 @ [8,9], 75% @ [-4,1]]]", &[Player::Max, Player::Min]), -1.0);
    for (text, says) in [
        ("[[3,12],[2", "]"),
        ("[3,x]", "\"x\""),
        ("[]", "number"),
        ("[0.5@1, 0.2@2]", "0.7"),
        ("[1][2]", "nothing more"),
        (&"[".repeat(100_000), "200"),
    ] {
        assert!(text.parse::<GameTree>().unwrap_err().to_string().contains(says), "{says}");
    }
    assert!(matches!(
        AlphaBeta::new().search(&"[[1@2]]".parse::<GameTree>().unwrap()),
        Err(SearchError::Chance(_))
    ));
}

#[test]
fn the_best_order_meets_knuth_and_moores_bound() {
    for (b, d) in [(2_usize, 5_u32), (3, 4), (4, 5)] {
        let tree = GameTree::uniform(b, d as usize, MoveOrder::Best, &mut Dice::new(3)).unwrap();
        assert_eq!(
            AlphaBeta::new().search(&tree).unwrap().counters.leaves as usize,
            b.pow(d.div_ceil(2)) + b.pow(d / 2) - 1
        );
    }
}

#[test]
fn tic_tac_toe() {
    let all = compare(
        &TicTacToe::new(),
        &[&Minimax::new(), &AlphaBeta::new(), &AlphaBeta::new().rules(Convention::Cs188)],
    )
    .unwrap();
    assert_eq!(
        [0, 1, 2].map(|i| all.results[i].report.counters.generated),
        [549_946, 18_297, 146_120]
    );
    let analysis = "XOOX.....".parse::<TicTacToe>().unwrap().analyse(&Budget::default()).unwrap();
    assert_eq!((analysis.best.unwrap().position.as_str(), analysis.plies), ("XOOX..X..", Some(1)));
    assert!(
        ["XXX......", "XXXOOO...", "XO", "OO......."]
            .iter()
            .all(|board| board.parse::<TicTacToe>().is_err())
    );
}

/// The positions and their scores are from Pascal Pons's test sets.
#[test]
fn connect_four() {
    for (columns, value, plies) in [
        ("2252576253462244111563365343671351441", -1.0, 4),
        ("5554224333234511764415115", 4.0, 11),
        ("271713432331713132", -11.0, 4),
        ("6242432155656447531617622", 0.0, 17),
        ("1212121", -18.0, 0),
    ] {
        let analysis = columns.parse::<ConnectFour>().unwrap().analyse(&Budget::default()).unwrap();
        assert_eq!((analysis.value, analysis.plies), (Some(value), Some(plies)));
    }
    assert!(
        ["1111111", "12121211", "48"].iter().all(|columns| columns.parse::<ConnectFour>().is_err())
    );
}

#[test]
fn deepening_answers_when_the_budget_runs_out() {
    let (game, searcher) = (ConnectFour::new(), AlphaBeta::new().with(Improvement::Deepening));
    let decision = searcher
        .search_with(Run::new(&game).budget(Budget::default().nodes(5000)))
        .unwrap()
        .into_answer()
        .unwrap();
    assert!(decision.horizon == Some(decision.line.len()) && decision.line.len() >= 4);
}

#[test]
fn mcts_never_loses_tic_tac_toe_to_random_play() {
    let mut mcts = Searching::new(Box::new(Mcts::new().simulations(1000)), Budget::default());
    let contest = Match::new(10).play(&TicTacToe::new(), [&mut mcts, &mut Random::new(1)]).unwrap();
    assert!(!contest.results.contains(&Verdict::Loss) && contest.results.contains(&Verdict::Win));
}

#[test]
fn q_learning_masters_marienbad() {
    let game = HeapGame::nim([1, 3, 5, 7]).with_ending(Ending::Misere);
    let (training, _) =
        Training::run(&game, &QLearning::new(), &Budget::default(), |_, _| {}).unwrap();
    assert!(training.curve[0].1 < 0.5 && training.curve.last().unwrap().1 >= 0.99, "{training}");
}
