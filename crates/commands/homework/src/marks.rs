//! A class's marks, and what is written about them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use arad_registry::failure::Result;
use arad_tables::{Cell, Format, Show, Table, json_number, row};
use arad_text::{counted, grouped, number};
use serde_json::{Value, json};

use crate::answers::{AnswerRow, HandedIn, Stray};
use crate::causes::{self, Ranking};
use crate::copies::{Key, copies};
use crate::excel::for_excel;
use crate::folder::{Entry, Homework};
use crate::gradebook::{Grade, Gradebook, hundredths};
use crate::in_words::NO_KEY;
use crate::overrides::WHOLE;
use crate::paper::{Paper, doubt};
use crate::plan::Column;
use crate::question::Mark;
use crate::site::Sender;

const MISTAKES_SHOWN: usize = 10;
const DOUBTS_SHOWN: usize = 30;

/// A whole class's marks.
pub struct Marks {
    homework: Homework,
    columns: Vec<Column>,
    /// One for each of the homework's entries.
    papers: Vec<Paper>,
    ranking: Ranking,
    strays: Vec<String>,
    /// What was found and settled, such as a row that was handed in twice.
    remarks: Vec<String>,
    /// For each entry, who they are on the course site.
    senders: Vec<Option<Sender>>,
}

impl Marks {
    /// Gathers the `papers`, which are in the order of the homework's entries, as the `keys` are.
    pub fn new(
        homework: Homework,
        handed_in: HandedIn,
        (papers, keys): (Vec<Paper>, &[Key]),
        mut remarks: Vec<String>,
    ) -> Self {
        remarks.extend(copies(&homework, &papers, keys));
        let mut senders = Vec::new();
        for ((entry, scripts), paper) in
            homework.entries.iter().zip(&handed_in.scripts).zip(&papers)
        {
            let who = entry.student.description();
            let own = paper.script().map(AnswerRow::place);
            for script in scripts {
                let (place, noun) = (script.place(), script.noun());
                let fate = match paper {
                    Paper::Held(..) if own.as_ref() == Some(&place) => continue,
                    _ if own.as_ref() == Some(&place) => "is marked as",
                    _ => "may be",
                };
                remarks.extend(script.mismatch.iter().map(|mismatch| {
                    format!("{place}: the {noun} {fate} {who}'s, but {mismatch}.")
                }));
            }
            match (paper, scripts.len()) {
                (Paper::Marked(script @ AnswerRow { path: None, .. }, _), rows @ 2..) => {
                    remarks.push(format!(
                        "{who} is doubled, with {rows} rows. The one on line {}{} is marked.",
                        script.line,
                        script.of_file()
                    ));
                }
                (Paper::Marked(script, _) | Paper::Held(script, ..), files)
                    if script.path.is_some() && files + script.passed_over.len() > 1 =>
                {
                    remarks.push(format!(
                        "{who} handed in several files. {} is marked.",
                        script.place()
                    ));
                }
                _ => {}
            }
            senders.push(paper.script().or(scripts.last()).and_then(|row| row.sender.clone()));
        }
        let columns = homework.plan.columns();
        Self {
            ranking: Ranking::of(&papers, &columns),
            columns,
            homework,
            papers,
            strays: handed_in.strays.into_iter().map(Stray::sentence).collect(),
            remarks,
            senders,
        }
    }

    /// The path and text of each file for `folder`. Each student's is in the folder `feedback` there.
    pub fn files(&self, folder: &Path) -> impl Iterator<Item = (PathBuf, String)> {
        let shared = [
            (folder.join("grades.csv"), for_excel(self.grades().render(Format::Csv))),
            (folder.join(causes::PAGE), self.ranking.page()),
            (
                folder.join("mistakes.csv"),
                for_excel(self.mistakes(usize::MAX, |_| true).render(Format::Csv)),
            ),
            (folder.join("attention.txt"), Table::prose(self.doubts()).render(Format::Text)),
        ];
        let personal = self.homework.entries.iter().enumerate().map(|(place, entry)| {
            let path = folder.join("feedback").join(entry.set_for.stem() + ".txt");
            (path, self.feedback(place).render(Format::Text))
        });
        shared.into_iter().chain(personal)
    }

    /// The feedback of each student who handed in on a course site.
    pub fn for_senders(&self) -> impl Iterator<Item = (&Sender, String)> {
        self.senders.iter().enumerate().filter_map(|(place, sender)| {
            Some((sender.as_ref()?, self.feedback(place).render(Format::Text)))
        })
    }

