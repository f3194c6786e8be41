//! Analysis of each heap game: theory where it applies, and the solver where it is cheap enough.

use crate::{Analysis, Choice};
use arad_game::{Game, Multiplayer, TwoPlayer};
use arad_heaps::theory::{Explanation, Oracle, count_positions_under, out_of_reach};
use arad_heaps::{
    Ending, HeapFamily, HeapGame, HeapMove, Heaps, HeapsError, ImitationNim, PartyNim, PokerNim,
    Wythoff,
};
use arad_minimax::MaxN;
use arad_play::Verdict;
use arad_search::{Budget, Run, SearchError, Searcher};
use arad_solver::grundy;
use arad_tables::{Cell, Table, row};

use crate::{Analyse, LessonError};

/// In moves looked at: a solve that takes about a second, and one that takes the whole budget.
pub(crate) const QUICK: f64 = 8e6;
const FEASIBLE: f64 = 1.2e8;
/// More positions than this would not fit in the default memory.
const MOST_POSITIONS: f64 = 5e6;

/// A heap game whose size can be estimated before it is solved.
pub(crate) trait Sizeable: HeapFamily {
    fn positions_below(&self, state: &Self::State) -> f64 {
        count_positions_under(self.heaps(state))
    }

    fn is_within(&self, state: &Self::State, moves_looked_at: f64) -> bool {
        let positions = self.positions_below(state);
        positions <= MOST_POSITIONS
            && self.moves(state).nth((moves_looked_at / positions) as usize).is_none()
    }

    fn check_reach(&self) -> Result<(), HeapsError> {
        let start = self.start();
        if self.is_within(&start, FEASIBLE) {
            Ok(())
        } else {
            Err(out_of_reach(self.heaps(&start), self.positions_below(&start)))
        }
    }
}

impl Sizeable for HeapGame {}

impl Sizeable for PartyNim {
    fn positions_below(&self, heaps: &Heaps) -> f64 {
        count_positions_under(heaps) * self.players() as f64
    }
}

impl Sizeable for PokerNim {
    fn positions_below(&self, state: &Self::State) -> f64 {
        // A heap can gain both reserves, but the heaps share them.
        let gain = 2 * self.reserve() / self.heaps(state).len().clamp(1, 4) as u64;
        let grown: Vec<u64> = self.heaps(state).iter().map(|size| size + gain).collect();
        count_positions_under(&grown) * (self.reserve() as f64 + 1.0).powi(2) / 2.0
    }
}

impl Sizeable for ImitationNim {
    fn positions_below(&self, state: &Self::State) -> f64 {
        let heaps = self.heaps(state);
        count_positions_under(heaps) * (heaps.size(1) as f64 / 2.0 + 1.0)
    }
}

fn reasons(explanation: Explanation) -> Table {
    let Explanation { sentences, summands, .. } = explanation;
    if summands.len() < 2 {
        return Table::prose(sentences);
    }
    let bits = summands
        .iter()
        .map(|&(_, value)| value.checked_ilog2().unwrap_or(0) as usize + 1)
        .max()
        .unwrap_or(1);
    let binary = |value: u64| {
        let digits: Vec<String> = format!("{value:0bits$b}").chars().map(String::from).collect();
        digits.join(if bits <= 20 { " " } else { "" })
    };
    let differs = summands.iter().any(|(size, value)| size != value);
    let sum = summands.iter().fold(0, |sum, (_, value)| sum ^ value);
    let rows = summands
        .iter()
        .map(|&(size, value)| row![Cell::count(size), differs.then_some(value), binary(value)]);
    let table = Table::new(["heap", "worth", "binary"]).rows(rows).rows([row![
        "nim-sum",
        differs.then_some(sum),
        binary(sum)
    ]]);
    table.without_empty_columns().notes(sentences)
}

/// What `oracle` says of the start, given its winning moves.
fn by_theory<G: HeapFamily>(game: &G, oracle: &Oracle, wins: Vec<HeapMove>) -> Analysis {
    let start = game.start();
    let heaps = game.heaps(&start);
    let result = if oracle.is_losing(heaps) { Verdict::Loss } else { Verdict::Win };
    let mut analysis = Analysis::new(game.label(&start), result);
    let winning = Choice::distinct(game, &start, wins);
    (analysis.best, analysis.winning) = (winning.first().cloned(), Some(winning));
    analysis.grundy = oracle.grundy(heaps);
    analysis.reasons.push(reasons(oracle.explain(heaps)));
    analysis
}

