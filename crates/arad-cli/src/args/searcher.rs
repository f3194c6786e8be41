use arad::search::{ChildOrder, Cuts, FirstChild, GoalTest, Outdated, Ties};
use arad::{Convention, Repeats, Rules};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Searcher")]
pub struct SearcherArgs {
    /// The depth limit, in moves
    #[arg(long, value_name = "DEPTH", allow_negative_numbers = true)]
    pub limit: Option<usize>,
    /// zero; on a puzzle manhattan, misplaced or pdb; on a graph a file of estimates
    #[arg(long, value_name = "NAME")]
    pub heuristic: Option<String>,
    /// The w in f = g + w·h [default: 1, and 2 for wastar]
    #[arg(long, allow_negative_numbers = true)]
    pub weight: Option<f64>,
    /// For alphabeta: ordering, table, bounds, null-window, deepening, fail-hard
    #[arg(long, value_name = "IMPROVEMENTS", value_delimiter = ',')]
    pub with: Vec<arad::Improvement>,
    /// The most entries in alphabeta's table
    #[arg(long, value_name = "N", value_parser = super::count)]
    pub table_entries: Option<u64>,
    /// For mcts [default: 10000]
    #[arg(long, value_name = "N", value_parser = super::count)]
    pub simulations: Option<u64>,
    /// The exploration constant of mcts [default: √2]
    #[arg(long, value_name = "C", allow_negative_numbers = true)]
    pub exploration: Option<f64>,
    /// The seed for everything random
    #[arg(long)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = "Convention")]
pub struct RuleArgs {
    /// Whose rules to follow: standard (default), aima2, aima3, aima4, cs188 or poole
    #[arg(long, value_name = "BOOK")]
    convention: Option<Convention>,
    /// When a child is dropped: none, parent, path, expanded, reached, replace or cheaper
    #[arg(long, value_name = "RULE")]
    repeats: Option<Repeats>,
    /// Test for the goal on generation, or on removal
    #[arg(long, value_name = "WHEN")]
    goal_test: Option<GoalTest>,
    /// List children as given, or by name
    #[arg(long, value_name = "ORDER")]
    children: Option<ChildOrder>,
    /// Which child a depth-first searcher tries first: first or last
    #[arg(long, value_name = "END")]
    first_child: Option<FirstChild>,
    /// Ties in priority: fifo, lifo, name, lower-g or lower-h
    #[arg(long, value_name = "RULE")]
    ties: Option<Ties>,
    /// An entry made outdated by a cheaper one: skip or expand
    #[arg(long, value_name = "RULE")]
    outdated: Option<Outdated>,
    /// When alpha-beta cuts: on-tie (v ≥ β) or strict (v > β)
    #[arg(long, value_name = "RULE")]
    cuts: Option<Cuts>,
}

impl RuleArgs {
    pub fn rules(self) -> Rules {
        let mut rules = Rules::default();
        macro_rules! set {
            ($($choice:ident),+) => {$(
                rules = self.$choice.map_or(rules, |choice| rules.$choice(choice));
            )+};
        }
        set!(convention, repeats, goal_test, children, first_child, ties, outdated, cuts);
        rules
    }
}
