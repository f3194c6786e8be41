//! What does iterative deepening cost? Take a tree with no goal, in which every node has b children,
//! down to depth d. N_DLS is how many nodes a depth-limited search to d generates there. N_IDS is how
//! many iterative deepening generates, over all of its passes. The root counts, once in each pass.
//!
//! Predict both. The check then measures them with your own `dls` and `ids`, and prints the overhead.

/// N_DLS and N_IDS. `b.pow(k)` is b to the power k.
pub fn predict(b: u64, d: u32) -> (u64, u64) {
    todo!()
}
