//! Who is who: in a class list, in a file's name, and in a row of answers.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use arad_registry::failure::{Result, refuse};
use arad_text::near_miss;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::hash::hash;

/// One member of a class. What the class list does not give is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    /// Their name, or else their ID or email.
    pub name: String,
    /// Their student number or login.
    pub id: String,
    /// Their email address.
    pub email: String,
}

/// `text` without what a spreadsheet or a form may change: case, spacing, and the apostrophe
/// that is put in front of a cell so that it is not taken for a formula.
pub fn plain(text: &str) -> String {
    let text: String = text.nfc().collect();
    text.trim_start_matches('\'').to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A spreadsheet also drops an ID's leading zeros, and may give it a decimal.
fn plain_id(id: &str) -> String {
    let id = plain(id);
    let id = id.strip_suffix(".0").unwrap_or(&id);
    Some(id.trim_start_matches('0')).filter(|rest| !rest.is_empty()).unwrap_or(id).into()
}

/// The number that an ID such as `3.0941E+04` stands for, and the worth of its last digit.
fn scientific(id: &str) -> Option<(u128, u128)> {
    let id = plain(id);
    let (mantissa, exponent) = id.split_once("e+")?;
    let (whole, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits: u128 = format!("{whole}{decimals}").parse().ok()?;
    let (exponent, decimals): (u32, u32) = (exponent.parse().ok()?, decimals.len() as u32);
    let step = 10_u128.checked_pow(exponent.saturating_sub(decimals))?;
    Some((
        digits.checked_mul(step)? / 10_u128.checked_pow(decimals.saturating_sub(exponent))?,
        step,
    ))
}

/// What is the same in an ID however a spreadsheet has saved it.
pub fn id_key(id: &str) -> String {
    let ungrouped = plain_id(id).replace([',', ' '], "");
    match scientific(id) {
        Some((number, _)) => number.to_string(),
        None if ungrouped.bytes().all(|digit| digit.is_ascii_digit()) => ungrouped,
        None => plain_id(id),
    }
}

/// The IDs that this could have been, if a spreadsheet has rounded it.
pub fn rounded_id(id: &str) -> Option<RangeInclusive<u128>> {
    let (number, step) = scientific(id).filter(|&(_, step)| step > 1)?;
    Some(number.saturating_sub(step / 2)..=number.saturating_add(step / 2))
}

/// A name's words, without accents or punctuation.
pub fn words_in(name: &str) -> Vec<String> {
    let letters: String = name.nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
    let letters = letters.to_lowercase();
    let words = letters.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Those words in alphabetical order.
pub fn loose(name: &str) -> String {
    let mut words = words_in(name);
    words.sort_unstable();
    words.join(" ")
}

impl Student {
    /// A student of a class for which there is no list.
    pub fn numbered(number: usize) -> Self {
        Self::called(&format!("student {number}"))
    }

    /// A student of whom only the name is known.
    pub fn called(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// A student who goes by their ID or email, if they have no name.
    pub(crate) fn with(name: String, id: String, email: String) -> Self {
        let name = [name, id.clone(), email.clone()].into_iter().find(|text| !text.is_empty());
        Self { name: name.unwrap_or_default(), id, email }
    }

    /// What their questions depend on: their ID, or else their email, or else their name.
    pub fn identity(&self) -> String {
        [plain_id(&self.id), plain(&self.email), plain(&self.name)]
            .into_iter()
            .find(|key| !key.is_empty())
            .unwrap_or_default()
    }

    /// Whether the list gave them a name, and not just an ID, an email address or a number.
    pub(crate) fn has_name(&self) -> bool {
        let is_numbered =
            self.name.strip_prefix("student ").is_some_and(|rest| rest.parse::<u64>().is_ok());
        self.name != self.id
            && self.name != self.email
            && !is_numbered
            && self.name.contains(char::is_alphabetic)
    }

    pub(crate) fn has_the_name_of(&self, other: &Self) -> bool {
        loose(&self.name) == loose(&other.name)
    }

    /// Whether the two names have a word that is the same, or nearly so.
    pub(crate) fn has_a_name_like(&self, other: &Self) -> bool {
        let (own, others) = (loose(&self.name), loose(&other.name));
        own.split(' ').any(|word| near_miss(word, others.split(' ')).is_some())
    }

    /// The name of their files, which no other student's has.
    pub fn stem(&self) -> String {
        let words: Vec<&str> = self
            .name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let name: String = words.join("-").chars().take(40).collect();
        let tag = hash(&self.identity()) as u32;
        format!("{}-{tag:08x}", if name.is_empty() { "student" } else { &name })
    }

    /// Their name, with their ID or email if they have one.
    pub fn description(&self) -> String {
        let detail = [&self.id, &self.email]
            .into_iter()
            .find(|detail| !detail.is_empty() && **detail != self.name);
        detail.map_or(self.name.clone(), |detail| format!("{} ({detail})", self.name))
    }
}

/// The `class` with no control characters in its details. It is refused, under the name of its
/// `list`, if two students would get the same questions and files.
pub fn distinct_students(class: Vec<Student>, list: &str) -> Result<Vec<Student>> {
    let printable = |text: String| text.replace(char::is_control, " ").trim().to_owned();
    let tidy = |Student { name, id, email }| Student {
        name: printable(name),
        id: printable(id),
        email: printable(email),
    };
    let class: Vec<Student> = class.into_iter().map(tidy).collect();
    let mut known = HashMap::new();
    for student in &class {
        if let Some(other) = known.insert(student.identity(), student) {
            refuse!(
                "{list} has both {} and {}, and nothing tells them apart; remove one, or give each an ID of their own",
                other.description(),
                student.description()
            );
        }
    }
    Ok(class)
}

#[test]
fn an_id_is_known_however_a_spreadsheet_saved_it() {
    for saved in ["30941", "030941", "30941.0", "30,941", "3.0941E+04", "3,0941e+4", "3.09410E+04"]
    {
        assert_eq!((id_key(saved), rounded_id(saved)), ("30941".into(), None), "{saved}");
    }
    assert_eq!(rounded_id("1.23457E+11"), Some(123_456_500_000..=123_457_500_000));
    assert_eq!(id_key("12E4"), "12e4");
}
