//! A user's names stay text in every format.

/// `text` for a terminal: control characters cannot move the cursor or break a row.
pub(crate) fn escape_terminal(text: &str) -> String {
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

/// `text` as LaTeX that shows exactly `text`, and needs no package.
pub fn escape_latex(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        let math = match letter {
            '<' => "<",
            '>' => ">",
            '|' => "|",
            '\\' => "\\backslash",
            'α' => "\\alpha",
            'β' => "\\beta",
            'ε' => "\\varepsilon",
            'φ' => "\\varphi",
            '∞' => "\\infty",
            '≥' => "\\geq",
            '≤' => "\\leq",
            '≠' => "\\neq",
            '→' => "\\rightarrow",
            '·' => "\\cdot",
            '×' => "\\times",
            '⊕' => "\\oplus",
            '⌊' => "\\lfloor",
            '⌋' => "\\rfloor",
            '⌈' => "\\lceil",
            '⌉' => "\\rceil",
            _ => "",
        };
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

/// `text` for a spreadsheet, which would otherwise run a leading `=`, `+`, `-` or `@`.
pub(crate) fn escape_formula(text: &str) -> String {
    let runs =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    if runs { format!("'{text}") } else { text.into() }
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
