//! Observers that pass each event on: a reference, a pair, and a translation to another game.

use arad_game::{Game, Player};

use crate::erased::Translated;
use crate::{
    Bound, Counters, Dropped, FrontierOrder, Generated, NodeId, Note, Observer, Score, Source,
};

macro_rules! forward_events {
    ($(fn $event:ident($($argument:ident: $type:ty),*);)+) => {
        impl<G: Game, O: Observer<G> + ?Sized> Observer<G> for &mut O {
            fn watches_nodes(&self) -> bool {
                (**self).watches_nodes()
            }
            fn bytes_held(&self) -> usize {
                (**self).bytes_held()
            }
            fn generated(&mut self, node: &Generated<'_, G>) {
                (**self).generated(node);
            }
            fn expanded(&mut self, node: NodeId, state: &G::State) {
                (**self).expanded(node, state);
            }
            $(fn $event(&mut self, $($argument: $type),*) {
                (**self).$event($($argument),*);
            })+
        }

        impl<G: Game, A: Observer<G>, B: Observer<G>> Observer<G> for (A, B) {
            fn watches_nodes(&self) -> bool {
                self.0.watches_nodes() || self.1.watches_nodes()
            }
            fn bytes_held(&self) -> usize {
                self.0.bytes_held() + self.1.bytes_held()
            }
            fn generated(&mut self, node: &Generated<'_, G>) {
                self.0.generated(node);
                self.1.generated(node);
            }
            fn expanded(&mut self, node: NodeId, state: &G::State) {
                self.0.expanded(node, state);
                self.1.expanded(node, state);
            }
            $(fn $event(&mut self, $($argument: $type),*) {
                self.0.$event($($argument),*);
                self.1.$event($($argument),*);
            })+
        }

        impl<G: Game, H: Game> Observer<H> for Translated<'_, G, H> {
            fn bytes_held(&self) -> usize {
                self.observer.bytes_held()
            }
            fn generated(&mut self, node: &Generated<'_, H>) {
                let &Generated { id, parent, step_cost, depth, .. } = node;
                let state = &(self.state)(node.state.clone());
                let mv = node.mv.cloned().map(self.mv);
                self.observer.generated(&Generated { id, state, parent, step_cost, mv: mv.as_ref(), depth });
            }
            fn expanded(&mut self, node: NodeId, state: &H::State) {
                self.observer.expanded(node, &(self.state)(state.clone()));
            }
            $(fn $event(&mut self, $($argument: $type),*) {
                self.observer.$event($($argument),*);
            })+
        }
    };
}

forward_events! {
    fn progress(counters: &Counters);
    fn iteration(limit: f64);
    fn passed_on();
    fn frontier(order: FrontierOrder);
    fn scored(node: NodeId, score: Score);
    fn queued(node: NodeId);
    fn improved(node: NodeId, old: NodeId, reopened: bool);
    fn taken(node: NodeId);
    fn dropped(node: NodeId, why: Dropped);
    fn cut_off(node: NodeId);
    fn found(node: NodeId);
    fn turn(node: NodeId, player: Player);
    fn window(node: NodeId, alpha: f64, beta: f64);
    fn pruned(node: NodeId, value: f64);
    fn valued(node: NodeId, value: f64, bound: Bound, source: Source);
    fn noted(node: NodeId, note: &dyn Fn() -> Note);
}
