use arad_draw::Plot;
use arad_experiments::Comparison;
use arad_record::Summary;
use arad_search::{Family, Rules, Searcher};

use super::shared::{self, PLOT, RUNS, budget_for_each, convention, own, problem, searcher};
use crate::{Command, Reply};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::Result;
use arad_registry::load;
use arad_registry::option::{Opt, flags};
use arad_registry::problem::{Job, Occasion, Problem};
use arad_registry::searcher::{HEURISTIC, Settings, Spec};
use arad_registry::searchers::{astar, dls, greedy, ids};
use arad_registry::specs;

pub(super) const USING: Opt<Vec<Spec>> =
    Opt::list("using", "SEARCHERS", "The searchers, with commas between")
        .usually("every one that fits");
const PROPERTIES: Opt<bool> =
    Opt::switch("properties", "Also print the textbook's summary table, and the rules in force");

pub const COMPARE: Command = Command {
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "compare",
        "Run several searchers, and set their counts side by side",
        || {
            vec![
                own(&flags![USING, PROPERTIES, PLOT, RUNS]),
                problem(),
                searcher(),
                convention(),
                budget_for_each(),
            ]
        },
        compare,
    )
};

fn compare(context: &Context<'_>) -> Result<Reply> {
    let problem = load::subject(context)?;
    let plot_path = shared::plot_path(context)?;
    let mut notes = Vec::new();
    let specs = searchers(&problem, &mut notes, context)?;
    let jobs = plan(&problem, &specs, &mut notes, context)?;

    context.options.refuse_together(&RUNS, &PLOT)?;
    context.options.refuse_together(&RUNS, &PROPERTIES)?;
    if let Some(count) = context.options.get(&RUNS) {
        let all = jobs.iter().map(|job| job.runs(count, context)).collect::<Result<Vec<_>>>()?;
        return Ok(Reply::done()
            .out_of_budget_if(all.iter().any(|runs| runs.stopped.is_some()))
            .and(arad_record::RunsCompared(all)));
    }
    let mut comparison = Comparison::default();
    comparison.results = jobs.iter().map(|job| job.summary(context)).collect::<Result<_>>()?;
    comparison.notes = notes;
    // Counting by depth would slow the timed runs, so the plot has runs of its own.
    shared::save_plot(plot_path, context, || plot(&jobs, context))?;

    let ran_out = comparison.results.iter().any(Summary::is_out_of_budget);
    let [properties, rules] = [comparison.properties(), comparison.rules()];
    let scale = shared::explain_estimates(&problem, &comparison.results);
    let mut reply = Reply::of(comparison).out_of_budget_if(ran_out);
    reply.notes.extend(scale);
    Ok(if context.options.has(&PROPERTIES) { reply.and(properties).and(rules) } else { reply })
}

/// Those asked for, or else the usual ones.
pub(super) fn searchers(
    problem: &Problem,
    notes: &mut Vec<String>,
    context: &Context<'_>,
) -> Result<Vec<Spec>> {
    let mut specs = context.options.get(&USING);
    if specs.is_empty() {
        problem.space().map_or(Ok(()), |space| space.require_a_goal("compare without --using"))?;
        specs = usual_searchers(problem, Settings::read(&context.options).rules, notes, context)?;
    }
    specs::check_options(&context.options, &specs)?;
    Ok(specs)
}

/// A job for each of `specs`.
pub(super) fn plan<'p>(
    problem: &'p Problem,
    specs: &[Spec],
    notes: &mut Vec<String>,
    context: &Context<'_>,
) -> Result<Vec<Job<'p>>> {
    let settings = Settings::read(&context.options);
    let has_dls = specs.iter().any(|spec| *spec.kind == dls::KIND && spec.limit.is_none());
    let mut jobs = Vec::new();
    for spec in specs {
        let limit = if *spec.kind == dls::KIND && spec.limit.is_none() {
            Some(limit_for_dls(problem, settings, notes, context)?)
        } else {
            settings.limit.filter(|_| !has_dls)
        };
        jobs.push(problem.job(spec, Settings { limit, ..settings }, context)?);
    }
    let unsolvable = problem.space().ok().and_then(|space| space.remark(Occasion::Unsolvable));
    notes.extend(unsolvable.map(|why| format!("The searchers were {why}.")));
    Ok(jobs)
}

fn plot(jobs: &[Job<'_>], context: &Context<'_>) -> Result<Plot> {
    context.doing("plotting");
    if jobs.iter().all(|job| matches!(job, Job::Local(..))) {
        return Job::plot_values(jobs, context);
    }
    let mut plot = Plot::by_depth();
    for job in jobs {
        match job {
            Job::Tree(game, searcher) => {
                plot = plot.nodes_of(&**searcher, &**game, &context.budget)?
            }
            Job::Local(..) => {
                context.note("a local search has no depths, so it is not in the plot")
            }
        }
    }
    Ok(plot)
}

fn usual_searchers(
    problem: &Problem,
    rules: Rules,
    notes: &mut Vec<String>,
    context: &Context<'_>,
) -> Result<Vec<Spec>> {
    context.notes(problem.space().ok().and_then(|space| space.remark(Occasion::UsualSearchers)));
    let mut specs =
        problem.usual().iter().map(|text| specs::parse(text)).collect::<Result<Vec<_>>>()?;
    if specs.is_empty() {
        problem.space()?;
    }
    if context.options.has(&HEURISTIC) && specs.iter().all(|spec| *spec.kind != astar::KIND) {
        specs.extend([&greedy::KIND, &astar::KIND].map(Spec::from));
    }
    if rules.choices(Family::PathOnly).repeats.remembers_states() {
        specs.retain(|spec| !spec.kind.keeps_only_its_path);
        notes.push(
            "The searchers that keep only their path cannot use this rule for repeats.".into(),
        );
    }
    Ok(specs)
}

/// The limit given, or else the fair one: the depth at which iterative deepening ends.
fn limit_for_dls(
    problem: &Problem,
    settings: Settings,
    notes: &mut Vec<String>,
    context: &Context<'_>,
) -> Result<usize> {
    if let Some(limit) = settings.limit {
        notes.push(format!("dls uses limit {limit}; no other searcher has one."));
        return Ok(limit);
    } else if problem.space()?.remark(Occasion::Unsolvable).is_some() {
        return Ok(0);
    }
    let ids = problem.searcher(&(&ids::KIND).into(), settings, context)?;
    let report = ids.search_with(context.run(problem.space()?.searchable(context)?))?;
    let depth = report.iterations.len().saturating_sub(1);
    let ending = if report.found().is_some() { "finds the goal" } else { "stops" };
    notes.push(format!("dls uses limit {depth}, the depth at which ids {ending}."));
    Ok(depth)
}
