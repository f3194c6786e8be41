//! From Arad to Bucharest: the fewest roads is not the shortest drive.

use arad::prelude::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let map = romania().between("Arad", "Bucharest")?;
    let fewest_roads = Bfs::new().search(&map)?.into_answer()?;
    let shortest = Ucs::new().search(&map)?.into_answer()?;

    for path in [fewest_roads, shortest] {
        let towns: Vec<String> = path.states.iter().map(|town| map.label(town)).collect();
        println!("{} km: {}", path.cost, towns.join(" → "));
    }
    Ok(())
}
