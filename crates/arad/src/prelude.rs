//! What most programs need: `use arad::prelude::*;`.

pub use crate::boards::{ConnectFour, GameTree, TicTacToe};
#[cfg(feature = "teach")]
pub use crate::draw::SearchPicture;
pub use crate::graphs::{Graph, Route, australia, implicit, implicit_weighted, romania};
pub use crate::heaps::{Ending, HeapGame, Heaps};
#[cfg(feature = "teach")]
pub use crate::lessons::{Analyse, Overhead, Tabulate};
pub use crate::puzzles::{Queens, QueensBoard, Sudoku, Tiles, Tour, UniformTree};
pub use crate::search::{DecisionOf, Explored, Node, PathOf, Stop, Tree};
pub use crate::search::{PriorityQueue, Queue, Score, Ties};
#[cfg(feature = "teach")]
pub use crate::teach::{Format, Show, compare};
pub use crate::{
    AStar, AlphaBeta, Bfs, Bidirectional, Dfs, Dls, Greedy, IdaStar, Ids, MaxN, Memoised, Minimax,
    Rbfs, Ucs,
};
pub use crate::{Ac3, Backtracking, Csp};
pub use crate::{Annealing, Genetic, HillClimbing, LocalBeam, MinConflicts};
pub use crate::{AnySearcher, Budget, Convention, Observer, Outcome, Repeats, Rules, Run};
pub use crate::{BranchAndBound, PathBeam};
pub use crate::{Dice, GameHeuristic, Named};
pub use crate::{Downhill, Landscape, LocalSearcher, Walk};
pub use crate::{Expectimax, Improvement, Mcts};
pub use crate::{Game, Heuristic, Player, SearchError, Searcher, TwoPlayer};
pub use crate::{game_searcher, searcher};
