use arad_game::Game;
use arad_text::counted;

use crate::{Amounts, Ending, HeapGame, HeapMove, Heaps};

/// What the heap games have in common, so that one notation and one set of pictures serve all.
pub trait HeapFamily: Game<Move = HeapMove> {
    /// The heaps in `state`.
    fn heaps<'s>(&self, state: &'s Self::State) -> &'s Heaps;

    /// The rules, in a sentence or two.
    fn rules(&self) -> String;

    /// Why the rules forbid `mv`, which fits the heaps and moves at least one stone from each that
    /// it names. None if they allow it.
    fn objection(&self, state: &Self::State, mv: HeapMove) -> Option<String>;

    /// What the player to move should know besides the heaps.
    fn status(&self, _state: &Self::State) -> Option<String> {
        None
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

/// Whether `mv` is legal, found without going through what may be 10^18 moves.
pub(crate) fn allows<G: HeapFamily>(game: &G, state: &G::State, mv: HeapMove) -> bool {
    let heaps = game.heaps(state);
    let fits = |(heap, change): (usize, i128)| {
        heap < heaps.len() && change != 0 && i128::from(heaps[heap]) + change >= 0
    };
    let is_in_order = !matches!(mv, HeapMove::TakeTwo { heaps: [one, other], .. } if one >= other);
    is_in_order && mv.changes().all(fits) && game.objection(state, mv).is_none()
}
