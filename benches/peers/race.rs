use std::fmt::Debug;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use arad::teach::{Cell, Table, row};
use criterion::{Criterion, SamplingMode, Throughput};

pub type Peer<'a, T> = (&'a str, &'a dyn Fn() -> T);

static PEERS_NODES: AtomicU64 = AtomicU64::new(0);

/// Counts nodes that a peer generates. It is a plain addition, as arad's own counter is.
#[inline(always)]
pub fn count(nodes: usize) {
    PEERS_NODES.store(PEERS_NODES.load(Relaxed) + nodes as u64, Relaxed);
}

pub struct Races {
    criterion: Criterion,
    rows: Vec<Vec<Cell>>,
}

impl Races {
    pub fn new(criterion: Criterion) -> Self {
        Self { criterion, rows: Vec::new() }
    }

    /// Times `ours`, which returns its answer and its nodes, and peers that must give that answer.
    pub fn run<T: PartialEq + Debug>(
        &mut self,
        work: &str,
        ours: impl Fn() -> (T, u64),
        peers: &[Peer<'_, T>],
    ) {
        let (answer, nodes) = ours();
        let ours_alone = || ours().0;
        let mut group = self.criterion.benchmark_group(work);
        group
            .sampling_mode(SamplingMode::Flat)
            .sample_size(10)
            .warm_up_time(Duration::from_millis(50));
        group.measurement_time(Duration::from_millis(300)).throughput(Throughput::Elements(nodes));
        let (mut entrants, mut is_measuring) = (Vec::new(), false);
        for &(name, search) in [("arad", &ours_alone as &dyn Fn() -> T)].iter().chain(peers) {
            let mut calls = 0;
            group.bench_function(name, |bencher| {
                calls += 1;
                bencher.iter(|| assert_eq!(search(), answer, "{name}"));
            });
            // With one call, criterion was only checking that the benchmark runs.
            is_measuring |= calls > 1;
            entrants.extend((calls > 0).then_some((name, search)));
        }
        let fastest = if is_measuring { fastest_by_turns(&entrants) } else { Vec::new() };
        if let [("arad", ours), peers @ ..] = &fastest[..]
            && let Some(&(peer, theirs)) = peers.iter().min_by(|a, b| a.1.total_cmp(&b.1))
        {
            let [ours, theirs, ratio] =
                [ours * 1e3, theirs * 1e3, theirs / ours].map(|value| Cell::rounded(value, 2));
            PEERS_NODES.store(0, Relaxed);
            entrants
                .iter()
                .filter(|(name, _)| *name == peer)
                .for_each(|(_, search)| drop(search()));
            self.rows.push(row![work, nodes, ours, peer, PEERS_NODES.load(Relaxed), theirs, ratio]);
        }
    }

    pub fn print(self) {
        if !self.rows.is_empty() {
            println!(
                "{}",
                Table::new([
                    "work",
                    "nodes",
                    "arad ms",
                    "fastest peer",
                    "its nodes",
                    "peer ms",
                    "speed-up"
                ])
                .rows(self.rows)
            );
        }
    }
}

/// Each entrant's best time in seconds. They run by turns, so that whatever else slows the machine
/// slows all alike, and as that only ever adds time, the best time is the truest.
fn fastest_by_turns<'a, T>(entrants: &[Peer<'a, T>]) -> Vec<(&'a str, f64)> {
    let mut best: Vec<_> = entrants.iter().map(|&(name, _)| (name, f64::INFINITY)).collect();
    let (started, mut rounds) = (Instant::now(), 0);
    while rounds < 5 || started.elapsed() < Duration::from_secs(2) {
        for ((_, search), (_, best)) in entrants.iter().zip(&mut best) {
            let started = Instant::now();
            std::hint::black_box(search());
            *best = best.min(started.elapsed().as_secs_f64());
        }
        rounds += 1;
    }
    best
}
