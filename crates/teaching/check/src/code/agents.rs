//! Holds an agent that gives only its move, as Berkeley's do, to the reference on small random games.

use arad_boards::GameTree;
use arad_game::{Game, Player, TwoPlayer};
use arad_search::{Algorithm, AnySearcher, Bound, Dice, NodeId, Observer, Run, Searcher, Source};
use arad_text::{counted, number};

use super::common_cause::{self, Played};
use super::moves::MoveValues;
use super::rounds::Rounds;
use super::sketch::shrunk;
use super::trial::CASES_FOR_A_CAUSE;
use super::{Agreement, CodeReport, algorithm};
use crate::Fault;
use crate::mistakes::{TreeSearch, WholeTree};

/// The numbers of agents and of rounds, smallest first so that a fault is found on a small game.
const SHAPES: [(usize, usize); 5] = [(2, 1), (3, 1), (2, 2), (4, 1), (3, 2)];
const GAMES_OF_EACH_SHAPE: usize = 200;

const NEVER_PRUNES: &str = "Its moves keep the promise of alphabeta, but it is another algorithm: \
    it evaluates every leaf, as minimax does. Alpha-beta skips those that cannot change the move.";
const PRUNES: &str = "Its moves keep the promise of minimax, but it is another algorithm: it skips \
    leaves, as alpha-beta does. Minimax evaluates them all.";

/// A game as an agent is shown it. Agent 0 moves first, and is MAX.
pub struct RoundTree {
    /// How many agents move in turn.
    pub agents: usize,
    /// How many times each moves, unless the game ends first.
    pub rounds: usize,
    /// Each node's children, and a leaf's score. The root is the first.
    pub nodes: Vec<(Vec<usize>, f64)>,
}

/// What an agent did with a [`RoundTree`].
pub struct Choice {
    /// The place of its move among the root's.
    pub place: usize,
    /// The nodes whose scores it asked for, each once, in order.
    pub evaluated: Vec<usize>,
}

/// Runs an agent. If that fails, it says what the agent does instead, such as "does not end".
type Agent<'a> = &'a dyn Fn(&RoundTree) -> Result<Choice, String>;

/// Holds `agent` to the reference `ours`, on games of up to `most_agents`. Against expectimax, the
/// opponents move at random.
pub fn judge_agent(
    agent: Agent<'_>,
    ours: &dyn AnySearcher<GameTree>,
    agreement: Agreement,
    most_agents: usize,
) -> CodeReport {
    let mut dice = Dice::new(1);
    let shapes = SHAPES.into_iter().filter(|&(agents, _)| agents <= most_agents);
    let shapes = shapes.flat_map(|shape| [shape; GAMES_OF_EACH_SHAPE]);
    let games: Vec<Rounds> = shapes.map(|shape| Rounds::random(shape, &mut dice)).collect();
    let play = |game: &Rounds| Outing::of(agent, ours, game);
    let outings: Vec<Outing> = stop_after_a_failure(games.iter().filter_map(play));

    for agreement in agreement.in_stages() {
        let Some(first) = outings.iter().find(|outing| outing.fault(agreement).is_some()) else {
            continue;
        };
        let failing = |game: &Rounds| play(game).filter(|one| one.fault(agreement).is_some());
        let simplest = shrunk(first.game.clone(), Rounds::simpler, |game| failing(game).is_some());
        let shrunk = failing(&simplest);
        let shown = shrunk.as_ref().unwrap_or(first);
        let wrong = outings.iter().filter(|outing| outing.fault(agreement).is_some());
        let others =
            wrong.take(CASES_FOR_A_CAUSE).chain(outings.iter().rev().take(CASES_FOR_A_CAUSE));
        let sample = [shown].into_iter().chain(others).map(|outing| outing.case(ours));
        let fault = Fault {
            counterexample: Some(shown.text.clone()),
            diagnosis: common_cause::of_moves(
                &sample.map_while(|case| case).collect::<Vec<_>>(),
                agreement,
            ),
            ..Fault::new(shown.fault(agreement).unwrap_or_default())
        };
        return CodeReport { fault: Some(fault), ..CodeReport::default() };
    }
    let prunes = outings.iter().any(Outing::skips_a_leaf);
    let (resembles, note) = match (ours.profile().algorithm, prunes) {
        (Some(Algorithm::AlphaBeta), false) => Some(("minimax", NEVER_PRUNES.into())),
        (Some(Algorithm::Minimax), true) => Some(("alphabeta", PRUNES.into())),
        _ => None,
    }
    .unzip();
    CodeReport { resembles, notes: note.into_iter().collect(), ..CodeReport::default() }
}

/// An agent that gives no move may have hung, and each further game would be another wait.
fn stop_after_a_failure(outings: impl Iterator<Item = Outing>) -> Vec<Outing> {
    let mut kept = Vec::new();
    for outing in outings {
        let has_failed = outing.choice.is_err();
        kept.push(outing);
        if has_failed {
            break;
        }
    }
    kept
}

