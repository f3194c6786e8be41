//! Marks a trace that a student made by hand.

mod attempt;
mod choices;
mod credit;
mod dead_end;
mod domains;
mod edition;
mod examiner;
mod feedback;
mod first_expansions;
mod judge;
mod marker;
mod marking;
mod mentions;
mod mistake;
mod names;
mod next;
mod notation;
mod one_step;
mod parts;
mod reasons;
mod script;
mod show;
mod suspects;
mod table;
mod tree_form;
mod typed_number;

pub(crate) use self::judge::{habit_in, slip_in_leaves, slip_in_order};
pub use self::tree_form::tree_form;
pub use attempt::Attempt;
pub use judge::{HillClimb, Rule, Slip, Verdict};
pub use marking::{Marking, PartMark};
pub use mistake::{Mistake, Part};
pub use one_step::wrong_steps_from;
