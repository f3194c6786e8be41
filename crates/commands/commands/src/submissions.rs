//! A folder of students' programs: whose each is, how to run it, and a copy of it to run in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use arad_homework::{Sender, Student, names_before_resubmission};
use arad_play::Launch;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::confinement::confine_command;
use arad_registry::failure::{Failure, Result, refuse};

const MOST_SUBMISSIONS: usize = 1000;
const MOST_FILES: usize = 5000;
const MOST_BYTES: u64 = 100 << 20;
/// A folder's program is the one with the first of these names, unless there is only one.
const MAIN_NAMES: [&str; 3] = ["agent", "main", "run"];
/// Python's tools give these names a meaning, so none is a program that plays.
const NO_PROGRAMS: [&str; 3] = ["setup.py", "__init__.py", "conftest.py"];
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// What runs a file with each ending. Python is told not to hold back what it prints.
const RUNNERS: [(&str, &[&str]); 6] = [
    ("py", &[PYTHON, "-u"]),
    ("js", &["node"]),
    ("sh", &["sh"]),
    ("jar", &["java", "-jar"]),
    ("java", &["java"]),
    ("exe", &[]),
];

/// Whose a file or a folder is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Owner {
    name: String,
    /// The number that Canvas or Moodle gives them.
    account: Option<String>,
}

/// Reads a name that a course system gave to a download. Returns the student's own name for it too.
fn owner(entry: &str, is_folder: bool) -> (Owner, &str) {
    if let Some((Sender { name, account, .. }, own_name)) = Sender::read(entry) {
        let name = if name.is_empty() { format!("anon {account}") } else { name };
        return (Owner { name, account: Some(account) }, own_name);
    }
    let stem = entry.rsplit_once('.').filter(|_| !is_folder).map_or(entry, |(stem, _)| stem);
    (Owner { name: stem.into(), account: None }, entry)
}

fn is_clutter(entry: &DirEntry) -> bool {
    entry.depth() > 0 && arad_homework::is_clutter(&entry.file_name().to_string_lossy())
}

fn files_in(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let entries = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !is_clutter(entry));
    // A link could lead out of the submission, so it is not followed.
    entries.filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
}

/// One student's entry.
pub struct Submission {
    /// No other submission has the same.
    pub name: String,
    pub student: Student,
    pub account: Option<String>,
    /// How to run it, or why it cannot be.
    pub launch: std::result::Result<Launch, String>,
    /// Why it is left out, once it has been tried.
    pub fault: Option<String>,
}

/// Every entry. Dropping it removes their working folders.
pub struct Submissions {
    pub all: Vec<Submission>,
    _copies: TempDir,
}

impl Submissions {
    /// Copies each entry in `folder`. `command`, if there is one, is what runs each.
    pub fn gather(
        folder: &Path,
        command: Option<&[String]>,
        is_trusted: bool,
        check_budget: &dyn Fn() -> Result<()>,
    ) -> Result<Self> {
        let failed = |error: &dyn std::fmt::Display| {
            Failure::new(format!("{} cannot be read: {error}", folder.display()))
        };
        let mut owners = BTreeMap::<Owner, Vec<(PathBuf, String)>>::new();
        for entry in WalkDir::new(folder).min_depth(1).max_depth(1) {
            let entry = entry.map_err(|error| failed(&error))?;
            if !is_clutter(&entry) {
                let name = entry.file_name().to_string_lossy();
                let (owner, own_name) = owner(&name, entry.file_type().is_dir());
                owners.entry(owner).or_default().push((entry.path().into(), own_name.into()));
            }
        }
        if !(1..=MOST_SUBMISSIONS).contains(&owners.len()) {
            refuse!(
                "{} should be a folder of 1 to 1,000 submissions, each a file or a folder",
                folder.display()
            );
        }
        let copies = TempDir::with_prefix("arad-")
            .map_err(|error| Failure::new(format!("no working folder can be made: {error}")))?;
        let mut all = Vec::new();
        for (place, (Owner { name, account }, parts)) in owners.iter().enumerate() {
            check_budget()?;
            let home = copies.path().join(place.to_string());
            let launch =
                copy(&as_last_uploaded(parts), &home).and_then(|()| launch(&home, command));
            let launch =
                launch.map(|launch| if is_trusted { launch } else { confined(launch, home) });
            let has_namesake = owners.keys().filter(|other| other.name == *name).count() > 1;
            let email = if name.contains('@') { name.clone() } else { String::new() };
            let student = Student { name: name.clone(), id: name.clone(), email };
            let name = account
                .as_ref()
                .filter(|_| has_namesake)
                .map_or(name.clone(), |account| format!("{name} {account}"));
            all.push(Submission { name, student, account: account.clone(), launch, fault: None });
        }
        Ok(Self { all, _copies: copies })
    }
}

