//! Tells the calls of a function that searches a game tree, as the events of a search.
//!
//! Only its leaves are seen. The values above them are told if backing them up gives the value that
//! it returned, and α and β if it also cuts exactly where those say. Otherwise they are left blank.

use arad_game::{Game, Player, TwoPlayer};

use super::Call;
use crate::stack::MARGIN_BYTES;
use crate::{Bound, Cuts, Generated, NodeId, Observer, Run, Source};

type Window = (f64, f64);

const OPEN: Window = (f64::NEG_INFINITY, f64::INFINITY);

struct Node<'c, G: Game> {
    state: &'c G::State,
    mv: Option<&'c G::Move>,
    player: Player,
    /// Those that were searched, in order.
    children: Vec<usize>,
    /// Those that have only been generated.
    untouched: Vec<usize>,
    is_expanded: bool,
    value: Option<(f64, Source)>,
}

/// The tree that some calls imply.
struct Searched<'c, G: Game> {
    game: &'c G,
    nodes: Vec<Node<'c, G>>,
    roots: Vec<usize>,
    /// The expanded nodes from the root down.
    lineage: Vec<usize>,
}

impl<'c, G: TwoPlayer> Searched<'c, G> {
    fn add(&mut self, state: &'c G::State, mv: Option<&'c G::Move>, player: Player) -> usize {
        let (children, untouched) = (Vec::new(), Vec::new());
        self.nodes.push(Node {
            state,
            mv,
            player,
            children,
            untouched,
            is_expanded: false,
            value: None,
        });
        self.nodes.len() - 1
    }

    /// The node of `state` that the search has come to: a child of the deepest node that has one.
    fn visit(&mut self, state: &'c G::State, first_player: Player) -> usize {
        while let Some(&parent) = self.lineage.last() {
            let is_it = |&id: &usize| self.nodes[id].state == state && !self.nodes[id].is_expanded;
            let Node { children, untouched, .. } = &self.nodes[parent];
            // One that has a value already was evaluated to put the moves in order.
            let evaluated = children.iter().position(is_it).map(|place| (true, place));
            if let Some((was_seen, place)) =
                untouched.iter().position(is_it).map(|place| (false, place)).or(evaluated)
            {
                let node = &mut self.nodes[parent];
                let id =
                    if was_seen { &mut node.children } else { &mut node.untouched }.remove(place);
                node.children.push(id);
                return id;
            }
            self.lineage.pop();
        }
        let root = self.add(state, None, first_player);
        self.roots.push(root);
        root
    }

    fn of(game: &'c G, calls: &'c [Call<G>], first_player: Player) -> Self {
        let mut tree = Self { game, nodes: Vec::new(), roots: Vec::new(), lineage: Vec::new() };
        for call in calls {
            let innermost = tree.lineage.last().map(|&id| &tree.nodes[id]);
            match call {
                Call::Start => {}
                // It has asked once whether there are moves, and now goes through them.
                Call::Moves(state)
                    if innermost
                        .is_some_and(|node| node.state == state && node.children.is_empty()) => {}
                Call::Moves(state) => {
                    let id = tree.visit(state, first_player);
                    tree.nodes[id].is_expanded = true;
                    tree.lineage.push(id);
                }
                Call::Apply(state, mv, child) => {
                    let depth = tree.lineage.iter().rposition(|&id| tree.nodes[id].state == state);
                    let Some(depth) = depth else { continue };
                    tree.lineage.truncate(depth + 1);
                    let parent = tree.lineage[depth];
                    let player = game.next_player(state, mv, tree.nodes[parent].player);
                    let id = tree.add(child, Some(mv), player);
                    tree.nodes[parent].untouched.push(id);
                }
                Call::Value(state, value, source) => {
                    let is_a_dead_end = innermost.is_some_and(|node| node.state == state);
                    let id = if is_a_dead_end { tree.lineage.pop() } else { None };
                    let id = id.unwrap_or_else(|| tree.visit(state, first_player));
                    tree.nodes[id].value = Some((*value, *source));
                }
            }
        }
        tree
    }
}

/// How much is told of the nodes above the leaves.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Windows(Cuts),
    Values,
    Nothing,
}

