//! What a folded tree shows at each step: the way down to the step's node, and the children of each
//! node on that way. Any other subtree is folded into its top node.

use std::collections::BTreeMap;
use std::ops::Range;

use super::gather::Forest;
use crate::Status;

/// A column and a row.
pub(super) type Slot = (usize, usize);

/// One thing to draw. Those that come first here are drawn first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Piece {
    /// The edge down to a node, from this column of the row above.
    Edge { is_best: bool, node: usize, since: usize, slot: Slot, from: usize },
    /// What is behind a node that stands for a subtree.
    Stack { slot: Slot },
    /// A node, as it has looked `since` a step.
    Node { node: usize, since: usize, slot: Slot },
    /// How many nodes are folded into the one in this slot.
    Count { below: usize, slot: Slot },
    /// Who moves in a row, and the window of its node that is open, if one is.
    Turn { node: usize, since: usize, row: usize, is_open: bool },
    /// Stands for the siblings that a row has no room for.
    Others { count: usize, slot: Slot },
    /// Stands for the levels that the picture has no room for.
    Above { levels: usize },
}

pub(super) struct Folds<'a> {
    forest: &'a Forest,
    size: Slot,
    /// The level in the top row. It changes only when it must.
    top: usize,
    /// How many nodes have been generated below each.
    below: Vec<usize>,
    /// Each piece, with the steps that show it.
    pub pieces: BTreeMap<Piece, Vec<Range<usize>>>,
    /// Where each step's node is.
    pub rings: BTreeMap<usize, Slot>,
}

impl<'a> Folds<'a> {
    /// There is room for so many columns and rows, at least two of each.
    pub fn of(forest: &'a Forest, size: Slot) -> Self {
        let (below, pieces, rings) =
            (vec![0; forest.nodes.len()], BTreeMap::new(), BTreeMap::new());
        let mut folds = Self { forest, size, top: 0, below, pieces, rings };
        // Generated nodes come first, in order, and then those that were pruned.
        let mut generated = (0..forest.nodes.len())
            .take_while(|&at| forest.nodes[at].looks.last().status != Status::Pruned)
            .peekable();
        for (time, &subject) in forest.subjects.iter().enumerate() {
            while let Some(new) = generated.next_if(|&at| forest.nodes[at].looks.begins() <= time) {
                forest.lineage(new).skip(1).for_each(|above| folds.below[above] += 1);
            }
            if subject < forest.nodes.len() {
                folds.show(time, subject);
            }
        }
        folds
    }

    fn show(&mut self, time: usize, subject: usize) {
        let nodes = &self.forest.nodes;
        let mut way: Vec<usize> = self.forest.lineage(subject).collect();
        way.reverse();
        let children = |at: usize| -> Vec<usize> {
            let all = nodes[at].children.iter().copied();
            all.filter(|&child| nodes[child].looks.begins() <= time).collect()
        };
        let mut levels = vec![vec![way[0]]];
        levels.extend(way.iter().map(|&at| children(at)).filter(|level| !level.is_empty()));
        let (depth, rows) = (way.len() - 1, self.size.1);
        // The rows move only when they overflow, or when two of them would be empty.
        self.top = self.top.clamp(
            levels.len().saturating_sub(rows),
            levels.len().saturating_sub((rows - 1).max(2)).min(depth),
        );
        if self.top > 0 {
            self.add(time, Piece::Above { levels: self.top });
        }
        let mut from = None;
        for (row, (level, siblings)) in levels.iter().enumerate().skip(self.top).enumerate() {
            let open = way.get(level).copied();
            from = self.show_row(time, (row, siblings), open, from);
            if open == Some(subject) {
                self.rings.extend(from.map(|column| (time, (column, row))));
            }
        }
    }

    /// Gives the column of the node that is `open`, from which the next row hangs.
    fn show_row(
        &mut self,
        time: usize,
        (row, siblings): (usize, &[usize]),
        open: Option<usize>,
        from: Option<usize>,
    ) -> Option<usize> {
        let nodes = &self.forest.nodes;
        let look = |at: usize| nodes[at].looks.at(time);
        let is_searched = |&at: &usize| look(at).1.status != Status::Pruned;
        let best = siblings.iter().copied().find(|&at| look(at).1.is_best);
        let latest = siblings.iter().copied().rfind(is_searched).unwrap_or(siblings[0]);
        let chief = open.or(best).unwrap_or(latest);
        let page = if siblings.len() > self.size.0 { self.size.0 - 1 } else { self.size.0 };
        let shown = siblings.chunks(page).find(|page| page.contains(&chief))?;
        if shown.len() < siblings.len() {
            self.add(
                time,
                Piece::Others { count: siblings.len() - shown.len(), slot: (page, row) },
            );
        }
        self.add(
            time,
            Piece::Turn { node: chief, since: look(chief).0, row, is_open: open.is_some() },
        );
        for (column, &node) in shown.iter().enumerate() {
            let ((since, look), slot) = (look(node), (column, row));
            if let Some(from) = from {
                self.add(time, Piece::Edge { is_best: look.is_best, node, since, slot, from });
            }
            self.add(time, Piece::Node { node, since, slot });
            if Some(node) != open && self.below[node] > 0 {
                self.add(time, Piece::Stack { slot });
                self.add(time, Piece::Count { below: self.below[node], slot });
            }
        }
        shown.iter().position(|&node| Some(node) == open)
    }

    fn add(&mut self, time: usize, piece: Piece) {
        let end = if time + 1 == self.forest.subjects.len() { usize::MAX } else { time + 1 };
        let spans = self.pieces.entry(piece).or_default();
        match spans.last_mut() {
            Some(span) if span.end == time => span.end = end,
            _ => spans.push(time..end),
        }
    }
}

impl Forest {
    /// A node and its ancestors, up to the root.
    pub(super) fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&at| self.nodes[at].parent)
    }
}
