use std::sync::Arc;

use arad_game::Values;
use arad_lessons::queens_figure;
use arad_puzzles::{Queens, QueensBoard};
use arad_text::{counted, whole_numbers};

use crate::Failure;
use crate::context::Context;
use crate::erased::AnyLandscape;
use crate::failure::{Result, refuse};
use crate::options::Options;
use crate::problem::{
    Builder, Extras, FROM, Picture, Position, Problem, ProblemKind, numbers, states,
};
use crate::searchers::BLIND;

pub(crate) const KIND: ProblemKind = ProblemKind {
    name: "queens",
    position: Position::Default("8"),
    about: "place queens so that none attacks another",
    flags: &[FROM],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let [count] = numbers(position, "number", "the number of queens, such as 8")?;
    let count = count as usize;
    if let Some(rows) = options.read(&FROM, |text| read_rows(text, count))? {
        return from_board(rows, count);
    }
    let board = Arc::new(QueensBoard::new(count)?);
    let mut problem = match Queens::new(count) {
        Ok(queens) => Builder::new(queens, &[BLIND]).compiled_blind_frontiers().build(),
        Err(why) => {
            let why = format!("{why}; backtracking takes more, and min-conflicts millions");
            Problem::without_game(
                why,
                Extras { usual_as_typed: &states::USUAL[2..], ..Extras::default() },
            )
        }
    };
    add_board(&mut problem.extras, &board, None);
    problem.extras.constraints = Some(Box::new(move |()| Ok(Arc::new(board.csp()?.erased()))));
    Ok(problem)
}

/// Rows as a list, or as the textbook packs them: `24748552`.
fn read_rows(text: &str, count: usize) -> std::result::Result<Vec<u64>, String> {
    let digits: Option<Vec<u64>> =
        text.trim().chars().map(|digit| digit.to_digit(10).map(u64::from)).collect();
    digits.filter(|_| count < 10).map_or_else(|| whole_numbers(text, "row"), Ok)
}

fn from_board(rows: Vec<u64>, count: usize) -> Result<Problem> {
    if rows.len() != count {
        refuse!("--from gives {}, but the board is queens:{count}", counted(rows.len(), "row"));
    }
    let mut extras = Extras {
        usual_as_typed: &["hill-climbing", "annealing", "min-conflicts"],
        picture: Picture::Board,
        ..Extras::default()
    };
    add_board(&mut extras, &Arc::new(QueensBoard::given(&rows)?), Some(rows));
    Ok(Problem::without_game(
        "a board given by --from is for local searches, such as hill-climbing",
        extras,
    ))
}

fn add_board(extras: &mut Extras, board: &Arc<QueensBoard>, given: Option<Vec<u64>>) {
    let board = board.clone();
    extras.landscape = Some(Box::new(move |()| AnyLandscape::new(board.clone())));
    extras.board = Some(Box::new(move |answer| match (answer, &given) {
        (Some(Values::Numbers(rows)), _) | (_, Some(rows)) => Ok(queens_figure(rows)?),
        _ => Err(Failure::new(
            "there are no queens to draw; give a board with --from, or find one with --using",
        )),
    }));
}
