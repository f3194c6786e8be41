//! The options of a request, which arrive as text and are read by whoever needs them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use arad_text::{UnknownName, grouped, quoted, whole_number};

use crate::failure::{Result, refuse};
use crate::{Failure, Flag, Takes};

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// Each name and value. A switch has an empty value.
    given: Vec<(&'static str, String)>,
}

impl Options {
    /// The options in `given`, which must be among `flags`.
    pub fn checked(given: &[(String, Option<String>)], flags: &[Flag]) -> Result<Self> {
        let mut options = Self::default();
        for (name, value) in given {
            let flag = find(name, flags)?;
            match (flag.takes, value) {
                (Takes::Nothing, Some(_)) => refuse!("--{name} takes no value"),
                (Takes::Value(_) | Takes::List(_), None) => refuse!("--{name} needs a value"),
                (Takes::Nothing | Takes::Value(_), _) if options.has(flag) => {
                    refuse!("--{name} is given twice")
                }
                _ => options.given.push((flag.name, value.clone().unwrap_or_default())),
            }
        }
        if let Some(missing) = flags.iter().find(|flag| flag.is_required && !options.has(flag)) {
            refuse!("--{} must be given", missing.name);
        }
        Ok(options)
    }

    /// Reads words as a command line has them: the options, and the words that are none.
    pub fn from_words(words: Vec<String>, flags: &[Flag]) -> Result<(Self, Vec<String>)> {
        let mut words = words.into_iter();
        let mut given = Vec::new();
        let mut others = Vec::new();
        while let Some(word) = words.next() {
            match word.strip_prefix("--").map(|rest| (rest, rest.split_once('='))) {
                None => others.push(word),
                Some(("", _)) => others.extend(words.by_ref()),
                Some((_, Some((name, value)))) => given.push((name.into(), Some(value.into()))),
                Some((name, None)) => {
                    let has_value = find(name, flags)?.takes != Takes::Nothing;
                    given.push((name.into(), if has_value { words.next() } else { None }));
                }
            }
        }
        Ok((Self::checked(&given, flags)?, others))
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.text(flag).is_some()
    }

    pub fn without(&self, flag: &Flag) -> Self {
        Self { given: self.given.iter().filter(|(name, _)| *name != flag.name).cloned().collect() }
    }

    pub fn only(&self, flag: &Flag) -> Self {
        Self { given: self.given.iter().filter(|(name, _)| *name == flag.name).cloned().collect() }
    }

    pub fn text(&self, flag: &Flag) -> Option<&str> {
        self.given.iter().find(|(name, _)| *name == flag.name).map(|(_, value)| value.as_str())
    }

    /// The value each time that it was given, whole.
    pub fn each(&self, flag: &Flag) -> Vec<&str> {
        self.given
            .iter()
            .filter(|(name, _)| *name == flag.name)
            .map(|(_, value)| value.as_str())
            .collect()
    }

    pub fn list(&self, flag: &Flag) -> Vec<&str> {
        self.each(flag).into_iter().flat_map(|value| value.split(',')).collect()
    }

    /// Those of `flags` that were given, as [`from_words`](Self::from_words) reads them.
    pub fn words(&self, flags: &[Flag]) -> Vec<String> {
        let word = |(name, value): &(&str, String)| match find(name, flags).ok()?.takes {
            Takes::Nothing => Some(format!("--{name}")),
            _ => Some(format!("--{name}={value}")),
        };
        self.given.iter().filter_map(word).collect()
    }

    /// The value, as `read` makes it out.
    pub fn read<T, E: Display>(
        &self,
        flag: &Flag,
        read: impl FnOnce(&str) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        self.text(flag).map(|text| read(text).map_err(|why| invalid(flag, text, why))).transpose()
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self, flag: &Flag) -> Result<Option<T>> {
        self.read(flag, str::parse)
    }

    pub fn whole(&self, flag: &Flag) -> Result<Option<u64>> {
        self.whole_in(flag, 0..=u64::MAX)
    }

    pub fn whole_in(&self, flag: &Flag, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        self.read(flag, |text| match whole_number(text, "number")? {
            number if range.contains(&number) => Ok(number),
            _ => Err(format!("it must be from {} to {}", range.start(), grouped(range.end()))),
        })
    }

    /// A count such as `100000`, `100,000` or `1e5`.
    pub fn count(&self, flag: &Flag) -> Result<Option<u64>> {
        self.read(flag, |text| {
            let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
            let digits = if is_grouped { text.replace(',', "") } else { text.into() };
            whole_number(&digits, "count").or_else(|error| {
                let is_whole = |value: &f64| value.fract() == 0.0 && (0.0..1.8e19).contains(value);
                digits.parse().ok().filter(is_whole).map(|value| value as u64).ok_or(error)
            })
        })
    }

    pub fn refuse_together(&self, one: &Flag, other: &Flag) -> Result<()> {
        if self.has(one) && self.has(other) {
            refuse!("--{} cannot be used with --{}", one.name, other.name);
        }
        Ok(())
    }

    pub fn refuse_without(&self, flag: &Flag, needed: &Flag) -> Result<()> {
        if self.has(flag) && !self.has(needed) {
            refuse!("--{} needs --{}", flag.name, needed.name);
        }
        Ok(())
    }

    /// Refuses, rather than ignores, any of the `offered` options that `subject` has no use for.
    pub fn allow_only(&self, offered: &[Flag], allowed: &[Flag], subject: &str) -> Result<()> {
        let is_stray = |flag: &&Flag| allowed.iter().all(|one| one.name != flag.name);
        if let Some(stray) = offered.iter().filter(|flag| self.has(flag)).find(is_stray) {
            refuse!("--{} does not apply to {subject}", stray.name);
        }
        Ok(())
    }
}

fn find<'a>(name: &str, flags: &'a [Flag]) -> Result<&'a Flag> {
    let found = flags.iter().find(|flag| flag.name == name || flag.alias == Some(name));
    Ok(found.ok_or_else(|| UnknownName::new("option", name, flags.iter().map(|flag| flag.name)))?)
}

pub(crate) fn invalid(flag: &Flag, text: &str, why: impl Display) -> Failure {
    Failure::new(format!("invalid value {} for --{}: {why}", quoted(text), flag.name))
}
