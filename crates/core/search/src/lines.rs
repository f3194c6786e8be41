/// The best play found so far from each node on the current path, by the node's depth. Each line
/// has its last move first. The lists are used again and again, so a node allocates nothing.
pub(crate) struct Lines<M>(Vec<Vec<M>>);

impl<M> Lines<M> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// The line at `depth` becomes `mv`, followed by the child's line if it `goes_on`.
    #[inline(always)]
    pub fn begin_with(&mut self, depth: usize, mv: M, goes_on: bool) {
        if self.0.len() < depth + 2 {
            self.reach(depth + 1);
        }
        if goes_on {
            self.0.swap(depth, depth + 1);
        } else {
            self.0[depth].clear();
        }
        self.0[depth].push(mv);
    }

    #[cold]
    fn reach(&mut self, depth: usize) {
        self.0.resize_with(depth + 1, Vec::new);
    }

    /// The root's line, first move first.
    pub fn take_from_root(&mut self) -> Vec<M> {
        let mut line = self.0.first_mut().map(std::mem::take).unwrap_or_default();
        line.reverse();
        line
    }
}
