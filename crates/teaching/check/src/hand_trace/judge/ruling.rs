//! What a judge makes of an attempt.

use arad_search::SearchError;
use arad_text::named_enum;

use crate::hand_trace::mistake::{Part, Unreadable};
use crate::mistakes::Cause;

named_enum! {
    /// What an answer comes to, once it is understood.
    pub enum Verdict as "verdict" {
        /// Right under the rules that were asked for.
        Right = "right",
        /// A right run of the algorithm under other ties, another order of children or another convention.
        OtherRules = "other-rules",
        /// It breaks a rule of the algorithm.
        Wrong = "wrong",
    }
}

named_enum! {
    /// The kind of rule that a slip breaks.
    pub enum Rule as "rule" {
        /// A node was taken that was not next in the student's own frontier.
        Choice = "choice",
        /// A state was kept that the rules drop, or dropped that they keep.
        Repeat = "repeat",
        /// A child was left out, or something that is no child was put in.
        Children = "children",
        /// A g, h, f, α, β or count is wrong.
        Number = "number",
        /// The search stopped too soon, or went on.
        Stop = "stop",
        /// The path is not the one found, or is no path.
        Path = "path",
        /// A cut was missed, or a wrong one made.
        Cut = "cut",
        /// A value does not follow from the student's own values below it.
        Value = "value",
    }
}

impl Rule {
    /// What kind of slip it is, in words that give no answer away.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Choice => "Something else should come here.",
            Self::Repeat => "Look again at the rule for repeated states.",
            Self::Children => "Look again at which children the node has.",
            Self::Number => "A number here is wrong.",
            Self::Stop => "Look again at when the search ends.",
            Self::Path => "This is not the path that the search finds.",
            Self::Cut => "Look again at whether there is a cut here.",
            Self::Value => "This does not follow from what comes before it.",
        }
    }
}

/// One place where the working breaks a rule, given all that the student did before.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// The answer that it is in.
    pub part: Part,
    /// The student's own step, from 1.
    pub step: usize,
    /// What it breaks.
    pub rule: Rule,
    /// The facts, in a sentence or two.
    pub text: String,
}

/// What is said of a table whose frontiers are not followed.
pub(super) const ONLY_THE_NODES: &str =
    "In this table only the nodes taken, and their numbers, are checked.";

/// Why there is no ruling.
pub(crate) enum Unjudged {
    Unreadable(Unreadable),
    Failed(SearchError),
}

impl From<Unreadable> for Unjudged {
    fn from(unreadable: Unreadable) -> Self {
        Self::Unreadable(unreadable)
    }
}

impl From<SearchError> for Unjudged {
    fn from(error: SearchError) -> Self {
        Self::Failed(error)
    }
}

impl Ruling {
    pub fn credit_for(&self, part: Part) -> Option<f64> {
        self.credit.iter().find(|(own, _)| *own == part).map(|&(_, credit)| credit)
    }
}

/// What a judge says of the parts that it follows.
#[derive(Debug, Default)]
pub(crate) struct Ruling {
    /// Each part that was judged, with its share from 0 to 1. The others are only compared with our run.
    pub credit: Vec<(Part, f64)>,
    /// The answers in the plain form that our own run is compared with, such as the order that a
    /// table comes to. They take the place of what was typed for those parts.
    pub plainly: Vec<(Part, String)>,
    /// Each slip once, in order.
    pub slips: Vec<Slip>,
    /// How the rules followed differ from those asked for, each to end "It is right …".
    pub other_rules: Vec<String>,
    /// The same for a count, which has no bearing on the other answers.
    pub other_counting: Vec<String>,
    /// Classic mistakes that the working shows, or that those other rules are known by.
    pub causes: Vec<Cause>,
    /// One that is less likely than any whose search gives the same answer.
    pub last_guess: Option<Cause>,
    /// The classic mistakes that the working shows were not made, though they give the same order.
    pub ruled_out: Vec<&'static str>,
    /// Whatever else the student should hear.
    pub remarks: Vec<String>,
}
