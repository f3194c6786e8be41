use arad_game::{Game, TwoPlayer};
use arad_heaps::theory::Oracle;
use arad_heaps::{HeapGame, HeapMove, Heaps, PokerNim, PokerState};
use arad_play::{Agent, Perfect};
use arad_search::{Budget, SearchError};

use crate::nim_family::{QUICK, Sizeable};

/// A perfect player for games that are too large for [`Perfect`] alone.
///
/// In a heap game it plays by theory, which never lets a win slip, until the position is small
/// enough to solve; from there it also wins fastest and loses slowest.
///
/// In Connect Four, Kalah and Othello it is perfect once a position can be solved in five million
/// nodes. Before that, it plays the best move of a depth-limited search.
pub struct Expert<G: TwoPlayer> {
    pub(crate) endgame: Perfect<G>,
    oracle: Option<Oracle>,
    pub(crate) budget: Budget,
}

impl<G: TwoPlayer> Expert<G> {
    /// A player that may spend `budget` on each move.
    pub fn new(budget: Budget) -> Self {
        Self { endgame: Perfect::new(budget.clone()), oracle: None, budget }
    }
}

/// A winning move, or else the smallest move, which keeps the game going.
pub(crate) fn win_or_stall<G: Game>(
    game: &G,
    state: &G::State,
    wins: Vec<G::Move>,
) -> Result<G::Move, SearchError> {
    wins.into_iter()
        .chain(game.moves(state))
        .next()
        .ok_or_else(|| SearchError::NoMoves(game.label(state)))
}

impl Agent<HeapGame> for Expert<HeapGame> {
    fn name(&self) -> String {
        self.endgame.name()
    }

    #[inline]
    fn choose(
        &mut self,
        game: &HeapGame,
        heaps: &Heaps,
        seat: usize,
    ) -> Result<HeapMove, SearchError> {
        let is_small = game.is_within(heaps, QUICK);
        if !is_small && self.oracle.is_none() {
            self.oracle = Oracle::new(game, &self.budget).map_err(|error| match error.limit() {
                Some(limit) => limit.into(),
                None => SearchError::Unsupported(error.to_string()),
            })?;
        }
        match &self.oracle {
            Some(oracle) if !is_small => win_or_stall(game, heaps, oracle.winning_moves(heaps)),
            _ => self.endgame.choose(game, heaps, seat),
        }
    }
}

impl Agent<PokerNim> for Expert<PokerNim> {
    fn name(&self) -> String {
        self.endgame.name()
    }

    #[inline]
    fn choose(
        &mut self,
        game: &PokerNim,
        state: &PokerState,
        seat: usize,
    ) -> Result<HeapMove, SearchError> {
        if game.is_within(state, QUICK) {
            self.endgame.choose(game, state, seat)
        } else {
            win_or_stall(game, state, game.winning_moves(state))
        }
    }
}
