//! Simple mathematics, written as in LaTeX. Only what is understood here reaches a document.

use arad_tables::{Format, escape_html};

const DEEPEST: usize = 8;
/// Each command, and then its sign.
const SIGNS: &str = "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε theta θ lambda λ mu μ pi π \
    sigma σ Delta Δ Theta Θ Sigma Σ Omega Ω infty ∞ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ cdot · \
    times × pm ± to → rightarrow → leftarrow ← in ∈ sum ∑ oplus ⊕ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ \
    ldots … dots … ast * star * min min max max log log ln ln";

/// The same mathematics in each form.
#[derive(Default)]
pub struct Formula {
    plain: String,
    latex: String,
    html: String,
}

impl Formula {
    /// None unless all of it is understood.
    pub fn read(mut text: &str) -> Option<Self> {
        let formula = Self::sequence(&mut text, 0)?;
        (text.is_empty() && !formula.plain.trim().is_empty()).then_some(formula)
    }

    pub fn render(self, format: Format) -> String {
        match format {
            Format::Html => self.html,
            Format::Latex | Format::Markdown => format!("${}$", self.latex.trim()),
            _ => self.plain,
        }
    }

    fn sign(shown: &str, latex: String) -> Self {
        Self { plain: shown.into(), latex, html: escape_html(shown) }
    }

    /// Reads up to a closing brace, or to the end.
    fn sequence(text: &mut &str, depth: usize) -> Option<Self> {
        let (mut all, mut scripts) = (Self::default(), Vec::new());
        while let Some(first) = text.chars().next().filter(|&first| first != '}') {
            // LaTeX stops at a second superscript or subscript.
            match first {
                '^' | '_' if scripts.contains(&first) => return None,
                '^' | '_' => scripts.push(first),
                ' ' => {}
                _ => scripts.clear(),
            }
            let next = Self::item(text, depth)?;
            all.plain += &next.plain;
            all.latex += &next.latex;
            all.html += &next.html;
        }
        Some(all)
    }

    fn item(text: &mut &str, depth: usize) -> Option<Self> {
        let first = text.chars().next().filter(|_| depth <= DEEPEST)?;
        *text = &text[first.len_utf8()..];
        let shown = first.to_string();
        Some(match first {
            '{' => {
                let group = Self::sequence(text, depth + 1)?;
                *text = text.strip_prefix('}')?;
                Self { latex: format!("{{{}}}", group.latex), ..group }
            }
            '^' | '_' => {
                let (script, tag) =
                    (Self::argument(text, depth)?, if first == '^' { "sup" } else { "sub" });
                Self {
                    plain: format!("{first}{}", script.bracketed(&script.plain)),
                    latex: format!("{first}{{{}}}", script.latex),
                    html: format!("<{tag}>{}</{tag}>", script.html),
                }
            }
            '\\' => Self::command(text, depth)?,
            'a'..='z' | 'A'..='Z' => {
                Self { html: format!("<i>{first}</i>"), ..Self::sign(&shown, shown.clone()) }
            }
            // The space keeps Markdown from seeing a tag or a link.
            '<' | ']' => Self::sign(&shown, format!("{first} ")),
            '\'' => Self::sign("′", "{}'{}".into()),
            _ if first.is_ascii_digit() || " +-=>()[,.;:/|!".contains(first) => {
                Self::sign(&shown, shown.clone())
            }
            _ => Self::named(|_, sign| sign == shown)?,
        })
    }

    fn argument(text: &mut &str, depth: usize) -> Option<Self> {
        *text = text.trim_start();
        if text.starts_with(['^', '_']) { None } else { Self::item(text, depth + 1) }
    }

    fn named(is_meant: impl Fn(&str, &str) -> bool) -> Option<Self> {
        let words: Vec<&str> = SIGNS.split(' ').collect();
        let pair = words.chunks(2).find(|pair| is_meant(pair[0], pair[1]))?;
        Some(Self::sign(pair[1], format!("\\{} ", pair[0])))
    }

    /// Reads what follows a backslash.
    fn command(text: &mut &str, depth: usize) -> Option<Self> {
        let length = text.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(text.len());
        let name;
        (name, *text) = text.split_at_checked(length.max(1))?;
        Some(match name {
            "{" => Self::sign("{", r"\lbrace ".into()),
            "}" => Self::sign("}", r"\rbrace ".into()),
            "," | " " => Self::sign(" ", r"\ ".into()),
            "frac" => {
                let (above, below) = (Self::argument(text, depth)?, Self::argument(text, depth)?);
                Self {
                    plain: format!(
                        "({}/{})",
                        above.bracketed(&above.plain),
                        below.bracketed(&below.plain)
                    ),
                    latex: format!("\\frac{{{}}}{{{}}}", above.latex, below.latex),
                    html: format!(
                        "({}/{})",
                        above.bracketed(&above.html),
                        below.bracketed(&below.html)
                    ),
                }
            }
            "sqrt" if !text.starts_with('[') => {
                let under = Self::argument(text, depth)?;
                Self {
                    plain: format!("√{}", under.bracketed(&under.plain)),
                    latex: format!("\\sqrt{{{}}}", under.latex),
                    html: format!("√{}", under.bracketed(&under.html)),
                }
            }
            "text" | "mathrm" => {
                let words = Self::argument(text, depth)?;
                Self::sign(&words.plain, format!("\\mathrm{{{}}}", words.latex.replace(' ', r"\ ")))
            }
            _ => Self::named(|command, _| command == name)?,
        })
    }

    /// One of its forms, in brackets unless it is a single sign.
    fn bracketed(&self, form: &str) -> String {
        if self.plain.chars().count() == 1 { form.into() } else { format!("({form})") }
    }
}