    /// A row for all that waits for the lecturer, to be filled in and given as overrides.
    pub fn held(&self) -> Table {
        let mut rows = Vec::new();
        for (Entry { student, .. }, paper) in self.homework.entries.iter().zip(&self.papers) {
            let who = [&student.id, &student.email].into_iter().find(|detail| !detail.is_empty());
            let mut add = |question: &str, out_of: f64, answer: &str, why: String| {
                let who = who.unwrap_or(&student.name).clone();
                rows.push(row![who, question, Cell::Empty, Cell::Empty, out_of, answer, why]);
            };
            match paper {
                Paper::Held(script, causes, marks) if marks.is_empty() => {
                    add(
                        WHOLE,
                        self.out_of(),
                        "",
                        format!("{}: {}", script.place(), causes.join(" ")),
                    );
                }
                Paper::Doubled(rows, _) => {
                    add(WHOLE, self.out_of(), "", format!("Doubled, {}.", places(rows)))
                }
                _ => {}
            }
            for (column, answer) in self.columns.iter().zip(paper.marks()) {
                if answer.2.is_held() {
                    add(&column.tag, column.ask.points, &answer.0, doubt(column, answer));
                }
            }
        }
        Table::new(["student", "question", "points", "comment", "out_of", "answer", "why"])
            .rows(rows)
    }

    /// Whether anything waits for the lecturer.
    pub fn has_held(&self) -> bool {
        self.papers.iter().any(|paper| matches!(paper, Paper::Held(..) | Paper::Doubled(..)))
    }

    fn is_late(&self, place: usize) -> bool {
        self.senders[place].as_ref().is_some_and(|sender| sender.is_late)
    }

    /// The course's `book`, with these marks in the column called `title`.
    pub fn in_gradebook(
        &self,
        book: &Gradebook,
        title: &str,
        note: &dyn Fn(String),
    ) -> Result<String> {
        let grade = |(place, (entry, paper)): (usize, (&Entry, &Paper))| {
            let score = self.score(paper);
            let feedback =
                score.map(|_| self.feedback(place).render(Format::Text)).unwrap_or_default();
            let sender = self.senders[place].as_ref().filter(|_| entry.student.has_name());
            let account = sender.map(|sender| sender.account.clone());
            Grade { student: entry.student.clone(), account, score, feedback }
        };
        let grades: Vec<Grade> =
            self.homework.entries.iter().zip(&self.papers).enumerate().map(grade).collect();
        book.filled(title, self.out_of(), &grades, note)
    }

    fn out_of(&self) -> f64 {
        hundredths(self.columns.iter().map(|column| column.ask.points).sum())
    }

    fn points(&self, paper: &Paper) -> Vec<f64> {
        let points = |(column, (.., mark)): (&Column, &(_, _, Mark))| {
            hundredths(column.ask.points * mark.credit)
        };
        let marks = if paper.has_score() { paper.marks() } else { &[] };
        self.columns.iter().zip(marks).map(points).collect()
    }

    /// None, and not zero, for a paper that could not be marked.
    fn score(&self, paper: &Paper) -> Option<f64> {
        self.points(paper).into_iter().reduce(|sum, points| sum + points).map(hundredths)
    }

    fn grades(&self) -> Table {
        let headings = ["score", "out_of", "status"]
            .map(String::from)
            .into_iter()
            .chain(self.columns.iter().map(Column::heading));
        self.homework.table(headings, |place| {
            let paper = &self.papers[place];
            let mut cells = row![self.score(paper), self.out_of(), paper.status()];
            cells.extend(self.points(paper).into_iter().map(Cell::from));
            cells.resize(3 + self.columns.len(), Cell::Empty);
            cells
        })
    }

    /// A sentence for each thing that the lecturer should look at.
    fn doubts(&self) -> Vec<String> {
        let mut doubts = self.strays.clone();
        let (mut missing, mut in_words) = (Vec::new(), 0);
        for (place, (entry, paper)) in self.homework.entries.iter().zip(&self.papers).enumerate() {
            let who = entry.student.description();
            missing.extend(
                self.is_late(place)
                    .then(|| format!("{who} handed in late. Nothing was taken off.")),
            );
            match paper {
                Paper::Missing => missing
                    .push(format!("{who} is missing: there are no answers, and so no score.")),
                Paper::Doubled(rows, advice) => doubts.push(format!("{who} is doubled, {}, and has no score. {advice}", places(rows))),
                Paper::Held(.., marks) if !marks.is_empty() && !marks.iter().any(|(.., mark)| mark.is_unreadable) => in_words += 1,
                Paper::Held(script, causes, _) => doubts.push(format!(
                    "{}: {who} is held, with no score. {} Correct the {}, or give your own mark with --overrides.",
                    script.place(),
                    causes.join(" "),
                    script.noun()
                )),
                Paper::Marked(..) | Paper::Given(_) => {}
            }
        }
        if in_words > 0 {
            doubts.push(format!(
                "Answers in words wait for your mark, for {}.",
                counted(in_words, "student")
            ));
        }
        [doubts, self.remarks.clone(), missing].concat()
    }

