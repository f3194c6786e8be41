//! One searcher set to one problem, whichever kind of search that makes.

use std::io::Write;
use std::sync::Arc;

use arad_draw::Plot;
use arad_record::{Runs, Summary, trace, trace_walk};
use arad_search::{Answer, Downhill, Walk};

use super::capabilities::Problem;
use crate::Progress;
use crate::context::Context;
use crate::erased::{AnyGame, AnyLandscape};
use crate::failure::{Result, refuse};
use crate::searcher::{BoxedClimber, BoxedSearcher, Make, Needs, Settings, Setup, Spec};

pub enum Job<'p> {
    Tree(Arc<AnyGame>, BoxedSearcher),
    /// With its seed.
    Local(AnyLandscape<'p>, BoxedClimber, u64),
}

impl Problem {
    pub fn job(&self, spec: &Spec, settings: Settings, context: &Context<'_>) -> Result<Job<'_>> {
        Ok(if let Make::Local(make) = spec.kind.make {
            Job::Local(self.landscape_for(spec, context)?, make(&context.options)?, settings.seed)
        } else {
            let searcher = self.searcher(spec, settings, context)?;
            Job::Tree(self.game_for(spec, context)?, searcher)
        })
    }

    /// The game that `spec` searches, which for backtracking is that of the constraints.
    pub fn game_for(&self, spec: &Spec, context: &Context<'_>) -> Result<Arc<AnyGame>> {
        if spec.kind.needs == Needs::Constraints {
            return Ok(Arc::new(AnyGame::new(&self.constraints(spec.kind.name)?)));
        }
        let space = self.space()?;
        space.searchable(context).map(|_| space.game().clone())
    }

    /// The searcher that `spec` describes, unless the problem does not suit it or it is a local one.
    pub fn searcher(
        &self,
        spec: &Spec,
        settings: Settings,
        context: &Context<'_>,
    ) -> Result<BoxedSearcher> {
        self.require(spec.kind.needs, spec.kind.name)?;
        if spec.kind.finds_a_state() {
            spec.kind.make_for_tree(&Setup::new(spec, &context.options, settings))
        } else {
            self.space()?.searcher(spec, settings, context)
        }
    }

    /// Refuses a search that stops where the game has no evaluation, since no working of it is right.
    pub fn require_a_value(&self, spec: &Spec, context: &Context<'_>) -> Result<()> {
        let settings = Settings::read(&context.options);
        if spec.kind.plays() && spec.limit.or(settings.limit).is_some() {
            let report = self.job(spec, settings, context)?.summary(context)?.report;
            let decision = report.found().and_then(Answer::decision);
            if decision.is_some_and(|decision| decision.known_value().is_none()) {
                refuse!(
                    "the game has no evaluation at the depth limit, so the search has no value; give \
                     --evaluation zero to count those positions as level, or in a tree write one, as in [3,5]=4"
                );
            }
        }
        Ok(())
    }

    // The pointer is shared with landscapes that threads do share.
    #[allow(clippy::arc_with_non_send_sync)]
    fn landscape_for(&self, spec: &Spec, context: &Context<'_>) -> Result<AnyLandscape<'_>> {
        match (self.landscape(), spec.heuristic(&context.options)) {
            (Some(landscape), None) => landscape,
            (Some(_), Some(_)) => refuse!(
                "here {} goes by the problem's own value, and takes no heuristic",
                spec.kind.name
            ),
            (None, chosen) => {
                let space = self.space()?;
                let guide = space.heuristic(chosen.as_ref(), context)?;
                let downhill = Downhill::new(space.searchable(context)?).heuristic(guide);
                Ok(AnyLandscape::new(Arc::new(downhill)))
            }
        }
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

    pub(crate) fn walk<T>(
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
