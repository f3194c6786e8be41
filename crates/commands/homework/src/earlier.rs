//! The answers that were marked into a folder before, so that late ones are added to them.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use arad_graphs::files::Source;
use arad_registry::failure::{Result, refuse};
use arad_text::counted;
use serde::{Deserialize, Serialize};

use crate::answers::{AnswerRow, HandedIn, Stray};
use crate::class_list::is_header;
use crate::folder::{Entry, Homework};
use crate::hash::hash;
use crate::headings::Headings;
use crate::overrides::{KeptOverride, KeptOverrides, read_overrides};
use crate::paper::Paper;
use crate::plan::Column;
use crate::register::Register;
use crate::site::Sender;
use crate::times;

const NAMES_SHOWN: usize = 5;

/// One student's row, as it was last marked.
#[derive(Serialize, Deserialize)]
struct Kept {
    file: String,
    line: usize,
    answers: Vec<String>,
    #[serde(default)]
    times: Vec<Option<i64>>,
    path: Option<String>,
    sender: Option<Sender>,
    fault: Option<String>,
    has_score: bool,
    /// The answers in other files that these replaced, which marking those again does not bring back.
    outdated: Vec<Vec<String>>,
}

impl Kept {
    fn script(&self) -> AnswerRow {
        AnswerRow {
            earlier_file: Some(self.file.clone()),
            line: self.line,
            answers: self.answers.clone(),
            times: self.times.clone(),
            path: self.path.clone(),
            sender: self.sender.clone(),
            fault: self.fault.clone(),
            ..AnswerRow::default()
        }
    }

    /// Whether it is later than a row of another file: by their times, or else by having replaced it.
    fn outdates(&self, new: &AnswerRow) -> bool {
        let uploads = self.sender.as_ref().and_then(|sender| sender.upload).zip(new.upload());
        let orders = match uploads {
            Some((old, new)) => vec![old.cmp(&new)],
            None => times::compare(&self.times, &new.times),
        };
        let is_later = !orders.is_empty() && orders.iter().all(|order| order.is_gt());
        let was_replaced =
            self.outdated.contains(&new.answers) && !orders.contains(&Ordering::Less);
        was_replaced || (is_later && !new.is_in_doubt)
    }

    /// Whether it is the later row under one order of day and month, but not under both.
    fn may_outdate(&self, new: &AnswerRow) -> bool {
        times::compare(&self.times, &new.times).contains(&Ordering::Greater)
            && !new.is_in_doubt
            && !self.outdates(new)
    }

    /// Whether it has an answer that `new` leaves blank. A file is handed in whole, so its blanks are meant.
    fn has_more(&self, new: &AnswerRow) -> bool {
        new.path.is_none()
            && self
                .answers
                .iter()
                .zip(&new.answers)
                .any(|(old, new)| new.is_empty() && !old.is_empty())
    }
}

/// What a folder of marks remembers.
#[derive(Default, Serialize, Deserialize)]
pub struct Earlier {
    rows: BTreeMap<String, Kept>,
    /// The rows of each student who is doubled, or whose row may be someone else's.
    #[serde(default)]
    unsettled: BTreeMap<String, Vec<AnswerRow>>,
    #[serde(default)]
    strays: Vec<Stray>,
    #[serde(default)]
    overrides: KeptOverrides,
}

/// Answers belong to a student's own questions, so they are not marked against any others.
fn key(entry: &Entry) -> String {
    format!("{} {:016x}", entry.set_for.identity(), hash(&entry.problems.join("\n")))
}

fn listed(entries: &[&Entry]) -> String {
    let names = entries.iter().take(NAMES_SHOWN).map(|entry| entry.student.description());
    let more = (entries.len() > NAMES_SHOWN).then(|| "…".into());
    let names: Vec<String> = names.chain(more).collect();
    format!("{} ({})", counted(entries.len(), "student"), names.join("; "))
}

