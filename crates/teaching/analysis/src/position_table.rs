use crate::Choice;
use arad_game::{Game, Player, TwoPlayer};
use arad_heaps::theory::{Oracle, count_positions_under, out_of_reach, positions_under};
use arad_heaps::{HeapGame, HeapMove, Heaps, ImitationNim, PartyNim, PokerNim, Wythoff};
use arad_search::{Budget, Run, SearchError};
use arad_solver::Solver;
use arad_tables::{Cell, Show, Table, display_as_text, row};
use arad_text::{counted, grouped};
use serde_json::{Value, json};

use crate::LessonError;
use crate::nim_family::{QUICK, Sizeable, last_mover};

/// With more positions than this, a table lists only the losing ones.
const MOST_ROWS: f64 = 20_000.0;
/// The largest heap for which two heaps are also shown as a grid.
const LARGEST_GRID: u64 = 40;

/// Every position that fits under a start, heap by heap, and who wins it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PositionTable {
    /// The start.
    pub bound: Heaps,
    /// The positions that the player to move loses, ascending.
    pub losing: Vec<Heaps>,
    /// Each position with the positions after its winning moves. None beyond 20,000 of them.
    pub rows: Option<Vec<(Heaps, Vec<String>)>>,
}

/// A heap game whose positions can be set out in a [`PositionTable`].
pub trait Tabulate {
    /// Analyses every position that fits under the start, each as the start of a game.
    ///
    /// ```
    /// # use {arad_heaps::HeapGame, arad_analysis::Tabulate, arad_search::Budget};
    /// let table = HeapGame::new([5, 5]).table(&Budget::default())?;
    /// assert_eq!(format!("{:?}", table.losing), "[[1], [2,2], [5,3]]");
    /// # Ok::<(), arad_analysis::LessonError>(())
    /// ```
    fn table(&self, budget: &Budget) -> Result<PositionTable, LessonError>;
}

fn destinations<G: Game>(game: &G, state: &G::State, wins: Vec<G::Move>) -> Vec<String> {
    Choice::distinct(game, state, wins).into_iter().map(|choice| choice.position).collect()
}

impl PositionTable {
    fn by_theory(
        bound: Heaps,
        oracle: &Oracle,
        budget: &Budget,
        wins: impl Fn(&Heaps) -> Vec<String>,
    ) -> Result<Self, LessonError> {
        let row = |heaps: Heaps| {
            budget.check(0)?;
            let wins = wins(&heaps);
            Ok::<_, SearchError>((heaps, wins))
        };
        let rows = (count_positions_under(&bound) <= MOST_ROWS)
            .then(|| positions_under(&bound).map(row).collect())
            .transpose()?;
        Ok(Self { losing: oracle.losing_positions()?, rows, bound })
    }

    /// `verdict` says whether a position is lost, and where its winning moves lead.
    fn one_by_one(
        bound: Heaps,
        mut verdict: impl FnMut(&Heaps) -> Result<(bool, Vec<String>), LessonError>,
    ) -> Result<Self, LessonError> {
        let (mut losing, mut rows) =
            (Vec::new(), (count_positions_under(&bound) <= MOST_ROWS).then(Vec::new));
        for heaps in positions_under(&bound) {
            let (is_lost, wins) = verdict(&heaps)?;
            losing.extend(is_lost.then(|| heaps.clone()));
            if let Some(rows) = &mut rows {
                rows.push((heaps, wins));
            }
        }
        Ok(Self { bound, losing, rows })
    }

    fn by_solver<G: Sizeable + TwoPlayer>(game: &G, budget: &Budget) -> Result<Self, LessonError>
    where
        G::State: From<Heaps>,
    {
        game.check_reach()?;
        let mut solver = Solver::new();
        Self::one_by_one(game.heaps(&game.start()).clone(), |heaps| {
            let state = G::State::from(heaps.clone());
            let solution =
                solver.solve(Run::new(game).budget(budget.clone()).starting_at(state.clone()))?;
            let wins =
                solver.options(game, &state, Player::Max).filter(|(_, option)| option.value > 0.0);
            Ok((solution.value < 0.0, destinations(game, &state, wins.map(|(mv, _)| mv).collect())))
        })
    }

    /// Whether the player to move loses at `heaps`, which must fit under the start.
    pub fn is_losing(&self, heaps: &Heaps) -> bool {
        self.losing.binary_search(heaps).is_ok()
    }

