//! The classic one-player problems.

mod uniform;

pub use uniform::{UniformNode, UniformTree};
