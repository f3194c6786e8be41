//! Searches that find what A* finds, in the memory of one path.

mod idastar;
mod rbfs;

pub use idastar::IdaStar;
pub use rbfs::Rbfs;

use arad_search::Choices;

fn completeness(choices: Choices) -> &'static str {
    if choices.repeats.stops_cycles() {
        "yes, if b is finite and costs ≥ ε > 0"
    } else {
        "if b is finite and costs ≥ ε > 0; loops if no goal"
    }
}