    fn grid(&self) -> Option<Table> {
        let &[larger @ ..=LARGEST_GRID, smaller] = &self.bound[..] else { return None };
        let mark = |a, b| Cell::from(if self.is_losing(&[a, b].into()) { "L" } else { "·" });
        let rows = (0..=larger)
            .map(|a| [a.into()].into_iter().chain((0..=smaller).map(|b| mark(a, b))).collect());
        let headings = [String::new()].into_iter().chain((0..=smaller).map(|b| b.to_string()));
        Some(
            Table::new(headings)
                .title("One heap down, the other across; L is a loss for the player to move.")
                .rows(rows),
        )
    }
}

impl Tabulate for HeapGame {
    #[inline]
    fn table(&self, budget: &Budget) -> Result<PositionTable, LessonError> {
        let Some(oracle) = Oracle::new(self, budget)? else {
            return PositionTable::by_solver(self, budget);
        };
        PositionTable::by_theory(self.start(), &oracle, budget, |heaps| {
            destinations(self, heaps, oracle.winning_moves(heaps))
        })
    }
}

impl Tabulate for Wythoff {
    #[inline]
    fn table(&self, budget: &Budget) -> Result<PositionTable, LessonError> {
        let (moves, oracle) = (self.unblocked(), Oracle::wythoff(self)?);
        PositionTable::by_theory(moves.start(), &oracle, budget, |heaps| {
            destinations(moves, heaps, oracle.winning_moves(heaps))
        })
    }
}

impl Tabulate for PokerNim {
    #[inline]
    fn table(&self, budget: &Budget) -> Result<PositionTable, LessonError> {
        let mut table = self.nim().table(budget)?;
        for (heaps, wins) in table.rows.iter_mut().flatten() {
            let state = self.start_on(heaps.clone());
            *wins = destinations(self, &state, self.winning_moves(&state));
        }
        Ok(table)
    }
}

impl Tabulate for ImitationNim {
    #[inline]
    fn table(&self, budget: &Budget) -> Result<PositionTable, LessonError> {
        match self.wythoff_twin() {
            Some(twin) if !self.is_within(&self.start(), 5.0 * QUICK) => {
                Ok(PositionTable { rows: None, ..twin.table(budget)? })
            }
            _ => PositionTable::by_solver(self, budget),
        }
    }
}

impl Tabulate for PartyNim {
    #[inline]
    fn table(&self, budget: &Budget) -> Result<PositionTable, LessonError> {
        let (bound, positions) = (self.start(), self.positions_below(&self.start()));
        if !self.is_within(&bound, 50.0 * QUICK / positions) {
            return Err(out_of_reach(&bound, positions).into());
        }
        // Seats are alike, so a position's winner, counted from its mover, serves every seat.
        let mut winners = std::collections::HashMap::new();
        PositionTable::one_by_one(bound, |heaps| {
            let (winner, _) = last_mover(self, heaps, 0, budget)?;
            winners.insert(heaps.clone(), winner);
            let last_seat = arad_game::Multiplayer::players(self) - 1;
            let wins: Vec<HeapMove> = self
                .moves(heaps)
                .filter(|mv| winners[&self.apply(heaps, mv)] == last_seat)
                .collect();
            Ok((winner != 0, destinations(self, heaps, wins)))
        })
    }
}

impl Show for PositionTable {
    fn tables(&self) -> Vec<Table> {
        let lost = counted(self.losing.len(), "position");
        let title = format!("The player to move loses {lost} up to {}.", self.bound);
        let main = if let Some(rows) = &self.rows {
            let result = |heaps| if self.is_losing(heaps) { "loss" } else { "win" };
            let rows = rows
                .iter()
                .map(|(heaps, wins)| row![heaps.to_string(), result(heaps), wins.join(" ")]);
            Table::new(["position", "result", "winning moves lead to"]).rows(rows)
        } else {
            let rows = self.losing.iter().map(|heaps| row![heaps.to_string()]);
            let note = format!(
                "Only these are listed, as a full table is kept to {} rows and to what can be solved quickly.",
                grouped(MOST_ROWS)
            );
            Table::new(["losing position"]).rows(rows).notes([note])
        };
        [main.title(title)].into_iter().chain(self.grid()).collect()
    }

    fn json(&self) -> Value {
        let row = |(heaps, wins): &(Heaps, Vec<String>)| json!({ "position": heaps.to_string(), "result": if self.is_losing(heaps) { "loss" } else { "win" }, "winning": wins });
        json!({
            "losing": self.losing.iter().map(Heaps::to_string).collect::<Vec<_>>(),
            "rows": self.rows.as_ref().map(|rows| rows.iter().map(row).collect::<Vec<_>>()),
        })
    }
}

display_as_text!(PositionTable);
