use arad::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn labels<G: Game>(game: &G, states: &[G::State]) -> String {
    states.iter().map(|state| game.label(state)).collect::<Vec<_>>().join(",")
}

/// Small graphs from node 0 to node 1, with loops, parallel edges and zero costs.
pub fn routes() -> impl Strategy<Value = Route> {
    prop::collection::vec((0..8_u8, 0..8_u8, 0..6_u8, any::<bool>()), 0..16).prop_map(|edges| {
        let mut graph = Graph::new();
        for node in 0..8 {
            graph.add_node(&node.to_string());
        }
        for (from, to, cost, two_way) in edges {
            let add = if two_way { Graph::add_two_way } else { Graph::add_edge };
            add(&mut graph, &from.to_string(), &to.to_string(), cost.into()).unwrap();
        }
        graph.between("0", "1").unwrap()
    })
}

/// A game with none of its speed hooks.
pub struct Plain<'a, G>(pub &'a G);

impl<G: Game> Game for Plain<'_, G> {
    type State = G::State;
    type Move = G::Move;

    fn start(&self) -> G::State {
        self.0.start()
    }
    fn moves(&self, state: &G::State) -> impl Iterator<Item = G::Move> {
        self.0.moves(state)
    }
    fn apply(&self, state: &G::State, mv: &G::Move) -> G::State {
        self.0.apply(state, mv)
    }
    fn is_goal(&self, state: &G::State) -> bool {
        self.0.is_goal(state)
    }
    fn cost(&self, state: &G::State, mv: &G::Move) -> f64 {
        self.0.cost(state, mv)
    }
    fn heuristic(&self, state: &G::State) -> f64 {
        self.0.heuristic(state)
    }
}

/// A problem in the text format, with semicolons between the lines.
pub fn route(lines: &str) -> Route {
    let text = format!("start: S\ngoal: G\n{}", lines.replace("; ", "\n"));
    arad::graphs::files::Source::from_bytes("g.txt", text.as_bytes())
        .unwrap()
        .graph()
        .unwrap()
        .route()
        .unwrap()
}

/// The order that a student writes down.
pub fn order<G: Game>(game: &G, searcher: &dyn AnySearcher<G>) -> String {
    arad::teach::Recording::of(searcher, Run::new(game), 10_000).unwrap().order().join(",")
}

pub fn cost<G: Game>(game: &G, searcher: &dyn AnySearcher<G>) -> Option<f64> {
    Some(searcher.search(game).unwrap().found()?.path()?.cost)
}
