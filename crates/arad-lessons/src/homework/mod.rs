//! Version 2 of the generator: questions for a whole class, equally hard, and marked by machine.
//!
//! A marker makes each question again from its seed. So any change to what a seed gives, or to
//! what is asked, needs a new version beside this one.

mod colouring;
mod count;
mod graph;
mod heaps;
mod moodle;
mod tree;

use arad_check::{Marking, Mistake, Part};
use arad_search::{Convention, Dice};

pub use self::moodle::moodle_xml;
use crate::{ExerciseKind, Handout, LessonError};

/// One answer that a question asks for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ask {
    /// What its column is called.
    pub heading: &'static str,
    /// What it is worth.
    pub points: u8,
    prompt: &'static str,
}

impl Ask {
    const fn new(heading: &'static str, points: u8, prompt: &'static str) -> Self {
        Self { heading, points, prompt }
    }

    /// What the question of this kind asks, in order.
    pub fn all(kind: ExerciseKind) -> &'static [Self] {
        match kind {
            ExerciseKind::Graph => graph::ASKS,
            ExerciseKind::AlphaBeta => tree::ASKS,
            ExerciseKind::Heaps => heaps::ASKS,
            ExerciseKind::Count => count::ASKS,
            ExerciseKind::Csp => colouring::ASKS,
        }
    }

    /// Such as `1a`, for the question of this `number` and the answer in this `place`, from 0.
    pub fn tag(number: usize, place: usize) -> String {
        format!("{number}{}", char::from(b'a' + place as u8))
    }
}

/// One answer, marked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// The share of its points that it earns.
    pub credit: f64,
    /// What to tell the student.
    pub feedback: Vec<String>,
    /// The kind of mistake, in words that other students' mistakes can share.
    pub slip: Option<String>,
    /// Whether it holds something that means nothing in this question.
    pub is_unreadable: bool,
}

impl Mark {
    fn right() -> Self {
        Self { credit: 1.0, feedback: Vec::new(), slip: None, is_unreadable: false }
    }

    fn wrong(credit: f64, slip: &str, feedback: String) -> Self {
        Self { credit, feedback: vec![feedback], slip: Some(slip.into()), is_unreadable: false }
    }

    fn unreadable(feedback: String) -> Self {
        Self { is_unreadable: true, ..Self::wrong(0.0, "cannot be read", feedback) }
    }
}

impl From<Marking> for Mark {
    fn from(marking: Marking) -> Self {
        let Some(mistake) = marking.mistake else { return Self::right() };
        let slip = match (&mistake, marking.fits.first()) {
            (Mistake { is_unreadable: true, .. }, _) => "cannot be read".into(),
            (_, Some(book)) => format!("follows the {book} convention"),
            _ if !marking.changes.is_empty() => {
                format!("is right only with {}", marking.changes.join(" "))
            }
            (Mistake { part: Part::Cost | Part::Value, .. }, _) => "is another number".into(),
            (Mistake { given: None, .. }, _) => "leaves something out".into(),
            (Mistake { part: Part::Pruned, .. }, _) => "prunes too much".into(),
            (Mistake { expected: None, .. }, _) => "goes on past the end".into(),
            (Mistake { step, .. }, _) => format!("goes wrong at step {step}"),
        };
        let feedback = [mistake.sentence()].into_iter().chain(mistake.reasons).collect();
        Self {
            credit: marking.credit,
            feedback,
            slip: Some(slip),
            is_unreadable: mistake.is_unreadable,
        }
    }
}

/// A right answer.
#[derive(Clone, Debug)]
enum Right {
    Number(f64),
    /// Its items, and a goal that may follow them.
    Sequence(Vec<String>, Option<String>),
    /// Its items, in any order.
    Set(Vec<String>),
}

