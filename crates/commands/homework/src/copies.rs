//! Wrong answers that are the right ones on a classmate's sheet.

use std::collections::HashMap;

use crate::folder::Homework;
use crate::hash::hash;
use crate::paper::Paper;
use crate::plan::Column;

/// With fewer letters and digits than this in the wrong answers, a match is likely to be chance.
const FEWEST_LETTERS: usize = 4;
const NAMES_SHOWN: usize = 3;

/// A fingerprint of each right answer on one student's sheet.
pub struct Key(Vec<u64>);

impl Key {
    pub(crate) fn of(answers: impl Iterator<Item = String>) -> Self {
        Self(answers.map(|answer| fingerprint(&answer)).collect())
    }
}

fn letters(answer: &str) -> String {
    answer.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

fn fingerprint(answer: &str) -> u64 {
    hash(&letters(answer))
}

/// A sentence for each student whose answers, to one question or to all, are another's key.
pub fn copies(homework: &Homework, papers: &[Paper], keys: &[Key]) -> Vec<String> {
    let columns = homework.plan.columns();
    let mut owners = HashMap::<(usize, u64), Vec<usize>>::new();
    for (place, Key(answers)) in keys.iter().enumerate() {
        for answer in answers.iter().copied().enumerate() {
            owners.entry(answer).or_default().push(place);
        }
    }
    let all: Vec<usize> = (0..columns.len()).collect();
    let number = |column: &Column| column.tag.trim_end_matches(char::is_alphabetic).to_owned();
    let questions: Vec<&[usize]> =
        all.chunk_by(|&one, &next| number(&columns[one]) == number(&columns[next])).collect();
    let who = |place: usize| homework.entries[place].student.description();
    let report = |place: usize, group: &[usize]| {
        let marks = papers[place].marks();
        let is_given = |at: &usize| {
            marks.get(*at).is_some_and(|(typed, _, mark)| !typed.is_empty() && !mark.is_in_words)
        };
        let given: Vec<(usize, u64)> = group
            .iter()
            .copied()
            .filter(is_given)
            .map(|at| (at, fingerprint(&marks[at].0)))
            .collect();
        let is_wrong =
            |&&(at, typed): &&(usize, u64)| marks[at].2.credit < 1.0 && typed != keys[place].0[at];
        let wrong: Vec<_> = given.iter().filter(is_wrong).copied().collect();
        let length: usize = wrong.iter().map(|&(at, _)| letters(&marks[at].0).len()).sum();
        // On similar graphs, one classic mistake often gives what is right for someone else.
        let is_a_slip = matches!(wrong[..], [(at, _)] if !marks[at].2.diagnosis.is_empty());
        let has_them_all =
            |&&other: &&usize| given.iter().all(|&(at, typed)| keys[other].0[at] == typed);
        let others =
            owners.get(wrong.first()?).filter(|_| length >= FEWEST_LETTERS && !is_a_slip)?;
        let others: Vec<usize> = others.iter().filter(has_them_all).copied().collect();
        let mut names: Vec<String> = others.iter().take(NAMES_SHOWN).map(|&at| who(at)).collect();
        names.extend(
            (others.len() > NAMES_SHOWN).then(|| format!("{} more", others.len() - NAMES_SHOWN)),
        );
        let tags: Vec<&str> = wrong.iter().map(|&(at, _)| &*columns[at].tag).collect();
        (!names.is_empty()).then(|| {
            format!(
                "{}: what is wrong in {} is the key of {}. That may be copying, the wrong sheet or chance; no mark was changed.",
                who(place),
                tags.join(", "),
                names.join(" and ")
            )
        })
    };
    let reports = |place| match report(place, &all) {
        Some(whole) => vec![whole],
        None => questions.iter().filter_map(|question| report(place, question)).collect(),
    };
    (0..papers.len()).flat_map(reports).collect()
}
