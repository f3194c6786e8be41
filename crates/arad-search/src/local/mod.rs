//! What local searchers share. A [`Walk`] is to them what a [`Run`](crate::Run) is to the others.

mod downhill;
mod landscape;
mod searcher;
mod walk;

pub use downhill::Downhill;
pub use landscape::{Conflicts, Landscape};
pub use searcher::{Climb, ClimbEnd, LocalSearcher};
pub use walk::{Stride, Valued, Walk};
