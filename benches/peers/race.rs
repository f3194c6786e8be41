use std::fmt::Debug;
use std::time::{Duration, Instant};

use arad::teach::{Cell, Table, row};
use criterion::{Criterion, SamplingMode, Throughput};

pub type Peer<'a, T> = (&'a str, &'a dyn Fn() -> T);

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
            .warm_up_time(Duration::from_millis(200));
        group.measurement_time(Duration::from_secs(1)).throughput(Throughput::Elements(nodes));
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
            self.rows.push(row![work, nodes, ours, peer, theirs, ratio]);
        }
    }

    pub fn print(self) {
        if !self.rows.is_empty() {
            println!(
                "{}",
                Table::new(["work", "nodes", "arad ms", "fastest peer", "peer ms", "speed-up"])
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
    while rounds < 7 || started.elapsed() < Duration::from_secs(3) {
        for ((_, search), (_, best)) in entrants.iter().zip(&mut best) {
            let started = Instant::now();
            std::hint::black_box(search());
            *best = best.min(started.elapsed().as_secs_f64());
        }
        rounds += 1;
    }
    best
}
