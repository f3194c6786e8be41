use std::str::FromStr;

use arad::Improvement;
use arad_text::{UnknownName, named_enum};

use crate::args::SearcherArgs;
use crate::failure::{Result, refuse};

named_enum! {
    pub enum Kind as "searcher" {
        Bfs = "bfs",
        Dfs = "dfs",
        Dls = "dls",
        Ids = "ids",
        Ucs = "ucs",
        Greedy = "greedy",
        AStar = "astar",
        WeightedAStar = "wastar",
        IdaStar = "idastar",
        Rbfs = "rbfs",
        Bidirectional = "bidirectional",
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Expectimax = "expectimax",
        Mcts = "mcts",
        Solver = "solver",
        MaxN = "maxn",
    }
}

impl Kind {
    pub fn is_informed(self) -> bool {
        matches!(
            self,
            Self::Greedy | Self::AStar | Self::WeightedAStar | Self::IdaStar | Self::Rbfs
        )
    }

    pub fn keeps_only_its_path(self) -> bool {
        matches!(self, Self::Dls | Self::Ids | Self::IdaStar | Self::Rbfs)
    }

    pub fn plays(self) -> bool {
        self as u8 >= Self::Minimax as u8
    }

    /// What a problem must be for this searcher, if not just any.
    pub fn needs(self) -> &'static str {
        match self {
            Self::Bidirectional => {
                "a problem that can be searched backwards: a graph, a grid, a puzzle or missionaries"
            }
            Self::MaxN => "a game for three players or more, such as nim:7 --players 3",
            _ => "a game for two players, such as heaps:3,2,1",
        }
    }
}

/// A searcher as it is typed: `bfs`, `astar:misplaced` or `alphabeta+ordering+table`.
#[derive(Clone)]
pub struct Spec {
    pub kind: Kind,
    pub heuristic: Option<String>,
    pub improvements: Vec<Improvement>,
}

impl From<Kind> for Spec {
    fn from(kind: Kind) -> Self {
        Self { kind, heuristic: None, improvements: Vec::new() }
    }
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let (name, heuristic) =
            text.split_once(':').map_or((text, None), |(name, rest)| (name, Some(rest.into())));
        let mut parts = name.split('+');
        let kind: Kind = parts
            .next()
            .unwrap_or_default()
            .replace('*', "star")
            .parse()
            .map_err(|error: UnknownName| error.to_string())?;
        let improvements: Vec<Improvement> = parts
            .map(str::parse)
            .collect::<std::result::Result<_, UnknownName>>()
            .map_err(|error| error.to_string())?;
        if heuristic.is_some() && !kind.is_informed() {
            Err(format!("{kind} uses no heuristic"))
        } else if !improvements.is_empty() && kind != Kind::AlphaBeta {
            Err(format!("improvements are for alphabeta, not {kind}"))
        } else {
            Ok(Self { kind, heuristic, improvements })
        }
    }
}

impl SearcherArgs {
    /// Refuses an option that none of these searchers would use, rather than ignore it.
    pub fn check_used_by(&self, specs: &[Spec]) -> Result<()> {
        use Kind::{AStar, AlphaBeta, Dls, Expectimax, Ids, Mcts, Minimax, WeightedAStar};
        let any_of = |kinds: &[Kind]| specs.iter().any(|spec| kinds.contains(&spec.kind));
        let options = [
            ("limit", self.limit.is_some(), any_of(&[Dls, Ids, Minimax, AlphaBeta, Expectimax])),
            (
                "heuristic",
                self.heuristic.is_some(),
                specs.iter().any(|spec| spec.kind.is_informed()),
            ),
            ("weight", self.weight.is_some(), any_of(&[AStar, WeightedAStar])),
            ("with", !self.with.is_empty(), any_of(&[AlphaBeta])),
            ("table-entries", self.table_entries.is_some(), any_of(&[AlphaBeta])),
            ("simulations", self.simulations.is_some(), any_of(&[Mcts])),
            ("exploration", self.exploration.is_some(), any_of(&[Mcts])),
        ];
        if let Some((name, ..)) =
            options.iter().find(|(_, is_given, is_used)| *is_given && !is_used)
        {
            let names: Vec<&str> = specs.iter().map(|spec| spec.kind.name()).collect();
            refuse!(
                "--{name} does not apply to {}",
                if names.is_empty() { "these players".into() } else { names.join(" or ") }
            );
        }
        Ok(())
    }
}
