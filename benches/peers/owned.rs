//! Puzzles whose states own their memory, as most students' do.

use std::hint::black_box;

use arad::prelude::*;
use pathfinding::prelude::{astar, bfs};

use crate::paths::{astar_like_the_peers, solve};
use crate::race::{Races, count};

/// A stack of pancakes, top first, to be sorted by flipping the top few.
struct Pancakes(Vec<u8>);

impl Pancakes {
    /// Neighbours that are not next in size, the plate included. A flip mends at most one pair.
    fn gaps(stack: &[u8]) -> u32 {
        let inside = stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count();
        inside as u32 + u32::from(usize::from(stack[stack.len() - 1]) != stack.len())
    }
}

impl Game for Pancakes {
    type State = Vec<u8>;
    type Move = usize;

    fn start(&self) -> Vec<u8> {
        self.0.clone()
    }
    fn moves(&self, stack: &Vec<u8>) -> impl Iterator<Item = usize> {
        2..=stack.len()
    }
    fn apply(&self, stack: &Vec<u8>, &top: &usize) -> Vec<u8> {
        let mut flipped = stack.clone();
        flipped[..top].reverse();
        flipped
    }
    fn is_goal(&self, stack: &Vec<u8>) -> bool {
        stack.is_sorted()
    }
    fn heuristic(&self, stack: &Vec<u8>) -> f64 {
        Self::gaps(stack).into()
    }
}

/// The towers of Hanoi with this many discs. Each peg is a list, with its top disc last.
struct Hanoi(u8);

type Pegs = Vec<Vec<u8>>;

impl Hanoi {
    fn discs_to_move(pegs: &Pegs) -> u32 {
        (pegs[0].len() + pegs[1].len()) as u32
    }
}

impl Game for Hanoi {
    type State = Pegs;
    type Move = (usize, usize);

    fn start(&self) -> Pegs {
        vec![(1..=self.0).rev().collect(), Vec::new(), Vec::new()]
    }
    fn moves(&self, pegs: &Pegs) -> impl Iterator<Item = (usize, usize)> {
        let fits = |&(from, to): &(usize, usize)| {
            pegs[from].last().is_some_and(|disc| pegs[to].last().is_none_or(|top| disc < top))
        };
        [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)].into_iter().filter(fits)
    }
    fn apply(&self, pegs: &Pegs, &(from, to): &(usize, usize)) -> Pegs {
        let mut after = pegs.clone();
        let disc = after[from].pop().unwrap();
        after[to].push(disc);
        after
    }
    fn is_goal(&self, pegs: &Pegs) -> bool {
        Self::discs_to_move(pegs) == 0
    }
    fn heuristic(&self, pegs: &Pegs) -> f64 {
        Self::discs_to_move(pegs).into()
    }
}

/// `pathfinding` wants successors that do not borrow the state, so they are collected.
fn children<G: Game, T>(game: &G, state: &G::State, wrap: impl Fn(G::State) -> T) -> Vec<T> {
    let children: Vec<T> = game.successors(state).map(wrap).collect();
    count(children.len());
    children
}

fn race_bfs(races: &mut Races, work: &str, game: &impl Game) {
    let peer = || {
        let next = |state: &_| children(game, state, |child| child);
        bfs(&black_box(game).start(), next, |state| game.is_goal(state)).unwrap().len() as u32 - 1
    };
    races.run(work, || solve(&Bfs::new(), game), &[("pathfinding", &peer)]);
}

fn race_astar<G: Game>(races: &mut Races, work: &str, game: &G, h: impl Fn(&G::State) -> u32) {
    let peer = || {
        let next = |state: &_| children(game, state, |child| (child, 1));
        astar(&black_box(game).start(), next, &h, |state| game.is_goal(state)).unwrap().1
    };
    races.run(work, || solve(&astar_like_the_peers(), game), &[("pathfinding", &peer)]);
}

pub fn puzzles(races: &mut Races) {
    let nine = Pancakes(vec![1, 3, 5, 7, 9, 2, 8, 4, 6]);
    let many = Pancakes((1..=30).map(|place| (place * 12 % 31) as u8).collect());
    race_bfs(races, "plain BFS, 9 pancakes", &nine);
    race_astar(races, "plain A*, 30 pancakes", &many, |stack| Pancakes::gaps(stack));
    race_bfs(races, "plain BFS, Hanoi of 10", &Hanoi(10));
    race_astar(races, "plain A*, Hanoi of 10", &Hanoi(10), Hanoi::discs_to_move);
}
