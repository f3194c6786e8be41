use arad::prelude::*;

pub fn ids<G: Game>(game: &G, max_depth: usize) -> Option<Vec<G::State>> {
    (0..=max_depth).find_map(|limit| crate::dls::dls(game, limit))
}
