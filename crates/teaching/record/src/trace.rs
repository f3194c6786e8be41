use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use arad_game::Game;
use arad_search::{AnySearcher, FrontierOrder, Observer, Profile, Run, SearchError, Searcher};
use arad_text::counted;
use serde_json::Value;

use crate::Summary;
use crate::steps::{Recording, Step, Style, follow};
use crate::streaming::{JsonSteps, write_result};
use arad_tables::{Cell, Format, Table, TableWriter, json_number};

/// Why a trace could not be finished.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum TraceError {
    /// The search failed.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// The output could not be written, so the search was stopped.
    #[error(transparent)]
    Output(#[from] io::Error),
}

arad_text::debug_as_sentence!(TraceError);

/// Carries out `run`, and writes a row for each step as it goes, then the result.
///
/// ```
/// # use {arad_bestfirst::Ucs, arad_graphs::romania, arad_search::Run, arad_tables::Format, arad_record::trace};
/// let (map, mut handout) = (romania().route()?, Vec::new());
/// trace(&Ucs::new(), Run::new(&map), Format::Markdown, &mut handout)?;
/// assert!(String::from_utf8(handout)?.contains("Zerind (75), Timisoara (118), Sibiu (140)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn trace<G: Game, O: Observer<G>>(
    searcher: &dyn AnySearcher<G>,
    run: Run<'_, G, O>,
    format: Format,
    out: &mut dyn Write,
) -> Result<Summary, TraceError> {
    let mut stream: Box<dyn Stream> = match format {
        Format::Json => Box::new(JsonStream {
            steps: JsonSteps::new("steps", out),
            order: Vec::new(),
            leaves: Vec::new(),
        }),
        _ => Box::new(TableStream {
            profile: searcher.profile(),
            format,
            out: Some(out),
            rows: None,
        }),
    };
    let mut written = Ok(());
    let summary = follow(searcher, run, |step| {
        written = stream.step(&step);
        if written.is_ok() { Continue(()) } else { Break(()) }
    })?;
    written?;
    stream.finish(&summary)?;
    Ok(summary)
}

/// The trace of a search that has been recorded, as text. It says so if steps are missing.
pub fn trace_of(recording: &Recording) -> String {
    let Recording { steps, is_complete, summary } = recording;
    let mut text = Vec::new();
    let profile = summary.profile.clone();
    let mut stream =
        TableStream { profile, format: Format::Text, out: Some(&mut text), rows: None };
    // Writing to memory cannot fail.
    let written = steps.iter().try_for_each(|step| stream.step(step));
    written.and_then(|()| Box::new(stream).finish(summary)).ok();
    if !is_complete {
        let kept = counted(steps.len(), "step");
        let whole = "The result and the counts are of the whole search.";
        writeln!(text, "The table stops after {kept}. {whole}").ok();
    }
    String::from_utf8_lossy(&text).into_owned()
}

trait Stream {
    fn step(&mut self, step: &Step) -> io::Result<()>;
    fn finish(self: Box<Self>, summary: &Summary) -> io::Result<()>;
}

struct TableStream<'a> {
    profile: Profile,
    format: Format,
    /// Moves into `rows` at the first step, which also decides the columns to show.
    out: Option<&'a mut dyn Write>,
    rows: Option<(TableWriter<&'a mut dyn Write>, Vec<bool>)>,
}

impl Stream for TableStream<'_> {
    fn step(&mut self, step: &Step) -> io::Result<()> {
        let columns = step.columns();
        if let Some(out) = self.out.take() {
            let shown = columns.iter().filter(|(_, cell)| *cell != Cell::Empty);
            let mut table =
                Table::new(shown.map(|&(heading, _)| heading)).title(self.profile.to_string());
            table.above.extend(legend(step));
            let table = table.wrapped(if step.frontier_len > 0 && step.style == Style::Frontier {
                32
            } else {
                56
            });
            let shown = columns.iter().map(|(_, cell)| *cell != Cell::Empty).collect();
            self.rows = Some((TableWriter::new(table, self.format, out), shown));
        }
        let Some((writer, shown)) = &mut self.rows else { return Ok(()) };
        writer.row(
            columns
                .into_iter()
                .zip(&*shown)
                .filter(|(_, shown)| **shown)
                .map(|((_, cell), _)| cell)
                .collect(),
        )
    }

    fn finish(self: Box<Self>, summary: &Summary) -> io::Result<()> {
        let table_end = self.rows.map(|(writer, _)| writer.finish()).transpose()?;
        table_end.or(self.out).map_or(Ok(()), |out| write_result(summary, self.format, out))
    }
}

fn legend(first: &Step) -> Option<String> {
    let order = first.frontier_order.map(|order| match (order, first.node.score) {
        (FrontierOrder::Hidden, _) => "Its frontier is its own, and cannot be seen.",
        (FrontierOrder::Untold, None) => "The frontier is listed after each step, oldest first.",
        (FrontierOrder::Untold, _) => "The frontier is listed after each step, lowest f first.",
        _ => "The frontier is shown after each step, next to leave first.",
    });
    let numbers = first.node.score.map(|score| match score.h {
        None => "In brackets: the path cost g.",
        Some(_) => "In brackets: the path cost g, the estimate h and the priority f.",
    });
    order.into_iter().chain(numbers).map(String::from).reduce(|one, other| one + " " + &other)
}

struct JsonStream<'a> {
    steps: JsonSteps<'a>,
    /// These two follow the steps, so they wait here, already encoded.
    order: Vec<u8>,
    leaves: Vec<u8>,
}

fn append(list: &mut Vec<u8>, value: &Value) -> io::Result<()> {
    list.extend((!list.is_empty()).then_some(b','));
    Ok(serde_json::to_writer(list, value)?)
}

impl Stream for JsonStream<'_> {
    fn step(&mut self, step: &Step) -> io::Result<()> {
        step.order().try_for_each(|label| append(&mut self.order, &label.into()))?;
        step.leaf().map_or(Ok(()), |leaf| append(&mut self.leaves, &json_number(leaf)))?;
        self.steps.push(&step.json())
    }

    fn finish(self: Box<Self>, summary: &Summary) -> io::Result<()> {
        let [order, leaves] = [&self.order, &self.leaves].map(|list| String::from_utf8_lossy(list));
        self.steps.finish(&format!("\"order\":[{order}],\"leaves\":[{leaves}],"), summary)
    }
}
