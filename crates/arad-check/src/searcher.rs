use std::panic::{AssertUnwindSafe, catch_unwind};

use arad_boards::GameTree;
use arad_game::Game;
use arad_graphs::Route;
use arad_search::{Answer, AnySearcher, Budget, Dice, Outcome, Run};
use arad_teach::Recording;
use arad_text::number;

use crate::Fault;
use crate::sketch::{GraphSketch, Sketch, TreeSketch};

const CASES: u32 = 3000;
/// A search that needs more than this on so small a problem is going round in circles.
const MOST_NODES: u64 = 1000;

/// How closely a student's searcher must follow the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Agreement {
    /// The same outcome and cost, by a legal path; or the same value.
    Answers,
    /// Also the same order of expansion, or the same leaves evaluated and best move.
    Steps,
}

/// What a searcher answered, and the steps that it took, in words.
fn observe<G: Game>(
    game: &G,
    searcher: &dyn AnySearcher<G>,
) -> Result<Option<[String; 2]>, String> {
    let run = Run::new(game).budget(Budget::default().nodes(MOST_NODES));
    let recording = Recording::of(searcher, run, MOST_NODES as usize)
        .map_err(|error| format!("fails: {error}"))?;
    let order = format!(
        "expands {}",
        Some(recording.order().join(", "))
            .filter(|order| !order.is_empty())
            .unwrap_or("nothing".into())
    );
    Ok(Some(match &recording.summary.report.outcome {
        Outcome::OutOfBudget(_) => return Ok(None),
        Outcome::Found(Answer::Path(path)) => {
            let walk = |state: G::State, label: &String| {
                game.successors(&state).find(|next| game.label(next) == *label)
            };
            if !path.states[1..]
                .iter()
                .try_fold(game.start(), walk)
                .is_some_and(|end| game.is_goal(&end))
            {
                return Err(format!(
                    "gives {}, which is no path to a goal",
                    path.states.join(", ")
                ));
            }
            [format!("finds a path that costs {}", number(path.cost)), order]
        }
        Outcome::Found(Answer::Decision(decision)) => {
            let (leaves, best) = (
                recording.leaves().into_iter().map(number).collect::<Vec<_>>(),
                decision.best.as_deref().unwrap_or("nothing"),
            );
            [
                format!("finds the value {}", number(decision.value)),
                format!("evaluates {} and plays {best}", leaves.join(", ")),
            ]
        }
        other => [format!("ends in \"{}\"", other.name()), order],
    }))
}

/// How `yours` differs from `ours` on one problem, in this `part` of what they are seen to do.
fn difference<S: Sketch>(
    [yours, ours]: [&dyn AnySearcher<S::Problem>; 2],
    sketch: &S,
    part: usize,
) -> Option<Fault> {
    let problem = sketch.build()?;
    let right = observe(&problem, ours).ok()??;
    let given = match catch_unwind(AssertUnwindSafe(|| observe(&problem, yours))) {
        Ok(Ok(Some(seen))) => seen[part].clone(),
        Ok(Ok(None)) => "does not end".into(),
        Ok(Err(fault)) => fault,
        Err(panic) => {
            let owned = panic.downcast_ref::<String>().map(String::as_str);
            format!("panics ({})", owned.or(panic.downcast_ref().copied()).unwrap_or("no message"))
        }
    };
    (given != right[part]).then(|| Fault {
        message: format!("Your searcher {given}, but the reference {}.", right[part]),
        counterexample: Some(sketch.write()),
    })
}

fn check<S: Sketch>(
    searchers: [&dyn AnySearcher<S::Problem>; 2],
    agreement: Agreement,
) -> Result<(), Fault> {
    // A wrong answer says more than a wrong step, so all cases are tried for one of those first.
    for part in 0..=usize::from(agreement == Agreement::Steps) {
        let failing = |sketch: S| Some((difference(searchers, &sketch, part)?, sketch));
        let mut dice = Dice::new(1);
        if let Some(mut smallest) = (0..CASES).find_map(|_| failing(S::random(&mut dice))) {
            while let Some(smaller) = smallest.1.simpler().into_iter().find_map(failing) {
                smallest = smaller;
            }
            return Err(smallest.0);
        }
    }
    Ok(())
}

/// Holds `yours` to the reference `ours` on 3,000 seeded random graphs with admissible estimates.
/// A failure comes with a graph that has been shrunk to show it.
///
/// ```
/// # use {arad_bestfirst::Ucs, arad_check::*, arad_search::GoalTest};
/// let hasty = Ucs::new().rules(GoalTest::Generation);
/// let fault = check_path_searcher(&hasty, &Ucs::new(), Agreement::Answers).unwrap_err();
/// assert!(fault.counterexample.unwrap().starts_with("start: S"));
/// ```
pub fn check_path_searcher(
    yours: &dyn AnySearcher<Route>,
    ours: &dyn AnySearcher<Route>,
    agreement: Agreement,
) -> Result<(), Fault> {
    check::<GraphSketch>([yours, ours], agreement)
}

/// The same for a game-tree searcher, on random trees. In some, MIN starts or a player moves twice
/// in a row, so ask `run.first_player()` and the game's `next_player` whose turn it is.
pub fn check_game_searcher(
    yours: &dyn AnySearcher<GameTree>,
    ours: &dyn AnySearcher<GameTree>,
    agreement: Agreement,
) -> Result<(), Fault> {
    check::<TreeSketch>([yours, ours], agreement)
}
