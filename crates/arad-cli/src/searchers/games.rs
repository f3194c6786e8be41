//! Which searchers and heuristics go with which game.

use arad::graphs::GridRoute;
use arad::heaps::{ImitationNim, PartyNim, PokerNim};
use arad::prelude::*;
use arad::puzzles::{Jugs, Missionaries};

use super::Kind::{
    self, AStar, AlphaBeta, Bfs, Bidirectional, Dfs, Dls, Expectimax, Greedy, IdaStar, Ids, Mcts,
    Minimax, Rbfs, Solver, Ucs,
};
use super::guide::{ForTiles, FromFile, NoOthers, Others};
use super::{Boxed, Spec, for_two, from_both_ends};
use crate::args::SearcherArgs;
use crate::console::note;

/// On a larger graph, the searchers that keep only their path drown in repeated states.
const LARGEST_SMALL_GRAPH: usize = 100;

const BLIND: &[Kind] = &[Bfs, Dfs, Dls, Ids, Ucs];
const INFORMED: &[Kind] = &[Greedy, AStar, IdaStar, Rbfs];
const FOR_TWO: &[Kind] = &[Minimax, AlphaBeta, Solver];

/// A game that the command line can search.
pub trait Searchable: Game + Sized + 'static {
    type Other: Others<Self>;

    /// What `compare` runs unless told otherwise.
    fn usual_searchers(&self) -> Vec<Kind>;

    /// The searchers that need more than [`Game`].
    fn special_searcher(
        &self,
        _spec: &Spec,
        _args: &SearcherArgs,
        _rules: Rules,
    ) -> Option<Boxed<Self>> {
        None
    }

    fn explain_own_heuristic(&self) {}

    fn why_unsolvable(&self) -> Option<&'static str> {
        None
    }
}

macro_rules! searchable {
    ($game:ty, $usual:expr $(, $special:expr)?) => {
        impl Searchable for $game {
            type Other = NoOthers;

            fn usual_searchers(&self) -> Vec<Kind> {
                $usual.concat()
            }

            $(fn special_searcher(&self, spec: &Spec, args: &SearcherArgs, rules: Rules) -> Option<Boxed<Self>> {
                $special(spec, args, rules)
            })?
        }
    };
}

searchable!(UniformTree, [BLIND]);
searchable!(Queens, [BLIND]);
searchable!(Jugs, [BLIND]);
searchable!(Missionaries, [BLIND, &[Bidirectional]], from_both_ends);
searchable!(GridRoute, [[Bfs, Dfs, Ucs, Greedy, AStar, Bidirectional]], from_both_ends);
searchable!(HeapGame, [BLIND, FOR_TWO], for_two);
searchable!(ImitationNim, [BLIND, FOR_TWO], for_two);
searchable!(PokerNim, [BLIND, FOR_TWO], for_two);
searchable!(PartyNim, [BLIND, &[Kind::MaxN]], for_many);
searchable!(TicTacToe, [FOR_TWO, &[Mcts]], for_two);
searchable!(ConnectFour, [[Minimax, AlphaBeta, Mcts]], for_two);

fn for_many(spec: &Spec, _: &SearcherArgs, _: Rules) -> Option<Boxed<PartyNim>> {
    (spec.kind == Kind::MaxN).then(|| Box::new(MaxN::new()) as _)
}

impl Searchable for GameTree {
    type Other = NoOthers;

    fn usual_searchers(&self) -> Vec<Kind> {
        if self.has_chance() { vec![Expectimax, Mcts] } else { vec![Minimax, AlphaBeta] }
    }

    fn special_searcher(
        &self,
        spec: &Spec,
        args: &SearcherArgs,
        rules: Rules,
    ) -> Option<Boxed<Self>> {
        if args.limit.is_some() {
            note("a tree has values only at its leaves, so a node at the limit counts as 0");
        }
        for_two(spec, args, rules)
    }
}

impl Searchable for Route {
    type Other = FromFile;

    fn usual_searchers(&self) -> Vec<Kind> {
        let informed = if self.graph().has_estimates() { INFORMED } else { &[] };
        let mut kinds = [BLIND, informed, &[Bidirectional]].concat();
        if self.graph().petgraph().node_count() > LARGEST_SMALL_GRAPH {
            note(
                "on a graph this large, the searchers that keep only their path run only if named in --using",
            );
            kinds.retain(|kind| !kind.keeps_only_its_path());
        }
        kinds
    }

    fn special_searcher(
        &self,
        spec: &Spec,
        args: &SearcherArgs,
        rules: Rules,
    ) -> Option<Boxed<Self>> {
        from_both_ends(spec, args, rules)
    }

    fn explain_own_heuristic(&self) {
        self.heuristic_note().iter().for_each(note);
    }
}

impl Searchable for Tiles {
    type Other = ForTiles;

    fn usual_searchers(&self) -> Vec<Kind> {
        if self.side() > 3 { INFORMED.into() } else { [BLIND, INFORMED, &[Bidirectional]].concat() }
    }

    fn special_searcher(
        &self,
        spec: &Spec,
        args: &SearcherArgs,
        rules: Rules,
    ) -> Option<Boxed<Self>> {
        from_both_ends(spec, args, rules)
    }

    fn why_unsolvable(&self) -> Option<&'static str> {
        (!self.is_solvable()).then_some("not run, as the start and the goal differ in parity")
    }
}
