mod backward;
mod costs;
mod positions;
mod record;
mod repeats;
mod seen;
mod status;

use arad_game::Game;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use self::costs::Costs;
use self::record::StoredNode;
use self::seen::Seen;
use self::status::Status;
use crate::weighing::WEIGH_EVERY;
use crate::{
    Choices, Dropped, Entry, Explored, Family, FrontierOrder, Generated, NodeId, Observer, Outcome,
    PathOf, Rank, Repeats, Rules, Run, Score, Stop, Taken,
};

/// Links, cost, status, the table of states and a place in the frontier, with room to grow.
const BYTES_BESIDE_STATE: usize = 48;

/// The nodes of a search with a frontier, and its rule for repeated states.
///
/// The frontier itself is the searcher's: a [`Queue`](crate::Queue), a `Vec`, a
/// [`PriorityQueue`](crate::PriorityQueue) or anything else that holds [`Entry`]s. An entry counts
/// as queued from when the tree hands it out until it is given to [`take`](Self::take).
pub struct Tree<G: Game> {
    choices: Choices,
    keeps_costs: bool,
    /// The number of stored nodes at which the budget is next asked for room.
    room: u64,
    records: Vec<StoredNode<G>>,
    costs: Costs,
    /// Nodes past the end of this list are [`Status::Queued`], so most searches never fill it.
    statuses: Vec<Status>,
    ids: Vec<NodeId>,
    seen: Seen,
    /// Under [`Repeats::Path`], the way to the node last taken.
    path: Vec<u32>,
    path_states: IndexSet<G::State, FxBuildHasher>,
}

impl<G: Game> Tree<G> {
    /// An empty tree that drops `repeats`, and knows each node's path [`cost`](Self::cost).
    ///
    /// A searcher that has it drop none may drop some itself, unseen. So its frontier is left blank,
    /// unless it gives each entry, the root too, a [`rank`](Self::rank).
    pub fn new<O: Observer<G>>(run: &mut Run<'_, G, O>, repeats: Repeats) -> Self {
        if repeats == Repeats::None {
            run.meter.hides_frontier = true;
            run.observer.frontier(FrontierOrder::Hidden);
        }
        Self::build(run, Rules::from(repeats).choices(Family::BestFirst), true)
    }

    /// An empty tree that follows `choices`, for a frontier that traces show in this `order`.
    pub fn following<O: Observer<G>>(
        run: &mut Run<'_, G, O>,
        choices: Choices,
        order: FrontierOrder,
    ) -> Self {
        run.observer.frontier(order);
        Self::build(run, choices, true)
    }

    /// The same for a searcher that never asks for a [`cost`](Self::cost), which saves their space.
    pub fn without_costs<O: Observer<G>>(
        run: &mut Run<'_, G, O>,
        choices: Choices,
        order: FrontierOrder,
    ) -> Self {
        run.observer.frontier(order);
        Self::build(run, choices, false)
    }

    fn build<O>(run: &Run<'_, G, O>, choices: Choices, wants_costs: bool) -> Self {
        let compares_costs = matches!(choices.repeats, Repeats::Replace | Repeats::Cheaper);
        // A dense table must itself fit in memory, however few states are met.
        let fits = |&count: &usize| count as u64 <= run.meter.budget.memory.min(1 << 33) / 8;
        let index_count = run.game.index_count().filter(fits);
        let index_count = index_count.filter(|_| choices.repeats.remembers_states());
        // Room that is reserved but never touched costs nothing, and saves copying as lists grow.
        let expected = index_count.map_or(0, |count| count.min(1 << 18));
        Self {
            choices,
            keeps_costs: wants_costs || compares_costs,
            room: 0,
            records: Vec::with_capacity(expected),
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
        &self.records[entry.position() as usize].state
    }

    /// The cost of the path to `entry`: its g.
    #[inline(always)]
    pub fn cost(&self, entry: Entry) -> f64 {
        debug_assert!(self.keeps_costs, "this tree was made without costs");
        self.costs.get(entry.position())
    }

    /// Generates the root.
    pub fn root<O: Observer<G>>(&mut self, run: &mut Run<'_, G, O>) -> Result<Entry, Stop> {
        self.root_at(run, run.start())
    }

    /// Generates a root at `state`.
    pub fn root_at<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        state: G::State,
    ) -> Result<Entry, Stop> {
        let id = run.count_generated()?;
        run.announce_root(id, &state);
        self.why_dropped(self.choices.repeats, run, (id, &state), None, 0.0)?;
        self.keep(run, id, StoredNode::root(state), self.keeps_costs.then_some(0.0))?;
        Ok(Entry::new(self.records.len() as u32 - 1, 0))
    }

