//! What each check earns, with the lecturer's own marks, and what each student is told.

use arad_graphs::files::Source;
use arad_registry::failure::Result;
use arad_text::number;
use serde::{Deserialize, Serialize};

use super::authors::Author;
use crate::gradebook::{Grade, Gradebook, hundredths};
use crate::overrides::{KeptOverrides, Override, read_overrides};
use crate::site::FeedbackPack;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Passed,
    Failed,
    #[default]
    Unchecked,
}

/// What came of one check of one student's code.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Finding {
    pub(super) verdict: Verdict,
    /// The share of the points that it earns. None leaves that to the lecturer.
    credit: Option<f64>,
    pub(super) function: Option<String>,
    pub(super) fault: Option<String>,
    pub(super) causes: Vec<String>,
    pub(super) counterexample: Option<String>,
    notes: Vec<String>,
    /// A fingerprint of the code.
    #[serde(skip)]
    pub code: u64,
}

impl Finding {
    pub fn unchecked(why: String) -> Self {
        Self { fault: Some(why), ..Self::default() }
    }
}

/// One student's mark for one searcher.
pub(super) struct Mark {
    pub finding: Finding,
    pub points: Option<f64>,
    given: Override,
}

pub(super) struct Graded {
    pub author: Author,
    /// One for each searcher.
    pub marks: Vec<Mark>,
}

impl Graded {
    /// None, and not zero, while any mark waits for the lecturer.
    pub fn score(&self) -> Option<f64> {
        self.marks.iter().map(|mark| mark.points).sum::<Option<f64>>().map(hundredths)
    }

    pub fn status(&self) -> &'static str {
        match self.score() {
            Some(_) => "marked",
            None if self.author.is_missing => "missing",
            None => "held",
        }
    }

    pub fn is_late(&self) -> bool {
        self.author.sender.as_ref().is_some_and(|sender| sender.is_late)
    }
}

/// A whole class's marks for their code.
pub struct CodeMarks {
    /// Each searcher's name and points.
    pub(super) parts: Vec<(String, f64)>,
    pub(super) out_of: f64,
    pub(super) class: Vec<Graded>,
    pub(super) remarks: Vec<String>,
}

impl CodeMarks {
    /// The marks before any check is made. The `searchers` have equal shares of `out_of`.
    pub fn new(authors: Vec<Author>, searchers: &[String], out_of: f64) -> Self {
        let first = |count: usize| hundredths(out_of * count as f64 / searchers.len() as f64);
        let part =
            |(at, name): (usize, &String)| (name.clone(), hundredths(first(at + 1) - first(at)));
        Self {
            parts: searchers.iter().enumerate().map(part).collect(),
            out_of: hundredths(out_of),
            class: authors.into_iter().map(|author| Graded { author, marks: Vec::new() }).collect(),
            remarks: Vec::new(),
        }
    }

    /// Each check that is to be made: whose code, and against which searcher.
    pub fn checks(&self) -> Vec<(&Author, &str)> {
        let authors = self.class.iter().map(|graded| &graded.author);
        authors.flat_map(|one| self.parts.iter().map(move |(name, _)| (one, &**name))).collect()
    }

    /// Adds the overrides in `source`, which is the `file` of that name, to those that are `kept`.
    pub fn overrule(&self, source: &Source, file: &str, kept: &mut KeptOverrides) -> Result<()> {
        let class = self.class.iter().map(|graded| &graded.author.student);
        let rows = read_overrides(source, class, &self.parts)?.into_iter();
        let named = |((place, part), given): ((usize, usize), Override)| {
            (self.class[place].author.student.identity(), self.parts[part].0.clone(), given)
        };
        kept.update(file, rows.map(named));
        Ok(())
    }

    /// Takes the `findings`, which are in the order of [`Self::checks`].
    pub fn record(&mut self, findings: Vec<Finding>, kept: &mut KeptOverrides) {
        let mut findings = findings.into_iter();
        for Graded { author, marks } in &mut self.class {
            let (who, key) = (author.student.description(), author.student.identity());
            for ((searcher, worth), finding) in self.parts.iter().zip(&mut findings) {
                let own = finding.credit.map(|credit| hundredths(worth * credit.clamp(0.0, 1.0)));
                let given =
                    kept.get(&key, searcher).filter(|one| !one.is_withdrawn || own.is_none());
                let given = given.map(|kept| kept.given.clone()).unwrap_or_default();
                if given.points.is_some() && kept.is_for_other_work(&key, searcher, finding.code) {
                    self.remarks.push(format!(
                        "The code of {who} has changed since you marked {searcher}. Your mark stands."
                    ));
                }
                marks.push(Mark { finding, points: given.points.or(own), given });
            }
        }
    }

    pub(super) fn feedback(&self, graded: &Graded) -> String {
        let out_of = |points: Option<f64>, most: f64| match points {
            Some(points) => format!("{} out of {}.", number(points), number(most)),
            None => "no mark yet, as it waits for your lecturer.".into(),
        };
        let who = graded.author.student.description();
        if graded.status() == "missing" {
            return format!("{who}: not marked, as nothing was handed in.\n");
        }
        let mut lines = vec![format!("{who}: {}", out_of(graded.score(), self.out_of))];
        for ((searcher, worth), Mark { finding, points, given }) in
            self.parts.iter().zip(&graded.marks)
        {
            lines.extend([String::new(), format!("{searcher}: {}", out_of(*points, *worth))]);
            let mut said = Vec::new();
            said.extend(finding.function.iter().map(|name| format!("Your function: {name}.")));
            let fault = finding.fault.as_deref().unwrap_or_default();
            said.push(match finding.verdict {
                Verdict::Passed => "Passed.".into(),
                Verdict::Failed => fault.into(),
                Verdict::Unchecked => format!("Not checked. {fault}"),
            });
            said.extend(finding.notes.iter().map(|note| format!("Note: {note}")));
            said.extend(
                finding.counterexample.iter().map(|text| format!("This shows it:\n{text}")),
            );
            said.extend(given.points.map(|_| "Your lecturer gave this mark.".into()));
            said.extend((!given.comment.is_empty()).then(|| format!("Comment: {}", given.comment)));
            let said = said.iter().flat_map(|text| text.lines());
            lines.extend(said.map(|line| format!("    {}", line.replace(char::is_control, " "))));
        }
        lines.join("\n") + "\n"
    }

    /// The name and the bytes of each course site's zip of feedback.
    pub fn packs(&self) -> Result<Vec<(&'static str, Vec<u8>)>> {
        let mut pack = FeedbackPack::default();
        for graded in &self.class {
            if let Some(sender) = &graded.author.sender {
                pack.add(sender, &self.feedback(graded))?;
            }
        }
        pack.finish()
    }

    /// The course's `book`, with these marks in the column called `title`.
    pub fn in_gradebook(
        &self,
        book: &Gradebook,
        title: &str,
        note: &dyn Fn(String),
    ) -> Result<String> {
        let grade = |graded: &Graded| {
            let (mut student, sender) = (graded.author.student.clone(), &graded.author.sender);
            // The book knows a namesake by their account, and not by the number in their name.
            if let Some(sender) = sender.as_ref().filter(|_| student.id == student.name) {
                (student.name, student.id) = (sender.name.clone(), sender.name.clone());
            }
            let score = graded.score();
            let feedback = score.map(|_| self.feedback(graded)).unwrap_or_default();
            Grade {
                student,
                account: sender.as_ref().map(|one| one.account.clone()),
                score,
                feedback,
            }
        };
        book.filled(title, self.out_of, &self.class.iter().map(grade).collect::<Vec<_>>(), note)
    }
}