impl Earlier {
    /// Where a `folder` of marks keeps it.
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(".arad-answers.json")
    }

    /// Reads its `text`, which came from the file at `path`.
    pub fn read(text: &str, path: &Path) -> Result<Self> {
        serde_json::from_str(text).or_else(|error| {
            refuse!("{} is damaged: {error}; add --afresh to begin again", path.display())
        })
    }

    /// The text of its file.
    ///
    /// # Panics
    ///
    /// Never: JSON refuses only a key that is no text.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("every key is text") + "\n"
    }

    /// Without the answers. The lecturer's own marks stay.
    pub fn afresh(self) -> Self {
        Self { overrides: self.overrides, ..Self::default() }
    }

    /// Takes in the lecturer's marks from `source`, whose whole path is `file`.
    pub fn overrule(&mut self, source: &Source, file: &str, homework: &Homework) -> Result<()> {
        let columns = homework.plan.columns().into_iter();
        let parts: Vec<_> = columns.map(|column| (column.tag, column.ask.points)).collect();
        let class = homework.entries.iter().map(|entry| &entry.student);
        let rows =
            read_overrides(source, class, &parts)?.into_iter().map(|((place, part), given)| {
                (key(&homework.entries[place]), parts[part].0.clone(), given)
            });
        self.overrides.update(file, rows);
        Ok(())
    }

    pub(crate) fn overrides_of(
        &self,
        entry: &Entry,
        columns: &[Column],
    ) -> Vec<Option<&KeptOverride>> {
        let student = key(entry);
        columns.iter().map(|column| self.overrides.get(&student, &column.tag)).collect()
    }

    /// A sentence for each override that gives no score yet, or was given for another answer.
    pub fn review_overrides(&mut self, homework: &Homework, papers: &[Paper]) -> Vec<String> {
        let (columns, mut remarks) = (homework.plan.columns(), Vec::new());
        for (entry, paper) in homework.entries.iter().zip(papers) {
            let (student, who) = (key(entry), entry.student.description());
            let mut own = self.overrides_of(entry, &columns).into_iter().flatten();
            if paper.marks().is_empty() && own.any(|kept| !kept.is_withdrawn) {
                remarks.push(format!("{who} has overrides for only some answers, and nothing that can be marked for the rest."));
            }
            for (Column { tag, .. }, (typed, _, mark)) in columns.iter().zip(paper.marks()) {
                if mark.is_overridden
                    && self.overrides.is_for_other_work(&student, tag, hash(typed))
                {
                    remarks.push(format!("{who} has changed {tag} since you marked it. Your mark stands until you change its points or comment."));
                }
            }
        }
        remarks
    }

    /// Gives their earlier rows to each student who has no later one in `file`, and returns sentences
    /// that say so. It is refused where a mark in `grades`, the folder's table, might be lost by mistake.
    pub fn add_to(
        &self,
        handed_in: &mut HandedIn,
        (homework, file): (&Homework, &str),
        grades: Option<&str>,
        takes_latest: bool,
    ) -> Result<Vec<String>> {
        let was_scored = grades.map_or(Vec::new(), |grades| scored(grades, homework));
        let [mut kept, mut replaced, mut outdated] = [const { Vec::new() }; 3];
        let [mut lost, mut gone, mut partial, mut undated] = [const { Vec::new() }; 4];
        for (place, (entry, scripts)) in
            homework.entries.iter().zip(&mut handed_in.scripts).enumerate()
        {
            let old = self.rows.get(&key(entry));
            if let Some(old) = old.filter(|old| old.file != file) {
                let mut rivals = scripts.iter().filter(|new| new.answers != old.answers);
                outdated.extend(rivals.clone().any(|new| old.outdates(new)).then_some(entry));
                undated.extend(rivals.any(|new| old.may_outdate(new)).then_some(entry));
                scripts.retain(|new| !old.outdates(new));
            }
            let has_own_row = scripts.iter().any(|script| !script.is_in_doubt);
            match old {
                None if scripts.is_empty() && was_scored.get(place) == Some(&true) => {
                    lost.push(entry)
                }
                None if scripts.is_empty() => {
                    let rows = self.unsettled.get(&key(entry)).into_iter().flatten();
                    scripts.extend(rows.filter(|row| !is_from(row, file)).cloned());
                }
                // The row may have been taken out on purpose, or the file replaced by a later one.
                Some(old) if old.file == file => {
                    gone.extend((old.has_score && scripts.is_empty()).then_some(entry))
                }
                Some(old) if !has_own_row && (old.has_score || scripts.is_empty()) => {
                    kept.push(entry);
                    let who = entry.student.description();
                    let cause = format!("the row may not be {who}'s, so it is not marked");
                    let doubtful = std::mem::replace(scripts, vec![old.script()]).into_iter();
                    handed_in
                        .strays
                        .extend(doubtful.map(|row| Stray { row, cause: cause.clone() }));
                }
                Some(old)
                    if old.has_score && scripts.iter().all(|new| new.answers != old.answers) =>
                {
                    let is_partial = !takes_latest && scripts.iter().any(|new| old.has_more(new));
                    if is_partial { &mut partial } else { &mut replaced }.push(entry);
                }
                _ => {}
            }
        }
        self.add_strays(&mut handed_in.strays, file);
        for (entries, fault, advice) in [
            (lost, "has no row for", "mark the earlier answers again and then these"),
            (gone, "no longer has a row for", "give a file of late answers a name of its own"),
            (
                undated,
                "has dates that may be older or newer than the earlier rows of",
                "write the dates as 2026-04-03",
            ),
            (
                partial,
                "leaves out earlier answers of",
                "fill them in, or add --latest to mark the new row alone",
            ),
        ] {
            refuse_to_lose(&entries, &format!("{file} {fault}"), advice)?;
        }
        let fates = [
            (kept, "answers that were marked earlier are kept for"),
            (replaced, "answers that were marked earlier are replaced for"),
            (outdated, "rows that are older than those marked earlier are passed over for"),
        ];
        let fates = fates.iter().filter(|(entries, _)| !entries.is_empty());
        Ok(fates.map(|(entries, fate)| format!("{fate} {}", listed(entries))).collect())
    }

    /// Adds those of other files to the `strays` of `file`. A row that is in both is given once.
    fn add_strays(&self, strays: &mut Vec<Stray>, file: &str) {
        let new: HashSet<_> = strays.iter().map(|new| (&new.cause, &new.row.answers)).collect();
        let stands = |old: &&Stray| {
            !is_from(&old.row, file) && !new.contains(&(&old.cause, &old.row.answers))
        };
        let earlier: Vec<Stray> = self.strays.iter().filter(stands).cloned().collect();
        strays.extend(earlier);
    }

    /// Refuses `papers` that would leave a student who has a score, here or in `grades`, with none.
    pub fn check_scores(
        &self,
        (homework, file): (&Homework, &str),
        grades: Option<&str>,
        papers: &[Paper],
    ) -> Result<()> {
        let was_scored = grades.map_or(Vec::new(), |grades| scored(grades, homework));
        let (mut entries, mut first_advice) = (Vec::new(), None);
        for (place, (entry, paper)) in homework.entries.iter().zip(papers).enumerate() {
            let advice = match paper {
                Paper::Held(script, causes, _) => {
                    format!(
                        "{}: {} Correct the {} or take it out, or give your own mark with --overrides",
                        script.place(),
                        causes.join(" "),
                        script.noun()
                    )
                }
                Paper::Doubled(rows, advice) => format!(
                    "{}: the student has {} rows. {}",
                    rows[0].place(),
                    rows.len(),
                    advice.trim_end_matches('.')
                ),
                Paper::Missing | Paper::Marked(..) | Paper::Given(_) => continue,
            };
            if was_scored.get(place) == Some(&true)
                || self.rows.get(&key(entry)).is_some_and(|old| old.has_score)
            {
                entries.push(entry);
                first_advice.get_or_insert(advice);
            }
        }
        let fault = format!("{file} gives no score to");
        refuse_to_lose(&entries, &fault, &first_advice.unwrap_or_default())
    }

    /// Remembers the `papers`, which are in the order of the homework's entries, and the rows that
    /// were `handed_in` and are still in doubt.
    pub fn keep(
        &mut self,
        homework: &Homework,
        file: &str,
        handed_in: &HandedIn,
        papers: &[Paper],
    ) {
        let with_file = |row: &AnswerRow| {
            let mut row = row.clone();
            row.earlier_file.get_or_insert_with(|| file.into());
            row
        };
        let stray =
            |stray: &Stray| Stray { row: with_file(&stray.row), cause: stray.cause.clone() };
        self.strays = handed_in.strays.iter().map(stray).collect();
        for ((entry, paper), scripts) in homework.entries.iter().zip(papers).zip(&handed_in.scripts)
        {
            let old = self.rows.remove(&key(entry));
            self.unsettled.remove(&key(entry));
            let Some(script) = paper.script().filter(|script| !script.is_in_doubt) else {
                if !scripts.is_empty() {
                    self.unsettled.insert(key(entry), scripts.iter().map(with_file).collect());
                }
                continue;
            };
            let file = script.earlier_file.as_deref().unwrap_or(file);
            let outdated = old.map_or(Vec::new(), |mut old| {
                let is_replaced = old.file != file && old.answers != script.answers;
                old.outdated.extend(is_replaced.then_some(old.answers));
                old.outdated
            });
            let kept = Kept {
                file: file.into(),
                line: script.line,
                answers: script.answers.clone(),
                times: script.times.clone(),
                path: script.path.clone(),
                sender: script.sender.clone(),
                fault: script.fault.clone(),
                has_score: paper.has_score(),
                outdated,
            };
            self.rows.insert(key(entry), kept);
        }
    }
}

