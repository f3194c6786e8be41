//! A search as typed data. What an observer hears becomes [`Event`]s (`labeller`), which fill the one
//! table of [`Nodes`] and are grouped into [`Step`]s (`recorder`). Steps are handed on as they end
//! (`follow`), or kept (`recording`). Nothing here puts anything into words.

mod climb;
mod event;
mod fact;
mod follow;
mod frontier;
mod labeller;
mod line;
mod lines_run;
mod nodes;
mod recorder;
mod recording;
mod step;

pub use climb::Standing;
pub use event::Event;
pub use fact::{Cutoff, Fact};
pub use follow::follow;
pub use nodes::{Fate, Node, Nodes, Valuation};
pub use recording::{Extent, Recording};
pub use step::{Mark, Step, Style};
