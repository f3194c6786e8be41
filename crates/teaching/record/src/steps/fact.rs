use std::sync::Arc;

use arad_game::Player;
use arad_search::{Dropped, Note};

use super::climb::Standing;
use super::nodes::Valuation;

/// Something that a step did, with all that is needed to say so.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fact {
    /// The start has joined the frontier.
    Start,
    /// The step's node was expanded, in a search with no frontier.
    Expanded,
    /// These children of it were generated, and so many more, in a search whose frontier is hidden.
    Generated(Vec<String>, usize),
    /// It is a goal.
    Goal,
    /// This child of it is.
    GoalChild(String),
    /// It is a solution of the constraints.
    Solution,
    /// The two ends of a search have met here, and can meet no more cheaply.
    Met(String),
    /// The step's node goes no further.
    Skipped(Dropped),
    /// These other nodes go no further, for one reason, and nor do so many more.
    Dropped(Dropped, Vec<String>, usize),
    /// A cheaper path has opened this state again.
    Reopened(String),
    /// A cheaper path has outdated the entry for this state, with this score.
    Outdated(String, Option<arad_search::Score>),
    /// The node's f has become the lowest found below it.
    BackedUp(f64),
    /// A limit or a bound has stopped it.
    CutOff(Cutoff),
    /// Its α has risen to this.
    AlphaRises(f64),
    /// Its β has fallen to this.
    BetaFalls(f64),
    /// Its remaining children are skipped.
    Cut {
        /// Who moves there.
        player: Player,
        /// The best that they have found.
        value: f64,
        /// What their opponent can already get.
        bound: f64,
    },
    /// It has its value.
    Valued(Valuation),
    /// It has only a number that stands in for one, as a node at or below it has no evaluation.
    StandsIn(Valuation),
    /// A local search has come here.
    Stands(Standing),
    /// The searcher has said this.
    Noted(Arc<Note>),
}

/// What has stopped a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cutoff {
    /// The depth limit of a search for a path.
    Limit,
    /// That of a game-tree search, which evaluates the node.
    Horizon,
    /// Its f, which is the first number, is over the pass's bound.
    Bound(f64, f64),
    /// Its f cannot beat the cost of the best solution so far.
    BestSoFar(f64, f64),
    /// Another branch now has a lower f than this.
    Overtaken(f64),
}
