use arad_game::{Game, Player, TwoPlayer};

use crate::{Amounts, HeapMove, Heaps};

/// Who wins a heap game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A player with no move has lost, so taking the last stone wins.
    Normal,
    /// A player with no move has won, so taking the last stone loses.
    Misere,
}

impl Ending {
    pub(crate) fn payoff(self, stuck: Player) -> f64 {
        if self == Self::Normal { stuck.loses() } else { stuck.wins() }
    }
}

/// A game whose position is just its heaps.
///
/// Moves come in this order: each heap, largest first, taking 1, 2, …; then each pair of heaps,
/// taking 1, 2, …. To a path searcher, the goal is a position with no move left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapGame {
    pub(crate) start: Heaps,
    pub(crate) amounts: Amounts,
    /// A two-heap move takes amounts that differ by less than this. Zero forbids such moves.
    pub(crate) spread: u64,
    pub(crate) ending: Ending,
    distinct: bool,
}

impl HeapGame {
    /// The heaps game: take any number from one heap, or the same number from each of two.
    /// Taking the last stone **loses**.
    pub fn new(start: impl Into<Heaps>) -> Self {
        let (start, amounts) = (start.into(), Amounts::any());
        Self { start, amounts, spread: 1, ending: Ending::Misere, distinct: false }
    }

    /// Nim: take any number from one heap. Taking the last stone wins.
    pub fn nim(start: impl Into<Heaps>) -> Self {
        Self::subtraction(start, Amounts::any())
    }

    /// Nim in which a move must take one of `amounts`. A player with no move has lost.
    pub fn subtraction(start: impl Into<Heaps>, amounts: Amounts) -> Self {
        Self { amounts, spread: 0, ending: Ending::Normal, ..Self::new(start) }
    }

    /// The same moves, with another rule for who wins.
    pub fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// The same rules from another position.
    pub fn with_start(self, start: impl Into<Heaps>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// Of the moves that reach one position, lists only the first.
    pub fn distinct(self) -> Self {
        Self { distinct: true, ..self }
    }

    /// Who wins.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    pub(crate) fn one_heap_moves(&self, heaps: &Heaps) -> impl Iterator<Item = HeapMove> {
        let tried = move |&heap: &usize| !self.distinct || is_first_of_its_size(heaps, heap);
        (0..heaps.len()).filter(tried).flat_map(move |heap| {
            self.amounts.within(heaps[heap]).map(move |stones| HeapMove::Take { heap, stones })
        })
    }

    fn two_heap_moves(&self, heaps: &Heaps) -> impl Iterator<Item = HeapMove> {
        let count = if self.spread == 0 { 0 } else { heaps.len() };
        let slack = self.spread.saturating_sub(1);
        let tried = move |&(i, j): &(usize, usize)| {
            !self.distinct
                || is_first_of_its_size(heaps, i) && (j == i + 1 || is_first_of_its_size(heaps, j))
        };
        let pairs = (0..count).flat_map(move |i| (i + 1..count).map(move |j| (i, j)));
        pairs.filter(tried).flat_map(move |(i, j)| {
            let (a, b) = (heaps[i], heaps[j]);
            let partners =
                move |k: u64| k.saturating_sub(slack).max(1)..=k.saturating_add(slack).min(b);
            (1..=a.min(b.saturating_add(slack)))
                .flat_map(move |k| partners(k).map(move |l| [k, l]))
                .filter(move |&stones| !self.distinct || !self.repeats_earlier_move([a, b], stones))
                .map(move |stones| HeapMove::TakeTwo { heaps: [i as u32, j as u32], stones })
        })
    }

    /// Whether taking `k` from `a` and `l` from `b` leaves what an earlier move leaves: a move on
    /// `a` alone, or a two-heap move that leaves the same sizes the other way round.
    fn repeats_earlier_move(&self, [a, b]: [u64; 2], [k, l]: [u64; 2]) -> bool {
        let mirrored_k = a - (b - l);
        a - k == b
            || (a - k < b && mirrored_k < k && mirrored_k.abs_diff(b - (a - k)) < self.spread)
    }
}

fn is_first_of_its_size(heaps: &Heaps, heap: usize) -> bool {
    heap == 0 || heaps[heap - 1] != heaps[heap]
}

impl Game for HeapGame {
    type State = Heaps;
    type Move = HeapMove;

    fn start(&self) -> Heaps {
        self.start.clone()
    }

    fn moves(&self, heaps: &Heaps) -> impl Iterator<Item = HeapMove> {
        self.one_heap_moves(heaps).chain(self.two_heap_moves(heaps))
    }

    #[inline]
    fn apply(&self, heaps: &Heaps, mv: &HeapMove) -> Heaps {
        heaps.after(*mv)
    }

    #[inline]
    fn is_goal(&self, heaps: &Heaps) -> bool {
        heaps.size(0) < self.amounts.least()
    }

    fn move_label(&self, heaps: &Heaps, mv: &HeapMove) -> String {
        heaps.move_label(*mv)
    }

    #[inline]
    fn is_acyclic(&self) -> bool {
        true
    }

    fn state_bytes(&self) -> usize {
        self.start.bytes()
    }
}

impl TwoPlayer for HeapGame {
    fn payoff(&self, _: &Heaps, to_move: Player) -> f64 {
        self.ending.payoff(to_move)
    }

    /// The most stones first, as short games are settled soonest.
    fn ordered_moves(&self, heaps: &Heaps) -> impl Iterator<Item = HeapMove> {
        let mut moves = self.moves(heaps);
        let mut sorted: Vec<HeapMove> = moves.by_ref().take(4096).collect();
        sorted.sort_by_key(|mv| mv.changes().map(|(_, change)| change).sum::<i128>());
        sorted.into_iter().chain(moves)
    }

    fn bounds(&self, _: &Heaps, _: Player) -> (f64, f64) {
        (-1.0, 1.0)
    }

    fn is_impartial(&self) -> bool {
        true
    }
}
