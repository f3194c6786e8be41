use std::io::{self, Write};
use std::path::PathBuf;

use arad_experiments::{Experiment, LabReport, Trial};
use arad_record::Summary;
use arad_search::{Run, Walk};
use arad_tables::{Format, Table, TableWriter};
use arad_text::{counted, number};

use super::shared::{self, THREADS, budget_for_each, convention, own, promised_kind, searcher};
use crate::{Command, Reply, Subject};
use arad_registry::batch::{self, Instance};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::option::{Opt, flags};
use arad_registry::problem::Job;
use arad_registry::searcher::{Settings, Spec};
use arad_registry::specs;
use arad_registry::{Draft, Progress};

/// Published lengths were added up with a rounded √2.
const RELATIVE_TOLERANCE: f64 = 1e-5;

const USING: Opt<Vec<Spec>> =
    Opt::list("using", "SEARCHERS", "The searchers, with commas between").at_least_one();
const OUTPUT: Opt<Option<PathBuf>> = Opt::value(
    "output",
    "FILE",
    "Write a CSV row for each run; --format csv sends the rows to standard output as they end",
)
.short('o');
const BY_DEPTH: Opt<bool> = Opt::switch(
    "by-depth",
    "Report nodes and b* against solution depth; -o then draws a plot: .svg, .pdf, .png or .tex",
);

pub const EXPERIMENT: Command = Command {
    subject: Subject {
        name: "PROBLEMS",
        help: "A file with a problem or a Sudoku on each line, a .scen file, or random:KIND, where KIND is \
               8-puzzle, 15-puzzle, grid, heaps or nim",
        is_required: true,
    },
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "experiment",
        "Run searchers over many problems, on all cores",
        || {
            let problems = ("Problems", batch::flags());
            vec![
                own(&flags![USING, OUTPUT, BY_DEPTH, THREADS]),
                problems,
                searcher(),
                convention(),
                budget_for_each(),
            ]
        },
        run,
    )
};

struct Trials {
    instances: Vec<Instance>,
    specs: Vec<Spec>,
    settings: Settings,
}

fn run(context: &Context<'_>) -> Result<Reply> {
    let options = &context.options;
    let specs = options.get(&USING);
    specs::check_options(options, &specs)?;
    let is_by_depth = options.get(&BY_DEPTH);
    let path = options.get(&OUTPUT).filter(|_| !is_by_depth);
    let path = path.as_deref();
    if let Some(kind) = path.and_then(promised_kind).filter(|kind| !["csv", "txt"].contains(kind)) {
        refuse!("an experiment's rows are CSV, so -o should end in .csv, not .{kind}");
    }
    let settings = Settings::read(options);

    let plan = Trials { instances: batch::load(settings.seed, context)?, specs, settings };
    // This also reads any file of estimates, which the output must not replace.
    for spec in &plan.specs {
        plan.instances[0].problem.job(spec, settings, context)?;
    }

    if is_by_depth {
        let plot_path = shared::plot_path(context)?;
        let report = LabReport::of(plan.carry_out(&mut io::sink(), context)?)?;
        shared::save_plot(plot_path, context, || Ok(report.plot()))?;
        return Ok(verdict(&report.experiment, &plan.instances).and(report));
    }
    let experiment = match path {
        None if context.format == Format::Csv => {
            let experiment = plan.carry_out(&mut context.host.output(), context)?;
            return Ok(verdict(&experiment, &plan.instances));
        }
        None => plan.carry_out(&mut io::sink(), context)?,
        Some(path) => {
            let mut draft = context.host.draft(path)?;
            let experiment = plan.carry_out(&mut draft, context);
            finish(draft, experiment, context)?
        }
    };
    Ok(verdict(&experiment, &plan.instances).and(experiment))
}

