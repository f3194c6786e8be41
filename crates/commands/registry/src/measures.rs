//! What a search's heuristic or evaluation measures, where that is known.

use arad_search::Profile;

use crate::context::Context;
use crate::problem::Problem;
use crate::searcher::{Guidance, Spec};

pub fn measure(
    problem: &Problem,
    profile: &Profile,
    context: &Context<'_>,
) -> Option<&'static str> {
    // A user's function may have the name of one of ours.
    let in_specs = context.options.all::<Spec>().filter_map(|spec| spec.guidance.as_ref());
    let mut given = context.options.all::<Guidance>().chain(in_specs);
    let is_lent = given.any(|guidance| matches!(guidance, Guidance::Lent(..)));
    match &profile.guide {
        None => problem.measure().or(problem.guide_in_words(None)),
        Some(_) if is_lent => None,
        Some(name) => problem.guide_in_words(Some(name)),
    }
}
