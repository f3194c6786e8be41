//! From a searcher's name to a searcher for one type of game.

use arad::heaps::{ImitationNim, PartyNim, PokerNim};
use arad::prelude::*;
use arad_text::{grouped, named_enum};

use crate::args::{BudgetArgs, SearcherArgs};
use crate::failure::{Result, refuse};

/// A start with more moves than this is searched only on request.
const MOST_MOVES: usize = 10_000_000;

named_enum! {
    pub enum Kind as "searcher" {
        Bfs = "bfs",
        Dfs = "dfs",
        Dls = "dls",
        Ids = "ids",
        Ucs = "ucs",
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Solver = "solver",
        MaxN = "maxn",
    }
}

pub type Boxed<G> = Box<dyn AnySearcher<G>>;

/// A game that the command line can search.
pub trait Searchable: Game + Sized {
    /// What `compare` runs unless told otherwise.
    fn usual_searchers(&self) -> Vec<Kind> {
        vec![Kind::Bfs, Kind::Dfs, Kind::Dls, Kind::Ids, Kind::Ucs]
    }

    /// The searchers that need more than [`Game`].
    fn special_searcher(&self, _kind: Kind, _args: &SearcherArgs) -> Option<Boxed<Self>> {
        None
    }
}

impl Searchable for Route {}

impl Searchable for UniformTree {}

impl Searchable for PartyNim {
    fn usual_searchers(&self) -> Vec<Kind> {
        vec![Kind::MaxN]
    }

    fn special_searcher(&self, kind: Kind, _: &SearcherArgs) -> Option<Boxed<Self>> {
        (kind == Kind::MaxN).then(|| Box::new(MaxN::new()) as _)
    }
}

macro_rules! searchable_for_two {
    ($($game:ty),+) => {$(
        impl Searchable for $game {
            fn usual_searchers(&self) -> Vec<Kind> {
                use Kind::*;
                vec![Bfs, Dfs, Dls, Ids, Ucs, Minimax, AlphaBeta, Solver]
            }

            fn special_searcher(&self, kind: Kind, args: &SearcherArgs) -> Option<Boxed<Self>> {
                match kind {
                    Kind::Minimax => Some(Box::new(Minimax::new())),
                    Kind::AlphaBeta => Some(Box::new(AlphaBeta::new().rules(args.rules.rules()))),
                    Kind::Solver => Some(Box::new(Memoised::new())),
                    _ => None,
                }
            }
        }
    )+};
}

searchable_for_two!(HeapGame, ImitationNim, PokerNim);

pub fn build<G: Searchable>(game: &G, kind: Kind, args: &SearcherArgs) -> Result<Boxed<G>> {
    let rules = args.rules.rules();
    Ok(match (kind, args.limit) {
        (Kind::Bfs, _) => Box::new(Bfs::new().rules(rules)),
        (Kind::Dfs, _) => Box::new(Dfs::new().rules(rules)),
        (Kind::Dls, None) => refuse!("dls needs a depth limit, such as --limit 3"),
        (Kind::Dls, Some(limit)) => Box::new(Dls::new(limit).rules(rules)),
        (Kind::Ids, None) => Box::new(Ids::new().rules(rules)),
        (Kind::Ids, Some(limit)) => Box::new(Ids::new().rules(rules).limit(limit)),
        (Kind::Ucs, _) => Box::new(Ucs::new().rules(rules)),
        _ => match game.special_searcher(kind, args) {
            Some(searcher) => searcher,
            None => refuse!("{kind} needs a game for two players, such as heaps:3,2,1"),
        },
    })
}

/// Refuses a search that could not even finish its first expansion.
pub fn refuse_absurd<G: Game>(game: &G, budget: &BudgetArgs) -> Result<()> {
    let start = game.start();
    if budget.max_nodes.is_none() && game.moves(&start).nth(MOST_MOVES).is_some() {
        let (start, most) = (game.label(&start), grouped(MOST_MOVES));
        refuse!("{start} has more than {most} moves; to search it all the same, set --max-nodes");
    }
    Ok(())
}
