//! Tells the calls of a function that finds a path, as the events of a search.
//!
//! A call names a state, and not a node. Where a state was generated twice, the one expanded is taken
//! to be the one that a queue would give, or a stack, if that fits every call. Otherwise it is the
//! one on the path returned, or else the cheapest.

use arad_game::Game;
use rustc_hash::FxHashMap;

use super::Call;
use crate::{FrontierOrder, Generated, NodeId, Observer, PathOf, Run};

#[derive(Clone, Copy, PartialEq)]
enum Takes {
    Oldest,
    Newest,
    Cheapest,
}

struct Node<'c, G: Game> {
    state: &'c G::State,
    link: Option<(usize, &'c G::Move)>,
    depth: usize,
    g: f64,
}

enum Happening {
    Generated(usize),
    Expanded(usize),
}

struct Retelling<'c, G: Game> {
    game: &'c G,
    start: &'c G::State,
    takes: Takes,
    /// The state before each one on the path returned.
    before: &'c FxHashMap<&'c G::State, &'c G::State>,
    nodes: Vec<Node<'c, G>>,
    waiting: FxHashMap<&'c G::State, Vec<usize>>,
    /// The latest node of each state to be expanded.
    expanded: FxHashMap<&'c G::State, usize>,
    /// The nodes from the root down to the latest expanded, while a stack fits.
    lineage: Vec<usize>,
    latest: Option<usize>,
    happenings: Vec<Happening>,
}

