//! A lecturer's own words. They take Markdown's emphasis, `code` and `$mathematics$`, and whatever
//! else they hold stays text.

mod mathematics;
#[cfg(test)]
mod tests;

use arad_tables::{Format, escape_html, escape_latex, escape_markdown};

use self::mathematics::Formula;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    StrongEmphasis,
    Strong,
    Emphasis,
    Code,
    Mathematics,
}

/// A longer mark comes before those that it begins with.
const MARKS: [(&str, Style); 8] = [
    ("***", Style::StrongEmphasis),
    ("**", Style::Strong),
    ("__", Style::Strong),
    ("*", Style::Emphasis),
    ("_", Style::Emphasis),
    ("`", Style::Code),
    ("$$", Style::Mathematics),
    ("$", Style::Mathematics),
];
/// A mark is closed within this many bytes, so that a long text is read in linear time.
const LONGEST_SPAN: usize = 2000;

/// The paragraphs of `text`, which blank lines part, in this `format`.
pub fn render(text: &str, format: Format) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let paragraph = |lines: &[&str]| {
        let words = inline(&lines.join(" "), format);
        match format {
            Format::Html => format!("<p>{words}</p>\n"),
            Format::Latex => format!("{{\\raggedright\\noindent {words}\\par}}\\smallskip\n"),
            _ => format!("{words}\n"),
        }
    };
    paragraphs.map(paragraph).collect::<Vec<_>>().join("\n")
}

fn escape(text: &str, format: Format) -> String {
    match format {
        Format::Html => escape_html(text),
        Format::Latex => escape_latex(text),
        Format::Markdown => escape_markdown(text),
        _ => text.replace(char::is_control, " "),
    }
}

fn inline(text: &str, format: Format) -> String {
    let (mut written, mut plain, mut rest) = (String::new(), String::new(), text);
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        if letter == '\\' && after.starts_with(['*', '_', '`', '$']) {
            plain.push_str(&after[..1]);
            rest = &after[1..];
        } else if let Some((span, after)) = span(rest, plain.chars().last(), format) {
            written.extend([escape(&std::mem::take(&mut plain), format), span]);
            rest = after;
        } else {
            plain.push(letter);
            rest = after;
        }
    }
    written + &escape(&plain, format)
}

/// The marked words with which `text` begins, and what follows them. Unlike in Markdown, no mark
/// opens inside a word, since `A*` and `2*3*4` are far likelier here.
fn span(text: &str, before: Option<char>, format: Format) -> Option<(String, &str)> {
    let (mark, style) = MARKS.into_iter().find(|(mark, _)| text.starts_with(mark))?;
    let (body, sign) = (&text[mark.len()..], mark.chars().next()?);
    let is_emphasis = !matches!(style, Style::Code | Style::Mathematics);
    let is_in_word = |letter: char| is_emphasis && letter.is_alphanumeric() || letter == sign;
    let may_have_spaces = mark == "$$";
    if before.is_some_and(is_in_word) || body.starts_with(' ') && !may_have_spaces {
        return None;
    }
    let closes = |&end: &usize| {
        let Some(after) = body[end..].strip_prefix(mark) else { return false };
        (may_have_spaces || !body[..end].ends_with([' ', '\\']))
            && (mark.len() > 1 || !body[..end].ends_with(sign) || body[..end - 1].ends_with('\\'))
            && !after.starts_with(|next: char| is_in_word(next) || next.is_ascii_digit())
    };
    let ends = body.char_indices().map(|(end, _)| end).skip(1);
    let end = ends.take_while(|&end| end <= LONGEST_SPAN).find(closes)?;
    Some((styled(&body[..end], style, format)?, &body[end + mark.len()..]))
}

fn styled(text: &str, style: Style, format: Format) -> Option<String> {
    let (tags, command, mark) = match style {
        Style::Mathematics => return Some(Formula::read(text)?.render(format)),
        Style::Code if format == Format::Markdown && !text.contains(['`', '<']) => {
            return Some(format!("`{text}`"));
        }
        Style::Code => (["<code>", "</code>"], r"\texttt{", ""),
        Style::Emphasis => (["<em>", "</em>"], r"\emph{", "*"),
        Style::Strong => (["<strong>", "</strong>"], r"\textbf{", "**"),
        Style::StrongEmphasis => (["<strong><em>", "</em></strong>"], r"\textbf{\itshape ", "***"),
    };
    let words = if style == Style::Code { escape(text, format) } else { inline(text, format) };
    Some(match format {
        Format::Html => format!("{}{words}{}", tags[0], tags[1]),
        Format::Latex => format!("{command}{words}}}"),
        Format::Markdown => format!("{mark}{words}{mark}"),
        _ => words,
    })
}
