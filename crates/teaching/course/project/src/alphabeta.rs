//! Alpha-beta: minimax that skips the moves which cannot change the result.
//!
//! game.is_goal(state)         whether the game is over
//! game.payoff(state, player)  what it is then worth to MAX
//! game.moves(state)           the moves, to loop over
//! game.apply(state, &mv)      the state that a move leads to
//! player == Player::Max       whether MAX is to move
//! player.opponent()           who moves next

use arad::prelude::*;

/// What `state` is worth to MAX with `player` to move, and a best move. MAX can already get `alpha`
/// elsewhere, and MIN can get `beta`. At the root they are minus and plus infinity.
pub fn alpha_beta<G: TwoPlayer>(
    game: &G,
    state: &G::State,
    player: Player,
    mut alpha: f64,
    mut beta: f64,
) -> (f64, Option<G::Move>) {
    todo!()
}
