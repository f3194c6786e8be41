use arad::prelude::*;

pub fn alpha_beta<G: TwoPlayer>(
    game: &G,
    state: &G::State,
    player: Player,
    mut alpha: f64,
    mut beta: f64,
) -> (f64, Option<G::Move>) {
    if game.is_goal(state) {
        return (game.payoff(state, player), None);
    }
    let mut best = (player.loses() * f64::INFINITY, None);
    for mv in game.moves(state) {
        let (value, _) = alpha_beta(game, &game.apply(state, &mv), player.opponent(), alpha, beta);
        if player.prefers(value, best.0) {
            best = (value, Some(mv));
        }
        if player == Player::Max {
            alpha = alpha.max(value);
        } else {
            beta = beta.min(value);
        }
        if alpha >= beta {
            break;
        }
    }
    best
}
