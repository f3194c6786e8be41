//! Runs a command as a front end would, on files that are held in memory.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use arad_catalog::{Cancel, Command, Draft, Failure, Format, Host, Request, Source, Status, Takes};
use serde_json::Value;

type Files = Arc<Mutex<Vec<(PathBuf, String)>>>;

#[derive(Default)]
pub struct Memory {
    pub files: Files,
    pub cancel: Cancel,
    said: Mutex<String>,
}

/// What a command came to.
pub struct Ended {
    pub status: Status,
    /// The main result, or null.
    pub json: Value,
    /// The results as text, the notes and any error.
    pub text: String,
}

/// Runs `line`, a command as it would be typed, beside these files.
pub fn run(line: &str, files: &[(&str, &str)]) -> Ended {
    Memory::with(files).run(line)
}

impl Memory {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Self { files: Arc::new(Mutex::new(files)), ..Self::default() }
    }

    pub fn file(&self, path: impl AsRef<Path>) -> Option<String> {
        let files = self.files.lock().unwrap();
        files.iter().rfind(|(name, _)| name == path.as_ref()).map(|(_, text)| text.clone())
    }

    pub fn run(&self, line: &str) -> Ended {
        let mut words = shlex::split(line).unwrap().into_iter().peekable();
        let command = Command::called(&words.next().unwrap()).unwrap();
        let flags: Vec<_> = command.flags().into_iter().flat_map(|(_, flags)| flags).collect();
        let mut request =
            Request::new(words.next_if(|word| !word.starts_with("--")).unwrap_or_default());
        while let Some(word) = words.next() {
            let name = word.trim_start_matches('-');
            let is_switch =
                flags.iter().any(|flag| flag.name == name && flag.takes == Takes::Nothing);
            request = if is_switch {
                request.switch(name)
            } else {
                request.option(name, words.next().unwrap())
            };
        }
        let (status, json, text) = match command.run(&request, self) {
            Err(failure) => (failure.status(), Value::Null, failure.to_string()),
            Ok(reply) => {
                let mut out = Vec::new();
                reply.write(Format::Text, &mut out).unwrap();
                let json = reply.results.first().map_or(Value::Null, |result| result.json());
                (reply.status, json, String::from_utf8(out).unwrap() + &reply.notes.join("\n"))
            }
        };
        Ended { status, json, text: std::mem::take(&mut *self.said.lock().unwrap()) + &text }
    }
}

impl Host for Memory {
    fn open(&self, path: &Path) -> Result<Source, Failure> {
        let name = path.display().to_string();
        let text = self.file(path).ok_or_else(|| Failure::new(format!("{name} is not there")))?;
        Ok(Source::from_bytes(&name, text.as_bytes())?)
    }

    fn exists(&self, path: &Path) -> bool {
        self.file(path).is_some()
    }

    fn holds(&self, path: &Path, text: &str) -> bool {
        self.file(path).is_some_and(|held| held == text)
    }

    fn recall(&self, path: &Path) -> Option<String> {
        self.file(path)
    }

    fn make_folder(&self, _: &Path) -> Result<(), Failure> {
        Ok(())
    }

    fn draft(&self, path: &Path) -> Result<Box<dyn Draft>, Failure> {
        Ok(Box::new(Unsaved { path: path.into(), bytes: Vec::new(), files: self.files.clone() }))
    }

    fn note(&self, sentence: &str) {
        self.said.lock().unwrap().extend([sentence, "\n"]);
    }

    fn cancel(&self) -> Cancel {
        self.cancel.clone()
    }
}

struct Unsaved {
    path: PathBuf,
    bytes: Vec<u8>,
    files: Files,
}

impl Write for Unsaved {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for Unsaved {
    fn commit(self: Box<Self>) -> Result<(), Failure> {
        self.files.lock().unwrap().push((self.path, String::from_utf8(self.bytes).unwrap()));
        Ok(())
    }

    fn set_aside(mut self: Box<Self>) -> Result<PathBuf, Failure> {
        self.path.set_extension("partial");
        let path = self.path.clone();
        self.commit().map(|()| path)
    }
}