fn is_from(row: &AnswerRow, file: &str) -> bool {
    row.earlier_file.as_deref() == Some(file)
}

fn refuse_to_lose(entries: &[&Entry], fault: &str, advice: &str) -> Result<()> {
    if !entries.is_empty() {
        refuse!(
            "{fault} {}, whose marks would be lost, so nothing was written; {advice}, or add --afresh to drop all earlier marks",
            listed(entries)
        );
    }
    Ok(())
}

/// For each student, whether the text of a `grades.csv` gives them a score.
fn scored(grades: &str, homework: &Homework) -> Vec<bool> {
    let mut scored = vec![false; homework.entries.len()];
    let source = Source::from_bytes("grades.csv", grades.as_bytes());
    let Ok(sheet) = source.and_then(|source| source.sheet(false, &is_header)) else {
        return scored;
    };
    let Some(header) = &sheet.header else { return scored };
    let (headings, score) = (Headings::of(header, &[]), header.column(&["score"]));
    let register = Register::of(homework.entries.iter().map(|entry| &entry.student));
    for row in sheet.rows.iter().filter(|row| score.is_some_and(|at| !row.cell(at).is_empty())) {
        let who = headings.student(row);
        if let Ok(place) = register.find(&who.id, [&*who.email, &*who.name].into_iter()) {
            scored[place] = true;
        }
    }
    scored
}
