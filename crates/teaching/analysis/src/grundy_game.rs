//! Analysis and expert play for Grundy's game, by the nim-sum of its heaps' values.

use crate::{Analysis, Choice};
use arad_game::Game;
use arad_heaps::{GrundyGame, Heaps, Split};
use arad_play::{Agent, Verdict};
use arad_search::{Budget, Run, SearchError};
use arad_tables::{Table, row};

use crate::{Analyse, Expert, LessonError};

/// With no more stones than this, the solver can also say how long the game lasts.
const FEW_STONES: u128 = 35;

fn nim_sum(values: &[u64], heaps: &Heaps) -> u64 {
    heaps.iter().fold(0, |sum, &size| sum ^ values[size as usize])
}

/// The moves that leave a nim-sum of zero.
fn winning_moves(game: &GrundyGame, values: &[u64], heaps: &Heaps) -> Vec<Split> {
    let sum = nim_sum(values, heaps);
    let value = |size: u64| values[size as usize];
    let wins = |&Split(one, other): &Split| sum ^ value(one + other) == value(one) ^ value(other);
    game.moves(heaps).filter(wins).collect()
}

impl Analyse for GrundyGame {
    #[inline]
    fn analyse(&self, budget: &Budget) -> Result<Analysis, LessonError> {
        let start = self.start();
        let values = self.heap_values();
        let sum = nim_sum(&values, &start);
        let mut analysis = if start.stones() <= FEW_STONES {
            Analysis::solve(Run::new(self).budget(budget.clone()))?
        } else {
            let mut analysis = Analysis::new(
                start.to_string(),
                if sum == 0 { Verdict::Loss } else { Verdict::Win },
            );
            let winning = Choice::distinct(self, &start, winning_moves(self, &values, &start));
            analysis.best = winning.first().cloned();
            analysis.winning = Some(winning);
            analysis
        };
        analysis.grundy = Some(sum);
        let rows = start.iter().map(|&size| row![size, values[size as usize]]);
        let why = "A heap is worth the least number that no split of it is worth, and several heaps the \
                   nim-sum of theirs. The player to move loses exactly where that is 0.";
        analysis.reasons = vec![Table::new(["heap", "worth"]).rows(rows).notes([why])];
        Ok(analysis)
    }
}

impl Agent<GrundyGame> for Expert<GrundyGame> {
    fn name(&self) -> String {
        self.endgame.name()
    }

    #[inline]
    fn choose(
        &mut self,
        game: &GrundyGame,
        heaps: &Heaps,
        seat: usize,
    ) -> Result<Split, SearchError> {
        if heaps.stones() <= FEW_STONES {
            return self.endgame.choose(game, heaps, seat);
        }
        let here = GrundyGame::new(heaps.clone())
            .map_err(|error| SearchError::Unsupported(error.to_string()))?;
        crate::expert::win_or_stall(game, heaps, winning_moves(game, &here.heap_values(), heaps))
    }
}
