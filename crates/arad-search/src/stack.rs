use std::ops::Range;

use arad_game::Game;

use crate::{Observer, Run};

/// The stack that one level of recursion may need at most, besides its states.
const MARGIN_BYTES: usize = 512 << 10;

/// Addresses at which the stack is known to have room for another level.
#[derive(Default)]
pub(crate) struct SafeStack(Range<usize>);

impl<G: Game, O: Observer<G>> Run<'_, G, O> {
    /// Makes a recursive call. The stack grows as needed, so no depth overflows it.
    #[inline(always)]
    pub fn descend<T>(&mut self, call: impl FnOnce(&mut Self) -> T) -> T {
        let (local, margin) = (0_u8, MARGIN_BYTES + 32 * size_of::<G::State>());
        let here = (&raw const local).addr();
        if self.stack.0.contains(&here) || self.stack.measure(here, margin) {
            call(self)
        } else {
            let result = on_new_stack(16 * margin, || call(self));
            self.stack = SafeStack::default();
            result
        }
    }
}

#[cold]
#[inline(never)]
fn on_new_stack<T>(bytes: usize, call: impl FnOnce() -> T) -> T {
    stacker::grow(bytes, call)
}

impl SafeStack {
    /// Asks how much is left below `here`, which is too slow to do at every level.
    #[cold]
    fn measure(&mut self, here: usize, margin: usize) -> bool {
        let spare = stacker::remaining_stack().unwrap_or(0).saturating_sub(margin);
        self.0 = here.saturating_sub(spare)..here + usize::from(spare > 0);
        spare > 0
    }
}
