//! The steps of one course, each joined to the student's code.

use std::time::Duration;

use arad_alphabeta::AlphaBeta;
use arad_bfs::Bfs;
use arad_boards::GameTree;
use arad_check::{Agreement, Fault, check_path_searcher};
use arad_dfs::Dfs;
use arad_dls::Dls;
use arad_game::TwoPlayer;
use arad_graphs::Route;
use arad_ids::Ids;
use arad_minimax::Minimax;
use arad_search::Searcher;

use crate::checks::{self, CountedTree};
use crate::isolation::Notepad;
use crate::steps::{self, Step};

/// The checks of a searcher notice a hang themselves, so this only has to suit a slow machine.
const PATIENCE: Duration = Duration::from_secs(120);
/// A right heaps game is checked in a few milliseconds.
const PATIENCE_FOR_A_GAME: Duration = Duration::from_secs(5);

/// A visited set loses a path only from a limit of 3, and 0 shows whether the start is tested.
const DEPTH_LIMITS: [usize; 3] = [2, 3, 0];
const MAX_DEPTHS: [usize; 2] = [3, 0];

pub(crate) type Check = Box<dyn FnOnce(&Notepad) -> Result<(), Fault> + Send>;

pub(crate) struct Exercise {
    pub step: &'static Step,
    pub points: f64,
    pub patience: Duration,
    pub check: Check,
}

/// A course of exercises, which the `main` that `arad new` writes puts together and [runs](Self::run).
/// Each method adds a step, with its points and the student's code. They are taken in that order.
#[derive(Default)]
#[must_use]
pub struct Course {
    pub(crate) exercises: Vec<Exercise>,
}

impl Course {
    /// With no steps yet.
    pub fn new() -> Self {
        Self::default()
    }

    fn with(
        mut self,
        step: &'static Step,
        points: f64,
        check: impl FnOnce(&Notepad) -> Result<(), Fault> + Send + 'static,
    ) -> Self {
        let patience = if *step == steps::HEAPS { PATIENCE_FOR_A_GAME } else { PATIENCE };
        self.exercises.push(Exercise { step, points, patience, check: Box::new(check) });
        self
    }

    /// The heaps game, which `new` makes from the heaps at the start.
    pub fn heaps<G>(self, points: f64, new: fn(Vec<u64>) -> G) -> Self
    where
        G: TwoPlayer<State = Vec<u64>> + 'static,
    {
        self.with(&steps::HEAPS, points, move |notepad| checks::heaps(new, notepad))
    }

    /// Breadth-first search.
    pub fn bfs<S: Searcher<Route> + 'static>(self, points: f64, yours: fn() -> S) -> Self {
        self.with(&steps::BFS, points, move |_| {
            check_path_searcher(&yours(), &Bfs::new(), Agreement::Algorithm)
        })
    }

    /// Depth-first search.
    pub fn dfs<S: Searcher<Route> + 'static>(self, points: f64, yours: fn() -> S) -> Self {
        self.with(&steps::DFS, points, move |_| {
            check_path_searcher(&yours(), &Dfs::new(), Agreement::Algorithm)
        })
    }

    /// Depth-limited search, given its limit.
    pub fn dls<S: Searcher<Route> + 'static>(self, points: f64, yours: fn(usize) -> S) -> Self {
        self.with(&steps::DLS, points, move |_| {
            checks::to_each_depth("limit", &DEPTH_LIMITS, yours, Dls::new)
        })
    }

    /// Iterative deepening, given the limit of its last pass.
    pub fn ids<S: Searcher<Route> + 'static>(self, points: f64, yours: fn(usize) -> S) -> Self {
        self.with(&steps::IDS, points, move |_| {
            checks::to_each_depth("max_depth", &MAX_DEPTHS, yours, |last| Ids::new().limit(last))
        })
    }

    /// Minimax.
    pub fn minimax<S: Searcher<GameTree> + 'static>(self, points: f64, yours: fn() -> S) -> Self {
        self.with(&steps::MINIMAX, points, move |_| checks::player(&yours(), &Minimax::new()))
    }

    /// Alpha-beta.
    pub fn alphabeta<S: Searcher<GameTree> + 'static>(self, points: f64, yours: fn() -> S) -> Self {
        self.with(&steps::ALPHABETA, points, move |_| checks::player(&yours(), &AlphaBeta::new()))
    }

    /// N_DLS and N_IDS, which `predict` works out from b and d. They are measured with the student's
    /// own depth-limited search and iterative deepening, which `yours` gives for a depth.
    pub fn overhead<D, I>(
        self,
        points: f64,
        predict: fn(u64, u32) -> (u64, u64),
        yours: fn(usize) -> (D, I),
    ) -> Self
    where
        D: Searcher<CountedTree> + 'static,
        I: Searcher<CountedTree> + 'static,
    {
        self.with(&steps::OVERHEAD, points, move |notepad| {
            checks::overhead(predict, yours, notepad)
        })
    }
}
