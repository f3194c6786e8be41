use arad_game::{Game, NO_EVALUATION, Player, TwoPlayer};
use arad_record::words::score_writer;
use arad_record::{Event, Fate, Node, Nodes, Recording, Step, Style};
use arad_search::{Bound, Dropped, Generated, Note, Observer};
use arad_text::{number, short};

use super::{Look, TreeNode};
use crate::Status;
use crate::marks::Timeline;

/// Pruned subtrees are drawn whole if they hold no more nodes than this, and else just their tops.
const MOST_PRUNED: usize = 60;

/// Keeps the first states generated, from which the moves that were pruned can be found.
pub(crate) struct States<G: Game> {
    pub most: usize,
    pub kept: Vec<G::State>,
    /// The move that led to each.
    pub moves: Vec<Option<G::Move>>,
}

impl<G: Game> Observer<G> for States<G> {
    fn generated(&mut self, node: &Generated<'_, G>) {
        if self.kept.len() < self.most {
            self.kept.push(node.state.clone());
            self.moves.push(node.mv.cloned());
        }
    }
}

/// The methods of [`TwoPlayer`], for code that must also serve games that lack them.
pub(crate) struct TwoPlayerRules<G: Game> {
    next_player: fn(&G, &G::State, &G::Move, Player) -> Player,
    payoff: fn(&G, &G::State, Player) -> f64,
    chance_weight: fn(&G, &G::State, &G::Move) -> f64,
    /// The evaluation that is written on a node, as on a blackboard's tree.
    written: fn(&G, &G::State, Player) -> Option<f64>,
}

