//! One question of a homework, before it is drawn for any student.

use arad_registry::failure::{Failure, Result, refuse};
use arad_search::{Convention, Dice};

use crate::file::FileQuestion;
use crate::question::{Ask, Question, Template};
use crate::search::{Asked, Task};
use crate::{in_words, kinds};

/// What one question asks, and how each student's is made.
pub struct Outline {
    /// As the lecturer wrote it, and as a folder stores it.
    pub source: FileQuestion,
    pub(crate) template: Template,
}

impl PartialEq for Outline {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

/// Gives each of the `asks` half a point, and each further half to the one that is furthest below
/// its share by weight.
fn share_in_halves(total: f64, asks: &mut [Ask]) {
    let whole: f64 = asks.iter().map(|ask| f64::from(ask.weight)).sum();
    let excess = |ask: &Ask| ask.points - total * f64::from(ask.weight) / whole;
    for ask in &mut *asks {
        ask.points = 0.5;
    }
    for _ in asks.len()..(2.0 * total) as usize {
        if let Some(ask) =
            asks.iter_mut().min_by(|one, other| excess(one).total_cmp(&excess(other)))
        {
            ask.points += 0.5;
        }
    }
}

/// Whether `total` can be shared in halves, with something for each of so many `answers`.
fn has_halves_for(total: f64, answers: usize) -> bool {
    (2.0 * total).fract() == 0.0 && 2.0 * total >= answers as f64
}

/// Shares `total` among the `asks` by their weights, in hundredths that add up to it.
fn share_in_hundredths(total: f64, asks: &mut [Ask]) {
    let whole: f64 = asks.iter().map(|ask| f64::from(ask.weight)).sum();
    let (mut weight, mut given) = (0.0, 0.0);
    for ask in asks {
        weight += f64::from(ask.weight);
        let due = (100.0 * total * weight / whole).round();
        (ask.points, given) = ((due - given) / 100.0, due);
    }
}

fn template_of(question: &FileQuestion, book: Convention) -> Result<Template> {
    let changes = question.vary.parsed()?;
    let task = || Task::read(question, book, &[], &[Asked::Order]);
    match (&question.problem, &question.generate) {
        (None, None)
            if question.text.is_some() && question.ask.parsed::<Asked>()? == [Asked::Text] =>
        {
            Ok(in_words::template())
        }
        (Some(_), Some(_)) | (None, None) => {
            refuse!("a question has either a problem, or a kind to generate")
        }
        (None, Some(_)) if !changes.is_empty() => {
            refuse!("a generated question varies already, so it takes no vary")
        }
        (None, Some(name)) => kinds::called(name)?.template(question, book),
        _ if question.size_keys().next().is_some() => refuse!(
            "nodes, depth and branching are for a generated question; a problem takes options"
        ),
        _ if changes.is_empty() => task()?.fixed(),
        _ => task()?.varied(changes),
    }
}

impl Outline {
    /// The usual question of the kind that has this `name`.
    pub fn of_kind(name: &str, book: Convention) -> Result<Self> {
        let generate = Some(kinds::called(name.trim())?.name.into());
        Self::new(FileQuestion { generate, ..FileQuestion::default() }, book)
    }

    /// The question that a file describes. An error names its slip.
    pub fn new(source: FileQuestion, book: Convention) -> Result<Self> {
        // A search too large for homework is bad input, and no end of the command's own budget.
        let mut template = template_of(&source, book).map_err(Failure::new)?;
        match source.points {
            Some(points) if !(0.01..=10_000.0).contains(&points) => {
                refuse!("points should be above 0, and 10,000 at most")
            }
            Some(points) if source.in_halves && has_halves_for(points, template.asks.len()) => {
                share_in_halves(points, &mut template.asks);
            }
            Some(points) => share_in_hundredths(points, &mut template.asks),
            None => {}
        }
        Ok(Self { source, template })
    }

    /// The kind that it generates, which is empty for a lecturer's own problem.
    pub fn kind(&self) -> &str {
        self.source.generate.as_deref().unwrap_or_default()
    }

    /// Whether each student is meant to get a problem of their own.
    pub(crate) fn varies(&self) -> bool {
        self.source.generate.is_some() || !self.source.vary.list().is_empty()
    }

    /// The question that this `seed` gives in this release.
    pub fn draw(&self, seed: u64) -> Result<Question> {
        self.pose(&(self.template.draw)(&mut Dice::new(seed))?)
    }

    /// The question on the `problem` that has this text.
    pub(crate) fn pose(&self, problem: &str) -> Result<Question> {
        Ok(Question {
            title: self.template.title.clone(),
            problem: problem.into(),
            text: self.source.text.clone(),
            asks: self.template.asks.clone(),
            posed: (self.template.pose)(problem)?,
        })
    }
}
