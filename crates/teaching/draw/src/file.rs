use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use arad_search::SearchError;
use tempfile::TempPath;

/// Why a picture could not be made or saved.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// The search behind it failed.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// It is too large, or has no form with the ending asked for.
    #[error("{0}")]
    Refused(String),
    /// The file could not be written.
    #[error("{0} cannot be written: {1}")]
    File(String, io::Error),
}

arad_text::debug_as_sentence!(DrawError);

/// The ending of `path`, in lower case, if it is among those `allowed`.
pub fn ending<'a>(path: &Path, allowed: &[&'a str]) -> Result<&'a str, DrawError> {
    let given = path.extension().unwrap_or_default();
    let found = allowed
        .iter()
        .find(|&ending| given.eq_ignore_ascii_case(ending) || (*ending == "dot" && given == "gv"));
    found.copied().ok_or_else(|| {
        DrawError::Refused(format!("{} must end in .{}", path.display(), allowed.join(" or .")))
    })
}

/// Writes the whole of `text`, or leaves an existing file as it was.
pub fn write_file(path: impl AsRef<Path>, text: &str) -> Result<(), DrawError> {
    let path = path.as_ref();
    let mut draft = Draft::new(path)?;
    draft.write_all(text.as_bytes()).map_err(|error| unwritable(path, error))?;
    draft.commit()
}

fn unwritable(path: &Path, error: io::Error) -> DrawError {
    DrawError::File(path.display().to_string(), error)
}

/// A file being written. What is there already stays as it is until [`commit`](Self::commit)
/// replaces it in one step, and a draft that is dropped leaves nothing behind.
#[derive(Debug)]
pub struct Draft {
    path: PathBuf,
    file: File,
    /// Where the draft is. None for a device or a pipe, which can only be written to.
    temporary: Option<TempPath>,
}

impl Draft {
    /// Begins a draft beside `path`, as `NAME.XXXXXX.partial`.
    pub fn new(path: impl AsRef<Path>) -> Result<Self, DrawError> {
        Self::begin(path.as_ref()).map_err(|error| unwritable(path.as_ref(), error))
    }

    fn begin(given: &Path) -> io::Result<Self> {
        let old = given.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let file = File::options().write(true).open(given)?;
            return Ok(Self { path: given.into(), file, temporary: None });
        }
        // Writes through a link, and keeps the file's permissions.
        let path = given.canonicalize().unwrap_or_else(|_| given.into());
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        let folder = folder.unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(io::Error::other("its folder does not exist"));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let prefix: String = name.chars().take(40).chain(['.']).collect();
        let draft = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".partial")
            .make_in(folder, |name| File::create_new(name))?;
        let (file, temporary) = draft.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { path, file, temporary: Some(temporary) })
    }

    /// Removes whatever in `folder` is named as a draft is.
    #[doc(hidden)]
    pub fn remove_all_in(folder: &Path) {
        let is_a_draft = |name: &str| {
            let tag = name.strip_suffix(".partial").and_then(|rest| rest.rsplit_once('.'));
            tag.is_some_and(|(_, tag)| tag.len() == 6 && tag.chars().all(char::is_alphanumeric))
        };
        for file in folder.read_dir().into_iter().flatten().flatten() {
            if file.file_name().to_str().is_some_and(is_a_draft) {
                std::fs::remove_file(file.path()).ok();
            }
        }
    }

    /// Puts the draft in the file's place. Windows forbids that while a spreadsheet has the file
    /// open, and then the draft is kept.
    pub fn commit(self) -> Result<(), DrawError> {
        drop(self.file);
        let moved = self.temporary.map_or(Ok(()), |draft| draft.persist(&self.path));
        moved.map_err(|failure| {
            let kept =
                failure.path.keep().map(|draft| format!(". The new one is {}", draft.display()));
            let advice = "if another program has it open, close it there";
            let cause = format!("{}; {advice}{}", failure.error, kept.unwrap_or_default());
            unwritable(&self.path, io::Error::new(failure.error.kind(), cause))
        })
    }

    /// Keeps an unfinished draft without replacing anything, and says where it is: in the file's
    /// place if that is free, and otherwise under its own name.
    pub fn set_aside(self) -> Result<PathBuf, DrawError> {
        drop(self.file);
        match self.temporary.map_or(Ok(()), |draft| draft.persist_noclobber(&self.path)) {
            Ok(()) => Ok(self.path),
            Err(taken) => {
                taken.path.keep().map_err(|failure| unwritable(&self.path, failure.error))
            }
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[test]
fn only_a_committed_draft_replaces_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("runs.csv");
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    let draft = || {
        let mut draft = Draft::new(&path).unwrap();
        draft.write_all(b"new").unwrap();
        draft
    };
    write_file(&path, "old").unwrap();
    drop(draft());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(read(&draft().set_aside().unwrap()), "new");
    assert_eq!(read(&path), "old");
    draft().commit().unwrap();
    assert_eq!(read(&path), "new");
    write_file(folder.path().join("my.partial"), "mine").unwrap();
    Draft::remove_all_in(folder.path());
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_draft_that_cannot_replace_the_file_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grades.csv");
    let draft = Draft::new(&path).unwrap();
    std::fs::create_dir(&path).unwrap();
    let said = draft.commit().unwrap_err().to_string();
    assert!(Path::new(said.split_once("The new one is ").unwrap().1).is_file(), "{said}");
}
