//! One game between two agents, neither of which is trusted.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use arad_game::{Game, Player, TwoPlayer};
use arad_search::{Budget, Counters, Dice, SearchError};
use arad_text::{number, quoted};

use crate::agents::Chance;
use crate::{Agent, Random, Verdict};

/// A game that has not ended after this many moves is a draw.
const LONGEST_GAME: usize = 100_000;
/// What a move may take beyond its clock, since a busy machine is not the player's fault.
const GRACE: Duration = Duration::from_millis(100);
/// The extra time for a player's first move, since a program must start up.
const START_UP: Duration = Duration::from_secs(1);

/// The longest that a move may take on this `clock`.
pub(crate) fn allowance(clock: Duration, is_first_move: bool) -> Duration {
    clock.saturating_add(if is_first_move { START_UP + GRACE } else { GRACE })
}

pub(crate) fn overran(clock: Duration) -> String {
    format!("it overran its clock of {} s", number(clock.as_secs_f64()))
}

/// Why `mv` loses the game, if it is not legal.
pub(crate) fn objection<G: Game>(game: &G, state: &G::State, mv: &G::Move) -> Option<String> {
    // An illegal move may have no label, so it is shown as it prints.
    (!game.has_move(state, mv))
        .then(|| format!("{mv:?} is not a legal move at {}", game.label(state)))
}

/// What a panic said.
pub fn panic_message(panic: &(dyn Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref().copied()).unwrap_or("no message")
}

/// An agent at the table.
pub(crate) struct Contestant<'a, G> {
    pub agent: &'a mut dyn Agent<G>,
    pub clock: Option<Duration>,
}

impl<G: Game> Contestant<'_, G> {
    /// A legal move in good time, or why the game is forfeit.
    fn ask(
        &mut self,
        game: &G,
        state: &G::State,
        seat: usize,
        is_first_move: bool,
    ) -> Result<G::Move, String> {
        let started = Instant::now();
        let answer = catch_unwind(AssertUnwindSafe(|| self.agent.choose(game, state, seat)));
        if let Some(clock) =
            self.clock.filter(|&clock| started.elapsed() > allowance(clock, is_first_move))
        {
            return Err(overran(clock));
        }
        let mv = answer
            .map_err(|panic| format!("it panicked: {}", quoted(panic_message(&*panic))))?
            .map_err(|error| error.to_string())?;
        objection(game, state, &mv).map_or(Ok(mv), Err)
    }
}

/// How a game went. The two sides are the one that starts, and the other.
pub(crate) struct Played<M> {
    /// How many of the first moves are made at random.
    pub opening: usize,
    pub moves: Vec<M>,
    /// The starter's payoff; or the side that forfeited, and why.
    pub end: Result<f64, (usize, String)>,
    /// Each side's searches.
    pub efforts: [Vec<Counters>; 2],
}

impl<M> Played<M> {
    pub fn result_for(&self, side: usize) -> Verdict {
        match self.end {
            Ok(payoff) => Verdict::of(if side == 0 { payoff } else { -payoff }),
            Err((offender, _)) if offender == side => Verdict::Loss,
            Err(_) => Verdict::Win,
        }
    }
}

/// Plays a game whose first `opening` moves are random. They and the dice come from `seed`.
pub(crate) fn play_game<G: TwoPlayer>(
    game: &G,
    mut sides: [Contestant<'_, G>; 2],
    opening: usize,
    seed: u64,
    budget: &Budget,
) -> Result<Played<G::Move>, SearchError> {
    let mut opener = Random::new(seed);
    let mut chance = Chance(Dice::new(!seed));
    let mut state = game.start();
    let mut player = game.first_player();
    let starter = Player::in_seat(player.seat() % 2);
    let mut played =
        Played { moves: Vec::new(), opening, end: Ok(0.0), efforts: Default::default() };
    let mut is_first_move = [true; 2];
    while !game.is_goal(&state) && played.moves.len() < LONGEST_GAME {
        budget.check(0)?;
        let mv = if player == Player::Chance {
            chance.choose(game, &state, player.seat())?
        } else if played.moves.len() < opening {
            opener.choose(game, &state, player.seat())?
        } else {
            let side = usize::from(player != starter);
            let answer = sides[side].ask(
                game,
                &state,
                player.seat(),
                std::mem::take(&mut is_first_move[side]),
            );
            played.efforts[side].extend(sides[side].agent.effort());
            match answer {
                Ok(mv) => mv,
                Err(reason) => return Ok(Played { end: Err((side, reason)), ..played }),
            }
        };
        player = game.next_player(&state, &mv, player);
        state = game.apply(&state, &mv);
        played.moves.push(mv);
    }
    if game.is_goal(&state) {
        played.end = Ok(game.payoff(&state, player) * starter.wins());
    }
    Ok(played)
}
