use arad::prelude::*;

pub fn minimax<G: TwoPlayer>(game: &G, state: &G::State, player: Player) -> (f64, Option<G::Move>) {
    if game.is_goal(state) {
        return (game.payoff(state, player), None);
    }
    let mut best = (player.loses() * f64::INFINITY, None);
    for mv in game.moves(state) {
        let (value, _) = minimax(game, &game.apply(state, &mv), player.opponent());
        if player.prefers(value, best.0) {
            best = (value, Some(mv));
        }
    }
    best
}
