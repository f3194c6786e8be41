//! One student's answers, marked.

use std::collections::HashSet;

use arad_registry::failure::Result;
use arad_text::quoted;

use crate::answers::AnswerRow;
use crate::copies::Key;
use crate::earlier::Earlier;
use crate::excel::is_mangled;
use crate::folder::{Entry, Homework};
use crate::overrides::KeptOverride;
use crate::plan::Column;
use crate::question::{Mark, Question};

/// What a student wrote for one column, what is right, and the mark.
pub type Answer = (String, String, Mark);

/// What became of one student.
pub enum Paper {
    /// They handed in nothing.
    Missing,
    /// They have these rows, which differ; and what the lecturer can do about it.
    Doubled(Vec<AnswerRow>, &'static str),
    /// Their row, which has no score until the lecturer settles it; a sentence on each doubt; and its
    /// answers, unless the whole row is in doubt.
    Held(AnswerRow, Vec<String>, Vec<Answer>),
    Marked(AnswerRow, Vec<Answer>),
    /// No row of theirs could be marked, but the lecturer has given every mark.
    Given(Vec<Answer>),
}

impl Paper {
    /// Marks a student's rows, with the overrides that are kept in `earlier`, and gives their key too.
    /// If the rows differ, the latest is marked only if `takes_latest`.
    pub fn mark(
        homework: &Homework,
        entry: &Entry,
        scripts: &[AnswerRow],
        earlier: &Earlier,
        takes_latest: bool,
    ) -> Result<(Self, Key)> {
        let questions = homework.plan.pose(&entry.problems, &entry.student)?;
        let columns = homework.plan.columns();
        let overrides = earlier.overrides_of(entry, &columns);
        let key = Key::of(questions.iter().flat_map(Question::answers));
        let (row, mut answers) = match Self::row_to_mark(scripts, takes_latest) {
            Ok(row) => (Ok(row), marked(&questions, &row.answers)?),
            Err(paper) => {
                let unread = |_| (String::new(), String::new(), Mark::in_words());
                (Err(paper), columns.iter().map(unread).collect())
            }
        };
        for (((.., mark), column), kept) in answers.iter_mut().zip(&columns).zip(overrides) {
            kept.inspect(|kept| overrule(mark, kept, column.ask.points));
        }
        let held = columns.iter().zip(&answers).filter(|(_, (.., mark))| mark.is_held());
        let doubts: Vec<String> = held.map(|(column, answer)| doubt(column, answer)).collect();
        let paper = match (row, doubts.is_empty()) {
            (Ok(row), true) => Self::Marked(row.clone(), answers),
            (Ok(row), false) => Self::Held(row.clone(), doubts, answers),
            (Err(_), true) => Self::Given(answers),
            (Err(paper), false) => *paper,
        };
        Ok((paper, key))
    }

    /// The error is what becomes of a student who has no such row.
    fn row_to_mark(
        scripts: &[AnswerRow],
        takes_latest: bool,
    ) -> std::result::Result<&AnswerRow, Box<Self>> {
        // A row that may be someone else's never displaces one that is plainly theirs.
        let sure: Vec<&AnswerRow> = scripts.iter().filter(|script| !script.is_in_doubt).collect();
        let rows: Vec<&AnswerRow> =
            if takes_latest && !sure.is_empty() { sure.clone() } else { scripts.iter().collect() };
        let Some(&last) = rows.last() else { return Err(Self::Missing.into()) };
        let doubled =
            |advice| Err(Self::Doubled(rows.iter().copied().cloned().collect(), advice).into());
        let last = match latest(&rows) {
            _ if rows.iter().all(|script| script.answers == last.answers) => {
                sure.last().unwrap_or(&last)
            }
            _ if sure.is_empty() && last.path.is_some() => last,
            _ if !takes_latest && last.path.is_some() => {
                return doubled("Keep one, or add --latest.");
            }
            _ if !takes_latest => return doubled("Keep one row, or add --latest."),
            None => {
                return doubled("Their times do not show which is the latest, so keep one.");
            }
            Some(latest) => latest,
        };
        let doubt = if last.is_in_doubt {
            let mismatch = last.mismatch.as_deref().unwrap_or("its details disagree");
            format!("The {} may be someone else's, as {mismatch}.", last.noun())
        } else if let Some(fault) = &last.fault {
            format!("The file {fault}.")
        } else {
            return Ok(last);
        };
        Err(Self::Held(last.clone(), vec![doubt], Vec::new()).into())
    }

