//! arad beside the fastest Rust libraries, on the same work and with its counters on.
//!
//! The peers get the same states, move generators and heuristics, successors that do not allocate,
//! and integer costs, which are their fastest. A table of speed-ups follows criterion's own output.
#![allow(missing_docs)]

mod connect_four;
mod paths;
mod race;
mod student;

use criterion::Criterion;

fn main() {
    let mut races = race::Races::new(Criterion::default().configure_from_args());
    paths::tuned(&mut races);
    student::plain(&mut races);
    connect_four::depth_limited(&mut races);
    races.print();
}
