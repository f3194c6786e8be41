use std::path::{Path, PathBuf};

use arad_draw::{DrawError, Figure, ending};
use arad_game::Game;
use arad_record::trace;
use arad_search::{AnySearcher, Run};
use arad_tables::{Format, LATEX_FONTS, Show, Table, escape_html, escape_latex, escape_markdown};

use crate::handout_pages::Pages;

const FORMATS: [Format; 4] = [Format::Text, Format::Markdown, Format::Latex, Format::Html];

const LATEX_PACKAGES: &str = r"\usepackage{tikz,graphicx}
\usepackage[margin=2cm]{geometry}
\newsavebox{\figurebox}";

#[derive(Clone, Debug)]
enum Block {
    /// The same words in each of the `FORMATS`.
    Words([String; 4]),
    Heading(String),
    /// A figure, and the words that replace it in plain text.
    Figure(Figure, String),
}

/// A page of questions or of answers.
#[derive(Clone, Debug)]
pub struct Handout {
    title: String,
    parts: Vec<Block>,
}

impl Handout {
    pub(crate) fn untitled() -> Self {
        Self { title: String::new(), parts: Vec::new() }
    }

    pub(crate) fn new(title: &str, stamp: &str) -> Self {
        let mut handout = Self { title: title.into(), parts: Vec::new() };
        handout.say([stamp]);
        handout
    }

    pub(crate) fn say<S: Into<String>>(&mut self, sentences: impl IntoIterator<Item = S>) {
        self.show(&Table::prose(sentences.into_iter().map(Into::into)));
    }

    pub(crate) fn show(&mut self, result: &dyn Show) {
        self.write(|format| result.render(format));
    }

    pub(crate) fn write(&mut self, render: impl Fn(Format) -> String) {
        self.parts.push(Block::Words(FORMATS.map(render)));
    }

    pub(crate) fn trace<G: Game>(&mut self, game: &G, searcher: &dyn AnySearcher<G>) {
        self.write(|format| {
            let mut text = Vec::new();
            trace(searcher, Run::new(game), format, &mut text)
                .map_or_else(|error| error.to_string(), |_| String::from_utf8_lossy(&text).into())
        });
    }

    pub(crate) fn draw(&mut self, figure: Figure, in_words: String) {
        self.parts.push(Block::Figure(figure, in_words));
    }

    pub(crate) fn heading(&mut self, text: String) {
        self.parts.push(Block::Heading(text));
    }

    /// The page as Markdown with its figure inline, as a LaTeX or HTML document, or else as plain text.
    pub fn render(&self, format: Format) -> String {
        self.render_with(format, Figure::svg)
    }

    /// Its pages on paper, as SVG.
    pub(crate) fn pages(&self) -> Vec<String> {
        let mut pages = Pages::default();
        pages.heading(&self.title, 1.5);
        for part in &self.parts {
            match part {
                Block::Words([plain, ..]) => pages.words(plain),
                Block::Heading(text) => pages.heading(text, 1.15),
                Block::Figure(figure, _) => pages.figure(figure),
            }
        }
        pages.finish()
    }

    fn render_with(&self, format: Format, embed: impl Fn(&Figure) -> String) -> String {
        let [beginning, _, end] = frame(&self.title, format);
        [beginning, self.body(format, embed), end].concat()
    }

    pub(crate) fn body(&self, format: Format, embed: impl Fn(&Figure) -> String) -> String {
        let place = FORMATS.iter().position(|&one| one == format).unwrap_or(0);
        let parts = self.parts.iter().map(|part| match (part, format) {
            (Block::Words(words), _) => words[place].clone(),
            (Block::Heading(text), _) => heading(text, 2, format),
            (Block::Figure(figure, _), Format::Markdown | Format::Html) => embed(figure),
            (Block::Figure(figure, _), Format::Latex) => fitted(figure),
            (Block::Figure(_, in_words), _) => in_words.clone(),
        });
        let title = Some(heading(&self.title, 1, format)).filter(|_| !self.title.is_empty());
        title
            .into_iter()
            .chain(parts)
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The page as a `.tex`, `.html` or `.txt` file, or as `.md` with its figure beside it as `.svg`.
    pub fn files(&self, path: &Path) -> Result<Vec<(PathBuf, String)>, DrawError> {
        let format = match ending(path, &["md", "tex", "txt", "html"])? {
            "html" => Format::Html,
            "md" => Format::Markdown,
            "tex" => Format::Latex,
            _ => Format::Text,
        };
        let picture = path.with_extension("svg");
        let mut files = Vec::new();
        let figures = self.parts.iter().filter(|part| matches!(part, Block::Figure(..)));
        if format != Format::Markdown || figures.clone().count() > 1 {
            return Ok(vec![(path.into(), self.render(format))]);
        }
        for part in figures {
            if let Block::Figure(figure, _) = part {
                files.push((picture.clone(), figure.svg()));
            }
        }
        let link =
            format!("![The figure](<{}>)\n", picture.file_name().unwrap_or_default().display());
        files.push((path.into(), self.render_with(format, |_| link.clone())));
        Ok(files)
    }
}

fn heading(text: &str, level: usize, format: Format) -> String {
    match format {
        Format::Markdown => format!("{} {}\n", "#".repeat(level), escape_markdown(text)),
        Format::Latex => {
            format!("\\{}section*{{{}}}\n", "sub".repeat(level - 1), escape_latex(text))
        }
        Format::Html => format!("<h{level}>{}</h{level}>\n", escape_html(text)),
        _ => format!("{text}\n"),
    }
}

/// The figure, shrunk if need be to the line and to under half a page.
fn fitted(figure: &Figure) -> String {
    let shrink = r"\ifdim\wd\figurebox>\linewidth\sbox{\figurebox}{\resizebox{\linewidth}{!}{\usebox{\figurebox}}}\fi
\ifdim\ht\figurebox>0.45\textheight\sbox{\figurebox}{\resizebox{!}{0.45\textheight}{\usebox{\figurebox}}}\fi
\begin{center}\usebox{\figurebox}\end{center}";
    format!("\\sbox{{\\figurebox}}{{%\n{}}}\n{shrink}\n", figure.tikz())
}

/// What a document has before its handouts, between two so that each starts a sheet of paper, and after them.
pub(crate) fn frame(title: &str, format: Format) -> [String; 3] {
    match format {
        Format::Latex => [
            format!(
                "\\documentclass[a4paper]{{article}}\n{LATEX_FONTS}\n{LATEX_PACKAGES}\n\\begin{{document}}\n"
            ),
            "\\clearpage\\setcounter{page}{1}\n".into(),
            "\\end{document}\n".into(),
        ],
        Format::Html => [
            format!(
                "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
                 <title>{}</title>\n<style>\n{}</style>\n<article>\n",
                escape_html(title),
                include_str!("../web/sheet.css"),
            ),
            "</article>\n<article>\n".into(),
            "</article>\n</html>\n".into(),
        ],
        _ => [String::new(), "\n".into(), String::new()],
    }
}
