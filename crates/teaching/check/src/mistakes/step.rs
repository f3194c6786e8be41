//! One step of a search, and what a mistake makes of it.

use super::ClassicMistake;

/// What a student is asked about one step, with the earlier ones put right.
#[derive(Clone, Debug)]
#[allow(missing_docs)] // Each variant names its fields.
pub enum StepAsked {
    /// What is expanded or tried next, after those `before`.
    Next { before: Vec<String> },
    /// The α and β that are handed to the node at `depth`, which is entered after so many `leaves`.
    Window { leaves: usize, depth: usize },
    /// Whether, after so many `leaves`, the node at `depth` above the last of them cuts.
    Cut { leaves: usize, depth: usize },
    /// What that node returns.
    Value { leaves: usize, depth: usize },
    /// Which values inference leaves each variable.
    Domains,
}

/// An answer to a [`StepAsked`].
#[derive(Clone, Debug)]
pub enum StepAnswer {
    /// A state, or an assignment.
    Label(String),
    /// α and β.
    Window(f64, f64),
    /// Whether there is a cut.
    Cut(bool),
    /// A node's value.
    Value(f64),
    /// What is left of each domain.
    Domains(Vec<Vec<String>>),
}

/// What one way to make a mistake answers at a step.
#[derive(Clone, Debug)]
pub struct WrongStep {
    /// Which mistake.
    pub mistake: ClassicMistake,
    /// Which of the ways to make it, from 0 for the usual one.
    pub way: usize,
    /// Whether it is among the first to be suspected.
    pub is_likely: bool,
    /// It may happen to be right.
    pub answer: StepAnswer,
}

/// One way to make a mistake, and the working that it gives.
pub struct WrongWay<M, W> {
    pub mistake: ClassicMistake,
    pub way: usize,
    pub is_likely: bool,
    pub method: M,
    pub working: W,
}

impl<M, W> WrongWay<M, W> {
    pub fn answers(&self, answer: StepAnswer) -> WrongStep {
        WrongStep { mistake: self.mistake, way: self.way, is_likely: self.is_likely, answer }
    }
}
