//! One searcher set to one problem, whichever kind of search that makes.

use std::io::Write;
use std::sync::Arc;

use arad_draw::Plot;
use arad_search::{Downhill, Walk};
use arad_teach::{Runs, Summary, trace, trace_walk};

use super::Problem;
use crate::Progress;
use crate::context::Context;
use crate::erased::{AnyGame, AnyLandscape};
use crate::failure::{Result, refuse};
use crate::searcher::{BoxedClimber, BoxedSearcher, HEURISTIC, Make, Settings, Spec};

pub(crate) enum Job<'p> {
    Tree(Arc<AnyGame>, BoxedSearcher),
    /// With its seed.
    Local(AnyLandscape<'p>, BoxedClimber, u64),
}

impl Problem {
    pub fn job(&self, spec: &Spec, settings: Settings, context: &Context<'_>) -> Result<Job<'_>> {
        Ok(if let Make::Local(make) = spec.kind.make {
            Job::Local(self.landscape(spec, context)?, make(&context.options)?, settings.seed)
        } else {
            let searcher = self.searcher(spec, settings, context)?;
            Job::Tree(self.game_for(spec, context)?, searcher)
        })
    }

    // The pointer is shared with landscapes that threads do share.
    #[allow(clippy::arc_with_non_send_sync)]
    fn landscape(&self, spec: &Spec, context: &Context<'_>) -> Result<AnyLandscape<'_>> {
        let heuristic = spec.heuristic.as_deref().or(context.options.text(&HEURISTIC));
        Ok(match (&self.extras.landscape, &self.extras.constraints) {
            (None, None) => {
                context.notes(self.extras.heuristic_note.iter().filter(|_| heuristic.is_none()));
                let guide = self.own()?.heuristic(heuristic, context)?;
                AnyLandscape::new(Arc::new(
                    Downhill::new(self.searchable(context)?).heuristic(guide),
                ))
            }
            _ if heuristic.is_some() => refuse!(
                "here {} goes by the problem's own value, and takes no heuristic",
                spec.kind.name
            ),
            (Some(make), _) => make(()),
            (_, Some(make)) => AnyLandscape::new(make(())?),
        })
    }
}

impl<'p> Job<'p> {
    pub fn summary(&self, context: &Context<'_>) -> Result<Summary> {
        match self {
            Self::Tree(game, searcher) => Ok(Summary::of(&**searcher, context.run(&**game))?),
            Self::Local(_, climber, _) => {
                self.walk(context, |walk| Ok(Summary::of_walk(&**climber, walk)?))
            }
        }
    }

    pub fn trace(&self, out: &mut dyn Write, context: &Context<'_>) -> Result<Summary> {
        let format = context.format;
        match self {
            Self::Tree(game, searcher) => {
                Ok(trace(&**searcher, context.run(&**game), format, out)?)
            }
            Self::Local(_, climber, _) => {
                self.walk(context, |walk| Ok(trace_walk(&**climber, walk, format, out)?))
            }
        }
    }

    pub fn runs(&self, count: u64, context: &Context<'_>) -> Result<Runs> {
        let Self::Local(landscape, climber, seed) = self else {
            refuse!("--runs is for local searches, since the others do the same every time")
        };
        context.doing("searching");
        Ok(Runs::of(&**climber, landscape, count, *seed, &context.budget)?)
    }

    /// The value against the step, for each of `jobs`.
    pub fn plot_values(jobs: &[Self], context: &Context<'_>) -> Result<Plot> {
        let add = |plot: Plot, job: &Self| match job {
            Self::Local(_, climber, _) => {
                job.walk(context, |walk| Ok(plot.values_of(&**climber, walk)?))
            }
            Self::Tree(..) => refuse!("a plot of values is for local searches alone"),
        };
        jobs.iter().try_fold(Plot::new("The value after each step", "step", "value"), add)
    }

    fn walk<T>(
        &self,
        context: &Context<'_>,
        work: impl FnOnce(Walk<'_, AnyLandscape<'p>>) -> Result<T>,
    ) -> Result<T> {
        let Self::Local(landscape, _, seed) = self else { refuse!("this is no local search") };
        let progress = |counters: &arad_search::Counters| {
            context.host.progress(Progress::Searching {
                generated: counters.generated,
                depth: counters.steps,
            });
        };
        work(Walk::new(landscape).seed(*seed).budget(context.budget.clone()).progress(&progress))
    }
}
