use crate::{Named, Number, Player, TwoPlayer};

/// A guess at MAX's payoff in an unfinished game, kept apart from the game so that two can be
/// compared. A searcher uses it at its depth limit.
///
/// Any function from a `&State` and the [`Player`] to move to a [`Number`] is one. Keep its values
/// between the payoffs of a loss and a win. A search that would prefer a guess to a sure win ends
/// in an error.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an evaluation for this game",
    label = "this needs an evaluation",
    note = "write a function from a reference to the game's state, and the player to move, to a \
            number: `|state: &MyState, to_move: Player| 0.0`",
    note = "or implement `Evaluation<MyGame>` for a type of your own"
)]
pub trait Evaluation<G: TwoPlayer> {
    /// The guess for `state`, where it is `to_move`'s turn.
    fn value(&self, game: &G, state: &G::State, to_move: Player) -> f64;

    /// What to call it in a table, after the searcher's name.
    fn title(&self) -> Option<String> {
        None
    }
}

/// The game's own [`TwoPlayer::evaluate`]: what searchers use unless given another.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameEvaluation;

impl<G: TwoPlayer> Evaluation<G> for GameEvaluation {
    #[inline(always)]
    fn value(&self, game: &G, state: &G::State, to_move: Player) -> f64 {
        game.evaluate(state, to_move)
    }
}

#[diagnostic::do_not_recommend]
impl<G: TwoPlayer, N: Number, F: Fn(&G::State, Player) -> N> Evaluation<G> for F {
    #[inline(always)]
    fn value(&self, _game: &G, state: &G::State, to_move: Player) -> f64 {
        self(state, to_move).into_f64()
    }

    fn title(&self) -> Option<String> {
        Some("custom".into())
    }
}

impl<G: TwoPlayer, E: Evaluation<G>> Evaluation<G> for Named<'_, E> {
    #[inline(always)]
    fn value(&self, game: &G, state: &G::State, to_move: Player) -> f64 {
        self.1.value(game, state, to_move)
    }

    fn title(&self) -> Option<String> {
        Some(self.0.into())
    }
}
