use arad_game::Game;
use arad_search::Limit;
use arad_text::counted;
use serde_json::{Value, json};

use crate::referee::Played;
use crate::{Forfeit, Verdict};
use arad_tables::{Cell, Show, Table, display_as_text, json_number, row};

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.96;
/// With more entrants than this, the cross-table is cut into panels that fit a terminal.
const WIDEST_CROSS_TABLE: usize = 20;
const PANEL: usize = 15;
/// With more entrants than this, the table of who beat whom is only in the JSON.
const MOST_CROSSED: usize = 60;

/// One game of a tournament.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameRecord {
    /// Its number, from 1.
    pub number: usize,
    /// Who started and who replied, by their places among the entrants.
    pub players: [usize; 2],
    /// The result for each of them.
    pub results: [Verdict; 2],
    /// The starter's payoff, unless the game was forfeited.
    pub payoff: Option<f64>,
    /// Every move by its label, the opening and the dice included.
    pub moves: Vec<String>,
    /// How many of those were the opening, which is made at random.
    pub opening: usize,
    /// Why the loser forfeited, if they did.
    pub reason: Option<String>,
    /// For each side: its searches, and the sums of their nodes and of their depths.
    efforts: [[u64; 3]; 2],
}

impl GameRecord {
    pub(super) fn new<G: Game>(
        game: &G,
        number: usize,
        players: [usize; 2],
        played: Played<G::Move>,
    ) -> Self {
        let mut state = game.start();
        let label = |mv| {
            let label = game.move_label(&state, mv);
            state = game.apply(&state, mv);
            label
        };
        let efforts = played.efforts.each_ref().map(|searches| {
            let nodes = searches.iter().map(|search| search.generated).sum();
            [searches.len() as u64, nodes, searches.iter().map(|search| search.max_depth).sum()]
        });
        Self {
            number,
            players,
            results: [0, 1].map(|side| played.result_for(side)),
            payoff: played.end.as_ref().ok().copied(),
            moves: played.moves.iter().map(label).collect(),
            opening: played.opening.min(played.moves.len()),
            reason: played.end.err().map(|(_, reason)| reason),
            efforts,
        }
    }
}

/// How one entrant did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Standing {
    /// Their name.
    pub name: String,
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost, forfeits included.
    pub losses: usize,
    /// Games forfeited.
    pub forfeits: usize,
    /// From 1. Those who did equally well share a rank.
    pub rank: usize,
    place: usize,
    payoffs: Vec<f64>,
    effort: [u64; 3],
    /// The points against each entrant met.
    points: Vec<Option<f64>>,
}

impl Standing {
    /// The share of the points: one for a win, and a half for a draw.
    pub fn score(&self) -> f64 {
        (self.wins as f64 + self.draws as f64 / 2.0) / self.games().max(1.0)
    }

    /// Wilson's 95% interval for the score.
    pub fn interval(&self) -> [f64; 2] {
        let games = self.games().max(1.0);
        let prior = Z * Z / games;
        let spread = Z * ((self.score() * (1.0 - self.score()) + prior / 4.0) / games).sqrt();
        [-spread, spread]
            .map(|side| ((self.score() + prior / 2.0 + side) / (1.0 + prior)).clamp(0.0, 1.0))
    }

    /// Their mean payoff in the games that nobody forfeited.
    pub fn mean_payoff(&self) -> Option<f64> {
        (!self.payoffs.is_empty())
            .then(|| self.payoffs.iter().sum::<f64>() / self.payoffs.len() as f64 + 0.0)
    }

    fn standard_error(&self) -> Option<f64> {
        let count = self.payoffs.len() as f64;
        let mean = self.mean_payoff().filter(|_| count > 1.0)?;
        let squares: f64 = self.payoffs.iter().map(|payoff| (payoff - mean).powi(2)).sum();
        Some((squares / (count - 1.0) / count).sqrt())
    }

