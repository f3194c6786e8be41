//! Numbers and names as people write them, shared by the arad crates.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod lines;
mod names;
mod numbers;

pub use lines::{is_drawing, one_line, rows_of};
pub use names::{UnknownName, choose, near_miss, quoted};
pub use numbers::tuple;
pub use numbers::{
    counted, grouped, number, number_word, short, whole_number, whole_numbers, whole_range,
    whole_ranges,
};

/// Gives an error its sentence as its `Debug` form too, which is what `main` and `unwrap` print.
#[macro_export]
macro_rules! debug_as_sentence {
    ($error:ty) => {
        impl std::fmt::Debug for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}
