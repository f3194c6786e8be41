//! The moves of a [`HeapGame`], in order. Each is worked out from the one before, so that a heap
//! of any size costs nothing until its moves are asked for.

use crate::{HeapGame, HeapMove};

/// A heap, and the stones taken from it.
type Take = (usize, u64);

/// The moves on one heap, and then those on two.
///
/// It is written out because the compiler does not always inline a `chain` of two iterators, and
/// minimax is then much slower.
struct Moves<'g, 'h> {
    game: &'g HeapGame,
    heaps: &'h [u64],
    next_on_one: Option<Take>,
    next_on_two: Option<(Take, Take)>,
}

impl Iterator for Moves<'_, '_> {
    type Item = HeapMove;

    // The playground must stay small, so it has one copy.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn next(&mut self) -> Option<HeapMove> {
        let (game, heaps) = (self.game, self.heaps);
        if let Some((heap, stones)) = self.next_on_one {
            self.next_on_one = game.take_after(heaps, (heap, stones));
            return Some(HeapMove::Take { heap, stones });
        }
        while let Some(((i, k), (j, l))) = self.next_on_two {
            self.next_on_two = game.takes_after(heaps, (i, k), (j, l));
            if !game.distinct || !game.repeats_earlier_move([heaps[i], heaps[j]], [k, l]) {
                return Some(HeapMove::TakeTwo { heaps: [i as u32, j as u32], stones: [k, l] });
            }
        }
        None
    }
}

impl HeapGame {
    #[inline(always)]
    pub(crate) fn all_moves(&self, heaps: &[u64]) -> impl Iterator<Item = HeapMove> {
        let next_on_two = (self.spread > 0 && heaps.len() > 1).then_some(((0, 1), (1, 1)));
        Moves { game: self, heaps, next_on_one: self.first_take(heaps, 0), next_on_two }
    }

    #[inline(always)]
    pub(crate) fn one_heap_moves(&self, heaps: &[u64]) -> impl Iterator<Item = HeapMove> {
        Moves { game: self, heaps, next_on_one: self.first_take(heaps, 0), next_on_two: None }
    }

    /// Heaps only get smaller, so the first from `start` on that is too small ends the list.
    #[inline(always)]
    fn first_take(&self, heaps: &[u64], start: usize) -> Option<Take> {
        let least = self.amounts.least();
        let heap = (start..heaps.len()).find(|&heap| self.tries(heaps, heap))?;
        (least <= heaps[heap]).then_some((heap, least))
    }

    #[inline(always)]
    fn take_after(&self, heaps: &[u64], (heap, stones): Take) -> Option<Take> {
        match self.amounts.after(stones) {
            Some(more) if more <= heaps[heap] => Some((heap, more)),
            _ => self.first_take(heaps, heap + 1),
        }
    }

    #[inline(always)]
    fn takes_after(&self, heaps: &[u64], (i, k): Take, (j, l): Take) -> Option<(Take, Take)> {
        let slack = self.spread.saturating_sub(1);
        if l < k.saturating_add(slack).min(heaps[j]) {
            Some(((i, k), (j, l + 1)))
        } else if k < heaps[j].saturating_add(slack).min(heaps[i]) {
            Some(((i, k + 1), (j, (k + 1).saturating_sub(slack).max(1))))
        } else {
            self.pair_after(heaps, i, j).map(|(i, j)| ((i, 1), (j, 1)))
        }
    }

    #[inline]
    fn pair_after(&self, heaps: &[u64], i: usize, j: usize) -> Option<(usize, usize)> {
        let tried = |from: usize, to: usize| (from..to).find(|&heap| self.tries(heaps, heap));
        match tried(j + 1, heaps.len()) {
            Some(j) => Some((i, j)),
            None => tried(i + 1, heaps.len() - 1).map(|i| (i, i + 1)),
        }
    }

    /// Where moves must be distinct, only the first heap of each size is tried.
    #[inline(always)]
    fn tries(&self, heaps: &[u64], heap: usize) -> bool {
        !self.distinct || heap == 0 || heaps[heap - 1] != heaps[heap]
    }

    /// Whether taking `k` from `a` and `l` from `b` leaves what an earlier move leaves: a move on
    /// `a` alone, or a two-heap move that leaves the same sizes the other way round.
    fn repeats_earlier_move(&self, [a, b]: [u64; 2], [k, l]: [u64; 2]) -> bool {
        let mirrored_k = a - (b - l);
        a - k == b
            || (a - k < b && mirrored_k < k && mirrored_k.abs_diff(b - (a - k)) < self.spread)
    }
}
