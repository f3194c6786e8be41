use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use arad::Run;
use arad::teach::{Experiment, Format, Summary, Table, TableWriter, Trial};
use arad_text::{counted, number};

use crate::args::{BudgetArgs, SearcherArgs};
use crate::console::{Console, Progress, note};
use crate::failure::{Failure, Result, Status, refuse};
use crate::files::{promised_kind, writable};
use crate::problem::batch::{BatchArgs, Instance};
use crate::problem::with_game;
use crate::searchers::{self, Spec};

/// Published lengths are rounded.
const RELATIVE_TOLERANCE: f64 = 1e-5;

#[derive(clap::Args)]
pub struct Args {
    /// The searchers, with commas between
    #[arg(long, value_name = "SEARCHERS", value_delimiter = ',', required = true)]
    using: Vec<Spec>,
    /// Write a CSV row for each run as it ends; --format csv sends the rows to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many searches run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    searcher: SearcherArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    args.searcher.check_used_by(&args.using)?;
    let promised = args.output.as_deref().and_then(promised_kind);
    if let Some(kind) = promised.filter(|kind| !["csv", "txt"].contains(kind)) {
        refuse!("an experiment's rows are CSV, so -o should end in .csv, not .{kind}");
    }
    let instances = args.batch.load(args.searcher.seed.unwrap_or(0))?;
    // A searcher that does not fit fails here, before the output file is touched.
    for spec in &args.using {
        with_game!(&instances[0].problem, game => searchers::build(game, spec, &args.searcher).map(drop))?;
    }
    let out: Box<dyn Write + Send> = match &args.output {
        Some(path) => Box::new(File::create(writable(path)?).map_err(|error| {
            Failure::new(format!("{} cannot be written: {error}", path.display()))
        })?),
        None if console.format == Format::Csv => Box::new(io::stdout()),
        None => Box::new(io::sink()),
    };
    let mut rows = TableWriter::new(Table::new(Trial::headings()), Format::Csv, out);
    let (mut progress, mut done, total) = (Progress::new(), 0, instances.len() * args.using.len());
    let (instances, budget) = (&instances, args.budget.plain());
    let finished = move |trial: &Trial| {
        done += 1;
        progress.bar("searching", done, total as u64);
        rows.row(trial.row(&instances[trial.problem].name))?;
        Ok(rows.flush()?)
    };
    let search = |problem: usize, searcher: usize| -> Result<Summary> {
        with_game!(&instances[problem].problem, game => {
            let searcher = searchers::build(game, &args.using[searcher], &args.searcher)?;
            Ok(Summary::of(&*searcher, Run::new(game).budget(budget.clone()))?)
        })
    };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    let experiment = pool
        .install(|| Experiment::run_with((instances.len(), args.using.len()), search, finished))?;
    if console.format != Format::Csv || args.output.is_some() {
        console.show(&experiment)?;
        console.flush()?;
    }
    Ok(check(&experiment, instances))
}

fn check(experiment: &Experiment, instances: &[Instance]) -> Status {
    let ended = experiment.trials.iter().filter(|trial| !trial.summary.is_out_of_budget());
    let checked: Vec<(&Trial, f64)> =
        ended.filter_map(|trial| Some((trial, instances[trial.problem].expected?))).collect();
    let is_right = |trial: &Trial, expected: f64| {
        trial
            .answer()
            .is_some_and(|answer| (answer - expected).abs() <= RELATIVE_TOLERANCE * expected.abs())
    };
    let wrong: Vec<_> =
        checked.iter().filter(|&&(trial, expected)| !is_right(trial, expected)).collect();
    if let Some((trial, expected)) = wrong.first() {
        let (searcher, problem) = (&trial.summary.profile.name, &instances[trial.problem].name);
        let answer = trial.answer().map_or("nothing".into(), number);
        note(format!(
            "the answer differs from the file's in {}; first, {searcher} finds {answer} for {problem}, not {}",
            counted(wrong.len(), "run"),
            number(*expected)
        ));
        return Status::CheckFailed;
    } else if !checked.is_empty() {
        note(format!("the answer is the file's in all of {}", counted(checked.len(), "run")));
    }
    Status::out_of_budget_if(experiment.trials.iter().any(|trial| trial.summary.is_out_of_budget()))
}
