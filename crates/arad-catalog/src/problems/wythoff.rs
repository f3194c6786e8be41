use std::sync::Arc;

use arad_heaps::{Ending, Heaps, Wythoff};

use crate::context::Context;
use crate::failure::Result;
use crate::options::Options;
use crate::problem::heap_games::{self, DISTINCT, M, MISERE, NORMAL, P, adjusted, ending, stones};
use crate::problem::{Position, Problem, ProblemKind};

const ONLY_ANALYSED: &str =
    "with --p above 1 moves can be blocked, so Wythoff Nim works with analyse and table only";

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "wythoff",
    position: Position::Heaps("3,5", 2),
    about: "as heaps, on two of them; the last stone wins",
    flags: &[MISERE, NORMAL, DISTINCT, P, M],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let p = options.whole(&P)?.unwrap_or(1);
    let m = options.whole(&M)?.unwrap_or(1);
    let game = Wythoff::new(position.parse::<Heaps>()?, p, m)?;
    let unblocked = adjusted(game.unblocked().clone(), options)?;
    let mut problem = heap_games::problem(unblocked, stones(position)?);
    if game.blocks() > 0 {
        let game = Arc::new(game.with_ending(ending(options, Ending::Normal)?));
        problem.extras.only_analysed = Some(ONLY_ANALYSED);
        problem.extras.analysis = Some(game.clone());
        problem.extras.table = Some(game);
    }
    Ok(problem)
}
