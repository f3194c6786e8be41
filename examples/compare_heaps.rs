//! Six searchers on the heaps game, then the price of iterative deepening.

use arad::prelude::*;

fn main() -> Result<(), SearchError> {
    let game = HeapGame::new([3, 2, 1]);
    let (bfs, dfs, dls, ids) = (Bfs::new(), Dfs::new(), Dls::new(2), Ids::new());
    let comparison = compare(&game, &[&bfs, &dfs, &dls, &ids, &Minimax::new(), &AlphaBeta::new()])?;

    println!("The heaps game from {}\n\n{comparison}\n", game.start());
    println!("{}\n", comparison.properties());
    println!("{}", Overhead::uniform(10, 5, &Budget::default())?);
    Ok(())
}
