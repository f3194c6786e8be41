use crate::{Cuts, GoalTest};

/// Declares a searcher's [`Pseudocode`] as a constant, whose documentation shows the same lines.
///
/// After a line may come `=>` and the [`Operation`]s that happen there, by which a trace finds the
/// lines of each step. A line that ends in `if Generation` or `if Removal` belongs only to that
/// [`GoalTest`], and one that ends in `if OnTie` or `if Strict` to that rule for [`Cuts`]. `+ OTHER`
/// after the list adds the pseudocode of an algorithm that this one calls.
///
/// ```
/// use arad_search::{Operation, pseudocode};
///
/// pseudocode! {
///     const WANDER = [
///         "repeat:",
///         "    if node is a goal: return it" => Goal,
///         "    node ← a random child of node" => Expand,
///     ];
/// }
/// assert_eq!(WANDER.line_of(Operation::Goal), Some(1));
/// ```
#[macro_export]
macro_rules! pseudocode {
    ($visibility:vis const $name:ident = [
        $($text:literal $(=> $($operation:ident)|+)? $(if $rule:ident)?),+ $(,)?
    ] $(+ $called:expr)?;) => {
        #[doc = concat!(
            "The algorithm in pseudocode.\n\n```text\n",
            $($text, $("    (rule: ", stringify!($rule), ")",)? "\n",)+
            "```"
        )]
        $visibility const $name: $crate::Pseudocode = $crate::Pseudocode::new(
            &[$((
                $text,
                &[$($($crate::Operation::$operation),+)?],
                &[$($crate::LineRule::$rule)?],
            )),+],
            &[$($called)?],
        );
    };
}

/// Something that a searcher does, which ties a step of a trace to a line of [`Pseudocode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operation {
    /// It sets up the search.
    Start,
    /// It begins a pass with a new limit.
    NewPass,
    /// It takes a node from the frontier.
    Take,
    /// It finds that the node it is at is a goal.
    Goal,
    /// It finds that a child it has just generated is a goal.
    GoalChild,
    /// It asks for a node's moves.
    Expand,
    /// It drops a node as a repeat, or as a value that clashes.
    Skip,
    /// It stops at a depth limit or a bound on f.
    CutOff,
    /// It asks for a payoff or an evaluation.
    Leaf,
    /// It looks a value up, and need not search for it.
    Recall,
    /// It gives a node the value that its children earned.
    BackUp,
    /// It backs up the highest of the children's values.
    BackUpMax,
    /// It backs up the lowest.
    BackUpMin,
    /// It raises α.
    RaiseAlpha,
    /// It lowers β.
    LowerBeta,
    /// It skips the rest of MAX's moves, as v ≥ β.
    BetaCut,
    /// It skips the rest of MIN's moves, as v ≤ α.
    AlphaCut,
    /// It moves to a neighbour, or to the next generation.
    Move,
    /// It revises an arc, and removes no value.
    Revise,
    /// It removes values, and queues the arcs that this may affect.
    Requeue,
    /// It finds that inference leaves a variable with no value.
    Fail,
    /// Once, before the first node.
    Prepare,
    /// It ends a pass that found no goal.
    EndPass,
    /// It begins a pass, a level, a round or a turn of the loop over values.
    Loop,
    /// It ends a level, and keeps the best of the next.
    EndLevel,
    /// For each node that it comes to, in order, until one such line ends the visit.
    Visit,
    /// For each child, in order, until one such line drops it or finds it a goal.
    Child,
    /// It drops a child that it has just generated, which never joins the frontier.
    SkipChild,
    /// It picks one of the children that it holds, to go down to.
    Choose,
    /// It takes what a child returns.
    Return,
    /// After each child of MAX, in order, until one such line cuts.
    ForMax,
    /// The same for MIN.
    ForMin,
    /// It goes on here after a cut.
    AfterCut,
    /// It goes on here after a payoff.
    AfterLeaf,
    /// It takes a child in Monte Carlo's tree.
    Select,
    /// It plays at random, to the end of the game.
    Simulate,
}

/// The rule that a line belongs to.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRule {
    Generation,
    Removal,
    OnTie,
    Strict,
}

/// A line's text, what happens there, and the rule that it belongs to, if any.
type Line = (&'static str, &'static [Operation], &'static [LineRule]);

/// A searcher's algorithm as a lecture writes it. [`pseudocode!`] declares one, and a searcher's
/// [`Profile`](crate::Profile) carries it. The default has no lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pseudocode {
    own: &'static [Line],
    called: &'static [Pseudocode],
    goal_test: Option<GoalTest>,
    has_strict_cuts: bool,
}

impl Pseudocode {
    #[doc(hidden)]
    pub const fn new(own: &'static [Line], called: &'static [Self]) -> Self {
        Self { own, called, goal_test: None, has_strict_cuts: false }
    }

    /// Leaves out the lines that belong to the other goal test.
    pub fn under(self, goal_test: GoalTest) -> Self {
        Self { goal_test: Some(goal_test), ..self }
    }

    /// Shows this rule for cuts. Otherwise a tie cuts.
    pub fn cutting(self, cuts: Cuts) -> Self {
        Self { has_strict_cuts: cuts == Cuts::Strict, ..self }
    }

    /// The text of each line, with its indentation.
    pub fn lines(&self) -> Vec<&'static str> {
        self.in_force().map(|&(text, ..)| text).collect()
    }

    /// The index in [`lines`](Self::lines) of the first line where `operation` happens.
    pub fn line_of(&self, operation: Operation) -> Option<usize> {
        self.lines_of(operation).next()
    }

    /// The same for every line where it happens.
    pub fn lines_of(&self, operation: Operation) -> impl Iterator<Item = usize> {
        let lines = self.in_force().enumerate();
        lines.filter_map(move |(place, line)| line.1.contains(&operation).then_some(place))
    }

    fn in_force(&self) -> impl Iterator<Item = &'static Line> {
        let lines = self.own.iter().chain(self.called.iter().flat_map(|called| called.own));
        lines.filter(|(_, _, rules)| {
            rules.iter().all(|rule| match rule {
                LineRule::Generation => self.goal_test != Some(GoalTest::Removal),
                LineRule::Removal => self.goal_test != Some(GoalTest::Generation),
                LineRule::OnTie => !self.has_strict_cuts,
                LineRule::Strict => self.has_strict_cuts,
            })
        })
    }
}
