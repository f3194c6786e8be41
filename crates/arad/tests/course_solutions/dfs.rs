use std::collections::HashSet;

use arad::prelude::*;

pub fn dfs<G: Game>(game: &G) -> Option<Vec<G::State>> {
    let mut visited = HashSet::new();
    let mut stack = vec![vec![game.start()]];
    while let Some(path) = stack.pop() {
        let state = path.last()?;
        if game.is_goal(state) {
            return Some(path);
        }
        if visited.insert(state.clone()) {
            for mv in game.moves(state) {
                stack.push([&path[..], &[game.apply(state, &mv)]].concat());
            }
        }
    }
    None
}