    /// Roughly the memory that it takes, with the other copies of its row.
    pub fn bytes(&self) -> usize {
        let answer = |(typed, right, mark): &Answer| {
            // A diagnosis holds about as much again as the feedback.
            let feedback: usize = mark.feedback.iter().map(String::len).sum();
            size_of::<Answer>() + typed.len() + right.len() + 2 * feedback
        };
        3 * self.script().map_or(0, AnswerRow::bytes)
            + self.marks().iter().map(answer).sum::<usize>()
    }

    pub(crate) fn has_score(&self) -> bool {
        matches!(self, Self::Marked(..) | Self::Given(_))
    }

    /// The one row that it was marked from, or is held for.
    pub(crate) fn script(&self) -> Option<&AnswerRow> {
        match self {
            Self::Held(script, ..) | Self::Marked(script, _) => Some(script),
            Self::Missing | Self::Doubled(..) | Self::Given(_) => None,
        }
    }

    pub(crate) fn marks(&self) -> &[Answer] {
        match self {
            Self::Marked(_, marks) | Self::Held(.., marks) | Self::Given(marks) => marks,
            Self::Missing | Self::Doubled(..) => &[],
        }
    }

    /// The names of the mistakes that give any of its answers, each once, in the order of the sheet.
    pub(crate) fn causes(&self) -> Vec<&'static str> {
        let mut seen = HashSet::new();
        let names = self.marks().iter().flat_map(|(.., mark)| mark.diagnosis.names());
        names.filter(|&name| seen.insert(name)).collect()
    }

    pub(crate) fn status(&self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Doubled(..) => "doubled",
            Self::Held(..) => "held",
            Self::Marked(..) | Self::Given(_) => "marked",
        }
    }
}

fn marked(questions: &[Question], typed: &[String]) -> Result<Vec<Answer>> {
    let mut typed = typed.iter().cloned();
    let mut answers = Vec::new();
    for question in questions {
        let own: Vec<String> =
            question.asks.iter().map(|_| typed.next().unwrap_or_default()).collect();
        let mut marks = question.mark(&own)?;
        // The rest are marked without what cannot be read, so that only that is held.
        if marks.iter().any(|mark| mark.is_unreadable) {
            let readable = |(typed, mark): (&String, &Mark)| {
                if mark.is_unreadable { String::new() } else { typed.clone() }
            };
            let rest = question.mark(&own.iter().zip(&marks).map(readable).collect::<Vec<_>>())?;
            for (mark, alone) in marks.iter_mut().zip(rest).filter(|(mark, _)| !mark.is_unreadable)
            {
                *mark = alone;
            }
        }
        let own = own.into_iter().zip(question.answers()).zip(marks);
        answers.extend(own.map(|((typed, right), mark)| (typed, right, mark)));
    }
    Ok(answers)
}

/// The lecturer's points replace the `mark`, with whatever it found wrong.
fn overrule(mark: &mut Mark, kept: &KeptOverride, out_of: f64) {
    if kept.is_withdrawn && !mark.is_held() {
        return;
    }
    if let Some(points) = kept.given.points {
        let credit = if out_of > 0.0 { points / out_of } else { 1.0 };
        *mark =
            Mark { credit, is_overridden: true, is_in_words: mark.is_in_words, ..Mark::right() };
    }
    mark.comment.clone_from(&kept.given.comment);
}

/// Why an answer is held.
pub fn doubt(column: &Column, (typed, _, mark): &Answer) -> String {
    let tag = &column.tag;
    if mark.is_in_words {
        return format!("The answer to {tag} is in words, and waits for the lecturer.");
    }
    let cause = if is_mangled(typed) { " A spreadsheet may have changed it." } else { "" };
    let piece = mark.unread_piece.as_deref().filter(|piece| *piece != typed.trim());
    let piece = piece.map(|piece| format!(" What is not understood is {}.", quoted(piece)));
    format!(
        "The answer to {tag} cannot be read: {}.{}{cause}",
        quoted(typed),
        piece.unwrap_or_default()
    )
}

/// By the file's times if it has any, and otherwise the last. None if those leave it in doubt.
fn latest<'a>(rows: &[&'a AnswerRow]) -> Option<&'a AnswerRow> {
    let by_reading = |reading: usize| {
        let times: Vec<_> = rows.iter().map(|row| row.times[reading]).collect::<Option<_>>()?;
        (0..rows.len()).max_by_key(|&at| times[at])
    };
    let places: Vec<usize> =
        (0..rows.first()?.times.len()).map(by_reading).collect::<Option<_>>()?;
    let place = places.first().copied().unwrap_or(rows.len() - 1);
    places.iter().all(|&other| other == place).then(|| rows[place])
}
