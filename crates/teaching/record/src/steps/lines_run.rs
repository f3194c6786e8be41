//! Finds every line of pseudocode that a step ran, from its events and the lines' tags.

use arad_game::Player;
#[allow(clippy::enum_glob_use)]
use arad_search::Operation::{self, *};
use arad_search::{NodeId, Note, Pseudocode, Repeats, Source};

use super::event::Event;
use super::step::{Step, Style};

/// What a step does not say of itself.
pub(super) struct Setting<'a> {
    pub pseudocode: &'a Pseudocode,
    pub repeats: Option<Repeats>,
    /// How deep the step's node is, and that of the step before, and the next in the frontier.
    pub depth: usize,
    pub last_depth: Option<usize>,
    pub next_depth: Option<usize>,
}

pub(super) fn lines_run(step: &Step, setting: &Setting<'_>) -> Vec<usize> {
    let mut run = LinesRun { step, setting, lines: Vec::new() };
    match (step.note(), step.note().and_then(Note::operation)) {
        (Some(Note::Tried { .. }), Some(operation)) => run.trial(operation),
        (Some(Note::Revised { .. }), Some(Start)) => run.one(Start),
        (Some(Note::Revised { .. }), Some(operation)) => run.until(Visit, Some(operation)),
        (_, Some(phase)) => {
            if setting.depth == 0 && phase != BackUp {
                run.one(Loop);
            }
            run.one(phase);
        }
        _ => {
            match step.style {
                Style::Frontier => run.with_a_frontier(),
                _ => run.by_recursion(),
            }
            // Such as where two ends meet, or in pseudocode that has few tags.
            let is_missing = |line: &usize| !run.lines.contains(line);
            let missing = step.line.filter(is_missing);
            run.lines.extend(missing);
        }
    }
    run.lines.dedup();
    run.lines
}

struct LinesRun<'a> {
    step: &'a Step,
    setting: &'a Setting<'a>,
    lines: Vec<usize>,
}

