use arad_draw::Plot;
use num_traits::ToPrimitive;

use crate::{Overhead, Sweep, dls_nodes, ids_nodes};

/// Beyond this depth the counts leave the range of a plot.
const DEEPEST: u32 = 1000;

impl Overhead {
    /// Nodes against depth: on a uniform tree, N_DLS and N_IDS for each limit up to d, by the
    /// formulas; on another game, the nodes measured at each level.
    pub fn plot(&self) -> Plot {
        let Some(b) = self.branching else {
            let levels = |counts: &[u64]| {
                counts
                    .iter()
                    .zip(0_u32..)
                    .map(|(&count, depth)| (depth.into(), count as f64))
                    .collect::<Vec<_>>()
            };
            let plot =
                Plot::new("Nodes generated at each level", "depth", "nodes").log(false, true);
            return plot
                .series("depth-limited", levels(&self.dls.levels))
                .series("iterative deepening", levels(&self.ids.levels));
        };
        let curve = |nodes: fn(u32, u32) -> num_bigint::BigUint| {
            (0..=self.depth.min(DEEPEST))
                .filter_map(move |d| Some((d.into(), nodes(b, d).to_f64()?)))
        };
        let plot =
            Plot::new(&format!("Nodes generated on a uniform tree, b = {b}"), "depth d", "nodes")
                .log(false, true);
        plot.series("depth-limited", curve(dls_nodes))
            .series("iterative deepening", curve(ids_nodes))
    }
}

impl Sweep {
    /// The overhead against the branching factor, with a line for each depth; or, if there is only
    /// one branching factor, against the depth.
    pub fn plot(&self) -> Plot {
        let title = "What iterative deepening adds to depth-limited search";
        let percent = |x: u32, fraction: Option<f64>| Some((x.into(), 100.0 * fraction?));
        let all = || self.results.iter();
        if all().all(|one| one.branching == self.results[0].branching) {
            let plot = Plot::new(title, "depth d", "overhead, %")
                .series("overhead", all().filter_map(|one| percent(one.depth, one.fraction())));
            return plot.series("1/(b-1)", all().filter_map(|one| percent(one.depth, one.limit())));
        }
        let depths =
            all().take_while(|one| one.branching == self.results[0].branching).map(|one| one.depth);
        let at = |depth| all().filter(move |one| one.depth == depth);
        let plot =
            depths.fold(Plot::new(title, "branching factor b", "overhead, %"), |plot, depth| {
                plot.series(
                    &format!("d = {depth}"),
                    at(depth).filter_map(|one| percent(one.branching?, one.fraction())),
                )
            });
        plot.series(
            "1/(b-1)",
            at(self.results[0].depth).filter_map(|one| percent(one.branching?, one.limit())),
        )
    }
}
