//! How a tree applies its rule for repeated states.

use arad_game::Game;

use super::{Entry, Status, Tree};
use crate::{Dropped, NodeId, Observer, Repeats, Run, Stop};

impl<G: Game> Tree<G> {
    /// Frees the finished subtrees of a depth-first search that has just taken `entry`, so that
    /// it holds O(b·m) nodes. Does nothing if the rule for repeats needs them.
    #[inline(always)]
    pub fn forget_finished<O: Observer<G>>(&mut self, run: &mut Run<'_, G, O>, entry: Entry) {
        if self.choices.repeats.remembers_states() || entry.depth() == 0 {
            return;
        }
        let (parent, roots) = (self.parent(entry.position()), self.roots());
        let finished = self.parents[roots..].iter().rev().take_while(|&&p| p > parent).count();
        let kept = self.states.len() - finished;
        self.states.truncate(kept);
        self.parents.truncate(kept);
        self.moves.truncate(kept - roots);
        self.costs.truncate(kept);
        self.ids.truncate(kept);
        run.meter.stored -= finished as u64;
    }

    /// Applies the rule for repeats to a new node: the reason to drop it, if there is one.
    #[inline(always)]
    pub(super) fn judge<O: Observer<G>>(
        &mut self,
        repeats: Repeats,
        run: &mut Run<'_, G, O>,
        id: NodeId,
        state: &G::State,
        cost: f64,
    ) -> Result<Option<Dropped>, Stop> {
        let (known, position) = ((run.game, &self.states[..]), self.states.len() as u32);
        let replaces = repeats == Repeats::Replace;
        if repeats == Repeats::Reached {
            Ok(self.seen.visit(known, state, position, |_| false)?.map(|_| Dropped::Reached))
        } else if repeats == Repeats::Cheaper || replaces {
            let is_closed = |old: u32| replaces && self.statuses[old as usize] == Status::Expanded;
            let improves = |old: u32| cost < self.costs.get(old) && !is_closed(old);
            Ok(match self.seen.visit(known, state, position, improves)? {
                None => None,
                Some(old) if is_closed(old) => Some(Dropped::Expanded),
                Some(old) if !improves(old) => Some(Dropped::NoCheaper),
                Some(old) => {
                    self.supersede(run, old, id);
                    None
                }
            })
        } else {
            Ok((!self.path.is_empty() && self.path_states.contains(&state.clone()))
                .then_some(Dropped::OnPath))
        }
    }

    #[inline(always)]
    fn supersede<O: Observer<G>>(&mut self, run: &mut Run<'_, G, O>, old: u32, new: NodeId) {
        let old_id = self.id(old);
        let status = &mut self.statuses[old as usize];
        run.observer.improved(new, old_id, *status == Status::Expanded);
        if self.choices.repeats == Repeats::Replace {
            *status = Status::Replaced;
            run.meter.queued -= 1;
            run.observer.dropped(old_id, Dropped::Replaced);
        } else {
            *status = Status::Outdated;
        }
    }

    /// Changes only the part of the path that differs, which in a depth-first search is little.
    #[inline(never)]
    pub(super) fn follow_path_to(&mut self, entry: Entry) {
        let levels = self.lineage(entry).zip((0..=entry.depth()).rev());
        let fresh: Vec<u32> = levels
            .take_while(|&(at, depth)| self.path.get(depth) != Some(&at))
            .map(|(at, _)| at)
            .collect();
        self.path.truncate(entry.depth() + 1 - fresh.len());
        self.path_states.truncate(self.path.len());
        for at in fresh.into_iter().rev() {
            self.path.push(at);
            self.path_states.insert(self.states[at as usize].clone());
        }
    }
}
