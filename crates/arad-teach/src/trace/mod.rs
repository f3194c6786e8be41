//! A search, step by step. Events become labelled (`event`), are grouped into steps (`narrator`),
//! and are then streamed as a table (`stream`) or kept (`recording`).

mod event;
mod follow;
mod frontier;
mod narrator;
mod recording;
mod step;
mod stream;

pub use event::Event;
pub use follow::follow;
pub use recording::Recording;
pub use step::{Mark, Step, Style};
pub use stream::{TraceError, trace};
