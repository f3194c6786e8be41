use std::io::{self, Write};

use arad_text::one_line;
use unicode_width::UnicodeWidthStr;

use crate::drawings::{drawn_cell, latex_columns};
use crate::escape::{escape_formula, escape_terminal, without_formula};
use crate::wrap::wrap;
use crate::{Cell, Format, Table, escape_html, escape_latex, escape_markdown, latex};

/// Columns are fitted to this many rows. Later rows are written as they come.
const ROWS_BEFORE_STREAMING: usize = 2000;
/// Or to fewer, if they are wide. A budget cannot stop the writing of rows that have piled up.
const BYTES_BEFORE_STREAMING: usize = 1 << 20;

/// Writes a [`Table`] whose rows need not fit in memory. For JSON it writes text.
#[derive(Debug)]
pub struct TableWriter<W> {
    table: Table,
    format: Format,
    out: W,
    /// The length of the text in the rows that are waiting.
    bytes_waiting: usize,
    /// Each column's width and whether it is aligned right, once the headings are out.
    columns: Option<Vec<(usize, bool)>>,
}

impl<W: Write> TableWriter<W> {
    /// A writer that starts with what `table` holds.
    pub fn new(table: Table, format: Format, out: W) -> Self {
        Self { table, format, out, bytes_waiting: 0, columns: None }
    }

    /// Adds a row.
    pub fn row(&mut self, row: Vec<Cell>) -> io::Result<()> {
        self.bytes_waiting += row.iter().map(|cell| cell.shown().len()).sum::<usize>();
        self.table.rows.push(row);
        let is_streaming = self.columns.is_some() && self.format != Format::Latex;
        let is_full = self.table.rows.len() >= ROWS_BEFORE_STREAMING
            || self.bytes_waiting >= BYTES_BEFORE_STREAMING;
        if is_streaming || is_full {
            self.write_rows()?;
        }
        Ok(())
    }

    /// Writes and flushes the rows so far, which fixes the columns' widths.
    pub fn flush(&mut self) -> io::Result<()> {
        self.write_rows()?;
        self.out.flush()
    }

    /// Ends the table, and hands back the output.
    pub fn finish(mut self) -> io::Result<W> {
        self.write_rows()?;
        if self.format == Format::Html && !self.table.headings.is_empty() {
            writeln!(self.out, "</table>")?;
        }
        if self.format != Format::Csv && !self.table.below.is_empty() {
            writeln!(self.out)?;
            self.write_sentences(&self.table.below.clone())?;
        }
        Ok(self.out)
    }

    fn write_rows(&mut self) -> io::Result<()> {
        let is_first = self.columns.is_none();
        if is_first {
            self.write_head()?;
        }
        let rows = std::mem::take(&mut self.table.rows);
        self.bytes_waiting = 0;
        match self.format {
            Format::Latex if self.table.headings.is_empty() || (rows.is_empty() && !is_first) => {
                Ok(())
            }
            Format::Latex => latex::write_table(&self.table.headings, &rows, &mut self.out),
            _ => rows.iter().try_for_each(|row| self.write_row(row)),
        }
    }

    fn write_head(&mut self) -> io::Result<()> {
        let headings: Vec<Cell> = self.table.headings.iter().map(|h| h.as_str().into()).collect();
        let measure = |column: usize| {
            let cells = self.table.rows.iter().chain([&headings]).filter_map(|row| row.get(column));
            let is_figures = cells.clone().any(|cell| matches!(cell, Cell::Figure { .. }));
            let widest = self.wrap().filter(|_| !is_figures).unwrap_or(usize::MAX);
            let width = |cell: &Cell| {
                let width = self.text_of(cell).lines().map(str::width).max().unwrap_or(0);
                if matches!(cell, Cell::Drawing(_)) { width } else { width.min(widest) }
            };
            (cells.map(width).max().unwrap_or(0), is_figures)
        };
        let columns: Vec<_> = (0..headings.len()).map(measure).collect();
        self.columns = Some(columns.clone());
        if self.format != Format::Csv {
            self.write_sentences(&self.table.above.clone())?;
            let has_more = !headings.is_empty() || !self.table.drawing.is_empty();
            if !self.table.above.is_empty() && has_more {
                writeln!(self.out)?;
            }
            self.write_drawing()?;
        }
        if headings.is_empty() || self.format == Format::Latex {
            return Ok(());
        } else if self.format == Format::Html {
            writeln!(self.out, "<table>")?;
            return self.write_html_row("th", &headings);
        }
        self.write_row(&headings)?;
        let rules =
            |rule: fn(&(usize, bool)) -> String| columns.iter().map(rule).collect::<Vec<_>>();
        match self.format {
            Format::Csv => Ok(()),

            Format::Markdown => {
                let rules =
                    rules(|&(width, right)| "-".repeat(width + 1) + if right { ":" } else { "-" });
                writeln!(self.out, "|{}|", rules.join("|"))
            }
            _ => writeln!(self.out, "{}", rules(|&(width, _)| "─".repeat(width)).join("  ")),
        }
    }

