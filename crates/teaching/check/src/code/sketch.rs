//! Small random problems, which can be made smaller still.

use arad_boards::GameTree;
use arad_game::{Game, Player};
use arad_graphs::{Graph, Route};
use arad_search::Dice;

const NAMES: [&str; 6] = ["S", "A", "B", "C", "D", "G"];

pub(crate) trait Sketch: Sized {
    type Problem: Game;

    /// How many are tried.
    const CASES: usize = 3000;

    fn random(dice: &mut Dice) -> Self;

    /// Each sketch that is one step simpler, the largest steps first.
    fn simpler(&self) -> Vec<Self>;

    fn build(&self) -> Option<Self::Problem>;

    /// The problem as a file.
    fn write(&self) -> String;
}

/// `failing`, made simpler for as long as it still `fails`.
pub(super) fn shrunk<S>(
    mut failing: S,
    simpler: fn(&S) -> Vec<S>,
    mut fails: impl FnMut(&S) -> bool,
) -> S {
    while let Some(smaller) = simpler(&failing).into_iter().find(&mut fails) {
        failing = smaller;
    }
    failing
}

/// A graph whose heuristic is admissible, but often not consistent.
#[derive(Clone)]
pub(crate) struct GraphSketch {
    /// Each edge's ends and cost.
    edges: Vec<(usize, usize, u8)>,
    /// Each node's estimate, in quarters of its true cost.
    quarters: [u8; 6],
}

impl Sketch for GraphSketch {
    type Problem = Route;

    fn random(dice: &mut Dice) -> Self {
        let edge = |dice: &mut Dice| {
            let from = dice.below(5);
            // Mostly short hops forwards, so that goals lie deep and have several ways to them.
            let hop = match dice.below(9) {
                0..4 => 1,
                4..7 => 2,
                _ => dice.below(6),
            };
            (from, (from + hop) % 6, dice.roll(1..=8) as u8)
        };
        let edges = (0..dice.below(16)).map(|_| edge(dice)).collect();
        let quarters = [(); 6].map(|()| [0, 4, dice.roll(0..=4) as u8][dice.below(3)]);
        Self { edges, quarters }
    }

    fn simpler(&self) -> Vec<Self> {
        let mut all = Vec::new();
        let mut try_out = |change: &dyn Fn(&mut Self)| {
            let mut sketch = self.clone();
            change(&mut sketch);
            all.push(sketch);
        };
        for at in 0..self.edges.len() {
            try_out(&|sketch| _ = sketch.edges.remove(at));
        }
        for node in (0..6).filter(|&node| self.quarters[node] > 0) {
            try_out(&|sketch| sketch.quarters[node] = 0);
        }
        for (at, &(_, _, cost)) in self.edges.iter().enumerate() {
            for lower in 1..cost {
                try_out(&|sketch| sketch.edges[at].2 = lower);
            }
        }
        all
    }

    fn build(&self) -> Option<Route> {
        let Self { edges, quarters } = self;
        // Parallel edges would multiply the paths of a tree search until a right one looks endless.
        let is_first = |&(at, edge): &(usize, &(usize, usize, u8))| {
            edges[..at].iter().all(|other| (other.0, other.1) != (edge.0, edge.1))
        };
        let edges: Vec<_> =
            edges.iter().enumerate().filter(is_first).map(|(_, &edge)| edge).collect();
        let mut graph = Graph::new();
        let mut true_costs = [f64::INFINITY; 6];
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
                .set_estimate(
                    NAMES[node],
                    (true_costs[node] * f64::from(quarters[node]) / 4.0).floor(),
                )
                .ok()?;
        }
        graph.add_node("S");
        graph.add_node("G");
        graph.between("S", "G").ok()
    }

    fn write(&self) -> String {
        self.build().map(|route| route.graph().to_text()).unwrap_or_default()
    }
}

/// A graph whose start is its goal.
pub(crate) struct AtTheGoal;

impl Sketch for AtTheGoal {
    type Problem = Route;

    const CASES: usize = 1;

    fn random(_: &mut Dice) -> Self {
        Self
    }

    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    fn build(&self) -> Option<Route> {
        let mut graph = Graph::new();
        graph.add_edge("S", "A", 1.0).ok()?;
        graph.between("S", "S").ok()
    }

    fn write(&self) -> String {
        "start: S\ngoal: S\nS -> A 1\n".into()
    }
}

/// The tree of a lab that gives only a list of leaves: three levels of two children each.
pub(crate) struct EightLeaves([i64; 8]);

