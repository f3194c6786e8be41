//! A handout as sheets of A4, each a picture in SVG, from which a PDF is printed.

use std::fmt::Write;

use arad_draw::{Figure, text_width};
use arad_tables::escape_html;

/// In pixels, of which an inch has 96.
const PAPER: (f64, f64) = (794.0, 1123.0);
const MARGIN: f64 = 70.0;
const WIDTH: f64 = PAPER.0 - 2.0 * MARGIN;
const TEXT_SIZE: f64 = 14.0;
const TALLEST_FIGURE: f64 = 420.0;

#[derive(Default)]
pub(crate) struct Pages {
    bodies: Vec<String>,
    /// How far down the last one has been filled.
    filled: f64,
}

impl Pages {
    /// The top of a space of this `height`, on a new page if need be.
    fn space(&mut self, height: f64) -> f64 {
        if self.bodies.is_empty() || self.filled + height > PAPER.1 - MARGIN {
            self.bodies.push(String::new());
            self.filled = MARGIN;
        }
        self.filled += height;
        self.filled - height
    }

    fn line(&mut self, text: &str, size: f64, style: &str) {
        let y = self.space(1.45 * size) + size;
        let text = escape_html(text);
        self.add(&format!(
            r#"<text x="{MARGIN}" y="{y:.1}" font-size="{size:.1}" {style}>{text}</text>"#
        ));
    }

    fn add(&mut self, element: &str) {
        if let Some(body) = self.bodies.last_mut() {
            writeln!(body, "{element}").ok();
        }
    }

    fn wrapped(&mut self, paragraph: &str, size: f64, style: &str) {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() && text_width(&format!("{line} {word}"), size) > WIDTH {
                self.line(&std::mem::take(&mut line), size, style);
            }
            line += if line.is_empty() { "" } else { " " };
            line += word;
        }
        self.line(&line, size, style);
        self.filled += 0.4 * TEXT_SIZE;
    }

    pub fn heading(&mut self, text: &str, scale: f64) {
        // It keeps room for what follows it.
        self.filled = self.space(12.0 * TEXT_SIZE) + TEXT_SIZE;
        self.wrapped(text, scale * TEXT_SIZE, r#"font-weight="bold""#);
    }

    /// Sentences are wrapped. Text in columns keeps them, and shrinks to fit.
    pub fn words(&mut self, text: &str) {
        if !text.contains("  ")
            && !text.lines().any(|line| line.contains('#') && !line.contains(' '))
        {
            return text.lines().for_each(|paragraph| self.wrapped(paragraph, TEXT_SIZE, ""));
        }
        let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(1);
        let size = TEXT_SIZE.min(WIDTH / (0.61 * longest as f64));
        let style =
            r#"font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" xml:space="preserve""#;
        text.lines().for_each(|line| self.line(line, size, style));
    }

    pub fn figure(&mut self, figure: &Figure) {
        let (width, height) = figure.size();
        let scale = (WIDTH / width).min(TALLEST_FIGURE / height).min(1.0);
        let (x, y) =
            (MARGIN + (WIDTH - scale * width) / 2.0, self.space(scale * height + TEXT_SIZE));
        self.add(&format!(
            r#"<g transform="translate({x:.1} {y:.1}) scale({scale})">{}</g>"#,
            figure.svg()
        ));
    }

    pub fn finish(self) -> Vec<String> {
        let (width, height) = PAPER;
        let page = |body: &String| {
            format!(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
                 font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\">\n{body}</svg>\n"
            )
        };
        self.bodies.iter().map(page).collect()
    }
}
