use std::path::Path;
use std::sync::Arc;

use arad_game::Values;
use arad_graphs::files::{Content, Held, Source};
use arad_pictures::{ConstraintLayout, sudoku_figure, sudoku_text};
use arad_puzzles::Sudoku;
use arad_text::{counted, quoted};

use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::option::{Opt, flags};
use crate::options::Options;
use crate::problem::{Board, FROM, Position, Problem, ProblemKind};

pub const BOX: Opt<Option<String>> =
    Opt::value("box", "SHAPE", "The rows and columns of a Sudoku's box, such as 3x2")
        .usually("as drawn, or the squarest");

pub const KIND: ProblemKind = ProblemKind {
    name: "sudoku",
    position: Position::Like("4.....8.5…"),
    about: "the cells row by row, with . or 0 for a blank; or a file",
    flags: &flags![BOX, FROM],
    load,
};

fn load(position: &str, options: &Options, context: &Context<'_>) -> Result<Problem> {
    let has_ending = Path::new(position)
        .extension()
        .and_then(|ending| ending.to_str())
        .is_some_and(|ending| ending.chars().all(char::is_alphabetic) && ending.len() > 1);
    if position == "-" || has_ending || context.host.exists(Path::new(position)) {
        let source = context.open(position)?;
        return only_one(&in_file(&source, context)?, source.name(), options, context);
    }
    read(position, options, context)
}

/// Each Sudoku's line and cells.
pub fn in_file(source: &Source, context: &Context<'_>) -> Result<Vec<(usize, String)>> {
    let reading = source.clone().read_as(Content::Sudoku).read()?;
    context.notes(&reading.notes);
    Ok(if let Held::Sudokus(sudokus) = reading.held { sudokus } else { Vec::new() })
}

pub fn only_one(
    sudokus: &[(usize, String)],
    file: &str,
    options: &Options,
    context: &Context<'_>,
) -> Result<Problem> {
    let [only] = sudokus else {
        refuse!("{file} holds {}; experiment runs them all", counted(sudokus.len(), "Sudoku"))
    };
    on_line(only, file, options, context)
}

pub fn on_line(
    (line, cells): &(usize, String),
    file: &str,
    options: &Options,
    context: &Context<'_>,
) -> Result<Problem> {
    read(cells, options, context).map_err(|error| error.at(format!("{file}, line {line}")))
}

fn read(cells: &str, options: &Options, context: &Context<'_>) -> Result<Problem> {
    if let Some(shape) = options.get(&BOX) {
        let lengths: Vec<_> =
            shape.split(['x', 'X', '×', ',']).map(|length| length.trim().parse()).collect();
        let [Ok(rows), Ok(columns)] = lengths[..] else {
            refuse!("--box is rows and columns, such as 2x3, not {}", quoted(&shape))
        };
        return Ok(problem(Sudoku::with_boxes(cells, rows, columns)?));
    }
    let sudoku: Sudoku = cells.parse()?;
    let (rows, columns) = sudoku.box_shape();
    if rows != columns {
        context.note(format!("a box was taken to have {rows} rows and {columns} columns; --box {columns}x{rows} turns it"));
    }
    if rows * columns > 9 {
        context.note(format!("a cell holds one of {}", sudoku.symbols()));
    }
    Ok(problem(sudoku))
}

fn problem(sudoku: Sudoku) -> Problem {
    let (box_rows, box_columns) = sudoku.box_shape();
    let layout = Some(ConstraintLayout::Sudoku(box_rows, box_columns));
    let (drawn, written) = (sudoku.clone(), sudoku.clone());
    let write = move |cells: &Values| sudoku_text(&written, &cells.to_string());
    let board = Board::new(move |answer| {
        Ok(sudoku_figure(&drawn, answer.map(Values::to_string).as_deref()))
    });
    Problem::without_moves("a Sudoku is for backtracking, ac3 or a local search")
        .stating(format!("No row, column or box repeats a value. A box is {box_rows} high and {box_columns} wide."))
        .comparing(&[
            "backtracking+forward+mrv",
            "backtracking+mac+mrv",
            "backtracking+alldiff+mrv",
        ])
        .with_constraints(move || Ok(Arc::new(sudoku.csp()?.erased())))
        .with_picture(Board { write: Some(Arc::new(write)), layout, ..board })
}
