//! Nodes per second for each searcher. Each name carries the count of nodes generated.
#![allow(missing_docs)]

use arad::prelude::*;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

fn measure<G: Game>(
    criterion: &mut Criterion,
    problem: &str,
    game: &G,
    searchers: &[&dyn AnySearcher<G>],
) {
    let mut group = criterion.benchmark_group(problem);
    group.sample_size(20);
    for searcher in searchers {
        let generated = searcher.search(game).unwrap().counters.generated;
        group.throughput(Throughput::Elements(generated));
        let name = format!("{} ({generated} nodes)", searcher.profile().name);
        group.bench_function(name, |bencher| bencher.iter(|| searcher.search(game)));
    }
}

fn searchers(criterion: &mut Criterion) {
    let (bfs, dfs, dls, ids, ucs) = (Bfs::new(), Dfs::new(), Dls::new(5), Ids::new(), Ucs::new());
    measure(criterion, "uniform 10,5", &UniformTree::new(10, 5), &[&bfs, &dfs, &dls, &ids, &ucs]);
    measure(
        criterion,
        "heaps 13,8,4,1",
        &HeapGame::new([13, 8, 4, 1]),
        &[&bfs, &dfs, &dls, &ids, &ucs],
    );
    measure(
        criterion,
        "heaps 4,3,2",
        &HeapGame::new([4, 3, 2]),
        &[&Minimax::new(), &AlphaBeta::new()],
    );
}

criterion_group!(benches, searchers);
criterion_main!(benches);
