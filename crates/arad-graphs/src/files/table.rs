//! CSV and its relatives: rows of from, to and cost, or of node and estimate.

use arad_text::{counted, quoted};
use csv::{ReaderBuilder, StringRecord};

use super::add_estimate;
use super::allowance::Allowance;
use super::numbers::{Decimals, is_number};
use super::text_syntax::single_spaced;
use crate::{Edge, Graph, GraphError};

const FROM: &[&str] =
    &["from", "source", "src", "start", "origin", "tail", "parent", "node1", "fromnode"];
const TO: &[&str] =
    &["to", "target", "dst", "dest", "destination", "end", "head", "child", "node2", "tonode"];
const COST: &[&str] = &["cost", "costs", "weight", "distance", "dist", "length", "km"];
const NODE: &[&str] = &["node", "state", "name", "city", "town", "vertex", "id"];
const ESTIMATE: &[&str] = &["h", "estimate", "heuristic", "value", "distance"];
/// A header is looked for among this many rows.
const HEAD: usize = 30;
const ROW_BYTES: usize = 160;

type Row = (usize, StringRecord);

fn filled(record: &StringRecord) -> impl Iterator<Item = (usize, &str)> {
    record.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
}

/// The rows that hold anything, with their line numbers.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Flexible rows of valid UTF-8 in memory cannot fail to be read.
    let rows = reader.into_records().flatten().map(move |record| {
        let (line, byte) =
            record.position().map_or((0, 0), |at| (at.line() as usize, at.byte() as usize));
        let blank_lines = text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        let record = if delimiter == b' ' {
            record.iter().filter(|cell| !cell.is_empty()).collect()
        } else {
            record
        };
        (line + blank_lines, record)
    });
    let is_comment =
        |record: &StringRecord| record.get(0).is_some_and(|cell| cell.starts_with("# "));
    rows.filter(move |(_, record)| filled(record).next().is_some() && !is_comment(record))
}

/// The delimiter that splits the most rows. Commas lose a tie, as they may be decimal commas.
fn delimiter(text: &str) -> u8 {
    let splits = |&delimiter: &u8| {
        rows(text, delimiter)
            .take(100)
            .filter(|(_, record)| filled(record).nth(1).is_some())
            .count()
    };
    [b',', b'|', b';', b'\t']
        .into_iter()
        .max_by_key(splits)
        .filter(|best| splits(best) > 0)
        .unwrap_or(b' ')
}

