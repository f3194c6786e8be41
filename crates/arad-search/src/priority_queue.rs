use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::{Entry, Score, Ties};

/// A place in a priority queue: by f, then by the rule for ties. Lower leaves first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    priority: u64,
    tie: u64,
    name: Option<Box<str>>,
}

impl Rank {
    /// The rank of a node with this score. `label` is called only if ties go by name.
    #[inline(always)]
    pub fn new(ties: Ties, score: Score, label: impl FnOnce() -> String) -> Self {
        let tie = match ties {
            Ties::LowerG => sortable(score.g),
            Ties::LowerH => sortable(score.h.unwrap_or(0.0)),
            _ => 0,
        };
        Self {
            priority: sortable(score.f),
            tie,
            name: (ties == Ties::Name).then(|| label().into()),
        }
    }
}

/// An integer that sorts as `value` does.
#[inline(always)]
fn sortable(value: f64) -> u64 {
    let bits = (value + 0.0).to_bits();
    bits ^ ((bits as i64 >> 63) as u64 | 1 << 63)
}

/// A frontier that gives up the entry of lowest [`Rank`] first.
///
/// Uniform-cost search and A* rarely push below the priority last popped, which lets a radix heap
/// do most of the work in constant time. Whatever it cannot order goes to a binary heap.
#[derive(Debug)]
pub struct PriorityQueue {
    ties: Ties,
    /// The priority of everything in `level`. Everything in `buckets` is higher.
    floor: u64,
    level: VecDeque<Entry>,
    /// Bucket i holds, in the order queued, the priorities that first differ from `floor` at bit i.
    buckets: [Vec<(u64, Entry)>; 64],
    occupied: u64,
    heap: BinaryHeap<Reverse<(Rank, i64, Entry)>>,
    arrivals: i64,
}

impl PriorityQueue {
    /// An empty queue that breaks ties this way.
    pub fn new(ties: Ties) -> Self {
        Self {
            ties,
            floor: 0,
            level: VecDeque::new(),
            buckets: std::array::from_fn(|_| Vec::new()),
            occupied: 0,
            heap: BinaryHeap::new(),
            arrivals: 0,
        }
    }

    /// Queues `entry`.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry, rank: Rank) {
        if rank.priority >= self.floor && matches!(self.ties, Ties::Fifo | Ties::Lifo) {
            self.file(rank.priority, entry);
        } else {
            self.push_on_heap(entry, rank);
        }
    }

    /// Removes the entry of lowest rank.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        if !self.heap.is_empty() {
            return self.pop_from_heap();
        }
        if self.level.is_empty() {
            self.raise_floor();
        }
        if self.ties == Ties::Lifo { self.level.pop_back() } else { self.level.pop_front() }
    }

    /// The entry that [`pop`](Self::pop) would remove.
    pub fn peek(&mut self) -> Option<Entry> {
        if let Some(Reverse((_, _, entry))) = self.heap.peek() {
            return Some(*entry);
        }
        if self.level.is_empty() {
            self.raise_floor();
        }
        if self.ties == Ties::Lifo { self.level.back() } else { self.level.front() }.copied()
    }

    #[inline(always)]
    fn file(&mut self, priority: u64, entry: Entry) {
        if let Some(bit) = (priority ^ self.floor).checked_ilog2() {
            self.buckets[bit as usize].push((priority, entry));
            self.occupied |= 1 << bit;
        } else {
            self.level.push_back(entry);
        }
    }

    #[inline(never)]
    fn push_on_heap(&mut self, entry: Entry, rank: Rank) {
        self.arrivals += if self.ties == Ties::Lifo { -1 } else { 1 };
        self.heap.push(Reverse((rank, self.arrivals, entry)));
    }

    #[inline(never)]
    fn pop_from_heap(&mut self) -> Option<Entry> {
        self.heap.pop().map(|Reverse((_, _, entry))| entry)
    }

    /// Spreads the lowest bucket over the ones below it, and its least entries into `level`.
    fn raise_floor(&mut self) {
        let lowest = self.occupied.trailing_zeros() as usize;
        let Some(bucket) = self.buckets.get_mut(lowest) else { return };
        let mut bucket = std::mem::take(bucket);
        self.occupied &= self.occupied - 1;
        self.floor = bucket.iter().map(|&(priority, _)| priority).min().unwrap_or(self.floor);
        for (priority, entry) in bucket.drain(..) {
            self.file(priority, entry);
        }
        // Small buffers are worth reusing; 64 large ones would hold on to too much.
        if bucket.capacity() <= 1 << 14 {
            self.buckets[lowest] = bucket;
        }
    }
}
