//! Analysis and expert play for the board games.

use arad_alphabeta::{AlphaBeta, Improvement};
use arad_boards::{ConnectFour, Discs, GameTree, TicTacToe};
use arad_game::Game;
use arad_search::{Budget, Run, SearchError, Searcher};
use arad_teach::{Agent, Analysis, Choice, Searching, Table, Verdict};
use arad_text::counted;

use crate::{Analyse, Expert, LessonError};

/// What the Connect Four player spends on trying to solve a position, and then on a good guess.
const NODES_TO_SOLVE: u64 = 5_000_000;
const NODES_TO_GUESS: u64 = 1_000_000;

impl Analyse for TicTacToe {
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        Ok(Analysis::solve(Run::new(self).budget(budget.clone()))?)
    }
}

impl Analyse for GameTree {
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        Ok(Analysis::solve(Run::new(self).budget(budget.clone()))?)
    }
}

impl Analyse for ConnectFour {
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        let (start, report) =
            (self.start(), AlphaBeta::solver().search_with(Run::new(self).budget(budget.clone()))?);
        let how = format!(
            "This was computed, by alpha-beta search of {}. A win is worth 22 less the winner's discs.",
            counted(report.counters.generated, "node")
        );
        let decision = report.into_answer()?;
        let mut analysis = Analysis::new(self.label(&start), Verdict::of(decision.value));
        analysis.best = decision.line.first().map(|column| Choice::new(self, &start, column));
        (analysis.value, analysis.plies) =
            (Some(decision.value), Some(self.plies(decision.value).into()));
        analysis.reasons.push(Table::prose([how]));
        Ok(analysis)
    }

    fn analyse_all_moves(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        let (start, mut analysis, mut wins) = (self.start(), self.analyse(budget)?, Vec::new());
        for column in self.moves(&start).filter(|_| analysis.result == Verdict::Win) {
            let run =
                Run::new(self).budget(budget.clone()).starting_at(self.apply(&start, &column));
            wins.extend(
                (AlphaBeta::solver().search_with(run)?.into_answer()?.value < 0.0)
                    .then_some(column),
            );
        }
        analysis.winning = Some(Choice::distinct(self, &start, wins));
        Ok(analysis)
    }
}

impl Agent<ConnectFour> for Expert<ConnectFour> {
    fn name(&self) -> String {
        "expert".into()
    }

    fn choose(
        &mut self,
        game: &ConnectFour,
        discs: &Discs,
        seat: usize,
    ) -> Result<u8, SearchError> {
        let play = |searcher, nodes| {
            Searching::new(Box::new(searcher), self.budget.clone().nodes(nodes))
                .choose(game, discs, seat)
        };
        let guesser = [Improvement::Ordering, Improvement::Table, Improvement::Deepening]
            .into_iter()
            .fold(AlphaBeta::new(), AlphaBeta::with);
        play(AlphaBeta::solver(), NODES_TO_SOLVE).or_else(|_| play(guesser, NODES_TO_GUESS))
    }
}
