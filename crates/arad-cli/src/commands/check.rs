//! The commands that mark a student's work: `check` and `audit`.

use arad::check::{Audit, Marking};

use crate::args::{BudgetArgs, ProblemArgs, SearcherArgs};
use crate::console::{Console, Progress};
use crate::failure::{Result, Status, refuse};
use crate::problem::with_game;
use crate::searchers::{self, Searchable, Spec};

#[derive(clap::Args)]
pub struct Args {
    /// The searcher
    #[arg(long, value_name = "SEARCHER")]
    using: Spec,
    /// The states as you expanded them; for alphabeta or minimax, the leaves as you evaluated them
    #[arg(long, visible_alias = "leaves", value_name = "LIST", allow_hyphen_values = true)]
    order: String,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    searcher: SearcherArgs,
}

#[derive(clap::Args)]
pub struct AuditArgs {
    /// zero; on a puzzle manhattan, misplaced or pdb; on a graph a file of estimates
    #[arg(long, value_name = "NAME")]
    heuristic: Option<String>,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

fn status(passes: bool) -> Status {
    if passes { Status::Answered } else { Status::CheckFailed }
}

pub fn check(args: &Args, console: &mut Console) -> Result<Status> {
    args.searcher.check_used_by(std::slice::from_ref(&args.using))?;
    let marking = with_game!(&args.problem.load()?, game => mark(game, args))?;
    console.show(&marking)?;
    Ok(status(marking.mistake.is_none()))
}

fn mark<G: Searchable>(game: &G, args: &Args) -> Result<Marking> {
    if let Some(why) = game.why_unsolvable() {
        refuse!("there is no trace to check: the search is {why}");
    }
    Marking::of_any(
        game,
        |rules| searchers::build_with(game, &args.using, &args.searcher, rules),
        args.searcher.rules.rules(),
        &args.order,
    )
}

pub fn audit(args: &AuditArgs, console: &mut Console) -> Result<Status> {
    let audit = with_game!(&args.problem.load()?, game => {
        searchers::refuse_absurd(game, &args.budget)?;
        let heuristic = searchers::guide(game, args.heuristic.as_deref())?;
        Progress::during("visiting every state", || Audit::of(game, &heuristic, &args.budget.plain()))?
    });
    console.show(&audit)?;
    Ok(status(audit.passes()))
}