/// Only a finished experiment replaces the file. The rows of one that was stopped are set aside.
fn finish(
    draft: Box<dyn Draft>,
    experiment: Result<Experiment>,
    context: &Context<'_>,
) -> Result<Experiment> {
    match &experiment {
        Ok(_) => draft.commit()?,
        Err(_) if context.check_budget().is_err() => {
            context.note(format!("the rows so far are in {}", draft.set_aside()?.display()));
        }
        Err(_) => {}
    }
    experiment
}

impl Trials {
    fn carry_out(&self, out: &mut (dyn Write + Send), context: &Context<'_>) -> Result<Experiment> {
        let has_more = self.specs.iter().any(|spec| spec.kind.finds_a_state());
        let more = Summary::MORE_HEADINGS.into_iter().filter(|_| has_more);
        let mut rows = TableWriter::new(
            Table::new(Trial::headings().into_iter().chain(more)),
            Format::Csv,
            out,
        );
        let has_answers = self.instances.iter().any(|instance| instance.expected.is_some());
        let total = self.instances.len() * self.specs.len();
        let mut done = 0;
        let finished = move |trial: &Trial| {
            done += 1;
            context.host.progress(Progress::Share("searching", f64::from(done) / total as f64));
            let mut row = trial.row(&self.instances[trial.problem].name);
            row.extend(trial.summary.more_cells().into_iter().filter(|_| has_more));
            match rows.row(row).and_then(|()| rows.flush()) {
                // With answers to check, the verdict is wanted even if the rows are not.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe && has_answers => Ok(()),
                written => Ok(written?),
            }
        };
        let search = |instance: usize, spec: usize| -> Result<Summary> {
            let problem = &self.instances[instance].problem;
            let summary = match problem.job(&self.specs[spec], self.settings, context)? {
                Job::Tree(game, searcher) => {
                    Summary::of(&*searcher, Run::new(&*game).budget(context.budget.clone()))?
                }
                Job::Local(landscape, climber, seed) => Summary::of_walk(
                    &*climber,
                    Walk::new(&landscape).seed(seed).budget(context.budget.clone()),
                )?,
            };
            // A search that the whole command's limit cut short is no result.
            context.check_budget()?;
            Ok(summary)
        };

        let sizes = (self.instances.len(), self.specs.len());
        shared::on_threads(context, || Experiment::run_with(sizes, search, finished))
    }
}

fn verdict(experiment: &Experiment, instances: &[Instance]) -> Reply {
    let ended = experiment.trials.iter().filter(|trial| !trial.summary.is_out_of_budget());
    let reply = Reply::done().out_of_budget_if(ended.clone().count() < experiment.trials.len());
    let checked: Vec<(&Trial, f64)> =
        ended.filter_map(|trial| Some((trial, instances[trial.problem].expected?))).collect();
    // A file rounds all its answers alike, though it may drop the zeros from some.
    let decimals =
        instances.iter().map(|instance| instance.decimals).max().filter(|&most| most > 0);
    let rounding = decimals.map_or(0.0, |decimals| 0.5 * 0.1_f64.powi(decimals.min(300) as i32));
    let is_right = |trial: &Trial, expected: f64| {
        let slack = rounding + RELATIVE_TOLERANCE * expected.abs();
        trial.answer().is_some_and(|answer| (answer - expected).abs() <= slack)
    };
    let wrong: Vec<_> =
        checked.iter().filter(|&&(trial, expected)| !is_right(trial, expected)).collect();
    match wrong.first() {
        Some((trial, expected)) => reply.failed_unless(false).note(format!(
            "the answer differs from the file's in {}; first, {} finds {} for {}, not {}",
            counted(wrong.len(), "run"),
            trial.summary.profile.name,
            trial.answer().map_or("nothing".into(), number),
            instances[trial.problem].name,
            number(*expected)
        )),
        None if checked.is_empty() => reply,
        None => reply
            .note(format!("the answer is the file's in all of {}", counted(checked.len(), "run"))),
    }
}
