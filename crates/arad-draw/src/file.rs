use std::io::{self, Write};
use std::path::Path;

use arad_search::SearchError;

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
    let write = |path: &Path| -> io::Result<()> {
        // Writes through a link, and keeps the file's permissions.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(io::Error::other("its folder does not exist"));
        }
        let mut draft =
            tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
        draft.write_all(text.as_bytes())?;
        if let Ok(old) = path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft.persist(path).map(drop)?)
    };
    write(path.as_ref())
        .map_err(|error| DrawError::File(path.as_ref().display().to_string(), error))
}