struct Telling<'a, G: Game> {
    tree: &'a Searched<'a, G>,
    observer: &'a mut dyn Observer<G>,
    detail: Detail,
    generated: u64,
    has_skipped: bool,
    /// Whether the search has done something that this detail would misrepresent.
    is_belied: bool,
}

impl<G: TwoPlayer> Telling<'_, G> {
    fn node(&mut self, at: usize, above: Option<(NodeId, usize)>, window: Window) -> (f64, Bound) {
        let (node, id) = (&self.tree.nodes[at], NodeId(self.generated));
        self.generated += 1;
        let (parent, depth) = above.map_or((None, 0), |(parent, depth)| (Some(parent), depth + 1));
        let (state, mv, step_cost) = (node.state, node.mv, 1.0);
        self.observer.generated(&Generated { id, state, parent, step_cost, mv, depth });
        if matches!(self.detail, Detail::Windows(_)) {
            self.observer.window(id, window.0, window.1);
        }
        self.observer.turn(id, node.player);
        if let Some((value, source)) = node.value.filter(|_| node.children.is_empty()) {
            self.observer.valued(id, value, Bound::Exact, source);
            return (value, Bound::Exact);
        }
        self.observer.expanded(id, state);
        let (value, bound) = stacker::maybe_grow(MARGIN_BYTES, 16 * MARGIN_BYTES, || {
            self.children(at, (id, depth), window)
        });
        if self.detail != Detail::Nothing {
            self.observer.valued(id, value, bound, Source::Children);
        }
        (value, bound)
    }

    fn children(&mut self, at: usize, own: (NodeId, usize), mut window: Window) -> (f64, Bound) {
        let Searched { game, nodes, .. } = self.tree;
        let Node { state, player, ref children, .. } = nodes[at];
        let skips = game.moves(state).nth(children.len()).is_some();
        self.has_skipped |= skips;
        self.is_belied |= children.is_empty() || player == Player::Chance;
        let (mut v, mut bound, mut is_cut) = (player.loses() * f64::INFINITY, Bound::Exact, false);
        for &child in children {
            self.is_belied |= is_cut;
            let (reply, its_bound) = self.node(child, Some(own), window);
            if player.prefers(reply, v) || (reply == v && its_bound == Bound::Exact) {
                (v, bound) = (reply, its_bound);
            }
            let Detail::Windows(cuts) = self.detail else { continue };
            let (alpha, beta) = &mut window;
            let (best, rival) = if player == Player::Max { (alpha, *beta) } else { (beta, *alpha) };
            is_cut = player.prefers(v, rival) || (v == rival && cuts == Cuts::OnTie);
            if is_cut {
                self.observer.pruned(own.0, v);
            } else if player.prefers(v, *best) {
                *best = v;
                self.observer.window(own.0, window.0, window.1);
            }
        }
        self.is_belied |= skips && !is_cut && self.detail != Detail::Values;
        match player {
            _ if !skips => (v, bound),
            Player::Max => (v, Bound::AtLeast),
            _ => (v, Bound::AtMost),
        }
    }
}

/// Tells the observer of `run` about the `calls` of a search that `player` began, and that returned
/// this `value` if it ended.
pub(super) fn tell<G: TwoPlayer, O: Observer<G>>(
    run: &mut Run<'_, G, O>,
    calls: &[Call<G>],
    player: Player,
    value: Option<f64>,
) {
    let tree = &Searched::of(run.game, calls, player);
    let walk = |observer: &mut dyn Observer<G>, detail| {
        let mut telling =
            Telling { tree, observer, detail, generated: 0, has_skipped: false, is_belied: false };
        let values = tree.roots.iter().map(|&root| telling.node(root, None, OPEN).0);
        let is_the_same = values.fold(None, |_, last| Some(last)) == value;
        is_the_same && !telling.is_belied && (detail == Detail::Values || telling.has_skipped)
    };
    let details = Cuts::ALL.iter().map(|&cuts| Detail::Windows(cuts));
    let detail = details.chain([Detail::Values]).find(|&detail| walk(&mut (), detail));
    walk(&mut run.observer, detail.unwrap_or(Detail::Nothing));
}
