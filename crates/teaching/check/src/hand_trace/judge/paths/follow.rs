//! Takes a student's steps one by one. After a slip it goes on from where they then stand.

use arad_search::{GoalTest, Repeats, Rules};
use rustc_hash::FxHashMap;

use super::atlas::{Map, State};
use super::claim::{Claim, Named};
use super::frontier::{Frontier, Standing};
use super::numbers::Lone;
use super::reading::{Node, Step};
use super::rulebook::{Next, Rulebook};
use crate::hand_trace::typed_number::TypedNumber;
use crate::mistakes::Cause;

pub(super) struct Follower<'a> {
    pub frontier: Frontier<'a>,
    pub lone: Lone,
    /// The path that they give, which tells two entries of one state apart.
    path: &'a [State],
    /// The step being followed, from 1.
    pub step: usize,
    /// The states taken, without those that a table takes only to skip.
    pub order: Vec<State>,
    /// The step at which each entry was taken.
    taken_at: FxHashMap<usize, usize>,
    /// The entries that they seem to have expanded without listing them.
    unlisted: Vec<usize>,
    /// The step at which each pass begins, and its limit.
    passes: Vec<(usize, f64)>,
    /// Slips that have been seen ahead, each with its step.
    to_come: Vec<(usize, Claim)>,
    pub slips: Vec<(usize, Claim)>,
    /// For each wrong number, the classic mistake that gives it.
    pub mistakes_in_numbers: Vec<Option<Cause>>,
    /// Whether they stop before a last pass that would only repeat the one before.
    pub lacks_the_idle_pass: bool,
    /// Whether the goal has been listed, or something has come after the end.
    is_over: bool,
}

impl<'a> Follower<'a> {
    pub fn through(
        steps: &[Step],
        map: &'a dyn Map,
        (rules, lone): (Rulebook, Lone),
        path: &'a [State],
    ) -> Self {
        let mut follower = Self {
            frontier: Frontier::new(map, rules),
            lone,
            path,
            step: 0,
            order: Vec::new(),
            taken_at: FxHashMap::default(),
            unlisted: Vec::new(),
            passes: Vec::new(),
            to_come: Vec::new(),
            slips: Vec::new(),
            mistakes_in_numbers: Vec::new(),
            lacks_the_idle_pass: false,
            is_over: false,
        };
        for step in steps {
            follower.step += 1;
            let now = follower.step;
            follower.slips.extend(follower.to_come.extract_if(.., |(step, _)| *step == now));
            if let Some(found) = follower.frontier.found {
                follower.after_the_end(found, &step.taken);
            } else if !follower.frontier.is_too_large {
                // A table may give g beside the node that it takes, and f in the frontier.
                follower.lone = Lone::Any;
                let taken = follower.take(&step.taken, step.frontier.is_some());
                follower.lone = lone;
                if let Some(listed) = &step.frontier {
                    follower.check_frontier(listed, taken);
                } else {
                    follower.foresee_dearer_paths(taken, &steps[now..]);
                }
            }
        }
        follower.check_the_end();
        follower
    }

    pub fn label(&self, id: usize) -> String {
        self.frontier.map.label(self.frontier.entries[id].state)
    }

    pub fn named(&self, id: usize) -> Named {
        let entry = self.frontier.entries[id];
        let priority = (self.frontier.rules.next == Next::Lowest).then_some(entry.priority);
        Named {
            label: self.label(id),
            parent: entry.parent.map(|parent| self.label(parent)),
            priority,
        }
    }

    pub fn charge(&mut self, claim: Claim) {
        self.slips.push((self.step, claim));
    }

