//! Your own searcher. It counts nothing itself, yet gets counters, budgets and a row in the table.

use arad::prelude::*;

/// Beam search: breadth-first, but only the most promising nodes of each level are kept.
struct Beam {
    width: usize,
}

impl<G: Game> Searcher<G> for Beam {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let game = run.game();
        let mut tree = Tree::new(run, Repeats::Reached);
        let mut level = vec![tree.root(run)?];
        while !level.is_empty() {
            let mut next = Vec::new();
            for entry in level {
                let Some(node) = tree.take(run, entry)? else { continue };
                if game.is_goal(&node.state) {
                    return tree.found(run, &node);
                }
                for mv in tree.expand(run, &node)? {
                    next.extend(tree.child(run, &node, mv)?);
                }
            }
            let estimate = |entry| game.heuristic(tree.state(entry));
            next.sort_by(|&one, &other| estimate(one).total_cmp(&estimate(other)));
            for entry in next.split_off(self.width.min(next.len())) {
                tree.discard(run, entry);
            }
            level = next;
        }
        Ok(Outcome::Cutoff)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{}", compare(&romania().route()?, &[&Beam { width: 2 }, &Bfs::new(), &Ucs::new()])?);
    Ok(())
}
