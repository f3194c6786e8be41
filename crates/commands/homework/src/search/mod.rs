//! Questions on the searches of any problem that the registry knows.

mod asked;
mod blanks;
mod fetch;
mod first_moves;
mod guides;
mod keys;
mod loaded;
mod posed;
mod pruned;
mod rules;
mod statement;
mod task;
mod templates;
#[cfg(test)]
mod tests;
mod variants;
mod varied_constraints;
mod wording;

pub use self::asked::Asked;
pub use self::fetch::with_its_files;
pub use self::loaded::Loaded;
pub use self::statement::Statement;
pub use self::task::Task;
pub use self::variants::{EditableGraph, LETTERS};
