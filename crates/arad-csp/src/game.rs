//! A problem as a tree of partial assignments.

use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use arad_game::{Game, Values};

use crate::Csp;
use crate::model::Model;

/// A move: one variable takes one value. Both are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Assign {
    /// The variable.
    pub variable: usize,
    /// Its value's place in its domain.
    pub value: usize,
}

/// The assignments made so far. It shares all but the last with its parent. To read one, see
/// [`Csp::values`].
#[derive(Clone, Default)]
pub struct Partial(Option<Rc<(Assign, Partial)>>);

impl Partial {
    fn latest_first(&self) -> impl Iterator<Item = Assign> {
        std::iter::successors(self.0.as_deref(), |(_, earlier)| earlier.0.as_deref())
            .map(|&(last, _)| last)
    }

    pub(crate) fn values(&self, model: &Model) -> Vec<Option<usize>> {
        let mut values = model.givens();
        for Assign { variable, value } in self.latest_first() {
            values[variable] = Some(value);
        }
        values
    }
}

impl<V> Game for Csp<V> {
    type State = Partial;
    type Move = Assign;

    fn start(&self) -> Partial {
        Partial::default()
    }

    /// The values of the first unassigned variable that break no constraint.
    fn moves(&self, state: &Partial) -> impl Iterator<Item = Assign> {
        let values = state.values(&self.model);
        let next = values.iter().position(Option::is_none);
        let of = |variable| {
            (0..self.value_names(variable).len()).map(move |value| Assign { variable, value })
        };
        next.into_iter()
            .flat_map(of)
            .filter(move |mv| self.model.conflicts(&values, mv.variable, mv.value) == 0)
    }

    #[inline]
    fn apply(&self, state: &Partial, mv: &Assign) -> Partial {
        Partial(Some(Rc::new((*mv, state.clone()))))
    }

    fn is_goal(&self, state: &Partial) -> bool {
        let values = state.values(&self.model);
        values.iter().all(Option::is_some)
            && !self
                .model
                .constraints
                .iter()
                .any(|constraint| constraint.is_broken(|variable| values[variable]))
    }

    fn label(&self, state: &Partial) -> String {
        state.latest_first().next().map_or("{}".into(), |last| self.move_label(state, &last))
    }

    fn move_label(&self, _: &Partial, mv: &Assign) -> String {
        self.model.label(mv.variable, mv.value)
    }

    fn as_answer(&self, state: &Partial) -> Option<Values> {
        Some(self.model.write_out(state.values(&self.model)))
    }

    fn is_acyclic(&self) -> bool {
        true
    }
}

impl PartialEq for Partial {
    fn eq(&self, other: &Self) -> bool {
        self.latest_first().eq(other.latest_first())
    }
}

impl Eq for Partial {}

impl Hash for Partial {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.latest_first().for_each(|assign| assign.hash(hasher));
    }
}

impl Debug for Partial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.latest_first()).finish()
    }
}

impl Drop for Partial {
    /// In a loop, since a long list would overflow the stack if each link dropped the next.
    #[inline]
    fn drop(&mut self) {
        while let Some((_, mut earlier)) = self.0.take().and_then(Rc::into_inner) {
            self.0 = earlier.0.take();
        }
    }
}
