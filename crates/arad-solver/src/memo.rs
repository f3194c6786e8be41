use std::hash::Hash;

use arad_game::Game;
use arad_search::{Node, Observer, Run, SearchError, Stop};
use rustc_hash::FxHashMap;

/// A way to value a position from the values of its children.
pub(crate) trait Valuation<G: Game>: Sized {
    /// What a position depends on besides its state, such as whose turn it is.
    type Turn: Copy + Eq + Hash;
    type Value: Clone;

    /// The form of `turn` under which the value is remembered.
    fn key(_game: &G, turn: Self::Turn) -> Self::Turn {
        turn
    }

    /// Values `node`, calling [`Memo::value`] on each child.
    fn evaluate<O: Observer<G>>(
        memo: &mut Memo<G, Self>,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        turn: Self::Turn,
    ) -> Result<Self::Value, Stop>;

    /// Called in place of `evaluate` when the value is known.
    fn recall<O: Observer<G>>(
        _: &mut Run<'_, G, O>,
        _: &Node<'_, G>,
        _: Self::Turn,
        _: &Self::Value,
    ) {
    }

    /// The memory that a value owns beyond its own size.
    fn owned_bytes(_value: &Self::Value) -> usize {
        0
    }
}

type Position<G, V> = (<G as Game>::State, <V as Valuation<G>>::Turn);

/// The values found so far. A position still being valued holds `None`, which reveals a cycle.
pub(crate) struct Memo<G: Game, V: Valuation<G>> {
    values: FxHashMap<Position<G, V>, Option<V::Value>>,
    owned_bytes: usize,
}

impl<G: Game, V: Valuation<G>> Memo<G, V> {
    pub fn new() -> Self {
        Self { values: FxHashMap::default(), owned_bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Position<G, V>, &V::Value)> {
        self.values.iter().filter_map(|(position, value)| Some((position, value.as_ref()?)))
    }

    pub fn get(&self, game: &G, state: &G::State, turn: V::Turn) -> Option<&V::Value> {
        self.values.get(&(state.clone(), V::key(game, turn)))?.as_ref()
    }

    #[inline]
    pub fn value<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        turn: V::Turn,
    ) -> Result<V::Value, Stop> {
        let position = (node.state().clone(), V::key(run.game(), turn));
        match self.values.get(&position) {
            Some(Some(value)) => {
                V::recall(run, node, turn, value);
                Ok(value.clone())
            }
            Some(None) => Err(SearchError::Cycle(run.game().label(node.state())).into()),
            None => run.descend(|run| self.fill(run, node, position, turn)),
        }
    }

    fn fill<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        position: Position<G, V>,
        turn: V::Turn,
    ) -> Result<V::Value, Stop> {
        self.declare(run, self.len() + 1)?;
        self.values.insert(position.clone(), None);
        let result = V::evaluate(self, run, node, turn);
        if let Ok(value) = &result {
            self.owned_bytes += V::owned_bytes(value);
            self.values.insert(position, Some(value.clone()));
            // On a long line of play, every position is entered before any value is known.
            self.declare(run, self.len())?;
        } else {
            // Left in place, the mark would look like a cycle to the next search.
            self.values.remove(&position);
        }
        result
    }

    fn declare<O: Observer<G>>(&self, run: &mut Run<'_, G, O>, entries: usize) -> Result<(), Stop> {
        // A growing hash table briefly holds its old and its new storage at once.
        let entry_bytes = 3 * (run.game().state_bytes() + size_of::<V::Value>() + 8);
        run.store(entries, entry_bytes + self.owned_bytes / entries)
    }
}