impl<'c, G: Game> Retelling<'c, G> {
    fn generate(&mut self, state: &'c G::State, link: Option<(usize, &'c G::Move)>) -> usize {
        let (depth, g) = link.map_or((0, 0.0), |(parent, mv)| {
            let parent = &self.nodes[parent];
            (parent.depth + 1, parent.g + self.game.cost(parent.state, mv))
        });
        let id = self.nodes.len();
        self.nodes.push(Node { state, link, depth, g });
        self.waiting.entry(state).or_default().push(id);
        self.happenings.push(Happening::Generated(id));
        id
    }

    fn begin_pass(&mut self) {
        self.waiting.clear();
        (self.lineage, self.latest) = (Vec::new(), None);
        self.generate(self.start, None);
    }

    fn parent(&self, id: usize) -> Option<usize> {
        self.nodes[id].link.map(|(parent, _)| parent)
    }

    fn is_on_lineage(&self, id: usize) -> bool {
        self.lineage.get(self.nodes[id].depth) == Some(&id)
    }

    fn is_off_the_path(&self, id: usize) -> bool {
        let before = self.before.get(self.nodes[id].state).zip(self.parent(id));
        before.is_some_and(|(&before, parent)| before != self.nodes[parent].state)
    }

    /// Takes the node of `state` whose turn it would be. None if there is no such node.
    fn take(&mut self, state: &G::State) -> Option<usize> {
        let waiting = self.waiting.get(state)?;
        let hangs_from_lineage =
            |&id: &usize| self.parent(id).is_none_or(|up| self.is_on_lineage(up));
        let merit = |&id: &usize| (self.is_off_the_path(id), self.nodes[id].g);
        let place = match self.takes {
            Takes::Oldest => waiting.iter().position(|&id| Some(id) > self.latest)?,
            Takes::Newest => waiting.iter().rposition(hangs_from_lineage)?,
            Takes::Cheapest => (0..waiting.len()).reduce(|best, place| {
                if merit(&waiting[place]) < merit(&waiting[best]) { place } else { best }
            })?,
        };
        Some(self.waiting.get_mut(state)?.remove(place))
    }

    /// A state that no call has generated is a root of its own.
    fn take_or_invent(&mut self, state: &'c G::State) -> Option<usize> {
        if self.waiting.get(state).is_none_or(Vec::is_empty) {
            self.generate(state, None);
        }
        self.take(state)
    }

    fn expand(&mut self, state: &'c G::State) -> Option<usize> {
        let id = self.take_or_invent(state)?;
        self.lineage.truncate(self.nodes[id].depth);
        self.lineage.push(id);
        self.latest = Some(id);
        self.expanded.insert(state, id);
        self.happenings.push(Happening::Expanded(id));
        Some(id)
    }

    /// The node whose child is being made.
    fn parent_at(&mut self, state: &'c G::State) -> Option<usize> {
        let is_it = |&id: &usize| self.nodes[id].state == state;
        match self.takes {
            Takes::Oldest => self.latest.filter(is_it),
            Takes::Newest => {
                self.lineage.truncate(self.lineage.iter().rposition(is_it)? + 1);
                self.lineage.last().copied()
            }
            Takes::Cheapest => self.expanded.get(state).copied().or_else(|| self.expand(state)),
        }
    }

    /// The goal's node, if there is a path. None if the calls do not fit.
    fn follow(&mut self, calls: &'c [Call<G>], path: Option<&'c PathOf<G>>) -> Option<Ending> {
        let mut expansions = calls.iter().filter(|call| matches!(call, Call::Moves(_)));
        let is_of_start =
            |call: Option<&_>| matches!(call, Some(Call::Moves(state)) if state == self.start);
        // A function that keeps its start shows its passes only by expanding it twice in a row.
        let deepens = is_of_start(expansions.next())
            && is_of_start(expansions.next())
            && !self.game.successors(self.start).any(|child| child == *self.start);
        let game = self.game;
        let is_asked_again = |place: usize, state| {
            matches!(&calls[place - 1], Call::Moves(last) if last == state)
                && game.moves(state).next().is_some()
        };
        for (place, call) in calls.iter().enumerate() {
            match call {
                Call::Start => self.begin_pass(),
                // It has asked once whether there are moves, and now goes through them.
                Call::Moves(state) if is_asked_again(place, state) => {}
                Call::Moves(state) => {
                    if deepens && state == self.start && self.latest.is_some() {
                        self.begin_pass();
                    }
                    self.expand(state)?;
                }
                Call::Apply(state, mv, child) => {
                    let parent = self.parent_at(state)?;
                    self.generate(child, Some((parent, mv)));
                }
                Call::Value(..) => {}
            }
        }
        let Some(path) = path else { return Some(Ending::NoPath) };
        let was_expanded = self.latest.filter(|&id| self.nodes[id].state == path.end());
        let goal = was_expanded.or_else(|| self.take_or_invent(path.end()))?;
        let mut lineage = std::iter::successors(Some(goal), |&id| self.parent(id));
        let is_another_path = lineage.any(|id| self.is_off_the_path(id));
        (self.takes == Takes::Cheapest || !is_another_path).then_some(Ending::Goal(goal))
    }

    fn tell(&self, observer: &mut impl Observer<G>, ending: Ending) {
        let node_id = |id: usize| NodeId(id as u64);
        observer.frontier(FrontierOrder::Hidden);
        let mut subject = None;
        let mut turn_to = |observer: &mut dyn Observer<G>, id: usize| {
            if subject.replace(id) != Some(id) {
                observer.taken(node_id(id));
            }
        };
        for happening in &self.happenings {
            match *happening {
                Happening::Generated(id) => {
                    let Node { state, link, depth, .. } = self.nodes[id];
                    let (parent, mv) = link.unzip();
                    if let Some(parent) = parent {
                        turn_to(observer, parent);
                    }
                    let step_cost = link
                        .map_or(0.0, |(parent, mv)| self.game.cost(self.nodes[parent].state, mv));
                    let (id, parent) = (node_id(id), parent.map(node_id));
                    observer.generated(&Generated { id, state, parent, step_cost, mv, depth });
                }
                Happening::Expanded(id) => {
                    turn_to(observer, id);
                    observer.expanded(node_id(id), self.nodes[id].state);
                }
            }
        }
        if let Ending::Goal(goal) = ending {
            turn_to(observer, goal);
            observer.found(node_id(goal));
        }
    }
}

#[derive(Clone, Copy)]
enum Ending {
    Goal(usize),
    NoPath,
}

/// Tells the observer of `run` about `calls`, which begin with the start. Returns how many roots
/// they have.
pub(super) fn tell<G: Game, O: Observer<G>>(
    run: &mut Run<'_, G, O>,
    calls: &[Call<G>],
    path: Option<&PathOf<G>>,
) -> usize {
    if calls.is_empty() {
        return 0;
    }
    let (game, start) = (run.game, &run.start());
    let states = path.map_or(&[][..], |path| &path.states);
    let before = &states.iter().skip(1).zip(states).collect();
    for takes in [Takes::Oldest, Takes::Newest, Takes::Cheapest] {
        let (nodes, waiting, expanded, lineage, latest, happenings) = Default::default();
        let mut retelling = Retelling {
            game,
            start,
            takes,
            before,
            nodes,
            waiting,
            expanded,
            lineage,
            latest,
            happenings,
        };
        if let Some(ending) = retelling.follow(calls, path) {
            retelling.tell(&mut run.observer, ending);
            return retelling.nodes.iter().filter(|node| node.link.is_none()).count();
        }
    }
    0
}
