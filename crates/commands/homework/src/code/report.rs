//! What the lecturer is shown of a class's code.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use arad_check::ClassicMistake;
use arad_tables::{Cell, Format, Show, Table, json_number, row};
use arad_text::{counted, grouped};
use serde_json::{Value, json};

use super::marks::{CodeMarks, Finding, Graded, Mark, Verdict};
use crate::causes::PAGE;
use crate::excel::for_excel;
use crate::handout::Handout;

impl CodeMarks {
    /// The path and text of each file for `folder`.
    pub fn files(&self, folder: &Path) -> Vec<(PathBuf, String)> {
        let shared = [
            (folder.join("grades.csv"), for_excel(self.grades().render(Format::Csv))),
            (folder.join(PAGE), self.page()),
            (folder.join("attention.txt"), Table::prose(self.doubts()).render(Format::Text)),
        ];
        let personal = self.class.iter().map(|graded| {
            let name = graded.author.student.stem() + ".txt";
            (folder.join("feedback").join(name), self.feedback(graded))
        });
        shared.into_iter().chain(personal).collect()
    }

    /// Each mark that waits for the lecturer: whose, for which part, and why.
    fn waiting(&self) -> impl Iterator<Item = (&Graded, &(String, f64), String)> {
        self.class.iter().filter(|graded| graded.status() == "held").flat_map(|graded| {
            let open =
                self.parts.iter().zip(&graded.marks).filter(|(_, mark)| mark.points.is_none());
            open.map(move |(part, mark)| {
                let why = mark.finding.fault.as_deref().unwrap_or_default();
                (graded, part, why.replace(char::is_control, " "))
            })
        })
    }

    pub fn has_held(&self) -> bool {
        self.waiting().next().is_some()
    }

    /// A row for all that waits, to be filled in and given as overrides.
    pub fn held(&self) -> Table {
        let rows = self.waiting().map(|(graded, (searcher, worth), why)| {
            let student = &graded.author.student;
            let who = [&student.id, &student.email].into_iter().find(|detail| !detail.is_empty());
            let who = who.unwrap_or(&student.name).clone();
            row![who, searcher.clone(), Cell::Empty, Cell::Empty, *worth, why]
        });
        Table::new(["student", "question", "points", "comment", "out_of", "why"]).rows(rows)
    }

    fn grades(&self) -> Table {
        let headings = ["name", "id", "email", "score", "out_of", "status"];
        let rows = self.class.iter().map(|graded| {
            let student = &graded.author.student;
            let id = if student.id == student.name { "" } else { &student.id };
            let (name, email) = (student.name.as_str(), student.email.as_str());
            let mut cells = row![name, id, email, graded.score(), self.out_of, graded.status()];
            cells.extend(graded.marks.iter().map(|mark| Cell::from(mark.points)));
            cells
        });
        Table::new(headings.into_iter().chain(self.parts.iter().map(|(name, _)| name.as_str())))
            .rows(rows)
    }

    fn doubts(&self) -> Vec<String> {
        let held = self.waiting().map(|(graded, (searcher, _), why)| {
            format!("{} is held for {searcher}. {why}", graded.author.student.description())
        });
        let mut doubts: Vec<String> = held.chain(self.remarks.clone()).collect();
        for graded in &self.class {
            let who = graded.author.student.description();
            if graded.status() == "missing" {
                doubts.push(format!("{who} is missing: there is no code, and so no score."));
            } else if graded.is_late() {
                doubts.push(format!("{who} handed in late. Nothing was taken off."));
            }
        }
        doubts
    }

    fn rates(&self) -> Table {
        let rate = |(at, (searcher, _)): (usize, &(String, f64))| {
            let count = |verdict| {
                let present = self.class.iter().filter(|graded| !graded.author.is_missing);
                present.filter(|graded| graded.marks[at].finding.verdict == verdict).count()
            };
            let [passed, failed, unchecked] =
                [Verdict::Passed, Verdict::Failed, Verdict::Unchecked].map(count);
            row![searcher.as_str(), passed, failed, unchecked]
        };
        Table::new(["searcher", "passed", "failed", "unchecked"])
            .rows(self.parts.iter().enumerate().map(rate))
    }

