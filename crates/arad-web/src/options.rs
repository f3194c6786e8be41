//! A job's options: those of the page's controls, and those typed as on a command line.

use arad_catalog::{COMMANDS, Command, Failure, Flag, Request, Takes};
use serde_json::Value;

use crate::text;

/// A tab is less patient than a terminal, and has less memory.
const BUDGET: [(&str, &str); 2] = [("max-seconds", "5"), ("max-memory", "256")];

fn flags(command: &Command) -> impl Iterator<Item = Flag> {
    command.flags().into_iter().flat_map(|(_, flags)| flags)
}

/// `request` with the job's options. One set of them serves every view of the page, so those that
/// belong to other commands are left out.
pub fn add(mut request: Request, command: &Command, job: &Value) -> Result<Request, Failure> {
    let mut given = typed(text(&job["typed"]))?;
    let controls = job["options"].as_object().into_iter().flatten();
    let controls = controls
        .filter(|(_, value)| **value != "")
        .map(|(name, value)| (name.as_str(), value.as_str()));
    for (name, value) in controls.chain(BUDGET.map(|(name, value)| (name, Some(value)))) {
        if given.iter().all(|(other, _)| other != name) {
            given.push((name.into(), value.map(String::from)));
        }
    }
    let offered: Vec<Flag> = flags(command).collect();
    for (name, value) in
        given.into_iter().filter(|(name, _)| offered.iter().any(|flag| flag.name == name))
    {
        request = match value {
            Some(value) => request.option(&name, value),
            None => request.switch(&name),
        };
    }
    Ok(request)
}

fn typed(line: &str) -> Result<Vec<(String, Option<String>)>, Failure> {
    let words = shlex::split(line)
        .ok_or_else(|| Failure::new("a quotation mark in the options is not closed"))?;
    let mut words = words.into_iter();
    let mut given = Vec::new();
    while let Some(word) = words.next() {
        let (name, attached) = word
            .split_once('=')
            .map_or((&word[..], None), |(name, value)| (name, Some(value.into())));
        let flag =
            COMMANDS.iter().flat_map(flags).find(|flag| name.strip_prefix("--") == Some(flag.name));
        let flag = flag.ok_or_else(|| {
            Failure::new(format!("{name} is not an option; write one such as --limit 3"))
        })?;
        let value = match flag.takes {
            Takes::Nothing => None,
            _ => Some(
                attached
                    .or_else(|| words.next())
                    .ok_or_else(|| Failure::new(format!("{name} needs a value")))?,
            ),
        };
        given.push((flag.name.into(), value));
    }
    Ok(given)
}
