use std::fmt;
use std::str::FromStr;

use arad_csp::Csp;
use arad_game::Values;
use arad_text::quoted;

use crate::PuzzleError;

/// A Sudoku's clues. It is read from 81 cells, row by row, with `.` or `0` for a blank.
///
/// ```
/// # use arad_puzzles::Sudoku;
/// let sudoku: Sudoku = format!("123{}", ".".repeat(78)).parse()?;
/// assert_eq!(sudoku.csp()?.variable_count(), 81);
/// assert!(format!("11{}", ".".repeat(79)).parse::<Sudoku>().is_err());
/// # Ok::<(), arad_puzzles::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sudoku([u8; 81]);

/// Each row, column and box: its kind, its number from 1, and its cells.
fn units() -> impl Iterator<Item = (&'static str, usize, [usize; 9])> {
    (0..9).flat_map(|unit| {
        let corner = unit / 3 * 27 + unit % 3 * 3;
        [
            ("row", unit + 1, std::array::from_fn(|place| 9 * unit + place)),
            ("column", unit + 1, std::array::from_fn(|place| 9 * place + unit)),
            ("box", unit + 1, std::array::from_fn(|place| corner + place / 3 * 9 + place % 3)),
        ]
    })
}

impl Sudoku {
    /// Each cell's clue, row by row, or 0.
    pub fn clues(&self) -> &[u8; 81] {
        &self.0
    }

    /// As a constraint problem: `r1c1` to `r9c9`, all different in each row, column and box.
    pub fn csp(&self) -> Result<Csp<u8>, PuzzleError> {
        let names: Vec<String> =
            (0..81).map(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)).collect();
        let mut csp = Csp::new();
        csp.variables(&names, 1..=9)?.written_by(|digits| Values::Text(digits.concat()));
        for (.., cells) in units() {
            csp.all_different(cells.map(|cell| &names[cell]))?;
        }
        for (name, clue) in names.iter().zip(&self.0).filter(|(_, clue)| **clue > 0) {
            csp.given(name, clue)?;
        }
        Ok(csp)
    }
}

impl FromStr for Sudoku {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut cells = Vec::new();
        for letter in
            text.chars().filter(|&letter| !letter.is_whitespace() && !"/,|".contains(letter))
        {
            cells.push(match letter {
                '0'..='9' => letter as u8 - b'0',
                '.' | '_' => 0,
                _ => {
                    let letter = quoted(&letter.to_string());
                    return Err(PuzzleError(format!(
                        "{letter} is no cell of a Sudoku; write 1 to 9, and . or 0 for a blank"
                    )));
                }
            });
        }
        let count = cells.len();
        let cells: [u8; 81] = cells
            .try_into()
            .map_err(|_| PuzzleError(format!("a Sudoku has 81 cells, not {count}")))?;
        for (kind, number, unit) in units() {
            let is_repeated =
                |digit: &u8| unit.iter().filter(|&&cell| cells[cell] == *digit).count() > 1;
            if let Some(digit) = (1..=9).find(is_repeated) {
                return Err(PuzzleError(format!(
                    "the Sudoku has {digit} twice in {kind} {number}, so it has no solution"
                )));
            }
        }
        Ok(Self(cells))
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&clue| if clue == 0 { f.write_str(".") } else { write!(f, "{clue}") })
    }
}
