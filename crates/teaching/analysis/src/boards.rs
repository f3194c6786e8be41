//! Analysis and expert play for the board games.

use crate::{Analysis, Choice};
use arad_alphabeta::{AlphaBeta, Improvement};
use arad_boards::{ConnectFour, GameTree, Kalah, Othello, TicTacToe};
use arad_game::{Player, TwoPlayer};
use arad_play::{Agent, Verdict};
use arad_search::{Budget, Run, SearchError, Searcher};
use arad_tables::Table;
use arad_text::counted;

use crate::{Analyse, Expert, LessonError};

/// What an expert spends on trying to solve a position, and then on a good guess.
const NODES_TO_SOLVE: u64 = 5_000_000;
const NODES_TO_GUESS: u64 = 1_000_000;

impl Analyse for TicTacToe {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        Ok(Analysis::solve(Run::new(self).budget(budget.clone()))?)
    }
}

impl Analyse for GameTree {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        Ok(Analysis::solve(Run::new(self).budget(budget.clone()))?)
    }
}

/// The verdict and a best move, for a game that is too large to solve every position of. `worth`
/// says what its values mean.
fn by_alpha_beta<G: TwoPlayer>(
    game: &G,
    worth: &str,
    budget: &Budget,
) -> Result<Analysis, LessonError> {
    let start = game.start();
    let report = AlphaBeta::solver().search_with(Run::new(game).budget(budget.clone()))?;
    let how = format!(
        "This was computed, by alpha-beta search of {}. {worth}",
        counted(report.counters.generated, "node")
    );
    let decision = report.into_answer()?;
    let value = for_first_player(game, decision.value);
    let mut analysis = Analysis::new(game.label(&start), Verdict::of(value));
    analysis.value = Some(value);
    analysis.best = decision.line.first().map(|mv| Choice::new(game, &start, mv));
    analysis.reasons.push(Table::prose([how]));
    Ok(analysis)
}

/// A search's value is MAX's, but an analysis speaks of the player to move.
fn for_first_player(game: &impl TwoPlayer, value: f64) -> f64 {
    if game.first_player() == Player::Max { value } else { 0.0 - value }
}

/// Adds every winning move, by solving the position after each.
fn with_all_moves<G: TwoPlayer>(
    game: &G,
    mut analysis: Analysis,
    budget: &Budget,
) -> Result<Analysis, LessonError> {
    let start = game.start();
    let mut wins = Vec::new();
    for mv in game.moves(&start).filter(|_| analysis.result == Verdict::Win) {
        let next = game.next_player(&start, &mv, game.first_player());
        let run = Run::new(game)
            .budget(budget.clone())
            .starting_at(game.apply(&start, &mv))
            .seat_to_move(next.seat());
        let decision = AlphaBeta::solver().search_with(run)?.into_answer()?;
        wins.extend((for_first_player(game, decision.value) > 0.0).then_some(mv));
    }
    analysis.winning = Some(Choice::distinct(game, &start, wins));
    Ok(analysis)
}

impl Analyse for ConnectFour {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        let mut analysis =
            by_alpha_beta(self, "A win is worth 22 less the winner's discs.", budget)?;
        analysis.plies = analysis.value.map(|value| self.plies(value).into());
        Ok(analysis)
    }

    #[inline]
    fn analyse_all_moves(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        with_all_moves(self, self.analyse(budget)?, budget)
    }
}

impl Analyse for Kalah {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        by_alpha_beta(self, "The value is the lead in seeds.", budget)
    }

    #[inline]
    fn analyse_all_moves(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        with_all_moves(self, self.analyse(budget)?, budget)
    }
}

impl Analyse for Othello {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        by_alpha_beta(self, "The value is the lead in discs.", budget)
    }

    #[inline]
    fn analyse_all_moves(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        with_all_moves(self, self.analyse(budget)?, budget)
    }
}

/// A board game that is solved where that is quick, and otherwise searched as deep as is.
pub trait TooLargeToSolve: TwoPlayer {}

impl TooLargeToSolve for ConnectFour {}
impl TooLargeToSolve for Kalah {}
impl TooLargeToSolve for Othello {}

impl<G: TooLargeToSolve> Agent<G> for Expert<G> {
    fn name(&self) -> String {
        "expert".into()
    }

    fn choose(&mut self, game: &G, state: &G::State, seat: usize) -> Result<G::Move, SearchError> {
        let play = |searcher: AlphaBeta, nodes| {
            let run = Run::new(game).budget(self.budget.clone().nodes(nodes));
            let report = searcher.search_with(run.starting_at(state.clone()).seat_to_move(seat))?;
            let first = report.into_answer()?.line.into_iter().next();
            first.ok_or_else(|| SearchError::NoMoves(game.label(state)))
        };
        let guesser = [Improvement::Ordering, Improvement::Table, Improvement::Deepening]
            .into_iter()
            .fold(AlphaBeta::new(), AlphaBeta::with);
        play(AlphaBeta::solver(), NODES_TO_SOLVE).or_else(|_| play(guesser, NODES_TO_GUESS))
    }
}
