//! The parts that exist for speed do what their plain counterparts do.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use arad::Dice;
use arad::check::check_game;
use arad::graphs::Grid;
use arad::prelude::*;
use arad::puzzles::{Board, Slide};
use arad::search::{Entry, Rank};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Plain, seeded};

/// The nodes of a ternary tree, in the order of their making.
fn entries(count: usize) -> Vec<Entry> {
    let game = UniformTree::new(3, 9);
    let made = Run::new(&game).complete(|run| {
        let mut tree = Tree::new(run, Repeats::None);
        let mut entries = vec![tree.root(run)?];
        for parent in 0..count / 3 {
            let node = tree.take(run, entries[parent])?.unwrap();
            for mv in tree.expand(run, &node)? {
                entries.extend(tree.child(run, &node, mv)?);
            }
        }
        Ok(entries)
    });
    made.unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_queue_is_first_in_first_out(steps in prop::collection::vec(0..6_usize, 0..80)) {
        let (entries, mut at) = (entries(30), 0);
        let (mut queue, mut plain) = (Queue::of(entries[0]), VecDeque::from([entries[0]]));
        for step in steps {
            if step < 2 {
                prop_assert_eq!(queue.pop(), plain.pop_front());
            } else {
                at = (at + [1, 1, 0, 7][step - 2]) % entries.len();
                queue.push(entries[at]);
                plain.push_back(entries[at]);
            }
        }
        prop_assert!(std::iter::from_fn(|| queue.pop()).eq(plain));
    }

    #[test]
    fn a_priority_queue_gives_the_lowest_rank(
        ties in select(Ties::ALL),
        steps in prop::collection::vec((0..4_u8, 0..4_u8, 0..3_u8), 0..300),
    ) {
        let (mut queue, mut plain) = (PriorityQueue::new(ties), Vec::new());
        for (arrival, (entry, (g, h, pops))) in (0..).zip(entries(300).into_iter().zip(steps)) {
            let (g, h) = (f64::from(i32::from(g) + arrival / 40), f64::from(h));
            let rank = Rank::new(ties, Score::new(g, Some(h), g + h), || (arrival % 5).to_string());
            queue.push(entry, rank.clone());
            plain.push((rank, if ties == Ties::Lifo { -arrival } else { arrival }, entry));
            if pops == 0 {
                plain.sort();
                prop_assert_eq!(queue.pop(), Some(plain.remove(0).2));
            }
        }
        plain.sort();
        prop_assert!(std::iter::from_fn(|| queue.pop()).eq(plain.into_iter().map(|queued| queued.2)));
    }
}

#[test]
fn onward_moves_change_no_count() {
    let mut dice = Dice::new(1);
    for side in [2, 3, 3, 4] {
        let puzzle = Tiles::random(side, &mut dice).unwrap();
        check_game(&puzzle).unwrap();
        for &convention in Convention::ALL {
            let rules = Rules::from(convention).repeats(Repeats::Parent);
            let (dls, ida) = (Dls::new(7).rules(rules), IdaStar::new().rules(rules));
            let budget = || Budget::default().nodes(2000);
            let (hooked, plain) = (|| Run::new(&puzzle).budget(budget()), Plain(&puzzle));
            let plain = || Run::new(&plain).budget(budget());
            let counters = dls.search_with(plain()).unwrap().counters;
            assert_eq!(dls.search_with(hooked()).unwrap().counters, counters);
            let counters = ida.search_with(plain()).unwrap().counters;
            assert_eq!(ida.search_with(hooked()).unwrap().counters, counters);
        }
    }
}

/// It has no `index`, and leaves out a move that does not lead back.
struct Forgetful(Tiles);

impl Game for Forgetful {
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
    fn index_count(&self) -> Option<usize> {
        self.0.index_count()
    }
    fn onward_moves(&self, board: &Board, _: &Slide) -> Option<impl Iterator<Item = Slide>> {
        Some(self.0.moves(board).skip(1))
    }
}

#[test]
fn wrong_hooks_are_named() {
    let game = Forgetful(Tiles::new(&[1, 2, 3, 4, 0, 5, 6, 7, 8]).unwrap());
    assert!(check_game(&game).unwrap_err().to_string().contains("onward_moves()"));
    let error = Bfs::new().search(&game).unwrap_err();
    assert_eq!(format!("{error:?}"), "the game has index_count(), so it needs index() too");
}

