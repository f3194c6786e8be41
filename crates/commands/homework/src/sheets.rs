//! Setting homework: each student's sheet and key, and the files that go into its folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arad_draw::Figure;
use arad_registry::failure::Result;
use arad_tables::{Cell, Format, Show};
use arad_text::counted;

use crate::class_page::ClassPage;
use crate::excel::for_excel;
use crate::folder::{Entry, Homework};
use crate::handout::{Handout, frame};
use crate::plan::{Column, Plan};
use crate::question::Question;
use crate::roll::Enrolled;

/// Sets homework one student at a time, so that a caller can share a class among threads.
pub struct Setter<'a> {
    /// What the questions are made from.
    pub plan: Arc<Plan>,
    /// The heading of every sheet.
    pub title: &'a str,
    /// Where the files are to go.
    pub folder: &'a Path,
    /// LaTeX or Markdown. Any other format gives web pages.
    pub format: Format,
}

/// What is kept of one student while the class is set. Their files are made again from it when they
/// are written, since a large class's would not fit in memory.
pub struct Assignment {
    pub entry: Entry,
    answers: Vec<Cell>,
    /// For each question, the mistakes that it cannot catch.
    hidden: Vec<Vec<String>>,
}

/// All that is written for one student.
pub struct Sheet {
    /// The path and the text of their sheet, and of their key.
    pub files: [(PathBuf, String); 2],
    /// Their part of the file to print.
    pub to_print: String,
    /// Their part of the class's page.
    pub to_post: String,
    handout: Handout,
}

impl Sheet {
    /// The sheet's pages on paper, as SVG.
    pub fn pages(&self) -> Vec<String> {
        self.handout.pages()
    }
}

impl Setter<'_> {
    fn format_and_ending(&self) -> (Format, &'static str) {
        match self.format {
            Format::Latex => (Format::Latex, "tex"),
            Format::Markdown => (Format::Markdown, "md"),
            _ => (Format::Html, "html"),
        }
    }

    /// Where the sheet and the key of this student are.
    pub fn paths_of(&self, entry: &Entry) -> [PathBuf; 2] {
        let name = format!("{}.{}", entry.set_for.stem(), self.format_and_ending().1);
        ["sheets", "keys"].map(|place| self.folder.join(place).join(&name))
    }

    /// Where the file to print is, and what it has before the sheets, between them and after them.
    pub fn file_to_print(&self) -> (PathBuf, [String; 3]) {
        let (format, ending) = self.format_and_ending();
        (self.folder.join(format!("print.{ending}")), frame(self.title, format))
    }

    pub fn class_page(&self) -> ClassPage {
        ClassPage::new(&self.plan.secret)
    }

    /// Sets one student's questions. They are drawn only if the folder has none.
    pub fn assign(&self, enrolled: &Enrolled) -> Result<Assignment> {
        let Enrolled { student, set_for, problems, .. } = enrolled;
        let questions = if problems.len() == self.plan.outlines.len() {
            self.plan.pose(problems, student)?
        } else {
            self.plan.questions_for(&set_for.identity())?
        };
        let answers = questions.iter().flat_map(Question::answers).map(Cell::from).collect();
        let hidden = questions.iter().map(|one| one.posed.blind_spots()).collect::<Result<_>>()?;
        // A question that cannot be stated must be refused before anything is written.
        questions.iter().try_for_each(|question| question.state(&mut Handout::untitled()))?;
        let problems = questions.into_iter().map(|one| one.problem).collect();
        let entry = Entry { student: student.clone(), set_for: set_for.clone(), problems };
        Ok(Assignment { entry, answers, hidden })
    }

    pub fn sheet(&self, entry: &Entry) -> Result<Sheet> {
        let (format, _) = self.format_and_ending();
        let questions = self.plan.pose(&entry.problems, &entry.student)?;
        let [sheet, key] =
            Question::handouts(&questions, self.title, &entry.student.description())?;
        let [sheet_path, key_path] = self.paths_of(entry);
        Ok(Sheet {
            files: [(sheet_path, sheet.render(format)), (key_path, key.render(format))],
            to_print: sheet.body(format, Figure::svg),
            to_post: self.class_page().part(&entry.student, &questions)?,
            handout: sheet,
        })
    }

    /// For each question that is meant to vary, but on which most of the class has the same answers,
    /// a sentence that says so.
    pub fn shared_answers(&self, assignments: &[Assignment]) -> Vec<String> {
        let (mut sentences, mut first) = (Vec::new(), 0);
        for (outline, number) in self.plan.outlines.iter().zip(1..) {
            let columns = first..first + outline.template.asks.len();
            first = columns.end;
            let mut counts = BTreeMap::<Vec<&str>, usize>::new();
            for one in assignments {
                *counts
                    .entry(one.answers[columns.clone()].iter().map(Cell::shown).collect())
                    .or_default() += 1;
            }
            let (most, class) = (counts.into_values().max().unwrap_or(0), assignments.len());
            if outline.varies() && most > 2 && 2 * most > class {
                sentences.push(format!(
                    "question {number} gives {most} of {class} students the same answers; vary more of it, or ask for more"
                ));
            }
        }
        sentences
    }

    /// For each question that misses any common mistake, a sentence that says which.
    pub fn blind_spots(&self, assignments: &[Assignment]) -> Vec<String> {
        let of_question = |place: usize| {
            let mut counts = BTreeMap::<&str, usize>::new();
            for mistake in assignments.iter().flat_map(|one| &one.hidden[place]) {
                *counts.entry(mistake).or_default() += 1;
            }
            let said = |(mistake, count): (&str, usize)| {
                if count == assignments.len() {
                    mistake.into()
                } else {
                    format!("{mistake} (on {})", counted(count, "sheet"))
                }
            };
            let all: Vec<String> = counts.into_iter().map(said).collect();
            (!all.is_empty())
                .then(|| format!("question {} cannot catch: {}", place + 1, all.join("; ")))
        };
        (0..self.plan.outlines.len()).filter_map(of_question).collect()
    }

    /// What the class has been set, and the spreadsheet of its right answers.
    pub fn homework(&self, assignments: Vec<Assignment>, left: Vec<Entry>) -> (Homework, String) {
        let (entries, answers): (Vec<_>, Vec<_>) =
            assignments.into_iter().map(|one| (one.entry, one.answers)).unzip();
        let homework =
            Homework { plan: self.plan.clone(), title: Some(self.title.into()), entries, left };
        let right = homework.answers_csv(|place| answers[place].clone());
        (homework, right)
    }
}

impl Homework {
    /// The spreadsheet for the class's answers, before it is filled in.
    pub fn blank_answers(&self) -> String {
        let width = self.plan.columns().len();
        self.answers_csv(|_| vec![Cell::Empty; width])
    }

    fn answers_csv(&self, answers_of: impl Fn(usize) -> Vec<Cell>) -> String {
        let table = self.table(self.plan.columns().iter().map(Column::heading), answers_of);
        for_excel(table.render(Format::Csv))
    }
}
