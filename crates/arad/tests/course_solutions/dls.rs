use arad::prelude::*;

pub fn dls<G: Game>(game: &G, limit: usize) -> Option<Vec<G::State>> {
    let mut path = vec![game.start()];
    reaches_a_goal(game, &mut path, limit, &mut Vec::new()).then_some(path)
}

/// `above` has the states that lead to the end of `path`.
fn reaches_a_goal<G: Game>(
    game: &G,
    path: &mut Vec<G::State>,
    limit: usize,
    above: &mut Vec<G::State>,
) -> bool {
    let state = path[path.len() - 1].clone();
    if game.is_goal(&state) {
        return true;
    }
    if limit == 0 || above.contains(&state) {
        return false;
    }
    above.push(state.clone());
    for mv in game.moves(&state) {
        path.push(game.apply(&state, &mv));
        if reaches_a_goal(game, path, limit - 1, above) {
            return true;
        }
        path.pop();
    }
    above.pop();
    false
}
