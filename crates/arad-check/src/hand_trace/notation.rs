//! A list of states or leaves, as a student types it.

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;→⇒>=|".contains(letter)
}

/// `text` from its next item on.
pub(super) fn skip_separators(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        // A dash belongs to what follows only if that is a negative number.
        match text
            .strip_prefix(['-', '–', '—'])
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.'))
        {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// The rest of `text`, if it begins with `label` in any letter case and spacing.
pub(super) fn strip_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let mut rest = text;
    for wanted in label.chars().filter(|letter| !letter.is_whitespace()) {
        rest = rest
            .trim_start()
            .strip_prefix(|letter: char| letter.to_lowercase().eq(wanted.to_lowercase()))?;
    }
    (rest.is_empty()
        || rest == "."
        || rest.starts_with(|c| is_separator(c) || "-–—".contains(c))
        || label.ends_with([']', ')']))
    .then_some(rest)
}

/// The next item of `text`, and the rest. Commas in brackets do not end an item, and spaces end
/// one only if nothing else parts the list.
pub(super) fn split_item(text: &str, spaces_part: bool) -> (&str, &str) {
    let mut depth = 0;
    let ends = |(at, letter): &(usize, char)| {
        depth += i32::from("[(".contains(*letter)) - i32::from("])".contains(*letter));
        depth <= 0
            && (text[*at..].starts_with("->")
                || is_separator(*letter) && (spaces_part || !letter.is_whitespace()))
    };
    text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at))
}

pub(super) fn read_leaf(text: &str) -> Option<(f64, &str)> {
    let (item, rest) = split_item(text, true);
    Some((item.replace('−', "-").replace('∞', "inf").parse().ok()?, rest))
}
