//! Labels of several lines, in a row and in each format.

use arad_text::rows_of;
use unicode_width::UnicodeWidthStr;

use crate::{Format, escape_html, escape_latex, escape_markdown, escape_terminal};

/// The lines of `drawings` set in a row with `gap` between, and in more rows beyond `width`.
pub fn side_by_side(drawings: &[String], gap: &str, width: usize) -> Vec<String> {
    let (mut lines, mut top, mut left) = (Vec::<String>::new(), 0, 0);
    for drawing in drawings {
        let rows: Vec<String> = rows_of(drawing).into_iter().map(escape_terminal).collect();
        let own_width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        if left > 0 && left + gap.width() + own_width > width {
            (top, left) = (lines.len() + 1, 0);
        }
        lines.resize(lines.len().max(top + rows.len()), String::new());
        let mut write = |row: usize, column: usize, text: &str| {
            let line = &mut lines[top + row];
            *line += &" ".repeat(column.saturating_sub(line.width()));
            *line += text;
        };
        if left > 0 && !rows.is_empty() {
            write(rows.len() / 2, left, gap);
            left += gap.width();
        }
        for (row, text) in rows.iter().enumerate() {
            write(row, left, text);
        }
        left += own_width;
    }
    lines
}

/// One line in LaTeX, with the same room for every character.
pub(crate) fn latex_columns(line: &str) -> String {
    let cell = |letter: char| format!("\\makebox[0.6em]{{{}}}", escape_latex(&letter.to_string()));
    format!("\\mbox{{\\ttfamily\\strut{}}}", line.chars().map(cell).collect::<String>())
}

/// `drawing` as a cell of a table in `format`.
pub(crate) fn drawn_cell(drawing: &str, format: Format) -> String {
    let lines = |escape: fn(&str) -> String, end: &str| {
        drawing.lines().map(escape).collect::<Vec<_>>().join(end)
    };
    match format {
        Format::Markdown => {
            let unbroken = |line: &str| escape_markdown(line).replace(' ', "&nbsp;");
            format!("<code>{}</code>", lines(unbroken, "<br>"))
        }
        Format::Html => format!("<pre>{}</pre>", lines(escape_html, "\n")),
        Format::Latex => format!(
            "\\begin{{tabular}}[t]{{@{{}}l@{{}}}}{}\\\\[0.5em]\\end{{tabular}}",
            lines(latex_columns, "\\\\")
        ),
        _ => lines(escape_terminal, "\n"),
    }
}
