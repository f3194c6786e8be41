//! A question that has no problem: only the lecturer's words, and an answer that they mark.

use arad_registry::failure::Result;

use crate::handout::Handout;
use crate::question::{Blank, Mark, Posed, Right, Template, Trap};
use crate::search::Asked;

/// What a key has in place of such an answer.
pub(crate) const NO_KEY: &str = "for the lecturer to mark";

pub(crate) fn template() -> Template {
    Template {
        name: "words",
        title: "In your own words".into(),
        asks: vec![Asked::Text.ask("", None)],
        draw: Box::new(|_| Ok(String::new())),
        pose: Box::new(|_| Ok(Box::new(InWords))),
    }
}

struct InWords;

impl Posed for InWords {
    fn state(&self, _: &mut Handout) -> Result<()> {
        Ok(())
    }

    fn work(&self, _: &mut Handout) -> Result<()> {
        Ok(())
    }

    fn answers(&self) -> Vec<Right> {
        vec![Right::Text(NO_KEY.into())]
    }

    fn mark(&self, typed: &[Option<&str>]) -> Result<Vec<Mark>> {
        Ok(typed.iter().map(|typed| typed.map_or_else(Mark::blank, |_| Mark::in_words())).collect())
    }

    fn traps(&self) -> Result<Vec<Trap>> {
        Ok(Vec::new())
    }

    fn blanks(&self) -> Result<Vec<Blank>> {
        Ok(vec![Blank::Text])
    }
}
