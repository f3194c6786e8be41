mod backward;
mod costs;
mod repeats;

use arad_game::Game;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use self::costs::Costs;
use crate::seen::Seen;
use crate::{
    Choices, Dropped, Explored, Family, FirstChild, FrontierOrder, Generated, Limit, NodeId,
    Observer, Outcome, Outdated, PathOf, Rank, Repeats, Rules, Run, Score, Stop,
};

/// Links, cost, status, the table of states and a place in the frontier, with room to grow.
const BYTES_BESIDE_STATE: usize = 48;
const NO_PARENT: u32 = u32::MAX;

/// A small handle on a node of a [`Tree`], to keep in a frontier of any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(
    /// The position, then the depth. As two fields they were stored apart and loaded as one, which
    /// stalled the processor at every node.
    u64,
);

impl Entry {
    #[inline(always)]
    fn new(position: u32, depth: usize) -> Self {
        Self(u64::from(position) << 32 | depth as u64)
    }

    /// Entries are numbered in the order of their making.
    #[inline(always)]
    pub(crate) fn position(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// Moves from the root.
    #[inline(always)]
    pub fn depth(self) -> usize {
        self.0 as u32 as usize
    }
}

/// A node that has left the frontier, ready to be expanded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Taken<S> {
    /// Its handle.
    pub entry: Entry,
    /// Its state.
    pub state: S,
    cost: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Queued,
    Expanded,
    Outdated,
    Replaced,
}

/// The nodes of a search with a frontier, and its rule for repeated states.
///
/// The frontier itself is the searcher's: a `VecDeque`, a `Vec`, a
/// [`PriorityQueue`](crate::PriorityQueue) or anything else that holds [`Entry`]s. An entry counts
/// as queued from when the tree hands it out until it is given to [`take`](Self::take).
pub struct Tree<G: Game> {
    choices: Choices,
    keeps_costs: bool,
    room: (u64, Limit),
    // A list per field, so that a node pays only for the fields that its search needs.
    states: Vec<G::State>,
    parents: Vec<u32>,
    /// The roots come first and have no move, so this list is shorter.
    moves: Vec<G::Move>,
    costs: Costs,
    statuses: Vec<Status>,
    ids: Vec<NodeId>,
    seen: Seen,
    /// Under [`Repeats::Path`], the way to the node last taken.
    path: Vec<u32>,
    path_states: IndexSet<G::State, FxBuildHasher>,
}

impl<G: Game> Tree<G> {
    /// An empty tree that drops `repeats`, and knows each node's path [`cost`](Self::cost).
    pub fn new<O: Observer<G>>(run: &mut Run<'_, G, O>, repeats: Repeats) -> Self {
        Self::build(run, Rules::from(repeats).choices(Family::BestFirst), true)
    }

    /// An empty tree that follows `choices`, for a frontier that traces show in this `order`.
    /// Unless the order or the rule for repeats needs path costs, it saves their space.
    pub fn following<O: Observer<G>>(
        run: &mut Run<'_, G, O>,
        choices: Choices,
        order: FrontierOrder,
    ) -> Self {
        run.observer.frontier(order);
        Self::build(run, choices, matches!(order, FrontierOrder::Priority(_)))
    }

    fn build<O>(run: &Run<'_, G, O>, choices: Choices, wants_costs: bool) -> Self {
        let compares_costs = matches!(choices.repeats, Repeats::Replace | Repeats::Cheaper);
        let node_bytes = run.game.state_bytes() + size_of::<G::Move>() + BYTES_BESIDE_STATE;
        let (room, limit) = run.meter.room(node_bytes);
        // A dense table must itself fit in memory, however few states are met.
        let fits = |&count: &usize| count as u64 <= run.meter.budget.memory.min(1 << 33) / 8;
        let index_count = run.game.index_count().filter(fits);
        let index_count = index_count.filter(|_| choices.repeats.remembers_states());
        // Room that is reserved but never touched costs nothing, and saves copying as lists grow.
        let expected = index_count.map_or(0, |count| count.min(1 << 18));
        Self {
            choices,
            keeps_costs: wants_costs || compares_costs,
            room: (room.min(u64::from(NO_PARENT) - 1), limit),
            states: Vec::with_capacity(expected),
            parents: Vec::with_capacity(expected),
            moves: Vec::with_capacity(expected),
            costs: Costs::default(),
            statuses: Vec::new(),
            ids: Vec::new(),
            seen: Seen::new(index_count, compares_costs),
            path: Vec::new(),
            path_states: IndexSet::default(),
        }
    }

