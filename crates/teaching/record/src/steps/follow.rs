use std::ops::ControlFlow;

use arad_game::Game;
use arad_search::{Algorithm, AnySearcher, Cancel, Observer, Run, SearchError, Searcher};

use super::labeller::Labeller;
use super::step::Step;
use crate::Summary;

/// Carries out `run`, and gives each step to `take` as it ends. No step is kept. If `take` breaks,
/// it is given no more, and the search is cancelled.
pub fn follow<G: Game, O: Observer<G>>(
    searcher: &dyn AnySearcher<G>,
    run: Run<'_, G, O>,
    mut take: impl FnMut(Step) -> ControlFlow<()>,
) -> Result<Summary, SearchError> {
    let cancel = Cancel::default();
    let profile = searcher.profile();
    let goes_by_h = profile.is(Algorithm::Greedy);
    let mut sink = |mut step: Step| {
        for mark in step.frontier.iter_mut().chain([&mut step.node]) {
            mark.goes_by_h = goes_by_h;
        }
        take(step).map_break(|()| cancel.cancel())
    };
    let mut labeller = Labeller::new(run.game(), &profile, &mut sink);
    let summary = Summary::of(searcher, run.cancel(&cancel).observer(&mut labeller))?;
    labeller.finish();
    Ok(summary)
}
