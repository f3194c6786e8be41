use arad::teach::Contest;

use crate::agents::{self, AgentArgs};
use crate::args::ProblemArgs;
use crate::console::{Console, Progress};
use crate::failure::{Result, Status, refuse};
use crate::problem::with_two_players;

#[derive(clap::Args)]
pub struct Args {
    /// Two players: perfect, random, qlearning, or game-tree searchers
    #[arg(long, value_name = "ONE,OTHER", value_delimiter = ',', required = true)]
    using: Vec<String>,
    /// How many games
    #[arg(long, default_value = "20", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Begin each pair of games with this many random moves
    #[arg(long, default_value = "0", value_name = "MOVES")]
    opening: usize,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    agents: AgentArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    let [one, other] = &args.using[..] else {
        refuse!("a match needs two players, such as --using mcts,random")
    };
    args.agents.searcher.check_used_by(&agents::searchers_among(&args.using))?;
    let seed = args.agents.searcher.seed.unwrap_or(0);
    let contest = with_two_players!(&args.problem.load()?, game => {
        let mut one = args.agents.build(game, one, seed)?;
        let mut other = args.agents.build(game, other, seed.wrapping_add(1))?;
        Progress::during("playing", || Contest::play(game, [&mut *one, &mut *other], args.games as usize, args.opening, seed))?
    }, else refuse!("a match needs a game for two players, which {} is not", args.problem.problem));
    console.show(&contest)?;
    Ok(Status::Answered)
}