    /// The state at `entry`.
    #[inline(always)]
    pub fn state(&self, entry: Entry) -> &G::State {
        &self.states[entry.position() as usize]
    }

    /// The cost of the path to `entry`: its g. Zero in a tree that keeps no costs.
    #[inline(always)]
    pub fn cost(&self, entry: Entry) -> f64 {
        self.costs.get(entry.position())
    }

    /// Generates the root.
    pub fn root<O: Observer<G>>(&mut self, run: &mut Run<'_, G, O>) -> Result<Entry, Stop> {
        self.root_at(run, run.start())
    }

    /// Generates a root at `state`. All roots must come before any child.
    pub fn root_at<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        state: G::State,
    ) -> Result<Entry, Stop> {
        let id = run.count_generated()?;
        run.announce_root(id, &state);
        self.judge(self.choices.repeats, run, id, &state, 0.0)?;
        let position =
            self.keep((self.choices.repeats, self.keeps_costs), run, id, state, NO_PARENT, 0.0)?;
        Ok(Entry::new(position, 0))
    }

    /// Takes an entry that has left the frontier. None if the rule for repeats skips it.
    #[inline(always)]
    pub fn take<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        entry: Entry,
    ) -> Result<Option<Taken<G::State>>, Stop> {
        let (at, id) = (entry.position() as usize, self.id(entry.position()));
        let status = self.statuses.get_mut(at).map(|s| std::mem::replace(s, Status::Expanded));
        if status == Some(Status::Replaced) {
            return Ok(None);
        }
        run.meter.note_peaks();
        run.meter.queued = run.meter.queued.saturating_sub(1);
        run.observer.taken(id);
        let state = self.states[at].clone();
        let dropped = match self.choices.repeats {
            Repeats::Expanded => {
                let known = (run.game, &self.states[..]);
                self.seen
                    .visit(known, &state, entry.position(), |_| false)?
                    .map(|_| Dropped::Expanded)
            }
            Repeats::Path if !run.game.is_acyclic() => {
                self.follow_path_to(entry);
                None
            }
            _ => (status == Some(Status::Outdated) && self.choices.outdated == Outdated::Skip)
                .then_some(Dropped::Outdated),
        };
        if let Some(why) = dropped {
            run.observer.dropped(id, why);
            return Ok(None);
        }
        Ok(Some(Taken { entry, state, cost: self.cost(entry) }))
    }

    /// Forgets a queued entry without expanding it, as beam search does.
    pub fn discard<O: Observer<G>>(&mut self, run: &mut Run<'_, G, O>, entry: Entry) {
        if self.statuses.get(entry.position() as usize) != Some(&Status::Replaced) {
            run.meter.note_peaks();
            run.meter.queued = run.meter.queued.saturating_sub(1);
            run.observer.dropped(self.id(entry.position()), Dropped::Discarded);
        }
    }

    /// Expands `node`: its moves, each to be given to [`child`](Self::child).
    #[inline(always)]
    pub fn expand<'n, 'g: 'n, O: Observer<G>>(
        &self,
        run: &mut Run<'g, G, O>,
        node: &'n Taken<G::State>,
    ) -> Result<impl Iterator<Item = G::Move> + use<'n, 'g, G, O>, Stop> {
        let id = self.id(node.entry.position());
        run.expand_state((id, &node.state), self.choices.children, FirstChild::First)
    }

    /// Generates the child that `mv` leads to. None if it is dropped as a repeat.
    #[inline(always)]
    pub fn child<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Taken<G::State>,
        mv: G::Move,
    ) -> Result<Option<Entry>, Stop> {
        let state = run.game.apply(&node.state, &mv);
        self.attach(run, node, mv, state, false)
    }

    /// Gives a queued entry its priority, and tells the observer.
    #[inline(always)]
    pub fn rank<O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        entry: Entry,
        score: Score,
    ) -> Result<Rank, Stop> {
        run.check_estimate(self.state(entry), score.h.unwrap_or(0.0))?;
        run.observer.scored(self.id(entry.position()), score);
        Ok(Rank::new(self.choices.ties, score, || run.game.label(self.state(entry))))
    }

    /// The moves from the root to `entry`.
    fn moves_to(&self, entry: Entry) -> Vec<G::Move> {
        let lineage = self.lineage(entry).take(entry.depth());
        let mut moves: Vec<_> =
            lineage.map(|at| self.moves[at as usize - self.roots()].clone()).collect();
        moves.reverse();
        moves
    }

    /// The outcome for a search that has taken the goal `node` from the frontier.
    #[cold]
    pub fn found<O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Taken<G::State>,
    ) -> Explored<PathOf<G>> {
        run.observer.found(self.id(node.entry.position()));
        run.path(self.moves_to(node.entry)).map(Outcome::Found)
    }

    /// The outcome for a search that has just generated the goal `entry`, and never queues it.
    #[cold]
    pub fn found_early<O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        entry: Entry,
    ) -> Explored<PathOf<G>> {
        run.meter.queued = run.meter.queued.saturating_sub(1);
        run.observer.found(self.id(entry.position()));
        run.path(self.moves_to(entry)).map(Outcome::Found)
    }

    #[inline(always)]
    fn attach<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Taken<G::State>,
        mv: G::Move,
        state: G::State,
        backwards: bool,
    ) -> Result<Option<Entry>, Stop> {
        // One body for every rule, which the compiler trims to the bone for the two usual ones.
        match (self.choices.repeats, self.keeps_costs) {
            (Repeats::Reached, false) => {
                self.attach_under((Repeats::Reached, false), run, node, (mv, state), backwards)
            }
            (Repeats::Cheaper, _) => {
                self.attach_under((Repeats::Cheaper, true), run, node, (mv, state), backwards)
            }
            _ => self.attach_under_any(run, node, (mv, state), backwards),
        }
    }

    #[inline(never)]
    fn attach_under_any<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Taken<G::State>,
        link: (G::Move, G::State),
        backwards: bool,
    ) -> Result<Option<Entry>, Stop> {
        self.attach_under((self.choices.repeats, self.keeps_costs), run, node, link, backwards)
    }

    #[inline(always)]
    fn attach_under<O: Observer<G>>(
        &mut self,
        (repeats, keeps_costs): (Repeats, bool),
        run: &mut Run<'_, G, O>,
        node: &Taken<G::State>,
        (mv, state): (G::Move, G::State),
        backwards: bool,
    ) -> Result<Option<Entry>, Stop> {
        let (parent, depth) = (node.entry.position(), node.entry.depth() + 1);
        if repeats == Repeats::Parent
            && self.states.get(self.parent(parent) as usize) == Some(&state)
        {
            return Ok(None);
        }
        let id = run.count_generated()?;
        if depth as u64 > run.meter.counters.max_depth {
            run.meter.counters.max_depth = depth as u64;
        }
        let from = if backwards { &state } else { &node.state };
        let cost = if keeps_costs { run.add_cost(node.cost, from, &mv)? } else { 0.0 };
        if run.is_watched() {
            let (step_cost, parent) = (run.game.cost(from, &mv), Some(self.id(parent)));
            let (state, mv) = (&state, Some(&mv));
            run.observer.generated(&Generated { id, state, parent, step_cost, mv, depth });
        }
        if let Some(why) = self.judge(repeats, run, id, &state, cost)? {
            run.observer.dropped(id, why);
            return Ok(None);
        }
        let position = self.keep((repeats, keeps_costs), run, id, state, parent, cost)?;
        self.moves.push(mv);
        Ok(Some(Entry::new(position, depth)))
    }

    #[inline(always)]
    fn keep<O: Observer<G>>(
        &mut self,
        (repeats, keeps_costs): (Repeats, bool),
        run: &mut Run<'_, G, O>,
        id: NodeId,
        state: G::State,
        parent: u32,
        cost: f64,
    ) -> Result<u32, Stop> {
        if run.meter.stored >= self.room.0 {
            return Err(self.room.1.into());
        }
        run.meter.stored += 1;
        run.meter.queued += 1;
        let position = self.states.len() as u32;
        self.states.push(state);
        self.parents.push(parent);
        if keeps_costs {
            self.costs.push(cost);
            if matches!(repeats, Repeats::Replace | Repeats::Cheaper) {
                self.statuses.push(Status::Queued);
            }
        }
        if run.is_watched() {
            self.ids.push(id);
            run.observer.queued(id);
        }
        Ok(position)
    }

    fn lineage(&self, entry: Entry) -> impl Iterator<Item = u32> {
        let up = |&at: &u32| Some(self.parent(at)).filter(|&parent| parent != NO_PARENT);
        std::iter::successors(Some(entry.position()), up)
    }

    #[inline(always)]
    fn parent(&self, position: u32) -> u32 {
        self.parents[position as usize]
    }

    fn roots(&self) -> usize {
        self.states.len() - self.moves.len()
    }

    #[inline(always)]
    fn id(&self, position: u32) -> NodeId {
        self.ids.get(position as usize).copied().unwrap_or_default()
    }
}
