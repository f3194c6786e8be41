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
        ];
        options.into_iter().filter(|&(_, is_given)| is_given).map(|(name, _)| name)
    }
}
