//! Tells a student where they went wrong: in a trace made by hand, a heuristic, a game or a
//! searcher.
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

// Without `commands` much of the judge cannot be reached, and so the compiler makes no code for it.
#![cfg_attr(not(feature = "commands"), allow(dead_code, unused_imports))]

mod audit;
mod autograder;
mod code;
mod constraints;
mod game;
mod hand_trace;
mod isolation;
mod listing;
mod mistakes;

use std::fmt;

pub use audit::{Audit, Overestimate, Violation, check_heuristic};
pub use autograder::Autograder;
pub use code::{Agreement, check_game_searcher, check_path_searcher};
pub use game::{check_game, check_reversible, check_two_player};
pub use mistakes::{Cause, ClassicMistake, Diagnosis};
#[cfg(feature = "commands")]
pub use {
    code::{
        Chart, Choice, CodeReport, ForeignSearcher, Gives, Journey, RoundTree, judge_agent,
        judge_on_leaves, judge_on_own_game, judge_path_searcher,
    },
    hand_trace::{
        Attempt, HillClimb, Marking, Mistake, Part, PartMark, Rule, Slip, Verdict, tree_form,
        wrong_steps_from,
    },
    listing::WrittenAnswers,
    mistakes::{
        Counts, HeapAnswers, HeapQuestion, MistakeFamily, StepAnswer, StepAsked, WrongStep,
    },
};

/// What a check found wrong. It prints as plain text, even from `unwrap`.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong, and where.
    pub message: String,
    /// A small problem that shows it, as a file that `arad search` reads.
    pub counterexample: Option<String>,
    /// The classic mistakes that account for what a searcher does, there and on other problems.
    pub diagnosis: Diagnosis,
    /// What to give `--using`, to see the right search of the counterexample.
    reference: Option<String>,
}

impl Fault {
    /// A fault that a check of your own has found.
    pub fn new(message: impl Into<String>) -> Self {
        let (counterexample, diagnosis, reference) = Default::default();
        Self { message: message.into(), counterexample, diagnosis, reference }
    }

    fn against(self, reference: &arad_search::Profile) -> Self {
        let limit = reference.limit.map(|limit| format!(":{limit}")).unwrap_or_default();
        Self { reference: reference.algorithm.map(|own| own.name().to_owned() + &limit), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.diagnosis.sentences().iter().try_for_each(|sentence| write!(f, "\n{sentence}"))?;
        self.counterexample.as_ref().map_or(Ok(()), |problem| {
            let advice = self.reference.as_ref().map_or("The problem".into(), |name| {
                format!("To see it done, save this as tiny.txt and run `arad search tiny.txt --using {name} --trace`")
            });
            write!(f, "\n{advice}:\n\n{problem}")
        })
    }
}

arad_text::debug_as_sentence!(Fault);
