//! Grades a class's Python. Only a front end that has an interpreter can run it.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use arad_homework::{Author, CodeMarks, Download, Finding, KeptOverrides, Receipt, for_excel};
use arad_search::Convention;
use arad_tables::{Format, Show};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::gradebook::{self, COLUMN, GRADEBOOK};
use super::homework_options::{claim, held, open_table, save_all, students};
use super::mark::{OVERRIDES, changes_marks, contents, place_for_held, whole};
use super::shared::{THREADS, in_parallel, on_threads, own};
use crate::{Command, Host, Reply, Request, Subject};
use arad_registry::budget::Clock;
use arad_registry::context::Context;
use arad_registry::failure::{Failure, Result, refuse};
use arad_registry::option::{Opt, flags};

const USING: Opt<Vec<String>> =
    Opt::list("using", "SEARCHERS", "What each student was to write, such as ucs,astar")
        .at_least_one();
const OUTPUT: Opt<Option<PathBuf>> =
    Opt::value("output", "FOLDER", "Where to write grades and feedback")
        .short('o')
        .usually("FOLDER-marks");
const POINTS: Opt<f64> =
    Opt::value("points", "N", "The full score, which the searchers share equally").default(&100);
const SOLVABLE: Opt<bool> = Opt::switch("solvable", "Try only problems that have a path");
const BOOK: Opt<Option<Convention>> =
    Opt::value("convention", "NAME", "Ask only what this book's searchers promise");
const STUDENTS: Opt<Option<String>> =
    Opt::value("students", "LIST", "The class list, which gives IDs and shows who is missing");
const TRUST: Opt<bool> = Opt::switch("trust", "Run submissions with all of your own rights");
const FORCE: Opt<bool> =
    Opt::switch("force", "Replace files that grade did not write, or that have been edited");
const SECONDS: Opt<Duration> =
    Opt::value("max-seconds", "S", "Stop each check after this many seconds").default(&60);
const MEMORY: Opt<u64> =
    Opt::value("max-memory", "MIB", "Stop a check that uses this many MiB").default(&1024);

/// Where a folder of marks remembers the lecturer's own.
const KEPT_OVERRIDES: &str = ".arad-overrides.json";

/// What runs students' Python.
pub trait Examiner: Sync {
    /// Refuses a searcher that nothing can be checked against, or a system that cannot confine
    /// code that is not trusted.
    fn prepare(&self, searchers: &[String], is_trusted: bool) -> Result<()>;

    /// Makes the check that `job` describes in JSON, and gives the finding in JSON.
    fn examine(&self, job: &str) -> Result<String>;
}

/// The options of `grade`, which is carried out by [`grade`].
pub static GRADE: Command = Command {
    subject: Subject {
        name: "FOLDER",
        help: "A folder or a zip of .py and .ipynb files, as Canvas or Moodle downloads them",
        is_required: true,
    },
    clock: |_| Clock::EachSearch,
    ..Command::new(
        "grade",
        "Grade a class's searchers, written in Python",
        || {
            let options = flags![
                USING, OUTPUT, POINTS, SOLVABLE, BOOK, STUDENTS, OVERRIDES, GRADEBOOK, COLUMN,
                TRUST, FORCE
            ];
            vec![own(&options), ("Budget", flags![SECONDS, MEMORY, THREADS].into())]
        },
        |_| refuse!("grade needs arad's Python package; run python -m arad grade"),
    )
};

/// Carries out a `request` for [`GRADE`].
pub fn grade(request: &Request, host: &dyn Host, examiner: &dyn Examiner) -> Result<Reply> {
    GRADE.run_by(request, host, |context| run(context, examiner))
}

