//! The lines of the text format, each on its own.

use std::borrow::Cow;

use arad_text::{near_miss, quoted};

use super::allowance::Allowance;
use super::lines::{start_of, title_note};
use super::numbers::is_number;
use crate::GraphError;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrow {
    Forward,
    Backward,
    Both,
}

/// Longer ones first. The dashes are what a word processor makes of `--`.
const ARROWS: [(&str, Arrow); 13] = [
    ("<-->", Arrow::Both),
    ("<->", Arrow::Both),
    ("-->", Arrow::Forward),
    ("<--", Arrow::Backward),
    ("->", Arrow::Forward),
    ("–>", Arrow::Forward),
    ("→", Arrow::Forward),
    ("<-", Arrow::Backward),
    ("←", Arrow::Backward),
    ("--", Arrow::Both),
    ("↔", Arrow::Both),
    (" — ", Arrow::Both),
    (" – ", Arrow::Both),
];
const KEYWORDS: [&str; 5] = ["start", "goal", "goals", "node", "nodes"];

pub(super) enum Statement<'a> {
    Start(&'a str),
    Goals(&'a str),
    Nodes(&'a str),
    Estimate(&'a str, &'a str),
    Place(&'a str, &'a str),
    /// The source keeps any space before the arrow, and the target may still hold the cost.
    Edge(&'a str, Arrow, &'a str),
}

/// The characters of `text` that are outside quotes, with their offsets.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut is_inside, mut is_escaped) = (false, false);
    text.char_indices().filter(move |&(_, letter)| {
        let was_inside = is_inside;
        is_inside ^= letter == '"' && !is_escaped;
        is_escaped = is_inside && letter == '\\' && !is_escaped;
        !was_inside && !is_inside
    })
}

fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, letter): &(usize, char)| {
        letter == '#' && (at == 0 || line[..at].ends_with(char::is_whitespace))
    };
    line[..unquoted(line).find(starts_comment).map_or(line.len(), |(at, _)| at)]
        .trim()
        .trim_end_matches([';', ' ', '\t'])
}

fn split_at_arrow(line: &str) -> Option<(&str, Arrow, &str)> {
    unquoted(line).filter(|(_, letter)| !letter.is_alphanumeric()).find_map(|(at, _)| {
        let &(sign, arrow) = ARROWS.iter().find(|(sign, _)| line[at..].starts_with(sign))?;
        Some((line[..at].trim_start(), arrow, line[at + sign.len()..].trim()))
    })
}

/// Splits at the commas that are outside quotes and brackets.
pub(super) fn split_list(text: &str) -> Vec<&str> {
    let (mut depth, mut start, mut items) = (0_i64, 0, Vec::new());
    for (at, letter) in unquoted(text) {
        depth += i64::from("([{".contains(letter)) - i64::from(")]}".contains(letter));
        if depth == 0 && ",;".contains(letter) {
            items.push(text[std::mem::replace(&mut start, at + 1)..at].trim());
        }
    }
    items.push(text[start..].trim());
    items
}

/// Double and non-breaking spaces cannot be seen, so they must not make a second node.
pub(super) fn single_spaced(name: &str) -> Cow<'_, str> {
    if name.contains("  ") || name.contains(|c: char| c.is_whitespace() && c != ' ') {
        name.split_whitespace().collect::<Vec<_>>().join(" ").into()
    } else {
        name.into()
    }
}

pub(super) fn name(text: &str) -> Result<Cow<'_, str>, GraphError> {
    let fault = if text.is_empty() {
        return Err(GraphError::new("a node's name is missing"));
    } else if text.starts_with('"')
        && text.len() > 1
        && unquoted(text).next().is_none()
        && text.ends_with('"')
    {
        let (mut letters, mut name) = (text[1..text.len() - 1].chars(), String::new());
        while let Some(letter) = letters.next() {
            name.extend(if letter == '\\' {
                letters.next().map(|next| if next == 'n' { '\n' } else { next })
            } else {
                Some(letter)
            });
        }
        return Ok(name.into());
    } else if text.contains('"') {
        "has a stray quote"
    } else if text.contains([',', ';']) && split_list(text).len() > 1
        || split_at_arrow(text).is_some()
    {
        "is more than one name; write one edge a line, or put the name in quotes"
    } else if text.starts_with(['>', '-']) && !is_number(text) || text.ends_with([':', '=', '<']) {
        "is not a name; put it in quotes if it is meant as one"
    } else {
        return Ok(single_spaced(text));
    };
    Err(GraphError::new(format!("{} {fault}", quoted(text))))
}

