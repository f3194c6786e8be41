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
            .warm_up_time(Duration::from_millis(500));
        group.measurement_time(Duration::from_secs(2)).throughput(Throughput::Elements(nodes));
        let mut medians = Vec::new();
        for &(name, search) in [("arad", &ours_alone as &dyn Fn() -> T)].iter().chain(peers) {
            let mut times = Vec::new();
            group.bench_function(name, |bencher| {
                bencher.iter_custom(|repeats| {
                    let started = Instant::now();
                    (0..repeats).for_each(|_| assert_eq!(search(), answer, "{name}"));
                    times.push(started.elapsed().as_secs_f64() / repeats as f64);
                    started.elapsed()
                });
            });
            times.sort_by(f64::total_cmp);
            // With one sample, criterion was only checking that the benchmark runs.
            medians.extend((times.len() > 1).then(|| (name, times[times.len() / 2])));
        }
        if let [("arad", ours), peers @ ..] = &medians[..]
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
