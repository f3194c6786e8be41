//! A path searcher that was written in another language. It is shown the problem as a graph of
//! names, and what it asked and answered is then played again as a search of ours.

use arad_game::Game;
use arad_search::{
    Budget, Call, Explored, Observer, PathOf, Profile, Run, SearchError, Searcher, Stop,
};
use arad_solver::state_graph;
use petgraph::graph::{DiGraph, NodeIndex};

/// The most moves that a problem may have in all.
const MOST_MOVES: u64 = 1_000_000;

/// A problem with every state listed. The start is the first.
pub struct Chart {
    /// Each state's name, its estimate, and whether it is a goal.
    pub states: Vec<(String, f64, bool)>,
    /// Each move's two ends and its cost, in order.
    pub moves: Vec<(usize, usize, f64)>,
}

/// What a searcher did with a [`Chart`].
pub struct Journey {
    /// The states whose moves it asked for, in order.
    pub expanded: Vec<usize>,
    /// The moves of its answer.
    pub path: Option<Vec<usize>>,
}

/// A name, and the function that runs the searcher.
pub struct ForeignSearcher<F>(pub String, pub F);

fn fault(deed: String) -> Stop {
    SearchError::BadAnswer(deed).into()
}

fn chart<G: Game>(game: &G, graph: &DiGraph<G::State, G::Move>) -> Chart {
    let state = |state| (game.label(state), game.heuristic(state), game.is_goal(state));
    let moves = graph.raw_edges().iter().map(|edge| {
        (
            edge.source().index(),
            edge.target().index(),
            game.cost(&graph[edge.source()], &edge.weight),
        )
    });
    Chart { states: graph.node_weights().map(state).collect(), moves: moves.collect() }
}

impl<G: Game, F: Fn(&Chart) -> Result<Journey, SearchError>> Searcher<G> for ForeignSearcher<F> {
    type Answer = PathOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<PathOf<G>> {
        let game = run.game();
        let listing =
            Run::new(game).starting_at(run.start()).budget(Budget::default().nodes(MOST_MOVES));
        let graph = state_graph(listing, true).map_err(|error| match error {
            SearchError::OutOfBudget(_) => SearchError::Unsupported("a searcher of your own can be watched on a problem of up to a million moves in all".into()),
            other => other,
        })?;
        let chart = chart(game, &graph);
        let Journey { expanded, path } = self.1(&chart)?;
        let mut end = 0;
        for &(from, to, _) in path.iter().flatten().map(|&mv| &chart.moves[mv]) {
            if from != end {
                return Err(fault(format!(
                    "returns a path that jumps from {} to {}",
                    chart.states[end].0, chart.states[from].0
                )));
            }
            end = to;
        }
        if path.is_some() && !chart.states[end].2 {
            return Err(fault(format!(
                "returns a path that ends at {}, which is no goal",
                chart.states[end].0
            )));
        }
        let mut calls = vec![Call::Start];
        for state in expanded.into_iter().map(|state| &graph[NodeIndex::new(state)]) {
            calls.push(Call::Moves(state.clone()));
            let apply =
                |mv: G::Move| Call::Apply(state.clone(), mv.clone(), game.apply(state, &mv));
            calls.extend(game.moves(state).map(apply));
        }
        let moves = |path: Vec<usize>| {
            path.iter().map(|&mv| graph.raw_edges()[mv].weight.clone()).collect()
        };
        let path = path.map(|path| run.path(moves(path))).transpose()?;
        run.replay(&calls, path)
    }

    fn profile(&self) -> Profile {
        let mut profile = Profile::new(self.0.clone());
        profile.is_function = true;
        profile
    }
}
