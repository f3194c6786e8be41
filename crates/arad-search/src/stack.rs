use std::ops::Range;

use arad_game::Game;

use crate::{Observer, Run};

/// The stack that one level of recursion may need at most, besides its states.
const MARGIN_BYTES: usize = 512 << 10;

#[derive(Default)]
pub(crate) struct Stack {
    /// Addresses at which it is known to have room for another level.
    safe: Range<usize>,
    /// What has been added to the thread's own.
    pub added_bytes: usize,
}

impl<G: Game, O: Observer<G>> Run<'_, G, O> {
    /// Makes a recursive call. The stack grows as needed, so no depth overflows it.
    #[inline(always)]
    pub fn descend<T>(&mut self, call: impl FnOnce(&mut Self) -> T) -> T {
        let (local, margin) = (0_u8, MARGIN_BYTES + 32 * size_of::<G::State>());
        let here = (&raw const local).addr();
        if self.stack.safe.contains(&here) || self.stack.measure(here, margin) {
            call(self)
        } else {
            let bytes = 16 * margin;
            self.stack.added_bytes += bytes;
            let result = on_new_stack(bytes, || call(self));
            self.stack = Stack { safe: 0..0, added_bytes: self.stack.added_bytes - bytes };
            result
        }
    }
}

#[cold]
#[inline(never)]
fn on_new_stack<T>(bytes: usize, call: impl FnOnce() -> T) -> T {
    stacker::grow(bytes, call)
}

impl Stack {
    /// Asks how much is left below `here`, which is too slow to do at every level.
    #[cold]
    fn measure(&mut self, here: usize, margin: usize) -> bool {
        let spare = stacker::remaining_stack().unwrap_or(0).saturating_sub(margin);
        self.safe = here.saturating_sub(spare)..here + usize::from(spare > 0);
        spare > 0
    }
}
