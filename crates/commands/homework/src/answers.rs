//! What a class handed in, as a spreadsheet or an online form saves it.

use std::collections::BTreeSet;

use arad_graphs::files::{Row, Source};
use arad_registry::failure::{Result, refuse};
use arad_text::quoted;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::folder::Homework;
use crate::headings::without_canvas_number;
use crate::plan::Column;
use crate::register::Register;
use crate::respondents::Respondents;
use crate::site::Sender;
use crate::times;

/// Stands for a line break inside a workbook's cell, so that each of its rows is one line.
pub const LINE_BREAK: &str = "\u{2028}";

/// What Moodle writes for no answer. Elsewhere it may mean "none".
const NO_ANSWER: &str = "-";
/// Moodle's states of an attempt that has not been handed in.
const UNFINISHED: [&str; 4] = ["inprogress", "neversubmitted", "overdue", "notstarted"];

/// One row of answers, or one file of them.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AnswerRow {
    /// The file that it came from, if that was marked earlier.
    pub earlier_file: Option<String>,
    pub line: usize,
    /// What was written in each [`Column`].
    pub answers: Vec<String>,
    /// When it was handed in, in seconds, by each way of reading the file's times. Empty if it has none.
    pub times: Vec<Option<i64>>,
    /// What the row says that is not true of its student.
    pub mismatch: Option<String>,
    /// Whether the mismatch leaves it in doubt whose row it is.
    pub is_in_doubt: bool,
    /// Where it is in a download, if it is a file.
    pub path: Option<String>,
    /// Who the course site has it from, if that is its student.
    pub sender: Option<Sender>,
    /// Why the file has no answers that can be read, in words that follow its name.
    pub fault: Option<String>,
    /// The sender's other files.
    pub passed_over: Vec<String>,
}

impl AnswerRow {
    /// The row's line and file, worded to begin a sentence.
    pub fn place(&self) -> String {
        format!("{}{}", self.path.clone().unwrap_or(format!("Line {}", self.line)), self.of_file())
    }

    pub fn noun(&self) -> &'static str {
        if self.path.is_some() { "file" } else { "row" }
    }

    pub fn upload(&self) -> Option<u64> {
        self.sender.as_ref()?.upload
    }

    pub fn doubt(&mut self, mismatch: String) {
        (self.mismatch, self.is_in_doubt) = (Some(mismatch), true);
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        let texts = self.answers.iter().chain(&self.path);
        size_of::<Self>() + texts.map(|text| size_of::<String>() + text.len()).sum::<usize>()
    }

    /// What follows a line's number, if the row is from an earlier file.
    pub fn of_file(&self) -> String {
        self.earlier_file.as_ref().map(|file| format!(" of {file}")).unwrap_or_default()
    }
}

/// A row that is marked for nobody.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stray {
    pub row: AnswerRow,
    pub cause: String,
}

impl Stray {
    pub fn sentence(self) -> String {
        format!("{}: {}.", self.row.place(), self.cause)
    }
}

pub struct HandedIn {
    /// Each student's rows, in the order of the file.
    pub scripts: Vec<Vec<AnswerRow>>,
    pub strays: Vec<Stray>,
}

