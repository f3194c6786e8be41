use arad::teach::Training;
use arad_text::grouped;

use crate::agents::LearningArgs;
use crate::args::{BudgetArgs, PlotArgs, ProblemArgs};
use crate::console::{Console, Progress, note};
use crate::failure::{Result, Status, refuse};
use crate::problem::with_two_players;
use crate::searchers::refuse_absurd;

#[derive(clap::Args)]
pub struct Args {
    /// The seed
    #[arg(long, default_value = "0")]
    seed: u64,
    #[command(flatten)]
    plot: PlotArgs,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    learning: LearningArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    let (settings, budget, mut progress) =
        (args.learning.settings(args.seed), args.budget.plain(), Progress::new());
    let report = move |episodes, share: f64| {
        progress.bar(
            &format!("right after {} episodes:", grouped(episodes)),
            (share * 100.0) as u64,
            100,
        );
    };
    let training = with_two_players!(&args.problem.load()?, game => {
        refuse_absurd(game, &args.budget)?;
        Training::run(game, &settings, &budget, report)?.0
    }, else refuse!("train needs a game for two players, which {} is not", args.problem.problem));
    args.plot.save(|| arad::draw::Plot::learning_curve(&training))?;
    console.show(&training)?;
    if console.is_for_people() {
        console.flush()?;
        note("to play against it, use play with --opponent qlearning");
    }
    Ok(Status::Answered)
}