    /// Where the answers that are `counted` go wrong, with the number of students, the commonest first.
    fn mistakes(&self, most: usize, counted: fn(&Mark) -> bool) -> Table {
        let mut counts = BTreeMap::<(usize, &str), usize>::new();
        for (place, (.., mark)) in
            self.papers.iter().flat_map(|paper| paper.marks().iter().enumerate())
        {
            if let Some(slip) = mark.slip.as_ref().filter(|_| counted(mark) && !mark.is_held()) {
                *counts.entry((place, slip)).or_default() += 1;
            }
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let rows = counts
            .into_iter()
            .take(most)
            .map(|((place, slip), count)| row![count, self.columns[place].heading(), slip]);
        Table::new(["students", "answer", "mistake"]).rows(rows)
    }

    fn feedback(&self, place: usize) -> Table {
        let paper = &self.papers[place];
        let who = self.homework.entries[place].student.description();
        let Some(score) = self.score(paper) else {
            let headline = format!("{who}: not marked, as the answers are {}.", paper.status());
            // A row that may be someone else's is not shown to them.
            let causes = match paper {
                Paper::Held(script, causes, _) if !script.is_in_doubt => &causes[..],
                _ => &[],
            };
            return Table::prose([&[headline], causes].concat());
        };
        let mut sentences =
            vec![format!("{who}: {} out of {}.", number(score), number(self.out_of()))];
        for ((column, (typed, right, mark)), points) in
            self.columns.iter().zip(paper.marks()).zip(self.points(paper))
        {
            sentences.extend([
                String::new(),
                format!(
                    "{}: {} out of {}.",
                    column.heading(),
                    number(points),
                    number(column.ask.points)
                ),
            ]);
            let mut lines = Vec::new();
            let is_short = mark.slip.is_some() || (mark.is_overridden && mark.credit < 1.0);
            if is_short && !mark.is_in_words {
                lines.push(format!("You wrote: {typed}"));
                lines.extend((right != NO_KEY).then(|| format!("The answer: {right}")));
                lines.extend_from_slice(&mark.feedback);
            }
            lines.extend(mark.is_overridden.then(|| "Your lecturer gave this mark.".into()));
            lines.extend((!mark.comment.is_empty()).then(|| format!("Comment: {}", mark.comment)));
            sentences.extend(
                lines
                    .iter()
                    .flat_map(|text| text.lines())
                    .map(|line| format!("    {}", line.replace('\t', " | "))),
            );
        }
        Table::prose(sentences)
    }
}

/// Where a student's several `rows` are.
fn places(rows: &[AnswerRow]) -> String {
    let place = |row: &AnswerRow| row.path.clone().unwrap_or(row.line.to_string());
    let places: Vec<String> = rows.iter().map(place).collect();
    let start = if rows[0].path.is_some() { "in" } else { "on lines" };
    format!("{start} {}{}", places.join(" and "), rows[0].of_file())
}

impl Show for Marks {
    fn tables(&self) -> Vec<Table> {
        let scores: Vec<f64> = self.papers.iter().filter_map(|paper| self.score(paper)).collect();
        let mean = (!scores.is_empty()).then(|| {
            format!(
                " The mean is {:.1} out of {}.",
                scores.iter().sum::<f64>() / scores.len() as f64,
                self.out_of()
            )
        });
        let headline = format!(
            "Marked {} of {}.{}",
            grouped(scores.len()),
            counted(self.papers.len(), "student"),
            mean.unwrap_or_default()
        );
        let mut doubts = self.doubts();
        if doubts.len() > DOUBTS_SHOWN {
            let more = doubts.split_off(DOUBTS_SHOWN).len();
            doubts.push(format!("… and {more} more, in attention.txt."));
        }
        let has_others =
            self.papers.iter().flat_map(Paper::marks).any(|(.., mark)| mark.is_unexplained());
        let others = has_others.then(|| {
            self.mistakes(MISTAKES_SHOWN, Mark::is_unexplained)
                .title("Wrong answers that no classic mistake accounts for:")
        });
        let summary = Table::prose([headline].into_iter().chain(doubts));
        [summary].into_iter().chain(self.ranking.table()).chain(others).collect()
    }

    fn csv(&self) -> Option<Table> {
        Some(self.grades())
    }

    fn json(&self) -> Value {
        let student = |(place, (Entry { student, .. }, paper)): (usize, (&Entry, &Paper))| {
            json!({
                "name": student.name, "id": student.id, "email": student.email,
                "score": self.score(paper).map(json_number), "out_of": json_number(self.out_of()), "status": paper.status(),
                "points": self.points(paper).into_iter().map(json_number).collect::<Value>(),
                "causes": paper.causes(), "late": self.is_late(place),
            })
        };
        json!({
            "students": self.homework.entries.iter().zip(&self.papers).enumerate().map(student).collect::<Value>(),
            "attention": self.doubts(),
            "mistakes": self.mistakes(usize::MAX, |_| true).json()["rows"],
            "causes": self.ranking.json(),
            "answers": self.ranking.rates.json()["rows"],
            "rules": self.ranking.rules.as_ref().map_or(json!([]), |rules| rules.json()["rows"].take()),
        })
    }
}
