//! What a plain function may return, and whether that is an answer to its game.

use std::collections::VecDeque;
use std::fmt::Debug;

use arad_game::Game;
use arad_text::number;

use crate::{DecisionOf, Observer, PathOf, Run, SearchError, Stop};

/// A path as it was returned. Its steps are kept as they print, since they may be states or moves,
/// and those may be of one type.
pub struct Returned {
    steps: Vec<String>,
    cost: Option<f64>,
}

/// What a function that finds a path may return.
#[diagnostic::on_unimplemented(
    message = "a function that finds a path cannot return `{Self}`",
    note = "return `Option<Vec<G::State>>` or `Option<Vec<G::Move>>`, or pick the path out: `searcher!(|game| bfs(game).0)`"
)]
pub trait IntoPath {
    /// None if there is no path.
    fn into_path(self) -> Option<Returned>;
}

impl<T: Debug> IntoPath for Vec<T> {
    fn into_path(self) -> Option<Returned> {
        Some(Returned { steps: self.iter().map(printed).collect(), cost: None })
    }
}

impl<T: Debug> IntoPath for VecDeque<T> {
    fn into_path(self) -> Option<Returned> {
        Vec::from(self).into_path()
    }
}

impl<T: Debug> IntoPath for (Vec<T>, f64) {
    fn into_path(self) -> Option<Returned> {
        Some(Returned { cost: Some(self.1), ..self.0.into_path()? })
    }
}

impl<T: Debug> IntoPath for (f64, Vec<T>) {
    fn into_path(self) -> Option<Returned> {
        (self.1, self.0).into_path()
    }
}

impl<P: IntoPath> IntoPath for Option<P> {
    fn into_path(self) -> Option<Returned> {
        self?.into_path()
    }
}

impl<P: IntoPath, E> IntoPath for Result<P, E> {
    fn into_path(self) -> Option<Returned> {
        self.ok()?.into_path()
    }
}

/// What a function that searches a game tree may return, where `M` is a move.
#[diagnostic::on_unimplemented(
    message = "a function that searches a game tree cannot return `{Self}`",
    note = "return MAX's value as an `f64`, or `(f64, Option<G::Move>)` with the best move"
)]
pub trait IntoDecision<M> {
    /// The value and the move.
    fn into_decision(self) -> (f64, Option<M>);
}

macro_rules! decide_by {
    ($($number:ty),+) => {$(
        impl<M> IntoDecision<M> for $number {
            fn into_decision(self) -> (f64, Option<M>) {
                (self.into(), None)
            }
        }

        impl<M> IntoDecision<M> for ($number, Option<M>) {
            fn into_decision(self) -> (f64, Option<M>) {
                (self.0.into(), self.1)
            }
        }

        impl<M> IntoDecision<M> for (Option<M>, $number) {
            fn into_decision(self) -> (f64, Option<M>) {
                (self.1.into(), self.0)
            }
        }
    )+};
}

decide_by!(f64, i32);

fn printed(step: &impl Debug) -> String {
    format!("{step:?}")
}

fn fault(deed: String) -> Stop {
    SearchError::BadAnswer(deed).into()
}

/// The moves that the first of `steps` stand for, as far as each `fits` one, and where they lead.
fn follow<G: Game>(
    game: &G,
    mut state: G::State,
    steps: &[String],
    fits: impl Fn(&G::State, &G::Move, &str) -> bool,
) -> (Vec<G::Move>, G::State) {
    let mut moves = Vec::new();
    for step in steps {
        let by_cost =
            |one: &_, other: &_| game.cost(&state, one).total_cmp(&game.cost(&state, other));
        let Some(mv) = game.moves(&state).filter(|mv| fits(&state, mv, step)).min_by(by_cost)
        else {
            break;
        };
        state = game.apply(&state, &mv);
        moves.push(mv);
    }
    (moves, state)
}

/// The path that was `returned`, or an error that says why it is none.
pub(super) fn path<G: Game, O: Observer<G>>(
    run: &Run<'_, G, O>,
    Returned { steps, cost }: &Returned,
) -> Result<PathOf<G>, Stop> {
    let (game, start) = (run.game, printed(&run.start()));
    let leads_to = |state: &_, mv: &_, step: &str| printed(&game.apply(state, mv)) == step;
    let is_named = |_: &_, mv: &_, step: &str| printed(mv) == step;
    let after_start = if steps.first() == Some(&start) { &steps[1..] } else { steps };
    let readings = [
        (after_start, follow(game, run.start(), after_start, leads_to)),
        (&steps[..], follow(game, run.start(), steps, is_named)),
    ];
    let whole = readings
        .iter()
        .find(|(steps, (moves, end))| moves.len() == steps.len() && game.is_goal(end));
    if let Some((_, (moves, _))) = whole {
        let path = run.path(moves.clone())?;
        let Some(cost) = cost.filter(|cost| (cost - path.cost).abs() > 1e-9 * path.cost) else {
            return Ok(path);
        };
        let [said, real] = [cost, path.cost].map(number);
        return Err(fault(format!("says that its path costs {said}, but that path costs {real}")));
    }
    let backwards: Vec<String> = steps.iter().rev().cloned().collect();
    let from_the_start = backwards.strip_prefix(&[start][..]).unwrap_or(&backwards);
    let is_whole = |steps: &[String], (moves, end): (Vec<_>, _)| {
        moves.len() == steps.len() && game.is_goal(&end)
    };
    if is_whole(from_the_start, follow(game, run.start(), from_the_start, leads_to))
        || is_whole(&backwards, follow(game, run.start(), &backwards, is_named))
    {
        return Err(fault("returns its path backwards, from the goal to the start".into()));
    }
    let [as_states, as_moves] = readings;
    let is_of_moves = as_moves.1.0.len() > as_states.1.0.len() + steps.len() - after_start.len();
    let (steps, (moves, end)) = if is_of_moves { as_moves } else { as_states };
    let (end, place) = (game.label(&end), moves.len() + 1);
    Err(fault(if moves.len() == steps.len() {
        format!("returns a path that ends at {end}, which is no goal")
    } else {
        format!("returns a path whose step {place} is no move from {end}")
    }))
}

/// The decision that was `returned`, or an error if its move is not legal.
pub(super) fn decision<G: Game, O: Observer<G>>(
    run: &Run<'_, G, O>,
    returned: impl IntoDecision<G::Move>,
) -> Result<DecisionOf<G>, Stop> {
    let (game, start) = (run.game, run.start());
    let (value, mv) = returned.into_decision();
    if value.is_nan() {
        return Err(fault("returns a value that is not a number".into()));
    } else if mv.as_ref().is_some_and(|mv| !game.has_move(&start, mv)) {
        return Err(fault(format!("returns a move that is not legal at {}", game.label(&start))));
    }
    Ok(run.decision(value, mv.into_iter().collect()))
}
