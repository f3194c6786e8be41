use arad::prelude::*;
use arad::search::{ClimbEnd, Limit};
use arad::teach::Runs;

fn on_eight_queens(searcher: &dyn LocalSearcher<QueensBoard>, count: u64) -> Runs {
    Runs::of(searcher, &QueensBoard::new(8).unwrap(), count, 1, &Budget::default()).unwrap()
}

#[test]
fn hill_climbing_gives_the_textbooks_figures() {
    let steepest = on_eight_queens(&HillClimbing::new(), 1500);
    assert!((0.12..0.16).contains(&steepest.solved()), "{steepest}");
    assert_eq!(steepest.mean_steps().map(|steps| steps.unwrap().round()), [4.0, 3.0]);
    let sideways = on_eight_queens(&HillClimbing::new().sideways(100), 1000);
    assert!((0.91..0.97).contains(&sideways.solved()), "{sideways}");
}

#[test]
fn every_solution_has_no_attack_and_a_seed_repeats_it() {
    let board = QueensBoard::new(6).unwrap();
    let searchers: [&dyn LocalSearcher<QueensBoard>; 6] = [
        &HillClimbing::new().restarts(500),
        &HillClimbing::new().first_choice().restarts(500),
        &Annealing::new(),
        &LocalBeam::new(200),
        &Genetic::new().mutation(0.8),
        &MinConflicts::new(),
    ];
    for searcher in searchers {
        let solve = |seed| searcher.search_with(Walk::new(&board).seed(seed)).unwrap();
        let seed = (0..10).find(|&seed| solve(seed).end == ClimbEnd::Solved).unwrap();
        let rows = solve(seed).solution().unwrap().clone();
        for (left, right) in (0..6).flat_map(|right| (0..right).map(move |left| (left, right))) {
            assert!(![0, right - left].contains(&rows[left].abs_diff(rows[right])));
        }
        assert_eq!(solve(seed).solution(), Some(&rows));
    }
}

#[test]
fn a_stopped_search_keeps_the_best_state_seen() {
    let tour = Tour::random(30, &mut Dice::new(1)).unwrap();
    let within = |nodes| {
        Annealing::new()
            .search_with(Walk::new(&tour).budget(Budget::default().nodes(nodes)))
            .unwrap()
    };
    let [early, late] = [1, 5000].map(within);
    assert_eq!((late.end, late.counters.generated), (ClimbEnd::OutOfBudget(Limit::Nodes), 5000));
    assert!(late.best.unwrap().value < early.best.unwrap().value);
}

#[test]
fn a_game_with_a_heuristic_is_a_landscape() {
    let map = romania().route().unwrap();
    let climb = HillClimbing::new().search(&Downhill::new(&map)).unwrap();
    assert_eq!((climb.end, climb.counters.steps), (ClimbEnd::Solved, 3));
    let broken = HillClimbing::new().search(&Downhill::new(&map).heuristic(|_: &_| f64::NAN));
    assert_eq!(broken.unwrap_err().to_string(), "the value of Arad is NaN, which is out of range");
}
