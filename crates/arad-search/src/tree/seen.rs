use std::hash::BuildHasher;

use arad_game::Game;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::record::Record;
use crate::run::bad_value;
use crate::{SearchError, Stop};

/// The states met so far. It holds only positions in the tree's list, never a second copy.
pub(super) enum Seen {
    Hashed(HashTable<u32>),
    /// By [`Game::index`]: a position plus one, or zero.
    Slots(Vec<u32>),
    /// By [`Game::index`], when only "met or not" is asked.
    Bits(Vec<u64>),
}

/// Whether a state has been met, and if so the position that was recorded for it.
#[derive(PartialEq)]
pub(super) enum Met {
    First,
    Before(u32),
    Superseding(u32),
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
        (game, records): (&G, &[Record<G>]),
        state: &G::State,
    ) -> Option<u32> {
        match self {
            Self::Bits(_) => None,
            Self::Slots(slots) => slots.get(game.index(state))?.checked_sub(1),
            Self::Hashed(table) => table
                .find(FxBuildHasher.hash_one(state), |&other| {
                    records[other as usize].state == *state
                })
                .copied(),
        }
    }

    /// Records `position` for `state`, if that has none yet or the new one `supersedes` it.
    #[inline(always)]
    pub fn visit<G: Game>(
        &mut self,
        (game, records): (&G, &[Record<G>]),
        (state, position): (&G::State, u32),
        grandparent: Option<u32>,
        supersedes: impl FnOnce(u32) -> bool,
    ) -> Result<Met, Stop> {
        let out_of_range = |index: usize| bad_index(game, state.clone(), index);
        match self {
            Self::Bits(words) => {
                let index = game.index(state);
                let word = words.get_mut(index / 64).ok_or_else(|| out_of_range(index))?;
                if *word >> (index % 64) & 1 == 1 {
                    return Ok(Met::Before(0));
                }
                *word |= 1 << (index % 64);
                Ok(Met::First)
            }
            Self::Slots(slots) => {
                let index = game.index(state);
                let slot = slots.get_mut(index).ok_or_else(|| out_of_range(index))?;
                let met = match slot.checked_sub(1) {
                    None => Met::First,
                    Some(old) if supersedes(old) => Met::Superseding(old),
                    Some(old) => return Ok(Met::Before(old)),
                };
                *slot = position + 1;
                Ok(met)
            }
            Self::Hashed(table) => {
                let same = |&other: &u32| records[other as usize].state == *state;
                // Where moves can be undone, this settles most repeats with no trip to the table.
                if let Some(grandparent) = grandparent.filter(same) {
                    return Ok(Met::Before(grandparent));
                }
                let rehash = |&other: &u32| FxBuildHasher.hash_one(&records[other as usize].state);
                let hash = FxBuildHasher.hash_one(state);
                if let Some(slot) = table.find_mut(hash, same) {
                    return Ok(if supersedes(*slot) {
                        Met::Superseding(std::mem::replace(slot, position))
                    } else {
                        Met::Before(*slot)
                    });
                }
                if table.len() == table.capacity() {
                    grow(table, records);
                }
                table.insert_unique(hash, position, rehash);
                Ok(Met::First)
            }
        }
    }
}

#[cold]
fn bad_index<G: Game>(game: &G, state: G::State, index: usize) -> Stop {
    if index == usize::MAX {
        return SearchError::Unsupported(
            "the game has index_count(), so it needs index() too".into(),
        )
        .into();
    }
    bad_value(game, "index", state, index as f64)
}

/// Rehashes in the order of the list, which reads memory far faster than the table's own order
/// would. A small table grows fourfold, to be rehashed less often.
#[cold]
fn grow<G: Game>(table: &mut HashTable<u32>, records: &[Record<G>]) {
    let hash = |&position: &u32| FxBuildHasher.hash_one(&records[position as usize].state);
    let count = table.len();
    let mut is_listed =
        vec![0_u64; if count < records.len() { records.len().div_ceil(64) } else { 0 }];
    for position in std::mem::take(table).into_iter().take_while(|_| count < records.len()) {
        is_listed[position as usize / 64] |= 1 << (position % 64);
    }
    *table = HashTable::with_capacity(count.max(7) * if count < 1 << 16 { 4 } else { 2 });
    for position in 0..records.len() as u32 {
        if is_listed.get(position as usize / 64).is_none_or(|word| word >> (position % 64) & 1 == 1)
        {
            table.insert_unique(hash(&position), position, hash);
        }
    }
}
