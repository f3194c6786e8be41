use std::collections::HashSet;

use arad_game::Player;
use arad_search::{Dropped, FrontierOrder, NodeId, Note, Profile, Pseudocode, Repeats};

use super::event::Event;
use super::fact::{Cutoff, Fact};
use super::frontier::Frontier;
use super::line::line_of;
use super::lines_run::{Setting, lines_run};
use super::nodes::{Node, Nodes, Valuation};
use super::step::{LONGEST_LIST, Mark, Step, Style};

/// A node, and its two places in the copy of the frontier.
const NODE_BYTES: usize = 620;
const LABEL_BYTES: usize = 48;

/// Groups events into steps. It forgets each node that no later event can name.
#[derive(Default)]
pub(crate) struct Recorder {
    pub frontier: Frontier,
    pseudocode: Pseudocode,
    repeats: Option<Repeats>,
    /// How deep the last step's node was.
    last_depth: Option<usize>,
    style: Style,
    limit: Option<f64>,
    nodes: Nodes,
    /// The expanded nodes from the root down, in a search without a frontier.
    path: Vec<NodeId>,
    explored: Vec<String>,
    explored_set: HashSet<String>,
    longest_label: usize,
    steps_ended: usize,
    has_two_ends: bool,
    /// The step being put together.
    open: Option<Step>,
    /// Its dropped children, grouped by reason so that the row stays short.
    dropped: Vec<(Dropped, Vec<String>)>,
}

impl Recorder {
    pub fn new(profile: &Profile) -> Self {
        let repeats = profile.choices.map(|choices| choices.repeats);
        Self { pseudocode: profile.pseudocode, repeats, ..Self::default() }
    }

    pub fn bytes_held(&self) -> usize {
        let events = self.open.as_ref().map_or(0, |step| step.events.len());
        self.nodes.all().len() * (NODE_BYTES + self.longest_label)
            + events * (size_of::<(NodeId, Event)>() + self.longest_label)
            + self.explored.len() * 2 * (LABEL_BYTES + self.longest_label)
    }

    pub fn begin_iteration(&mut self, limit: f64) -> Option<Step> {
        let ended = self.end_step();
        self.limit = Some(limit);
        self.nodes.forget_from(0);
        self.nodes.pass += 1;
        self.path.clear();
        ended
    }

    /// Takes in an event, and returns the step that it brings to an end, if any.
    pub fn hear(&mut self, node: NodeId, event: Event) -> Option<Step> {
        let is_hidden = self.frontier.order == FrontierOrder::Hidden;
        match event {
            Event::Scored(_) | Event::Queued if is_hidden && self.steps_ended > 0 => return None,
            Event::Scored(_) if is_hidden => self.frontier.order = FrontierOrder::Untold,
            _ if is_hidden => self.style = Style::Frontier,
            Event::Queued => self.style = Style::Frontier,
            Event::Turn(_) => self.style = Style::GameTree,
            Event::Noted(_) if self.style == Style::Path => self.style = Style::Notes,
            _ => {}
        }
        let is_new_step = match self.style {
            Style::Frontier => {
                let is_a_root = matches!(event, Event::Generated { parent: None, .. });
                event == Event::Taken || (is_hidden && is_a_root)
            }
            _ => self.open.as_ref().is_some_and(|step| {
                step.node.id != node || (matches!(event, Event::Noted(_)) && step.note().is_some())
            }),
        };
        let ended = if is_new_step { self.end_step() } else { None };
        let mut step = self.open.take().unwrap_or_default();
        if step.events.is_empty() {
            step.node.id = node;
        }
        step.facts.extend(self.fact(node, &event, &step));
        self.apply(node, &event, node == step.node.id);
        step.events.push((node, event));
        self.open = Some(step);
        ended
    }

    fn apply(&mut self, id: NodeId, event: &Event, is_subject: bool) {
        self.nodes.hear(id, event);
        let Some(node) = self.nodes.get(id) else { return };
        match *event {
            Event::Generated { .. } => {
                self.has_two_ends |= node.is_backward;
                self.longest_label = self.longest_label.max(node.label.len());
            }
            Event::Scored(_) if self.frontier.remove(id) => self.frontier.insert(node),
            Event::Queued => self.frontier.insert(node),
            Event::Found if self.has_two_ends => {}
            Event::Taken | Event::Found => drop(self.frontier.remove(id)),
            Event::Dropped(why) if !is_subject => {
                self.frontier.remove(id);
                let label = self.nodes.forget(id).map(|node| node.label);
                match self.dropped.iter_mut().find(|(reason, _)| *reason == why) {
                    Some((_, labels)) => labels.extend(label),
                    None => self.dropped.push((why, label.into_iter().collect())),
                }
            }
            Event::Expanded if self.style == Style::Frontier => {
                self.frontier.generation += 1;
                if self.explored_set.insert(node.label.clone()) {
                    self.explored.push(node.label.clone());
                }
            }
            Event::Expanded => {
                self.path.truncate(node.depth);
                self.path.push(id);
                // Whatever lies deeper belongs to a subtree that is finished.
                self.nodes.forget_from(node.depth + 1);
            }
            _ => {}
        }
    }

