//! Lessons that need a particular game and a particular searcher.

mod formulas;
mod overhead;

pub use formulas::{dls_nodes, ids_nodes};
pub use num_bigint::BigUint;
pub use overhead::{Overhead, Sweep, Tally};
