//! The numbers that a student writes beside a node.

use arad_text::number;

use super::frontier::{Entry, Frontier};
use crate::hand_trace::typed_number::TypedNumber;
use crate::mistakes::Cause;

/// What a number on its own stands for, throughout one answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lone {
    Priority,
    G,
    H,
    /// Whichever it is equal to.
    Any,
}

impl Frontier<'_> {
    /// Whether these `numbers` belong beside an entry whose g and priority are as given.
    fn fit(
        &self,
        id: usize,
        (g, priority): (f64, f64),
        numbers: &[TypedNumber],
        lone: Lone,
    ) -> bool {
        let Entry { state, depth, parent, edge, .. } = self.entries[id];
        let h = || self.h(state);
        let is_any = |written: &TypedNumber| {
            let parent = parent.map(|parent| &self.entries[parent]);
            // Nodes that are named by numbers may have their parent beside them.
            let parents_name = parent.and_then(|parent| self.map.label(parent.state).parse().ok());
            let terms = self.lineage(id).map(|entry| entry.edge).chain(parent.map(|one| one.g));
            let terms =
                terms.filter(|_| numbers.len() > 1).chain((numbers.len() > 1).then_some(g - edge));
            let has_priorities = self.rules.weights != [0.0, 0.0];
            let others = (!has_priorities || numbers.len() > 1).then_some(depth as f64);
            let own = [g, h(), g + h()].into_iter().chain(has_priorities.then_some(priority));
            own.chain(terms).chain(others).chain(parents_name).any(|right| written.is(right))
        };
        match (numbers, lone) {
            ([written], Lone::Priority) => written.is(priority),
            ([written], Lone::G) => written.is(g),
            ([written], Lone::H) => written.is(h()),
            _ => numbers.iter().all(is_any),
        }
    }

    /// Whether they follow from the student's earlier numbers, or are right in spite of those.
    pub fn numbers_fit(&self, id: usize, numbers: &[TypedNumber], lone: Lone) -> bool {
        let Entry { g, priority, true_g, state, .. } = self.entries[id];
        true_g.is_none_or(|true_g| {
            self.fit(id, (g, priority), numbers, lone)
                || self.fit(id, (true_g, self.priority(true_g, state)), numbers, lone)
        })
    }

    /// Takes the student's `numbers` for an entry as they are, so that a wrong one is charged once.
    pub fn believe(&mut self, id: usize, numbers: &[TypedNumber], lone: Lone) {
        let Entry { g, priority, true_g, state, .. } = self.entries[id];
        let (Some(true_g), Some(last)) = (true_g, numbers.last().map(|last| last.value())) else {
            return;
        };
        let [on_g, on_h] = self.rules.weights;
        let from_g = |g| (g, self.priority(g, state));
        let believed = if self.fit(id, (g, priority), numbers, lone) {
            (g, priority)
        } else if self.fit(id, from_g(true_g), numbers, lone) {
            from_g(true_g)
        } else if lone == Lone::G && numbers.len() == 1 || on_h == 0.0 {
            from_g(last)
        } else if lone == Lone::H && numbers.len() == 1 {
            (g, on_g * g + on_h * last)
        } else if on_g == 0.0 {
            (g, last)
        } else {
            // In `f = g + h` as in `g + h = f`, the sum is the greatest.
            let f = numbers.iter().map(|written| written.value()).fold(last, f64::max);
            let has_its_g = numbers.len() > 1 && numbers.iter().any(|written| written.is(g));
            (if has_its_g { g } else { f - on_h * self.h(state) }, f)
        };
        (self.entries[id].g, self.entries[id].priority) = believed;
    }

    /// The first of these `numbers` that does not belong, and how the right one comes about.
    pub fn wrong_number(&self, id: usize, numbers: &[TypedNumber], lone: Lone) -> (f64, String) {
        let Entry { state, parent, edge, g, priority, depth, .. } = self.entries[id];
        let is_wrong =
            |written: &&TypedNumber| !self.fit(id, (g, priority), &[**written; 2], Lone::Any);
        let written =
            numbers.iter().find(is_wrong).or(numbers.last()).map_or(0.0, |one| one.value());
        let h = number(self.h(state));
        let sum_for_g = match parent.map(|parent| &self.entries[parent]) {
            Some(above) if above.depth > 0 && above.g + edge == g => format!(
                "by way of {} its g is {} + {} = {}",
                self.map.label(above.state),
                number(above.g),
                number(edge),
                number(g)
            ),
            _ => format!("its g is {}", number(g)),
        };
        let sum = match self.rules.weights {
            _ if lone == Lone::H && numbers.len() == 1 => format!("its h is {h}"),
            _ if lone == Lone::G && numbers.len() == 1 => sum_for_g,
            [0.0, 0.0] => format!("its depth is {depth}, and {sum_for_g}"),
            [_, 0.0] => sum_for_g,
            [0.0, _] => format!("its h is {h}, and {sum_for_g}"),
            _ => format!("{sum_for_g} and its h is {h}, so f is {}", number(priority)),
        };
        (written, sum)
    }

    /// The classic mistake whose very sum gives the wrong `numbers` of an entry, if there is one.
    pub fn mistake_in(&self, id: usize, numbers: &[TypedNumber]) -> Option<Cause> {
        let Entry { state, parent, edge, .. } = self.entries[id];
        let above = self.entries[parent.filter(|_| self.rules.counts_costs())?];
        let h = self.rules.weights[1] * self.h(state);
        let plus_h = if h == 0.0 { String::new() } else { format!(", plus h, {}", number(h)) };
        let (label, from) = (self.map.label(state), self.map.label(above.state));
        let is_written = |sum| numbers.iter().any(|written| written.is(sum));
        let (name, sum, terms) = if above.depth > 0 && is_written(edge + h) {
            ("last-edge-only", edge + h, format!("the edge from {from} alone, {}", number(edge)))
        } else if above.priority != above.g && is_written(above.priority + edge + h) {
            let terms = format!(
                "the f of {from}, {}, plus the edge, {}",
                number(above.priority),
                number(edge)
            );
            ("sums-estimates", above.priority + edge + h, terms)
        } else {
            return None;
        };
        Cause::shown(name, &format!("Your {} for {label} is {terms}{plus_h}.", number(sum)))
    }
}
