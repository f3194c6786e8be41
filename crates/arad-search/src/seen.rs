use std::hash::BuildHasher;

use arad_game::Game;
use hashbrown::hash_table::{Entry, HashTable};
use rustc_hash::FxBuildHasher;

use crate::Stop;
use crate::run::bad_value;

/// The states met so far. It holds only positions in the tree's list, never a second copy.
pub(crate) enum Seen {
    Hashed(HashTable<u32>),
    /// By [`Game::index`]: a position plus one, or zero.
    Slots(Vec<u32>),
    /// By [`Game::index`], when only "met or not" is asked.
    Bits(Vec<u64>),
}

impl Seen {
    pub fn new(index_count: Option<usize>, needs_positions: bool) -> Self {
        match index_count {
            Some(count) if needs_positions => Self::Slots(vec![0; count]),
            Some(count) => Self::Bits(vec![0; count.div_ceil(64)]),
            None => Self::Hashed(HashTable::new()),
        }
    }

    /// The position recorded for `state`, if positions are kept.
    pub fn find<G: Game>(
        &self,
        (game, states): (&G, &[G::State]),
        state: &G::State,
    ) -> Option<u32> {
        match self {
            Self::Bits(_) => None,
            Self::Slots(slots) => slots.get(game.index(state))?.checked_sub(1),
            Self::Hashed(table) => table
                .find(FxBuildHasher.hash_one(state), |&other| states[other as usize] == *state)
                .copied(),
        }
    }

    /// The position recorded for `state`. If there is none, or if `supersedes` it, `position` is
    /// recorded in its place.
    #[inline(always)]
    pub fn visit<G: Game>(
        &mut self,
        (game, states): (&G, &[G::State]),
        state: &G::State,
        position: u32,
        supersedes: impl FnOnce(u32) -> bool,
    ) -> Result<Option<u32>, Stop> {
        let out_of_range = |index: usize| bad_value(game, "index", state.clone(), index as f64);
        match self {
            Self::Bits(words) => {
                let index = game.index(state);
                let word = words.get_mut(index / 64).ok_or_else(|| out_of_range(index))?;
                let was_met = *word >> (index % 64) & 1 == 1;
                *word |= 1 << (index % 64);
                Ok(was_met.then_some(0))
            }
            Self::Slots(slots) => {
                let index = game.index(state);
                let slot = slots.get_mut(index).ok_or_else(|| out_of_range(index))?;
                let old = slot.checked_sub(1);
                if old.is_none_or(supersedes) {
                    *slot = position + 1;
                }
                Ok(old)
            }
            Self::Hashed(table) => {
                let same = |&other: &u32| states[other as usize] == *state;
                let rehash = |&other: &u32| FxBuildHasher.hash_one(&states[other as usize]);
                match table.entry(FxBuildHasher.hash_one(state), same, rehash) {
                    Entry::Occupied(mut entry) => {
                        let old = *entry.get();
                        if supersedes(old) {
                            *entry.get_mut() = position;
                        }
                        Ok(Some(old))
                    }
                    Entry::Vacant(entry) => {
                        entry.insert(position);
                        Ok(None)
                    }
                }
            }
        }
    }
}
