//! The files that a command reads, remembered so that it writes over none of them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use arad::graphs::files::Source;

use crate::console::note;
use crate::failure::{Result, refuse};

static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Endings that promise some kind of document.
const DOCUMENTS: [&str; 13] =
    ["csv", "dot", "gv", "html", "json", "md", "pdf", "png", "svg", "tex", "tsv", "txt", "xlsx"];

/// Reads a file, and says so if its encoding had to be guessed.
pub fn open(path: impl AsRef<Path>) -> Result<Source> {
    let path = path.as_ref();
    let file = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
    let real = file.canonicalize().ok().filter(|real| real.is_file());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(real);
    let source = Source::open(path)?;
    source.assumed().iter().for_each(note);
    Ok(source)
}

/// `path`, unless this command has read it.
pub fn writable(path: &Path) -> Result<&Path> {
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    if path.canonicalize().is_ok_and(|real| inputs.contains(&real)) {
        refuse!("{} is an input, and would be lost; give -o another name", path.display());
    }
    Ok(path)
}

/// The kind of document that the ending of `path` promises, if any.
pub fn promised_kind(path: &Path) -> Option<&'static str> {
    let ending = path.extension()?;
    DOCUMENTS.into_iter().find(|known| ending.eq_ignore_ascii_case(known))
}