/// The `parts` without what Canvas does to the names of files that are handed in again.
fn as_last_uploaded(parts: &[(PathBuf, String)]) -> Vec<(PathBuf, String)> {
    let upload = |path: &Path| Sender::read(&path.file_name()?.to_string_lossy())?.0.upload;
    let (mut uploads, others): (Vec<_>, Vec<_>) =
        parts.iter().cloned().partition(|(path, _)| upload(path).is_some());
    uploads.sort_by_key(|(path, _)| upload(path));
    let names: Vec<&str> = uploads.iter().map(|(_, name)| name.as_str()).collect();
    let renamed = names_before_resubmission(&names).into_iter().zip(uploads);
    renamed.filter_map(|(name, (path, _))| Some((path, name?))).chain(others).collect()
}

fn copy(parts: &[(PathBuf, String)], home: &Path) -> std::result::Result<(), String> {
    let failed = |error: &dyn std::fmt::Display| format!("it cannot be copied: {error}");
    let (mut files, mut bytes) = (0, 0);
    for (part, own_name) in parts.iter().filter(|(part, _)| !part.is_symlink()) {
        for file in files_in(part) {
            let file = file.map_err(|error| failed(&error))?;
            (files, bytes) = (files + 1, bytes + file.metadata().map_or(0, |data| data.len()));
            if files > MOST_FILES || bytes > MOST_BYTES {
                return Err("it is past the limit of 5,000 files or 100 MiB".into());
            }
            let inside = file.path().strip_prefix(part).ok().filter(|_| file.depth() > 0);
            let copy = home.join(inside.unwrap_or(Path::new(own_name)));
            fs::create_dir_all(copy.parent().unwrap_or(home))
                .and_then(|()| fs::copy(file.path(), &copy))
                .map_err(|error| failed(&error))?;
        }
    }
    if files == 0 { Err("it has no files".into()) } else { Ok(()) }
}

fn runner(file: &Path) -> Option<&'static [&'static str]> {
    match file.extension() {
        Some(ending) => RUNNERS
            .iter()
            .find(|(own, _)| ending.eq_ignore_ascii_case(own))
            .map(|&(_, words)| words),
        None => is_executable(file).then_some(&[]),
    }
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata().is_ok_and(|data| data.permissions().mode() & 0o100 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    false
}

fn confined(launch: Launch, home: PathBuf) -> Launch {
    let interpreters: Vec<&str> =
        RUNNERS.iter().filter_map(|(_, words)| words.first().copied()).collect();
    launch.prepared_by(move |command| confine_command(command, &home, &interpreters))
}

fn launch(home: &Path, command: Option<&[String]>) -> std::result::Result<Launch, String> {
    if let Some(command) = command {
        return Ok(Launch::new(command.into(), Some(home.into())));
    }
    let mut programs: Vec<DirEntry> =
        files_in(home).flatten().filter(|file| runner(file.path()).is_some()).collect();
    programs.retain(|file| !NO_PROGRAMS.iter().any(|&name| file.file_name() == name));
    let top = programs.iter().map(DirEntry::depth).min();
    programs.retain(|file| Some(file.depth()) == top);
    let called = |name: &&str| {
        programs.iter().find(|file| {
            file.path().file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
        })
    };
    let main = match (MAIN_NAMES.iter().find_map(called), &programs[..]) {
        (Some(main), _) | (None, [main]) => main.path(),
        (None, []) => return Err("it has no program: no executable, and no file that ends in .py, .js, .sh, .jar or .java".into()),
        (None, _) => return Err("it has several programs, and none is called agent, main or run".into()),
    };
    let words = runner(main).unwrap_or_default();
    // Error output then names the file as the student knows it. The dot keeps it from being an option.
    let file = if words.is_empty() {
        main.into()
    } else {
        Path::new(".").join(main.file_name().unwrap_or_default())
    };
    let command =
        words.iter().map(|&word| word.into()).chain([file.to_string_lossy().into_owned()]);
    Ok(Launch::new(command.collect(), main.parent().map(Path::to_path_buf)))
}
