//! Files with a problem on each line, or a table of positions.

use arad_graphs::files::Source;
use arad_text::{UnknownName, quoted};

use super::{COLUMN, EXPECT, Instance};
use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::options::Options;
use crate::{Failure, load};

pub(super) fn from_lines(source: &Source, context: &Context<'_>) -> Result<Vec<Instance>> {
    each_line(source, 0, context, |line| {
        let Some(words) = shlex::split(&line.replace('\\', "\\\\")) else {
            refuse!("a quote is not closed")
        };
        let (options, words) = Options::from_words(words, &load::FLAGS)?;
        let [problem] = &words[..] else {
            refuse!("write one problem, such as heaps:3,2,1, with quotes round whatever has spaces")
        };
        let problem = load::problem(problem, &options, context)?;
        Ok(Instance { name: line.trim().into(), problem, expected: None })
    })
}

pub(super) fn from_table(
    source: &Source,
    kind: &str,
    context: &Context<'_>,
) -> Result<Vec<Instance>> {
    let first = lines(source).next().map_or("", |(_, line)| line);
    let delimiter = b"\t;, ".iter().copied().find(|&sign| first.contains(char::from(sign)));
    let delimiter = delimiter.unwrap_or(b'\t');
    let headings = cells(first, delimiter);
    let mut has_header = false;
    let mut place = |column: &str| match column.parse::<usize>() {
        Ok(number) if number > 0 => Ok(number - 1),
        _ => {
            has_header = true;
            let found = headings.iter().position(|heading| heading.eq_ignore_ascii_case(column));
            found.ok_or_else(|| {
                UnknownName::new("column", column, headings.iter().map(String::as_str))
            })
        }
    };
    let position = context.options.text(&COLUMN).map(&mut place).transpose()?;
    let answer = context.options.text(&EXPECT).map(&mut place).transpose()?;
    each_line(source, has_header.into(), context, |line| {
        let cells = cells(line, delimiter);
        if cells.len() > headings.len() || (position.or(answer).is_none() && cells.len() > 1) {
            refuse!(
                "the row has {} cells; say with --column which is the position, and quote one with commas",
                cells.len()
            );
        }
        let cell = |place: usize| {
            let cell = cells.get(place).filter(|cell| !cell.is_empty());
            cell.ok_or_else(|| Failure::new(format!("column {} is empty", place + 1)))
        };
        let number = |text: &String| {
            let not_a_number =
                |_| Failure::new(format!("the answer {} is not a number", quoted(text)));
            text.replace('−', "-").parse().map_err(not_a_number)
        };
        let name = format!("{kind}:{}", cell(position.unwrap_or(0))?);
        let expected = answer.map(|place| number(cell(place)?)).transpose()?;
        Ok(Instance {
            problem: load::problem(&name, &Options::default(), context)?,
            name,
            expected,
        })
    })
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .from_reader(line.as_bytes());
    let record = reader.into_records().flatten().next().unwrap_or_default();
    let cells = record.iter().map(|cell| cell.trim().to_owned());
    cells.filter(|cell| delimiter != b' ' || !cell.is_empty()).collect()
}

fn lines(source: &Source) -> impl Iterator<Item = (usize, &str)> {
    let is_blank = |line: &str| line.trim_matches([' ', '\t', ',', ';']).is_empty();
    (1..)
        .zip(source.text().lines())
        .filter(move |(_, line)| !is_blank(line) && !line.starts_with('#'))
}

fn each_line(
    source: &Source,
    skipped: usize,
    context: &Context<'_>,
    read: impl Fn(&str) -> Result<Instance>,
) -> Result<Vec<Instance>> {
    let located = |(number, line)| {
        context.check_budget()?;
        read(line).map_err(|error| error.at(format!("{}, line {number}", source.name())))
    };
    lines(source).skip(skipped).map(located).collect()
}
