//! The files that a command reads, remembered so that it writes over none of them.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use arad_catalog::{Failure, Source};

#[derive(Default)]
pub struct Disk {
    inputs: Mutex<BTreeSet<PathBuf>>,
}

impl Disk {
    pub fn open(&self, path: &Path) -> Result<Source, Failure> {
        let file = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
        let real = file.canonicalize().ok().filter(|real| real.is_file());
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).extend(real);
        Ok(Source::open(path)?)
    }

    pub fn draft(&self, path: &Path) -> Result<Box<dyn arad_catalog::Draft>, Failure> {
        let inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        // By identity and not by name, since a link is the same file under another.
        let is_this = |input| same_file::is_same_file(input, path).unwrap_or(false);
        if path.is_file() && inputs.iter().any(is_this) {
            let cause = "is an input, and would be lost; give -o another name";
            return Err(Failure::new(format!("{} {cause}", path.display())));
        }
        Ok(Box::new(Draft(arad_draw::Draft::new(path)?)))
    }
}

struct Draft(arad_draw::Draft);

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl arad_catalog::Draft for Draft {
    fn commit(self: Box<Self>) -> Result<(), Failure> {
        Ok(self.0.commit()?)
    }

    fn set_aside(self: Box<Self>) -> Result<PathBuf, Failure> {
        Ok(self.0.set_aside()?)
    }
}
