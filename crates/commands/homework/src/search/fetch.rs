//! Copies the files that a lecturer's question needs into it, so that its folder stands alone.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use arad_graphs::files::Source;
use arad_registry::context::Context;
use arad_registry::failure::{Result, refuse};
use arad_registry::problem::Picture;
use arad_registry::searcher::{Settings, Spec};
use arad_registry::{Host, load, specs};
use arad_search::Convention;

use super::statement::{MOST_NODES, Statement};
use super::{guides, rules};
use crate::file::FileQuestion;

/// The folder stores the problem once for each student.
const LARGEST_FILE: usize = 64 << 10;

/// Keeps a copy of each file that is opened in `folder`.
struct Fetcher<'a> {
    files: Mutex<BTreeMap<String, String>>,
    folder: &'a Path,
    command: &'a Context<'a>,
}

impl Host for Fetcher<'_> {
    fn open(&self, path: &Path) -> Result<Source> {
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        let name = path.to_string_lossy();
        if !files.contains_key(&*name) {
            let source = self.command.open(self.folder.join(path))?;
            if source.text().len() > LARGEST_FILE {
                refuse!("{name} is larger than the limit of 64 KiB for a question");
            }
            files.insert(name.to_string(), source.text().into());
        }
        Ok(Source::from_bytes(&name, files[&*name].as_bytes())?)
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.lock().is_ok_and(|files| files.contains_key(&*path.to_string_lossy()))
            || self.command.host.exists(&self.folder.join(path))
    }

    fn note(&self, sentence: &str) {
        self.command.note(sentence);
    }
}

/// The `question` with the text of each file that it needs from `folder`, and with the direction
/// that its graph was read in. If it was set `earlier` from the same files, it stays as it was set.
pub fn with_its_files<'e>(
    mut question: FileQuestion,
    book: Convention,
    mut earlier: impl Iterator<Item = &'e FileQuestion>,
    folder: &Path,
    command: &Context<'_>,
) -> Result<FileQuestion> {
    let is_unchanged = |(name, text): (&String, &String)| match question.files.get(name) {
        Some(written) => written == text,
        None => command.open(folder.join(name)).is_ok_and(|source| source.text() == text),
    };
    let was_set = |set: &&FileQuestion| {
        let mut same = question.clone();
        same.files.clone_from(&set.files);
        same.in_halves = set.in_halves;
        same == **set && set.files.iter().all(is_unchanged)
    };
    if let Some(set) = earlier.find(was_set) {
        return Ok(set.clone());
    }
    question.in_halves = question.points.is_some();
    let statement = Statement::read(&question, book)?;
    let searchers = question.using.list();
    let searchers: Vec<Spec> =
        searchers.iter().map(|name| specs::parse(name)).collect::<Result<_>>()?;
    let asked = question.ask.parsed()?;
    for searcher in &searchers {
        rules::require_a_method(searcher, &statement.options, &asked)?;
    }
    if question.problem.is_none() {
        return Ok(question);
    }
    let fetcher = Fetcher { files: Mutex::new(question.files.clone()), folder, command };
    let context = statement.context(&fetcher, MOST_NODES);
    let problem = load::subject(&context)?;
    specs::check_options(&context.options, &searchers)?;
    for searcher in &searchers {
        // Making a searcher opens its file of estimates.
        problem.job(searcher, Settings::read(&context.options), &context)?;
        problem.require_a_value(searcher, &context)?;
    }
    guides::require_words(&problem, &searchers, &context)?;
    if matches!(problem.picture(), Picture::Graph(route) if route.graph().is_two_way_by_header()) {
        question.add_option("--undirected")?;
    }
    question.files = fetcher.files.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(question)
}
