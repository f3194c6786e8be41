//! The leaves that a searcher prunes, for those whose search the judge does not follow.

use std::collections::HashSet;

use arad_game::Game;
use arad_registry::erased::AnyGame;
use arad_registry::failure::Result;
use arad_registry::searcher::Spec;
use arad_registry::searchers::minimax;
use arad_search::{Bound, Generated, NodeId, Observer, Searcher, Source};
use arad_text::number;

use super::loaded::Loaded;

/// Hears each leaf that is evaluated: the moves that lead to it, and its value.
struct Leaves<'a> {
    game: &'a AnyGame,
    path: Vec<String>,
    heard: Vec<(Vec<String>, f64)>,
}

impl Observer<AnyGame> for Leaves<'_> {
    fn generated(&mut self, node: &Generated<'_, AnyGame>) {
        self.path.truncate(node.depth);
        self.path.push(format!("{} {:?}", self.game.label(node.state), node.mv));
    }

    fn valued(&mut self, _: NodeId, value: f64, _: Bound, source: Source) {
        if source.is_a_leaf() {
            self.heard.push((self.path.clone(), value));
        }
    }
}

fn leaves(loaded: &Loaded, spec: &Spec) -> Result<Vec<(Vec<String>, f64)>> {
    let (game, searcher) = loaded.search(spec)?;
    let mut leaves = Leaves { game: &game, path: Vec::new(), heard: Vec::new() };
    searcher.search_with(loaded.context().run(&*game).observer(&mut leaves))?.into_answer()?;
    Ok(leaves.heard)
}

/// The values of the leaves that minimax evaluates and `spec` never does, from left to right.
pub fn values(loaded: &Loaded, spec: &Spec) -> Result<Vec<String>> {
    let evaluated: HashSet<_> = leaves(loaded, spec)?.into_iter().map(|(path, _)| path).collect();
    let all = leaves(loaded, &Spec { kind: &minimax::KIND, switches: Vec::new(), ..spec.clone() })?;
    Ok(all
        .iter()
        .filter(|(path, _)| !evaluated.contains(path))
        .map(|&(_, value)| number(value))
        .collect())
}