    fn games(&self) -> f64 {
        (self.wins + self.draws + self.losses) as f64
    }

    /// The mean nodes and depth of a move, if they searched.
    fn means(&self) -> [Option<f64>; 2] {
        let [searches, nodes, depths] = self.effort;
        // A plain function does not show its depth.
        [nodes, depths].map(|sum| (sum > 0).then(|| sum as f64 / searches as f64))
    }

    fn add(&mut self, record: &GameRecord, side: usize) {
        let (count, points) = match record.results[side] {
            Verdict::Win => (&mut self.wins, 1.0),
            Verdict::Draw => (&mut self.draws, 0.5),
            Verdict::Loss => (&mut self.losses, 0.0),
        };
        *count += 1;
        *self.points[record.players[1 - side]].get_or_insert(0.0) += points;
        self.forfeits += usize::from(record.reason.is_some() && points == 0.0);
        self.payoffs.extend(record.payoff.map(|payoff| if side == 0 { payoff } else { -payoff }));
        self.effort = [0, 1, 2].map(|sum| self.effort[sum] + record.efforts[side][sum]);
    }
}

/// The results of a [`Tournament`](super::Tournament). Print it, or [`render`](Show::render) it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Standings {
    /// Each entrant, the best first.
    pub results: Vec<Standing>,
    /// Every game that was finished.
    pub games: Vec<GameRecord>,
    /// The games that were forfeited.
    pub forfeits: Vec<Forfeit>,
    /// What ended the tournament early, if anything did.
    pub stopped: Option<Limit>,
    /// How many games were finished, whether or not they were kept.
    pub(super) played: usize,
    names: Vec<String>,
    has_house_player: bool,
}

impl Standings {
    /// The standings before any game has been played.
    pub(super) fn new(names: Vec<String>, has_house_player: bool) -> Self {
        let blank = |(place, name): (usize, &String)| Standing {
            name: name.clone(),
            place,
            points: vec![None; names.len()],
            ..Standing::default()
        };
        Self {
            results: names.iter().enumerate().map(blank).collect(),
            games: Vec::new(),
            forfeits: Vec::new(),
            stopped: None,
            played: 0,
            names,
            has_house_player,
        }
    }

    pub(super) fn add(&mut self, record: &GameRecord) {
        self.played += 1;
        for side in [0, 1] {
            self.results[record.players[side]].add(record, side);
        }
        let loser = &self.names[record.players[usize::from(record.results[0] == Verdict::Win)]];
        self.forfeits.extend(record.reason.clone().map(|reason| Forfeit {
            game: record.number,
            player: loser.clone(),
            reason,
        }));
    }

    /// Puts the best first, after the last game has been added.
    pub(super) fn rank(&mut self) {
        let has_house_player = self.has_house_player;
        self.results.truncate(self.results.len() - usize::from(has_house_player));
        let payoff = |one: &Standing| one.mean_payoff().unwrap_or(f64::NEG_INFINITY);
        let order = |a: &Standing, b: &Standing| {
            if has_house_player {
                a.forfeits.cmp(&b.forfeits).then(payoff(b).total_cmp(&payoff(a)))
            } else {
                b.score().total_cmp(&a.score())
            }
        };
        self.results.sort_by(order);
        let mut rank = 1;
        for equals in self.results.chunk_by_mut(|a, b| order(a, b).is_eq()) {
            for one in &mut *equals {
                one.rank = rank;
            }
            rank += equals.len();
        }
    }

    /// The name of the entrant in this `place`.
    pub fn name_of(&self, place: usize) -> &str {
        &self.names[place]
    }

    /// One game, as an item of the JSON's `games`.
    pub fn json_of(&self, record: &GameRecord) -> Value {
        json!({
            "game": record.number,
            "players": record.players.map(|place| &self.names[place]),
            "result": record.results[0].name(),
            "payoff": record.payoff.map(json_number),
            "forfeit": record.reason,
            "moves": record.moves,
            "opening": record.opening,
        })
    }