/// Adds the distance to the end, which no theory gives, if the solver can find it quickly.
fn add_plies<G: Sizeable + TwoPlayer>(
    game: &G,
    analysis: &mut Analysis,
    budget: &Budget,
) -> Result<(), SearchError> {
    let start = game.start();
    let is_tiny = game.heaps(&start).stones() <= 20;
    if game.is_within(&start, if is_tiny { FEASIBLE } else { QUICK }) {
        let solved = Analysis::solve(Run::new(game).budget(budget.clone()))?;
        (analysis.best, analysis.plies) = (solved.best, solved.plies);
    }
    Ok(())
}

fn note_misere(ending: Ending, analysis: &mut Analysis) {
    if let Some(last) = analysis.reasons.last_mut().filter(|_| ending == Ending::Misere) {
        *last = std::mem::take(last).notes(["Misère play has no Grundy values."]);
    }
}

impl Analyse for HeapGame {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        let (start, run) = (self.start(), || Run::new(self).budget(budget.clone()));
        let mut analysis = if let Some(oracle) = Oracle::new(self, budget)? {
            let mut analysis = by_theory(self, &oracle, oracle.winning_moves(&start));
            add_plies(self, &mut analysis, budget)?;
            analysis
        } else {
            self.check_reach()?;
            Analysis::solve(run())?
        };
        if self.ending() == Ending::Normal
            && analysis.grundy.is_none()
            && self.is_within(&start, QUICK)
        {
            analysis.grundy = Some(grundy(run())?);
        }
        note_misere(self.ending(), &mut analysis);
        Ok(analysis)
    }
}

impl Analyse for Wythoff {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        if self.blocks() == 0 {
            return self.unblocked().analyse(budget);
        }
        let oracle = Oracle::wythoff(self)?;
        Ok(by_theory(self.unblocked(), &oracle, oracle.winning_moves(&self.unblocked().start())))
    }
}

impl Analyse for PokerNim {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        let Some(oracle) = Oracle::new(self.nim(), budget)? else {
            return Ok(Analysis::solve(Run::new(self).budget(budget.clone()))?);
        };
        let mut analysis = by_theory(self, &oracle, self.winning_moves(&self.start()));
        add_plies(self, &mut analysis, budget)?;
        let why = "Adding stones only delays the end: the winner takes them off again. So Nim's theory decides.";
        analysis.reasons.insert(0, Table::prose([why.into()]));
        note_misere(self.nim().ending(), &mut analysis);
        Ok(analysis)
    }
}

impl Analyse for ImitationNim {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        let solve = || Analysis::solve(Run::new(self).budget(budget.clone()));
        let Some(twin) = self.wythoff_twin() else {
            self.check_reach()?;
            return Ok(solve()?);
        };
        let (oracle, heaps) = (Oracle::wythoff(&twin)?, self.nim().start());
        let mut analysis = if self.is_within(&self.start(), 5.0 * QUICK) {
            solve()?
        } else {
            Analysis::new(
                heaps.to_string(),
                if oracle.is_losing(&heaps) { Verdict::Loss } else { Verdict::Win },
            )
        };
        let link =
            "A start is lost exactly when it is lost in Wythoff Nim with the same p and m.".into();
        analysis.reasons.push(Table::prose(
            [link].into_iter().chain(oracle.explain(&heaps).sentences.into_iter().take(2)),
        ));
        Ok(analysis)
    }
}

/// The seat that makes the last move from `heaps` when `seat` is to move, and that seat's move.
pub(crate) fn last_mover(
    game: &PartyNim,
    heaps: &Heaps,
    seat: usize,
    budget: &Budget,
) -> Result<(usize, Option<HeapMove>), SearchError> {
    let run = Run::new(game).budget(budget.clone()).starting_at(heaps.clone()).seat_to_move(seat);
    let decision = MaxN::new().table().search_with(run)?.into_answer()?;
    let winner = decision.payoffs.iter().position(|&payoff| payoff as usize + 1 == game.players());
    Ok((winner.unwrap_or(0), decision.line.first().copied()))
}

impl Analyse for PartyNim {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        self.check_reach()?;
        let start = self.start();
        let (winner, best) = last_mover(self, &start, 0, budget)?;
        let mut analysis = Analysis::new(
            start.to_string(),
            if winner == 0 { Verdict::Win } else { Verdict::Loss },
        );
        if winner != 0 {
            analysis.winning = Some(Vec::new());
        } else if self.is_within(&start, QUICK / self.moves(&start).count().max(1) as f64) {
            let mut wins = Vec::new();
            for mv in self.moves(&start) {
                wins.extend(
                    (last_mover(self, &self.apply(&start, &mv), 1, budget)?.0 == 0).then_some(mv),
                );
            }
            analysis.winning = Some(Choice::distinct(self, &start, wins));
        }
        (analysis.winner, analysis.best) =
            (Some(winner + 1), best.map(|mv| Choice::new(self, &start, &mv)));
        analysis
            .reasons
            .push(Table::prose([self.rules(), "This was computed, by max^n search.".into()]));
        Ok(analysis)
    }
}
