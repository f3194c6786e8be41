//! The commands that solve a whole game: `analyse`, `table` and `count`.

use arad::prelude::*;
use arad::solver;

use crate::args::{BudgetArgs, ProblemArgs};
use crate::console::{Console, Progress};
use crate::failure::{Result, Status, refuse};
use crate::problem::{Problem, with_game};
use crate::searchers::refuse_absurd;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

#[derive(clap::Args)]
pub struct AnalyseArgs {
    /// Find every winning move, even where that costs far more than the verdict
    #[arg(long)]
    all_moves: bool,
    #[command(flatten)]
    args: Args,
}

pub fn analyse(
    AnalyseArgs { all_moves, args }: &AnalyseArgs,
    console: &mut Console,
) -> Result<Status> {
    let problem = args.problem.load()?;
    let game: &dyn Analyse = match &problem {
        Problem::Heaps(game) => game,
        Problem::Imitation(game) => game,
        Problem::Poker(game) => game,
        Problem::Party(game) => game,
        Problem::Blocking(game) => game,
        Problem::TicTacToe(game) => game,
        Problem::ConnectFour(game) => game,
        Problem::Tree(game) => game,
        _ => refuse!(
            "analyse needs a game between players, which {} is not; try search",
            args.problem.problem
        ),
    };
    let budget = args.budget.plain();
    console.show(&Progress::during("solving", || {
        if *all_moves { game.analyse_all_moves(&budget) } else { game.analyse(&budget) }
    })?)?;
    Ok(Status::Answered)
}

pub fn table(args: &Args, console: &mut Console) -> Result<Status> {
    let problem = args.problem.load()?;
    let Some(game) = problem.as_tabulated() else {
        refuse!(
            "table needs a heap game, such as heaps:10,10, which {} is not",
            args.problem.problem
        )
    };
    console.show(&Progress::during("solving", || game.table(&args.budget.plain()))?)?;
    Ok(Status::Answered)
}

pub fn count(args: &Args, console: &mut Console) -> Result<Status> {
    with_game!(&args.problem.load()?, game => count_game(game, args, console))
}

fn count_game<G: Game>(game: &G, args: &Args, console: &mut Console) -> Result<Status> {
    refuse_absurd(game, &args.budget)?;
    let run = || Run::new(game).budget(args.budget.plain()).observer(Progress::new());
    console.show(&solver::count(run())?)?;
    Ok(Status::Answered)
}
