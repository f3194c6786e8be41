use std::sync::Arc;

use arad_game::Values;
use arad_lessons::tour_figure;
use arad_puzzles::Tour;
use arad_search::Dice;
use arad_text::whole_numbers;

use crate::Failure;
use crate::context::Context;
use crate::erased::AnyLandscape;
use crate::failure::{Result, refuse};
use crate::options::Options;
use crate::problem::{Extras, Picture, Position, Problem, ProblemKind};

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "tour",
    position: Position::Default("20"),
    about: "a round trip of random points; tour:20,7 has seed 7, and tour:FILE a table",
    flags: &[],
    load,
};

fn load(position: &str, _: &Options, context: &Context<'_>) -> Result<Problem> {
    let tour = Arc::new(match whole_numbers(position, "number").as_deref() {
        Ok(&[count]) => Tour::random(count as usize, &mut Dice::new(0))?,
        Ok(&[count, seed]) => Tour::random(count as usize, &mut Dice::new(seed))?,
        Ok(_) => refuse!("a tour is a number of points and perhaps a seed, such as tour:20,7"),
        Err(_) => {
            let source = context.open(position)?;
            let (points, notes) = source.points()?;
            context.notes(notes);
            Tour::new(points).map_err(|error| Failure::from(error).at(source.name()))?
        }
    });
    let drawn = tour.clone();
    let board = move |answer: Option<&Values>| {
        Ok(tour_figure(&drawn, if let Some(Values::Names(order)) = answer { order } else { &[] }))
    };
    let extras = Extras {
        usual_as_typed: &["hill-climbing", "annealing", "beam", "genetic"],
        landscape: Some(Box::new(move |()| AnyLandscape::new(tour.clone()))),
        picture: Picture::Board,
        board: Some(Box::new(board)),
        ..Extras::default()
    };
    Ok(Problem::without_game(
        "a tour is for local searches, such as hill-climbing or annealing",
        extras,
    ))
}
