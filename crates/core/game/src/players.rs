use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::Game;

/// What [`TwoPlayer::evaluate`] gives where there is no guess to give. A search that meets it still
/// chooses a move, but has no value.
///
/// It is the least number above zero, so code that does not test for it takes the game as level.
pub const NO_EVALUATION: f64 = f64::MIN_POSITIVE;

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wants the payoff high.
    Max,
    /// Wants the payoff low.
    Min,
    /// The dice.
    Chance,
}

impl Player {
    /// MIN after MAX, and otherwise MAX.
    #[inline]
    pub fn opponent(self) -> Self {
        if self == Self::Max { Self::Min } else { Self::Max }
    }

    /// The payoff when this player wins: -1 for MIN, and otherwise +1.
    #[inline]
    pub fn wins(self) -> f64 {
        if self == Self::Min { -1.0 } else { 1.0 }
    }

    /// The payoff when this player loses.
    #[inline]
    pub fn loses(self) -> f64 {
        -self.wins()
    }

    /// Whether this player would rather have the payoff `this` than `that`.
    #[inline]
    pub fn prefers(self, this: f64, that: f64) -> bool {
        if self == Self::Min { this < that } else { this > that }
    }

    /// MAX sits in seat 0, MIN in seat 1 and chance in seat 2.
    pub fn seat(self) -> usize {
        self as usize
    }

    /// The player in `seat`. See [`seat`](Self::seat).
    pub fn in_seat(seat: usize) -> Self {
        match seat {
            0 => Self::Max,
            1 => Self::Min,
            _ => Self::Chance,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["MAX", "MIN", "chance"][self.seat()])
    }
}

/// A zero-sum game between MAX and MIN. It is over where [`Game::is_goal`] holds.
///
/// Every value is MAX's, as on the blackboard: MIN wants it low.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a two-player game",
    label = "this needs to know who wins",
    note = "write `impl TwoPlayer for {Self}`, with \
            `fn payoff(&self, state: &Self::State, to_move: Player) -> f64`",
    note = "if whoever cannot move has lost, the payoff is `to_move.loses()`"
)]
pub trait TwoPlayer: Game {
    /// MAX's payoff in a finished game where it would be `to_move`'s turn. If whoever cannot move
    /// has lost, this is `to_move.loses()`.
    fn payoff(&self, state: &Self::State, to_move: Player) -> f64;

    /// For a game that keeps the turn in its state: who moves there. Extra turns, passes and dice
    /// then need nothing more, and a search from any position starts with the right player.
    /// Write it if [`payoff`](Self::payoff) reads the winner from the state, and not from `to_move`.
    fn whose_turn(&self, _state: &Self::State) -> Option<Player> {
        None
    }

    /// Who moves at the start. MAX, unless [`whose_turn`](Self::whose_turn) says otherwise.
    fn first_player(&self) -> Player {
        self.whose_turn(&self.start()).unwrap_or(Player::Max)
    }

    /// Who moves after `mover` plays `mv` in `state`. Players alternate, unless
    /// [`whose_turn`](Self::whose_turn) says otherwise.
    #[inline(always)]
    fn next_player(&self, state: &Self::State, mv: &Self::Move, mover: Player) -> Player {
        let said = self.whose_turn(state).and_then(|_| self.whose_turn(&self.apply(state, mv)));
        said.unwrap_or(mover.opponent())
    }

    /// A guess at MAX's payoff in an unfinished game, used at a depth limit. Keep it between the
    /// payoffs of a loss and a win. Without one, a search to a limit has a move but no value.
    fn evaluate(&self, _state: &Self::State, _to_move: Player) -> f64 {
        NO_EVALUATION
    }

    /// Whether its picture writes each evaluation on its node, as a blackboard's tree does.
    fn shows_evaluations(&self) -> bool {
        false
    }

    /// Whether a payoff is a score, which an evaluation may well exceed, and not just a win, a loss
    /// or a draw. By default, a search that needs to know plays some games at random to find out.
    fn has_scores(&self) -> Option<bool> {
        None
    }

    /// How likely chance is to play `mv`, relative to its other moves. Equally by default.
    fn chance_weight(&self, _state: &Self::State, _mv: &Self::Move) -> f64 {
        1.0
    }

    /// Speed hook: the same moves as [`Game::moves`], the most promising first. Alpha-beta uses it
    /// when ordering is switched on.
    fn ordered_moves(&self, state: &Self::State) -> impl Iterator<Item = Self::Move> {
        self.moves(state)
    }

    /// Speed hook: the least and the most that MAX's payoff can be, under perfect play from an
    /// unfinished game. Alpha-beta uses it when bounds are switched on.
    fn bounds(&self, _state: &Self::State, _to_move: Player) -> (f64, f64) {
        (f64::NEG_INFINITY, f64::INFINITY)
    }

    /// Speed hook: [`ordered_moves`](Self::ordered_moves), less any that are plainly no better than
    /// one that stays. Alpha-beta uses it when both ordering and bounds are switched on.
    fn candidate_moves(&self, state: &Self::State) -> impl Iterator<Item = Self::Move> {
        self.ordered_moves(state)
    }

    /// Speed hook: a number that is the same for the same move in different positions, and differs
    /// between moves. Killer moves and the history heuristic know a move by it. By default it is a
    /// hash of how the move prints.
    fn move_key(&self, _state: &Self::State, mv: &Self::Move) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(format!("{mv:?}"))
    }

    /// `true` promises that players alternate and that a state is as good for the one to move
    /// whoever that is, so a solver need not tell the two cases apart.
    fn is_impartial(&self) -> bool {
        false
    }

    /// Speed hook: a small number that no other state has, so that the solver can find `state` in
    /// an array. Unlike an [`index`](Game::index), it has no bound, and a state may go without.
    #[inline(always)]
    fn memo_slot(&self, _state: &Self::State) -> Option<usize> {
        None
    }
}

/// A game for any number of players, each with a payoff of their own. Seats count from 0, and
/// seat 0 starts.
pub trait Multiplayer: Game {
    /// How many play.
    fn players(&self) -> usize;

    /// Each seat's payoff in a finished game where it would be `to_move`'s turn.
    fn payoffs(&self, state: &Self::State, to_move: usize) -> Vec<f64>;

    /// Who moves after `mover` plays `mv` in `state`. The next seat by default.
    fn next_seat(&self, _state: &Self::State, _mv: &Self::Move, mover: usize) -> usize {
        (mover + 1) % self.players()
    }
}
