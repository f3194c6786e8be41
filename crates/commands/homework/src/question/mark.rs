//! The mark for one answer, and how the answers of one search are marked together.

use arad_check::{Diagnosis, Marking, Mistake, Part, PartMark, Rule, Verdict};
use arad_registry::failure::Result;

/// The rule of credit, as a sheet states it.
pub(crate) const RULE_OF_CREDIT: &str = "Each right step after the start earns its share, judged from your own earlier steps. Each slip is charged once. Following other ties or another convention is one slip.";

/// One answer, marked.
#[derive(Clone, Debug)]
pub struct Mark {
    /// The share of its points that it earns.
    pub credit: f64,
    /// What to tell the student.
    pub feedback: Vec<String>,
    /// Where it goes wrong, in words that other students' mistakes can share.
    pub slip: Option<String>,
    /// Why it is wrong. Answers that go wrong together have the same diagnosis.
    pub diagnosis: Diagnosis,
    /// Whether it holds something that means nothing in this question.
    pub is_unreadable: bool,
    /// That piece, if it is known.
    pub unread_piece: Option<String>,
    /// Whether it is an answer in words, which waits for the lecturer.
    pub is_in_words: bool,
    /// The rule that each of its slips breaks.
    pub broken: Vec<Rule>,
    /// The lecturer's own comment.
    pub comment: String,
    /// Whether the lecturer gave the credit.
    pub is_overridden: bool,
}

impl Mark {
    pub(crate) fn right() -> Self {
        Self {
            credit: 1.0,
            feedback: Vec::new(),
            slip: None,
            diagnosis: Diagnosis::default(),
            is_unreadable: false,
            unread_piece: None,
            is_in_words: false,
            broken: Vec::new(),
            comment: String::new(),
            is_overridden: false,
        }
    }

    pub(crate) fn wrong(credit: f64, slip: &str, feedback: String) -> Self {
        Self { credit, feedback: vec![feedback], slip: Some(slip.into()), ..Self::right() }
    }

    pub(crate) fn blank() -> Self {
        Self::wrong(0.0, "is blank", "There is no answer.".into())
    }

    pub(crate) fn unreadable(feedback: String) -> Self {
        Self { is_unreadable: true, ..Self::wrong(0.0, "cannot be read", feedback) }
    }

    pub(crate) fn in_words() -> Self {
        Self { credit: 0.0, is_in_words: true, ..Self::right() }
    }

    /// Whether it has no credit until the lecturer gives it some.
    pub(crate) fn is_held(&self) -> bool {
        (self.is_unreadable || self.is_in_words) && !self.is_overridden
    }

    /// Gives full credit to a wrong answer that only carries on an earlier slip, and says `why`.
    pub(crate) fn excuse(&mut self, why: impl Into<String>) {
        self.credit = 1.0;
        self.feedback.push(why.into());
    }

    /// Whether it loses credit, and no classic mistake says why.
    pub(crate) fn is_unexplained(&self) -> bool {
        self.credit < 1.0 && self.slip.is_some() && !self.is_unreadable && self.diagnosis.is_empty()
    }

    fn of_part(part: &PartMark, marking: &Marking) -> Self {
        let Some(mistake) = &part.mistake else { return Self::right() };
        let slips = marking.broken.iter().filter(|slip| slip.part == mistake.part);
        Self {
            credit: part.credit,
            feedback: marking.feedback(part),
            slip: Some(slip(mistake, marking)),
            is_unreadable: mistake.is_unreadable,
            unread_piece: mistake.given.clone().filter(|_| mistake.is_unreadable),
            broken: slips.map(|slip| slip.rule).collect(),
            ..Self::right()
        }
    }
}

fn slip(mistake: &Mistake, marking: &Marking) -> String {
    let broken = marking.broken.iter().find(|slip| slip.part == mistake.part);
    match (mistake, marking.fits.first()) {
        (Mistake { is_unreadable: true, .. }, _) => "cannot be read".into(),
        (_, Some(book)) => format!("follows the {book} convention"),
        _ if !marking.changes.is_empty() => {
            format!("is right only with {}", marking.changes.join(" "))
        }
        _ if marking.verdict == Some(Verdict::OtherRules) => "follows other rules".into(),
        (Mistake { part: Part::Cost | Part::Value | Part::Generated | Part::Expanded, .. }, _) => {
            "is another number".into()
        }
        (Mistake { part: Part::Move, .. }, _) => "is a worse move".into(),
        (Mistake { part: Part::Values, .. }, _) => "has a wrong value".into(),
        (Mistake { given: None, expected: Some(_), .. }, _) => "leaves something out".into(),
        (Mistake { part: Part::Pruned, given: Some(_), .. }, _) => "prunes too much".into(),
        (Mistake { given: Some(_), expected: None, .. }, _) => "goes on past the end".into(),
        (Mistake { step, .. }, _) => {
            format!("goes wrong at step {}", broken.map_or(*step, |slip| slip.step))
        }
    }
}

/// Puts the wrong ones of these `marks` down to `diagnosis`, and explains it under the first.
pub(crate) fn blame<'a>(marks: impl IntoIterator<Item = &'a mut Mark>, diagnosis: &Diagnosis) {
    let mut explanation = diagnosis.sentences();
    for mark in marks.into_iter().filter(|mark| mark.slip.is_some()) {
        mark.feedback.append(&mut explanation);
        mark.diagnosis = diagnosis.clone();
    }
}

/// Marks what was `typed` for the `parts` of one search. The answers that are not blank go to
/// `examine` together. If no mistake gives them all, one may still give the order.
pub(crate) fn mark_search(
    parts: &[Part],
    typed: &[Option<&str>],
    examine: impl Fn(Vec<(Part, &str)>) -> Result<Marking>,
) -> Result<Vec<Mark>> {
    let given: Vec<(Part, &str)> =
        parts.iter().zip(typed).filter_map(|(&part, &typed)| Some((part, typed?))).collect();
    let mut marks = vec![Mark::blank(); parts.len()];
    if given.is_empty() {
        return Ok(marks);
    }
    let marking = examine(given.clone())?;
    let mut answered: Vec<(Part, &mut Mark)> = parts.iter().copied().zip(&mut marks).collect();
    answered.retain(|(part, _)| given.iter().any(|(own, _)| own == part));
    for ((_, mark), part) in answered.iter_mut().zip(&marking.parts) {
        **mark = Mark::of_part(part, &marking);
    }
    // The order is worked out first, so a cause is explained there.
    answered.sort_by_key(|&(part, _)| part != Part::Order);
    match &mut answered[..] {
        [(Part::Order, order), _, ..] if marking.diagnosis.is_empty() && order.slip.is_some() => {
            let alone = examine(given.into_iter().filter(|one| one.0 == Part::Order).collect())?;
            **order = Mark::of_part(&alone.parts[0], &alone);
            blame([&mut **order], &alone.diagnosis);
        }
        all => blame(all.iter_mut().map(|(_, mark)| &mut **mark), &marking.diagnosis),
    }
    Ok(marks)
}
