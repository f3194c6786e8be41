use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use arad_homework::{Earlier, HandedIn, Homework, Marks, Paper, Receipt, for_excel, read_answers};
use arad_search::Growth;
use arad_tables::{Format, Show};

use super::gradebook::{self, COLUMN, GRADEBOOK};
use super::homework_options::{claim, class_budget, held, open_table, refuse_in_a_browser};
use super::shared::{in_parallel, own};
use crate::{Command, Reply, Subject};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::host::Progress;
use arad_registry::option::{Opt, flags};

const ANSWERS: Opt<Option<PathBuf>> = Opt::value(
    "answers",
    "ANSWERS",
    "A folder or a zip of answers files, or the table that a spreadsheet or a form saves",
)
.bare()
.usually("answers.csv in the folder");
const OUTPUT: Opt<Option<PathBuf>> =
    Opt::value("output", "FOLDER", "Where to write grades and feedback")
        .short('o')
        .usually("marks, in the homework's folder");
pub(super) const OVERRIDES: Opt<Option<PathBuf>> = Opt::value(
    "overrides",
    "FILE",
    "Your own marks: a table of student, question, points and comment, such as held.csv filled in",
);
const LATEST: Opt<bool> = Opt::switch(
    "latest",
    "Of a student's several rows, mark the latest: by the file's times if it has any, or else the last",
);
const AFRESH: Opt<bool> =
    Opt::switch("afresh", "Mark these answers alone, and drop those that were marked earlier");
const FORCE: Opt<bool> =
    Opt::switch("force", "Replace files that mark did not write, or that have been edited");

/// Reading a homework's record takes about this many times its size.
const RECORD_OVERHEAD: usize = 6;

pub const MARK: Command = Command {
    subject: Subject { name: "FOLDER", help: "The folder that assign wrote", is_required: true },
    clock: |_| Clock::Class,
    ..Command::new(
        "mark",
        "Mark a class's homework",
        || {
            vec![
                own(&flags![ANSWERS, OUTPUT, OVERRIDES, GRADEBOOK, COLUMN, LATEST, AFRESH, FORCE]),
                class_budget(),
            ]
        },
        run,
    )
};

/// Where `assign` has recorded the homework of this `folder`.
fn record_in(folder: &Path, context: &Context<'_>) -> Result<PathBuf> {
    let path = Homework::path_in(folder);
    if !context.host.exists(&path) {
        refuse!(
            "{} is no folder that assign wrote: there is no {}",
            folder.display(),
            path.display()
        );
    }
    Ok(path)
}

fn run(context: &Context<'_>) -> Result<Reply> {
    refuse_in_a_browser()?;
    let folder = Path::new(context.subject);
    let record_path = record_in(folder, context)?;
    let growth = Growth::from_now();
    let record = context.open(&record_path)?;
    let record_bytes = RECORD_OVERHEAD * record.text().len();
    // The estimates serve on a system that does not tell how the process has grown.
    let check_memory =
        |bytes: usize| Ok(context.budget.check(growth.bytes().max(record_bytes + bytes))?);
    check_memory(0)?;
    let homework = Homework::from_json(record.text(), &record_path)?;
    drop(record);
    let book = gradebook::open(context)?;
    let path = context.options.get(&ANSWERS).unwrap_or(folder.join("answers.csv"));
    let mut handed_in = hand_ins(&path, &homework, &check_memory, context)?;

    let out = context.options.get(&OUTPUT).unwrap_or(folder.join("marks"));
    let (takes_latest, is_afresh) = (context.options.has(&LATEST), context.options.get(&AFRESH));
    let earlier_path = Earlier::path(&out);
    let found = held(&earlier_path, context);
    let mut earlier = match &found {
        Some(text) if !is_afresh => Earlier::read(text, &earlier_path)?,
        Some(text) => Earlier::read(text, &earlier_path).unwrap_or_default().afresh(),
        None => Earlier::default(),
    };
    let overrides = context.options.get(&OVERRIDES);
    if let Some(path) = &overrides {
        earlier.overrule(&open_table(path, context)?, &whole(path), &homework)?;
    }
    let file = whole(&path);
    let is_the_key = Path::new(&file).ends_with("keys/answers.csv");
    // An older folder of marks stores no answers, so only its grades.csv shows who has a score.
    let grades = held(&out.join("grades.csv"), context).filter(|_| found.is_none() && !is_afresh);
    let mut news =
        earlier.add_to(&mut handed_in, (&homework, &file), grades.as_deref(), takes_latest)?;

    let class: Vec<_> = homework.entries.iter().zip(&handed_in.scripts).collect();
    let bytes = AtomicUsize::new(0);
    let marked = in_parallel(&class, "marking", context, |(entry, scripts)| {
        let (paper, key) = Paper::mark(&homework, entry, scripts, &earlier, takes_latest)?;
        check_memory(bytes.fetch_add(paper.bytes(), Ordering::Relaxed))?;
        Ok((paper, key))
    })?;
    let (papers, keys): (Vec<_>, Vec<_>) = marked.into_iter().unzip();
    earlier.check_scores((&homework, &file), grades.as_deref(), &papers)?;
    let mut remarks = Vec::new();
    // A trial with the key must not leave full marks for whoever hands in nothing.
    if !is_the_key {
        earlier.keep(&homework, &file, &handed_in, &papers);
        remarks = earlier.review_overrides(&homework, &papers);
    }
    let receipt = Receipt::of_homework(&homework.plan);
    let column =
        context.options.get(&COLUMN).or(homework.title.clone()).unwrap_or("Homework".into());
    let marks = Marks::new(homework, handed_in, (papers, &keys), remarks);
    let to_fill_in = place_for_held(&out, overrides.as_deref(), context);
    let mut tables = vec![(to_fill_in.clone(), for_excel(marks.held().render(Format::Csv)))];
    let filled = out.join(gradebook::FILE);
    if let Some(book) = &book {
        tables.push((filled, marks.in_gradebook(book, &column, &|note| context.note(note))?));
    } else if context.host.exists(&filled) && changes_marks(marks.files(&out), context) {
        refuse!(
            "{} would be out of date, so nothing was written; give --gradebook again, or delete it",
            filled.display()
        );
    }
    let packs = packs(&marks, &out)?;
    let texts = tables.iter().map(|(_, text)| text.len());
    let zips = packs.iter().map(|(_, zip)| zip.len());
    check_memory(bytes.into_inner() + texts.chain(zips).sum::<usize>())?;

    let _lock = claim(&out, &earlier_path, found.as_deref(), context)?;
    // Each student's feedback is made when it is needed, and never held with the rest.
    let files = || marks.files(&out).chain(tables.iter().cloned());
    let zips = packs.iter().map(|(path, zip)| (path.clone(), String::from_utf8_lossy(zip).into()));
    let is_forced = context.options.get(&FORCE);
    let receipt =
        receipt.for_files(&out, files().chain(zips), &|path| contents(path, context), is_forced)?;
    let feedback = out.join("feedback");
    context.host.make_folder(&feedback)?;
    context.save(&Receipt::path(&out), &receipt.to_text())?;
    context.save(&earlier_path, &earlier.to_text())?;
    for (done, (path, text)) in files().enumerate() {
        context.check_budget()?;
        context
            .host
            .progress(Progress::Share("writing", (done as f64 / keys.len() as f64).min(1.0)));
        context.save(&path, &text)?;
    }
    news.push(format!(
        "wrote grades.csv, {}causes.html, mistakes.csv, attention.txt and each student's feedback to {}", if book.is_some() { "gradebook.csv, " } else { "" },
        out.display()
    ));
    for (path, zip) in &packs {
        context.save_bytes(path, zip)?;
        news.push(format!("upload {} to give the feedback back", path.display()));
    }
    context.host.remove_drafts(&out);
    context.host.remove_drafts(&feedback);
    if marks.has_held() {
        news.push(format!(
            "fill in the points in {}, and give it as --overrides",
            to_fill_in.display()
        ));
    }
    Ok(news.into_iter().fold(Reply::of(marks), Reply::note))
}

