//! What a kind of question supplies.
//!
//! Only a problem's text passes from drawing it to posing it. A folder stores that text, so marking
//! never depends on how the problem was drawn.

use arad_registry::failure::Result;
use arad_search::Dice;

use super::answer::{Ask, Right, Trap};
use super::blank::Blank;
use super::mark::Mark;
use crate::handout::Handout;

pub type Draw = Box<dyn Fn(&mut Dice) -> Result<String> + Send + Sync>;
pub type Pose = Box<dyn Fn(&str) -> Result<Box<dyn Posed>> + Send + Sync>;

/// A question before it has any student's problem.
pub struct Template {
    /// Seeds and the receipts of marks folders are made from it, so it never changes.
    pub name: &'static str,
    pub title: String,
    pub asks: Vec<Ask>,
    /// Makes the text of one student's problem.
    pub draw: Draw,
    /// Solves the problem that has this text, whichever release drew it.
    pub pose: Pose,
}

/// One student's problem, solved.
pub trait Posed: Sync {
    /// Writes the figure and the rules.
    fn state(&self, sheet: &mut Handout) -> Result<()>;
    /// Writes how the answers are found.
    fn work(&self, key: &mut Handout) -> Result<()>;
    /// The right answer to each [`Ask`].
    fn answers(&self) -> Vec<Right>;
    /// Marks what was `typed` for each [`Ask`], which is none where it was left blank.
    fn mark(&self, typed: &[Option<&str>]) -> Result<Vec<Mark>>;
    /// What each common mistake gives.
    fn traps(&self) -> Result<Vec<Trap>>;
    /// The place for each answer on the class's page. Any that is left out is a plain line.
    fn blanks(&self) -> Result<Vec<Blank>> {
        Ok(Vec::new())
    }
    /// The common mistakes that change none of the answers.
    fn blind_spots(&self) -> Result<Vec<String>> {
        Ok(Vec::new())
    }
}

/// Gives `attempt` fresh dice until it comes up with a problem that is fit to be set.
pub fn first_fit(
    dice: &mut Dice,
    attempt: impl Fn(&mut Dice) -> Result<Option<String>>,
) -> Result<String> {
    loop {
        if let Some(text) = attempt(&mut Dice::new(dice.roll(0..=u64::MAX)))? {
            return Ok(text);
        }
    }
}
