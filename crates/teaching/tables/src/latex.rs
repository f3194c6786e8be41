//! Tables in LaTeX that fit the page with no package. A `tabular` can neither shrink nor break, so
//! a wide table is set small and its columns are dealt into several, and a long one is a stack of
//! short ones.

use std::io::{self, Write};

use arad_text::one_line;
use unicode_width::UnicodeWidthStr;

use crate::drawings::drawn_cell;
use crate::wrap::wrap;
use crate::{Cell, Format, escape_latex, needs_unicode_engine};

/// Lines for a preamble. Under LuaLaTeX or XeLaTeX they choose a font with many scripts.
pub const LATEX_FONTS: &str = r"\usepackage{iftex}
\iftutex
  \usepackage{fontspec}
  \newcommand{\tryfont}[3]{\IfFontExistsTF{#1}{\setmainfont{#1}[Scale=#2]\setsansfont{#1}[Scale=#2]}{#3}}
  \tryfont{DejaVu Sans}{0.9}{\tryfont{Arial}{1}{\tryfont{Liberation Sans}{1}{}}}
\else
  \usepackage[T1]{fontenc}
  \usepackage{lmodern}
\fi";

// Widths are in ems, for the line of a plain `article`.
const LINE: f64 = 34.0;
const LINE_IN_SMALL_TYPE: f64 = 40.0;
const LETTER: f64 = 0.56;
const DRAWN_LETTER: f64 = 0.6;
const GAP: f64 = 1.2;
const SMALL_GAP: f64 = 0.7;
/// A column of long texts is not squeezed below this.
const NARROWEST: f64 = 7.0;
/// A longer word may be broken anywhere.
const LONGEST_WORD: usize = 16;
/// A page can break only between two `tabular`s, so none has many more lines than this.
const MOST_LINES: usize = 8;
/// A longer cell goes on in the next row.
const LONGEST_CELL: usize = 200;

struct Column {
    is_figures: bool,
    /// Its width with no line broken, and with every line broken that can be.
    natural: f64,
    least: f64,
}

impl Column {
    fn of(heading: &str, cells: &[&Cell]) -> Self {
        let texts = || cells.iter().map(|cell| cell.shown()).chain([heading]);
        let longest = |widths: &mut dyn Iterator<Item = usize>| {
            LETTER * widths.max().unwrap_or(0) as f64 + 0.3
        };
        let is_figures = cells.iter().any(|cell| matches!(cell, Cell::Figure { .. }));
        let natural = longest(&mut texts().flat_map(str::lines).map(UnicodeWidthStr::width));
        if cells.iter().any(|cell| matches!(cell, Cell::Drawing(_))) {
            let drawings = cells.iter().filter(|cell| matches!(cell, Cell::Drawing(_)));
            let mut widths = drawings.flat_map(|cell| cell.shown().lines()).map(str::width);
            let least =
                (longest(&mut widths) * DRAWN_LETTER / LETTER).max(LETTER * heading.width() as f64);
            return Self { is_figures, natural: natural.max(least), least };
        }
        let word = longest(
            &mut texts()
                .flat_map(|text| text.split(' '))
                .map(|word| word.width().min(LONGEST_WORD)),
        );
        Self {
            is_figures,
            natural,
            least: if is_figures || natural < 1.3 * NARROWEST { word } else { word.max(NARROWEST) },
        }
    }
}

/// A cell's text, which has several lines only if it is a drawing.
fn text_of(cell: &Cell) -> String {
    if let Cell::Drawing(drawing) = cell { drawing.clone() } else { one_line(cell.shown()) }
}

/// `text` as a drawing if it is one, and otherwise as `words` writes it.
fn set(text: &str, words: fn(&str) -> String) -> String {
    if text.contains('\n') { drawn_cell(text, Format::Latex) } else { words(text) }
}

/// `text`, escaped, with places to break in any long word.
fn breakable(text: &str) -> String {
    let word = |word: &str| {
        let letters: Vec<char> = word.chars().collect();
        let pieces = letters.chunks(if letters.len() > LONGEST_WORD { 4 } else { LONGEST_WORD });
        pieces
            .map(|piece| escape_latex(&piece.iter().collect::<String>()))
            .collect::<Vec<_>>()
            .join("\\allowbreak{}")
    };
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn line(cells: impl Iterator<Item = String>) -> String {
    cells.collect::<Vec<_>>().join(" & ") + " \\tabularnewline"
}

pub(crate) fn write_table(
    headings: &[String],
    rows: &[Vec<Cell>],
    out: &mut dyn Write,
) -> io::Result<()> {
    let column = |(place, heading): (usize, &String)| {
        Column::of(heading, &rows.iter().filter_map(|row| row.get(place)).collect::<Vec<_>>())
    };
    let columns: Vec<Column> = headings.iter().enumerate().map(column).collect();
    let texts: Vec<Vec<String>> = rows
        .iter()
        .map(|row| {
            (0..headings.len())
                .map(|place| row.get(place).map(text_of).unwrap_or_default())
                .collect()
        })
        .collect();
    if texts.iter().flatten().any(|text| needs_unicode_engine(&escape_latex(text))) {
        writeln!(
            out,
            "% Some names here need LuaLaTeX or XeLaTeX, and \\setmainfont to a font that has their letters."
        )?;
    }
    if rows.len() <= 3 * MOST_LINES
        && columns.iter().map(|column| column.natural + GAP).sum::<f64>() <= LINE
    {
        let kinds: String =
            columns.iter().map(|column| if column.is_figures { 'r' } else { 'l' }).collect();
        writeln!(
            out,
            "\\noindent\\begin{{tabular}}{{{kinds}}}\n\\hline\n{}\n\\hline",
            line(headings.iter().map(|text| escape_latex(text)))
        )?;
        for row in &texts {
            writeln!(out, "{}", line(row.iter().map(|text| set(text, escape_latex))))?;
        }
        return writeln!(out, "\\hline\n\\end{{tabular}}\\medskip");
    }
    writeln!(
        out,
        "\\par{{\\footnotesize\\setlength{{\\tabcolsep}}{{{}em}}\\setlength{{\\parskip}}{{0pt}}",
        SMALL_GAP / 2.0
    )?;
    for group in groups(&columns) {
        write_stack(&group, &columns, (headings, &texts), out)?;
    }
    writeln!(out, "}}")
}

/// The columns in groups that fit the line. Each begins with the first, which names the row.
fn groups(columns: &[Column]) -> Vec<Vec<usize>> {
    let mut groups = vec![vec![0]];
    for place in 1..columns.len() {
        let width = |group: &[usize]| {
            group.iter().chain([&place]).map(|&one| columns[one].least + SMALL_GAP).sum::<f64>()
        };
        match groups.last_mut() {
            Some(group) if group.len() == 1 || width(group) <= LINE_IN_SMALL_TYPE => {
                group.push(place)
            }
            _ => groups.push(vec![0, place]),
        }
    }
    groups
}

fn write_stack(
    group: &[usize],
    all: &[Column],
    (headings, rows): (&[String], &[Vec<String>]),
    out: &mut dyn Write,
) -> io::Result<()> {
    let columns: Vec<&Column> = group.iter().map(|&place| &all[place]).collect();
    let taken: f64 = columns.iter().map(|column| column.least + SMALL_GAP).sum();
    let wish = |column: &Column| (column.natural - column.least).sqrt();
    let wishes: f64 = columns.iter().map(|column| wish(column)).sum();
    let fits_whole =
        columns.iter().map(|column| column.natural + SMALL_GAP).sum::<f64>() <= LINE_IN_SMALL_TYPE;
    // The columns that would like more share what is left of the line.
    let share = |column: &Column| (1000.0 * wish(column) / wishes).floor() / 1000.0;
    let kind = |column: &&Column| match share(column) {
        _ if fits_whole => format!("p{{{:.1}em}}", column.natural),
        0.0 => format!("p{{{:.2}em}}", column.least),
        share => format!(
            "p{{\\dimexpr {share}\\linewidth{:+.2}em\\relax}}",
            column.least - share * taken - 0.02
        ),
    };
    let opening =
        format!("\\noindent\\begin{{tabular}}{{{}}}", columns.iter().map(kind).collect::<String>());
    let aligned = |cells: &[&str]| {
        let cell = |(text, column): (&&str, &&Column)| {
            format!(
                "\\ragged{} {}",
                if column.is_figures { "left" } else { "right" },
                set(text, breakable)
            )
        };
        line(cells.iter().zip(&columns).map(cell))
    };
    let headings: Vec<&str> = group.iter().map(|&place| headings[place].as_str()).collect();
    writeln!(out, "{opening}\n\\hline\n{}\n\\hline", aligned(&headings))?;
    let mut lines = 0;
    for row in rows {
        let split = |text: &String| {
            if text.contains('\n') { vec![text.clone()] } else { wrap(text, LONGEST_CELL) }
        };
        let pieces: Vec<Vec<String>> = group.iter().map(|&place| split(&row[place])).collect();
        for piece in 0..pieces.iter().map(Vec::len).max().unwrap_or(0) {
            if lines >= MOST_LINES {
                writeln!(out, "\\end{{tabular}}\\par\\nointerlineskip\n{opening}")?;
                lines = 0;
            }
            let cells: Vec<&str> =
                pieces.iter().map(|cell| cell.get(piece).map_or("", String::as_str)).collect();
            lines += cells
                .iter()
                .zip(&columns)
                .map(|(text, column)| (LETTER * text.width() as f64 / column.least).ceil() as usize)
                .fold(1, usize::max);
            writeln!(out, "{}", aligned(&cells))?;
        }
    }
    writeln!(out, "\\hline\n\\end{{tabular}}\\par\\medskip")
}
