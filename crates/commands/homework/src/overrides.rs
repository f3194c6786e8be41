//! The lecturer's own marks. All that this knows of the work is its parts' names and points.

use std::collections::BTreeMap;

use arad_graphs::files::{Row, Source};
use arad_registry::failure::{Result, refuse};
use arad_text::{number, quoted};
use serde::{Deserialize, Serialize};

use crate::answers::{LINE_BREAK, could_be};
use crate::gradebook::{hundredths, read_number};
use crate::register::Register;
use crate::student::Student;

/// In the column `question`, it stands for the whole work.
pub const WHOLE: &str = "all";
const HEADINGS: [&[&str]; 4] = [
    &["student", "id", "studentid", "email", "name"],
    &["question", "part"],
    &["points", "score", "mark", "marks"],
    &["comment", "comments", "feedback"],
];

/// What the lecturer says of one part of one student's work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Override {
    /// None where there is only a comment.
    pub points: Option<f64>,
    pub comment: String,
}

/// By the student's place in the class, and the part's among the parts.
pub type Overrides = BTreeMap<(usize, usize), Override>;

/// Reads a table of `student`, `question`, `points` and `comment`. Each of the `parts` has its name
/// and its points. A row that is not filled in says nothing.
pub fn read_overrides<'a>(
    source: &Source,
    class: impl Iterator<Item = &'a Student>,
    parts: &[(String, f64)],
) -> Result<Overrides> {
    let name = source.name();
    let columns = |row: &Row| HEADINGS.map(|names| row.column(names));
    let sheet = source.sheet(false, &|rows, at| columns(&rows[at]).iter().flatten().count() > 1)?;
    let header = sheet.header.as_ref().map(|header| (columns(header), header.width()));
    let Some(([Some(student), Some(question), Some(points), comment], width)) = header else {
        refuse!("{name} should have the headings student, question, points and comment")
    };
    let register = Register::of(class);
    let read = |row: &Row| {
        if row.width() > width {
            refuse!(
                "it has more cells than there are headings; put quotes round a cell with commas"
            );
        }
        let (place, covered) =
            (whose(row.cell(student), &register)?, covered(row.cell(question), parts)?);
        let shares = shares(row.cell(points), covered.iter().map(|&part| parts[part].1))?;
        Ok((place, covered, shares))
    };
    let comment_of = |row: &Row| comment.map_or("", |at| row.cell(at)).replace(LINE_BREAK, "\n");
    let mut rows = Vec::new();
    for row in &sheet.rows {
        if !row.cell(points).is_empty() || !comment_of(row).is_empty() {
            let at = format!("{name}, line {}", row.line);
            rows.push((read(row).map_err(|failure| failure.at(at))?, row));
        }
    }
    let (mut overrides, mut lines) = (Overrides::new(), BTreeMap::new());
    for ((place, covered, shares), row) in rows {
        let mut comment = comment_of(row);
        for (&part, points) in covered.iter().zip(shares) {
            let known = overrides.entry((place, part)).or_default();
            if points.is_some() {
                let other = lines.insert((place, part), row.line);
                if let Some(other) = other.filter(|_| known.points != points) {
                    refuse!(
                        "{name}: lines {other} and {} give {} different points for {}; keep one",
                        row.line,
                        register.student(place).description(),
                        parts[part].0
                    );
                }
                known.points = points;
            }
            let comment = std::mem::take(&mut comment);
            if !known.comment.contains(&comment) {
                known.comment = format!("{}\n{comment}", known.comment).trim().into();
            }
        }
    }
    Ok(overrides)
}

fn whose(cell: &str, register: &Register<'_>) -> Result<usize> {
    match register.find(cell, [cell].into_iter()) {
        Ok(place) => Ok(place),
        Err(nobody) if nobody.is_empty() => refuse!("{} is not in the class", quoted(cell)),
        Err(several) => refuse!("{} {}; give the ID", quoted(cell), could_be(&several, register)),
    }
}