    fn write_html_row(&mut self, element: &str, row: &[Cell]) -> io::Result<()> {
        write!(self.out, "<tr>")?;
        for (cell, &(_, is_figures)) in row.iter().zip(self.columns.iter().flatten()) {
            let side = if is_figures { "right" } else { "left" };
            let text = self.text_of(cell);
            write!(self.out, "<{element} style=\"text-align:{side}\">{text}</{element}>")?;
        }
        writeln!(self.out, "</tr>")
    }

    fn write_drawing(&mut self) -> io::Result<()> {
        if self.format == Format::Html && !self.table.drawing.is_empty() {
            let lines: Vec<String> =
                self.table.drawing.iter().map(|line| escape_html(line)).collect();
            return writeln!(self.out, "<pre>{}</pre>", lines.join("\n"));
        }
        for line in &self.table.drawing {
            match self.format {
                Format::Markdown => writeln!(self.out, "    {}", escape_terminal(line))?,
                Format::Latex => writeln!(self.out, "\\noindent{}\\par", latex_columns(line))?,
                _ => writeln!(self.out, "{}", escape_terminal(line))?,
            }
        }
        Ok(())
    }

    fn write_row(&mut self, row: &[Cell]) -> io::Result<()> {
        if self.format == Format::Html {
            return self.write_html_row("td", row);
        } else if self.format == Format::Csv {
            let field = |cell: &Cell| match cell {
                Cell::Figure { plain, .. } => plain.clone(),
                Cell::Drawing(drawing) => without_formula(drawn_cell(drawing, Format::Csv)),
                other => escape_formula(&one_line(other.shown())),
            };
            let mut record = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
            record.write_record(row.iter().map(field))?;
            return self
                .out
                .write_all(&record.into_inner().map_err(csv::IntoInnerError::into_error)?);
        }
        let lines_of = |cell: &Cell| match (cell, self.wrap()) {
            (Cell::Drawing(_), _) if self.format != Format::Markdown => {
                // An empty line keeps it apart from the drawing in the next row.
                self.text_of(cell).lines().chain([""]).map(String::from).collect()
            }
            (_, Some(width)) => wrap(&self.text_of(cell), width),
            _ => vec![self.text_of(cell)],
        };
        let cells: Vec<Vec<String>> = row.iter().map(lines_of).collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            self.write_line(
                cells.iter().map(|cell| cell.get(line).cloned().unwrap_or_default()).collect(),
            )?;
        }
        Ok(())
    }

    fn wrap(&self) -> Option<usize> {
        self.table.wrap.filter(|_| self.format == Format::Text)
    }

    fn write_line(&mut self, cells: Vec<String>) -> io::Result<()> {
        let pad = |(text, &(width, right)): (String, &(usize, bool))| {
            let gap = " ".repeat(width.saturating_sub(text.width()));
            if right { gap + &text } else { text + &gap }
        };
        let cells: Vec<String> =
            cells.into_iter().zip(self.columns.iter().flatten()).map(pad).collect();
        match self.format {
            Format::Markdown => writeln!(self.out, "| {} |", cells.join(" | ")),
            _ => writeln!(self.out, "{}", cells.join("  ").trim_end()),
        }
    }

    fn write_sentences(&mut self, sentences: &[String]) -> io::Result<()> {
        for (place, sentence) in sentences.iter().enumerate() {
            if place > 0 && matches!(self.format, Format::Markdown | Format::Latex) {
                writeln!(self.out)?;
            }
            let text = self.escape(sentence);
            match self.format {
                Format::Latex => {
                    writeln!(self.out, "{{\\raggedright\\noindent {text}\\par}}\\smallskip")?
                }
                Format::Html => writeln!(self.out, "<p>{text}</p>")?,
                _ => writeln!(self.out, "{text}")?,
            }
        }
        Ok(())
    }

    fn text_of(&self, cell: &Cell) -> String {
        match cell {
            Cell::Drawing(drawing) => drawn_cell(drawing, self.format),
            other => self.escape(other.shown()),
        }
    }

    fn escape(&self, text: &str) -> String {
        let text = &one_line(text);
        match self.format {
            Format::Markdown => escape_markdown(text),
            Format::Latex => escape_latex(text),
            Format::Html => escape_html(text),
            _ => escape_terminal(text),
        }
    }
}
