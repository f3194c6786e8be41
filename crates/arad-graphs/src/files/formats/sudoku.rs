//! Sudokus: 81 cells on a line, or nine rows of nine, with any rules drawn between the boxes.

use arad_text::counted;

use super::{Fit, Format, Held, Kind};
use crate::GraphError;
use crate::files::allowance::Allowance;
use crate::files::lines::{head, is_bracketed, is_prose, lines, title_note, unbracketed};

pub(super) const FORMAT: Format =
    Format { about: "Sudoku", kind: Kind::Sudoku, endings: &["csv", "tsv", "sdk"], fits, read };

/// No Sudoku with fewer has just one solution.
const FEWEST_CLUES: usize = 17;

/// The cells on a line. None if it has anything else.
fn cells(line: &str) -> Option<String> {
    let cell = |letter: char| match letter {
        '1'..='9' => Some(letter),
        '0' | '.' | '_' | '*' | '-' | '?' | 'x' | 'X' => Some('.'),
        _ => None,
    };
    // In a spreadsheet's row, a blank is an empty cell.
    if let Some(sign) =
        [',', ';', '\t'].into_iter().find(|&sign| [8, 80].contains(&line.matches(sign).count()))
    {
        let field = |field: &str| match field.trim().trim_matches('"') {
            "" => Some('.'),
            field => field.parse().ok().and_then(cell),
        };
        return line.split(sign).map(field).collect();
    }
    line.chars()
        .filter(|&letter| !letter.is_whitespace() && !"|!,;\"│┃║".contains(letter))
        .map(cell)
        .collect()
}

/// Such as `------+------+------`, but not a row of nine blanks.
fn is_rule(line: &str) -> bool {
    let is_drawn = |letter: char| "-+=| ".contains(letter) || ('─'..='╬').contains(&letter);
    line.chars().all(is_drawn) && (line.contains('+') || line.matches('-').count() != 9)
}

fn sudokus(text: &str, notes: &mut Vec<String>) -> Result<Vec<(usize, String)>, GraphError> {
    let plain = is_bracketed(text).then(|| unbracketed(text)).flatten();
    let text = plain.as_deref().unwrap_or(text);
    let mut sudokus: Vec<(usize, String)> = Vec::new();
    let whole_lines: Vec<&str> = text.lines().collect();
    for (number, line) in lines(text).filter(|(_, line)| !is_rule(line)) {
        let open = sudokus.last_mut().filter(|(_, cells)| cells.len() < 81);
        match (cells(whole_lines[number - 1]), open) {
            (Some(row), Some((_, cells))) if row.len() == 9 => *cells += &row,
            (Some(row), None) if [9, 81].contains(&row.len()) => sudokus.push((number, row)),
            (Some(row), _) => {
                let cause = format!(
                    "it has {}, but a row has 9 and a whole Sudoku 81",
                    counted(row.len(), "cell")
                );
                return Err(GraphError::at(number, cause));
            }
            // A collection heads each grid alike, so one note is enough.
            (None, None) if is_prose(line) && line.matches(char::is_numeric).count() < 9 => {
                notes.extend(sudokus.is_empty().then(|| title_note(number, line)));
            }
            (None, _) => {
                return Err(GraphError::at(number, "a cell is 1 to 9, or . or 0 for a blank"));
            }
        }
    }
    match sudokus.last() {
        None => Err(GraphError::new("it holds no Sudoku")),
        Some((line, cells)) if cells.len() < 81 => Err(GraphError::at(
            *line,
            format!("this Sudoku has {}, not 9", counted(cells.len() / 9, "row")),
        )),
        _ => Ok(sudokus),
    }
}

fn fits(text: &str) -> Fit {
    let first_lines: Vec<&str> = head(text).lines().take(40).collect();
    // The fewest lines that make a whole Sudoku, so that a fault further on is named as such.
    let first = (1..=first_lines.len())
        .find_map(|count| sudokus(&first_lines[..count].join("\n"), &mut Vec::new()).ok());
    let Some((_, cells)) = first.as_ref().and_then(|all| all.first()) else { return Fit::No };
    let cell = |row: usize, column: usize| cells.as_bytes()[9 * row + column];
    let squares = || (0..9).flat_map(|row| (0..9).map(move |column| (row, column)));
    let repeats = |(row, column)| {
        cell(row, column) != b'.' && (0..column).any(|left| cell(row, left) == cell(row, column))
    };
    let is_plausible =
        cells.matches(char::is_numeric).count() >= FEWEST_CLUES && !squares().any(repeats);
    // A matrix of costs has nothing on its diagonal.
    let has_diagonal = (0..9).any(|place| cell(place, place) != b'.');
    let is_on_one_line = first_lines
        .iter()
        .any(|line| line.trim() == cells || line.trim().replace('0', ".") == *cells);
    match (is_plausible, has_diagonal || is_on_one_line) {
        (true, true) => Fit::Surely,
        (true, false) => Fit::Likely,
        _ => Fit::No,
    }
}

fn read(text: &str, allowance: &Allowance, notes: &mut Vec<String>) -> Result<Held, GraphError> {
    allowance.spend(3 * text.len())?;
    sudokus(text, notes).map(Held::Sudokus)
}
