use crate::{Game, Number};

/// An estimate of the cost to a goal, kept apart from the game so that two can be compared.
///
/// Any function from `&State` to a [`Number`] is one. A searcher is made before it meets its game,
/// so a closure must name its argument's type: `|state: &MyState| …`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a heuristic for this game",
    label = "this needs a heuristic",
    note = "write a function from a reference to the game's state to a number: \
            `|state: &MyState| 0`, or `fn h(state: &MyState) -> u32`",
    note = "or implement `Heuristic<MyGame>` for a type of your own"
)]
pub trait Heuristic<G: Game> {
    /// The estimate for `state`.
    fn estimate(&self, game: &G, state: &G::State) -> f64;

    /// Speed hook: the estimate for `child`, given that it was `before` at `parent`.
    fn estimate_after(
        &self,
        game: &G,
        _before: f64,
        _parent: &G::State,
        _mv: &G::Move,
        child: &G::State,
    ) -> f64 {
        self.estimate(game, child)
    }

    /// What to call it in a table, after the searcher's name.
    fn name(&self) -> Option<String> {
        None
    }
}

/// The game's own [`Game::heuristic`]: what informed searchers use unless given another.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameHeuristic;

impl<G: Game> Heuristic<G> for GameHeuristic {
    #[inline(always)]
    fn estimate(&self, game: &G, state: &G::State) -> f64 {
        game.heuristic(state)
    }

    #[inline(always)]
    fn estimate_after(
        &self,
        game: &G,
        before: f64,
        parent: &G::State,
        mv: &G::Move,
        child: &G::State,
    ) -> f64 {
        game.heuristic_after(before, parent, mv, child)
    }
}

#[diagnostic::do_not_recommend]
impl<G: Game, N: Number, F: Fn(&G::State) -> N> Heuristic<G> for F {
    fn estimate(&self, _game: &G, state: &G::State) -> f64 {
        self(state).into_f64()
    }

    fn name(&self) -> Option<String> {
        Some("custom".into())
    }
}

/// A heuristic or an evaluation under a name of your choice, so that two closures can be told apart
/// in a table.
#[derive(Clone, Copy, Debug)]
pub struct Named<'a, H>(pub &'a str, pub H);

impl<G: Game, H: Heuristic<G>> Heuristic<G> for Named<'_, H> {
    #[inline(always)]
    fn estimate(&self, game: &G, state: &G::State) -> f64 {
        self.1.estimate(game, state)
    }

    #[inline(always)]
    fn estimate_after(
        &self,
        game: &G,
        before: f64,
        parent: &G::State,
        mv: &G::Move,
        child: &G::State,
    ) -> f64 {
        self.1.estimate_after(game, before, parent, mv, child)
    }

    fn name(&self) -> Option<String> {
        Some(self.0.into())
    }
}
