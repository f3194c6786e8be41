//! Minimax: MAX moves to the child with the highest value, and MIN to the one with the lowest.
//!
//! game.is_goal(state)         whether the game is over
//! game.payoff(state, player)  what it is then worth to MAX
//! game.moves(state)           the moves, to loop over
//! game.apply(state, &mv)      the state that a move leads to
//! player == Player::Max       whether MAX is to move
//! player.opponent()           who moves next

use arad::prelude::*;

/// What `state` is worth to MAX with `player` to move, and a best move. A finished game has no move.
pub fn minimax<G: TwoPlayer>(game: &G, state: &G::State, player: Player) -> (f64, Option<G::Move>) {
    todo!()
}