/// The column whose heading is one of `names`, whatever its letter case or unit in brackets.
fn column(header: &StringRecord, names: &[&str]) -> Option<usize> {
    let plain = |cell: &str| {
        cell.split(['(', '['])
            .next()
            .unwrap_or(cell)
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    names.iter().find_map(|name| header.iter().position(|cell| plain(cell) == *name))
}

/// A table with some columns of names, and perhaps one of numbers.
struct Sheet {
    rows: Vec<Row>,
    names: Vec<usize>,
    number: Option<usize>,
    /// Columns that hold something else, by their heading.
    unused: Vec<usize>,
    decimals: Decimals,
}

impl Sheet {
    fn read(
        text: &str,
        name_headings: &[&[&str]],
        number_headings: &[&str],
        notes: &mut Vec<String>,
        allowance: &Allowance,
    ) -> Result<Self, GraphError> {
        let keep = |row: Row| {
            allowance.spend(ROW_BYTES + 8 * row.1.len() + row.1.as_slice().len()).map(|()| row)
        };
        let mut rows = rows(text, delimiter(text)).map(keep).collect::<Result<Vec<Row>, _>>()?;
        let name_columns = |record: &StringRecord| {
            name_headings.iter().map(|names| column(record, names)).collect::<Option<Vec<_>>>()
        };
        let has_number = |record: &StringRecord| {
            filled(record).skip(name_headings.len()).any(|(_, cell)| is_number(cell))
        };
        let is_title = |(_, record): &&Row| filled(record).nth(1).is_none();
        // Below rows of data, "start,end" is an edge and no header.
        let head = rows.iter().take(HEAD).take_while(|(_, record)| !has_number(record));
        let header = head.enumerate().find(|(above, (_, record))| {
            let is_plainly_header =
                column(record, &FROM[..1]).or(column(record, number_headings)).is_some();
            name_columns(record).is_some()
                && (is_plainly_header || rows[..*above].iter().all(|row| is_title(&row)))
        });
        let titles = header.map_or_else(
            || rows.iter().take(HEAD).take_while(is_title).count(),
            |(above, _)| above,
        );
        let is_known_header = header.is_some();
        if titles == rows.len() && titles > 0 {
            return Err(GraphError::at(
                rows[0].0,
                format!(
                    "{} is neither a row of a table nor a line such as S -> A 4",
                    quoted(rows[0].1.as_slice())
                ),
            ));
        }
        for (line, record) in rows.drain(..titles) {
            notes.push(format!(
                "line {line}, {}, was taken as a title",
                quoted(&filled(&record).map(|(_, cell)| cell).collect::<Vec<_>>().join(" "))
            ));
        }
        let Some((line, first)) = rows.first().cloned() else {
            return Err(GraphError::new("it has no rows"));
        };
        let mut columns: Vec<usize> = filled(&first).map(|(at, _)| at).collect();
        let is_wordy = filled(&first).all(|(_, cell)| !cell.contains(|c: char| c.is_ascii_digit()));
        let is_other_header = is_wordy
            && columns.len() > name_headings.len()
            && rows.get(1).is_some_and(|(_, next)| has_number(next));
        if is_known_header || is_other_header {
            rows.retain(|(_, record)| *record != first);
        }
        let names = name_columns(&first)
            .filter(|_| is_known_header)
            .unwrap_or_else(|| columns[..name_headings.len()].to_vec());
        columns.retain(|at| !names.contains(at));
        let number = if is_known_header {
            Self::number_column(&first, &columns, &rows, number_headings, notes)
                .map_err(|error| error.on_line(line))?
        } else {
            let headings: Vec<&str> =
                name_headings.iter().chain([&number_headings]).map(|names| names[0]).collect();
            let finding = if is_other_header {
                format!("line {line} was taken as a header")
            } else {
                "there is no header".into()
            };
            notes.push(format!("{finding}, and the columns were read as {}", headings.join(", ")));
            columns.first().copied().or(names.last().map(|last| last + 1))
        };
        columns.retain(|&at| Some(at) != number && (is_known_header || is_other_header));
        notes.extend(
            columns.iter().map(|&at| format!("the column {} is not used", quoted(&first[at]))),
        );
        let decimals =
            Decimals::of(rows.iter().filter_map(|(_, record)| Some(record.get(number?)?.trim())));
        Ok(Self { rows, names, number, unused: columns, decimals })
    }

    /// The column of numbers: by its heading, or else the only one that holds them.
    fn number_column(
        header: &StringRecord,
        spare: &[usize],
        rows: &[Row],
        headings: &[&str],
        notes: &mut Vec<String>,
    ) -> Result<Option<usize>, GraphError> {
        if let Some(named) = column(header, headings) {
            return Ok(Some(named));
        }
        let holds_numbers = |&&at: &&usize| {
            column(header, &["id", "no", "row", "index"]) != Some(at)
                && rows
                    .iter()
                    .take(HEAD)
                    .any(|(_, record)| record.get(at).is_some_and(|cell| is_number(cell.trim())))
        };
        match spare.iter().filter(holds_numbers).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [&only] => {
                notes.push(format!(
                    "the column {} was read as the {}",
                    quoted(&header[only]),
                    headings[0]
                ));
                Ok(Some(only))
            }
            [&one, &other, ..] => Err(GraphError::new(format!(
                "{} or {} could be the {2}; name one of them \"{2}\"",
                quoted(&header[one]),
                quoted(&header[other]),
                headings[0]
            ))),
        }
    }

    /// Gives each row's names and number to `add`.
    fn each(
        &self,
        what: &str,
        mut add: impl FnMut(&[&str], Option<f64>) -> Result<(), GraphError>,
    ) -> Result<(), GraphError> {
        let mut read = |record: &StringRecord| {
            let is_expected = |at| {
                self.names.contains(&at) || self.number == Some(at) || self.unused.contains(&at)
            };
            if let Some((_, cell)) = filled(record).find(|&(at, _)| !is_expected(at)) {
                return Err(GraphError::new(format!(
                    "{} is a cell too many; a number or name with a comma in it needs quotes",
                    quoted(cell)
                )));
            }
            let cell = |at: usize| record.get(at).map_or("", str::trim);
            let names: Vec<_> =
                self.names.iter().map(|&at| single_spaced(unwrap_quotes(cell(at)))).collect();
            let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
            if names.contains(&"") {
                return Err(GraphError::new("a node's name is missing"));
            }
            if self
                .names
                .iter()
                .chain(&self.number)
                .any(|&at| record.get(at).is_some_and(|cell| cell.contains('\n')))
            {
                return Err(GraphError::new("a quote is not closed on its line"));
            }
            let number = self.number.map(cell).map(unwrap_quotes).filter(|text| !text.is_empty());
            add(&names, number.map(|text| self.decimals.read(text, what)).transpose()?)
        };
        self.rows
            .iter()
            .try_for_each(|(line, record)| read(record).map_err(|error| error.on_line(*line)))
    }
}

/// Quotes that follow a space, as in `S, "A"`, are left in place by the CSV reader.
fn unwrap_quotes(cell: &str) -> &str {
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

pub(super) fn read_edges(text: &str, allowance: &Allowance) -> Result<Graph, GraphError> {
    let (mut graph, mut costless) = (Graph::new(), 0);
    let sheet = Sheet::read(text, &[FROM, TO], COST, &mut graph.notes, allowance)?;
    sheet.each("cost", |names, cost| {
        costless += usize::from(cost.is_none());
        let from = allowance.add_node(&mut graph, names[0])?;
        let to = allowance.add_node(&mut graph, names[1])?;
        allowance.connect(
            &mut graph,
            [from, to],
            Edge { cost: cost.unwrap_or(1.0), two_way: false },
        )
    })?;
    if (1..sheet.rows.len()).contains(&costless) {
        graph
            .notes
            .push(format!("the cost is blank in {}, and was taken as 1", counted(costless, "row")));
    }
    Ok(graph)
}

pub(super) fn read_estimates(
    text: &str,
    mut graph: Graph,
    allowance: &Allowance,
) -> Result<Graph, GraphError> {
    Sheet::read(text, &[NODE], ESTIMATE, &mut graph.notes, allowance)?.each(
        "estimate",
        |names, estimate| {
            let estimate = estimate
                .ok_or_else(|| GraphError::new(format!("{} has no estimate", quoted(names[0]))))?;
            allowance.spend(0)?;
            add_estimate(&mut graph, names[0], estimate)
        },
    )?;
    Ok(graph)
}