    /// Each mistake with a finding for each student whose likeliest cause it is, the commonest first.
    fn causes(&self) -> Vec<(ClassicMistake, Vec<&Finding>)> {
        let tally = |mistake: ClassicMistake| {
            let is_it =
                |one: &&Finding| one.causes.first().is_some_and(|name| name == mistake.name);
            let findings = self
                .class
                .iter()
                .filter_map(|graded| graded.marks.iter().map(|mark| &mark.finding).find(is_it));
            (mistake, findings.collect::<Vec<_>>())
        };
        let mut causes: Vec<_> = ClassicMistake::all().into_iter().map(tally).collect();
        causes.retain(|(_, findings)| !findings.is_empty());
        causes.sort_by_key(|(_, findings)| Reverse(findings.len()));
        causes
    }

    fn ranking(&self) -> Table {
        let rows = self.causes().into_iter();
        Table::new(["students", "cause", "someone who"])
            .rows(rows.map(|(mistake, all)| row![all.len(), mistake.name, mistake.habit]))
    }

    /// It quotes no fault, since one may name a student's file, and so can be shown to the class.
    fn page(&self) -> String {
        let is_unexplained = |Mark { finding, .. }: &Mark| {
            finding.verdict == Verdict::Failed && finding.causes.is_empty()
        };
        let unexplained = self.class.iter().filter(|one| one.marks.iter().any(is_unexplained));
        let summary = format!(
            "Of {}, {} had a fault that no classic mistake accounts for.",
            counted(self.class.iter().filter(|one| !one.author.is_missing).count(), "student"),
            grouped(unexplained.count())
        );
        let mut page = Handout::new("What to teach again", &summary);
        page.show(&self.rates());
        for ((mistake, findings), rank) in self.causes().into_iter().zip(1..) {
            page.heading(format!(
                "{rank}. {}: {}",
                mistake.name,
                counted(findings.len(), "student")
            ));
            page.say([
                format!("This is the mistake of someone who {}.", mistake.habit),
                format!("To avoid it: {}", mistake.advice),
            ]);
            let examples = findings.iter().filter_map(|finding| finding.counterexample.as_ref());
            if let Some(example) = examples.min_by_key(|example| example.len()) {
                page.show(
                    &Table::drawing(example.lines()).title("One student's code fails on this:"),
                );
            }
        }
        page.render(Format::Html)
    }
}

impl Show for CodeMarks {
    fn tables(&self) -> Vec<Table> {
        let headline = format!(
            "Graded {} of {}.",
            grouped(self.class.iter().filter_map(Graded::score).count()),
            counted(self.class.len(), "student")
        );
        let ranking = (!self.causes().is_empty()).then(|| self.ranking());
        [self.rates().title(headline)].into_iter().chain(ranking).collect()
    }

    fn csv(&self) -> Option<Table> {
        Some(self.grades())
    }

    fn json(&self) -> Value {
        let check = |((searcher, _), Mark { finding, points, .. }): (&(String, f64), &Mark)| {
            json!({
                "searcher": searcher, "verdict": finding.verdict, "causes": finding.causes,
                "points": points.map(json_number), "function": finding.function, "fault": finding.fault,
            })
        };
        let student = |graded: &Graded| {
            json!({
                "name": graded.author.student.name, "score": graded.score().map(json_number),
                "out_of": json_number(self.out_of), "status": graded.status(), "late": graded.is_late(),
                "checks": self.parts.iter().zip(&graded.marks).map(check).collect::<Value>(),
            })
        };
        let cause = |(mistake, all): (ClassicMistake, Vec<_>)| json!({ "cause": mistake.name, "students": all.len() });
        json!({
            "students": self.class.iter().map(student).collect::<Value>(),
            "causes": self.causes().into_iter().map(cause).collect::<Value>(),
            "attention": self.doubts(),
        })
    }
}
