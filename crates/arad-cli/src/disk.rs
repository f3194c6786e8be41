//! The files that a command reads, remembered so that it writes over none of them.

use std::collections::BTreeSet;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use arad_commands::{Failure, Host, Library, Print, Source};

/// A host with the machine's files, and no user.
#[derive(Default)]
pub struct Disk {
    inputs: Mutex<BTreeSet<PathBuf>>,
}

impl Disk {
    fn remember(&self, input: &Path) {
        let real = input.canonicalize().ok().filter(|real| real.is_file());
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).extend(real);
    }
}

impl Host for Disk {
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn holds(&self, path: &Path, text: &str) -> bool {
        path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
            && std::fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    }

    fn recall(&self, path: &Path) -> Option<String> {
        Source::open(path).ok().map(|source| source.text().into())
    }

    fn make_folder(&self, path: &Path) -> Result<(), Failure> {
        std::fs::create_dir_all(path)
            .map_err(|error| Failure::new(format!("{} cannot be made: {error}", path.display())))
    }

    fn lock(&self, folder: &Path) -> Result<Box<dyn Send>, Failure> {
        let path = folder.join(".arad-lock");
        match File::create_new(&path) {
            Ok(_) => Ok(Box::new(Lock(path))),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                Err(Failure::new(format!(
                    "another arad is writing to {}, so nothing was written; if none is running, delete {}",
                    folder.display(),
                    path.display()
                )))
            }
            Err(error) => {
                Err(Failure::new(format!("{} cannot be written: {error}", folder.display())))
            }
        }
    }

    fn remove_drafts(&self, folder: &Path) {
        arad_draw::Draft::remove_all_in(folder);
    }

    fn library(&self) -> Library {
        static LIBRARY: Library = include!(concat!(env!("OUT_DIR"), "/library.rs"));
        LIBRARY
    }

    fn fresh_secret(&self) -> Option<String> {
        // The standard library keys this hash from the operating system's randomness.
        let keyed = RandomState::new();
        Some(format!("{:016x}{:016x}", keyed.hash_one(0), keyed.hash_one(1)))
    }

    fn fresh_seed(&self) -> u64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |now| now.subsec_micros().into())
    }

    fn may_run_programs(&self) -> bool {
        true
    }

    fn open(&self, path: &Path) -> Result<Source, Failure> {
        self.remember(if path == Path::new("-") { Path::new("/dev/stdin") } else { path });
        Ok(Source::open(path)?)
    }

    fn bytes(&self, path: &Path, most: u64) -> Result<Vec<u8>, Failure> {
        self.remember(path);
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
        read.map(|_| bytes)
            .map_err(|error| Failure::new(format!("{} cannot be read: {error}", path.display())))
    }

    fn stream(&self, path: &Path) -> Option<Box<dyn Read>> {
        // A pipe could not be read again by `open`.
        let file = path.is_file().then(|| File::open(path))?;
        Some(Box::new(file.ok()?))
    }

    fn print(&self, job: Print<'_, '_>) -> Result<(Vec<u8>, BTreeSet<char>), Failure> {
        let printed = match job {
            Print::Pdf(pages) => arad_print::pdf(pages),
            Print::Png { svg, zoom } => arad_print::png(svg, zoom),
        };
        printed.map(|printed| (printed.bytes, printed.missing)).map_err(Failure::new)
    }

    fn draft(&self, path: &Path) -> Result<Box<dyn arad_commands::Draft>, Failure> {
        let inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        // By identity and not by name, since a link is the same file under another.
        let is_this = |input| same_file::is_same_file(input, path).unwrap_or(false);
        if path.is_file() && inputs.iter().any(is_this) {
            let cause = "is an input, and would be lost; give -o another name";
            return Err(Failure::new(format!("{} {cause}", path.display())));
        }
        Ok(Box::new(DraftOnDisk(arad_draw::Draft::new(path)?)))
    }
}

/// A file that only one command at a time can make.
struct Lock(PathBuf);

impl Drop for Lock {
    fn drop(&mut self) {
        // If it stays, the next command says which file to delete.
        std::fs::remove_file(&self.0).ok();
    }
}

struct DraftOnDisk(arad_draw::Draft);

impl Write for DraftOnDisk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl arad_commands::Draft for DraftOnDisk {
    fn commit(self: Box<Self>) -> Result<(), Failure> {
        Ok(self.0.commit()?)
    }

    fn set_aside(self: Box<Self>) -> Result<PathBuf, Failure> {
        Ok(self.0.set_aside()?)
    }
}