    /// What `event` comes to. It has not been applied yet.
    fn fact(&self, id: NodeId, event: &Event, step: &Step) -> Option<Fact> {
        let node = self.nodes.get(id)?;
        let (label, is_subject) = (|| node.label.clone(), id == step.node.id);
        Some(match *event {
            Event::Noted(ref note) => Fact::Noted(note.clone()),
            Event::Found if self.style == Style::Notes => Fact::Solution,
            Event::Expanded | Event::Dropped(_) if self.style == Style::Notes => return None,
            Event::Expanded if self.style != Style::Frontier => Fact::Expanded,
            Event::Found if self.has_two_ends => {
                return node.is_backward.then(|| Fact::Met(label()));
            }
            Event::Found if is_subject => Fact::Goal,
            Event::Found => Fact::GoalChild(label()),
            Event::Dropped(why) if is_subject => Fact::Skipped(why),
            Event::Improved(_, true) => Fact::Reopened(label()),
            Event::Improved(old, false) => Fact::Outdated(label(), self.nodes.get(old)?.score),
            Event::Scored(new) if node.score.is_some() => Fact::BackedUp(new.f),
            Event::CutOff => Fact::CutOff(self.cutoff(node)),
            Event::Window(alpha, beta) => match node.window? {
                (old, _) if old != alpha => Fact::AlphaRises(alpha),
                (_, old) if old != beta => Fact::BetaFalls(beta),
                _ => return None,
            },
            Event::Pruned(value) => {
                let (player, (alpha, beta)) = node.player.zip(node.window)?;
                Fact::Cut { player, value, bound: if player == Player::Max { beta } else { alpha } }
            }
            // Max^n has said it already, with every player's payoff.
            Event::Valued(..) if matches!(step.note(), Some(Note::Payoffs { .. })) => return None,
            Event::Valued(value, bound, source) if node.is_blind => {
                Fact::StandsIn(Valuation { value, bound, source })
            }
            Event::Valued(value, bound, source) => Fact::Valued(Valuation { value, bound, source }),
            _ => return None,
        })
    }

    fn cutoff(&self, node: &Node) -> Cutoff {
        match (node.score, self.limit, self.nodes.best_cost()) {
            _ if self.style == Style::GameTree => Cutoff::Horizon,
            (None, ..) => Cutoff::Limit,
            (Some(score), Some(bound), _) => Cutoff::Bound(score.f, bound),
            (Some(score), _, Some(best)) => Cutoff::BestSoFar(score.f, best),
            (Some(score), ..) => Cutoff::Overtaken(score.f),
        }
    }

    /// What is seen of a step whose frontier is hidden.
    fn calls(step: &Step) -> Vec<Fact> {
        let children: Vec<&String> = step
            .events
            .iter()
            .filter_map(|(_, event)| match event {
                Event::Generated { label, parent: Some(_), .. } => Some(label),
                _ => None,
            })
            .collect();
        let listed = children.iter().take(LONGEST_LIST).map(|&label| label.clone()).collect();
        let more = children.len().saturating_sub(LONGEST_LIST);
        let facts = [
            (!step.has(&Event::Taken)).then_some(Fact::Start),
            step.has(&Event::Expanded).then_some(Fact::Expanded),
            (!children.is_empty()).then_some(Fact::Generated(listed, more)),
        ];
        facts.into_iter().flatten().collect()
    }

    pub fn end_step(&mut self) -> Option<Step> {
        let mut step = self.open.take()?;
        self.steps_ended += 1;
        step.number =
            self.steps_ended - usize::from(matches!(self.style, Style::Frontier | Style::Notes));
        (step.style, step.limit, step.pass) = (self.style, self.limit, self.nodes.pass);
        let node = self.nodes.get(step.node.id)?;
        (step.node, step.player, step.window) = (Mark::of(node), node.player, node.window);

        // A replaced entry has been named already, by the child that beat it.
        for (why, mut labels) in self.dropped.drain(..).filter(|(why, _)| *why != Dropped::Replaced)
        {
            let more = labels.len().saturating_sub(LONGEST_LIST);
            labels.truncate(LONGEST_LIST);
            let ends_at_a_goal = matches!(step.events.last(), Some((_, Event::Found)));
            let before_goal = step.facts.len().saturating_sub(usize::from(ends_at_a_goal));
            step.facts.insert(before_goal, Fact::Dropped(why, labels, more));
        }
        let marks = |ids: &mut dyn Iterator<Item = NodeId>| -> Vec<Mark> {
            ids.take(LONGEST_LIST).filter_map(|id| self.nodes.get(id).map(Mark::of)).collect()
        };
        if self.style == Style::Frontier {
            (step.frontier, step.frontier_len) =
                (marks(&mut self.frontier.iter()), self.frontier.iter().len());
            step.explored = self.explored.iter().take(LONGEST_LIST).cloned().collect();
            step.explored_len = self.explored.len();
            step.frontier_order = Some(self.frontier.order);
            if step.hides_frontier() {
                (step.frontier, step.frontier_len) = (Vec::new(), 0);
                step.facts.splice(..0, Self::calls(&step));
            } else if step.number == 0 {
                step.facts.insert(0, Fact::Start);
            }
        } else {
            let ancestors = self.path.iter().take(node.depth).copied();
            step.frontier = marks(&mut ancestors.chain([step.node.id]));
            step.frontier_len = node.depth + 1;
        }
        step.line = line_of(&step, &self.pseudocode);
        let next = self.frontier.iter().next().and_then(|next| self.nodes.get(next));
        let setting = Setting {
            pseudocode: &self.pseudocode,
            repeats: self.repeats,
            depth: node.depth,
            last_depth: self.last_depth.replace(node.depth),
            next_depth: next.map(|next| next.depth),
        };
        step.lines = lines_run(&step, &setting);
        Some(step)
    }
}
