//! A homework file, as a lecturer writes it and as a folder stores it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use arad_registry::failure::{Failure, Result, refuse};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One word, or a list of them.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
pub enum Words {
    One(String),
    Many(Vec<String>),
}

impl Default for Words {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl Words {
    /// `"ucs, astar"` is two.
    pub fn list(&self) -> Vec<String> {
        match self {
            Self::One(text) => text.split(',').map(|word| word.trim().into()).collect(),
            Self::Many(words) => words.iter().map(|word| word.trim().into()).collect(),
        }
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self) -> Result<Vec<T>> {
        self.list().iter().map(|word| word.parse().map_err(Failure::new)).collect()
    }
}

/// One `[[question]]`.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileQuestion {
    /// As the command takes it.
    pub problem: Option<String>,
    pub(crate) options: Value,
    pub(crate) generate: Option<String>,
    pub(crate) nodes: Option<usize>,
    pub(crate) depth: Option<usize>,
    pub(crate) branching: Option<usize>,
    pub(crate) text: Option<String>,
    pub(crate) using: Words,
    pub(crate) ask: Words,
    pub(crate) vary: Words,
    pub(crate) points: Option<f64>,
    /// Whether its points are shared in halves. Earlier releases shared them in hundredths, and
    /// their students' sheets say so.
    pub(crate) in_halves: bool,
    /// The text of each file that it needs, by the name that it uses.
    pub files: BTreeMap<String, String>,
}

impl FileQuestion {
    /// Those of `nodes`, `depth` and `branching` that it gives.
    pub(crate) fn size_keys(&self) -> impl Iterator<Item = &'static str> {
        let sizes = [("nodes", self.nodes), ("depth", self.depth), ("branching", self.branching)];
        sizes.into_iter().filter_map(|(key, size)| size.and(Some(key)))
    }

    /// Whether it names searchers, things to ask or options.
    pub(crate) fn is_reworded(&self) -> bool {
        !(self.using.list().is_empty() && self.ask.list().is_empty() && self.options.is_null())
    }

    /// Whether it leaves its kind as it is, and so keeps that kind's guarantees.
    pub(crate) fn is_only_a_kind(&self) -> bool {
        !self.is_reworded() && self.size_keys().next().is_none()
    }

    /// Gives it one more option.
    pub fn add_option(&mut self, word: &str) -> Result<()> {
        self.options = [self.option_words()?, vec![word.into()]].concat().into();
        Ok(())
    }

    /// Its options as words of a command line. They may be written as that, as a list or as a table.
    pub fn option_words(&self) -> Result<Vec<String>> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let option = |(name, value): (&String, &Value)| {
            let name = name.trim_start_matches('-').replace('_', "-");
            value.as_bool().map_or_else(
                || Some(format!("--{name}={}", text(value))),
                |is_on| is_on.then(|| format!("--{name}")),
            )
        };
        Ok(match &self.options {
            Value::Null => Vec::new(),
            Value::Array(words) => words.iter().map(text).collect(),
            Value::Object(table) => table.iter().filter_map(option).collect(),
            line => match arad_play::split_words(&text(line)) {
                Some(words) => words,
                None => refuse!("a quote in its options is not closed"),
            },
        })
    }
}

/// All that a file says.
pub struct HomeworkFile {
    /// What every sheet is headed.
    pub title: Option<String>,
    /// The convention by which the searches are to be done.
    pub book: Option<arad_search::Convention>,
    /// Each question, after the line on which it begins.
    pub questions: Vec<(usize, FileQuestion)>,
}

// A browser sets no homework, and the playground has to stay small.
#[cfg(not(target_family = "wasm"))]
impl HomeworkFile {
    /// Reads the `text` of the file with this `name`.
    pub fn read(name: &str, text: &str) -> Result<Self> {
        use toml::Spanned;

        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Document {
            version: Option<Spanned<u64>>,
            title: Option<String>,
            convention: Option<Spanned<String>>,
            question: Vec<Spanned<FileQuestion>>,
        }

        let line = |at: usize| text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        let file: Document = match toml::from_str(text) {
            Ok(file) => file,
            Err(error) => {
                let line = line(error.span().map_or(0, |span| span.start));
                let has = |signs: &[char]| {
                    text.lines().nth(line - 1).is_some_and(|text| text.contains(signs))
                };
                let advice = if has(&['“', '”', '‘', '’']) {
                    "; its curly quotes must be straight ones"
                } else if has(&['\u{a0}']) {
                    "; retype its spaces, as one is a non-breaking space"
                } else {
                    ""
                };
                refuse!("{name}, line {line}: {}{advice}", error.message().trim())
            }
        };
        if let Some(version) = file.version.filter(|version| *version.get_ref() != 1) {
            refuse!(
                "{name}, line {}: this arad reads homework files of version 1",
                line(version.span().start)
            );
        }
        let book = match file.convention.map(|book| (book.get_ref().parse(), book.span())) {
            Some((Err(unknown), span)) => refuse!("{name}, line {}: {unknown}", line(span.start)),
            book => book.and_then(|(book, _)| book.ok()),
        };
        if file.question.is_empty() {
            refuse!("{name} has no questions; begin each with a line [[question]]");
        }
        let questions =
            file.question.into_iter().map(|one| (line(one.span().start), one.into_inner()));
        Ok(Self { title: file.title, book, questions: questions.collect() })
    }
}
