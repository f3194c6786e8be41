use arad_game::Player;

/// The best play found so far from each node on the current path, by the node's depth. Each line
/// has its last move first. The lists are used again and again, so a node allocates nothing.
pub(crate) struct Lines<M> {
    by_depth: Vec<Vec<M>>,
    /// For the next node to be searched.
    pub window: Window,
}

impl<M> Lines<M> {
    pub fn new() -> Self {
        Self { by_depth: Vec::new(), window: Window { max: f64::NEG_INFINITY, min: f64::INFINITY } }
    }

    /// The line at `depth` becomes `mv`, followed by the child's line if it `goes_on`.
    #[inline(always)]
    pub fn begin_with(&mut self, depth: usize, mv: M, goes_on: bool) {
        if self.by_depth.len() < depth + 2 {
            self.reach(depth + 1);
        }
        if goes_on {
            self.by_depth.swap(depth, depth + 1);
        } else {
            self.by_depth[depth].clear();
        }
        self.by_depth[depth].push(mv);
    }

    #[cold]
    fn reach(&mut self, depth: usize) {
        self.by_depth.resize_with(depth + 1, Vec::new);
    }

    /// The root's line, first move first.
    pub fn take_from_root(&mut self) -> Vec<M> {
        let mut line = self.by_depth.first_mut().map(std::mem::take).unwrap_or_default();
        line.reverse();
        line
    }
}

/// What MAX and MIN can already get higher up the tree. Best play never reaches a node whose value
/// is not between those, so no line is kept for it. Most nodes are like that.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    max: f64,
    min: f64,
}

impl Window {
    /// An infinite value is always admitted, since infinity also stands for "nothing yet".
    #[inline(always)]
    pub fn admits(self, v: f64) -> bool {
        (self.max < v && v < self.min) || v.is_infinite()
    }

    #[inline(always)]
    pub fn once_sure_of(self, player: Player, v: f64) -> Self {
        match player {
            Player::Max if v > self.max => Self { max: v, ..self },
            Player::Min if v < self.min => Self { min: v, ..self },
            _ => self,
        }
    }
}
