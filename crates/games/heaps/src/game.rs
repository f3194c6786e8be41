use arad_game::{Game, Player, TwoPlayer};
use arad_text::counted;

use crate::{Amounts, HeapFamily, HeapMove, Heaps};

/// Who wins a heap game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A player with no move has lost, so taking the last stone wins.
    Normal,
    /// A player with no move has won, so taking the last stone loses.
    Misere,
}

impl Ending {
    #[inline]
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
    pub(crate) distinct: bool,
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
}

impl Game for HeapGame {
    type State = Heaps;
    type Move = HeapMove;

    fn start(&self) -> Heaps {
        self.start.clone()
    }

    #[inline(always)]
    fn moves(&self, heaps: &Heaps) -> impl Iterator<Item = HeapMove> {
        self.all_moves(heaps)
    }

    #[inline(always)]
    fn apply(&self, heaps: &Heaps, mv: &HeapMove) -> Heaps {
        heaps.after(*mv)
    }

    #[inline]
    fn is_goal(&self, heaps: &Heaps) -> bool {
        heaps.size(0) < self.amounts.least()
    }

    fn has_move(&self, state: &Heaps, mv: &HeapMove) -> bool {
        crate::family::allows(self, state, *mv)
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
    #[inline]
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

    #[inline(always)]
    fn memo_slot(&self, heaps: &Heaps) -> Option<usize> {
        heaps.rank(self.start.len())
    }
}

impl HeapGame {
    pub(crate) fn move_rules(&self) -> String {
        let amount = if self.amounts == Amounts::any() {
            "any number of".into()
        } else {
            self.amounts.to_string()
        };
        let two_heaps = match self.spread {
            0 => String::new(),
            1 => ", or the same number from each of two".into(),
            spread => format!(", or from both, at most {} apart", counted(spread - 1, "stone")),
        };
        format!("Take {amount} stones from one heap{two_heaps}.")
    }
}

impl Ending {
    pub(crate) fn rule(self, can_always_move: bool) -> String {
        let deed = if can_always_move { "takes the last stone" } else { "makes the last move" };
        format!("Whoever {deed} {}.", if self == Self::Normal { "wins" } else { "loses" })
    }
}

impl HeapFamily for HeapGame {
    fn heaps<'s>(&self, state: &'s Heaps) -> &'s Heaps {
        state
    }

    fn rules(&self) -> String {
        format!("{} {}", self.move_rules(), self.ending.rule(self.amounts.least() == 1))
    }

    fn objection(&self, _: &Heaps, mv: HeapMove) -> Option<String> {
        match mv {
            HeapMove::Add { .. } => Some("stones cannot be added in this game".into()),
            HeapMove::Take { stones, .. } => (!self.amounts.allows(stones))
                .then(|| format!("a move takes {} stones, not {stones}", self.amounts)),
            HeapMove::TakeTwo { stones: [k, l], .. } => {
                (k.abs_diff(l) >= self.spread).then(|| match self.spread {
                    0 => "a move takes from one heap only".into(),
                    1 => "a move on two heaps takes the same number from each".into(),
                    spread => format!("the two amounts may differ by {} at most", spread - 1),
                })
            }
        }
    }
}
