//! Peak resident memory beside `pathfinding`'s, and time per state as the search grows.
//!
//! Each search runs in a process of its own, on a 15-puzzle that it cannot finish, and is stopped
//! at a number of states. It reads the peak from `/proc`, so it needs Linux.
#![allow(missing_docs)]

use std::cell::Cell;
use std::process::Command;
use std::time::Instant;

use arad::prelude::*;
use arad::puzzles::Board;
use arad::teach::{self, Table, row};
use pathfinding::prelude::{astar, bfs};

/// Instance 1 of Korf (1985).
const TILES: [u64; 16] = [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3];

/// Runs one search in this process, and prints its seconds, its peak in KiB and the work done.
fn search(name: &str, states: u64) {
    let (puzzle, started, stored) = (Tiles::new(&TILES).unwrap(), Instant::now(), Cell::new(0));
    let run = Run::new(&puzzle).budget(Budget::unlimited().stored(states));
    let next = |board: &Board| puzzle.successors(board).collect::<Vec<_>>();
    // The peer's BFS tests the goal for each node generated, and its A* asks for an estimate for
    // each node stored. So `states` is a number of nodes generated for the one, stored for the other.
    let tally = || stored.replace(stored.get() + 1);
    let estimate = |board: &Board| (tally(), puzzle.heuristic(board) as u32).1;
    let steps = |board: &Board| next(board).into_iter().map(|board| (board, 1));
    let work = match name {
        "arad bfs" => Bfs::new().search_with(run).unwrap().counters.generated,
        "arad astar" => AStar::new().search_with(run).unwrap().counters.max_stored,
        "peer bfs" => bfs(&puzzle.start(), next, |_| tally() >= states).map_or(0, |_| states),
        _ => astar(&puzzle.start(), steps, estimate, |_| stored.get() >= states)
            .map_or(0, |_| states),
    };
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{} {} {work}", started.elapsed().as_secs_f64(), peak.unwrap_or("NaN"));
}

/// Nanoseconds per state, the peak in MiB, and the work that the peer must do to match.
fn measure(name: &str, states: u64) -> (f64, f64, u64) {
    let child = Command::new(std::env::current_exe().unwrap())
        .args(["--search", name, &states.to_string()])
        .output()
        .unwrap();
    let figures: Vec<f64> =
        String::from_utf8_lossy(&child.stdout).split_whitespace().flat_map(str::parse).collect();
    (figures[0] * 1e9 / states as f64, figures[1] / 1024.0, figures[2] as u64)
}

/// Our best of five runs at a tenth of `states`, and at all of them. The sizes run by turns, as
/// whatever else uses the machine's memory can double a time.
fn measure_both_sizes(name: &str, states: u64) -> [(f64, f64, u64); 2] {
    let rounds = [(); 5].map(|()| [states / 10, states].map(|states| measure(name, states)));
    [0, 1].map(|size| {
        rounds.iter().map(|round| round[size]).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
    })
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if let [_, flag, name, states] = &args[..]
        && flag == "--search"
    {
        return search(name, states.parse().unwrap());
    }
    let is_measuring = args.contains(&"--bench".into()) && !args.contains(&"--test".into());
    let states = if is_measuring { 10_000_000 } else { 10_000 };
    let rows = ["bfs", "astar"].map(|searcher| {
        let [small, ours] = measure_both_sizes(&format!("arad {searcher}"), states);
        let peer = measure(&format!("peer {searcher}"), ours.2);
        let figures = [ours.1, peer.1, ours.1 / peer.1, small.0, ours.0, ours.0 / small.0];
        [row![searcher, states], figures.map(|figure| teach::Cell::rounded(figure, 2)).into()]
            .concat()
    });
    let headings = [
        "searcher",
        "states",
        "arad MiB",
        "pathfinding MiB",
        "ratio",
        "ns a state at a tenth",
        "at full size",
        "growth",
    ];
    println!("{}", Table::new(headings).rows(rows));
}
