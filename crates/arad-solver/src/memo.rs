use std::hash::{BuildHasher, Hash};

use arad_game::Game;
use arad_search::{Limit, Node, Observer, Run, SearchError, Stop};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// A way to value a position from the values of its children.
pub(crate) trait Valuation<G: Game>: Sized {
    /// What a position depends on besides its state, such as whose turn it is.
    type Turn: Copy + Eq + Hash;
    type Value: Clone;

    /// The form of `turn` under which the value is remembered.
    fn key(_game: &G, turn: Self::Turn) -> Self::Turn {
        turn
    }

    /// Values `node`, calling [`Memo::child_value`] for each move.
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

type Entry<G, V> = (Position<G, V>, Option<<V as Valuation<G>>::Value>);

/// The values found so far.
pub(crate) struct Memo<G: Game, V: Valuation<G>> {
    /// In the order of their finding, which keeps related positions close together in memory. A
    /// position still being valued holds `None`, which reveals a cycle.
    entries: Vec<Entry<G, V>>,
    /// Each position's place in `entries`.
    places: HashTable<u32>,
    owned_bytes: usize,
}

#[inline(always)]
fn hash(state: &impl Hash, key: impl Hash) -> u64 {
    FxBuildHasher.hash_one((state, key))
}

impl<G: Game, V: Valuation<G>> Memo<G, V> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), places: HashTable::new(), owned_bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Position<G, V>, &V::Value)> {
        self.entries.iter().filter_map(|(position, value)| Some((position, value.as_ref()?)))
    }

    pub fn get(&self, game: &G, state: &G::State, turn: V::Turn) -> Option<&V::Value> {
        self.find(state, V::key(game, turn))?.as_ref()
    }

    #[inline(always)]
    fn find(&self, state: &G::State, key: V::Turn) -> Option<&Option<V::Value>> {
        let is_it = |&place: &u32| {
            let ((other, its_key), _) = &self.entries[place as usize];
            *its_key == key && other == state
        };
        self.places.find(hash(state, key), is_it).map(|&place| &self.entries[place as usize].1)
    }

    /// Generates the child that `mv` leads to, where it is `turn`, and gives its value.
    #[inline(always)]
    pub fn child_value<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        mv: &G::Move,
        turn: V::Turn,
    ) -> Result<V::Value, Stop> {
        let state = run.game().apply(node.state(), mv);
        // Nearly every child is known, and making a node of it would cost as much as finding it.
        if !run.is_watched()
            && let Some(Some(value)) = self.find(&state, V::key(run.game(), turn))
        {
            run.count_child(node)?;
            return Ok(value.clone());
        }
        let child = run.child_at(node, mv, state)?;
        self.value(run, &child, turn)
    }

    #[inline(never)]
    pub fn value<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        turn: V::Turn,
    ) -> Result<V::Value, Stop> {
        match self.find(node.state(), V::key(run.game(), turn)) {
            Some(Some(value)) => {
                V::recall(run, node, turn, value);
                Ok(value.clone())
            }
            Some(None) => Err(SearchError::Cycle(run.game().label(node.state())).into()),
            None => self.fill(run, node, turn),
        }
    }

    fn fill<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        turn: V::Turn,
    ) -> Result<V::Value, Stop> {
        self.declare(run, self.len() + 1)?;
        let place = u32::try_from(self.entries.len()).map_err(|_| Limit::Memory)?;
        let key = V::key(run.game(), turn);
        let its_hash = hash(node.state(), key);
        self.entries.push(((node.state().clone(), key), None));
        self.places.insert_unique(its_hash, place, |&other| {
            let ((state, key), _) = &self.entries[other as usize];
            hash(state, key)
        });
        let result = run.descend(|run| V::evaluate(self, run, node, turn));
        if let Ok(value) = &result {
            self.owned_bytes += V::owned_bytes(value);
            self.entries[place as usize].1 = Some(value.clone());
            // On a long line of play, every position is entered before any value is known.
            self.declare(run, self.len())?;
        } else if let Ok(unfinished) = self.places.find_entry(its_hash, |&other| other == place) {
            // Left in place, it would look like a cycle to the next search.
            unfinished.remove();
        }
        result
    }

    fn declare<O: Observer<G>>(&self, run: &mut Run<'_, G, O>, entries: usize) -> Result<(), Stop> {
        // A growing hash table briefly holds its old and its new storage at once.
        let entry_bytes = 3 * (run.game().state_bytes() + size_of::<V::Value>() + 8);
        run.store(entries, entry_bytes + self.owned_bytes / entries)
    }
}
