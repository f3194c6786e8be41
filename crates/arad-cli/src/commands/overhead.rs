use arad::lessons::{Overhead, Sweep};

use crate::args::{BudgetArgs, Numbers, PlotArgs, ProblemOptions, RuleArgs};
use crate::console::{Console, Progress};
use crate::failure::{Result, Status, refuse};
use crate::problem::{self, with_game};
use crate::searchers::refuse_absurd;

#[derive(clap::Args)]
pub struct Args {
    /// Measure on this problem, not on a uniform tree
    problem: Option<String>,
    /// The branching factor b; a list or range (2-10) makes a sweep [default: 10]
    #[arg(long, short, value_name = "B", conflicts_with = "problem", allow_hyphen_values = true)]
    branching: Option<Numbers>,
    /// The depth d; a list or range makes a sweep [default: 5, or a problem's goal depth]
    #[arg(long, short, value_name = "D", allow_hyphen_values = true, alias = "limit")]
    depth: Option<Numbers>,
    #[command(flatten)]
    plot: PlotArgs,
    #[command(flatten)]
    options: ProblemOptions,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    let budget = args.budget.cancellable();
    let depths = args.depth.as_ref().map(|depths| &depths.0[..]);
    let overhead = if let Some(text) = &args.problem {
        let limit = match depths {
            None => None,
            Some(&[depth]) => Some(depth as usize),
            Some(_) => refuse!("a sweep needs a uniform tree; give {text} one --depth, or none"),
        };
        with_game!(&problem::load(text, &args.options)?, game => {
            refuse_absurd(game, &args.budget)?;
            Progress::during("counting", || Overhead::of(game, limit, args.rules.rules(), &budget))?
        })
    } else {
        args.options.allow_only("", "a uniform tree")?;
        if args.rules.rules() != arad::Rules::default() {
            refuse!("a convention needs a problem to apply to, such as uniform:10,5");
        }
        let branchings = args.branching.as_ref().map_or(&[10][..], |numbers| &numbers.0);
        match (branchings, depths.unwrap_or(&[5])) {
            (&[branching], &[depth]) => {
                Progress::during("counting", || Overhead::uniform(branching, depth, &budget))?
            }
            (branchings, depths) => {
                let sweep =
                    Progress::during("counting", || Sweep::new(branchings, depths, &budget))?;
                args.plot.save(|| sweep.plot())?;
                console.show(&sweep)?;
                return Ok(Status::out_of_budget_if(
                    sweep.results.iter().any(|one| one.stopped().is_some()),
                ));
            }
        }
    };
    if overhead.stopped().is_none() {
        args.plot.save(|| overhead.plot())?;
    }
    console.show(&overhead)?;
    Ok(Status::out_of_budget_if(overhead.stopped().is_some()))
}
