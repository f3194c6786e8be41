use std::hash::{BuildHasher, Hash};

use arad_game::{Game, Player};
use arad_search::{Bound, Observer, Run, Stop};
use rustc_hash::FxBuildHasher;

use crate::search::Valued;

const FIRST_SLOTS: usize = 256;

/// What is known of a position's value.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge {
    pub lower: f64,
    pub upper: f64,
    /// Its place in the list of moves.
    pub best_move: u32,
}

impl Default for Knowledge {
    #[inline]
    fn default() -> Self {
        Self { lower: f64::NEG_INFINITY, upper: f64::INFINITY, best_move: 0 }
    }
}

impl Knowledge {
    /// This, together with the result of a search.
    #[inline]
    pub fn and(mut self, (value, bound): Valued, best_move: usize) -> Self {
        if bound != Bound::AtMost && value > self.lower {
            self.lower = value;
        }
        if bound != Bound::AtLeast && value < self.upper {
            self.upper = value;
        }
        Self { best_move: best_move as u32, ..self }
    }
}

struct Slot<S> {
    /// The whole state, so that two positions are never mistaken for each other.
    state: S,
    player: Player,
    lower: f64,
    upper: f64,
    best_move: u16,
    depth_left: u32,
    /// Whether the bounds rest on an evaluation at the depth limit.
    used_guess: bool,
}

/// A transposition table of bounded size. A new entry takes the place of whatever is in its slot.
/// It starts small and grows, so that a small search does not pay for a large table.
pub(crate) struct Table<S> {
    slots: Vec<Option<Slot<S>>>,
    filled: usize,
    most_slots: usize,
}

impl<S: Clone + Eq + Hash> Table<S> {
    pub fn new<G: Game, O: Observer<G>>(entries: usize, run: &Run<'_, G, O>) -> Self {
        // While it grows, the table is held twice, the smaller being a quarter of the larger.
        let room = run.room_for((run.game().state_bytes() + 32) * 5 / 4);
        let most_slots = entries.min(usize::try_from(room).unwrap_or(usize::MAX)).max(1);
        Self { slots: empty_slots(FIRST_SLOTS.min(most_slots)), filled: 0, most_slots }
    }

    #[inline(always)]
    fn place(&self, position: (&S, Player)) -> usize {
        let hash = FxBuildHasher.hash_one(position).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    /// What holds for a search with this depth left, and whether it rests on a guess.
    ///
    /// A deeper entry is not used, though it is the better guess: the value would then no longer
    /// be that of minimax to the same depth.
    #[inline(always)]
    pub fn find(&self, (state, player): (&S, Player), depth_left: u32) -> (Knowledge, bool) {
        let slot = self.slots[self.place((state, player))].as_ref();
        let Some(slot) = slot.filter(|slot| slot.state == *state && slot.player == player) else {
            return (Knowledge::default(), false);
        };
        let best_move = slot.best_move.into();
        if slot.depth_left == depth_left || (!slot.used_guess && slot.depth_left < depth_left) {
            (Knowledge { lower: slot.lower, upper: slot.upper, best_move }, slot.used_guess)
        } else {
            (Knowledge { best_move, ..Knowledge::default() }, false)
        }
    }

    #[inline(always)]
    pub fn store<G: Game, O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        (state, player): (&S, Player),
        Knowledge { lower, upper, best_move }: Knowledge,
        depth_left: u32,
        used_guess: bool,
    ) -> Result<(), Stop> {
        let best_move = u16::try_from(best_move).unwrap_or(0);
        if self.put(Slot {
            state: state.clone(),
            player,
            lower,
            upper,
            best_move,
            depth_left,
            used_guess,
        }) {
            run.store(self.filled, 1)?;
            if self.filled * 3 > self.slots.len() && self.slots.len() < self.most_slots {
                self.grow();
            }
        }
        Ok(())
    }

    /// Whether the slot was empty.
    #[inline(always)]
    fn put(&mut self, slot: Slot<S>) -> bool {
        let place = self.place((&slot.state, slot.player));
        let was_empty = self.slots[place].replace(slot).is_none();
        self.filled += usize::from(was_empty);
        was_empty
    }

    #[cold]
    fn grow(&mut self) {
        let is_last_step = self.slots.len() * 16 > self.most_slots;
        let larger = empty_slots(if is_last_step { self.most_slots } else { self.slots.len() * 4 });
        self.filled = 0;
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
            self.put(slot);
        }
    }
}

fn empty_slots<S>(count: usize) -> Vec<Option<Slot<S>>> {
    std::iter::repeat_with(|| None).take(count).collect()
}
