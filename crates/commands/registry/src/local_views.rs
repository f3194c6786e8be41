//! A local search, step by step.

use arad_draw::SearchPicture;
use arad_pictures::climb_steps;
use arad_record::Recording;
use arad_search::Landscape;

use crate::context::Context;
use crate::erased::AnyLandscape;
use crate::failure::Result;
use crate::problem::{Job, Problem};
use crate::searcher::BoxedClimber;
use crate::view_options::MAX_DRAWN;

/// A state is drawn anew for each step, so one with more shapes than this is left out.
const MOST_SHAPES: usize = 500;
const MOST_STEPS: usize = 1000;

pub fn in_steps(
    problem: &Problem,
    job: &Job<'_>,
    (landscape, climber): (&AnyLandscape<'_>, &BoxedClimber),
    context: &Context<'_>,
) -> Result<SearchPicture> {
    let (mut board, mut states) = (problem.picture().board(), Vec::new());
    let mut see = |state: &_| {
        let drawn = board.and_then(|board| (board.draw)(Some(&landscape.write_out(state))).ok());
        if let Some(figure) = drawn.filter(|figure| figure.shape_count() <= MOST_SHAPES) {
            states.push(figure);
        } else {
            (board, states) = (None, Vec::new());
        }
    };
    let most = context.options.get(&MAX_DRAWN).clamp(1, MOST_STEPS);
    let recording =
        job.walk(context, |walk| Ok(Recording::of_walk(&**climber, walk, most, &mut see)?))?;
    Ok(climb_steps(recording, &states))
}
