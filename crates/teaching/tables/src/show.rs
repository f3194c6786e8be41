//! How any result is written, in each format.

use std::io::{self, Write};

use serde_json::Value;

use crate::{Cell, Format, Table, TableWriter};

impl Show for Table {
    fn tables(&self) -> Vec<Table> {
        vec![self.clone()]
    }

    fn json(&self) -> Value {
        let value = |cell: &Cell| match cell {
            Cell::Text(text) | Cell::Drawing(text) => text.as_str().into(),
            Cell::Figure { plain, .. } => {
                plain.parse().map_or_else(|_| plain.as_str().into(), Value::Number)
            }
            Cell::Empty => Value::Null,
        };
        let object =
            |row: &Vec<Cell>| self.headings.iter().cloned().zip(row.iter().map(value)).collect();
        serde_json::json!({ "rows": self.rows.iter().map(object).collect::<Vec<Value>>() })
    }
}

/// A result that can be written in every [`Format`].
pub trait Show {
    /// The result for people, the main table first.
    fn tables(&self) -> Vec<Table>;

    /// The one table for a spreadsheet: by default, the first that has columns.
    fn csv(&self) -> Option<Table> {
        self.tables().into_iter().find(|table| !table.headings.is_empty())
    }

    /// The result for programs.
    fn json(&self) -> Value;

    /// Writes the result to `out`.
    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => write_json(&self.json(), out),
            Format::Csv => write_tables(Vec::from_iter(self.csv()), format, out),
            _ => write_tables(self.tables(), format, out),
        }
    }

    /// The result as a string.
    fn render(&self, format: Format) -> String {
        let mut bytes = Vec::new();
        // Writing to memory cannot fail.
        self.write(format, &mut bytes).ok();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

fn write_json(value: &Value, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn write_tables(tables: Vec<Table>, format: Format, out: &mut dyn Write) -> io::Result<()> {
    for (place, table) in tables.into_iter().enumerate() {
        if place > 0 {
            writeln!(out)?;
        }
        TableWriter::new(table, format, &mut *out).finish()?;
    }
    Ok(())
}

/// Implements `Display` for types that implement [`Show`], as their text form.
#[macro_export]
macro_rules! display_as_text {
    ($($type:ty),+) => {$(
        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str($crate::Show::render(self, $crate::Format::Text).trim_end())
            }
        }
    )+};
}

display_as_text!(Table);

/// A cost or a value in JSON: whole where it is whole, and a string where it is infinite.
pub fn json_number(value: f64) -> Value {
    if value.is_infinite() {
        if value > 0.0 { "inf" } else { "-inf" }.into()
    } else if value.fract() == 0.0 && value.abs() < 9e15 {
        (value as i64).into()
    } else {
        value.into()
    }
}
