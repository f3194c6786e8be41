//! One simulation, in its four phases.

use std::ops::Range;

use arad_game::{Player, TwoPlayer};
use arad_search::{Dice, Node, Note, Observer, Phase, Pick, Run, Stop, Tally, pseudocode};

pseudocode! {
    pub const MONTE_CARLO = [
        "for each round, from the root:" => Loop,
        "    SELECTION: while node has children in the tree, take the one with the best upper confidence bound" => Select,
        "    EXPANSION: if node is the root or was visited before, add its children to the tree, and take one" => Expand,
        "    SIMULATION: make random moves until the game is over" => Simulate,
        "    BACKPROPAGATION: add the payoff, and one visit, to the tree's nodes on the way" => BackUp,
        "return the root's most visited move",
    ];
}

/// A playout that has not ended by this depth is evaluated there, so that cycles cannot trap it.
const LONGEST_PLAYOUT: usize = 10_000;
/// What a node of the tree takes besides its move, with room to grow.
const BYTES_BESIDE_MOVE: usize = 48;

/// A node's place in the tree.
type Place = usize;
pub(crate) const ROOT: Place = 0;

/// How the simulations through one node went.
#[derive(Clone, Default)]
struct Statistics {
    visits: f64,
    /// The sum of MAX's payoffs.
    total: f64,
    /// Empty until the node is expanded.
    children: Range<Place>,
}

impl Statistics {
    fn tally(&self) -> Tally {
        Tally { visits: self.visits as u64, total: self.total }
    }
}

pub(crate) struct Search<G: TwoPlayer> {
    exploration: f64,
    dice: Dice,
    tree: Vec<Statistics>,
    /// The move that leads to each node but the root.
    moves: Vec<G::Move>,
    /// The extremes of the payoffs seen, which scale them to between 0 and 1.
    lowest: f64,
    highest: f64,
    /// The legal moves at a playout's latest step. The list is reused, so that no step allocates.
    legal: Vec<G::Move>,
}

impl<G: TwoPlayer> Search<G> {
    pub fn new(exploration: f64, seed: u64) -> Self {
        Self {
            exploration,
            dice: Dice::new(seed),
            tree: vec![Statistics::default()],
            moves: Vec::new(),
            lowest: f64::INFINITY,
            highest: f64::NEG_INFINITY,
            legal: Vec::new(),
        }
    }

