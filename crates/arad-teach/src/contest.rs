use arad_game::{Player, TwoPlayer};
use arad_search::{Budget, Dice, Limit, SearchError};
use arad_text::counted;
use serde_json::{Value, json};

use crate::agents::Chance;
use crate::{Agent, Cell, Random, Show, Table, Verdict, display_as_text, row};

/// A game that has not ended after this many moves is a draw.
const LONGEST_GAME: usize = 100_000;

/// The results of a match between two agents.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contest {
    /// Their names.
    pub names: [String; 2],
    /// Each game's result for the first agent, which starts the first game, the third, and so on.
    pub results: Vec<Verdict>,
    /// What ended the match before its last game, if anything did.
    pub stopped: Option<Limit>,
}

impl Contest {
    /// Plays `games` games, taking turns to start. Each pair of games begins with the same
    /// `opening` random moves, so that agents with no randomness still meet new positions.
    ///
    /// ```
    /// # use {arad_heaps::HeapGame, arad_search::Budget, arad_teach::*};
    /// let (mut perfect, mut random) = (Perfect::new(Budget::default()), Random::new(1));
    /// let contest = Contest::play(&HeapGame::new([5, 4]), [&mut perfect, &mut random], 2, 0, 7)?;
    /// assert_eq!(contest.results[0], Verdict::Win);
    /// # Ok::<(), arad_search::SearchError>(())
    /// ```
    pub fn play<G: TwoPlayer>(
        game: &G,
        agents: [&mut dyn Agent<G>; 2],
        games: usize,
        opening: usize,
        seed: u64,
    ) -> Result<Self, SearchError> {
        Self::play_within(game, agents, games, opening, seed, &Budget::unlimited())
    }

    /// The same, until the time of `budget` is up or it is cancelled. The game then under way is
    /// left out.
    pub fn play_within<G: TwoPlayer>(
        game: &G,
        mut agents: [&mut dyn Agent<G>; 2],
        games: usize,
        opening: usize,
        seed: u64,
        budget: &Budget,
    ) -> Result<Self, SearchError> {
        let budget = budget.clone().started();
        let names = agents.each_ref().map(|agent| agent.name());
        let mut contest = Self { names, results: Vec::new(), stopped: None };
        let mut seeds = Dice::new(seed);
        let mut pair_seed = 0;
        for number in 0..games {
            if number % 2 == 0 {
                pair_seed = seeds.roll(0..=u64::MAX);
            }
            let result = play_game(game, &mut agents, number, opening, pair_seed, &budget);
            // A player whose search was cut short did not play as it would have.
            if let Err(limit) = budget.check(0) {
                contest.stopped = Some(limit);
                break;
            }
            contest.results.push(result?);
        }
        Ok(contest)
    }

    /// An agent's wins, draws, losses, and wins in the games that it started.
    fn record(&self, agent: usize) -> [usize; 4] {
        let (win, loss) =
            if agent == 0 { (Verdict::Win, Verdict::Loss) } else { (Verdict::Loss, Verdict::Win) };
        let count = |verdict| self.results.iter().filter(|&&result| result == verdict).count();
        let starting =
            self.results.iter().skip(agent).step_by(2).filter(|&&result| result == win).count();
        [count(win), count(Verdict::Draw), count(loss), starting]
    }
}

/// Plays the game with this `number`, from 0, and gives its result for the first agent.
fn play_game<G: TwoPlayer>(
    game: &G,
    agents: &mut [&mut dyn Agent<G>; 2],
    number: usize,
    opening: usize,
    seed: u64,
    budget: &Budget,
) -> Result<Verdict, SearchError> {
    let mut opener = Random::new(seed);
    let mut chance = Chance(Dice::new(!seed));
    let mut state = game.start();
    let mut player = game.first_player();
    let firsts_side = Player::in_seat((player.seat() + number) % 2);
    for played in 0..LONGEST_GAME {
        if game.is_goal(&state) {
            break;
        }
        budget.check(0)?;
        let agent: &mut dyn Agent<G> = match player {
            Player::Chance => &mut chance,
            _ if played < opening => &mut opener,
            _ => &mut *agents[usize::from(player != firsts_side)],
        };
        let mv = agent.choose(game, &state, player.seat())?;
        player = game.next_player(&state, &mv, player);
        state = game.apply(&state, &mv);
    }
    let payoff = if game.is_goal(&state) { game.payoff(&state, player) } else { 0.0 };
    Ok(Verdict::of(payoff * firsts_side.wins()))
}

impl Show for Contest {
    fn tables(&self) -> Vec<Table> {
        let rows = (0..2).map(|agent| {
            let [wins, draws, losses, starting] = self.record(agent);
            let score = (wins as f64 + draws as f64 / 2.0) / self.results.len().max(1) as f64;
            row![self.names[agent].as_str(), wins, draws, losses, starting, Cell::percent(score)]
        });
        let title = format!("{}, taking turns to start.", counted(self.results.len(), "game"));
        vec![
            Table::new(["player", "wins", "draws", "losses", "wins when starting", "score"])
                .title(title)
                .rows(rows)
                .notes(self.stopped.map(|limit| {
                    format!("Stopped, {limit}. These are the games that were finished.")
                })),
        ]
    }

    fn json(&self) -> Value {
        let players = [0, 1].map(|agent| {
            let [wins, draws, losses, _] = self.record(agent);
            json!({ "player": self.names[agent], "wins": wins, "draws": draws, "losses": losses })
        });
        let games: Vec<&str> = self.results.iter().map(|result| result.name()).collect();
        let stopped = self.stopped.map(|limit| limit.to_string());
        json!({ "results": players, "games": games, "stopped": stopped })
    }
}

display_as_text!(Contest);
