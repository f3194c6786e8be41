use arad_game::Game;

/// The tree of the textbook's analysis: every node has `branching` children, down to `depth`. The
/// goal is the last leaf, so a search from the left meets its worst case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UniformTree {
    branching: u32,
    depth: u32,
}

/// A node of a [`UniformTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniformNode {
    /// Its place in its level. This wraps in a vast tree, but no search gets through the 2^64
    /// nodes that lie between two with the same number.
    place: u64,
    depth: u32,
    is_last: bool,
}

impl UniformTree {
    /// The tree with this b and d.
    pub fn new(branching: u32, depth: u32) -> Self {
        Self { branching, depth }
    }
}

impl Game for UniformTree {
    type State = UniformNode;
    type Move = u32;

    fn start(&self) -> UniformNode {
        UniformNode { place: 0, depth: 0, is_last: true }
    }

    #[inline]
    fn moves(&self, node: &UniformNode) -> impl Iterator<Item = u32> {
        0..if node.depth < self.depth { self.branching } else { 0 }
    }

    #[inline]
    fn apply(&self, node: &UniformNode, &child: &u32) -> UniformNode {
        UniformNode {
            place: node.place.wrapping_mul(self.branching.into()).wrapping_add(child.into()),
            depth: node.depth + 1,
            is_last: node.is_last && child + 1 == self.branching,
        }
    }

    #[inline]
    fn is_goal(&self, node: &UniformNode) -> bool {
        node.is_last && node.depth == self.depth
    }

    /// `root`, `2`, `2.1` and so on, while that is short.
    fn label(&self, node: &UniformNode) -> String {
        let branching = u64::from(self.branching);
        match (node.depth, branching.checked_pow(node.depth)) {
            (0, _) => "root".into(),
            (1..=12, Some(_)) => {
                let child = |up| (node.place / branching.pow(up) % branching + 1).to_string();
                (0..node.depth).rev().map(child).collect::<Vec<_>>().join(".")
            }
            (depth, Some(_)) => format!("level {depth} node {}", node.place + 1),
            (depth, None) => format!("level {depth} tag {:x}", node.place),
        }
    }

    fn move_label(&self, _: &UniformNode, child: &u32) -> String {
        format!("child {}", child + 1)
    }

    #[inline]
    fn is_acyclic(&self) -> bool {
        true
    }
}
