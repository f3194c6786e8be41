//! Every searcher that can be named. To add one, write its file and put its name in this list.
//!
//! A file has a `KIND`. That of a path or game-tree searcher also has a generic `make`, which goes
//! in one of the lists below, and is then compiled for every game that suits it.

// Every `make` has the same form, though some cannot fail.
#![allow(clippy::unnecessary_wraps)]

use arad_game::{Game, Multiplayer, Reversible, TwoPlayer};

use crate::searcher::{Compiler, SearcherKind};

crate::listed! {
    SearcherKind:
    bfs,
    dfs,
    dls,
    ids,
    ucs,
    greedy,
    astar,
    wastar,
    idastar,
    rbfs,
    branch_and_bound,
    path_beam,
    bidirectional,
    minimax,
    alphabeta,
    expectimax,
    mcts,
    solver,
    maxn,
    backtracking,
    ac3,
    min_conflicts,
    hill_climbing,
    annealing,
    beam,
    genetic,
}

/// The playground must fit in one small file, so it has no copies of those after the semicolon. They
/// run there on the erased game.
macro_rules! compiled {
    ($($file:ident),*; $($rarer:ident),*) => {
        vec![
            $(Compiler::new(&$file::KIND, $file::make),)*
            $(#[cfg(not(target_family = "wasm"))] Compiler::new(&$rarer::KIND, $rarer::make),)*
        ]
    };
}

pub fn for_paths<G: Game + 'static>() -> Vec<Compiler<G>> {
    compiled![bfs, dfs, dls, ids, ucs, astar, wastar, idastar; greedy, rbfs, branch_and_bound, path_beam]
}

pub fn for_reversible<G: Reversible + 'static>() -> Vec<Compiler<G>> {
    compiled![; bidirectional]
}

pub fn for_two_players<G: TwoPlayer + 'static>() -> Vec<Compiler<G>> {
    compiled![minimax, alphabeta, mcts, solver; expectimax]
}

pub fn for_many_players<G: Multiplayer + 'static>() -> Vec<Compiler<G>> {
    compiled![; maxn]
}

/// Lists for `compare`.
pub const BLIND: &[&str] = &["bfs", "dfs", "dls", "ids", "ucs"];
pub const INFORMED: &[&str] = &["greedy", "astar", "idastar", "rbfs"];
pub const EXACT_FOR_TWO: &[&str] = &["minimax", "alphabeta", "solver"];
