//! A user's names stay text in every format.

/// `text` for a terminal: control characters cannot move the cursor or break a row.
pub fn escape_terminal(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// `text` as Markdown that shows exactly `text`.
pub fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        // Brackets make a link only when `(`, `[` or `:` follows, so `[3,2,1]` can stay plain.
        let links = letter == ']' && matches!(letters.peek(), Some('(' | '[' | ':'));
        let starts_block = escaped.is_empty() && "#>".contains(letter);
        if links || starts_block || "\\`*_<|&~$".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    escaped
}

/// `text` as it must stand in HTML or SVG to stay text.
pub fn escape_html(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || "\u{FFFE}\u{FFFF}".contains(c), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The command for a sign, or for a Greek letter, in LaTeX's maths.
fn math_command(sign: char) -> Option<&'static str> {
    const GREEK: &str = "\\alpha \\beta \\gamma \\delta \\varepsilon \\zeta \\eta \\theta \\iota \\kappa \\lambda \\mu \\nu \\xi o \
                         \\pi \\rho \\varsigma \\sigma \\tau \\upsilon \\varphi \\chi \\psi \\omega";
    Some(match sign {
        'α'..='ω' => GREEK.split(' ').nth(sign as usize - 'α' as usize)?,
        '<' => "<",
        '>' => ">",
        '|' => "|",
        '−' => "-",
        '\\' => "\\backslash",
        '∞' => "\\infty",
        '≥' => "\\geq",
        '≤' => "\\leq",
        '≠' => "\\neq",
        '←' => "\\leftarrow",
        '→' => "\\rightarrow",
        '·' => "\\cdot",
        '±' => "\\pm",
        '×' => "\\times",
        '⊕' => "\\oplus",
        '⌊' => "\\lfloor",
        '⌋' => "\\rfloor",
        '⌈' => "\\lceil",
        '⌉' => "\\rceil",
        _ => return None,
    })
}

/// Whether LaTeX `source` has letters that pdfLaTeX cannot set, such as Vietnamese or Cyrillic.
pub fn needs_unicode_engine(source: &str) -> bool {
    source.chars().any(|letter| {
        !matches!(letter, '\0'..='ž' | 'Ș'..='ț' | '–' | '—' | '‘'..='„' | '•')
            || "ĦħĸĿŀŉŦŧ".contains(letter)
    })
}

/// `text` as LaTeX that shows exactly `text`, and needs no package. Scripts other than the Latin one
/// need LuaLaTeX or XeLaTeX, and a font that has them.
pub fn escape_latex(text: &str) -> String {
    let mut escaped = String::new();
    for (at, letter) in text.char_indices() {
        // A Greek letter is a symbol only if it stands alone.
        let is_in_word = text[..at].ends_with(char::is_alphabetic)
            || text[at + letter.len_utf8()..].starts_with(char::is_alphabetic);
        let math = math_command(letter)
            .filter(|_| !(letter.is_alphabetic() && is_in_word))
            .unwrap_or_default();
        match letter {
            _ if !math.is_empty() => escaped.extend(["$", math, "$"]),
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', letter]),
            '^' | '~' => escaped.extend(['\\', letter, '{', '}']),
            // In braces, these cannot be read as an argument of the `\\` that ends the row above.
            '[' | ']' | '*' | '`' => escaped.extend(['{', letter, '}']),
            '-' if escaped.ends_with('-') => escaped.push_str("{}-"),
            '"' => escaped.push_str("\\texttt{\"}"),
            '…' => escaped.push_str("\\ldots{}"),
            _ if letter.is_control() => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// `text` for a spreadsheet, which would otherwise run a leading `=`, `+`, `-` or `@`. Control
/// characters are spelt out, as the file may be printed on a terminal.
pub fn escape_formula(text: &str) -> String {
    without_formula(escape_terminal(text))
}

pub(crate) fn without_formula(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(escape_markdown("a|b *c* <i> [x](y) [3,2]"), r"a\|b \*c\* \<i> [x\](y) [3,2]");
        assert_eq!(escape_latex(r"\input{x} 5% a_b"), r"$\backslash$input\{x\} 5\% a\_b");
        assert_eq!(escape_formula(" =1+1"), "' =1+1");
        assert_eq!(escape_terminal("a\x1b[2J"), r"a\u{1b}[2J");
    }
}
