//! The searcher of ours that a student's is held to.

use arad_boards::GameTree;
use arad_game::Game;
use arad_graphs::Route;
use arad_search::AnySearcher;

use crate::failure::{Failure, refuse};
use crate::loan::Given;
use crate::options::Options;
use crate::searcher::{RULE_FLAGS, Settings, Setup, Spec};
use crate::searchers::{
    alphabeta, astar, bfs, dfs, dls, expectimax, greedy, idastar, ids, minimax, ucs,
};
use crate::specs;

/// A searcher that a student's can be checked against.
pub enum Reference {
    /// One that finds paths.
    Paths(Box<dyn AnySearcher<Route>>),
    /// One that searches game trees.
    Trees(Box<dyn AnySearcher<GameTree>>),
}

impl Reference {
    /// The one called `name`. `rules` are the names and values of a convention and its choices.
    pub fn called(name: &str, rules: Vec<(String, String)>) -> Result<Self, Failure> {
        fn setup<'a, G: Game>(spec: &'a Spec, options: &'a Options) -> Setup<'a, G> {
            Setup::new(spec, options, Settings { limit: spec.limit, ..Settings::read(options) })
        }
        let rules: Vec<_> =
            rules.into_iter().map(|(name, text)| (name, Given::Text(text))).collect();
        let (spec, options) = (&specs::parse(name)?, &Options::read(&rules, &RULE_FLAGS)?);
        let (on_graphs, on_trees) =
            (&setup::<Route>(spec, options), &setup::<GameTree>(spec, options));
        if spec.kind.plays() && (spec.limit.is_some() || !spec.switches.is_empty()) {
            refuse!("give {} alone, since the check sets the depth", spec.kind.name);
        }
        Ok(match spec.kind.name {
            "bfs" => Self::Paths(Box::new(bfs::make(on_graphs)?)),
            "dfs" => Self::Paths(Box::new(dfs::make(on_graphs)?)),
            "dls" => Self::Paths(Box::new(dls::make(on_graphs)?)),
            "ids" => Self::Paths(Box::new(ids::make(on_graphs)?)),
            "ucs" => Self::Paths(Box::new(ucs::make(on_graphs)?)),
            "greedy" => Self::Paths(Box::new(greedy::make(on_graphs)?)),
            "astar" => Self::Paths(Box::new(astar::make(on_graphs)?)),
            "idastar" => Self::Paths(Box::new(idastar::make(on_graphs)?)),
            "minimax" => Self::Trees(Box::new(minimax::make(on_trees)?)),
            "alphabeta" => Self::Trees(Box::new(alphabeta::make(on_trees)?)),
            "expectimax" => Self::Trees(Box::new(expectimax::make(on_trees)?)),
            other => refuse!(
                "a searcher can be checked against bfs, dfs, dls, ids, ucs, greedy, astar, idastar, minimax, alphabeta or expectimax, but not {other}"
            ),
        })
    }
}
