use std::collections::BTreeSet;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use arad_graphs::files::Source;
use arad_search::Cancel;
use arad_tables::Show;

use crate::failure::Failure;

/// What a front end lends to a command: its files, and its means of talking to the user.
///
/// By default there are no files, nobody listens, and nobody types.
#[allow(unused_variables)]
pub trait Host: Sync {
    /// The host that has the machine's files and randomness, if this one leaves those to another.
    fn machine(&self) -> Option<&dyn Host> {
        None
    }

    /// Reads a file. `-` is the standard input.
    fn open(&self, path: &Path) -> Result<Source, Failure> {
        self.machine().ok_or_else(|| no_files(path, "read"))?.open(path)
    }

    /// Reads a file that is not text, as far as its first `most` bytes.
    fn bytes(&self, path: &Path, most: u64) -> Result<Vec<u8>, Failure> {
        self.machine().ok_or_else(|| no_files(path, "read"))?.bytes(path, most)
    }

    /// The bytes of a file that may be too large to [`open`](Self::open), if they can be had a few
    /// at a time.
    fn stream(&self, path: &Path) -> Option<Box<dyn Read>> {
        self.machine()?.stream(path)
    }

    /// Whether there is a file, or anything else, by this name.
    fn exists(&self, path: &Path) -> bool {
        self.machine().is_some_and(|machine| machine.exists(path))
    }

    /// Whether there is a folder by this name.
    fn is_folder(&self, path: &Path) -> bool {
        self.machine().is_some_and(|machine| machine.is_folder(path))
    }

    /// Whether there is a file that holds exactly `text`.
    fn holds(&self, path: &Path, text: &str) -> bool {
        self.machine().is_some_and(|machine| machine.holds(path, text))
    }

    /// The text of a file that an earlier command wrote, and that this one may replace.
    fn recall(&self, path: &Path) -> Option<String> {
        self.machine()?.recall(path)
    }

    /// Makes a folder, and any above it.
    fn make_folder(&self, path: &Path) -> Result<(), Failure> {
        self.machine().ok_or_else(|| no_files(path, "made"))?.make_folder(path)
    }

    /// Keeps other commands from writing into a folder, until the result is dropped.
    fn lock(&self, folder: &Path) -> Result<Box<dyn Send>, Failure> {
        self.machine().map_or_else(|| Ok(Box::new(()) as _), |machine| machine.lock(folder))
    }

    /// Begins to write a file. It must refuse one that the command has read.
    fn draft(&self, path: &Path) -> Result<Box<dyn Draft>, Failure> {
        self.machine().ok_or_else(|| no_files(path, "written"))?.draft(path)
    }

    /// Removes the drafts that a run which was killed has left in a folder of arad's own.
    fn remove_drafts(&self, folder: &Path) {
        self.machine().inspect(|machine| machine.remove_drafts(folder));
    }

    /// The bytes of a PDF or a PNG, and the letters in it that no font has.
    fn print(&self, job: Print<'_, '_>) -> Result<(Vec<u8>, BTreeSet<char>), Failure> {
        let refusal = "PDF and PNG need the arad command or the Python package; here, write .svg";
        self.machine().ok_or_else(|| Failure::new(refusal))?.print(job)
    }

    /// Whether the reply will be written in the request's format and no other, so that what only
    /// another would show need not be kept.
    fn only_prints(&self) -> bool {
        false
    }

    /// Says what was assumed or set aside, as soon as that is known.
    fn note(&self, sentence: &str) {}

    /// Says how the work is going. It is called very often, so it should only store the news.
    fn progress(&self, progress: Progress) {}

    /// Hears what the command has to show so far, in case the host ends it before it replies.
    fn so_far(&self, result: &dyn Show) {}

    /// The switch by which the user stops the command.
    fn cancel(&self) -> Cancel {
        Cancel::default()
    }

    /// Where to write what cannot wait for the reply: a trace, rows, or a game being played.
    fn output(&self) -> Box<dyn Write + Send + '_> {
        Box::new(io::sink())
    }

    /// What a player types.
    fn input(&self) -> Box<dyn BufRead + '_> {
        Box::new(io::empty())
    }

    /// Whether a tournament may start the programs that it is given as entrants.
    fn may_run_programs(&self) -> bool {
        self.machine().is_some_and(Host::may_run_programs)
    }

    /// Where the Rust library of this release is to be had.
    fn library(&self) -> Library {
        self.machine().map_or(Library::Unknown, Host::library)
    }

    /// A text that nobody can guess, if there is any randomness to make it from.
    fn fresh_secret(&self) -> Option<String> {
        self.machine()?.fresh_secret()
    }

    /// A seed for a game that should be different each time.
    fn fresh_seed(&self) -> u64 {
        self.machine().map_or(0, Host::fresh_seed)
    }
}

fn no_files(path: &Path, done: &str) -> Failure {
    Failure::new(format!("{} cannot be {done}: there are no files here", path.display()))
}

/// Where the Rust library is to be had, for a course to depend on.
#[derive(Clone, Copy, Debug)]
pub enum Library {
    /// The path and the text of each file of its source.
    Files(&'static [(&'static str, &'static str)]),
    /// In Cargo's default registry, which the command came from.
    InTheRegistry,
    /// The user must say.
    Unknown,
}

/// Pictures in SVG, and what to make of them.
pub enum Print<'a, 'svg> {
    /// A PDF, with a page for each.
    Pdf(&'a mut dyn Iterator<Item = &'svg str>),
    /// A PNG, with `zoom` pixels for each of the picture's.
    Png { svg: &'svg str, zoom: f32 },
}

/// A file being written. If it is dropped, whatever was there stays as it was.
pub trait Draft: Write + Send {
    /// Puts it in the file's place, in one step.
    fn commit(self: Box<Self>) -> Result<(), Failure>;

    /// Keeps it although it is unfinished, where it replaces nothing, and says where that is.
    fn set_aside(self: Box<Self>) -> Result<PathBuf, Failure>;
}

/// How a command is getting on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// It is doing this, and cannot say how far it has got.
    Doing(&'static str),
    /// It has done this share of it, from 0 to 1.
    Share(&'static str, f64),
    /// It is searching.
    Searching {
        /// The nodes generated so far.
        generated: u64,
        /// The depth of the deepest.
        depth: u64,
    },
}
