//! What Python lends to the catalog: the disk, its own objects, and memory to write to.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use arad_catalog::lent::{Chooser, Explorer, Function, LentProblem};
use arad_catalog::{Cancel, Draft, Failure, Host, MemoryFile, Progress, Source};
use arad_cli::Disk;
use arad_csp::Csp;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::game::PythonGame;
use crate::mishap::Mishap;
use crate::{constraints, lending};

/// A file in this folder is kept in memory.
const MEMORY: &str = "<memory>";

enum Problem {
    Game(Arc<PythonGame>),
    Constraints(Arc<Csp<()>>),
}

pub struct Interpreter {
    pub mishap: Mishap,
    disk: Disk,
    problems: HashMap<String, Problem>,
    texts: HashMap<String, String>,
    functions: HashMap<String, Function>,
    players: HashMap<String, Chooser>,
    searchers: HashMap<String, Explorer>,
    notes: Mutex<Vec<String>>,
    written: MemoryFile,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Interpreter {
    /// `lent` is the `Loans` of `python/arad/_run.py`.
    pub fn new(lent: &Bound<'_, PyAny>) -> PyResult<Self> {
        fn each<T>(
            lent: &Bound<'_, PyAny>,
            kind: &str,
            make: impl Fn(Bound<'_, PyAny>) -> PyResult<T>,
        ) -> PyResult<HashMap<String, T>> {
            let objects: HashMap<String, Bound<'_, PyAny>> = lent.getattr(kind)?.extract()?;
            objects.into_iter().map(|(name, object)| Ok((name, make(object)?))).collect()
        }
        let mishap = Mishap::default();
        let mut problems = each(lent, "games", |rules| {
            Ok(Problem::Game(Arc::new(PythonGame::new(&rules, &mishap)?)))
        })?;
        problems.extend(each(lent, "models", |model| {
            Ok(Problem::Constraints(Arc::new(constraints::read(&model, &mishap)?)))
        })?);
        Ok(Self {
            problems,
            texts: lent.getattr("texts")?.extract()?,
            functions: each(lent, "functions", |function| {
                Ok(lending::function(function.unbind(), &mishap))
            })?,
            players: each(lent, "players", |choose| {
                Ok(lending::chooser(choose.unbind(), &mishap))
            })?,
            searchers: each(lent, "searchers", |explore| {
                Ok(lending::explorer(explore.unbind(), &mishap))
            })?,
            mishap,
            disk: Disk::default(),
            notes: Mutex::default(),
            written: MemoryFile::default(),
        })
    }

    pub fn calls_python(&self) -> bool {
        self.problems.len() + self.functions.len() + self.players.len() + self.searchers.len() > 0
    }

    /// Adds what the command said and wrote on the way, and its answer as the user's own objects.
    pub fn add_what_was_kept(&self, reply: &Bound<'_, PyDict>) -> PyResult<()> {
        let objects = PyDict::new(reply.py());
        for problem in self.problems.values() {
            if let Problem::Game(game) = problem {
                game.add_answer(&objects)?;
            }
        }
        reply.set_item("objects", objects)?;
        reply.set_item("said", &*locked(&self.notes))?;
        reply.set_item("written", self.written.text())
    }
}

impl Host for Interpreter {
    fn open(&self, path: &Path) -> Result<Source, Failure> {
        match self.texts.get_key_value(&*path.to_string_lossy()) {
            Some((name, text)) => Ok(Source::from_bytes(name, text.as_bytes())?),
            None => self.disk.open(path),
        }
    }

    fn draft(&self, path: &Path) -> Result<Box<dyn Draft>, Failure> {
        if path.starts_with(MEMORY) {
            Ok(Box::new(self.written.clone()))
        } else {
            self.disk.draft(path)
        }
    }

    fn exists(&self, path: &Path) -> bool {
        self.disk.exists(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.disk.is_folder(path)
    }

    fn holds(&self, path: &Path, text: &str) -> bool {
        self.disk.holds(path, text)
    }

    fn recall(&self, path: &Path) -> Option<String> {
        self.disk.recall(path)
    }

    fn make_folder(&self, path: &Path) -> Result<(), Failure> {
        self.disk.make_folder(path)
    }

    fn fresh_secret(&self) -> Option<String> {
        self.disk.fresh_secret()
    }

    fn may_run_programs(&self) -> bool {
        true
    }

    fn note(&self, sentence: &str) {
        locked(&self.notes).push(sentence.into());
    }

    fn progress(&self, _: Progress) {
        // Python hears Ctrl-C only while it runs code of its own, and a callable need not be that.
        if self.calls_python() {
            self.mishap.look_for_signals();
        }
    }

    fn cancel(&self) -> Cancel {
        self.mishap.cancel().clone()
    }

    fn output(&self) -> Box<dyn Write + Send + '_> {
        Box::new(self.written.clone())
    }

    fn problem(&self, name: &str) -> Option<LentProblem> {
        self.problems.get(name).map(|problem| match problem {
            Problem::Game(game) => game.lend(),
            Problem::Constraints(csp) => LentProblem::constraints(csp.clone()),
        })
    }

    fn function(&self, name: &str) -> Option<Function> {
        self.functions.get(name).cloned()
    }

    fn player(&self, name: &str) -> Option<Chooser> {
        self.players.get(name).cloned()
    }

    fn searcher(&self, name: &str) -> Option<Explorer> {
        self.searchers.get(name).cloned()
    }
}
