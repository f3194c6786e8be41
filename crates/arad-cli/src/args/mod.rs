//! The command line. The doc comments here are the text of `--help`.

mod budget;
mod problem;
mod searcher;

use arad::teach::Format;
use clap::{Args, Parser, Subcommand};

pub use self::budget::BudgetArgs;
pub use self::problem::{ProblemArgs, ProblemOptions};
pub use self::searcher::{RuleArgs, SearcherArgs};
use crate::commands::{
    check, compare, contest, draw, exercise, experiment, overhead, play, search, solve, train,
};

const PROBLEMS: &str = "\
Problems:
  heaps:3,2,1      take from one heap, or equally from two; the last stone loses
  nim:1,3,5,7      wythoff:3,5  imitation:3,5  poker:3,4,5
  romania          the road map, from Arad to Bucharest
  uniform:10,5     a tree with branching factor 10 and depth 5
  puzzle:7,2,4,5,0,6,8,3,1  queens:8  jugs:4,3  missionaries:3,3,2
  tictactoe        connect4:4453  tree:[[3,12,8],[2,4,6]]
  a file, or -     a graph (.txt, .csv, .dot), a grid (.map) or a game tree

Searchers:
  bfs  dfs  dls  ids  ucs  greedy  astar  wastar  idastar  rbfs  bidirectional
  minimax  alphabeta  expectimax  mcts  solver  maxn
  with a heuristic or improvements: astar:misplaced  alphabeta+ordering+table

Try: arad compare heaps:3,2,1";

/// Compare, trace, solve, play and draw AI searches
#[derive(Parser)]
#[command(name = "arad", version, after_help = PROBLEMS, arg_required_else_help = true, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the moves from the start
    Moves(ProblemArgs),
    /// Run one searcher
    Search(search::Args),
    /// Run several searchers, and set their counts side by side
    Compare(compare::Args),
    /// Measure what iterative deepening costs over depth-limited search
    Overhead(overhead::Args),
    /// Say who wins a position, how, and why
    #[command(alias = "analyze")]
    Analyse(solve::AnalyseArgs),
    /// Analyse every heap position that fits under this one
    Table(solve::Args),
    /// Count distinct positions, tree nodes and possible games
    Count(solve::Args),
    /// Play a game at the terminal
    Play(play::Args),
    /// Play a series of games between two computer players
    Match(contest::Args),
    /// Learn a game by Q-learning, and show the learning curve
    Train(train::Args),
    /// Draw a search, a game or a map, or make a page that steps through a search
    Draw(draw::Args),
    /// Mark a trace made by hand
    Check(check::Args),
    /// Test whether a heuristic is admissible and consistent
    Audit(check::AuditArgs),
    /// Set an exercise, with its answer key
    Exercise(exercise::Args),
    /// Run searchers over many problems, on all cores
    Experiment(experiment::Args),
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Print one JSON object and nothing else
    #[arg(long, global = true, conflicts_with = "format")]
    pub json: bool,
    /// text (default), markdown, latex, csv or json
    #[arg(long, global = true)]
    pub format: Option<Format>,
}

#[derive(Args)]
pub struct PlotArgs {
    /// Also draw a plot: .svg or .tex
    #[arg(long, short, value_name = "FILE", value_parser = plot_path)]
    pub output: Option<std::path::PathBuf>,
}

fn plot_path(text: &str) -> Result<std::path::PathBuf, arad::draw::DrawError> {
    arad::draw::ending(text.as_ref(), &["svg", "tex"]).map(|_| text.into())
}

impl PlotArgs {
    pub fn save(&self, plot: impl FnOnce() -> arad::draw::Plot) -> crate::failure::Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        Ok(plot().figure().save(crate::files::writable(path)?)?)
    }
}

/// Reads a count such as `100000`, `100,000` or `1e5`.
pub fn count(text: &str) -> Result<u64, String> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { text.replace(',', "") } else { text.into() };
    arad_text::whole_number(&digits, "count").or_else(|error| {
        let whole = |value: &f64| value.fract() == 0.0 && (0.0..1.8e19).contains(value);
        digits.parse().ok().filter(whole).map(|value| value as u64).ok_or(error)
    })
}

/// Whole numbers, typed as `5`, `2,3,10` or `2-10`.
#[derive(Clone)]
pub struct Numbers(pub Vec<u32>);

/// Reads `2-5`, or `3` for `3-3`.
pub fn range(text: &str) -> Result<std::ops::RangeInclusive<u64>, String> {
    arad_text::whole_range(text, "number")
}

impl std::str::FromStr for Numbers {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut numbers = Vec::new();
        for part in text.split(',') {
            // One past the longest sweep, so that a longer one is refused and not cut short.
            for number in range(part)?.take(1001) {
                numbers.push(number.try_into().map_err(|_| format!("{number} is too large"))?);
            }
        }
        Ok(Self(numbers))
    }
}
