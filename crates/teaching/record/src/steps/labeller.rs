use std::ops::ControlFlow;

use arad_game::{Game, Player};
use arad_search::{
    Bound, Dropped, FrontierOrder, Generated, NodeId, Note, Observer, Profile, Score, Source,
};

use super::event::Event;
use super::recorder::Recorder;
use super::step::Step;

/// The observer that feeds a [`Recorder`], and hands its steps to `sink` until that has enough.
pub(crate) struct Labeller<'a, G> {
    game: &'a G,
    recorder: Option<Recorder>,
    sink: &'a mut dyn FnMut(Step) -> ControlFlow<()>,
}

impl<'a, G> Labeller<'a, G> {
    pub fn new(
        game: &'a G,
        profile: &Profile,
        sink: &'a mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Self {
        Self { game, recorder: Some(Recorder::new(profile)), sink }
    }

    pub fn finish(mut self) {
        self.tell(Recorder::end_step);
    }

    fn tell(&mut self, news: impl FnOnce(&mut Recorder) -> Option<Step>) {
        if self.recorder.as_mut().and_then(news).is_some_and(|step| (self.sink)(step).is_break()) {
            self.recorder = None;
        }
    }

    fn send(&mut self, node: NodeId, event: Event) {
        self.tell(|recorder| recorder.hear(node, event));
    }
}

impl<G: Game> Observer<G> for Labeller<'_, G> {
    fn bytes_held(&self) -> usize {
        self.recorder.as_ref().map_or(0, Recorder::bytes_held)
    }
    fn iteration(&mut self, limit: f64) {
        self.tell(|recorder| recorder.begin_iteration(limit));
    }
    fn frontier(&mut self, order: FrontierOrder) {
        self.recorder.iter_mut().for_each(|recorder| recorder.frontier.order = order);
    }
    fn generated(&mut self, node: &Generated<'_, G>) {
        if self.recorder.is_some() {
            let label = self.game.label(node.state);
            self.send(
                node.id,
                Event::Generated { label, parent: node.parent, step_cost: node.step_cost },
            );
        }
    }
    fn scored(&mut self, node: NodeId, score: Score) {
        self.send(node, Event::Scored(score));
    }
    fn queued(&mut self, node: NodeId) {
        self.send(node, Event::Queued);
    }
    fn improved(&mut self, node: NodeId, old: NodeId, reopened: bool) {
        self.send(node, Event::Improved(old, reopened));
    }
    fn taken(&mut self, node: NodeId) {
        self.send(node, Event::Taken);
    }
    fn expanded(&mut self, node: NodeId, _: &G::State) {
        self.send(node, Event::Expanded);
    }
    fn dropped(&mut self, node: NodeId, why: Dropped) {
        self.send(node, Event::Dropped(why));
    }
    fn cut_off(&mut self, node: NodeId) {
        self.send(node, Event::CutOff);
    }
    fn found(&mut self, node: NodeId) {
        self.send(node, Event::Found);
    }
    fn turn(&mut self, node: NodeId, player: Player) {
        self.send(node, Event::Turn(player));
    }
    fn window(&mut self, node: NodeId, alpha: f64, beta: f64) {
        self.send(node, Event::Window(alpha, beta));
    }
    fn pruned(&mut self, node: NodeId, value: f64) {
        self.send(node, Event::Pruned(value));
    }
    fn valued(&mut self, node: NodeId, value: f64, bound: Bound, source: Source) {
        self.send(node, Event::Valued(value, bound, source));
    }
    fn noted(&mut self, node: NodeId, note: &dyn Fn() -> Note) {
        self.tell(|recorder| recorder.hear(node, Event::Noted(note().into())));
    }
}