    /// Takes one simulation through `node`, which is at `place` in the tree. Returns its payoff.
    pub fn visit<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        place: Place,
    ) -> Result<f64, Stop> {
        let payoff = if place != ROOT && self.tree[place].visits == 0.0 {
            self.simulate(run, node, player)?
        } else if let Some(payoff) = self.payoff(run, node, player)? {
            payoff
        } else {
            let was_a_leaf = self.tree[place].children.is_empty();
            self.expand(run, node, place)?;
            let chosen = self.select(run, node, player, place)?;
            let mv = &self.moves[chosen - 1];
            let game = run.game();
            run.events().noted(node.id(), &|| {
                let mv = game.move_label(node.state(), mv);
                note_of_pick(&self.tree[place], &self.tree[chosen], mv, was_a_leaf)
            });
            let child = run.child(node, mv)?;
            let next = run.game().next_player(node.state(), mv, player);
            run.descend(|run| self.visit(run, &child, next, chosen))?
        };
        self.back_up(place, payoff);
        run.events().noted(node.id(), &|| {
            Note::MonteCarlo(Phase::Backpropagation(payoff, self.tree[place].tally()))
        });
        Ok(payoff)
    }

    /// Selection: the child with the best upper confidence bound, or the one that chance picks.
    fn select<O: Observer<G>>(
        &mut self,
        run: &Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        place: Place,
    ) -> Result<Place, Stop> {
        let Range { start, end } = self.tree[place].children;
        let moves = &self.moves[start - 1..end - 1];
        let drawn = start + random_move(&mut self.dice, run, node, player, moves)?;
        if player == Player::Chance {
            return Ok(drawn);
        }
        let log_visits = self.tree[start..end].iter().map(|child| child.visits).sum::<f64>().ln();
        // Starting at a random child breaks ties at random.
        let children = (drawn..end).chain(start..drawn);
        let scored = children.map(|child| (self.ucb1(child, player, log_visits), child));
        Ok(scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(drawn, |(_, child)| child))
    }

    /// Expansion: gives the node a child for each move, unless it has them. Every visit counts as
    /// expanding it, since every visit chooses among its moves.
    fn expand<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        place: Place,
    ) -> Result<(), Stop> {
        let moves = run.expand_with(node, run.game().moves(node.state()));
        if self.tree[place].children.is_empty() {
            self.legal.clear();
            run.collect(moves, &mut self.legal)?;
            let bytes = run.game().move_bytes().next_multiple_of(8) + BYTES_BESIDE_MOVE;
            run.store(self.moves.len() + self.legal.len(), bytes)?;
            self.moves.append(&mut self.legal);
            self.tree[place].children = self.tree.len()..self.moves.len() + 1;
            self.tree.resize(self.moves.len() + 1, Statistics::default());
        }
        Ok(())
    }

    /// Simulation: random play from `node` to the end of the game, which adds nothing to the tree.
    fn simulate<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Result<f64, Stop> {
        if let Some(payoff) = self.payoff(run, node, player)? {
            return Ok(payoff);
        }
        let moves = run.expand(node)?;
        self.legal.clear();
        run.collect(moves, &mut self.legal)?;
        let mv = &self.legal[random_move(&mut self.dice, run, node, player, &self.legal)?];
        let game = run.game();
        run.events().noted(node.id(), &|| {
            Note::MonteCarlo(Phase::Simulation(Some(game.move_label(node.state(), mv))))
        });
        let child = run.child(node, mv)?;
        let next = run.game().next_player(node.state(), mv, player);
        run.descend(|run| self.simulate(run, &child, next))
    }

    /// Back-propagation, one node at a time as the recursion returns.
    fn back_up(&mut self, place: Place, payoff: f64) {
        self.tree[place].visits += 1.0;
        self.tree[place].total += payoff;
    }

    /// mean + C·√(ln N / n), as `player` sees it. A child that was never tried comes first.
    fn ucb1(&self, child: Place, player: Player, log_visits: f64) -> f64 {
        let visits = self.tree[child].visits;
        if visits == 0.0 {
            return f64::INFINITY;
        }
        let spread = (self.highest - self.lowest).max(f64::MIN_POSITIVE);
        let exploitation = player.wins() * (self.mean(child) - self.lowest) / spread;
        exploitation + self.exploration * (log_visits / visits).sqrt()
    }

    /// MAX's payoff, if a simulation ends at `node`.
    fn payoff<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Result<Option<f64>, Stop> {
        let payoff = run.leaf_value(node, player, Some(LONGEST_PLAYOUT))?;
        if let Some(payoff) = payoff {
            self.lowest = self.lowest.min(payoff);
            self.highest = self.highest.max(payoff);
            run.events().noted(node.id(), &|| Note::MonteCarlo(Phase::Simulation(None)));
        }
        Ok(payoff)
    }

    pub fn mean(&self, place: Place) -> f64 {
        self.tree[place].total / self.tree[place].visits
    }

    /// The first of the root's most visited children, and the move to it.
    pub fn most_visited(&self) -> Option<(Place, G::Move)> {
        let children = self.tree[ROOT].children.clone().rev();
        let best = children.max_by(|&a, &b| self.tree[a].visits.total_cmp(&self.tree[b].visits))?;
        Some((best, self.moves[best - 1].clone()))
    }
}

fn note_of_pick(parent: &Statistics, child: &Statistics, mv: String, was_a_leaf: bool) -> Note {
    let pick = Pick { parent_visits: parent.tally().visits, mv, tally: child.tally() };
    Note::MonteCarlo(if was_a_leaf {
        Phase::Expansion(parent.children.len(), pick)
    } else {
        Phase::Selection(pick)
    })
}

/// Which of `moves` to play: by their weights for chance, and otherwise with equal odds.
fn random_move<G: TwoPlayer, O: Observer<G>>(
    dice: &mut Dice,
    run: &Run<'_, G, O>,
    node: &Node<'_, G>,
    player: Player,
    moves: &[G::Move],
) -> Result<usize, Stop> {
    let drawn = if player == Player::Chance {
        let weights = moves.iter().map(|mv| run.chance_weight(node.state(), mv));
        dice.weighted(&weights.collect::<Result<Vec<f64>, Stop>>()?)
    } else {
        (!moves.is_empty()).then(|| dice.below(moves.len()))
    };
    drawn.ok_or_else(|| run.no_moves(node))
}

#[test]
fn every_simulation_is_one_visit_to_each_node_on_its_way() {
    let game = arad_boards::TicTacToe::new();
    let mut search = Search::new(1.4, 3);
    let simulate = |run: &mut Run<'_, _>| {
        let root = run.root()?;
        (0..500).map(|_| search.visit(run, &root, Player::Max, ROOT)).sum::<Result<f64, _>>()
    };
    let payoffs = Run::new(&game).complete(simulate).unwrap();
    assert_eq!((search.tree[ROOT].visits, search.tree[ROOT].total), (500.0, payoffs));
    for (place, node) in
        search.tree.iter().enumerate().filter(|(_, node)| !node.children.is_empty())
    {
        let below: f64 = search.tree[node.children.clone()].iter().map(|child| child.visits).sum();
        // A node's first visit is a playout from it, which reaches no child.
        assert_eq!(node.visits, below + f64::from(place != ROOT));
    }
}
