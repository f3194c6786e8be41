//! arad beside the fastest Rust libraries, on the same work and with its counters on.
//!
//! The peers get the same states, move generators and heuristics, successors that do not allocate,
//! and integer costs, which are their fastest. A table of speed-ups follows criterion's own output.
#![allow(missing_docs)]

mod games;
mod memo;
mod owned;
mod paths;
mod processes;
mod race;
mod recursion;
mod student;
mod table;

use criterion::Criterion;

fn main() {
    if processes::stand_in() {
        return;
    }
    let mut races = race::Races::new(Criterion::default().configure_from_args());
    paths::tuned(&mut races);
    student::plain(&mut races);
    owned::puzzles(&mut races);
    recursion::heaps(&mut races);
    games::depth_limited(&mut races);
    memo::heaps(&mut races);
    table::reached(&mut races);
    processes::whole(&mut races);
    races.print();
}
