use std::ops::ControlFlow::{Break, Continue};

use arad_game::Game;
use arad_search::{AnySearcher, Observer, Run, SearchError, Searcher};

use super::event::Event;
use super::labeller::Labeller;
use super::step::Step;
use crate::Summary;

/// The first steps of a search, kept in memory, and how the whole search ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recording {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Whether they are all there.
    pub is_complete: bool,
    /// The result.
    pub summary: Summary,
}

/// How much of a search to keep. A number alone is the most `nodes`.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Steps are kept until this many nodes have been generated.
    pub nodes: usize,
    /// Or until there are this many, as a step may make no node.
    pub steps: usize,
    /// No step's lists are longer than this.
    pub lists: usize,
}

impl From<usize> for Extent {
    fn from(nodes: usize) -> Self {
        Self { nodes, steps: usize::MAX, lists: usize::MAX }
    }
}

impl Recording {
    /// Carries out `run`, and keeps its first steps.
    pub fn of<G: Game, O: Observer<G>>(
        searcher: &dyn AnySearcher<G>,
        run: Run<'_, G, O>,
        extent: impl Into<Extent>,
    ) -> Result<Self, SearchError> {
        let Extent { nodes: most_nodes, steps: most_steps, lists: longest } = extent.into();
        let (mut steps, mut nodes) = (Vec::new(), 0);
        let mut has_more_steps = false;
        let mut keep = |mut step: Step| {
            if steps.len() == most_steps {
                has_more_steps = true;
                return Break(());
            }
            step.events.retain(|(_, event)| {
                nodes += usize::from(matches!(event, Event::Generated { .. }));
                nodes <= most_nodes
            });
            step.frontier = step.frontier.into_iter().take(longest).collect::<Box<[_]>>().into();
            step.explored = step.explored.into_iter().take(longest).collect::<Box<[_]>>().into();
            steps.extend((!step.events.is_empty()).then_some(step));
            if nodes > most_nodes { Break(()) } else { Continue(()) }
        };
        let mut labeller = Labeller::new(run.game(), &searcher.profile(), &mut keep);
        let summary = Summary::of(searcher, run.observer(&mut labeller))?;
        labeller.finish();
        Ok(Self { steps, is_complete: nodes <= most_nodes && !has_more_steps, summary })
    }

    /// The order that a student writes down. See [`Step::order`].
    pub fn order(&self) -> Vec<&str> {
        self.steps.iter().flat_map(Step::order).collect()
    }

    /// The payoffs and evaluations, in the order asked for.
    pub fn leaves(&self) -> Vec<f64> {
        self.steps.iter().filter_map(Step::leaf).collect()
    }
}