fn run(context: &Context<'_>, examiner: &dyn Examiner) -> Result<Reply> {
    let (options, path) = (&context.options, Path::new(context.subject));
    let (searchers, points) = (searchers(context)?, options.get(&POINTS));
    if points <= 0.0 {
        refuse!("--points should be above 0");
    }
    examiner.prepare(&searchers, options.get(&TRUST))?;
    let book = gradebook::open(context)?;
    let class = options.get(&STUDENTS).map(|list| students(&list, context)).transpose()?;
    let (download, hand_ins) = Download::open(path)?;
    let out = output_folder(path, context)?;
    let note = |note| context.note(note);
    let authors = arad_homework::authors(hand_ins, path, &class.unwrap_or_default(), &note)?;
    if authors.iter().all(|author| author.is_missing) {
        refuse!("{} has no .py or .ipynb files in it", path.display());
    }
    let mut marks = CodeMarks::new(authors, &searchers, points);

    let kept_path = out.join(KEPT_OVERRIDES);
    let found = held(&kept_path, context);
    let mut kept: KeptOverrides = serde_json::from_str(found.as_deref().unwrap_or("{}"))
        .map_err(|error| Failure::new(format!("{} is damaged: {error}", kept_path.display())))?;
    let overrides = options.get(&OVERRIDES);
    if let Some(path) = &overrides {
        marks.overrule(&open_table(path, context)?, &whole(path), &mut kept)?;
    }

    let download = Mutex::new(download);
    let findings = on_threads(context, || {
        in_parallel(&marks.checks(), "checking", context, |&(author, searcher)| {
            check(author, searcher, &download, examiner, context)
        })
    })?;
    context.check_budget()?;
    marks.record(findings, &mut kept);

    let (mut files, filled) = (marks.files(&out), out.join(gradebook::FILE));
    if let Some(book) = &book {
        let column = options.get(&COLUMN).unwrap_or("Code".into());
        files.push((filled, marks.in_gradebook(book, &column, &note)?));
    } else if context.host.exists(&filled) && changes_marks(files.iter().cloned(), context) {
        refuse!(
            "{} would be out of date, so nothing was written; give --gradebook again, or delete it",
            filled.display()
        );
    }
    let to_fill_in = place_for_held(&out, overrides.as_deref(), context);
    files.push((to_fill_in.clone(), for_excel(marks.held().render(Format::Csv))));
    let packs: Vec<_> =
        marks.packs()?.into_iter().map(|(name, zip)| (out.join(name), zip)).collect();

    let _lock = claim(&out, &kept_path, found.as_deref(), context)?;
    let zips = packs.iter().map(|(path, zip)| (path.clone(), String::from_utf8_lossy(zip).into()));
    let receipt = Receipt::of_code(&searchers).for_files(
        &out,
        files.iter().cloned().chain(zips),
        &|path| contents(path, context),
        options.get(&FORCE),
    )?;
    context.host.make_folder(&out.join("feedback"))?;
    context.save(&Receipt::path(&out), &receipt.to_text())?;
    context.save(&kept_path, &json!(kept).to_string())?;
    save_all(&files, context)?;
    let mut news =
        vec![format!("wrote the grades and each student's feedback to {}", out.display())];
    for (path, zip) in &packs {
        context.save_bytes(path, zip)?;
        news.push(format!("upload {} to give the feedback back", path.display()));
    }
    news.extend(marks.has_held().then(|| {
        format!("fill in the points in {}, and give it as --overrides", to_fill_in.display())
    }));
    Ok(news.into_iter().fold(Reply::of(marks), Reply::note))
}

fn searchers(context: &Context<'_>) -> Result<Vec<String>> {
    let names = context.options.get(&USING);
    let names: Vec<String> = names.iter().map(|name| name.trim().to_lowercase()).collect();
    if let Some(at) = (0..names.len()).find(|&at| names[..at].contains(&names[at])) {
        refuse!("--using has {} twice", names[at]);
    }
    Ok(names)
}

fn output_folder(download: &Path, context: &Context<'_>) -> Result<PathBuf> {
    let download = download.canonicalize()?;
    let name = if download.is_dir() { download.file_name() } else { download.file_stem() };
    let beside = download.with_file_name(format!("{}-marks", name.unwrap_or_default().display()));
    let out = context.options.get(&OUTPUT).unwrap_or(beside);
    let absolute = std::path::absolute(&out)?;
    let nearest = absolute.ancestors().find_map(|folder| folder.canonicalize().ok());
    if nearest.is_some_and(|folder| folder.starts_with(&download)) {
        refuse!("{} would be taken for a student's folder; give -o one elsewhere", out.display());
    }
    Ok(out)
}

/// Each check has a copy of its own, so that what one writes cannot change another.
fn check(
    author: &Author,
    searcher: &str,
    download: &Mutex<Download>,
    examiner: &dyn Examiner,
    context: &Context<'_>,
) -> Result<Finding> {
    let home = TempDir::with_prefix("arad-")
        .map_err(|error| Failure::new(format!("no working folder can be made: {error}")))?;
    let copied =
        author.copy(&mut download.lock().unwrap_or_else(PoisonError::into_inner), home.path());
    let code = match copied {
        Ok(fingerprint) => fingerprint,
        Err(why) => return Ok(Finding::unchecked(why)),
    };
    let options = &context.options;
    let job: Value = json!({
        "folder": home.path().to_string_lossy(), "searcher": searcher,
        "convention": options.get(&BOOK).map(Convention::name),
        "solvable": options.get(&SOLVABLE), "is_trusted": options.get(&TRUST),
        "seconds": options.get(&SECONDS).as_secs_f64(), "megabytes": options.get(&MEMORY),
    });
    let mut finding = serde_json::from_str(&examiner.examine(&job.to_string())?)
        .unwrap_or_else(|_| Finding::unchecked("The check's result cannot be read.".into()));
    finding.code = code;
    Ok(finding)
}