impl Sketch for EightLeaves {
    type Problem = GameTree;

    const CASES: usize = 500;

    fn random(dice: &mut Dice) -> Self {
        Self([(); 8].map(|()| dice.roll(0..=18) as i64 - 9))
    }

    /// Its shape is fixed, and small numbers would only hide which leaf is which.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    fn build(&self) -> Option<GameTree> {
        self.write().parse().ok()
    }

    fn write(&self) -> String {
        let pair = |at: usize| format!("[{},{}]", self.0[at], self.0[at + 1]);
        format!("[[{},{}],[{},{}]]", pair(0), pair(2), pair(4), pair(6))
    }
}

#[derive(Clone)]
pub(crate) enum TreeSketch<const HAS_CHANCE: bool> {
    Leaf(i64),
    /// Whether its player is the one who has just moved, or at the root is MIN; and its children.
    Inner(bool, Vec<Self>),
    /// The probability of the first of its two children, in quarters.
    Chance(u8, Vec<Self>),
}

impl<const HAS_CHANCE: bool> TreeSketch<HAS_CHANCE> {
    fn random_child(dice: &mut Dice, levels_left: usize) -> Self {
        if levels_left == 0 || dice.below(3) == 0 {
            Self::Leaf(dice.roll(0..=18) as i64 - 9)
        } else if HAS_CHANCE && dice.below(2) == 0 {
            let children = (0..2).map(|_| Self::random_child(dice, levels_left - 1)).collect();
            Self::Chance(dice.roll(1..=3) as u8, children)
        } else {
            Self::random_inner(dice, levels_left)
        }
    }

    fn random_inner(dice: &mut Dice, levels_left: usize) -> Self {
        Self::Inner(
            dice.below(8) == 0,
            (0..=dice.below(3)).map(|_| Self::random_child(dice, levels_left - 1)).collect(),
        )
    }

    /// Names the player wherever that is not the one of its `level`.
    fn brackets(&self, last_mover: Player, level: usize) -> String {
        match self {
            Self::Leaf(payoff) => payoff.to_string(),
            Self::Inner(moves_again, children) => {
                let player = if *moves_again { last_mover } else { last_mover.opponent() };
                let name =
                    if player.seat() == level % 2 { "" } else { ["max", "min"][player.seat()] };
                let children: Vec<String> =
                    children.iter().map(|child| child.brackets(player, level + 1)).collect();
                format!("{name}[{}]", children.join(","))
            }
            Self::Chance(quarters, children) => {
                let outcome = |(quarters, child): (u8, &Self)| {
                    format!("{} @ {}", f64::from(quarters) / 4.0, child.brackets(last_mover, level))
                };
                let outcomes: Vec<String> =
                    [*quarters, 4 - quarters].into_iter().zip(children).map(outcome).collect();
                format!("[{}]", outcomes.join(", "))
            }
        }
    }
}

impl<const HAS_CHANCE: bool> Sketch for TreeSketch<HAS_CHANCE> {
    type Problem = GameTree;

    fn random(dice: &mut Dice) -> Self {
        let levels = 1 + dice.below(5);
        Self::random_inner(dice, levels)
    }

    fn simpler(&self) -> Vec<Self> {
        let children = match self {
            Self::Leaf(payoff) => {
                return (0..payoff.abs()).map(|size| Self::Leaf(size * payoff.signum())).collect();
            }
            Self::Inner(_, children) | Self::Chance(_, children) => children,
        };
        let with = |at: usize, child: Option<Self>| {
            let mut sketch = self.clone();
            if let Self::Inner(_, children) | Self::Chance(_, children) = &mut sketch {
                children.splice(at..=at, child);
            }
            sketch
        };
        let mut all = children.clone();
        if let Self::Inner(moves_again, _) = self {
            all.extend(moves_again.then(|| Self::Inner(false, children.clone())));
            all.extend((0..children.len()).filter(|_| children.len() > 1).map(|at| with(at, None)));
        }
        for (at, child) in children.iter().enumerate() {
            all.extend(child.simpler().into_iter().map(|child| with(at, Some(child))));
        }
        all
    }

    /// A lone leaf is no test of a searcher, which has no move to choose.
    fn build(&self) -> Option<GameTree> {
        matches!(self, Self::Inner(..)).then(|| self.write().parse().ok())?
    }

    fn write(&self) -> String {
        self.brackets(Player::Min, 0)
    }
}
