//! A state as it is drawn in its node: as its board, or as its label.

use arad_game::Board;
use arad_record::words::shortened;
use arad_text::{is_drawing, rows_of};
use unicode_width::UnicodeWidthChar;

use crate::board::SizedBoard;
use crate::figure::{Align, Colour, Figure, Point, text_width};

/// The height of a line, as a multiple of the text's size.
const PITCH: f64 = 1.15;
/// The room for a character in a drawing, likewise.
const COLUMN: f64 = 0.7;
/// A larger drawing is cut short.
const MOST_ROWS: usize = 24;
const MOST_COLUMNS: usize = 48;

/// The board that `label` spells, if it is a rectangle with a character for each square. One with
/// spaces or lines in it has a layout of its own, which no grid of ours should cross.
pub(crate) fn board_in(label: &str) -> Option<Board> {
    let rows = is_drawing(label).then(|| drawn_rows(label))?;
    let is_layout = |&letter: &char| letter.is_whitespace() || matches!(letter, '|' | '─'..='╿');
    let is_plain = |row: &Vec<char>| row.len() == rows[0].len() && !row.iter().any(is_layout);
    let squares = |row: &Vec<char>| row.iter().map(char::to_string).collect();
    rows.iter().all(is_plain).then(|| Board::Squares(rows.iter().map(squares).collect()))
}

fn drawn_rows(label: &str) -> Vec<Vec<char>> {
    let cut = |row: &&str| {
        let mut letters = row.chars();
        let mut kept: Vec<char> = letters.by_ref().take(MOST_COLUMNS).collect();
        kept.extend(letters.next().map(|_| '…'));
        kept
    };
    let rows = rows_of(label);
    let more = (rows.len() > MOST_ROWS).then(|| vec!['…']);
    rows.iter().take(MOST_ROWS).map(cut).chain(more).collect()
}

/// The width that a terminal gives `letter`, in text of this `size`.
fn room_for(letter: char, size: f64) -> f64 {
    COLUMN * size * letter.width().unwrap_or(1) as f64
}

#[derive(Clone, Debug)]
pub(crate) enum Label {
    Lines(Vec<String>),
    Board(Board),
    /// Rows of characters that stay in their columns.
    Drawing(Vec<Vec<char>>),
}

impl Label {
    pub const NONE: Self = Self::Lines(Vec::new());

    pub fn of(label: &str, board: Option<&Board>) -> Self {
        if let Some(board) = board.cloned().or_else(|| board_in(label)) {
            return Self::Board(board);
        } else if is_drawing(label) {
            return Self::Drawing(drawn_rows(label));
        }
        let label = shortened(label);
        let middle = label
            .match_indices(' ')
            .map(|(at, _)| at)
            .min_by_key(|at| at.abs_diff(label.len() / 2));
        Self::Lines(match middle.filter(|_| label.chars().count() > 11) {
            Some(at) => vec![label[..at].into(), label[at + 1..].into()],
            None => vec![label],
        })
    }

    /// Its width and height in text of this `size`.
    pub fn size(&self, size: f64) -> Point {
        match self {
            Self::Board(board) => SizedBoard::small(board.clone(), size).size(),
            Self::Drawing(rows) => {
                let width =
                    |row: &Vec<char>| row.iter().map(|&letter| room_for(letter, size)).sum();
                (rows.iter().map(width).fold(0.0, f64::max), PITCH * size * rows.len() as f64)
            }
            Self::Lines(lines) => {
                let width = lines.iter().map(|line| text_width(line, size)).fold(0.0, f64::max);
                (width, PITCH * size * lines.len() as f64)
            }
        }
    }

    pub fn paint(&self, figure: &mut Figure, (x, y): Point, size: f64, ink: Colour) {
        match self {
            Self::Board(board) => SizedBoard::small(board.clone(), size).paint(figure, (x, y), ink),
            Self::Drawing(rows) => {
                let (width, height) = self.size(size);
                for (row, letters) in rows.iter().enumerate() {
                    let down = PITCH * size * (row as f64 + 0.5) - height / 2.0;
                    let mut left = x - width / 2.0;
                    for &letter in letters {
                        let room = room_for(letter, size);
                        let text = letter.to_string();
                        figure.text(
                            (left + room / 2.0, y + down),
                            text.trim(),
                            size,
                            Align::Middle,
                            ink,
                        );
                        left += room;
                    }
                }
            }
            Self::Lines(lines) => {
                for (row, line) in lines.iter().enumerate() {
                    let down = PITCH * size * (row as f64 + 0.5 - lines.len() as f64 / 2.0);
                    figure.text((x, y + down), line, size, Align::Middle, ink);
                }
            }
        }
    }
}
