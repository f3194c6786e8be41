//! What the traces of every kind of search share: each is written as it goes, and ends with its
//! result.

use std::io::{self, Write};

use serde_json::Value;

use crate::Summary;
use arad_tables::{Format, Show, Table};

/// A JSON object that begins with a list of steps, and ends with the keys of a [`Summary`].
pub(crate) struct JsonSteps<'a> {
    out: &'a mut dyn Write,
    /// What comes before the first step. It waits, so that a search that is refused writes nothing.
    opening: Option<String>,
}

impl<'a> JsonSteps<'a> {
    pub fn new(key: &str, out: &'a mut dyn Write) -> Self {
        Self { out, opening: Some(format!("{{\"{key}\":[")) }
    }

    pub fn push(&mut self, step: &Value) -> io::Result<()> {
        write!(self.out, "{}{step}", self.opening.take().as_deref().unwrap_or(","))
    }

    /// Ends the object. `members` go before the summary: they are JSON, each followed by a comma.
    pub fn finish(self, members: &str, summary: &Summary) -> io::Result<()> {
        let mut rest = summary.json();
        rest["pseudocode"] = summary.profile.pseudocode.lines().into();
        let opening = self.opening.unwrap_or_default();
        writeln!(self.out, "{opening}],{members}{}", &rest.to_string()[1..])
    }
}

/// Writes the result below a table of steps. CSV has room for the table alone.
pub(crate) fn write_result(
    summary: &Summary,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    if format == Format::Csv {
        return Ok(());
    }
    writeln!(out)?;
    if let Some(boards) = summary.conclusion().drawing() {
        boards.write(format, out)?;
        writeln!(out)?;
    }
    Table::prose(summary.verdict().into_iter().chain([summary.totals()])).write(format, out)
}
