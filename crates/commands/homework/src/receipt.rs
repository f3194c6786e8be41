//! What a command wrote into a folder, so that it never replaces a file that someone else made or edited.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use arad_graphs::files::Source;
use arad_registry::failure::{Result, refuse};
use serde_json::{Value, json};

use crate::causes;
use crate::hash::{hash, secret_hash};
use crate::plan::Plan;

/// The list of the files that marking one homework, or playing one tournament, has written.
pub struct Receipt {
    /// The command, what it marks, and the option by which it is given another folder.
    words: [&'static str; 3],
    work: String,
    /// A fingerprint of each file's text.
    files: BTreeSet<String>,
}

/// A fingerprint ignores line endings and a byte order mark, which reading a file changes.
fn fingerprint(text: &str) -> String {
    let read = Source::from_bytes("", text.as_bytes());
    format!("{:016x}", hash(read.as_ref().map_or(text, Source::text)))
}

impl Receipt {
    /// Where a `folder` of marks keeps its receipt.
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(".arad-marks.json")
    }

    /// An empty receipt, for the marks of this homework.
    pub fn of_homework(plan: &Plan) -> Self {
        let work = secret_hash(&plan.secret, &format!("MARKS {}", plan.names().join(",")));
        Self {
            words: ["mark", "homework", "-o"],
            work: format!("{work:016x}"),
            files: BTreeSet::new(),
        }
    }

    /// An empty receipt, for the reports of the tournament that `name` tells from others.
    pub fn of_tournament(name: &str) -> Self {
        let words = ["tournament", "tournament", "--reports"];
        Self { words, work: format!("{:016x}", hash(name)), files: BTreeSet::new() }
    }

    /// An empty receipt, for the marks of code that was to be these `searchers`.
    pub fn of_code(searchers: &[String]) -> Self {
        let work = format!("{:016x}", hash(&format!("CODE {}", searchers.join(","))));
        Self { words: ["grade", "assignment", "-o"], work, files: BTreeSet::new() }
    }

    /// The receipt for writing `files` into `folder`, unless that would lose someone's work and it
    /// is not forced. `held` gives the text of whatever is there now, which is empty if it is no text.
    pub fn for_files(
        mut self,
        folder: &Path,
        files: impl IntoIterator<Item = (PathBuf, String)>,
        held: &dyn Fn(&Path) -> Option<String>,
        is_forced: bool,
    ) -> Result<Self> {
        let [command, work, option] = self.words;
        let earlier: Option<Value> = held(&Self::path(folder)).and_then(|text| text.parse().ok());
        let is_same_work =
            earlier.as_ref().is_some_and(|earlier| earlier["homework"] == *self.work);
        // Files that are not written this time, or that an interruption leaves, are still ours.
        let written =
            earlier.iter().filter(|_| is_same_work).filter_map(|one| one["files"].as_array());
        self.files = written.flatten().filter_map(Value::as_str).map(String::from).collect();
        let is_released_folder = earlier.is_none() && is_from_before_receipts(folder, held);
        let mut fresh = Vec::new();
        for (path, new) in files {
            fresh.push(fingerprint(&new));
            let old = held(&path).filter(|_| !is_forced);
            let Some(old) = old.map(|old| fingerprint(&old)) else { continue };
            let is_released_file = is_released_folder && !path.ends_with(causes::PAGE);
            if is_released_file
                || self.files.contains(&old)
                || (!new.is_empty() && old == fingerprint(&new))
            {
                self.files.insert(old);
                continue;
            }
            let cause = match earlier {
                Some(_) if is_same_work => format!("has been edited since {command} wrote it"),
                Some(_) => format!("has the marks of another {work}"),
                None => format!(
                    "was not written by {command}, or has no record to show that it is unedited"
                ),
            };
            refuse!(
                "{} {cause}, so nothing was written; give {option} another folder, or add --force",
                path.display()
            );
        }
        self.files.extend(fresh);
        Ok(self)
    }

    /// Whether the receipt in `folder` shows that a file with this `text` is as it was written.
    pub fn vouches_for(folder: &Path, text: &str, held: &dyn Fn(&Path) -> Option<String>) -> bool {
        held(&Self::path(folder)).is_some_and(|receipt| receipt.contains(&fingerprint(text)))
    }

    /// The text of its file.
    pub fn to_text(&self) -> String {
        format!("{}\n", json!({ "homework": self.work, "files": self.files }))
    }
}

/// Marks that were written with no receipt are known by their two tables' headings.
fn is_from_before_receipts(folder: &Path, held: &dyn Fn(&Path) -> Option<String>) -> bool {
    let has_heading = |file, heading| {
        held(&folder.join(file))
            .is_some_and(|text| text.lines().next().is_some_and(|top| top.contains(heading)))
    };
    has_heading("grades.csv", ",score,out_of,status,1a ")
        && has_heading("mistakes.csv", "students,answer,mistake")
}
