//! A local search as steps: one for each start, and one for each move.

use arad_search::{
    Algorithm, Landscape, LocalSearcher, NodeId, Operation, SearchError, Stride, Walk,
};

use super::fact::Fact;
use super::recording::Recording;
use super::step::{Mark, Step, Style};
use crate::Summary;
use crate::words::shortened;

/// Where a local search stands after a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Who searches.
    pub algorithm: Option<Algorithm>,
    /// Whether it starts there, and has not moved there.
    pub is_a_start: bool,
    /// The value of its state, or of the best of its states.
    pub value: f64,
    /// The best value that it has stood at so far.
    pub best: f64,
    /// Whether the value is a cost.
    pub lower_is_better: bool,
    /// Whether the state is a solution.
    pub is_solution: bool,
    /// The searcher's own words, as in its trace.
    pub remark: String,
}

impl Step {
    /// Where it leaves a local search.
    #[doc(hidden)]
    pub fn standing(&self) -> Option<&Standing> {
        if let [Fact::Stands(standing)] = &self.facts[..] { Some(standing) } else { None }
    }
}

impl Recording {
    /// Carries out `walk`, and keeps its first `most` steps. `see` is shown the state of each.
    #[doc(hidden)]
    pub fn of_walk<L: Landscape>(
        searcher: &dyn LocalSearcher<L>,
        walk: Walk<'_, L>,
        most: usize,
        see: &mut dyn FnMut(&L::State),
    ) -> Result<Self, SearchError> {
        let (landscape, profile) = (walk.landscape(), searcher.profile());
        let lower_is_better = landscape.lower_is_better();
        let better = if lower_is_better { f64::min } else { f64::max };
        let (mut steps, mut is_complete) = (Vec::<Step>::new(), true);
        let mut watcher = |&Stride { step, at, operation, remark, .. }: &Stride<'_, L::State>| {
            if steps.len() >= most {
                is_complete = false;
                return;
            }
            see(&at.state);
            let (is_a_start, before) = (operation == Operation::Start, steps.last());
            let standing = Standing {
                algorithm: profile.algorithm,
                is_a_start,
                value: at.value,
                best: before
                    .and_then(Step::standing)
                    .map_or(at.value, |old| better(old.best, at.value)),
                lower_is_better,
                is_solution: at.is_solution,
                remark: remark(),
            };
            // A local searcher's loop runs straight from the line after its start to its move.
            let [start, line] =
                [Operation::Start, operation].map(|it| profile.pseudocode.line_of(it));
            let first = start.filter(|_| !is_a_start).map_or(0, |start| start + 1);
            let label = shortened(&landscape.describe(&at.state));
            steps.push(Step {
                number: step as usize,
                style: Style::Local,
                node: Mark { id: NodeId(steps.len() as u64), label, ..Mark::default() },
                line,
                lines: line.map(|line| (first..=line).collect()).unwrap_or_default(),
                facts: vec![Fact::Stands(standing)],
                ..Step::default()
            });
        };
        let summary = Summary::of_walk(searcher, walk.watcher(&mut watcher))?;
        Ok(Self { steps, is_complete, summary })
    }
}
