use arad_text::number;

use crate::Limit;

/// Why a search could not be carried out. States and moves are given by their labels.
#[derive(Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// A cost is negative, NaN or infinite.
    #[error("the move {mv} from {state} costs {cost}, but a cost must be finite and not negative")]
    BadCost {
        /// Where the move starts.
        state: String,
        /// The move.
        mv: String,
        /// Its cost.
        cost: f64,
    },
    /// The costs along a path add up to more than an `f64` holds.
    #[error("the path cost overflows at the move {mv} from {state}")]
    CostOverflow {
        /// Where the move starts.
        state: String,
        /// The move.
        mv: String,
    },
    /// A heuristic, payoff, evaluation, chance weight or index is out of its range.
    #[error("the {what} of {state} is {value}, which is out of range")]
    BadValue {
        /// The kind of number that is at fault, such as a cost.
        what: &'static str,
        /// The state it belongs to.
        state: String,
        /// The number.
        value: f64,
    },
    /// A game between players is not over, yet has no move.
    #[error("the game is not over at {0}, yet there is no move")]
    NoMoves(String),
    /// Play can return to a position, so a solver that needs an end cannot value it.
    #[error("play can return to {0}, so the game need not end")]
    Cycle(String),
    /// A searcher for two players met a chance node.
    #[error("chance moves at {0}, and this searcher knows only MAX and MIN; use expectimax")]
    Chance(String),
    /// In a game that is only won, lost or drawn, an evaluation lies beyond the payoff of a win.
    #[error(
        "an evaluation is {}, but a win for that side is worth only {}, so the search would prefer \
         a guess to a sure win; divide the evaluation until it lies between a loss and a win, \
         or if payoffs are scores, say so in has_scores()",
        number(*guess),
        number(*payoff)
    )]
    GuessOutranksWin {
        /// The evaluation.
        guess: f64,
        /// The payoff of the win.
        payoff: f64,
    },
    /// A search began in the middle of a game, and nothing says who moves there.
    #[error(
        "nothing says whose turn it is at {0}, and it matters, as payoff() reads the winner from \
         the state; write whose_turn() for the game, or give the run a seat_to_move()"
    )]
    UnknownTurn(String),
    /// A function has returned what is no answer. This says what it does.
    #[error("it {0}")]
    BadAnswer(String),
    /// A function has called itself until its stack was full.
    #[error("it calls itself deeper and deeper, until the stack is full")]
    EndlessRecursion,
    /// The searcher's settings make no sense together, or for this game.
    #[error("{0}")]
    Unsupported(String),
    /// The budget ran out in a call that has no partial answer to give. A search itself ends in
    /// [`Outcome::OutOfBudget`](crate::Outcome::OutOfBudget) instead.
    #[error("stopped before the answer was known: {0}")]
    OutOfBudget(Limit),
}

arad_text::debug_as_sentence!(SearchError);

/// Why a searcher must stop now: the budget ran out, or the game misbehaved. Pass it on with `?`.
#[derive(Debug)]
pub struct Stop(Box<SearchError>);

impl Stop {
    /// The limit that was reached, unless the cause is an error.
    pub fn limit(&self) -> Option<Limit> {
        if let SearchError::OutOfBudget(limit) = *self.0 { Some(limit) } else { None }
    }
}

impl From<SearchError> for Stop {
    #[cold]
    fn from(error: SearchError) -> Self {
        Self(Box::new(error))
    }
}

impl From<Limit> for SearchError {
    fn from(limit: Limit) -> Self {
        Self::OutOfBudget(limit)
    }
}

impl From<Limit> for Stop {
    #[cold]
    fn from(limit: Limit) -> Self {
        SearchError::OutOfBudget(limit).into()
    }
}

impl From<Stop> for SearchError {
    fn from(stop: Stop) -> Self {
        *stop.0
    }
}