/// What each kind of question can do.
trait Problem {
    /// As the `arad` command reads it.
    fn text(&self) -> String;
    /// Writes the figure and the rules.
    fn state(&self, sheet: &mut Handout) -> Result<(), LessonError>;
    /// Writes how the answers are found.
    fn work(&self, key: &mut Handout) -> Result<(), LessonError>;
    /// One for each [`Ask`].
    fn answers(&self) -> Vec<Right>;
    fn mark(&self, place: usize, typed: &str) -> Result<Mark, LessonError>;
}

type Drawn = Result<Option<Box<dyn Problem>>, LessonError>;

/// One question for one student.
pub struct Question {
    kind: ExerciseKind,
    seed: u64,
    problem: Box<dyn Problem>,
}

impl Question {
    /// A seed gives the same question on every platform for as long as this stays the same.
    pub const GENERATOR_VERSION: u64 = 2;

    /// Tries seeds from `dice` until one gives a question that is worth doing, and as hard as any other.
    pub fn draw(
        kind: ExerciseKind,
        book: Convention,
        dice: &mut Dice,
    ) -> Result<Self, LessonError> {
        loop {
            if let Some(question) = Self::from_seed(kind, book, dice.roll(0..=u64::MAX))? {
                return Ok(question);
            }
        }
    }

    /// The question that has this [`seed`](Self::seed), if there is one.
    pub fn from_seed(
        kind: ExerciseKind,
        book: Convention,
        seed: u64,
    ) -> Result<Option<Self>, LessonError> {
        let dice = &mut Dice::new(seed);
        let problem = match kind {
            ExerciseKind::Graph => graph::draw(dice, book),
            ExerciseKind::AlphaBeta => tree::draw(dice, book),
            ExerciseKind::Heaps => heaps::draw(dice),
            ExerciseKind::Count => Ok(Some(count::draw(dice))),
            ExerciseKind::Csp => colouring::draw(dice),
        }?;
        Ok(problem.map(|problem| Self { kind, seed, problem }))
    }

    /// What makes it again.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The problem, as the `arad` command reads it.
    pub fn problem(&self) -> String {
        self.problem.text()
    }

    /// The right answer to each [`Ask`].
    pub fn answers(&self) -> Vec<String> {
        let written = |right| match right {
            Right::Number(value) => arad_text::number(value),
            Right::Sequence(items, _) | Right::Set(items) => items.join(", "),
        };
        self.problem.answers().into_iter().map(written).collect()
    }

    /// Marks what was `typed` for the [`Ask`] in this `place`.
    pub fn mark(&self, place: usize, typed: &str) -> Result<Mark, LessonError> {
        if typed.trim().is_empty() {
            return Ok(Mark::wrong(0.0, "is blank", "There is no answer.".into()));
        }
        self.problem.mark(place, typed)
    }

    /// A student's sheet and its key.
    pub fn handouts(
        questions: &[Self],
        title: &str,
        student: &str,
    ) -> Result<[Handout; 2], LessonError> {
        let mut sheet = Handout::new(
            &format!("{title}: {student}"),
            "These questions are yours alone. Hand in each answer under its number.",
        );
        let mut key = Handout::new(
            &format!("{title}, answer key: {student}"),
            "Lists earn credit up to their first wrong step.",
        );
        for (question, number) in questions.iter().zip(1..) {
            let asks = || {
                Ask::all(question.kind)
                    .iter()
                    .enumerate()
                    .map(|(place, ask)| (Ask::tag(number, place), ask))
            };
            for handout in [&mut sheet, &mut key] {
                handout.heading(format!("{number}. {}", question.kind.title()));
            }
            question.problem.state(&mut sheet)?;
            sheet.say(asks().map(|(tag, ask)| {
                format!("({tag}) {} [{}]", ask.prompt, arad_text::counted(ask.points, "point"))
            }));
            key.say(
                asks()
                    .zip(question.answers())
                    .map(|((tag, ask), answer)| format!("({tag}) {}: {answer}", ask.heading)),
            );
            question.problem.work(&mut key)?;
        }
        Ok([sheet, key])
    }
}
