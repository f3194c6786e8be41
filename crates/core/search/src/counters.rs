/// What a search did, counted as it went. The same search always gives the same counts.
///
/// Of a plain function only `generated`, `expanded` and `leaves` can be known. The rest stay 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Nodes created: the root once per iteration, and repeats even if then dropped.
    pub generated: u64,
    /// Nodes whose moves were asked for. A goal is not expanded, nor is a node at the limit.
    pub expanded: u64,
    /// The most entries queued at once, outdated ones included. For a searcher that keeps only
    /// its current path, the nodes on the longest one. It is 0 if the frontier cannot be seen.
    pub max_frontier: u64,
    /// The most nodes held in memory at once.
    pub max_stored: u64,
    /// The depth of the deepest node generated.
    pub max_depth: u64,
    /// Nodes stopped by a depth limit or a bound, and alpha-beta cuts.
    pub cutoffs: u64,
    /// Payoffs and evaluations asked of the game.
    pub leaves: u64,
    /// Tests of one constraint on its values.
    pub checks: u64,
    /// The solutions found, if the searcher was asked for them all.
    pub solutions: Option<u64>,
    /// The moves that a local search made, or the generations that it bred.
    pub steps: u64,
}

impl Counters {
    /// The b for which 1 + b + … + b^`depth` equals the nodes generated. None at depth 0.
    pub fn effective_branching(&self, depth: usize) -> Option<f64> {
        // With fewer nodes than the path has, some were not counted.
        if depth == 0 || self.generated <= depth as u64 {
            return None;
        }
        let (nodes, levels) = (self.generated as f64, depth as f64 + 1.0);
        let size = |b: f64| if b == 1.0 { levels } else { (b.powf(levels) - 1.0) / (b - 1.0) };
        let (mut low, mut high) = (0.0, nodes);
        for _ in 0..128 {
            let middle = f64::midpoint(low, high);
            if size(middle) < nodes { low = middle } else { high = middle }
        }
        Some((high * 1e9).round() / 1e9)
    }
}

/// One pass of a searcher that iterates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Iteration {
    /// The depth limit, the bound on f, or the value that a null window tests.
    pub limit: f64,
    /// Nodes generated in this pass.
    pub generated: u64,
    /// Nodes expanded in this pass.
    pub expanded: u64,
    /// Cut-offs in this pass.
    pub cutoffs: u64,
}
