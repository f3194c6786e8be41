//! What a searcher has to say about a node, beyond what its other events tell.

use std::fmt;

use crate::{Operation, Snapshot};

/// What a searcher has to say about a node, for a row of its trace.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Note {
    /// The words of a searcher of your own.
    Own {
        /// What happened and why.
        remark: String,
        /// Further columns, each a heading and a cell. Every note of a search has the same headings.
        columns: Vec<(String, String)>,
    },
    /// Max^n is at a node.
    Payoffs {
        /// Who moves there.
        seat: usize,
        /// What each player gets, once that is known.
        payoffs: Option<Vec<f64>>,
    },
    /// Backtracking has tried a value, or at its root the values that are given.
    Tried {
        /// What came of it.
        trial: Trial,
        /// A column for each variable, with the values that it has left.
        domains: Vec<(String, String)>,
        /// The same for a picture, unless there is too much to draw.
        snapshot: Option<Snapshot>,
    },
    /// AC-3 has revised an arc, or is about to begin.
    Revised {
        /// The arc, and what revising did to its variable.
        arc: Option<(NamedArc, Revision)>,
        /// The values that this variable keeps.
        keeps: String,
        /// The first arcs of the queue.
        queue: Vec<NamedArc>,
        /// Whether the queue has more.
        has_more: bool,
        /// The domains for a picture, unless there is too much to draw.
        snapshot: Option<Snapshot>,
    },
    /// Monte Carlo tree search is at a node, in this phase of a round.
    MonteCarlo(Phase),
}

/// What Monte Carlo tree search does at a node.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// It takes one of the node's children in the tree.
    Selection(Pick),
    /// It adds this many children to the tree, and takes one.
    Expansion(usize, Pick),
    /// It makes this random move, outside the tree. There is none where the playout ends.
    Simulation(Option<String>),
    /// It adds this payoff to the node, whose tally is then this.
    Backpropagation(f64, Tally),
}

/// A child that Monte Carlo tree search takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// The visits to its parent, before this round.
    pub parent_visits: u64,
    /// The move to it.
    pub mv: String,
    /// Its own tally, before this round.
    pub tally: Tally,
}

/// How the rounds through a node went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    /// How many there were.
    pub visits: u64,
    /// The sum of MAX's payoffs.
    pub total: f64,
}

/// What came of trying a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trial {
    /// Nothing has been tried yet, and the values that are given fit.
    Start,
    /// It breaks no constraint.
    Fits,
    /// It fits, and every variable now has a value.
    Completes,
    /// It breaks a constraint with these assignments.
    Clashes(String),
    /// Inference left this variable with no value.
    NoValueFor(String),
    /// An all-different group must use a value that none of its variables has left.
    NoPlaceForAValue,
}

/// What revising an arc did to a domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revision {
    /// Nothing.
    Unchanged,
    /// It lost values, and has some left.
    Narrowed,
    /// It has none left.
    Emptied,
}

/// An arc, by the names of its variables. It prints as `SA→WA`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedArc {
    /// The variable whose values it filters.
    pub variable: String,
    /// The constraint's other variables.
    pub others: Vec<String>,
}

impl fmt::Display for NamedArc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}→{}", self.variable, self.others.join("+"))
    }
}

impl Note {
    /// A note of your own, from its two parts.
    pub fn new(remark: impl Into<String>, columns: Vec<(String, String)>) -> Self {
        Self::Own { remark: remark.into(), columns }
    }

    /// What the searcher is doing, where its other events do not tell.
    pub fn operation(&self) -> Option<Operation> {
        Some(match self {
            Self::Own { .. } | Self::Payoffs { .. } => return None,
            Self::Tried { trial, .. } => match trial {
                Trial::Start => Operation::Start,
                Trial::Fits => Operation::Expand,
                Trial::Completes => Operation::Goal,
                Trial::Clashes(_) => Operation::Skip,
                Trial::NoValueFor(_) | Trial::NoPlaceForAValue => Operation::Fail,
            },
            Self::Revised { arc: None, .. } => Operation::Start,
            Self::Revised { arc: Some((_, revision)), .. } => match revision {
                Revision::Unchanged => Operation::Revise,
                Revision::Narrowed => Operation::Requeue,
                Revision::Emptied => Operation::Fail,
            },
            Self::MonteCarlo(phase) => match phase {
                Phase::Selection(_) => Operation::Select,
                Phase::Expansion(..) => Operation::Expand,
                Phase::Simulation(_) => Operation::Simulate,
                Phase::Backpropagation(..) => Operation::BackUp,
            },
        })
    }

    /// The domains of a constraint problem, for a picture.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        match self {
            Self::Tried { snapshot, .. } | Self::Revised { snapshot, .. } => snapshot.as_ref(),
            Self::Own { .. } | Self::Payoffs { .. } | Self::MonteCarlo(_) => None,
        }
    }

    /// The arc that AC-3 has revised.
    pub fn arc(&self) -> Option<&NamedArc> {
        if let Self::Revised { arc: Some((arc, _)), .. } = self { Some(arc) } else { None }
    }

    /// What each player gets under max^n, if that is known yet.
    pub fn payoffs(&self) -> Option<&[f64]> {
        if let Self::Payoffs { payoffs, .. } = self { payoffs.as_deref() } else { None }
    }
}
