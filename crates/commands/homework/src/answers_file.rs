//! One student's answers, as the class's page saves them or as they are typed by hand.

use arad_text::quoted;

use crate::answers::{answer, in_plain_letters};
use crate::plan::Column;

/// The class's page puts this before each further line of an answer.
const INDENT: &str = "  ";
/// What may say whose it is, the surest first. Only the first may come after an answer.
const LABELS: [&str; 8] =
    ["id", "studentid", "studentnumber", "idnumber", "studentno", "email", "student", "name"];
/// How files begin that are not plain text, although their bytes may pass for it.
const OTHER_FORMATS: [&str; 4] = ["{\\rtf", "%PDF", "PK\u{3}", "<"];

pub struct AnswersFile {
    /// An ID, an email address or a name. It is empty if the file does not say.
    pub who: String,
    /// What was written for each [`Column`].
    pub answers: Vec<String>,
}

impl AnswersFile {
    /// The error is what is wrong with the file, in words that follow its name.
    pub fn read(text: &str, columns: &[Column]) -> Result<Self, String> {
        if OTHER_FORMATS.iter().any(|start| text.trim_start().starts_with(start)) {
            return Err("is not plain text".into());
        }
        let text = in_plain_letters(text).replace(['\u{200b}', '\u{feff}'], "");
        let mut labelled: Vec<(usize, &str)> = Vec::new();
        let mut parts: Vec<(usize, String)> = Vec::new();
        let mut margin = None;
        for line in text.lines() {
            let bare = line.trim_start();
            let indent = line[..line.len() - bare.len()].replace('\t', INDENT).len();
            let may_begin = margin.is_none_or(|margin| indent < margin + INDENT.len());
            let label = label(bare).filter(|&(rank, _)| parts.is_empty() || rank == 0);
            if let Some(label) = label.filter(|_| may_begin) {
                labelled.push(label);
            } else if let Some((tag, rest)) = tag(bare).filter(|_| may_begin) {
                let Some(place) = columns.iter().position(|column| column.tag == tag) else {
                    return Err(format!("has an answer to {tag}, which was not asked"));
                };
                margin.get_or_insert(indent);
                parts.push((place, without_heading(rest, &columns[place]).into()));
            } else if let Some((_, typed)) = parts.last_mut() {
                typed.extend(["\n", line.strip_prefix(INDENT).unwrap_or(line)]);
            }
        }
        if parts.is_empty() {
            return Err(format!("has no line such as \"{}: …\"", columns[0].tag));
        }
        Ok(Self { who: who(labelled)?, answers: answers(&parts, columns)? })
    }
}

fn who(mut labelled: Vec<(usize, &str)>) -> Result<String, String> {
    labelled.retain(|(_, who)| !who.is_empty());
    labelled.sort_unstable();
    labelled.dedup();
    match labelled[..] {
        [(rank, one), (same, other), ..] if rank == same => {
            Err(format!("says that it is by both {} and {}", quoted(one), quoted(other)))
        }
        [(_, who), ..] => Ok(who.into()),
        [] => Ok(String::new()),
    }
}

fn answers(parts: &[(usize, String)], columns: &[Column]) -> Result<Vec<String>, String> {
    let mut answers = vec![String::new(); columns.len()];
    for (place, typed) in parts.iter().filter(|(_, typed)| !typed.trim().is_empty()) {
        // In a table, a tab at either end stands for an empty cell.
        let is_a_table = typed.trim().contains('\n');
        let typed = if is_a_table { typed.trim_matches(['\n', ' ']) } else { typed.trim() };
        let typed = answer(typed, &columns[*place], false);
        if !answers[*place].is_empty() && answers[*place] != typed {
            return Err(format!("has two answers to {}", columns[*place].tag));
        }
        answers[*place] = typed;
    }
    Ok(answers)
}

/// Of a line such as `Student ID: 1001`, its label's place among the [`LABELS`], and what follows.
fn label(line: &str) -> Option<(usize, &str)> {
    let (label, who) = line.split_once([':', '=']).or(line.split_once(char::is_whitespace))?;
    let label = label.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let rank = LABELS.iter().position(|known| *known == label)?;
    Some((rank, who.trim_matches([' ', '\t', '*', '"'])))
}

