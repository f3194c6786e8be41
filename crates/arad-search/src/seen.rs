use std::hash::{BuildHasher, Hash};

use arad_game::Game;
use hashbrown::HashTable;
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
                let hash = FxBuildHasher.hash_one(state);
                if let Some(slot) = table.find_mut(hash, same) {
                    let old = *slot;
                    if supersedes(old) {
                        *slot = position;
                    }
                    return Ok(Some(old));
                }
                if table.len() == table.capacity() {
                    grow(table, states);
                }
                table.insert_unique(hash, position, rehash);
                Ok(None)
            }
        }
    }
}

/// Rehashes in the order of the list, which reads memory far faster than the table's own order
/// would. A small table grows fourfold, to be rehashed less often.
#[cold]
fn grow<S: Hash>(table: &mut HashTable<u32>, states: &[S]) {
    let hash = |&position: &u32| FxBuildHasher.hash_one(&states[position as usize]);
    let count = table.len();
    let mut is_listed =
        vec![0_u64; if count < states.len() { states.len().div_ceil(64) } else { 0 }];
    for position in std::mem::take(table).into_iter().take_while(|_| count < states.len()) {
        is_listed[position as usize / 64] |= 1 << (position % 64);
    }
    *table = HashTable::with_capacity(count.max(7) * if count < 1 << 18 { 4 } else { 2 });
    for position in 0..states.len() as u32 {
        if is_listed.get(position as usize / 64).is_none_or(|word| word >> (position % 64) & 1 == 1)
        {
            table.insert_unique(hash(&position), position, hash);
        }
    }
}