#[test]
#[allow(clippy::large_stack_arrays)]
fn large_frames_count_against_the_memory_budget() {
    fn sink(run: &mut Run<'_, UniformTree>, node: &Node<'_, UniformTree>) -> Result<(), Stop> {
        let ballast = std::hint::black_box([1_u8; 100_000]);
        for mv in run.expand(node)? {
            let child = run.child(node, &mv)?;
            run.descend(|run| sink(run, &child))?;
        }
        std::hint::black_box(&ballast);
        Ok(())
    }
    let (game, memory) = (UniformTree::new(1, 2000), 32 << 20);
    let report = Run::new(&game).budget(Budget::default().memory(memory)).measure(|run| {
        let root = run.root()?;
        sink(run, &root).map(Outcome::Found)
    });
    let report = report.unwrap();
    assert_eq!(report.outcome, Outcome::OutOfBudget(arad::search::Limit::Memory));
    assert!(report.counters.max_depth * 100_000 < 2 * memory);
}

#[test]
#[allow(clippy::large_stack_arrays)]
fn large_frames_do_not_overflow_the_stack() {
    fn sink(run: &mut Run<'_, UniformTree>, levels: usize) -> usize {
        let ballast = std::hint::black_box([1_u8; 100_000]);
        let below = if levels > 1 { run.descend(|run| sink(run, levels - 1)) } else { 0 };
        below + usize::from(std::hint::black_box(&ballast)[levels])
    }
    let game = UniformTree::new(1, 1);
    let mut run = Run::new(&game);
    assert_eq!([sink(&mut run, 300), sink(&mut run, 300)], [300, 300]);
}

/// The grid is large enough for the hash table to grow several times, and its diagonals make
/// cheaper paths turn up late.
#[test]
fn hashing_agrees_with_a_dense_index() {
    let grid = Grid::random(40, 0.1, &mut Dice::new(1)).unwrap();
    let route = grid.route((0, 0), (39, 39)).unwrap();
    for &repeats in Repeats::ALL.iter().filter(|repeats| repeats.remembers_states()) {
        let (bfs, ucs) = (Bfs::new().rules(repeats), Ucs::new().rules(repeats));
        let dense = [bfs.search(&route), ucs.search(&route)].map(Result::unwrap);
        let hashed = [bfs.search(&Plain(&route)), ucs.search(&Plain(&route))].map(Result::unwrap);
        for (dense, hashed) in dense.into_iter().zip(hashed) {
            assert!(dense.counters.expanded > 1000, "{repeats:?}");
            assert_eq!(dense.counters.expanded, hashed.counters.expanded, "{repeats:?}");
            assert_eq!(dense.counters.max_stored, hashed.counters.max_stored, "{repeats:?}");
        }
    }
}

/// A place on a ring. All places hash to the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Colliding {
    place: u32,
    hash: u8,
}

impl Hash for Colliding {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

/// Sixty places with no goal among them, and steps of one and two.
struct Ring(Colliding);

impl Game for Ring {
    type State = Colliding;
    type Move = u32;

    fn start(&self) -> Colliding {
        self.0
    }
    fn moves(&self, _: &Colliding) -> impl Iterator<Item = u32> {
        1..=2
    }
    fn apply(&self, from: &Colliding, step: &u32) -> Colliding {
        Colliding { place: (from.place + step) % 60, ..*from }
    }
    fn is_goal(&self, _: &Colliding) -> bool {
        false
    }
}

/// Many hashes are tried, so that some runs of slots wrap round the table's end.
#[test]
fn states_with_equal_hashes_are_told_apart() {
    for hash in 0..=u8::MAX {
        let counters = Bfs::new().search(&Ring(Colliding { place: 0, hash })).unwrap().counters;
        assert_eq!((counters.expanded, counters.generated), (60, 121));
    }
}

#[test]
fn a_tree_for_a_queue_knows_its_costs() {
    use arad::search::{Family, FrontierOrder, Tree};

    let map = romania().route().unwrap();
    let costs = Run::new(&map).complete(|run| {
        let mut tree = Tree::following(
            run,
            Rules::default().choices(Family::BreadthFirst),
            FrontierOrder::Queue,
        );
        let root = tree.root(run)?;
        let node = tree.take(run, root)?.unwrap();
        let mut cost = 0.0;
        for mv in tree.expand(run, &node)? {
            let child = tree.child(run, &node, mv)?.unwrap();
            cost += tree.cost(child);
        }
        Ok(cost)
    });
    assert_eq!(costs.unwrap(), 75.0 + 140.0 + 118.0);
}
