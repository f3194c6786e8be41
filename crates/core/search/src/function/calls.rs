use arad_game::Game;

use crate::Source;

/// What a function has asked of its game.
pub enum Call<G: Game> {
    /// The start, to begin a pass from.
    Start,
    /// The moves of this state.
    Moves(G::State),
    /// The second state, which the move leads to from the first.
    Apply(G::State, G::Move, G::State),
    /// The payoff or the evaluation of this state.
    Value(G::State, f64, Source),
}