    /// In CSV the rank comes last, so that the other columns keep their places.
    fn ranking(&self, is_rank_first: bool) -> Table {
        let row = |one: &Standing| {
            let [low, high] = one.interval().map(|end| (100.0 * end).round());
            let [nodes, depth] = one.means();
            let rounded =
                |value: Option<f64>, decimals| value.map(|value| Cell::rounded(value, decimals));
            row![
                is_rank_first.then_some(one.rank),
                one.name.as_str(),
                one.wins,
                one.draws,
                one.losses,
                (!self.forfeits.is_empty()).then_some(one.forfeits),
                Cell::percent(one.score()),
                format!("{low}% to {high}%"),
                rounded(one.mean_payoff(), 2),
                rounded(one.standard_error().filter(|_| self.has_house_player), 2),
                rounded(nodes, 0),
                rounded(depth, 1),
                (!is_rank_first).then_some(one.rank)
            ]
        };
        let games = counted(self.played, "game");
        let title = match self.names.last().filter(|_| self.has_house_player) {
            Some(opponent) => format!("{games}, each started against {opponent}."),
            None => format!("{games}, each random opening played from both sides."),
        };
        Table::new([
            "rank",
            "player",
            "wins",
            "draws",
            "losses",
            "forfeits",
            "score",
            "95% interval",
            "payoff",
            "standard error",
            "nodes",
            "depth",
            "rank",
        ])
        .title(title)
        .rows(self.results.iter().map(row))
        .without_empty_columns()
        .notes(["The payoff is a mean over games; nodes and depth are means over moves."])
        .notes(Forfeit::sentences(&self.forfeits))
        .notes(
            self.stopped
                .map(|limit| format!("Stopped, {limit}. These are the games that were finished.")),
        )
    }

    /// Everyone's points against the entrants in these `places` of the results.
    fn cross_table(&self, places: &[usize]) -> Table {
        let row = |(one, place): (&Standing, usize)| {
            let points = places.iter().map(|&other| one.points[self.results[other].place].into());
            row![place, one.name.as_str()].into_iter().chain(points).collect()
        };
        let numbers = places.iter().map(|place| (place + 1).to_string());
        Table::new(["no.".into(), "points against".into()].into_iter().chain(numbers))
            .rows(self.results.iter().zip(1..).map(row))
    }
}

impl Show for Standings {
    fn tables(&self) -> Vec<Table> {
        let count = self.results.len();
        let places: Vec<usize> =
            (0..count).filter(|_| !self.has_house_player && count <= MOST_CROSSED).collect();
        let panels =
            places.chunks(if count <= WIDEST_CROSS_TABLE { WIDEST_CROSS_TABLE } else { PANEL });
        [self.ranking(true)]
            .into_iter()
            .chain(panels.map(|panel| self.cross_table(panel)))
            .collect()
    }

    fn csv(&self) -> Option<Table> {
        Some(self.ranking(false))
    }

    fn json(&self) -> Value {
        let standing = |one: &Standing| {
            let [nodes, depth] = one.means();
            let points = self
                .names
                .iter()
                .zip(&one.points)
                .filter_map(|(name, points)| Some((name.clone(), json_number((*points)?))));
            json!({
                "rank": one.rank, "player": one.name, "wins": one.wins, "draws": one.draws, "losses": one.losses, "forfeits": one.forfeits,
                "score": one.score(), "interval": one.interval(),
                "mean_payoff": one.mean_payoff().map(json_number), "standard_error": one.standard_error(),
                "mean_nodes": nodes, "mean_depth": depth, "points_against": points.collect::<Value>(),
            })
        };
        json!({
            "results": self.results.iter().map(standing).collect::<Value>(),
            "games": self.games.iter().map(|record| self.json_of(record)).collect::<Value>(),
            "stopped": self.stopped.map(|limit| limit.to_string()),
        })
    }
}

display_as_text!(Standings);
