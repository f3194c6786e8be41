//! A* as a `Searcher` of your own, whose frontier is shown in its trace and counted.

use arad::check::{Agreement, check_path_searcher};
use arad::prelude::*;

struct MyAStar;

impl<G: Game> Searcher<G> for MyAStar {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let game = run.game();
        let score = |g: f64, state: &G::State| {
            let h = game.heuristic(state);
            Score::new(g, Some(h), g + h)
        };
        let mut tree = Tree::new(run, Repeats::Cheaper);
        let mut frontier = PriorityQueue::new(Ties::Fifo);
        let root = tree.root(run)?;
        frontier.push(root, tree.rank(run, root, score(0.0, tree.state(root)))?);
        while let Some(entry) = frontier.pop() {
            let Some(node) = tree.take(run, entry)? else { continue };
            if game.is_goal(&node.state) {
                return tree.found(run, &node);
            }
            for mv in tree.expand(run, &node)? {
                let Some(child) = tree.child(run, &node, mv)? else { continue };
                let score = score(tree.cost(child), tree.state(child));
                frontier.push(child, tree.rank(run, child, score)?);
            }
        }
        Ok(Outcome::Exhausted)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let map = romania().route()?;
    arad::teach::trace(&MyAStar, Run::new(&map), Format::Text, &mut std::io::stdout())?;
    check_path_searcher(&MyAStar, &AStar::new(), Agreement::Steps)?;
    Ok(())
}
