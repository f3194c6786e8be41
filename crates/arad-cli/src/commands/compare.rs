use arad::Run;
use arad::search::Family;
use arad::teach::{Comparison, Summary, deepening_depth};

use crate::args::{BudgetArgs, PlotArgs, ProblemArgs, SearcherArgs};
use crate::console::{Console, Progress};
use crate::failure::{Result, Status};
use crate::problem::with_game;
use crate::searchers::{self, Kind, Searchable, Spec};

#[derive(clap::Args)]
pub struct Args {
    /// The searchers, with commas between [default: every one that fits]
    #[arg(long, value_name = "SEARCHERS", value_delimiter = ',')]
    using: Vec<Spec>,
    /// Also print the textbook's summary table, and the rules in force
    #[arg(long)]
    properties: bool,
    #[command(flatten)]
    plot: PlotArgs,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    searcher: SearcherArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    let comparison = with_game!(&args.problem.load()?, game => compare(game, args))?;
    console.show(&comparison)?;
    if args.properties {
        console.show_also(&comparison.properties())?;
        console.show_also(&comparison.rules())?;
    }
    Ok(Status::out_of_budget_if(comparison.results.iter().any(Summary::is_out_of_budget)))
}

fn compare<G: Searchable>(game: &G, args: &Args) -> Result<Comparison> {
    searchers::refuse_absurd(game, &args.budget)?;
    let (budget, rules) = (args.budget.cancellable(), args.searcher.rules.rules());
    let (mut specs, mut searchers, mut notes) = (args.using.clone(), Vec::new(), Vec::new());
    if specs.is_empty() {
        let mut kinds = game.usual_searchers();
        if args.searcher.heuristic.is_some() && !kinds.contains(&Kind::AStar) {
            kinds.extend([Kind::Greedy, Kind::AStar]);
        }
        if rules.choices(Family::PathOnly).repeats.remembers_states() {
            kinds.retain(|kind| !kind.keeps_only_its_path());
            notes.push(
                "The searchers that keep only their path cannot use this rule for repeats.".into(),
            );
        }
        specs = kinds.into_iter().map(Spec::from).collect();
    }
    args.searcher.check_used_by(&specs)?;
    let has_dls = specs.iter().any(|spec| spec.kind == Kind::Dls);
    for spec in &specs {
        let mut settings = args.searcher.clone();
        match (spec.kind, settings.limit) {
            (Kind::Dls, None) if game.why_unsolvable().is_some() => settings.limit = Some(0),
            (Kind::Dls, None) => {
                let run = Run::new(game).budget(budget.clone()).observer(Progress::new());
                let (depth, found) = deepening_depth(run, rules)?;
                let ending = if found { "finds the goal" } else { "stops" };
                notes.push(format!("dls uses limit {depth}, the depth at which ids {ending}."));
                settings.limit = Some(depth);
            }
            (Kind::Dls, Some(limit)) => {
                notes.push(format!("dls uses limit {limit}; no other searcher has one."))
            }
            _ if has_dls => settings.limit = None,
            _ => {}
        }
        searchers.push(searchers::build(game, spec, &settings)?);
    }
    notes.extend(game.why_unsolvable().map(|why| format!("The searchers were {why}.")));
    let searchers: Vec<_> = searchers.iter().map(AsRef::as_ref).collect();
    let mut comparison = Comparison::within(game, &searchers, &budget, Progress::new())?;
    comparison.notes = notes;
    if args.plot.output.is_some() {
        // Counting by depth would slow the timed runs, so the plot has runs of its own.
        let plot = arad::draw::Plot::nodes_by_depth(game, &searchers, &budget)?;
        args.plot.save(|| plot)?;
    }
    Ok(comparison)
}
