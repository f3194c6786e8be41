//! The classic mistakes. Each is a searcher that is wrong on purpose, so a diagnosis can run them
//! and keep those that give the student's answer.
//!
//! Each family has a `Method`, which says how a student works, and one list, `MISTAKES`. To add a
//! mistake, add an item to its family's list.

// Every family's methods are passed by reference, as `Recipe` has it, though some are small.
#![allow(clippy::trivially_copy_pass_by_ref)]

mod constraints;
mod counts;
mod diagnosis;
mod family;
mod heaps;
mod log;
mod paths;
mod step;
mod trees;

pub(crate) use constraints::ConstraintSearch;
pub use counts::Counts;
pub use diagnosis::{Cause, ClassicMistake, Diagnosis};
pub use family::MistakeFamily;
pub use heaps::{HeapAnswers, HeapQuestion};
pub(crate) use paths::{Backwards, OurRun, PathSearch, Predecessors};
pub use step::{StepAnswer, StepAsked, WrongStep};
pub(crate) use trees::{
    Method as TreeMethod, Pruning, TreeSearch, WholeTree, Working as TreeWorking,
};

impl ClassicMistake {
    /// Every mistake that a [`Diagnosis`] can name.
    pub fn all() -> Vec<Self> {
        fn of<M>(list: &[family::Recipe<M>]) -> impl Iterator<Item = ClassicMistake> {
            list.iter().map(|recipe| recipe.mistake)
        }
        let searches =
            of(paths::MISTAKES).chain(of(trees::MISTAKES)).chain(of(constraints::MISTAKES));
        // A heap game is also searched as a game tree, so those two families share a mistake.
        let searches = searches.filter(|&mistake| mistake != heaps::WRONG_ENDING);
        searches.chain(of(heaps::MISTAKES)).chain(of(counts::MISTAKES)).collect()
    }
}
