use std::collections::{HashSet, VecDeque};

use arad::prelude::*;

pub fn bfs<G: Game>(game: &G) -> Option<Vec<G::State>> {
    let mut reached = HashSet::from([game.start()]);
    let mut frontier = VecDeque::from([vec![game.start()]]);
    while let Some(path) = frontier.pop_front() {
        let state = path.last()?;
        if game.is_goal(state) {
            return Some(path);
        }
        for mv in game.moves(state) {
            let child = game.apply(state, &mv);
            if reached.insert(child.clone()) {
                frontier.push_back([&path[..], &[child]].concat());
            }
        }
    }
    None
}
