use std::time::Duration;

use arad::Cancel;
use arad::prelude::*;
use arad::search::Limit;
use arad::teach::Comparison;

fn every_searcher() -> Vec<Box<dyn AnySearcher<HeapGame>>> {
    vec![
        Box::new(Bfs::new()),
        Box::new(Dfs::new()),
        Box::new(Dls::new(3)),
        Box::new(Ids::new()),
        Box::new(Ucs::new()),
        Box::new(Minimax::new()),
        Box::new(AlphaBeta::new()),
    ]
}

#[test]
fn every_limit_ends_every_searcher_on_billions_of_moves() {
    let game = HeapGame::new([4_000_000_000, 4_000_000_000]);
    let cancel = Cancel::default();
    cancel.cancel();
    for (budget, limit) in [
        (Budget::default().nodes(1000), Limit::Nodes),
        (Budget::default().stored(1), Limit::Stored),
        (Budget::default().memory(100), Limit::Memory),
        (Budget::default().time(Duration::ZERO), Limit::Time),
        (Budget::default().cancel(&cancel), Limit::Cancelled),
    ] {
        for searcher in every_searcher() {
            let report = searcher.search_with(Run::new(&game).budget(budget.clone())).unwrap();
            assert_eq!(report.outcome, Outcome::OutOfBudget(limit));
            assert_eq!(report.counters.generated == 1000, limit == Limit::Nodes);
        }
    }
}

#[test]
fn reordering_billions_of_moves_is_stopped() {
    let game = HeapGame::new([4_000_000_000]);
    let run = Run::new(&game).budget(Budget::default().memory(1 << 20));
    let report = Dls::new(2).rules(Convention::Aima4).search_with(run).unwrap();
    assert_eq!(report.outcome, Outcome::OutOfBudget(Limit::Memory));
}

#[test]
fn one_searcher_running_out_stops_no_other() {
    let (game, budget) = (HeapGame::new([5, 4, 3]), Budget::default().nodes(314));
    let all = Comparison::within(&game, &[&Minimax::new(), &Bfs::new()], &budget, ()).unwrap();
    assert_eq!([0, 1].map(|i| all.results[i].report.outcome.name()), ["budget", "found"]);
}

struct Priced(f64);

impl Game for Priced {
    type State = u8;
    type Move = &'static str;

    fn start(&self) -> u8 {
        0
    }
    fn moves(&self, _: &u8) -> impl Iterator<Item = &'static str> {
        ["onward"].into_iter()
    }
    fn apply(&self, state: &u8, _: &&str) -> u8 {
        state + 1
    }
    fn is_goal(&self, state: &u8) -> bool {
        *state == 3
    }
    fn cost(&self, _: &u8, _: &&str) -> f64 {
        self.0
    }
}

#[test]
fn a_bad_cost_names_its_move() {
    for searcher in [&Ucs::new() as &dyn AnySearcher<Priced>, &Bfs::new(), &Ids::new()] {
        for cost in [-1.0, f64::NAN, f64::INFINITY] {
            let error = searcher.search(&Priced(cost)).unwrap_err();
            assert!(matches!(error, SearchError::BadCost { mv, .. } if mv.contains("onward")));
        }
        assert!(matches!(
            searcher.search(&Priced(f64::MAX)),
            Err(SearchError::CostOverflow { .. })
        ));
    }
}
