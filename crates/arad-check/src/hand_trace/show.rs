use arad_teach::{Show, Table, display_as_text, json_number, row};
use arad_text::quoted;
use serde_json::{Value, json};

use super::{Marking, Mistake, Part};

impl Mistake {
    /// What is wrong, in a sentence.
    pub fn sentence(&self) -> String {
        let Self { part, step, expected, .. } = self;
        let given = self.given.as_deref().map(quoted);
        let written =
            given.as_ref().map_or("your list ends".into(), |given| format!("you have {given}"));
        match (part, given, expected) {
            (Part::Pruned, Some(given), _) => {
                format!("{given} is not among the leaves that are pruned.")
            }
            (Part::Pruned, _, expected) => {
                format!("The leaf {} is pruned too.", expected.as_deref().unwrap_or_default())
            }
            (Part::Cost | Part::Value, _, Some(expected)) => {
                format!("For the {part} {written}, but it should be {expected}.")
            }
            (Part::Cost | Part::Value, _, None) => {
                format!("For the {part} {written}, but there is no path.")
            }
            (Part::Path, _, Some(expected)) => {
                format!("At place {step} of the path {written}, but it should be {expected}.")
            }
            (Part::Path, _, None) => {
                format!("At place {step} of the path {written}, but it goes no further.")
            }
            (_, _, Some(expected)) => {
                format!("At step {step} {written}, but it should be {expected}.")
            }
            (_, _, None) => format!("At step {step} {written}, but the search has ended."),
        }
    }
}

impl Marking {
    fn books(&self) -> Vec<&str> {
        self.fits.iter().map(|book| book.name()).collect()
    }

    fn sentences(&self) -> Vec<String> {
        let mut sentences = vec![self.profile.to_string()];
        sentences
            .push(self.mistake.as_ref().map_or("The trace is right.".into(), Mistake::sentence));
        sentences.extend(self.mistake.iter().flat_map(|mistake| mistake.reasons.clone()));
        sentences.extend(match (&self.fits[..], &self.changes[..]) {
            _ if self.profile.convention.is_none() => None,
            ([], []) => Some("It is right under none of the conventions.".into()),
            ([], changes) => Some(format!(
                "It is right under none of the conventions, but it is with {}.",
                changes.join(" ")
            )),
            _ => Some(format!("It is right under: {}.", self.books().join(", "))),
        });
        sentences
    }
}

impl Show for Marking {
    fn tables(&self) -> Vec<Table> {
        vec![Table::prose(self.sentences())]
    }

    fn csv(&self) -> Option<Table> {
        let mistake = self.mistake.as_ref();
        let row = row![
            mistake.is_none().to_string(),
            mistake.map(|m| m.step),
            mistake.and_then(|m| m.expected.clone()),
            self.books().join(" ")
        ];
        Some(Table::new(["matches", "step", "expected", "fits"]).rows([row]))
    }

    fn json(&self) -> Value {
        let mistake = self.mistake.as_ref();
        json!({
            "matches": mistake.is_none(),
            "fits": self.books(),
            "step": mistake.map(|mistake| mistake.step),
            "expected": mistake.map(|mistake| mistake.leaf.map_or_else(|| json!(mistake.expected), json_number)),
            "given": mistake.map(|mistake| &mistake.given),
            "why": mistake.map(|mistake| &mistake.reasons),
            "part": mistake.map(|mistake| mistake.part.name()),
            "changes": self.changes,
            "credit": self.credit,
        })
    }
}

display_as_text!(Marking);
