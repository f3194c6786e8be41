//! A course's own export, with one column filled in: Canvas's gradebook, Moodle's grading
//! worksheet, or any table of students.

use std::collections::HashMap;

use arad_graphs::files::{Row, Sheet, Source};
use arad_registry::failure::{Failure, Result, refuse};
use arad_tables::{escape_formula, escape_html};
use arad_text::{counted, number, quoted};
use unicode_normalization::UnicodeNormalization;

use crate::class_list::is_header;
use crate::excel::for_excel;
use crate::headings::Headings;
use crate::register::Register;
use crate::student::{Student, id_key, loose, plain};

/// What Canvas writes for a student who is excused, or to whom the work was not assigned.
const NOT_TO_BE_GRADED: [&str; 2] = ["EX", "N/A"];
const NAMES_SHOWN: usize = 5;

/// What one student earned.
pub struct Grade {
    /// Whose grade it is.
    pub student: Student,
    /// The course system's own number for them, if that is known.
    pub account: Option<String>,
    /// None leaves their cell as it is.
    pub score: Option<f64>,
    /// For Moodle's column of comments.
    pub feedback: String,
}

pub(crate) fn read_number(cell: &str) -> Option<f64> {
    cell.trim()
        .nfkc()
        .collect::<String>()
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

/// An export that has been read.
pub struct Gradebook {
    name: String,
    header: Row,
    headings: Headings,
    rows: Vec<Row>,
    delimiter: u8,
}

/// Where one piece of work goes.
struct Target {
    column: usize,
    /// What the course says that it is out of.
    out_of: Option<f64>,
}

impl Gradebook {
    /// `note` is told whatever was assumed about the file.
    pub fn read(source: &Source, note: &dyn Fn(String)) -> Result<Self> {
        let name = source.name().to_owned();
        let Sheet { header, rows, notes, delimiter, .. } = source.sheet(false, &is_header)?;
        for assumed in notes {
            note(format!("{name}: {assumed}"));
        }
        let Some(header) =
            header.filter(|header| Headings::of(header, &rows).columns().next().is_some())
        else {
            refuse!(
                "{name} has no column of names, IDs or email addresses; export it in English, with students' identities shown"
            )
        };
        if let Some(row) = rows.iter().find(|row| row.width() > header.cells().count()) {
            refuse!("{name}, line {}: it has more cells than there are headings", row.line);
        }
        let headings = Headings::of(&header, &rows).without_canvas_numbers();
        Ok(Self { name, header, headings, rows, delimiter })
    }

    fn is_moodle(&self) -> bool {
        [["identifier"], ["grade"]].iter().all(|heading| self.header.column(heading).is_some())
    }

    fn is_canvas(&self) -> bool {
        self.headings.canvas_number.is_some()
    }

    fn points_row(&self) -> Option<usize> {
        self.rows
            .iter()
            .position(|row| self.is_canvas() && row.column(&["pointspossible"]).is_some())
    }

    fn target(&self, title: &str) -> Result<Target> {
        let Self { name, header, rows, .. } = self;
        if let Some(column) = header.column(&["grade"]).filter(|_| self.is_moodle()) {
            let most = header
                .column(&["maximumgrade"])
                .and_then(|most| read_number(rows.first()?.cell(most)));
            if most.is_none() && header.column(&["scale"]).is_some() {
                refuse!(
                    "{name} is graded on a scale of words; set the assignment's grade to points, and export it again"
                );
            }
            return Ok(Target { column, out_of: most });
        }
        // Canvas puts the assignment's number after its title.
        let is_it = |&(_, heading): &(usize, &str)| {
            let (heading, title): (String, String) =
                (heading.nfkc().collect(), title.nfkc().collect());
            let numbered = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
            let bare = numbered.filter(|(_, id)| id.parse::<u64>().is_ok()).map(|(bare, _)| bare);
            [&*heading].into_iter().chain(bare).any(|heading| plain(heading) == plain(&title))
        };
        match header.filled().filter(is_it).collect::<Vec<_>>()[..] {
            [] => Ok(Target { column: header.cells().count(), out_of: None }),
            [(column, _)]
                if self
                    .headings
                    .columns()
                    .chain(self.headings.canvas_number)
                    .chain(self.headings.login)
                    .any(|own| own == column) =>
            {
                refuse!(
                    "{name}: {} says who each student is; give --column another name",
                    quoted(title)
                )
            }
            [(column, heading)] => {
                let most = self.points_row().map_or("", |at| rows[at].cell(column));
                if !most.is_empty() && read_number(most).is_none() {
                    refuse!(
                        "{name}: {} is out of {}, which is no number",
                        quoted(heading),
                        quoted(most)
                    );
                }
                Ok(Target { column, out_of: read_number(most) })
            }
            [(_, one), (_, other), ..] => refuse!(
                "{name} has both {} and {}; give one of them to --column",
                quoted(one),
                quoted(other)
            ),
        }
    }

    /// For each grade, the place of its student's row, if exactly one row is theirs alone.
    fn rows_of(&self, grades: &[Grade]) -> Vec<Option<usize>> {
        let Self { header, headings, rows, .. } = self;
        let student = |row| {
            if headings.is_canvas_own(row) { Student::default() } else { headings.student(row) }
        };
        let students: Vec<Student> = rows.iter().map(student).collect();
        let register = Register::of(students.iter());
        let places_by = |column: Option<usize>| -> HashMap<String, usize> {
            let cells =
                column.iter().flat_map(|&column| rows.iter().map(move |row| row.cell(column)));
            let keys = cells.map(|cell| id_key(cell.trim_start_matches("Participant")));
            keys.zip(0..).filter(|(key, _)| !key.is_empty()).collect()
        };
        let moodle_number = header.column(&["identifier"]).filter(|_| self.is_moodle());
        let (accounts, logins) =
            (places_by(moodle_number.or(headings.canvas_number)), places_by(headings.login));
        let find = |Grade { student, account, .. }: &Grade| {
            // The course's number may equal another ID by chance, so the name must agree too. A file's
            // name from Canvas has the words run together.
            let has_their_name = |&place: &usize| {
                let (own, theirs) = (loose(&students[place].name), loose(&student.name));
                own.split(' ').any(|word| !word.is_empty() && theirs.contains(word))
            };
            if let Some(account) = account.as_ref().filter(|_| !accounts.is_empty()) {
                let is_unnamed = student.name == "Participant";
                let place = accounts.get(&id_key(account)).copied();
                let place = place.filter(|place| is_unnamed || has_their_name(place));
                // A student of a class list has other details to be found by.
                if place.is_some() || student.id == student.name {
                    return place;
                }
            }
            let id = id_key(&student.id);
            let by_number = accounts
                .get(&id)
                .filter(|&&place| self.is_canvas() && students[place].has_the_name_of(student));
            let by_login =
                logins.get(&id).filter(|place| !student.has_name() || has_their_name(place));
            let by_details = || {
                let place = register
                    .find(&student.id, [&*student.email, &*student.name].into_iter())
                    .ok()?;
                // A submission has only a file's name, which stands for a name, an ID or an email.
                (student.id == student.name || register.is_sure(student, place)).then_some(place)
            };
            by_number.or(by_login).copied().or_else(by_details)
        };
        let places: Vec<Option<usize>> = grades.iter().map(find).collect();
        let mut claims = HashMap::<_, usize>::new();
        for place in &places {
            *claims.entry(place).or_default() += 1;
        }
        places.iter().map(|place| place.filter(|_| claims[place] == 1)).collect()
    }

    /// The export again, with the `grades` in the column called `title`, which is added if need be.
    pub fn filled(
        &self,
        title: &str,
        out_of: f64,
        grades: &[Grade],
        note: &dyn Fn(String),
    ) -> Result<String> {
        let Self { name, header, .. } = self;
        let target = self.target(title)?;
        let width = header.cells().count().max(target.column + 1);
        let padded = |row: &Row| {
            row.cells()
                .chain(std::iter::repeat(""))
                .take(width)
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let (mut headings, mut rows) =
            (padded(header), self.rows.iter().map(padded).collect::<Vec<_>>());
        let has_decimal_commas = self
            .rows
            .iter()
            .flat_map(Row::filled)
            .any(|(_, cell)| cell.contains(',') && read_number(cell).is_some());
        let written = |points: f64| {
            number(hundredths(points)).replace('.', if has_decimal_commas { "," } else { "." })
        };
        if headings[target.column].is_empty() {
            headings[target.column] = escape_formula(title);
            note(format!(
                "{name} has no column {}, so it was added last; --column names another",
                quoted(title)
            ));
        } else if target.out_of.is_none() {
            note(format!(
                "{name} does not say what it is out of, so scores are out of {}",
                number(out_of)
            ));
        }
        let scale =
            target.out_of.filter(|&most| most > 0.0 && most != out_of).map_or(1.0, |most| {
                note(format!(
                    "{name} has it out of {}, so scores out of {} were scaled to that",
                    number(most),
                    number(out_of)
                ));
                most / out_of
            });
        if let Some(at) = self.points_row().filter(|_| target.out_of.is_none()) {
            rows[at][target.column] = written(out_of);
        }

        let [comments, may_change] =
            [["feedbackcomments"], ["gradecanbechanged"]].map(|heading| header.column(&heading));
        let (mut absent, mut locked, mut replaced) = (Vec::new(), Vec::new(), Vec::new());
        for (grade, place) in grades.iter().zip(self.rows_of(grades)) {
            let Some(cells) = place.map(|place| &mut rows[place]) else {
                absent.push(&grade.student);
                continue;
            };
            if may_change.is_some_and(|column| cells[column] == "No")
                || NOT_TO_BE_GRADED.contains(&&*cells[target.column])
            {
                locked.push(&grade.student);
                continue;
            }
            if let Some(score) = grade.score.map(|score| written(score * scale)) {
                let old = std::mem::replace(&mut cells[target.column], score);
                replaced.extend(
                    (!old.trim().is_empty()
                        && read_number(&old) != read_number(&cells[target.column]))
                    .then_some(&grade.student),
                );
            }
            // Moodle shows a comment as HTML. One that the lecturer has written stays above ours.
            if let Some(column) = comments.filter(|_| !grade.feedback.is_empty()) {
                let lines: Vec<String> =
                    grade.feedback.trim().lines().map(|line| escape_html(line.trim())).collect();
                let ours = format!("<p>{}</p>", lines.join("<br>"));
                if !cells[column].contains(&ours) {
                    cells[column] += &ours;
                }
            }
        }
        if absent.len() == grades.len() {
            refuse!("{name} has none of these students; is it the export of this course?");
        }
        for (students, fate) in [
            (absent, "no row could be told for"),
            (locked, "the grade is locked or excused for"),
            (replaced, "an earlier grade was replaced for"),
        ] {
            let mut names: Vec<String> =
                students.iter().take(NAMES_SHOWN).map(|one| one.description()).collect();
            names.extend((students.len() > NAMES_SHOWN).then(|| "…".into()));
            if !names.is_empty() {
                note(format!(
                    "{name}: {fate} {}: {}",
                    counted(students.len(), "student"),
                    names.join("; ")
                ));
            }
        }
        let csv = self.to_csv([headings].into_iter().chain(rows))?;
        // A course's own export goes back to its importer, and any other to a spreadsheet.
        Ok(if self.is_canvas() || self.is_moodle() { csv } else { for_excel(csv) })
    }

    fn to_csv(&self, mut rows: impl Iterator<Item = Vec<String>>) -> Result<String> {
        let failed = |error: &dyn std::fmt::Display| Failure::new(error.to_string());
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(Vec::new());
        rows.try_for_each(|cells| writer.write_record(cells)).map_err(|error| failed(&error))?;
        String::from_utf8(writer.into_inner().map_err(|error| failed(&error))?)
            .map_err(|error| failed(&error))
    }
}

/// Marks are given to two decimals.
pub(crate) fn hundredths(points: f64) -> f64 {
    (100.0 * points).round() / 100.0
}

#[cfg(test)]
mod tests;