/// Whether `heading` begins with `tag`, as `1a`, `Q1(a)` or `Question 1.a: …` do.
fn has_tag(heading: &str, tag: &str) -> bool {
    let heading = without_canvas_number(heading).to_lowercase();
    let start = ["question", "answer", "q"]
        .iter()
        .find_map(|word| heading.strip_prefix(word))
        .unwrap_or(&heading);
    let (number, letter) = tag.split_at(tag.len() - 1);
    let skip = |text: &'_ str| text.trim_start_matches([' ', '(', '.', '_', '-']).to_owned();
    let rest = skip(start).strip_prefix(number).map(skip);
    // A Google quiz adds a score column and a feedback column beside each answer.
    let is_extra = heading.ends_with("[score]") || heading.ends_with("[feedback]");
    !is_extra
        && rest.is_some_and(|rest| {
            rest.strip_prefix(letter).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        })
}

/// The places in `header` that could hold the answer in `column`, which is the `nth` asked for.
fn places(header: &Row, column: &Column, nth: usize) -> Vec<usize> {
    let all = |fits: &dyn Fn(&str) -> bool| {
        header.filled().filter(|(_, cell)| fits(cell)).map(|(place, _)| place).collect::<Vec<_>>()
    };
    let ways = [
        all(&|cell| has_tag(cell, &column.tag)),
        all(&|cell| without_canvas_number(cell).eq_ignore_ascii_case(&column.ask.heading)),
        all(&|cell| cell.eq_ignore_ascii_case(&format!("response {nth}"))),
    ];
    ways.into_iter().find(|places| !places.is_empty()).unwrap_or_default()
}

/// Sorts the rows of `source` by student. `note` is told whatever was assumed about the file.
pub fn read_answers(
    source: &Source,
    homework: &Homework,
    note: &dyn Fn(String),
) -> Result<HandedIn> {
    let columns = homework.plan.columns();
    let name = source.name();
    let sheet = source.sheet(false, &|rows, at| {
        !rows[at].is_lone()
            && columns
                .iter()
                .zip(1..)
                .any(|(column, nth)| !places(&rows[at], column, nth).is_empty())
    })?;
    for assumed in &sheet.notes {
        note(format!("{name}: {assumed}"));
    }
    let Some(header) = &sheet.header else {
        refuse!(
            "{name} has no row of headings; an answer's heading starts with its number, as {} does",
            quoted(&columns[0].heading())
        )
    };
    let answer_places = answer_places(name, header, &columns)?;
    let is_moodle = header.column(&["response1"]).is_some();
    let status = header.column(&["status", "state"]).filter(|_| is_moodle);
    let mut others: Vec<usize> =
        (0..header.width()).filter(|at| !answer_places.contains(at)).collect();
    let timed = times::columns(&sheet.rows, &others);
    others.retain(|column| !timed.contains(column));
    let time_cells = (header.column(times::HEADINGS).or(timed.last().copied()))
        .map(|column| sheet.rows.iter().map(|row| row.cell(column)).collect::<Vec<_>>());
    let readings = time_cells.map_or(Vec::new(), |cells| times::readings(&cells));

    let register = Register::of(homework.entries.iter().map(|entry| &entry.student));
    let leavers = Register::of(homework.left.iter().map(|entry| &entry.student));
    let note = |sentence| note(format!("{name}: {sentence}"));
    let Some(respondents) = Respondents::of((header, &sheet.rows), &others, &register, &note)
    else {
        refuse!(
            "{name} has no column that says whose each row is; head one Name, Student ID or Email"
        )
    };
    let mut handed_in = HandedIn {
        scripts: homework.entries.iter().map(|_| Vec::new()).collect(),
        strays: Vec::new(),
    };
    for (at, row) in sheet.rows.iter().enumerate() {
        if row.width() > header.width() {
            refuse!(
                "{name}, line {}: it has more cells than there are headings; put quotes round an answer that has commas",
                row.line
            );
        }
        let answer = |(&place, column)| answer(row.cell(place), column, is_moodle);
        let answers: Vec<String> = answer_places.iter().zip(&columns).map(answer).collect();
        if answers.iter().all(|answer| answer.is_empty() || answer == NO_ANSWER) {
            continue;
        }
        let who = respondents.student(row);
        let is_unfinished =
            status.is_some_and(|column| UNFINISHED.contains(&&*row.heading(column)));
        let cause = match respondents.find(row, &register) {
            _ if is_unfinished => "has not submitted this attempt".into(),
            Ok(place) => {
                handed_in.scripts[place].push(AnswerRow {
                    line: row.line,
                    answers,
                    times: readings
                        .iter()
                        .map(|times| Some(times[at]?.and_utc().timestamp()))
                        .collect(),
                    mismatch: register.mismatch(&who, place),
                    is_in_doubt: !register.is_sure(&who, place),
                    ..AnswerRow::default()
                });
                continue;
            }
            Err(suspects) if !suspects.is_empty() => could_be(&suspects, &register),
            Err(_) if who.name.is_empty() => "has given no name, ID or email".into(),
            Err(_) if respondents.find(row, &leavers).is_ok() => "has left the class list".into(),
            Err(_) => "is not in the class".into(),
        };
        let who = if who.name.is_empty() { "someone".into() } else { quoted(&who.description()) };
        handed_in.strays.push(Stray {
            row: AnswerRow { line: row.line, answers, ..AnswerRow::default() },
            cause: format!("{who} {cause}, so the row is not marked"),
        });
    }
    Ok(handed_in)
}

pub fn could_be(suspects: &BTreeSet<usize>, register: &Register<'_>) -> String {
    let names: Vec<String> =
        suspects.iter().map(|&at| register.student(at).description()).collect();
    format!("could be {}", names.join(" or "))
}

/// The place in `header` of each of the `columns`.
fn answer_places(name: &str, header: &Row, columns: &[Column]) -> Result<Vec<usize>> {
    let mut found = Vec::new();
    for (column, nth) in columns.iter().zip(1..) {
        match places(header, column, nth)[..] {
            [place] if !found.contains(&place) => found.push(place),
            [] => refuse!("{name} has no column for {}", quoted(&column.heading())),
            _ => refuse!(
                "{name}: it is not clear which column is {}; start just one heading with {}",
                quoted(&column.heading()),
                column.tag
            ),
        }
    }
    // Moodle only numbers its responses, so one more question could put each under the wrong answer.
    let is_numbered = found.iter().any(|&place| header.heading(place).starts_with("response"));
    if is_numbered && header.column(&[&format!("response{}", columns.len() + 1)]).is_some() {
        refuse!(
            "{name} has more responses than the homework has answers; start each answer's heading with its number, such as {}",
            columns[0].tag
        );
    }
    Ok(found)
}

/// What a `cell` says, without a label such as `1a:` or `Answer:`.
pub fn answer(cell: &str, column: &Column, is_moodle: bool) -> String {
    // A spreadsheet puts an apostrophe before a cell that it might take for a formula.
    let mut text = in_plain_letters(&cell.trim_start_matches('\'').replace(LINE_BREAK, "\n"));
    let tag = &column.tag;
    for label in [&format!("({tag})"), &format!("{tag})"), &format!("{tag}:"), "answer:", "move:"] {
        if text.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label)) {
            text = text[label.len()..].trim_start().into();
        }
    }
    if is_moodle && text == NO_ANSWER { String::new() } else { text }
}

/// Unicode's NFKC, except for fractions, as it would make eleven halves of `1½`.
pub fn in_plain_letters(text: &str) -> String {
    let spell_out = |letter: char| {
        let parts: Vec<char> = std::iter::once(letter).nfkd().collect();
        if parts.contains(&'⁄') { vec![letter] } else { parts }
    };
    text.chars().flat_map(spell_out).nfc().collect()
}
