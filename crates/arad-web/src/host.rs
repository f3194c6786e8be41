//! What a browser's tab lends to the registry: one file to read, and memory to write to.

use std::io::Write;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use arad_commands::{Draft, Failure, Format, Host, MemoryFile, Progress, Show, Source};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// In `web/worker.js`.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(generated: f64);
    #[wasm_bindgen(js_name = reportSoFar)]
    fn report_so_far(reply: &str);
}

pub struct Tab<'a> {
    source: &'a str,
    /// Whether it is from a link or a draft of the first version.
    is_stored: bool,
    notes: Mutex<Vec<String>>,
    written: MemoryFile,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Tab<'a> {
    pub fn new(source: &'a str, is_stored: bool) -> Self {
        Self { source, is_stored, notes: Mutex::default(), written: MemoryFile::default() }
    }

    /// The notes, and whatever was written.
    pub fn finish(&self) -> (Vec<String>, String) {
        (locked(&self.notes).clone(), self.written.text())
    }
}

impl Host for Tab<'_> {
    fn open(&self, path: &Path) -> Result<Source, Failure> {
        let source = Source::from_bytes(&path.to_string_lossy(), self.source.as_bytes())?;
        Ok(if self.is_stored { source.as_stored() } else { source })
    }

    fn draft(&self, _: &Path) -> Result<Box<dyn Draft>, Failure> {
        Ok(Box::new(self.written.clone()))
    }

    fn output(&self) -> Box<dyn Write + Send + '_> {
        Box::new(self.written.clone())
    }

    fn note(&self, sentence: &str) {
        locked(&self.notes).push(sentence.into());
    }

    fn so_far(&self, result: &dyn Show) {
        let reply = json!({ "data": result.json(), "html": result.render(Format::Html) });
        report_so_far(&reply.to_string());
    }

    fn progress(&self, progress: Progress) {
        if let Progress::Searching { generated, .. } = progress {
            report_progress(generated as f64);
        }
    }
}