impl LinesRun<'_> {
    fn line(&self, operation: Operation) -> Option<usize> {
        self.setting.pseudocode.line_of(operation)
    }

    fn one(&mut self, operation: Operation) {
        self.lines.extend(self.line(operation));
    }

    /// The lines tagged `part`, as far as that of `ending`. If that has no line, there is no telling
    /// which of them ran.
    fn until(&mut self, part: Operation, ending: Option<Operation>) {
        let Some(last) = ending.map_or(Some(usize::MAX), |ending| self.line(ending)) else {
            return;
        };
        self.lines.extend(self.setting.pseudocode.lines_of(part).filter(|&line| line <= last));
    }

    /// A turn of the loop over children. Under another rule for repeats, `test` is not made.
    fn child(&mut self, ending: Option<Operation>, test: Operation, is_tested: bool) {
        self.one(Expand);
        let from = self.lines.len();
        self.until(Child, ending);
        if !is_tested && ending != Some(test) {
            let (test, turn) = (self.line(test), self.lines.split_off(from));
            self.lines.extend(turn.into_iter().filter(|&line| Some(line) != test));
        }
    }

    fn is_dropped(&self, node: NodeId) -> bool {
        self.step.events.iter().any(|(id, event)| *id == node && matches!(event, Event::Dropped(_)))
    }

    fn with_a_frontier(&mut self) {
        let (step, Setting { repeats, depth, last_depth, next_depth, .. }) =
            (self.step, self.setting);
        let is_goal = step.has(&Event::Found);
        if !step.has(&Event::Taken) {
            self.until(Prepare, None);
            // A start that is found to be a goal before the frontier is made never joins it.
            if !(is_goal && self.line(Goal) < self.line(Start)) {
                self.one(Start);
            }
            return;
        }
        if step.number == 1 || *last_depth != Some(*depth) {
            self.one(Loop);
        }
        let is_skipped = self.is_dropped(step.node.id);
        let from = self.lines.len();
        self.until(Visit, is_skipped.then_some(Skip));
        // A test for a repeat that is not part of every visit belongs to one rule.
        if is_skipped || *repeats == Some(Repeats::Expanded) {
            self.one(Skip);
            self.lines[from..].sort_unstable();
        }
        if step.has(&Event::Expanded) {
            self.one(Expand);
        }
        let tests_children = repeats.is_none_or(|rule| {
            matches!(rule, Repeats::Reached | Repeats::Replace | Repeats::Cheaper)
        });
        let is_new = |event: &Event| matches!(event, Event::Generated { .. });
        for events in step.events.chunk_by(|_, (_, next)| !is_new(next)).skip(1) {
            let ending = events.iter().find_map(|(id, event)| match event {
                _ if *id != events[0].0 => None,
                Event::Dropped(_) => Some(SkipChild),
                Event::Found => Some(GoalChild),
                _ => None,
            });
            self.child(ending, SkipChild, tests_children);
        }
        if !is_goal && *next_depth != Some(*depth) {
            self.one(EndLevel);
        }
    }

    /// A search that keeps only its path, for a goal or through a game tree.
    fn by_recursion(&mut self) {
        let step = self.step;
        let is_a_game = step.style == Style::GameTree;
        // A node's first score or window comes with it. A later one comes from a child.
        let (mut is_arriving, mut has_returned, mut is_cut) = (false, false, false);
        for (_, event) in step.events.iter().filter(|(id, _)| *id == step.node.id) {
            match *event {
                Event::Generated { parent, .. } => {
                    self.arrive(parent.is_none());
                    is_arriving = true;
                }
                Event::Found => self.visit(Some(Goal)),
                Event::CutOff if !is_a_game => self.visit(Some(CutOff)),
                Event::Expanded => {
                    self.visit(None);
                    self.one(Expand);
                    is_arriving = false;
                }
                Event::Scored(_) if !is_arriving => {
                    self.one(Return);
                    self.one(BackUp);
                }
                Event::Window(..) | Event::Pruned(_) if !is_arriving => {
                    is_cut = matches!(event, Event::Pruned(_));
                    self.take_value(is_cut);
                    has_returned = true;
                }
                Event::Valued(_, _, Source::Children) if is_cut => self.one(AfterCut),
                Event::Valued(_, _, Source::Children) => {
                    if !has_returned {
                        self.take_value(false);
                    }
                    let own = match step.player {
                        Some(Player::Max) => self.line(BackUpMax),
                        Some(Player::Min) => self.line(BackUpMin),
                        _ => None,
                    };
                    self.lines.extend(own.or(self.line(BackUp)));
                }
                Event::Valued(_, _, source) if source.is_a_leaf() => {
                    self.visit(Some(Leaf));
                    self.one(AfterLeaf);
                }
                Event::Valued(..) => self.visit(Some(Recall)),
                _ => {}
            }
        }
    }

    fn arrive(&mut self, is_a_root: bool) {
        if is_a_root {
            self.until(if self.setting.last_depth.is_none() { Prepare } else { EndPass }, None);
            self.one(Loop);
            self.one(NewPass);
        } else {
            let ending = self.is_dropped(self.step.node.id).then_some(Skip);
            self.child(ending, Skip, self.setting.repeats == Some(Repeats::Path));
        }
    }

    fn visit(&mut self, ending: Option<Operation>) {
        // A searcher that chooses among its children cuts one off before it goes down to it.
        if ending == Some(CutOff) && self.line(Choose).is_some() {
            return self.until(Choose, ending);
        }
        if self.setting.depth > 0 {
            self.until(Choose, None);
        }
        self.until(Visit, ending);
    }

    /// What a game tree's node does with a child's value.
    fn take_value(&mut self, is_cut: bool) {
        self.one(Return);
        match self.step.player {
            Some(Player::Max) => self.until(ForMax, is_cut.then_some(BetaCut)),
            Some(Player::Min) => self.until(ForMin, is_cut.then_some(AlphaCut)),
            _ => {}
        }
    }

    /// A value that backtracking tries, or at the root those that are given.
    fn trial(&mut self, outcome: Operation) {
        if self.setting.depth == 0 {
            self.one(Start);
        } else {
            if self.setting.last_depth > Some(self.setting.depth) {
                self.one(Fail);
            }
            self.one(Loop);
            self.until(Child, (outcome == Skip).then_some(Skip));
            if outcome == Fail {
                self.one(Fail);
            }
        }
        if outcome == Goal {
            self.until(Visit, Some(Goal));
        } else if self.step.has(&Event::Expanded) {
            self.until(Visit, None);
        }
    }
}
