//! Follows a student's working by the algorithm's rules, from where that working stands.

mod climb;
mod constraints;
mod paths;
mod ruling;
mod trees;

use arad_game::Game;

pub use self::climb::HillClimb;
pub(super) use self::paths::limits_of_passes;
pub(crate) use self::paths::{habit_in, slip_in_order};
pub use self::ruling::{Rule, Slip, Verdict};
pub(crate) use self::ruling::{Ruling, Unjudged};
use super::attempt::Attempt;
use super::mistake::Part;
use super::names::Names;
use super::suspects::Suspects;
use crate::mistakes::TreeSearch;

pub(super) fn rule<G: Game>(
    suspects: &Suspects<'_, G>,
    attempt: &Attempt<G>,
    names: &Names,
) -> Result<Ruling, Unjudged> {
    match suspects {
        Suspects::Paths(search) => paths::rule(search, &attempt.answers, names),
        Suspects::Trees(search) => trees::rule(search, &attempt.answers, names),
        Suspects::Constraints(search) => constraints::rule(search, &attempt.answers, names),
        Suspects::None => Ok(Ruling::default()),
    }
}

/// The first slip in the `leaves` that a program has evaluated, given by their values.
pub(crate) fn slip_in_leaves<G: Game>(
    search: &TreeSearch,
    game: &G,
    leaves: &str,
) -> Option<String> {
    let ruling =
        trees::rule(search, &[(Part::Order, leaves.into())], &Names::of(game, None)).ok()?;
    ruling.slips.into_iter().next().map(|slip| slip.text)
}
