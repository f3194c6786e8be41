use arad_boards::GameTree;
use arad_game::Game;
use arad_graphs::{Graph, Route};
use arad_search::{Answer, AnySearcher, Budget, Outcome, Run};
use arad_teach::Recording;
use arad_text::number;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};

use crate::Fault;

const CASES: u32 = 3000;
/// A search that needs more than this on so small a problem is going round in circles.
const MOST_NODES: u64 = 1000;
const NAMES: [&str; 6] = ["S", "A", "B", "C", "D", "G"];

/// How closely a student's searcher must follow the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Agreement {
    /// The same outcome and cost, by a legal path; or the same value.
    Answers,
    /// Also the same order of expansion, or the same leaves evaluated and best move.
    Steps,
}

/// Each edge's ends and cost, and each node's estimate in quarters of its true cost.
type Sketch = (Vec<(usize, usize, u8)>, [u8; 6]);

/// A graph whose heuristic is admissible, but often not consistent.
fn build((edges, quarters): &Sketch) -> Option<Route> {
    // Parallel edges would multiply the paths of a tree search until a right one looks endless.
    let is_first = |&(at, edge): &(usize, &(usize, usize, u8))| {
        edges[..at].iter().all(|other| (other.0, other.1) != (edge.0, edge.1))
    };
    let edges: Vec<_> = edges.iter().enumerate().filter(is_first).map(|(_, &edge)| edge).collect();
    let (mut graph, mut true_costs) = (Graph::new(), [f64::INFINITY; 6]);
    true_costs[5] = 0.0;
    for &(from, to, cost) in edges.iter().cycle().take(6 * edges.len()) {
        true_costs[from] = true_costs[from].min(f64::from(cost) + true_costs[to]);
    }
    for (from, to, cost) in edges {
        graph.add_edge(NAMES[from], NAMES[to], cost.into()).ok()?;
    }
    for node in
        (0..6).filter(|&node| quarters[node] > 0 && true_costs[node].is_finite() && node != 5)
    {
        graph
            .set_estimate(NAMES[node], (true_costs[node] * f64::from(quarters[node]) / 4.0).floor())
            .ok()?;
    }
    graph.add_node("S");
    graph.add_node("G");
    graph.between("S", "G").ok()
}

/// What a searcher answered, and the steps that it took, in words.
fn observe<G: Game>(
    game: &G,
    searcher: &dyn AnySearcher<G>,
) -> Result<Option<[String; 2]>, String> {
    let run = Run::new(game).budget(Budget::default().nodes(MOST_NODES));
    let recording = Recording::of(searcher, run, MOST_NODES as usize)
        .map_err(|error| format!("fails: {error}"))?;
    let order = format!(
        "expands {}",
        Some(recording.order().join(", "))
            .filter(|order| !order.is_empty())
            .unwrap_or("nothing".into())
    );
    Ok(Some(match &recording.summary.report.outcome {
        Outcome::OutOfBudget(_) => return Ok(None),
        Outcome::Found(Answer::Path(path)) => {
            let walk = |state: G::State, label: &String| {
                game.successors(&state).find(|next| game.label(next) == *label)
            };
            if !path.states[1..]
                .iter()
                .try_fold(game.start(), walk)
                .is_some_and(|end| game.is_goal(&end))
            {
                return Err(format!(
                    "gives {}, which is no path to a goal",
                    path.states.join(", ")
                ));
            }
            [format!("finds a path that costs {}", number(path.cost)), order]
        }
        Outcome::Found(Answer::Decision(decision)) => {
            let (leaves, best) = (
                recording.leaves().into_iter().map(number).collect::<Vec<_>>(),
                decision.best.as_deref().unwrap_or("nothing"),
            );
            [
                format!("finds the value {}", number(decision.value)),
                format!("evaluates {} and plays {best}", leaves.join(", ")),
            ]
        }
        other => [format!("ends in \"{}\"", other.name()), order],
    }))
}

fn check<G: Game, S: Strategy>(
    [yours, ours]: [&dyn AnySearcher<G>; 2],
    agreement: Agreement,
    problems: &S,
    build: impl Fn(&S::Value) -> Option<G>,
    write: impl Fn(&G) -> String,
) -> Result<(), Fault> {
    // A wrong answer says more than a wrong step, so all cases are tried for one of those first.
    for part in 0..=usize::from(agreement == Agreement::Steps) {
        let config = ProptestConfig {
            cases: CASES,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            max_shrink_iters: 10_000,
            ..ProptestConfig::default()
        };
        let result = TestRunner::new(config).run(problems, |sketch| {
            let Some((game, Ok(Some(right)))) = build(&sketch).map(|game| {
                let right = observe(&game, ours);
                (game, right)
            }) else {
                return Ok(());
            };
            let given = observe(&game, yours).map_or_else(
                |fault| fault,
                |seen| seen.map_or("does not end".into(), |seen| seen[part].clone()),
            );
            if given == right[part] {
                Ok(())
            } else {
                Err(TestCaseError::fail(format!(
                    "Your searcher {given}, but the reference {}.",
                    right[part]
                )))
            }
        });
        if let Err(TestError::Fail(reason, sketch)) = result {
            return Err(Fault {
                message: reason.to_string(),
                counterexample: build(&sketch).map(|game| write(&game)),
            });
        }
    }
    Ok(())
}

/// Holds `yours` to the reference `ours` on 3,000 seeded random graphs with admissible estimates.
/// A failure comes with a graph that has been shrunk to show it.
///
/// ```
/// # use {arad_bestfirst::Ucs, arad_check::*, arad_search::GoalTest};
/// let hasty = Ucs::new().rules(GoalTest::Generation);
/// let fault = check_path_searcher(&hasty, &Ucs::new(), Agreement::Answers).unwrap_err();
/// assert!(fault.counterexample.unwrap().starts_with("start: S"));
/// ```
pub fn check_path_searcher(
    yours: &dyn AnySearcher<Route>,
    ours: &dyn AnySearcher<Route>,
    agreement: Agreement,
) -> Result<(), Fault> {
    // Mostly short hops forwards, so that goals lie deep and have several ways to them.
    let hop = prop_oneof![4 => Just(1), 3 => Just(2), 2 => 0..6_usize];
    let edge =
        (0..5_usize, hop, 1..9_u8).prop_map(|(from, hop, cost)| (from, (from + hop) % 6, cost));
    let graphs = (vec(edge, 0..16), prop::array::uniform6(prop_oneof![Just(0), Just(4), 0..5_u8]));
    check([yours, ours], agreement, &graphs, build, |route| route.graph().to_text())
}

/// The same for a game-tree searcher, on random trees.
pub fn check_game_searcher(
    yours: &dyn AnySearcher<GameTree>,
    ours: &dyn AnySearcher<GameTree>,
    agreement: Agreement,
) -> Result<(), Fault> {
    let leaves = (-9..10).prop_map(|payoff: i32| payoff.to_string());
    let trees = leaves.prop_recursive(4, 40, 3, |below| {
        vec(below, 1..4).prop_map(|children| format!("[{}]", children.join(",")))
    });
    let rooted = vec(trees, 1..4).prop_map(|children| format!("[{}]", children.join(",")));
    check([yours, ours], agreement, &rooted, |text| text.parse().ok(), GameTree::brackets)
}
