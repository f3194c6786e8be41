//! A game-tree search that can be wrong on purpose, in each of the ways that a [`Method`] lists.

use std::rc::Rc;

use arad_game::Player;

use super::whole::WholeTree;
use crate::listing::{Answers, Item, Reading, are_equal};

#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    None,
    /// A node hears only of its parent's best so far.
    Shallow,
    Full,
    /// There is one α and one β for the whole tree.
    Global,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Chance {
    Weighted,
    PlainMean,
    /// It is taken for this player.
    Chooses(Player),
}

/// How a student searches a game tree, rightly or not.
#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools)]
pub struct Method {
    pub pruning: Pruning,
    pub ties_cut: bool,
    /// Whether a node's leaves are all read before it is tested for a cut.
    pub cuts_late: bool,
    pub is_right_to_left: bool,
    /// Whether each of the root's moves is searched with no α or β, as code that picks a move often does.
    pub has_open_root: bool,
    /// Who is taken to move at MAX's nodes, and at MIN's.
    pub players: [Player; 2],
    /// None in a tree with no chance.
    pub chance: Option<Chance>,
    /// In a game with heaps, whether the wrong player is taken to have won at the end.
    pub has_wrong_ending: Option<bool>,
}

impl Method {
    /// Every way to follow it that is still its algorithm.
    pub(crate) fn sound_variants(self) -> impl Iterator<Item = Self> {
        (0..8).map(move |choices: u8| {
            let [ties_cut, is_right_to_left, has_open_root] =
                [1, 2, 4].map(|bit| choices & bit == 0);
            Self {
                ties_cut,
                is_right_to_left: !is_right_to_left,
                has_open_root: !has_open_root,
                ..self
            }
        })
    }
}

/// α or β, and the node whose best so far it is.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub value: f64,
    pub from: usize,
}

/// A cut that skips something.
pub(super) struct Cut {
    pub node: usize,
    pub v: f64,
    pub bound: Bound,
    /// How many leaves had been evaluated by then.
    pub after: usize,
    pub skipped: Vec<usize>,
}

/// A game-tree search, and the answers that are written for it.
pub struct Working {
    pub(super) tree: Rc<WholeTree>,
    pub(crate) visited: Vec<usize>,
    pub(crate) leaves: Vec<usize>,
    pub(super) cuts: Vec<Cut>,
    /// Each node's value, in the order that they are backed up.
    pub(super) values: Vec<(usize, f64)>,
    by_node: Vec<Option<f64>>,
    /// The α and β that each node is handed.
    pub(super) handed: Vec<Option<[f64; 2]>>,
    pub answers: Answers,
}

const OPEN: [Bound; 2] =
    [Bound { value: f64::NEG_INFINITY, from: 0 }, Bound { value: f64::INFINITY, from: 0 }];

impl Working {
    pub(crate) fn of(tree: &Rc<WholeTree>, method: &Method) -> Self {
        let mut working = Self {
            tree: tree.clone(),
            visited: Vec::new(),
            leaves: Vec::new(),
            cuts: Vec::new(),
            values: Vec::new(),
            by_node: vec![None; tree.nodes.len()],
            handed: vec![None; tree.nodes.len()],
            answers: Answers::default(),
        };
        let value = working.search(method, 0, &mut { OPEN });
        let item = |&node: &usize| {
            let value =
                tree.nodes[node].value.and(working.value_of(node).or(tree.nodes[node].value));
            Item {
                value,
                numbers: value.into_iter().collect(),
                ..Item::named(&tree.nodes[node].label)
            }
        };
        let list = |nodes: &[usize], by_value| Reading {
            items: nodes.iter().map(item).collect(),
            goal: None,
            by_value,
        };
        let mut pruned = tree.leaves(0);
        pruned.retain(|&leaf| working.value_of(leaf).is_none());
        let have_names =
            working.leaves.iter().all(|&leaf| tree.nodes[leaf].label.parse::<u64>().is_err());
        let by_name = have_names.then(|| list(&working.leaves, false));
        working.answers = Answers {
            orders: [list(&working.leaves, true), list(&working.visited, false)]
                .into_iter()
                .chain(by_name)
                .collect(),
            numbers: vec![value],
            pruned: list(&pruned, true).items,
            ..Answers::default()
        };
        working
    }

