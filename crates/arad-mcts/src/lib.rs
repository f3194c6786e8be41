//! Monte Carlo tree search: select, expand, simulate, back up.
//!
//! ```
//! # use {arad_boards::TicTacToe, arad_mcts::Mcts, arad_search::Searcher};
//! let game: TicTacToe = "XOOX.....".parse()?;
//! let decision = Mcts::new().seed(1).search(&game)?.into_answer()?;
//! assert_eq!(decision.value, 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use arad_game::{Player, TwoPlayer};
use arad_search::{
    DecisionOf, Dice, Explored, Node, Observer, Outcome, Profile, Run, SearchError, Searcher, Stop,
};
use arad_text::{counted, number};

/// A playout that has not ended by this depth is evaluated there, so that cycles cannot trap it.
const LONGEST_PLAYOUT: usize = 10_000;

/// UCT with random playouts. The answer is the most visited move and its mean payoff.
///
/// Every simulation starts from the root, and each state that it makes counts as generated. If the
/// budget runs out first, the answer rests on the simulations made.
#[derive(Clone, Copy, Debug)]
pub struct Mcts {
    simulations: u64,
    exploration: f64,
    seed: u64,
}

impl Default for Mcts {
    fn default() -> Self {
        Self { simulations: 10_000, exploration: std::f64::consts::SQRT_2, seed: 0 }
    }
}

impl Mcts {
    /// 10,000 simulations, with an exploration constant of √2 and seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs this many simulations, and at least one.
    pub fn simulations(self, simulations: u64) -> Self {
        Self { simulations: simulations.max(1), ..self }
    }

    /// Sets C in mean + C·√(ln N / n), where payoffs are scaled to between 0 and 1.
    pub fn exploration(self, exploration: f64) -> Self {
        Self { exploration, ..self }
    }

    /// The same seed gives the same search.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// A move of the tree, and how the simulations through it went.
struct Branch<M> {
    mv: M,
    visits: f64,
    /// The sum of MAX's payoffs.
    total: f64,
    /// The place of the moves after it in the tree, once it has been expanded.
    below: Option<usize>,
}

struct Search<G: TwoPlayer> {
    exploration: f64,
    dice: Dice,
    /// The branches at each expanded node. The root's come first.
    tree: Vec<Vec<Branch<G::Move>>>,
    branches: usize,
    /// The lowest and highest payoff seen, for scaling.
    range: (f64, f64),
    moves: Vec<G::Move>,
}

impl<G: TwoPlayer> Search<G> {
    /// One simulation from `node`, whose branches are `at` in the tree.
    fn simulate<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        at: Option<usize>,
    ) -> Result<f64, Stop> {
        if let Some(payoff) = run.leaf_value(node, player, Some(LONGEST_PLAYOUT))? {
            self.range = (self.range.0.min(payoff), self.range.1.max(payoff));
            return Ok(payoff);
        }
        let moves = run.expand(node)?;
        self.moves.clear();
        run.collect(moves, &mut self.moves)?;
        if at == Some(self.tree.len()) {
            self.branches += self.moves.len();
            run.store(self.branches, size_of::<Branch<G::Move>>() + 16)?;
            self.tree.push(
                self.moves
                    .iter()
                    .map(|mv| Branch { mv: mv.clone(), visits: 0.0, total: 0.0, below: None })
                    .collect(),
            );
        }
        let chosen = self.choose(run, node, player, at)?;
        let mv = self.moves.get(chosen).cloned().ok_or_else(|| run.no_moves(node))?;
        // The tree grows at a branch's second visit. Beyond the tree, play is random.
        let next_free = self.tree.len();
        let branch =
            at.and_then(|at| self.tree[at].get_mut(chosen)).filter(|branch| branch.visits > 0.0);
        let below = branch.map(|branch| branch.below.unwrap_or(next_free));

        let (child, next) =
            (run.child(node, &mv)?, run.game().next_player(node.state(), &mv, player));
        let payoff = run.descend(|run| self.simulate(run, &child, next, below))?;
        let below = below.filter(|&below| below < self.tree.len());
        if let Some(branch) = at.and_then(|at| self.tree[at].get_mut(chosen)) {
            (branch.visits, branch.total, branch.below) =
                (branch.visits + 1.0, branch.total + payoff, below);
        }
        Ok(payoff)
    }

    /// The place of the move to follow: by chance, at random, or by its upper confidence bound.
    fn choose<O: Observer<G>>(
        &mut self,
        run: &Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        at: Option<usize>,
    ) -> Result<usize, Stop> {
        if player == Player::Chance {
            let weights: Vec<f64> = self
                .moves
                .iter()
                .map(|mv| run.chance_weight(node.state(), mv))
                .collect::<Result<_, _>>()?;
            return self.dice.weighted(&weights).ok_or_else(|| run.no_moves(node));
        }
        let first = self.dice.below(self.moves.len());
        let Some(branches) = at.map(|at| &self.tree[at]) else { return Ok(first) };
        let log_visits = branches.iter().map(|branch| branch.visits).sum::<f64>().ln();
        let spread = (self.range.1 - self.range.0).max(f64::MIN_POSITIVE);
        let promise = |place: usize| match &branches[place] {
            Branch { visits: 0.0, .. } => f64::INFINITY,
            Branch { visits, total, .. } => {
                player.wins() * (total / visits - self.range.0) / spread
                    + self.exploration * (log_visits / visits).sqrt()
            }
        };
        // Starting at a random place breaks ties at random.
        let places = (first..branches.len()).chain(0..first.min(branches.len()));
        Ok(places
            .map(|place| (promise(place), place))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(0, |(_, place)| place))
    }
}

impl<G: TwoPlayer> Searcher<G> for Mcts {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        if !(0.0..f64::INFINITY).contains(&self.exploration) {
            return Err(SearchError::Unsupported(format!(
                "the exploration constant must be 0 or more, not {}",
                self.exploration
            ))
            .into());
        }
        let (dice, range) = (Dice::new(self.seed), (f64::INFINITY, f64::NEG_INFINITY));
        let mut search = Search {
            exploration: self.exploration,
            dice,
            tree: Vec::new(),
            branches: 0,
            range,
            moves: Vec::new(),
        };
        let (player, mut total, mut done) = (run.first_player(), 0.0, 0_u64);
        while done < self.simulations {
            match run.root().and_then(|root| search.simulate(run, &root, player, Some(0))) {
                Ok(payoff) => (total, done) = (total + payoff, done + 1),
                Err(stop) if stop.limit().is_some() && done > 0 => break,
                Err(stop) => return Err(stop),
            }
        }
        if total.is_nan() || total.is_infinite() {
            return Err(SearchError::Unsupported(
                "mcts averages payoffs, so they must be finite".into(),
            )
            .into());
        }
        let choices = search.tree.first().filter(|_| player != Player::Chance);
        let mut decision = match choices
            .and_then(|branches| branches.iter().rev().max_by(|a, b| a.visits.total_cmp(&b.visits)))
        {
            Some(best) => run.decision(best.total / best.visits, vec![best.mv.clone()]),
            None => run.decision(total / done as f64, Vec::new()),
        };
        decision.horizon = Some(run.counters().max_depth as usize).filter(|&depth| depth > 0);
        Ok(Outcome::Found(decision))
    }

    fn profile(&self) -> Profile {
        let settings = format!(
            "{}, C = {}, seed {}",
            counted(self.simulations, "simulation"),
            number(self.exploration),
            self.seed
        );
        Profile::new("mcts").setting(settings).properties(
            "yes",
            "in the limit",
            "O(simulations·m)",
            "O(simulations·b)",
        )
    }
}
