#[derive(clap::Args)]
pub struct ProblemArgs {
    /// Such as heaps:3,2,1, romania or a file; `arad --help` lists them all
    pub problem: String,
    #[command(flatten)]
    pub options: ProblemOptions,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Problem")]
#[allow(clippy::struct_excessive_bools)]
pub struct ProblemOptions {
    /// The start
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    pub from: Option<String>,
    /// The goal; on a graph, several with commas between
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    pub to: Option<String>,
    /// In a heap game, taking the last stone loses
    #[arg(long, conflicts_with = "normal")]
    pub misere: bool,
    /// In a heap game, taking the last stone wins
    #[arg(long)]
    pub normal: bool,
    /// Of the moves that reach one position, keep only the first
    #[arg(long)]
    pub distinct: bool,
    /// In Nim, the amounts that may be taken, such as 1-3 or 1,3,4
    #[arg(long, value_name = "AMOUNTS", allow_hyphen_values = true)]
    pub take: Option<arad::heaps::Amounts>,
    /// In Nim, the number of players [default: 2]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// Wythoff: p-1 moves may be blocked. Imitation: p-1 imitations in a row [default: 1]
    #[arg(long, allow_negative_numbers = true)]
    pub p: Option<u64>,
    /// Wythoff and Imitation: the two amounts differ by less than m [default: 1]
    #[arg(long, allow_negative_numbers = true)]
    pub m: Option<u64>,
    /// In Poker Nim, each player's reserve [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub reserve: Option<u64>,
    /// Every edge of a graph file can be followed both ways
    #[arg(long)]
    pub undirected: bool,
    /// On a grid, move up, left, right and down only
    #[arg(long)]
    pub no_diagonals: bool,
    /// Who moves at each level of a tree, repeating: max, min, chance [default: max,min]
    #[arg(long, value_delimiter = ',')]
    pub layers: Vec<String>,
}

impl ProblemOptions {
    /// The options that were given, by name.
    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        let options = [
            ("from", self.from.is_some()),
            ("to", self.to.is_some()),
            ("misere", self.misere),
            ("normal", self.normal),
            ("distinct", self.distinct),
            ("undirected", self.undirected),
            ("no-diagonals", self.no_diagonals),
            ("layers", !self.layers.is_empty()),
            ("take", self.take.is_some()),
            ("players", self.players.is_some()),
            ("p", self.p.is_some()),
            ("m", self.m.is_some()),
            ("reserve", self.reserve.is_some()),
        ];
        options.into_iter().filter(|&(_, is_given)| is_given).map(|(name, _)| name)
    }
}