/// What the agent and the reference did on one game.
struct Outing {
    game: Rounds,
    text: String,
    tree: GameTree,
    choice: Result<Choice, String>,
    moves: MoveValues,
    reference_leaves: Vec<f64>,
    /// The rule of the algorithm that its leaves break, if they do.
    slip: Option<String>,
}

struct Leaves(Vec<f64>);

impl Observer<GameTree> for Leaves {
    fn valued(&mut self, _: NodeId, value: f64, _: Bound, source: Source) {
        self.0.extend((source == Source::Payoff).then_some(value));
    }
}

fn nodes_of(tree: &GameTree) -> Vec<(Vec<usize>, f64)> {
    // A child is numbered after its parent, so the count grows until every node is listed.
    let (mut nodes, mut count) = (Vec::new(), 1);
    while nodes.len() < count {
        let node = nodes.len();
        let children: Vec<usize> = tree.moves(&node).collect();
        count += children.len();
        nodes.push((children, tree.payoff(&node, Player::Max)));
    }
    nodes
}

fn listed(values: &[f64]) -> String {
    values.iter().copied().map(number).collect::<Vec<_>>().join(", ")
}

impl Outing {
    fn of(agent: Agent<'_>, ours: &dyn AnySearcher<GameTree>, game: &Rounds) -> Option<Self> {
        let text =
            game.brackets(if ours.profile().is(Algorithm::Expectimax) { "chance" } else { "min" });
        let tree: GameTree = text.parse().ok()?;
        let moves = MoveValues::of(&tree, (&tree.start(), Player::Max), ours, u64::MAX)?;
        let mut leaves = Leaves(Vec::new());
        ours.search_with(Run::new(&tree).observer(&mut leaves)).ok()?;
        let choice =
            agent(&RoundTree { agents: game.agents, rounds: game.depth, nodes: nodes_of(&tree) });
        let outing = Self {
            game: game.clone(),
            text,
            tree,
            choice,
            moves,
            reference_leaves: leaves.0,
            slip: None,
        };
        let slip = outing.choice.as_ref().ok().and_then(|choice| {
            let leaves: Vec<String> = outing.leaves(choice).into_iter().map(number).collect();
            algorithm::slip_on_tree(&outing.tree, ours, &leaves, &[])
        });
        Some(Self { slip, ..outing })
    }

    fn leaves(&self, choice: &Choice) -> Vec<f64> {
        let leaves = choice.evaluated.iter().filter(|node| self.tree.is_goal(node));
        leaves.map(|leaf| self.tree.payoff(leaf, Player::Max)).collect()
    }

    fn skips_a_leaf(&self) -> bool {
        let all = nodes_of(&self.tree).iter().filter(|(children, _)| children.is_empty()).count();
        self.choice.as_ref().is_ok_and(|choice| self.leaves(choice).len() < all)
    }

    fn fault(&self, agreement: Agreement) -> Option<String> {
        let Rounds { agents, depth, .. } = self.game;
        let lead = format!("With {agents} agents and a depth of {depth}, your searcher");
        let choice = match &self.choice {
            Ok(choice) => choice,
            Err(deed) => return Some(format!("{lead} {deed}.")),
        };
        let MoveValues { values, best, .. } = &self.moves;
        let fault = if !self.moves.is_best(choice.place) {
            format!(
                "{lead} plays move {}, which is worth {}, but move {} is worth {}.",
                choice.place + 1,
                number(*values.get(choice.place)?),
                best + 1,
                number(values[*best])
            )
        } else if agreement == Agreement::Steps && self.leaves(choice) != self.reference_leaves {
            format!(
                "{lead} plays a best move. But it evaluates the leaves {}, and the reference {}.",
                listed(&self.leaves(choice)),
                listed(&self.reference_leaves)
            )
        } else if agreement == Agreement::Algorithm {
            format!(
                "With {agents} agents and a depth of {depth}, its move is right. {}",
                self.slip.as_ref()?
            )
        } else {
            return None;
        };
        Some(fault + &self.stops_early(choice).unwrap_or_default())
    }

    fn stops_early(&self, choice: &Choice) -> Option<String> {
        let inner = choice.evaluated.iter().find(|node| !self.tree.is_goal(node) && **node > 0)?;
        let moves = self.tree.label(inner).split('.').count();
        Some(format!(
            " It stops too early: it evaluates a state after {}. The depth counts whole rounds, in \
             which every agent moves, so here it must look {} ahead.",
            counted(moves, "move"),
            counted(self.game.agents * self.game.depth, "move")
        ))
    }

    /// None if the agent did what no mistake in a game tree can account for.
    fn case(&self, ours: &dyn AnySearcher<GameTree>) -> Option<(TreeSearch, Played)> {
        let choice = self.choice.as_ref().ok().filter(|one| self.stops_early(one).is_none())?;
        let search = TreeSearch::new(&ours.profile(), |limit| WholeTree::of(&self.tree, limit))?;
        Some((search, Played { place: choice.place, leaves: Some(self.leaves(choice)) }))
    }
}
