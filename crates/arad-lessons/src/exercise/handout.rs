use std::path::{Path, PathBuf};

use arad_draw::{DrawError, Figure, ending, write_file};
use arad_teach::{Format, Show, Table, escape_latex, escape_markdown};

const FORMATS: [Format; 3] = [Format::Text, Format::Markdown, Format::Latex];
const PREAMBLE: &str = r"\documentclass[a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern,tikz,graphicx}
\usepackage[margin=2cm]{geometry}
\newsavebox{\figurebox}
\begin{document}
";

#[derive(Clone, Debug)]
enum Part {
    /// In each of the formats.
    Words([String; 3]),
    /// With what stands in for it in plain text.
    Figure(Figure, String),
}

/// A page of questions or of answers.
#[derive(Clone, Debug)]
pub struct Handout {
    pub(super) title: String,
    parts: Vec<Part>,
}

impl Handout {
    pub(super) fn new(title: &str, stamp: &str) -> Self {
        let mut handout = Self { title: title.into(), parts: Vec::new() };
        handout.say([stamp]);
        handout
    }

    pub(super) fn say<S: Into<String>>(&mut self, sentences: impl IntoIterator<Item = S>) {
        self.show(&Table::prose(sentences.into_iter().map(Into::into)));
    }

    pub(super) fn show(&mut self, result: &dyn Show) {
        self.write(|format| result.render(format));
    }

    pub(super) fn write(&mut self, render: impl Fn(Format) -> String) {
        self.parts.push(Part::Words(FORMATS.map(render)));
    }

    pub(super) fn draw(&mut self, figure: Figure, in_words: String) {
        self.parts.push(Part::Figure(figure, in_words));
    }

    /// The page as Markdown with its figure inline, as a LaTeX document, or else as plain text.
    pub fn render(&self, format: Format) -> String {
        self.render_with(format, Figure::svg)
    }

    fn render_with(&self, format: Format, embed: impl Fn(&Figure) -> String) -> String {
        let place = FORMATS.iter().position(|&one| one == format).unwrap_or(0);
        let parts = self.parts.iter().map(|part| match (part, format) {
            (Part::Words(words), _) => words[place].clone(),
            (Part::Figure(figure, _), Format::Markdown) => embed(figure),
            (Part::Figure(figure, _), Format::Latex) => {
                let fitted = r"\ifdim\wd\figurebox>\linewidth\resizebox{\linewidth}{!}{\usebox{\figurebox}}\else\usebox{\figurebox}\fi";
                format!("\\sbox{{\\figurebox}}{{%\n{}}}\n\\begin{{center}}{fitted}\\end{{center}}\n", figure.tikz())
            }
            (Part::Figure(_, in_words), _) => in_words.clone(),
        });
        let body = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n");
        match format {
            Format::Markdown => format!("# {}\n\n{body}", escape_markdown(&self.title)),
            Format::Latex => format!(
                "{PREAMBLE}\\section*{{{}}}\n{body}\\end{{document}}\n",
                escape_latex(&self.title)
            ),
            _ => format!("{}\n\n{body}", self.title),
        }
    }

    /// Saves the page as `.tex`, `.txt`, or `.md` with its figure beside it as `.svg`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), DrawError> {
        self.files(path.as_ref())?.iter().try_for_each(|(path, text)| write_file(path, text))
    }

    /// Each file that [`save`](Self::save) would write, and its text.
    pub fn files(&self, path: &Path) -> Result<Vec<(PathBuf, String)>, DrawError> {
        let format = match ending(path, &["md", "tex", "txt"])? {
            "md" => Format::Markdown,
            "tex" => Format::Latex,
            _ => Format::Text,
        };
        let picture = path.with_extension("svg");
        let mut files = Vec::new();
        for part in self.parts.iter().filter(|_| format == Format::Markdown) {
            if let Part::Figure(figure, _) = part {
                files.push((picture.clone(), figure.svg()));
            }
        }
        let link =
            format!("![The figure](<{}>)\n", picture.file_name().unwrap_or_default().display());
        files.push((path.into(), self.render_with(format, |_| link.clone())));
        Ok(files)
    }
}