    pub(crate) fn value_of(&self, node: usize) -> Option<f64> {
        self.by_node[node]
    }

    pub(crate) fn cut_count(&self) -> usize {
        self.cuts.len()
    }

    /// Whether the root's child at this `place` seems to be a best one.
    pub(crate) fn may_play(&self, place: usize) -> bool {
        let child = self.tree.nodes[0].children.get(place).and_then(|&child| self.value_of(child));
        child.zip(self.value_of(0)).is_some_and(|(child, root)| are_equal(child, root))
    }

    pub(crate) fn leaf_values(&self) -> Vec<f64> {
        self.leaves.iter().filter_map(|&leaf| self.value_of(leaf)).collect()
    }

    /// `window` is α and β, in the seats of MAX and MIN.
    fn search(&mut self, method: &Method, place: usize, window: &mut [Bound; 2]) -> f64 {
        let tree = self.tree.clone();
        let node = &tree.nodes[place];
        self.visited.push(place);
        self.handed[place] = Some(window.map(|bound| bound.value));
        let mut children = node.children.clone();
        if method.is_right_to_left {
            children.reverse();
        }
        let v = match (node.value, node.player, method.chance) {
            (Some(value), ..) => {
                self.leaves.push(place);
                if node.is_over && method.has_wrong_ending == Some(true) { -value } else { value }
            }
            (_, Player::Chance, Some(Chance::Chooses(player))) => {
                self.best(method, (place, player), &children, window)
            }
            (_, Player::Chance, chance) => {
                let weight = |child: usize| {
                    if chance == Some(Chance::PlainMean) { 1.0 } else { tree.nodes[child].weight }
                };
                let total: f64 = children.iter().map(|&child| weight(child)).sum();
                children
                    .iter()
                    .map(|&child| weight(child) * self.search(method, child, &mut { OPEN }))
                    .sum::<f64>()
                    / total
            }
            (_, player, _) => {
                self.best(method, (place, method.players[player.seat()]), &children, window)
            }
        };
        self.values.push((place, v));
        self.by_node[place] = Some(v);
        v
    }

    fn best(
        &mut self,
        method: &Method,
        (node, player): (usize, Player),
        children: &[usize],
        window: &mut [Bound; 2],
    ) -> f64 {
        let (own, rival) = (player.seat(), player.opponent().seat());
        let mut v = OPEN[own].value;
        for (nth, &child) in children.iter().enumerate() {
            let mut parent_alone = OPEN;
            parent_alone[own] = Bound { value: v, from: node };
            let reply = match method.pruning {
                _ if node == 0 && method.has_open_root => self.search(method, child, &mut { OPEN }),
                Pruning::Global => self.search(method, child, window),
                Pruning::Shallow => self.search(method, child, &mut parent_alone),
                _ => self.search(method, child, &mut { *window }),
            };
            if player.prefers(reply, v) {
                v = reply;
            }
            let bound = window[rival];
            let is_leaf = |&next: &usize| self.tree.nodes[next].value.is_some();
            let reads_on = method.cuts_late && children.get(nth + 1).is_some_and(is_leaf);
            if method.pruning != Pruning::None
                && !reads_on
                && (player.prefers(v, bound.value) || (method.ties_cut && v == bound.value))
            {
                let skipped: Vec<usize> =
                    children[nth + 1..].iter().flat_map(|&rest| self.tree.leaves(rest)).collect();
                let after = self.leaves.len();
                self.cuts.extend((!skipped.is_empty()).then_some(Cut {
                    node,
                    v,
                    bound,
                    after,
                    skipped,
                }));
                break;
            } else if player.prefers(v, window[own].value) {
                window[own] = Bound { value: v, from: node };
            }
        }
        v
    }
}
