//! Numbers and names as people write them, shared by the arad crates.

mod names;
mod numbers;

pub use names::{UnknownName, choose, near_miss, quoted};
pub use numbers::{
    counted, grouped, number, number_word, whole_number, whole_numbers, whole_range,
};
