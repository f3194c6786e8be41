use std::fmt;

use arad_text::{grouped, is_drawing, named_enum, number, one_line, rows_of};

named_enum! {
    /// A way to write results.
    pub enum Format as "format" {
        /// Aligned columns, for a terminal.
        Text = "text",
        /// Markdown tables.
        Markdown = "markdown",
        /// LaTeX `tabular`s that need no package, and fit the pages of a plain `article`.
        Latex = "latex",
        /// The main table alone, for a spreadsheet.
        Csv = "csv",
        /// One JSON object.
        Json = "json",
/// HTML tables, to put in a page.
Html = "html",
    }
}

/// One cell of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// Words or names: aligned left, and escaped for each format.
    Text(String),
    /// Several lines whose characters must stay in their columns, such as a board.
    Drawing(String),
    /// A figure, aligned right.
    Figure {
        /// As people read it: `123,456`, `11.1%`.
        shown: String,
        /// As a spreadsheet reads it: `123456`, `0.111`.
        plain: String,
    },
    /// Nothing.
    Empty,
}

impl Cell {
    /// A state's label, as a drawing if it has several lines.
    pub fn label(label: &str) -> Self {
        if is_drawing(label) {
            Self::Drawing(rows_of(label).join("\n"))
        } else {
            Self::Text(one_line(label))
        }
    }

    /// A whole number of any size.
    pub fn count(count: impl fmt::Display) -> Self {
        Self::Figure { shown: grouped(&count), plain: count.to_string() }
    }

    /// `value`, shown to so many decimals.
    pub fn rounded(value: f64, decimals: usize) -> Self {
        let digits = format!("{value:.decimals$}");
        let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
        Self::Figure { shown: grouped(whole) + fraction, plain: value.to_string() }
    }

    /// A fraction, shown as a percentage.
    pub fn percent(fraction: f64) -> Self {
        Self::Figure { shown: format!("{:.1}%", 100.0 * fraction), plain: fraction.to_string() }
    }

    /// Its text, as a table shows it.
    pub fn shown(&self) -> &str {
        match self {
            Self::Text(shown) | Self::Drawing(shown) | Self::Figure { shown, .. } => shown,
            Self::Empty => "",
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<u64> for Cell {
    fn from(count: u64) -> Self {
        Self::count(count)
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::count(count)
    }
}

impl From<f64> for Cell {
    fn from(value: f64) -> Self {
        Self::Figure { shown: number(value), plain: (value + 0.0).to_string() }
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// Builds a row of [`Cell`]s from values of mixed types.
#[macro_export]
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::Cell::from($cell)),*] };
}

/// Rows under headings, with sentences above and below. Any of the parts may be missing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The sentences above the rows.
    pub above: Vec<String>,
    pub(crate) drawing: Vec<String>,
    /// A heading for each column.
    pub headings: Vec<String>,
    /// A cell for each column, in each.
    pub rows: Vec<Vec<Cell>>,
    /// The sentences below the rows.
    pub below: Vec<String>,
    pub(crate) wrap: Option<usize>,
}

impl Table {
    /// A table with these headings and no rows yet.
    pub fn new<S: Into<String>>(headings: impl IntoIterator<Item = S>) -> Self {
        Self { headings: headings.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Sentences with no rows.
    pub fn prose(sentences: impl IntoIterator<Item = String>) -> Self {
        Self { above: sentences.into_iter().collect(), ..Self::default() }
    }

    /// Lines whose characters must stay in their columns, such as a board or a maze.
    pub fn drawing<S: Into<String>>(lines: impl IntoIterator<Item = S>) -> Self {
        Self { drawing: lines.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Adds a sentence above the rows.
    pub fn title(mut self, sentence: impl Into<String>) -> Self {
        self.above.push(sentence.into());
        self
    }

    /// Adds rows.
    pub fn rows(mut self, rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// Adds sentences below the rows.
    pub fn notes<S: Into<String>>(mut self, sentences: impl IntoIterator<Item = S>) -> Self {
        let place = if self.headings.is_empty() && self.drawing.is_empty() {
            &mut self.above
        } else {
            &mut self.below
        };
        place.extend(sentences.into_iter().map(Into::into));
        self
    }

    /// As text, wraps every column at this width.
    pub fn wrapped(self, width: usize) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// Leaves out the columns that have nothing in them.
    pub fn without_empty_columns(mut self) -> Self {
        for column in (0..self.headings.len()).rev() {
            if self.rows.iter().all(|row| row.get(column) == Some(&Cell::Empty))
                && !self.rows.is_empty()
            {
                self.headings.remove(column);
                for row in &mut self.rows {
                    row.remove(column);
                }
            }
        }
        self
    }
}
