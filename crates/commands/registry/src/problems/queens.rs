use std::sync::Arc;

use arad_game::Values;
use arad_pictures::{ConstraintLayout, queens_figure};
use arad_puzzles::{Queens, QueensBoard};
use arad_text::{counted, whole_numbers};

use crate::Failure;
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::families::constraints;
use crate::option::flags;
use crate::options::Options;
use crate::problem::{Board, FROM, Position, Problem, ProblemKind, Space, numbers};
use crate::searchers::BLIND;

pub const KIND: ProblemKind = ProblemKind {
    name: "queens",
    position: Position::Default("8"),
    about: "place queens so that none attacks another",
    flags: &flags![FROM],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let [count] = numbers(position, "number", "the number of queens, such as 8")?;
    let count = count as usize;
    // `Q1=1` and `[1,5]` are partial assignments, which every constraint problem takes.
    let is_partial = |text: &String| {
        text.contains(['=', '{'])
            || (text.starts_with('[') && (text == "[]" || text.split(',').count() < count))
    };
    if let Some(text) = options.get(&FROM).filter(|text| !is_partial(text)) {
        return from_board(
            read_rows(&text, count).map_err(|why| Failure::new(why).at("--from"))?,
            count,
        );
    }
    let board = Arc::new(QueensBoard::new(count)?);
    let problem = match Queens::new(count) {
        Ok(queens) => Problem::of(Space::of(&Arc::new(queens))).comparing(BLIND),
        Err(why) => {
            let why = format!("{why}; backtracking takes more, and min-conflicts millions");
            Problem::without_moves(why).comparing(&constraints::USUAL[2..])
        }
    };
    let rules = format!(
        "Place {count} queens on a board of that many squares a side, one in each column, so that none \
         attacks another. A search for a path puts each on a safe square of the leftmost empty column, \
         trying rows from 1, at a cost of 1."
    );
    Ok(problem
        .stating(rules)
        .with_landscape(board.clone())
        .with_constraints(move || Ok(Arc::new(board.csp()?.erased())))
        .with_picture(picture(None)))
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
    Ok(Problem::without_moves(
        "a board given by --from is for local searches, such as hill-climbing",
    )
    .comparing(&["hill-climbing", "annealing", "min-conflicts"])
    .with_landscape(Arc::new(QueensBoard::given(&rows)?))
    .with_picture(picture(Some(rows))))
}

fn picture(given: Option<Vec<u64>>) -> Board {
    let starts_empty = given.is_none();
    let board = Board::new(move |answer| match (answer, &given) {
        (Some(Values::Numbers(rows)), _) | (_, Some(rows)) => Ok(queens_figure(rows)?),
        _ => refuse!(
            "there are no queens to draw; give a board with --from, or find one with --using"
        ),
    });
    Board { starts_empty, layout: Some(ConstraintLayout::Queens), ..board }
}
