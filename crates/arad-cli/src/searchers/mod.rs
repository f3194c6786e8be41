//! From a searcher's name to a searcher for one type of game.

mod games;
mod guide;
mod spec;

use arad::Reversible;
use arad::prelude::*;
use arad::search::Profile;
use arad_text::grouped;

pub use self::games::Searchable;
pub use self::guide::guide;
pub use self::spec::{Kind, Spec};
use crate::args::{BudgetArgs, SearcherArgs};
use crate::failure::{Result, refuse};

/// A start with more moves than this is searched only on request.
const MOST_MOVES: usize = 10_000_000;

pub type Boxed<G> = Box<dyn AnySearcher<G>>;

pub fn build<G: Searchable>(game: &G, spec: &Spec, args: &SearcherArgs) -> Result<Boxed<G>> {
    build_with(game, spec, args, args.rules.rules())
}

pub fn build_with<G: Searchable>(
    game: &G,
    spec: &Spec,
    args: &SearcherArgs,
    rules: Rules,
) -> Result<Boxed<G>> {
    let guide = || guide(game, spec.heuristic.as_deref().or(args.heuristic.as_deref()));
    let searcher: Boxed<G> = match (spec.kind, args.limit) {
        (Kind::Bfs, _) => Box::new(Bfs::new().rules(rules)),
        (Kind::Dfs, _) => Box::new(Dfs::new().rules(rules)),
        (Kind::Dls, None) => refuse!("dls needs a depth limit, such as --limit 3"),
        (Kind::Dls, Some(limit)) => Box::new(Dls::new(limit).rules(rules)),
        (Kind::Ids, None) => Box::new(Ids::new().rules(rules)),
        (Kind::Ids, Some(limit)) => Box::new(Ids::new().rules(rules).limit(limit)),
        (Kind::Ucs, _) => Box::new(Ucs::new().rules(rules)),
        (Kind::Greedy, _) => Box::new(Greedy::new().rules(rules).heuristic(guide()?)),
        (Kind::AStar | Kind::WeightedAStar, _) => {
            let weight = args.weight.unwrap_or(if spec.kind == Kind::AStar { 1.0 } else { 2.0 });
            Box::new(AStar::new().rules(rules).weight(weight).heuristic(guide()?))
        }
        (Kind::IdaStar, _) => Box::new(IdaStar::new().rules(rules).heuristic(guide()?)),
        (Kind::Rbfs, _) => Box::new(Rbfs::new().rules(rules).heuristic(guide()?)),
        (kind, _) => match game.special_searcher(spec, args, rules) {
            Some(searcher) => searcher,
            None => refuse!("{kind} needs {}", kind.needs()),
        },
    };
    Ok(match game.why_unsolvable() {
        Some(why) => Box::new(Unsolvable(searcher.profile().setting(why))),
        None => searcher,
    })
}

fn for_two<G: TwoPlayer + 'static>(
    spec: &Spec,
    args: &SearcherArgs,
    rules: Rules,
) -> Option<Boxed<G>> {
    macro_rules! limited {
        ($searcher:expr) => {
            Box::new(args.limit.map_or($searcher, |limit| $searcher.limit(limit)))
        };
    }
    Some(match spec.kind {
        Kind::Minimax => limited!(Minimax::new()),
        Kind::Expectimax => limited!(Expectimax::new()),
        Kind::AlphaBeta => {
            let plain = AlphaBeta::new().rules(rules);
            let improved =
                spec.improvements.iter().chain(&args.with).copied().fold(plain, AlphaBeta::with);
            limited!(
                args.table_entries
                    .map_or(improved, |entries| improved.table_entries(entries as usize))
            )
        }
        Kind::Solver => Box::new(Memoised::new()),
        Kind::Mcts => {
            let mcts = Mcts::new().seed(args.seed.unwrap_or(0));
            let mcts = args.simulations.map_or(mcts, |count| mcts.simulations(count));
            Box::new(args.exploration.map_or(mcts, |constant| mcts.exploration(constant)))
        }
        _ => return None,
    })
}

fn from_both_ends<G: Reversible + 'static>(
    spec: &Spec,
    _: &SearcherArgs,
    _: Rules,
) -> Option<Boxed<G>> {
    (spec.kind == Kind::Bidirectional).then(|| Box::new(Bidirectional::new()) as _)
}

/// Stands in for a searcher where theory already says that there is no solution.
struct Unsolvable(Profile);

impl<G: Game> Searcher<G> for Unsolvable {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, _: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        Ok(Outcome::Exhausted)
    }

    fn profile(&self) -> Profile {
        self.0.clone()
    }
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
