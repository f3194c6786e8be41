use arad::Run;
use arad::teach::{Summary, trace};

use crate::args::{BudgetArgs, ProblemArgs, SearcherArgs};
use crate::console::{Console, Progress};
use crate::failure::{Result, Status};
use crate::problem::with_game;
use crate::searchers::{self, Searchable, Spec};

#[derive(clap::Args)]
pub struct Args {
    /// The searcher, such as bfs, astar:misplaced or alphabeta+table
    #[arg(long, value_name = "SEARCHER")]
    using: Spec,
    /// Show every step
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    searcher: SearcherArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    args.searcher.check_used_by(std::slice::from_ref(&args.using))?;
    with_game!(&args.problem.load()?, game => search(game, args, console))
}

fn search<G: Searchable>(game: &G, args: &Args, console: &mut Console) -> Result<Status> {
    let searcher = searchers::build(game, &args.using, &args.searcher)?;
    searchers::refuse_absurd(game, &args.budget)?;
    let run = Run::new(game).budget(args.budget.cancellable());
    let summary = if args.trace {
        trace(&*searcher, run, console.format, &mut console.out)?
    } else {
        let summary = Summary::of(&*searcher, run.observer(Progress::new()))?;
        console.show(&summary)?;
        summary
    };
    Ok(Status::out_of_budget_if(summary.is_out_of_budget()))
}