    /// Takes an entry that has left the frontier. None if the rule for repeats skips it.
    ///
    /// Call it on each `entry` that you pop. It gives the node, with its state, to test for the goal and
    /// then to [`expand`](Self::expand).
    #[inline(always)]
    pub fn take<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        entry: Entry,
    ) -> Result<Option<Taken<G::State>>, Stop> {
        let (id, status) = (self.id(entry.position()), self.status(entry.position()));
        if status == Status::Replaced {
            return Ok(None);
        }
        run.count_step()?;
        run.meter.note_peaks();
        run.meter.queued = run.meter.queued.saturating_sub(1);
        run.observer.taken(id);
        if let Some(why) = self.why_skipped(run, entry, status)? {
            run.observer.dropped(id, why);
            return Ok(None);
        }
        let record = &self.records[entry.position() as usize];
        let (state, parent) = (record.state.clone(), record.parent());
        Ok(Some(Taken { entry, state, cost: self.costs.get(entry.position()), parent }))
    }

    /// Forgets a queued entry without expanding it, as beam search does.
    pub fn discard<O: Observer<G>>(&mut self, run: &mut Run<'_, G, O>, entry: Entry) {
        if self.status(entry.position()) != Status::Replaced {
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
        run.expand_state((id, &node.state), None, self.choices.children, self.choices.first_queued)
    }

    /// Generates the child that `mv` leads to. None if it is dropped as a repeat.
    ///
    /// `mv` is one of the moves that [`expand`](Self::expand) gave for `node`. Push the entry on your
    /// frontier.
    ///
    /// ```
    /// # use {arad_heaps::HeapGame, arad_search::*};
    /// let report = Run::new(&HeapGame::new([2, 1])).measure(|run| {
    ///     let mut tree = Tree::new(run, Repeats::Reached);
    ///     let mut frontier = vec![tree.root(run)?];
    ///     while let Some(entry) = frontier.pop() {
    ///         let Some(node) = tree.take(run, entry)? else { continue };
    ///         for mv in tree.expand(run, &node)? {
    ///             frontier.extend(tree.child(run, &node, mv)?);
    ///         }
    ///     }
    ///     Ok(Outcome::<()>::Exhausted)
    /// })?;
    /// assert_eq!(report.counters.expanded, 5);
    /// # Ok::<(), SearchError>(())
    /// ```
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
        run.meter.hides_frontier = false;
        run.observer.scored(self.id(entry.position()), score);
        Ok(Rank::new(self.choices.ties, score, || run.game.label(self.state(entry))))
    }

    /// The moves from the root to the node at `position`.
    fn moves_to(&self, position: u32) -> Vec<G::Move> {
        let lineage = self.lineage(position).map(|at| &self.records[at as usize]);
        let mut moves: Vec<_> = lineage.filter_map(StoredNode::last_move).cloned().collect();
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
        run.path(self.moves_to(node.entry.position())).map(Outcome::Found)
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
        run.path(self.moves_to(entry.position())).map(Outcome::Found)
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
        // The two usual rules are passed as constants, so that the compiler drops the tests for
        // all the others.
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
        if repeats == Repeats::Parent && self.is_at(node.parent, &state) {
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
        let position = self.records.len() as u32;
        if let Some(why) = self.why_dropped(repeats, run, (id, &state), node.parent, cost)? {
            run.observer.dropped(id, why);
            return Ok(None);
        }
        self.keep(run, id, StoredNode::child(state, parent, mv), keeps_costs.then_some(cost))?;
        Ok(Some(Entry::new(position, depth)))
    }

    #[inline(always)]
    fn keep<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        id: NodeId,
        record: StoredNode<G>,
        cost: Option<f64>,
    ) -> Result<(), Stop> {
        if run.meter.stored >= self.room {
            // A copy, so that the usual state never needs an address and can stay in registers.
            self.room = Self::ask_for_room(run, &record.state.clone())?;
        }
        run.meter.stored += 1;
        run.meter.queued += 1;
        self.records.push(record);
        if let Some(cost) = cost {
            self.costs.push(cost);
        }
        if run.is_watched() {
            self.ids.push(id);
            run.observer.queued(id);
        }
        Ok(())
    }

    /// Room up to the next weighing of a state, or an error if the budget has none.
    #[cold]
    #[inline(never)]
    fn ask_for_room<O: Observer<G>>(
        run: &mut Run<'_, G, O>,
        state: &G::State,
    ) -> Result<u64, Stop> {
        let stored = run.meter.stored;
        let state_bytes = run.weigh(stored as usize, state);
        let (room, limit) =
            run.meter.room(state_bytes + run.game.move_bytes() + BYTES_BESIDE_STATE);
        let room = room.min(u64::from(u32::MAX) - 1);
        if stored >= room {
            return Err(limit.into());
        }
        Ok(room.min((stored + 1).next_multiple_of(WEIGH_EVERY as u64)))
    }

    /// `position`, and then those of its ancestors.
    fn lineage(&self, position: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(position), |&at| self.records[at as usize].parent())
    }

    #[inline(always)]
    fn is_at(&self, position: Option<u32>, state: &G::State) -> bool {
        position.is_some_and(|at| self.records[at as usize].state == *state)
    }

    #[inline(always)]
    fn id(&self, position: u32) -> NodeId {
        self.ids.get(position as usize).copied().unwrap_or_default()
    }
}
