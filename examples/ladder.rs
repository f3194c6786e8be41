//! From minimax to a solver, one idea at a time, with each idea's saving in nodes.

use arad::prelude::*;
use arad::teach::{Table, row};

fn climb<G: TwoPlayer>(title: &str, game: &G) -> Result<(), SearchError> {
    use Improvement::{Bounds, NullWindow, Ordering, Table as Remember};
    let mut rungs = vec![("minimax".to_string(), Minimax::new().search(game)?)];
    let mut searcher = AlphaBeta::new();
    rungs.push(("alpha-beta".into(), searcher.search(game)?));
    for idea in [Ordering, Remember, NullWindow, Bounds] {
        searcher = searcher.with(idea);
        rungs.push((format!("+ {idea}"), searcher.search(game)?));
    }
    let rows = rungs.into_iter().map(|(name, report)| {
        row![name, report.found().map(|best| best.value), report.counters.generated]
    });
    println!("{}\n", Table::new(["rung", "value", "generated"]).title(title).rows(rows));
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    climb("The heaps game from [5,4,3]", &HeapGame::new([5, 4, 3]))?;
    // A position from Pascal Pons's test set, late enough for minimax to finish.
    let position = "1233722555341451114725221333";
    climb(&format!("Connect Four after {position}"), &position.parse::<ConnectFour>()?)?;
    Ok(())
}
