use arad_game::{Game, Player};

use crate::{Counters, FirstChild, Note, Ties};

/// A node's place in the order of generation, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u64);

/// A node that has just been created.
#[derive(Debug)]
#[non_exhaustive]
pub struct Generated<'a, G: Game> {
    /// The name by which later events refer to it.
    pub id: NodeId,
    /// Its state.
    pub state: &'a G::State,
    /// Its parent, unless it is a root.
    pub parent: Option<NodeId>,
    /// The cost of the move between the two.
    pub step_cost: f64,
    /// That move.
    pub mv: Option<&'a G::Move>,
    /// Moves from the root.
    pub depth: usize,
}

/// The numbers by which an informed searcher judges a node.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The cost so far.
    pub g: f64,
    /// The estimate of the cost to come, if the searcher uses one.
    pub h: Option<f64>,
    /// The priority: lower is better.
    pub f: f64,
}

impl Score {
    /// A score from its three parts.
    #[inline(always)]
    pub fn new(g: f64, h: Option<f64>, f: f64) -> Self {
        Self { g, h, f }
    }
}

/// The order in which entries leave a frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrontierOrder {
    /// Oldest first.
    Queue,
    /// Children of the latest expansion first.
    Stack(FirstChild),
    /// Lowest f first.
    Priority(Ties),
    /// The shallowest first, and of those the lowest f.
    Levels(Ties),
    /// The searcher has not said. Its entries are listed by f, and then oldest first.
    Untold,
    /// Not even its entries are known.
    Hidden,
}

/// Why a node goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dropped {
    /// It is its own ancestor.
    OnPath,
    /// Its state was generated before.
    Reached,
    /// Its state was expanded before.
    Expanded,
    /// Its state was reached before at no greater cost.
    NoCheaper,
    /// It left the frontier after a cheaper entry for its state was queued.
    Outdated,
    /// A cheaper entry took its place in the frontier.
    Replaced,
    /// The searcher chose to forget it.
    Discarded,
    /// Its values break a constraint, or leave another variable with none.
    Inconsistent,
}

/// What a backed-up value says about a node's true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It is the true value.
    Exact,
    /// The true value is this or more.
    AtLeast,
    /// The true value is this or less.
    AtMost,
}

/// Where a game-tree node's value came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The game is over.
    Payoff,
    /// The evaluation function, at the depth limit.
    Evaluation,
    /// Nowhere: it is at the depth limit, and has no evaluation. It counts as level, so that a move
    /// can still be chosen.
    NoEvaluation,
    /// Its children.
    Children,
    /// A table of positions seen before.
    Table,
    /// The game's own bounds on the value.
    Bounds,
}

impl Source {
    /// Whether the search stopped at the node, and asked the game what it is worth.
    pub fn is_a_leaf(self) -> bool {
        self == Self::Payoff || self.is_at_the_limit()
    }

    /// Whether the depth limit stopped the node.
    pub fn is_at_the_limit(self) -> bool {
        matches!(self, Self::Evaluation | Self::NoEvaluation)
    }
}

/// Watches a search. Traces, pictures and progress bars are all observers.
///
/// Every method does nothing by default. `()` is the observer that costs nothing, and a pair of
/// observers is an observer.
#[allow(unused_variables)]
pub trait Observer<G: Game> {
    /// `false` says that only [`progress`](Self::progress) and [`iteration`](Self::iteration)
    /// matter, so the search can run at full speed.
    fn watches_nodes(&self) -> bool {
        true
    }
    /// Roughly how many bytes it has kept. If that is more than the budget allows, the search ends.
    fn bytes_held(&self) -> usize {
        0
    }
    /// Called now and then, at least every few thousand nodes.
    fn progress(&mut self, counters: &Counters) {}
    /// A new pass begins, with this limit.
    fn iteration(&mut self, limit: f64) {}
    /// The searcher keeps a frontier, in this order.
    fn frontier(&mut self, order: FrontierOrder) {}
    /// A node was created.
    fn generated(&mut self, node: &Generated<'_, G>) {}
    /// A node was given its g, h and f.
    fn scored(&mut self, node: NodeId, score: Score) {}
    /// A node joined the frontier.
    fn queued(&mut self, node: NodeId) {}
    /// `node` is a cheaper way to the state of `old`. If that was expanded, it is `reopened`.
    fn improved(&mut self, node: NodeId, old: NodeId, reopened: bool) {}
    /// A node left the frontier.
    fn taken(&mut self, node: NodeId) {}
    /// A node's moves were asked for.
    fn expanded(&mut self, node: NodeId, state: &G::State) {}
    /// A node was dropped as a repeat.
    fn dropped(&mut self, node: NodeId, why: Dropped) {}
    /// A depth limit or a bound on f stopped a node.
    fn cut_off(&mut self, node: NodeId) {}
    /// The solution ends at this node.
    fn found(&mut self, node: NodeId) {}
    /// `player` moves at this game-tree node.
    fn turn(&mut self, node: NodeId, player: Player) {}
    /// A node's α and β, as it is entered and whenever one changes.
    fn window(&mut self, node: NodeId, alpha: f64, beta: f64) {}
    /// `value` is outside a node's window, so its remaining children are skipped.
    fn pruned(&mut self, node: NodeId, value: f64) {}
    /// A game-tree node has its value.
    fn valued(&mut self, node: NodeId, value: f64, bound: Bound, source: Source) {}
    /// The searcher has a row for its trace. The `note` is written only if it is called for.
    fn noted(&mut self, node: NodeId, note: &dyn Fn() -> Note) {}
    /// A plain function has handed its game to another searcher.
    fn passed_on(&mut self) {}
}

impl<G: Game> Observer<G> for () {
    #[inline(always)]
    fn watches_nodes(&self) -> bool {
        false
    }
}
