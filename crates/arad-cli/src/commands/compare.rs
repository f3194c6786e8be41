use arad::Run;
use arad::teach::{Comparison, Summary, deepening_depth};

use crate::args::{BudgetArgs, ProblemArgs, SearcherArgs};
use crate::console::{Console, Progress};
use crate::failure::{Result, Status};
use crate::problem::with_game;
use crate::searchers::{self, Kind, Searchable};

#[derive(clap::Args)]
pub struct Args {
    /// The searchers, with commas between [default: every one that fits]
    #[arg(long, value_name = "SEARCHERS", value_delimiter = ',')]
    using: Vec<Kind>,
    /// Also print the textbook's summary table, and the rules in force
    #[arg(long)]
    properties: bool,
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
    let kinds = if args.using.is_empty() { game.usual_searchers() } else { args.using.clone() };
    let budget = args.budget.cancellable();
    let (mut searchers, mut notes) = (Vec::new(), Vec::new());
    for kind in kinds {
        let mut settings = args.searcher.clone();
        if kind == Kind::Dls && settings.limit.is_none() {
            let run = Run::new(game).budget(budget.clone()).observer(Progress::new());
            let (depth, found) = deepening_depth(run, settings.rules.rules())?;
            let ending = if found { "finds the goal" } else { "stops" };
            notes.push(format!("dls uses limit {depth}, the depth at which ids {ending}."));
            settings.limit = Some(depth);
        }
        searchers.push(searchers::build(game, kind, &settings)?);
    }
    let searchers: Vec<_> = searchers.iter().map(AsRef::as_ref).collect();
    let mut comparison = Comparison::within(game, &searchers, &budget, Progress::new())?;
    comparison.notes = notes;
    Ok(comparison)
}