/// The two parts of `(A) = 3`.
fn node_and_value(text: &str) -> Option<(&str, &str)> {
    let (node, value) = text.trim_start().strip_prefix('(')?.rsplit_once(')')?;
    Some((node.trim(), value.trim().trim_start_matches(['=', ':']).trim()))
}

fn statement(line: &str) -> Option<Statement<'_>> {
    if let Some((from, arrow, to)) = split_at_arrow(line) {
        return Some(Statement::Edge(from, arrow, to));
    }
    if let Some((node, value)) = line.strip_prefix(['h', 'H']).and_then(node_and_value) {
        return Some(Statement::Estimate(node, value));
    }
    if let Some((node, place)) = line.strip_prefix("place").and_then(node_and_value) {
        return Some(Statement::Place(node, place));
    }
    let (keyword, rest) = line.split_once([':', '='])?;
    match keyword.trim().to_lowercase().as_str() {
        "start" => Some(Statement::Start(rest.trim())),
        "goal" | "goals" => Some(Statement::Goals(rest.trim())),
        "node" | "nodes" => Some(Statement::Nodes(rest.trim())),
        _ => None,
    }
}

pub(super) fn is_statement(line: &str) -> bool {
    statement(without_comment(start_of(line))).is_some()
}

/// Each statement with its line number. A line of prose just above `start:` or `goal:`, at the
/// top, is a title.
pub(super) fn statements<'a>(
    text: &'a str,
    notes: &mut Vec<String>,
    allowance: &Allowance,
) -> Result<Vec<(usize, Statement<'a>)>, GraphError> {
    let mut lines = (1..)
        .zip(text.lines().map(without_comment))
        .filter(|(_, line)| !line.is_empty())
        .peekable();
    let mut all = Vec::new();
    while let Some((number, line)) = lines.next() {
        allowance.spend(size_of::<(usize, Statement<'_>)>())?;
        let keyword = || near_miss(line.split([':', '=', ' ']).next()?, KEYWORDS);
        let is_title = |next: &(usize, &str)| {
            matches!(statement(next.1), Some(Statement::Start(_) | Statement::Goals(_)))
        };
        // Estimates are often listed on one line.
        let estimate = |part| statement(part).filter(|one| matches!(one, Statement::Estimate(..)));
        let parts = if line.starts_with(['h', 'H']) { split_list(line) } else { Vec::new() };
        let estimates: Option<Vec<_>> = parts.into_iter().map(estimate).collect();
        if let Some(estimates) = estimates.filter(|estimates| estimates.len() > 1) {
            all.extend(estimates.into_iter().map(|estimate| (number, estimate)));
            continue;
        }
        match statement(line) {
            Some(statement) => all.push((number, statement)),
            None if all.is_empty() && keyword().is_none() && lines.peek().is_some_and(is_title) => {
                notes.push(title_note(number, line));
            }
            None => {
                let advice = keyword().map_or(
                    "write an edge as S -> A 4, or start a comment with #".into(),
                    |keyword| format!("did you mean \"{keyword}: …\"?"),
                );
                return Err(GraphError::at(
                    number,
                    format!("{} is not understood; {advice}", quoted(line)),
                ));
            }
        }
    }
    Ok(all)
}

/// Splits `A 4`, `A: 4`, `A, 4` or `A (4)` into the name and the cost. The flag says that only a
/// space parts them, so that the whole could be a name such as `Room 4`.
pub(super) fn split_cost(target: &str) -> Option<(&str, &str, bool)> {
    let in_brackets = target.strip_suffix([')', ']']).and_then(|open| open.rsplit_once(['(', '[']));
    let marks = [&[':', '='][..], &[' ', '\t', '\u{A0}'], &[';'], &[',']];
    let splits = in_brackets
        .into_iter()
        .chain(marks.into_iter().filter_map(|marks| target.rsplit_once(marks)));
    let is_whole_name = |node: &str| !node.trim().is_empty() && node.matches('"').count() != 1;
    let (node, cost) =
        splits.into_iter().find(|(node, cost)| is_number(cost.trim()) && is_whole_name(node))?;
    let bare = node.trim_end().trim_end_matches([':', '=', ',', ';']).trim_end();
    let could_be_name =
        bare == node.trim_end() && !target[node.len()..].starts_with([':', '=', ',', ';']);
    Some((bare, cost.trim(), could_be_name))
}
