use std::io::Write;
use std::path::{Path, PathBuf};

use arad_homework::{Assignment, ClassPage, Homework, Roll, Setter, distinct_students};
use arad_search::Growth;
use arad_text::counted;
use rayon::prelude::*;
use serde_json::json;

use super::homework_options::{
    KINDS, SECRET, TITLE, claim, class_budget, held, plan, refuse_in_a_browser, students,
};
use super::shared::{in_parallel, own, promised_kind};
use crate::command::Shown;
use crate::{Command, Reply, pictures};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::{Failure, Result, refuse};
use arad_registry::host::{Draft, Progress};
use arad_registry::option::{Opt, flags};
use arad_registry::searcher::CONVENTION;

const STUDENTS: Opt<String> =
    Opt::value("students", "N|FILE", "A class list, or how many students").required();
const OUTPUT: Opt<PathBuf> = Opt::value(
    "output",
    "FOLDER",
    "Where to write it: as web pages, or with --format as markdown or latex",
)
.short('o')
.required();
const FORCE: Opt<bool> = Opt::switch(
    "force",
    "Replace sheets that differ from the new ones, and take a student who is in doubt for a new one",
);
const PDF: Opt<bool> = Opt::switch("pdf", "Also write each sheet as a PDF");

/// This many students' files are held at once.
const BATCH: usize = 32;

pub const ASSIGN: Command = Command {
    subject: KINDS,
    clock: |_| Clock::Class,
    ..Command::new(
        "assign",
        "Set homework, with different questions for each student",
        || {
            vec![
                own(&flags![STUDENTS, OUTPUT, TITLE, CONVENTION, SECRET, PDF, FORCE]),
                class_budget(),
            ]
        },
        run,
    )
};

fn run(context: &Context<'_>) -> Result<Reply> {
    refuse_in_a_browser()?;
    let folder = &context.options.get(&OUTPUT);
    if promised_kind(folder).is_some() && !context.host.is_folder(folder) {
        refuse!("-o names a folder, but {} looks like a file", folder.display());
    }
    let growth = Growth::from_now();
    let record_path = Homework::path_in(folder);
    let record = held(&record_path, context);
    let read = |text| Homework::from_json(text, &record_path);
    let mut earlier = record.as_deref().map(read).transpose()?;
    let (plan, title) = plan(earlier.as_ref().map(|earlier| &*earlier.plan), context)?;
    let list = &context.options.get(&STUDENTS);
    let is_forced = context.options.get(&FORCE);
    let class = distinct_students(students(list, context)?, list)?;
    if let Some(other) = earlier.as_mut().filter(|earlier| *earlier.plan != plan) {
        if !is_forced {
            refuse!(
                "{} holds other questions, so nothing was written; give -o another folder, or add --force",
                folder.display()
            );
        }
        other.forget_problems();
    }
    let Roll { class, left } = Roll::call(class, earlier.as_ref(), is_forced)?;
    let setter = Setter { plan: plan.into(), title: &title, folder, format: context.format };
    let assignments = in_parallel(&class, "setting", context, |one| {
        context.budget.check(growth.bytes())?;
        setter.assign(one)
    })?;
    context.notes(setter.blind_spots(&assignments));
    context.notes(setter.shared_answers(&assignments));

    // Two secrets in one folder would leave sheets that nobody could mark.
    let _lock = claim(folder, &record_path, record.as_deref(), context)?;
    let (printed, posted) = (setter.file_to_print().0, folder.join("class.html"));
    let right_answers = folder.join("keys").join("answers.csv");
    if !is_forced {
        let new = class.iter().zip(&assignments).filter(|(one, _)| !one.has_sheet);
        refuse_to_replace(&setter, new.map(|(_, assignment)| assignment), context)?;
        let shared = [&printed, &posted, &right_answers];
        if let Some(path) =
            shared.iter().find(|path| earlier.is_none() && context.host.exists(path))
        {
            return Err(in_the_way(path));
        }
    }
    let leavers: Vec<String> = left.iter().map(|entry| entry.student.description()).collect();
    for (who, entry) in leavers.iter().zip(&left) {
        let [sheet, _] = setter.paths_of(entry);
        context.note(format!(
            "{who} is no longer on the list, so do not hand out {}",
            sheet.display()
        ));
    }
    let (homework, right) = setter.homework(assignments, left);

    let [sheets, keys] = ["sheets", "keys"].map(|name| folder.join(name));
    context.host.make_folder(&sheets)?;
    context.host.make_folder(&keys)?;
    // The record is saved first, since no sheet could be marked without it.
    context.save(&record_path, &homework.to_json())?;
    write_sheets(&setter, &homework, &posted, context)?;
    context.save(&right_answers, &right)?;
    write_blank_answers(&folder.join("answers.csv"), &homework, earlier.as_ref(), context)?;
    for place in [folder, &sheets, &keys] {
        context.host.remove_drafts(place);
    }

    let count = homework.entries.len();
    let [sheets, keys, printed, posted] =
        [sheets, keys, printed, posted].map(|path| path.display().to_string());
    let report = [
        format!("wrote {} to {sheets}, and all in one to {printed}", counted(count, "sheet")),
        format!("post {posted} for the class: each student finds their own questions there"),
        format!("keep {keys} to yourself: it has the answers and the secret"),
    ];
    let json = json!({ "students": count, "page": posted, "sheets": sheets, "keys": keys, "left": leavers });
    Ok(report.into_iter().fold(Reply::of(Shown(Vec::new(), json)), Reply::note))
}

