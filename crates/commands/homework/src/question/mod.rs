//! One question for one student.

mod answer;
mod blank;
mod mark;
mod template;

use arad_registry::failure::Result;
use arad_text::number;

pub use self::answer::{Ask, Right, Trap};
pub use self::blank::Blank;
pub use self::mark::Mark;
pub(crate) use self::mark::RULE_OF_CREDIT;
pub(crate) use self::mark::{blame, mark_search};
pub use self::template::{Draw, Posed, Template, first_fit};
use crate::excel;
use crate::handout::Handout;

const HOW_TO_HAND_IN: &str = "Answer on the class's page, or hand in a text file. Its first line is id: \
    and your student ID, and each answer follows its number, as in 1a: S, A, B.";

/// One question for one student.
pub struct Question {
    pub title: String,
    /// The problem, as the `arad` command reads it.
    pub problem: String,
    /// The lecturer's own words.
    pub(crate) text: Option<String>,
    pub(crate) asks: Vec<Ask>,
    pub(crate) posed: Box<dyn Posed>,
}

impl Question {
    /// Writes the lecturer's words, the figure and the rules.
    pub(crate) fn state(&self, sheet: &mut Handout) -> Result<()> {
        if let Some(text) = &self.text {
            sheet.write(|format| crate::markup::render(text, format));
        }
        self.posed.state(sheet)
    }

    /// The right answer to each thing that is asked.
    pub fn answers(&self) -> Vec<String> {
        self.posed.answers().iter().map(Right::written).collect()
    }

    /// Marks what was `typed` for each thing that is asked.
    pub fn mark(&self, typed: &[String]) -> Result<Vec<Mark>> {
        let given =
            typed.iter().map(|typed| Some(&**typed).filter(|typed| !typed.trim().is_empty()));
        let mut marks = self.posed.mark(&given.collect::<Vec<_>>())?;
        for ((mark, typed), right) in marks.iter_mut().zip(typed).zip(self.posed.answers()) {
            // A right list may look like a date, but a date that holds the right number is chance.
            let is_in_doubt = match right {
                Right::Number(right) => {
                    excel::is_mangled(typed) || excel::is_day_number_of(typed, right)
                }
                // Among whole numbers, `4/6` may be a fraction or two of them.
                Right::Sequence(items, _)
                    if typed.contains('/')
                        && items.iter().all(|item| item.parse::<i64>().is_ok()) =>
                {
                    mark.slip.is_some()
                }
                _ => mark.slip.is_some() && excel::is_mangled(typed),
            };
            if is_in_doubt {
                *mark = Mark::unreadable("A spreadsheet may have changed it.".into());
            }
        }
        Ok(marks)
    }

    /// Adds it to a sheet, and its worked answers to a key, as the question in this `place` from 1.
    fn write(&self, place: usize, sheet: &mut Handout, key: &mut Handout) -> Result<()> {
        let asks = || self.asks.iter().enumerate().map(|(at, ask)| (Ask::tag(place, at), ask));
        self.state(sheet)?;
        sheet.say(asks().map(|(tag, ask)| {
            let unit = if ask.points == 1.0 { "point" } else { "points" };
            format!("({tag}) {} [{} {unit}]", ask.prompt, number(ask.points))
        }));
        let answers = asks().zip(self.answers());
        key.say(answers.map(|((tag, ask), answer)| format!("({tag}) {}: {answer}", ask.heading)));
        self.posed.work(key)
    }

    /// A sheet and a key for this question alone, each with a `stamp` under its `title`.
    pub fn exercise(&self, title: &str, stamp: &str) -> Result<[Handout; 2]> {
        let mut sheet = Handout::new(title, stamp);
        let mut key = Handout::new(&format!("{title}: answer key"), stamp);
        self.write(1, &mut sheet, &mut key)?;
        Ok([sheet, key])
    }

    /// A student's sheet of homework, and its key.
    pub fn handouts(questions: &[Self], title: &str, student: &str) -> Result<[Handout; 2]> {
        let mut sheet = Handout::new(&format!("{title}: {student}"), HOW_TO_HAND_IN);
        sheet.say([RULE_OF_CREDIT]);
        let mut key = Handout::new(&format!("{title}, answer key: {student}"), RULE_OF_CREDIT);
        for (question, place) in questions.iter().zip(1..) {
            for handout in [&mut sheet, &mut key] {
                handout.heading(format!("{place}. {}", question.title));
            }
            question.write(place, &mut sheet, &mut key)?;
        }
        Ok([sheet, key])
    }
}
