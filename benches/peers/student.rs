//! Games as a student would write them, with no speed hooks.

use arad::graphs::Terrain;
use arad::prelude::*;
use arad::puzzles::{Board, Slide};
use pathfinding::prelude::{astar, bfs, dijkstra, iddfs};

use crate::paths::{HARDEST_EIGHT_PUZZLE, SIDE, astar_like_the_peers, maze, peers_bfs, solve};
use crate::race::{Races, count};

const STEPS: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
const LAST: i32 = SIDE as i32 - 1;

struct Maze(Vec<bool>);

impl Maze {
    fn exits(&self, (x, y): (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
        let is_open = |&(x, y): &(i32, i32)| {
            (0..=LAST).contains(&x)
                && (0..=LAST).contains(&y)
                && self.0[y as usize * SIDE + x as usize]
        };
        STEPS.into_iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(is_open)
    }

    fn distance((x, y): (i32, i32)) -> u32 {
        LAST.abs_diff(x) + LAST.abs_diff(y)
    }
}

impl Game for Maze {
    type State = (i32, i32);
    type Move = (i32, i32);

    fn start(&self) -> (i32, i32) {
        (0, 0)
    }
    fn moves(&self, &cell: &(i32, i32)) -> impl Iterator<Item = (i32, i32)> {
        self.exits(cell)
    }
    fn apply(&self, _: &(i32, i32), &next: &(i32, i32)) -> (i32, i32) {
        next
    }
    fn is_goal(&self, &cell: &(i32, i32)) -> bool {
        cell == (LAST, LAST)
    }
    fn heuristic(&self, cell: &(i32, i32)) -> f64 {
        Self::distance(*cell).into()
    }
}

struct Puzzle([u8; 9]);

fn swaps(tiles: [u8; 9]) -> impl Iterator<Item = (u8, u8)> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap() as i32;
    let cells = STEPS.into_iter().map(move |(dx, dy)| (blank % 3 + dx, blank / 3 + dy));
    cells
        .filter(|(x, y)| (0..3).contains(x) && (0..3).contains(y))
        .map(move |(x, y)| (blank as u8, (3 * y + x) as u8))
}

impl Game for Puzzle {
    type State = [u8; 9];
    type Move = (u8, u8);

    fn start(&self) -> [u8; 9] {
        self.0
    }
    fn moves(&self, &tiles: &[u8; 9]) -> impl Iterator<Item = (u8, u8)> {
        swaps(tiles)
    }
    fn apply(&self, &(mut tiles): &[u8; 9], &(blank, tile): &(u8, u8)) -> [u8; 9] {
        tiles.swap(blank.into(), tile.into());
        tiles
    }
    fn is_goal(&self, &tiles: &[u8; 9]) -> bool {
        tiles == [0, 1, 2, 3, 4, 5, 6, 7, 8]
    }
}

/// The built-in puzzle without its hooks. Its state is one word, so hashing is next to free.
struct PackedPuzzle(Tiles);

impl Game for PackedPuzzle {
    type State = Board;
    type Move = Slide;

    fn start(&self) -> Board {
        self.0.start()
    }
    fn moves(&self, board: &Board) -> impl Iterator<Item = Slide> {
        self.0.moves(board)
    }
    fn apply(&self, board: &Board, slide: &Slide) -> Board {
        self.0.apply(board, slide)
    }
    fn is_goal(&self, board: &Board) -> bool {
        self.0.is_goal(board)
    }
}

pub fn plain(races: &mut Races) {
    let puzzle = &Puzzle(HARDEST_EIGHT_PUZZLE.map(|tile| tile as u8));
    let slides = |&tiles: &[u8; 9]| {
        swaps(tiles).map(move |swap| puzzle.apply(&tiles, &swap)).inspect(|_| count(1))
    };
    let peer = || bfs(&puzzle.0, slides, |tiles| puzzle.is_goal(tiles)).unwrap().len() as u32 - 1;
    races.run(
        "plain BFS, 8-puzzle in an array",
        || solve(&Bfs::new(), puzzle),
        &[("pathfinding", &peer)],
    );

    let packed = PackedPuzzle(Tiles::new(&HARDEST_EIGHT_PUZZLE).unwrap());
    let (ours, peer) = (|| solve(&Bfs::new(), &packed), || peers_bfs(&packed.0));
    races.run("plain BFS, 8-puzzle in a u64", ours, &[("pathfinding", &peer)]);

    let easier = Puzzle([1, 2, 5, 7, 6, 3, 8, 4, 0]);
    let peer = || iddfs(easier.0, slides, |tiles| puzzle.is_goal(tiles)).unwrap().len() as u32 - 1;
    races.run("plain IDS, 8-puzzle", || solve(&Ids::new(), &easier), &[("pathfinding", &peer)]);

    let grid = maze().grid().clone();
    let maze = Maze(grid.cells().map(|cell| grid.terrain(cell) == Terrain::Open).collect());
    let (steps, is_goal) = (
        |&cell: &_| maze.exits(cell).map(|next| (next, 1_u32)).inspect(|_| count(1)),
        |cell: &_| maze.is_goal(cell),
    );
    let peer = || dijkstra(&(0, 0), steps, is_goal).unwrap().1;
    races.run("plain UCS, 512² grid", || solve(&Ucs::new(), &maze), &[("pathfinding", &peer)]);
    let peer = || astar(&(0, 0), steps, |&cell| Maze::distance(cell), is_goal).unwrap().1;
    races.run(
        "plain A*, 512² grid",
        || solve(&astar_like_the_peers(), &maze),
        &[("pathfinding", &peer)],
    );
}