    pub fn rule_for_repeats(&self) -> &'static str {
        Rules::from(self.frontier.rules.repeats)
            .choices(arad_search::Family::BestFirst)
            .rule_for_repeats()
    }

    /// Whether all that is written beside `node` is true of the entry `id`.
    pub fn describes(&self, node: &Node, id: usize) -> bool {
        self.has_parent(node, id) && self.frontier.numbers_fit(id, &node.numbers, self.lone)
    }

    fn has_parent(&self, node: &Node, id: usize) -> bool {
        let entry = self.frontier.entries[id];
        let parent = entry.parent.map(|parent| self.frontier.entries[parent].state);
        node.parent.is_none() || parent.is_none() || entry.true_g.is_none() || node.parent == parent
    }

    /// Charges whatever is written beside `node` that is not true of `id`, and then believes it.
    pub fn check_description(&mut self, node: &Node, id: usize) {
        let state = self.label(id);
        if let Some(written) = node.parent.filter(|_| !self.has_parent(node, id)) {
            let (parent, map) = (self.named(id).parent.unwrap_or_default(), self.frontier.map);
            self.charge(Claim::WrongParent { state, written: map.label(written), parent });
            let said = self.frontier.expanded.get(&written).copied();
            self.frontier.entries[id].parent = said.or(self.frontier.entries[id].parent);
            self.frontier.entries[id].true_g =
                self.frontier.entries[id].true_g.filter(|_| said.is_some());
        } else if !self.frontier.numbers_fit(id, &node.numbers, self.lone) {
            let (written, sum) = self.frontier.wrong_number(id, &node.numbers, self.lone);
            self.mistakes_in_numbers.push(self.frontier.mistake_in(id, &node.numbers));
            self.charge(Claim::WrongNumber { state, written, sum });
        }
        self.frontier.believe(id, &node.numbers, self.lone);
    }

    /// The entry that `node` most likely means, of those that are waiting.
    fn entry_for(&self, node: &Node, may_be_skipped: bool) -> Option<usize> {
        let frontier = &self.frontier;
        let own = frontier.held().filter(|&id| frontier.entries[id].state == node.state);
        let own = own.filter(|&id| may_be_skipped || frontier.is_live(id));
        let merit = |&id: &usize| {
            let is_on_their_path = self.path.starts_with(&frontier.path_to(id));
            let flaws = (!self.describes(node, id), !frontier.may_take(id));
            (flaws, frontier.rank(id), !frontier.is_live(id), !is_on_their_path)
        };
        own.min_by(|one, other| {
            merit(one).partial_cmp(&merit(other)).unwrap_or(std::cmp::Ordering::Equal)
        })
    }

    /// Follows the taking of `node`, and returns its entry. A table may take one only to skip it.
    fn take(&mut self, node: &Node, is_in_a_table: bool) -> usize {
        // Two nodes the wrong way round are one slip.
        let is_it = |&mut id: &mut usize| self.frontier.entries[id].state == node.state;
        if let Some(id) = self.unlisted.pop_if(is_it) {
            self.taken_at.insert(id, self.step);
            self.order.push(node.state);
            return id;
        }
        self.unlisted.clear();
        self.see_to_the_start(node);
        let id = match self.entry_for(node, is_in_a_table) {
            Some(id) if !self.frontier.is_live(id) => {
                self.frontier.entries[id].standing = Standing::Gone;
                return id;
            }
            Some(id) => {
                self.check_description(node, id);
                self.check_turn(id);
                id
            }
            None => self.take_from_nowhere(node),
        };
        if self.frontier.entries[id].parent.is_none() {
            self.passes.push((self.step, self.frontier.bound));
        }
        self.taken_at.insert(id, self.step);
        self.order.push(node.state);
        self.frontier.take(id);
        self.is_over = self.frontier.found == Some(id);
        id
    }

    /// Whoever later takes a state at its old number has not seen the cheaper path from `taken`. That
    /// is their one slip, and every choice in between is judged without that path.
    fn foresee_dearer_paths(&mut self, taken: usize, later: &[Step]) {
        let is_child = |&id: &usize| self.frontier.entries[id].parent == Some(taken);
        let children: Vec<usize> = self.frontier.held().filter(is_child).collect();
        for new in
            children.into_iter().filter(|_| self.frontier.rules.counts_costs()).collect::<Vec<_>>()
        {
            let (entries, state) = (&self.frontier.entries, self.frontier.entries[new].state);
            let Some(ahead) = later.iter().position(|step| step.taken.state == state) else {
                continue;
            };
            let is_theirs = |&old: &usize| {
                entries[old].state == state
                    && entries[old].standing != Standing::Dropped
                    && entries[old].g > entries[new].g
                    && !self.taken_at.contains_key(&old)
                    && self.describes(&later[ahead].taken, old)
            };
            let is_unseen = self.remembers_states() && !self.describes(&later[ahead].taken, new);
            if let Some(old) = (0..new).rev().find(is_theirs).filter(|_| is_unseen) {
                let (state, kept) = (self.label(old), entries[old].priority);
                let claim = Claim::KeptTheDearer { state, kept, cheaper: self.named(new) };
                self.to_come.push((self.step + 1 + ahead, claim));
                self.frontier.keep_instead(old, new);
            }
        }
    }

    /// Holds the limits that are written to those of the last so many passes. Only the first that is wrong is charged.
    pub fn check_limits(&mut self, written: &[TypedNumber]) {
        let pairs: Vec<_> = self.passes.iter().rev().zip(written.iter().rev()).collect();
        if let Some((&(step, limit), written)) =
            pairs.into_iter().rfind(|((_, limit), written)| !written.is(*limit))
        {
            self.slips.push((step, Claim::WrongLimit { written: written.value, limit }));
        }
    }

    /// Begins a new pass where one is due or is made, and takes the start if `node` passes it over.
    fn see_to_the_start(&mut self, node: &Node) {
        let (has_passes, entry) = (self.frontier.rules.has_passes(), self.entry_for(node, false));
        if entry.is_none() && self.frontier.needs_a_pass() {
            self.frontier.begin_pass();
        } else if has_passes
            && node.state == 0
            && entry.is_none_or(|id| !self.frontier.may_take(id))
        {
            let Some(&due) = self.frontier.due().first() else { return };
            self.charge(Claim::PassTooSoon { due: self.named(due), limit: self.frontier.bound });
            self.frontier.begin_pass();
        }
        while node.state != 0
            && let [root] = self.frontier.due()[..]
            && self.frontier.entries[root].parent.is_none()
        {
            let (took, start) = (self.frontier.map.label(node.state), self.label(root));
            let limit = (self.step > 1).then_some(self.frontier.bound);
            if self.slips.last().is_none_or(|(step, _)| *step < self.step) {
                self.charge(Claim::NotTheStart { took, start, limit });
            }
            self.frontier.take(root);
            self.unlisted.push(root);
            if self.frontier.needs_a_pass() && self.frontier.expanded.is_empty() {
                self.frontier.begin_pass();
            }
        }
    }

    fn check_turn(&mut self, id: usize) {
        if self.frontier.may_take(id) {
            return;
        }
        let (due, next) = (self.frontier.due(), self.frontier.rules.next);
        self.charge(Claim::OutOfTurn { took: self.named(id), due: self.named(due[0]), next });
        for passed_over in due {
            self.frontier.entries[passed_over].standing = Standing::Excused;
        }
    }

    /// Charges the taking of a node that is not in the frontier, and makes an entry for it.
    fn take_from_nowhere(&mut self, node: &Node) -> usize {
        let (frontier, map) = (&self.frontier, self.frontier.map);
        let (state, entries) = (map.label(node.state), &frontier.entries);
        let pass_began = entries.iter().rposition(|entry| entry.parent.is_none()).unwrap_or(0);
        let this_pass = || (pass_began..entries.len()).rev();
        let latest = this_pass().find(|&id| entries[id].state == node.state);
        let step_of = |id: usize| self.taken_at.get(&id).copied();
        let earlier = this_pass().filter(|&id| entries[id].state == node.state).find_map(step_of);
        let leads_to_it = |&id: &usize| map.cost(entries[id].state, node.state).is_some();
        let at_the_limit = this_pass().filter(leads_to_it).find(|&id| frontier.is_cut_off(id));
        let parent_of = |id: usize| self.named(id).parent.unwrap_or_default();
        let limit = frontier.bound;
        let claim = match (earlier, latest, at_the_limit) {
            (None, ..) if node.state == 0 => Claim::StartOutOfPlace { start: state },
            (_, Some(id), _)
                if frontier.held().any(|held| held == id) && frontier.is_cut_off(id) =>
            {
                let why = "It is at the limit, so it is not expanded.";
                Claim::LeftOut { state, parent: parent_of(id), why }
            }
            (_, _, Some(parent)) => {
                Claim::PastTheLimit { state, parent: self.label(parent), limit }
            }
            (Some(earlier), ..) => Claim::ExpandedAgain { state, earlier },
            (_, Some(id), _) => {
                let why = match (entries[id].standing, frontier.rules.next) {
                    (Standing::Gone, Next::InBeam(_)) => "The beam had no room for it.",
                    (Standing::Gone, _) => "Your own frontier no longer had it.",
                    _ => self.rule_for_repeats(),
                };
                Claim::LeftOut { state, parent: parent_of(id), why }
            }
            _ => Claim::NotInFrontier { state, has_passes: frontier.rules.has_passes() },
        };
        // They may only have left its parent out of the list.
        let unlisted = frontier.due().into_iter().find(leads_to_it).filter(|_| latest.is_none());
        // A pass that is begun wrongly is one slip, wherever it then goes.
        if self.slips.last().is_none_or(|(step, _)| *step < self.step) {
            self.charge(claim);
        }
        if let Some(parent) = unlisted.filter(|&id| !self.frontier.is_the_end(id)) {
            self.frontier.take(parent);
            self.unlisted.push(parent);
        }
        let entry = self.entry_for(node, false).filter(|_| unlisted.is_some());
        entry
            .or(latest.filter(|_| at_the_limit.is_none()))
            .unwrap_or_else(|| self.stray(node.state))
    }

    /// An entry for a state that no path of the working leads to.
    pub fn stray(&mut self, state: State) -> usize {
        let latest = self.taken_at.iter().max_by_key(|&(_, step)| step).map(|(&id, _)| id);
        let id = self.frontier.new_entry(state, latest.or(Some(0)), 0.0);
        self.frontier.entries[id].true_g = None;
        id
    }

    /// A goal that was tested as it was generated may still be listed. Anything else is one slip.
    fn after_the_end(&mut self, found: usize, node: &Node) {
        let has_gone_on = matches!(self.slips.last(), Some((_, Claim::WentOn { .. })));
        if !self.is_over && node.state == self.frontier.entries[found].state {
            self.check_description(node, found);
        } else if !has_gone_on {
            let is_tested_early = self.frontier.rules.goal_test == GoalTest::Generation;
            let took = self.frontier.map.label(node.state);
            self.charge(Claim::WentOn { took, goal: self.label(found), is_tested_early });
        }
        self.order.push(node.state);
        self.is_over = true;
    }

    /// The goal may be left off, if its turn has come.
    fn check_the_end(&mut self) {
        self.step += 1;
        if self.frontier.found.is_some() {
            return;
        }
        let is_a_new_pass = self.frontier.needs_a_pass();
        self.lacks_the_idle_pass = is_a_new_pass && self.frontier.has_nothing_deeper();
        if self.lacks_the_idle_pass {
            return;
        } else if is_a_new_pass {
            self.frontier.begin_pass();
        }
        let frontier = &self.frontier;
        let may_end =
            |&id: &usize| frontier.is_live(id) && frontier.is_the_end(id) && frontier.may_take(id);
        let is_off_their_path = |&id: &usize| frontier.path_to(id) != self.path;
        if let Some(goal) = frontier.held().filter(may_end).min_by_key(is_off_their_path) {
            self.frontier.found = Some(goal);
        } else if let Some(&due) = frontier.due().first() {
            let limit = is_a_new_pass.then_some(frontier.bound);
            self.charge(Claim::StoppedTooSoon { due: self.named(due), limit });
        }
    }

    pub fn remembers_states(&self) -> bool {
        Repeats::remembers_states(self.frontier.rules.repeats)
    }
}
