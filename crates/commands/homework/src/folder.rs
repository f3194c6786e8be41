//! What each student was set, as `keys/homework.json` stores it. It holds the text of every problem,
//! so a folder is marked the same however a later release draws its questions.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arad_registry::failure::{Failure, Result};
use arad_tables::{Cell, Table};
use serde_json::{Value, json};

use crate::outline::Outline;
use crate::plan::Plan;
use crate::student::Student;

/// The file's two versions: for a list of kinds, and for a homework file.
const OF_KINDS: u64 = 1;
const OF_A_FILE: u64 = 2;

/// A student, with the text of each of their problems.
#[derive(Clone)]
pub struct Entry {
    pub student: Student,
    /// Their details when they first got a sheet. Their seeds and file names come from these.
    pub set_for: Student,
    pub problems: Vec<String>,
}

/// What a class was set.
pub struct Homework {
    /// What the questions were made from.
    pub plan: Arc<Plan>,
    /// What it is called, unless its folder is too old to say.
    pub title: Option<String>,
    /// One for each student, in the order of the class list.
    pub entries: Vec<Entry>,
    /// Those who were given a sheet, and are no longer on the list.
    pub left: Vec<Entry>,
}

impl Homework {
    /// Where a homework's `folder` keeps it.
    pub fn path_in(folder: &Path) -> PathBuf {
        folder.join("keys").join("homework.json")
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        let details = |one: &Student| json!({ "name": one.name, "id": one.id, "email": one.email });
        let student = |Entry { student, set_for, problems }: &Entry| {
            let questions: Value = problems.iter().map(|text| json!({ "problem": text })).collect();
            let mut entry = details(student);
            entry["questions"] = questions;
            entry["set_for"] = details(set_for);
            entry
        };
        let (version, key, questions) = if self.plan.is_from_a_file {
            (OF_A_FILE, "questions", json!(self.plan.sources().collect::<Vec<_>>()))
        } else {
            (
                OF_KINDS,
                "kinds",
                json!(self.plan.sources().map(|one| &one.generate).collect::<Vec<_>>()),
            )
        };
        let record = json!({
            "version": version,
            "title": self.title,
            "secret": self.plan.secret,
            "convention": self.plan.book.name(),
            key: questions,
            "students": self.entries.iter().map(student).collect::<Value>(),
            "left": self.left.iter().map(student).collect::<Value>(),
        });
        format!("{record:#}\n")
    }

    /// Reads the `text` that came from the file at `path`.
    pub fn from_json(text: &str, path: &Path) -> Result<Self> {
        let fault = |cause: &str| Failure::new(format!("{} {cause}", path.display()));
        let record: Value =
            serde_json::from_str(text).map_err(|error| fault(&format!("is damaged: {error}")))?;
        let is_from_a_file = record["version"] == OF_A_FILE;
        if !is_from_a_file && record["version"] != OF_KINDS {
            return Err(fault("was not written by this version of arad, or by an earlier one"));
        }
        let text = |value: &Value| value.as_str().map(String::from);
        let problem = |question: &Value| text(&question["problem"]);
        let read = || {
            let book = record["convention"].as_str()?.parse().ok()?;
            let of_kind = |kind: &Value| Outline::of_kind(kind.as_str()?, book).ok();
            let of_source = |source: &Value| {
                Outline::new(serde_json::from_value(source.clone()).ok()?, book).ok()
            };
            let outlines: Vec<_> = if is_from_a_file {
                record["questions"].as_array()?.iter().map(of_source).collect::<Option<_>>()?
            } else {
                record["kinds"].as_array()?.iter().map(of_kind).collect::<Option<_>>()?
            };
            let details = |one: &Value| {
                Some(Student {
                    name: text(&one["name"])?,
                    id: text(&one["id"])?,
                    email: text(&one["email"])?,
                })
            };
            let entry = |entry: &Value| {
                let student = details(entry)?;
                let set_for = details(entry.get("set_for").unwrap_or(entry))?;
                let problems: Vec<_> =
                    entry["questions"].as_array()?.iter().map(problem).collect::<Option<_>>()?;
                Some(Entry { student, set_for, problems })
            };
            let whole = |one| entry(one).filter(|one| one.problems.len() == outlines.len());
            let entries =
                record["students"].as_array()?.iter().map(whole).collect::<Option<_>>()?;
            let left = record["left"]
                .as_array()
                .into_iter()
                .flatten()
                .map(entry)
                .collect::<Option<_>>()?;
            let plan = Plan { outlines, book, secret: text(&record["secret"])?, is_from_a_file };
            Some(Self { plan: plan.into(), title: text(&record["title"]), entries, left })
        };
        read().ok_or_else(|| fault("is damaged: a part of it is missing"))
    }

    /// Forgets every student's problems, so that they are all drawn anew under another plan.
    pub fn forget_problems(&mut self) {
        for entry in self.entries.iter_mut().chain(&mut self.left) {
            entry.problems.clear();
        }
    }

    /// A row for each student: the columns that say who it is, and then `headings` with their `cells`.
    pub fn table(
        &self,
        headings: impl IntoIterator<Item = String>,
        cells: impl Fn(usize) -> Vec<Cell>,
    ) -> Table {
        type Detail = (&'static str, fn(&Student) -> &str);
        let details: [Detail; 3] =
            [("name", |one| &one.name), ("id", |one| &one.id), ("email", |one| &one.email)];
        let details: Vec<Detail> = details
            .into_iter()
            .filter(|(_, of)| self.entries.iter().any(|entry| !of(&entry.student).is_empty()))
            .collect();
        let row = |(place, entry): (usize, &Entry)| {
            details.iter().map(|(_, of)| of(&entry.student).into()).chain(cells(place)).collect()
        };
        Table::new(details.iter().map(|(heading, _)| (*heading).to_owned()).chain(headings))
            .rows(self.entries.iter().enumerate().map(row))
    }
}