/// The same file may be named from another folder the next time.
pub(super) fn whole(path: &Path) -> String {
    path.canonicalize().unwrap_or(path.into()).display().to_string()
}

#[cfg_attr(target_family = "wasm", allow(unused_variables))]
fn hand_ins(
    path: &Path,
    homework: &Homework,
    check_memory: &dyn Fn(usize) -> Result<()>,
    context: &Context<'_>,
) -> Result<HandedIn> {
    #[cfg(not(target_family = "wasm"))]
    if context.host.is_folder(path) || is_a_zip(path) {
        context.doing("reading");
        return arad_homework::read_download(
            path,
            homework,
            context.options.has(&LATEST),
            check_memory,
        );
    }
    read_answers(&open_table(path, context)?, homework, &|note| context.note(note))
}

fn is_a_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// The path and the bytes of each zip of feedback.
#[cfg(not(target_family = "wasm"))]
fn packs(marks: &Marks, out: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut pack = arad_homework::FeedbackPack::default();
    marks.for_senders().try_for_each(|(sender, text)| pack.add(sender, &text))?;
    Ok(pack.finish()?.into_iter().map(|(name, zip)| (out.join(name), zip)).collect())
}

#[cfg(target_family = "wasm")]
fn packs(_: &Marks, _: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    refuse_in_a_browser().map(|()| Vec::new())
}

/// What is at `path`, as a receipt compares it.
pub(super) fn contents(path: &Path, context: &Context<'_>) -> Option<String> {
    if !is_a_zip(path) {
        return held(path, context);
    }
    let mut bytes = Vec::new();
    context.host.stream(path)?.read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}

/// `held.csv`, or `held-2.csv` and so on, since one that the lecturer has filled in is never replaced.
pub(super) fn place_for_held(
    out: &Path,
    overrides: Option<&Path>,
    context: &Context<'_>,
) -> PathBuf {
    let held = |path: &Path| held(path, context);
    let is_free = |path: &Path| {
        overrides.is_none_or(|given| whole(given) != whole(path))
            && held(path).is_none_or(|text| Receipt::vouches_for(out, &text, &held))
    };
    let (mut path, mut number) = (out.join("held.csv"), 1);
    while !is_free(&path) {
        number += 1;
        path = out.join(format!("held-{number}.csv"));
    }
    path
}

/// Whether any of these `files` would replace one that says something else.
pub(super) fn changes_marks(
    mut files: impl Iterator<Item = (PathBuf, String)>,
    context: &Context<'_>,
) -> bool {
    files.any(|(path, text)| context.host.exists(&path) && !context.host.holds(&path, &text))
}
