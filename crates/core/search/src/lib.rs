//! What every searcher shares: the [`Searcher`] trait, [`Counters`], [`Budget`]s, the
//! [`Observer`] and the [`Rules`] on which textbooks disagree.
//!
//! A searcher is a plain loop that creates its nodes through a [`Run`]. The run counts them,
//! enforces the budget and tells the observer, so the loop holds none of that.
//!
//! - A searcher that keeps a frontier stores its nodes in a [`Tree`].
//! - A searcher that keeps only its current path recurses on [`Node`]s, inside [`Run::descend`].
//! - A plain function needs neither: [`searcher!`] counts it through the game that it is handed.
//! - A local searcher has no tree at all. It moves over a [`Landscape`] by way of a [`Walk`].
//!
//! This crate is internal to `arad`. What `arad` does not export may change in any release.

mod algorithm;
mod best;
mod budget;
mod constraints;
mod counters;
mod dice;
mod entry;
mod erased;
mod error;
mod expansion;
mod forward;
mod function;
mod game_tree;
mod growth;
mod horizon;
mod lines;
mod local;
mod meter;
mod node;
mod note;
mod observer;
mod playouts;
mod priority_queue;
mod profile;
mod pseudocode;
mod queue;
mod report;
mod rule_sentences;
mod rules;
mod run;
mod searcher;
mod snapshot;
mod stack;
mod tree;
mod weighing;
mod weights;

// For the macros, which a crate may use without naming `arad_game`.
#[doc(hidden)]
pub use arad_game::{Game, TwoPlayer};

pub use algorithm::{Addition, Algorithm, Improvement, Inference};
pub use best::{Best, Value};
pub use budget::{Budget, Cancel, Limit};
pub use counters::{Counters, Iteration};
pub use dice::Dice;
pub use entry::{Entry, Taken};
pub use erased::AnySearcher;
pub use error::{SearchError, Stop};
pub use function::{Call, GameFunction, IntoDecision, IntoPath, PathFunction, Probe, Returned};
pub use growth::Growth;
pub use local::{
    Climb, ClimbEnd, Conflicts, Downhill, Landscape, LocalSearcher, Stride, Valued, Walk,
};
pub use node::Node;
pub use note::{NamedArc, Note, Phase, Pick, Revision, Tally, Trial};
pub use observer::{Bound, Dropped, FrontierOrder, Generated, NodeId, Observer, Score, Source};
pub use playouts::{is_won_or_lost, names_its_winner, random_games};
pub use priority_queue::{PriorityQueue, Rank};
pub use profile::{Profile, Properties};
pub use pseudocode::{LineRule, Operation, Pseudocode};
pub use queue::Queue;
pub use report::{Answer, Decision, Outcome, Path, Report};
pub use rules::{
    ChildOrder, Choices, Convention, Cuts, Family, FirstChild, GoalTest, Outdated, Repeats, Rules,
    Ties,
};
pub use run::{DecisionOf, Explored, PathOf, Run};
pub use searcher::Searcher;
pub use snapshot::Snapshot;
pub use tree::Tree;
pub use weighing::WEIGH_EVERY;
