#![cfg_attr(feature = "check", doc = include_str!("../../../docs/guide.md"))]
#![cfg_attr(
    not(feature = "check"),
    doc = "AI search for teaching: the traits, games and searchers."
)]

// Every export is listed by name, here and in each module, since later releases must keep it.

pub mod boards;
#[cfg(feature = "check")]
pub mod check;
#[cfg(feature = "check")]
pub mod course;
pub mod csp;
#[cfg(feature = "teach")]
pub mod draw;
pub mod graphs;
pub mod heaps;
#[cfg(feature = "teach")]
pub mod lessons;
pub mod prelude;
pub mod puzzles;
pub mod search;
pub mod solver;
#[cfg(feature = "teach")]
pub mod teach;

pub use arad_alphabeta::{AlphaBeta, Improvement};
pub use arad_backtracking::{Ac3, Backtracking, Narrowed};
pub use arad_bestfirst::{AStar, Bidirectional, Greedy, PathBeam, Ucs, best_first};
pub use arad_bfs::Bfs;
pub use arad_csp::Csp;
pub use arad_dfs::Dfs;
pub use arad_dls::Dls;
pub use arad_game::{
    Board, Evaluation, Game, GameEvaluation, GameHeuristic, Heuristic, Labels, Multiplayer,
    NO_EVALUATION, Named, Notation, Number, Pieces, Player, Reversible, TwoPlayer, Values,
};
pub use arad_idastar::{BranchAndBound, IdaStar, Rbfs};
pub use arad_ids::Ids;
pub use arad_local::{Annealing, Genetic, HillClimbing, LocalBeam, MinConflicts};
pub use arad_mcts::Mcts;
pub use arad_minimax::{Expectimax, MaxN, Minimax};
pub use arad_patterns::PatternDatabase;
pub use arad_qlearning::{QLearning, QTable};
pub use arad_search::{
    AnySearcher, Budget, Cancel, Convention, Counters, Decision, Dice, Downhill, Landscape,
    LocalSearcher, Observer, Outcome, Path, Repeats, Report, Rules, Run, SearchError, Searcher,
    Walk, game_searcher, searcher,
};
pub use arad_solver::Memoised;

#[cfg(all(doctest, feature = "teach"))]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "check"))]
#[doc = include_str!("../../../docs/constraints.md")]
#[doc = include_str!("../../../docs/tournaments.md")]
struct Manual;
