//! Measuring searchers: side by side, over many problems, and the overhead of iterative deepening.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod compare;
mod experiment;
mod formulas;
mod lab;
mod lab_report;
mod moves;
mod overhead;
mod plots;
mod spread;

pub use compare::{Comparison, compare};
pub use experiment::{Experiment, Trial};
pub use formulas::{dls_nodes, ids_nodes};
pub use lab::{Lab, scrambled};
pub use lab_report::{AtDepth, LabReport, Measured};
pub use moves::MoveList;
pub use num_bigint::BigUint;
pub use overhead::{Overhead, Sweep, Tally};
pub use spread::Spread;