fn in_the_way(path: &Path) -> Failure {
    Failure::new(format!(
        "{} differs from the new one, so nothing was written; give -o another folder, or add --force",
        path.display()
    ))
}

/// Fails if a file of one of these students is there already, with something else in it.
fn refuse_to_replace<'a>(
    setter: &Setter<'_>,
    new: impl Iterator<Item = &'a Assignment>,
    context: &Context<'_>,
) -> Result<()> {
    let host = context.host;
    for Assignment { entry, .. } in new {
        if setter.paths_of(entry).iter().any(|path| host.exists(path)) {
            let files = setter.sheet(entry)?.files;
            let other =
                files.iter().find(|(path, text)| host.exists(path) && !host.holds(path, text));
            other.map_or(Ok(()), |(path, _)| Err(in_the_way(path)))?;
        }
    }
    Ok(())
}

/// Writes each student's files, and their part of the two that the class shares.
fn write_sheets(
    setter: &Setter<'_>,
    homework: &Homework,
    posted: &Path,
    context: &Context<'_>,
) -> Result<()> {
    let (host, entries) = (context.host, &homework.entries);
    let (printed, [beginning, between, end]) = setter.file_to_print();
    let (mut to_print, mut to_post) = (host.draft(&printed)?, host.draft(posted)?);
    let add = |draft: &mut Box<dyn Draft>, path: &Path, text: &str| {
        let unwritable =
            |error| Failure::new(format!("{} cannot be written: {error}", path.display()));
        draft.write_all(text.as_bytes()).map_err(unwritable)
    };
    let class = entries.iter().map(|entry| &entry.student);
    add(&mut to_post, posted, &setter.class_page().beginning(setter.title, class))?;
    let write_own = |entry| -> Result<_> {
        context.check_budget()?;
        let sheet = setter.sheet(entry)?;
        let may_write = |path: &Path| context.options.get(&FORCE) || !host.exists(path);
        for (path, text) in sheet.files.iter().filter(|(path, text)| !host.holds(path, text)) {
            if may_write(path) {
                context.save(path, text)?;
            } else {
                context.note("students who have a sheet keep it, with its questions; --force brings its heading and wording up to date");
            }
        }
        let pdf = sheet.files[0].0.with_extension("pdf");
        if context.options.get(&PDF) && may_write(&pdf) {
            pictures::save_pdf(&sheet.pages(), &pdf, context)?;
        }
        Ok((sheet.to_print, sheet.to_post))
    };
    let mut before = &beginning;
    for (done, batch) in entries.chunks(BATCH).enumerate() {
        host.progress(Progress::Share("writing", (done * BATCH) as f64 / entries.len() as f64));
        for (page, part) in batch.par_iter().map(write_own).collect::<Result<Vec<_>>>()? {
            add(&mut to_print, &printed, &format!("{before}{page}"))?;
            add(&mut to_post, posted, &part)?;
            before = &between;
        }
    }
    add(&mut to_print, &printed, &end)?;
    add(&mut to_post, posted, ClassPage::END)?;
    to_print.commit()?;
    to_post.commit()
}

/// One that has been filled in is never replaced.
fn write_blank_answers(
    path: &Path,
    homework: &Homework,
    earlier: Option<&Homework>,
    context: &Context<'_>,
) -> Result<()> {
    let as_read = |text: String| text.replace('\u{feff}', "");
    let is_blank = |homework: &Homework| {
        held(path, context).map(as_read) == Some(as_read(homework.blank_answers()))
    };
    if !context.host.exists(path) || earlier.is_some_and(is_blank) {
        context.save(path, &homework.blank_answers())?;
    } else if !is_blank(homework) {
        context.note(format!("{} has been filled in, so it was left as it is", path.display()));
    }
    Ok(())
}
