//! Q-learning by self-play: both sides share one table, and learn only from how games end.
//!
//! ```
//! # use {arad_game::{Game, Player}, arad_heaps::HeapGame, arad_qlearning::QLearning, arad_search::Run};
//! let game = HeapGame::nim([3, 2]);
//! let table = QLearning::new().episodes(2000).train(Run::new(&game), |_, _| {})?;
//! let mv = table.best_move(&game, &game.start(), Player::Max).unwrap();
//! assert_eq!(game.apply(&game.start(), &mv), [2, 2].into());
//! # Ok::<(), arad_search::SearchError>(())
//! ```

use arad_game::{Player, TwoPlayer};
use arad_search::{Dice, Observer, Run, SearchError, Stop};
use rustc_hash::FxHashMap;

/// An episode that has not ended after this many moves is abandoned.
const LONGEST_EPISODE: usize = 10_000;

/// The settings of Q-learning.
#[derive(Clone, Copy, Debug)]
pub struct QLearning {
    episodes: u64,
    learning_rate: f64,
    exploration: f64,
    seed: u64,
}

impl Default for QLearning {
    fn default() -> Self {
        Self { episodes: 50_000, learning_rate: 0.5, exploration: 0.6, seed: 0 }
    }
}

/// What has been learnt: each move's worth to the player who makes it.
pub struct QTable<G: TwoPlayer> {
    worth: FxHashMap<(G::State, Player), Vec<f64>>,
    entries: usize,
}

/// The place of the first of the highest.
fn best_place(worth: &[f64]) -> usize {
    (0..worth.len()).rev().max_by(|&a, &b| worth[a].total_cmp(&worth[b])).unwrap_or(0)
}

impl<G: TwoPlayer> QTable<G> {
    fn key(game: &G, state: &G::State, player: Player) -> (G::State, Player) {
        (state.clone(), if game.is_impartial() { Player::Max } else { player })
    }

    /// Each move's worth, in the game's order, if the position has been played from.
    pub fn worth(&self, game: &G, state: &G::State, player: Player) -> Option<&[f64]> {
        self.worth.get(&Self::key(game, state, player)).map(Vec::as_slice)
    }

    /// The move of highest worth; in a position that it has never met, the first.
    pub fn best_move(&self, game: &G, state: &G::State, player: Player) -> Option<G::Move> {
        game.moves(state).nth(self.worth(game, state, player).map_or(0, best_place))
    }
}

impl QLearning {
    /// 50,000 episodes, α = 0.5, ε = 0.6 and seed 0. The high ε is harmless, as Q-learning learns
    /// the best play whatever it plays, and it reaches the positions that good play avoids.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays this many games.
    pub fn episodes(self, episodes: u64) -> Self {
        Self { episodes, ..self }
    }

    /// Sets α: how far each update moves a worth towards its target.
    pub fn learning_rate(self, learning_rate: f64) -> Self {
        Self { learning_rate, ..self }
    }

    /// Sets ε: the share of moves played at random.
    pub fn exploration(self, exploration: f64) -> Self {
        Self { exploration, ..self }
    }

    /// The same seed learns the same table.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Learns from the start of `run`. `report` is given the episodes played and the table so far:
    /// at 0, at 10, 20, 50, 100, 200, … and at the end.
    pub fn train<G: TwoPlayer, O: Observer<G>>(
        &self,
        run: Run<'_, G, O>,
        mut report: impl FnMut(u64, &QTable<G>),
    ) -> Result<QTable<G>, SearchError> {
        if let Some(rate) = [self.learning_rate, self.exploration]
            .into_iter()
            .find(|rate| !(0.0..=1.0).contains(rate))
        {
            return Err(SearchError::Unsupported(format!(
                "α and ε must be between 0 and 1, not {rate}"
            )));
        }
        let (mut table, mut dice) =
            (QTable { worth: FxHashMap::default(), entries: 0 }, Dice::new(self.seed));
        run.complete(|run| {
            report(0, &table);
            for played in 1..=self.episodes {
                self.episode(run, &mut table, &mut dice)?;
                let decade = 10_u64.pow(played.ilog10());
                if played == self.episodes
                    || (played >= 10
                        && played % decade == 0
                        && [1, 2, 5].contains(&(played / decade)))
                {
                    report(played, &table);
                }
            }
            Ok(table)
        })
    }

    fn episode<G: TwoPlayer, O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        table: &mut QTable<G>,
        dice: &mut Dice,
    ) -> Result<(), Stop> {
        let (game, mut node, mut player, mut moves) =
            (run.game(), run.root()?, run.first_player(), Vec::new());
        for _ in 0..LONGEST_EPISODE {
            if game.is_goal(node.state()) {
                break;
            }
            run.refuse_chance(&node, player)?;
            moves.clear();
            let legal = run.expand(&node)?;
            run.collect(legal, &mut moves)?;
            let known = table.worth(game, node.state(), player);
            let greedy = known.filter(|_| dice.fraction() >= self.exploration).map(best_place);
            let chosen = greedy.unwrap_or_else(|| dice.below(moves.len()));
            let mv = moves.get(chosen).ok_or_else(|| run.no_moves(&node))?;
            let (after, next) = (
                run.root_at(game.apply(node.state(), mv))?,
                game.next_player(node.state(), mv, player),
            );

            // What the next player can get is, in a zero-sum game, what the other gives up.
            let for_max = run.leaf_value(&after, next, None)?.unwrap_or_else(|| {
                next.wins()
                    * table
                        .worth(game, after.state(), next)
                        .map_or(0.0, |worth| worth[best_place(worth)])
            });
            table.entries += if known.is_none() { moves.len() } else { 0 };
            let positions = table.worth.len() + 1;
            run.store(positions, 3 * (game.state_bytes() + 32) + 8 * table.entries / positions)?;
            let worth = table
                .worth
                .entry(QTable::key(game, node.state(), player))
                .or_insert_with(|| vec![0.0; moves.len()]);
            if let Some(worth) = worth.get_mut(chosen) {
                *worth += self.learning_rate * (player.wins() * for_max - *worth);
            }
            (node, player) = (after, next);
        }
        Ok(())
    }
}
