use arad_game::Game;
use arad_graphs::Grid;
use arad_heaps::{HeapGame, Stones};
use arad_puzzles::Tiles;
use arad_search::Dice;
use arad_text::choose;

use super::Instance;
use crate::context::Context;
use crate::failure::Result;
use crate::families::{graphs, heap_games};
use crate::problem::Problem;
use crate::problems::puzzle;

type Make = fn(&mut Dice) -> Result<(String, Problem)>;

const KINDS: [(&str, Make); 5] = [
    ("8-puzzle", |dice| tiles(3, dice)),
    ("15-puzzle", |dice| tiles(4, dice)),
    ("grid", grid),
    ("heaps", |dice| heaps("heaps", HeapGame::new, dice)),
    ("nim", |dice| heaps("nim", HeapGame::nim, dice)),
];

pub(super) fn instances(
    kind: &str,
    count: u64,
    seed: u64,
    context: &Context<'_>,
) -> Result<Vec<Instance>> {
    let make = choose("random problem", kind, &KINDS)?;
    let mut dice = Dice::new(seed);
    let instance = |_| {
        context.check_budget()?;
        let (name, problem) = make(&mut dice)?;
        Ok(Instance::new(name, problem))
    };
    (0..count).map(instance).collect()
}

fn tiles(side: usize, dice: &mut Dice) -> Result<(String, Problem)> {
    let tiles = Tiles::random(side, dice)?;
    Ok((format!("puzzle:{}", tiles.label(&tiles.start())), puzzle::problem(tiles)))
}

fn grid(dice: &mut Dice) -> Result<(String, Problem)> {
    let route = Grid::random(64, 0.25, dice)?.route((0, 0), (63, 63))?;
    Ok(("64×64, a quarter walls".into(), graphs::grid(route)))
}

fn heaps(name: &str, game: fn(Vec<u64>) -> HeapGame, dice: &mut Dice) -> Result<(String, Problem)> {
    let stones = Stones::random(dice.roll(0..=u64::MAX), 2..=3, 1..=5)?;
    let game = game(stones.sizes().into());
    Ok((
        format!("{name}:{}", game.start()),
        heap_games::problem(game, stones, &crate::options::Options::default()),
    ))
}