/// The tag with which a line begins, as in `1a:`, `(1a)`, `Q1(a).` or `**1a**`, and what follows.
/// `1. A` and `1 A` begin a step of a numbered list, and are no tags.
pub fn tag(line: &str) -> Option<(String, &str)> {
    let mut rest = line.trim_start_matches(['(', '*', '#', '-', ' ']);
    for word in ["question", "q"] {
        if rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)) {
            rest = rest[word.len()..].trim_start();
        }
    }
    let (number, rest) = rest.split_at(rest.find(|digit: char| !digit.is_ascii_digit())?);
    let (gap, rest) = rest.split_at(rest.find(|letter: char| letter.is_ascii_alphabetic())?);
    let (letter, rest) = rest.split_at(1);
    let is_small = letter != letter.to_uppercase();
    let is_joined = match gap {
        "" | "(" | " (" => true,
        "." => is_small,
        " " | ". " => is_small && rest.starts_with([':', ')']),
        _ => false,
    };
    let is_ended = rest.is_empty() || rest.starts_with([':', ')', '.', '=', '*', ' ', '\t']);
    if !is_joined || !is_ended {
        return None;
    }
    let tag = format!("{}{}", number.parse::<u8>().ok()?, letter.to_lowercase());
    // Each sign is taken once, so that `1a: -3` and `1a: .5` keep theirs.
    let rest = rest.trim_start_matches([')', '*']);
    let spaced =
        [":", "=", "- ", "– "].iter().find_map(|sign| rest.trim_start().strip_prefix(sign));
    let dotted = rest.strip_prefix('.').filter(|after| !after.starts_with(char::is_numeric));
    Some((tag, spaced.or(dotted).unwrap_or(rest).trim_start_matches('*')))
}

/// A student may copy the heading too: `1a BFS order: S, A`.
fn without_heading<'a>(rest: &'a str, column: &Column) -> &'a str {
    let split = rest.split_once(':');
    let heading = split.filter(|(start, _)| start.trim().eq_ignore_ascii_case(&column.ask.heading));
    heading.map_or(rest, |(_, typed)| typed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::question::Ask;

    fn read(text: &str) -> Result<(String, Vec<String>), String> {
        let column = |tag: &str| Column { tag: tag.into(), ask: Ask::new("BFS order", 1, "") };
        AnswersFile::read(text, &["1a", "1b"].map(column)).map(|file| (file.who, file.answers))
    }

    #[test]
    fn every_way_of_typing_gives_the_same_answers() {
        for text in [
            "id: 7\n1a: S, A\n1b: -3\n",
            "Week 3\nName: student one\nStudent ID = 7\n\n(1b) -3\n\nQ1(a). S, A",
            "ID 7\n    1A BFS order: S, A\n    1 b) -3",
            "**id:** 7\n**1a:** S, A\n1b -3",
            "1a：\nS, A\n1b:\n1b:\t-3\nid：7",
        ] {
            assert_eq!(read(text), Ok(("7".into(), vec!["S, A".into(), "-3".into()])), "{text}");
        }
    }

    #[test]
    fn further_lines_lose_only_their_indent() {
        let (_, answers) = read("id: 7\n1a: node\tfrontier\n  \tS\n  1b: x\n  G\t\n1b:\n").unwrap();
        assert_eq!(answers, ["node\tfrontier\n\tS\n1b: x\nG\t", ""]);
        assert_eq!(read("1a:\n1. S\n2. A").unwrap().1, ["1. S\n2. A", ""]);
    }

    #[test]
    fn a_doubt_is_named() {
        for (text, words) in [
            ("1a: S\n1a: A", "two answers to 1a"),
            ("1a: S\n2a: A", "2a, which was not asked"),
            ("id: 7\n1a: S\nid: 8", "by both"),
            ("{\\rtf1\n1a: S\\\n}", "not plain text"),
            ("S, A", "no line such as"),
        ] {
            assert!(read(text).unwrap_err().contains(words), "{text}");
        }
    }
}