/// The parts that a `cell` means: the one of that name, or those of a number such as `2`, or all.
fn covered(cell: &str, parts: &[(String, f64)]) -> Result<Vec<usize>> {
    let key = |text: &str| text.to_lowercase().replace([' ', '(', ')', '.'], "");
    let first_word = cell.split(' ').next().unwrap_or_default();
    for wanted in [key(cell), key(cell).replacen('q', "", 1), key(first_word)] {
        let fits = |name: &str| {
            let number = name.trim_end_matches(char::is_alphabetic);
            wanted == WHOLE || key(name) == wanted || (!number.is_empty() && number == key(cell))
        };
        let covered: Vec<usize> = (0..parts.len()).filter(|&at| fits(&parts[at].0)).collect();
        if !covered.is_empty() {
            return Ok(covered);
        }
    }
    let names: Vec<&str> = parts.iter().map(|(name, _)| &**name).collect();
    refuse!("there is no question {}; give {} or {WHOLE}", quoted(cell), names.join(", "))
}

/// The points in a `cell`, shared among parts of this `worth` so that they add up exactly.
fn shares(cell: &str, worth: impl Iterator<Item = f64> + Clone) -> Result<Vec<Option<f64>>> {
    if cell.is_empty() {
        return Ok(worth.map(|_| None).collect());
    }
    let most = hundredths(worth.clone().sum());
    let Some(points) = read_number(cell).filter(|points| (0.0..=most).contains(points)) else {
        refuse!("the points should be a number from 0 to {}, not {}", number(most), quoted(cell))
    };
    let rate = if most > 0.0 { points / most } else { 0.0 };
    let mut so_far = 0.0;
    let share = |worth: f64| {
        let before = hundredths(so_far * rate);
        so_far += worth;
        Some(hundredths(hundredths(so_far * rate) - before))
    };
    Ok(worth.map(share).collect())
}

/// The overrides that a folder of marks remembers, by a key for each student and the part's name.
#[derive(Default, Serialize, Deserialize)]
pub struct KeptOverrides(BTreeMap<String, BTreeMap<String, KeptOverride>>);

#[derive(Serialize, Deserialize)]
pub struct KeptOverride {
    pub given: Override,
    file: String,
    /// Its row has gone from its file, so it counts only where there would be no mark without it.
    pub is_withdrawn: bool,
    /// A fingerprint of the work that the lecturer saw.
    seen: Option<u64>,
}

impl KeptOverrides {
    /// Takes what `file` now says in place of what it said before. Other files' marks stay.
    pub fn update(&mut self, file: &str, rows: impl Iterator<Item = (String, String, Override)>) {
        for kept in self.0.values_mut().flat_map(BTreeMap::values_mut) {
            kept.is_withdrawn |= kept.file == file;
        }
        for (student, part, mut given) in rows {
            let own = self.0.entry(student).or_default();
            let old = own.remove(&part);
            // A comment alone does not take away the points that another file gave.
            let others = old.as_ref().filter(|old| !old.is_withdrawn);
            given.points = given.points.or(others.and_then(|old| old.given.points));
            let seen = old.filter(|old| old.given == given).and_then(|old| old.seen);
            own.insert(part, KeptOverride { given, file: file.into(), is_withdrawn: false, seen });
        }
    }

    pub fn get(&self, student: &str, part: &str) -> Option<&KeptOverride> {
        self.0.get(student)?.get(part)
    }

    /// Whether this part has an override that was first given for work with another `fingerprint`.
    pub fn is_for_other_work(&mut self, student: &str, part: &str, fingerprint: u64) -> bool {
        let kept = self.0.get_mut(student).and_then(|own| own.get_mut(part));
        kept.is_some_and(|kept| *kept.seen.get_or_insert(fingerprint) != fingerprint)
    }
}