impl<G: TwoPlayer> TwoPlayerRules<G> {
    pub fn new() -> Self {
        Self {
            next_player: G::next_player,
            payoff: G::payoff,
            chance_weight: G::chance_weight,
            written: |game, state, player| {
                let evaluation = game.shows_evaluations().then(|| game.evaluate(state, player));
                evaluation.filter(|&evaluation| evaluation != NO_EVALUATION)
            },
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Forest {
    /// The generated nodes come first, at the places given by their ids.
    pub nodes: Vec<TreeNode>,
    /// Each pass's heading and roots.
    pub panels: Vec<(String, Vec<usize>)>,
    /// The node that each step is about.
    pub subjects: Vec<usize>,
    /// Each cut's node and step.
    pub cuts: Vec<(usize, usize)>,
}

impl Forest {
    pub fn is_of_a_game(&self) -> bool {
        self.nodes.iter().any(|node| node.player.is_some())
    }

    pub fn add(&mut self, label: String, parent: Option<usize>, step: usize) -> usize {
        let (at, looks) = (self.nodes.len(), Timeline::new(step, Look::default()));
        if let Some(parent) = parent {
            self.nodes[parent].children.push(at);
        }
        self.nodes.push(TreeNode {
            label,
            board: None,
            written: Vec::new(),
            parent,
            children: Vec::new(),
            edge_label: String::new(),
            player: None,
            is_leaf: false,
            looks,
        });
        at
    }

    /// The nodes of a search, each with how it looks after every step.
    pub fn recorded(recording: &Recording) -> Self {
        let (mut forest, mut nodes) = (Self::default(), Nodes::default());
        let (mut expansions, mut limit) = (0, None);
        let (shows_costs, written) = (shows_costs(recording), score_writer(&recording.steps));
        for (time, step) in recording.steps.iter().enumerate() {
            if forest.panels.is_empty() || step.limit != limit {
                forest.panels.push((heading_of_pass(step), Vec::new()));
                (expansions, limit) = (0, step.limit);
            }
            forest.subjects.push(step.node.id.0 as usize);
            for (id, event) in &step.events {
                nodes.hear(*id, event);
                let (Some(node), at) = (nodes.get(*id), id.0 as usize) else { continue };
                let is_a_game = step.style == Style::GameTree;
                match event {
                    Event::Generated { .. } => forest.add_generated(node, shows_costs, time),
                    Event::Expanded if !is_a_game => {
                        expansions += 1;
                        forest.nodes[at].looks.edit(time).number.get_or_insert(expansions);
                    }
                    Event::Pruned(_) => forest.cuts.push((at, time)),
                    _ => {}
                }
                if *event == Event::Found {
                    forest.mark_solution(at, time);
                } else {
                    forest.nodes[at].look_like(node, node.score.map(&written), is_a_game, time);
                }
            }
        }
        forest.mark_best_move(recording);
        forest
    }

    fn add_generated(&mut self, node: &Node, shows_costs: bool, time: usize) {
        let at = self.add(node.label.clone(), node.parent.map(|parent| parent.0 as usize), time);
        match (node.parent, self.panels.last_mut()) {
            (None, Some((_, roots))) => roots.push(at),
            _ if shows_costs => self.nodes[at].edge_label = number(node.step_cost),
            _ => {}
        }
    }

    fn mark_solution(&mut self, goal: usize, time: usize) {
        // Branch and bound goes on to a better solution, which takes the place of the last.
        let is_replaced = |node: &&mut TreeNode| {
            node.looks.last().status == Status::Solution
                && node.looks.last().score.is_some()
                && node.looks.last_changed() < time
        };
        for node in self.nodes.iter_mut().filter(is_replaced) {
            let look = node.looks.edit(time);
            (look.status, look.is_best) = (Status::Expanded, false);
        }
        let mut next = Some(goal);
        while let Some(node) = next.map(|at| &mut self.nodes[at]) {
            let look = node.looks.edit(time);
            (look.status, look.is_best, next) = (Status::Solution, true, node.parent);
        }
    }

    fn mark_best_move(&mut self, recording: &Recording) -> Option<()> {
        let decision = recording.summary.decision().filter(|_| recording.is_complete)?;
        let best = decision.known_value().and(decision.best.as_ref())?;
        let root = *self.panels.last()?.1.last()?;
        let child =
            *self.nodes[root].children.iter().find(|&&child| self.nodes[child].label == *best)?;
        self.nodes[child].looks.edit(recording.steps.len() - 1).is_best = true;
        Some(())
    }

    /// The whole tree of `game`, if it has no more than `most` nodes.
    pub fn whole<G: TwoPlayer>(game: &G, most: usize, rules: &TwoPlayerRules<G>) -> Option<Self> {
        let mut forest = Self { panels: vec![(String::new(), vec![0])], ..Self::default() };
        let mut states = vec![game.start()];
        forest.add_state(
            game,
            (None, &game.start(), game.first_player()),
            (0, Status::Plain),
            Some(rules),
        );
        forest.grow(game, &mut states, vec![(0, 0)], (Status::Plain, most, true), Some(rules)).then(
            || {
                forest.label_chances(game, &states, rules);
                forest.write_evaluations(game, &states, rules);
                forest
            },
        )
    }

    /// Adds what the cuts skipped and what chance's moves weigh. Says what it had to leave out.
    pub fn add_unsearched<G: Game>(
        &mut self,
        game: &G,
        states: &[G::State],
        rules: Option<&TwoPlayerRules<G>>,
    ) -> Option<&'static str> {
        let most = self.nodes.len() + MOST_PRUNED.max(self.nodes.len());
        let attempts =
            [(true, None), (false, Some("Of each pruned branch, only the top is drawn."))];
        let grown = attempts.into_iter().find_map(|(is_deep, note)| {
            let (mut forest, mut states) =
                (self.clone(), states[..self.nodes.len().min(states.len())].to_vec());
            forest
                .grow(game, &mut states, self.cuts.clone(), (Status::Pruned, most, is_deep), rules)
                .then_some((forest, states, note))
        });
        let Some((forest, states, note)) = grown else {
            return Some("The pruned branches are too many to draw.");
        };
        *self = forest;
        if let Some(rules) = rules {
            self.label_chances(game, &states, rules);
            self.write_evaluations(game, &states, rules);
        }
        note
    }

    /// Gives each of `open` the children that it lacks. False if that makes too many nodes.
    fn grow<G: Game>(
        &mut self,
        game: &G,
        states: &mut Vec<G::State>,
        mut open: Vec<(usize, usize)>,
        (status, most, is_deep): (Status, usize, bool),
        rules: Option<&TwoPlayerRules<G>>,
    ) -> bool {
        while let Some((at, time)) = open.pop() {
            let (state, mover, mut searched) = (
                states[at].clone(),
                self.nodes[at].player.unwrap_or(Player::Max),
                self.nodes[at].children.clone(),
            );
            for mv in game.moves(&state).take_while(|_| !game.is_goal(&state)) {
                let child = game.apply(&state, &mv);
                if let Some(place) = searched.iter().position(|&other| states[other] == child) {
                    searched.remove(place);
                    continue;
                } else if self.nodes.len() >= most {
                    return false;
                }
                let player = rules.map_or(mover.opponent(), |rules| {
                    (rules.next_player)(game, &state, &mv, mover)
                });
                let added = self.add_state(game, (Some(at), &child, player), (time, status), rules);
                open.extend(is_deep.then_some((added, time)));
                states.push(child);
            }
        }
        true
    }

    fn add_state<G: Game>(
        &mut self,
        game: &G,
        (parent, state, player): (Option<usize>, &G::State, Player),
        (time, status): (usize, Status),
        rules: Option<&TwoPlayerRules<G>>,
    ) -> usize {
        let at = self.add(game.label(state), parent, time);
        let node = &mut self.nodes[at];
        node.board = game.board(state);
        (node.player, node.is_leaf) = (Some(player), game.is_goal(state) || rules.is_none());
        let value = rules
            .filter(|_| game.is_goal(state))
            .map(|rules| ((rules.payoff)(game, state, player), Bound::Exact));
        *node.looks.edit(time) = Look { status, value, ..Look::default() };
        at
    }

    /// A node at the depth limit needs none, since its evaluation is drawn as its value.
    fn write_evaluations<G: Game>(
        &mut self,
        game: &G,
        states: &[G::State],
        rules: &TwoPlayerRules<G>,
    ) {
        for (node, state) in self.nodes.iter_mut().zip(states).filter(|(node, _)| !node.is_leaf) {
            let written = (rules.written)(game, state, node.player.unwrap_or(Player::Max));
            node.written.extend(written.map(|value| format!("eval {}", short(value))));
        }
    }

    fn label_chances<G: Game>(&mut self, game: &G, states: &[G::State], rules: &TwoPlayerRules<G>) {
        for (at, state) in states.iter().enumerate() {
            let children = self.nodes[at].children.clone();
            if self.nodes[at].player == Some(Player::Chance) && !children.is_empty() {
                let weights: Vec<_> = game
                    .moves(state)
                    .take(10_000)
                    .map(|mv| (game.apply(state, &mv), (rules.chance_weight)(game, state, &mv)))
                    .collect();
                let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
                for (place, child) in children.into_iter().enumerate() {
                    let weight = weights
                        .iter()
                        .skip(place)
                        .chain(&weights)
                        .find(|(state, _)| *state == states[child]);
                    self.nodes[child].edge_label = weight
                        .map(|(_, weight)| number((weight / total * 1000.0).round() / 1000.0))
                        .unwrap_or_default();
                }
            }
        }
    }
}

impl TreeNode {
    /// From the step `time` on, it shows what the record has of its `node`.
    fn look_like(&mut self, node: &Node, score: Option<String>, is_a_game: bool, time: usize) {
        if let Some(Note::Payoffs { seat, payoffs }) = node.note.as_deref() {
            return self.write_payoffs(*seat, payoffs.as_deref(), time);
        }
        (self.player, self.is_leaf) = (node.player, node.leaf_value().is_some());
        let look = self.looks.edit(time);
        (look.score, look.window) = (score, node.window);
        look.value = node.valuation.filter(|_| !node.is_blind).map(|own| (own.value, own.bound));
        // A game tree's nodes are not coloured by their expansion.
        look.status = match node.fate {
            _ if is_a_game || look.is_best => look.status,
            Fate::Generated => Status::Plain,
            Fate::Queued => Status::Frontier,
            Fate::Expanded => Status::Expanded,
            Fate::CutOff => Status::CutOff,
            Fate::Dropped(Dropped::Inconsistent) => Status::Failed,
            Fate::Dropped(_) => Status::Dropped,
        };
    }
}

/// Costs go on the edges where they differ from 1, and no score shows them.
fn shows_costs(recording: &Recording) -> bool {
    let events = || recording.steps.iter().flat_map(|step| &step.events).map(|(_, event)| event);
    let has_a_cost = |event: &Event| matches!(event, Event::Generated { parent: Some(_), step_cost, .. } if *step_cost != 1.0);
    events().any(has_a_cost)
        && !events().any(|event| matches!(event, Event::Scored(_) | Event::Turn(_)))
}

fn heading_of_pass(first: &Step) -> String {
    let name = if first.node.score.is_some() {
        "f ≤"
    } else if first.window.is_some_and(|(alpha, beta)| alpha.next_up() == beta) {
        "limit"
    } else {
        "L ="
    };
    first.limit.map(|limit| format!("{name} {}", number(limit))).unwrap_or_default()
}
