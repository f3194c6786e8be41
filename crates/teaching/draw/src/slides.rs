//! A search as 16:9 slides: one for each step, all in one layout.

use std::fmt::Write;

use arad_search::{Budget, SearchError};
use arad_tables::LATEX_FONTS;

use crate::figure::{ALWAYS, Shape};
use crate::frames::Frame;
use crate::layouts::Layout;
use crate::page::title;
use crate::render::{svg_shape, tikz_shape};
use crate::slide_layout::{SLIDE, Talk, Words, lay_out};
use crate::{DrawError, Figure, SearchPicture};
use arad_record::words::terms;

const MOST_SLIDES: usize = 600;
/// TeX sets a slide at this scale and then resizes it, so that its fonts are of ordinary sizes.
const SCALE_IN_TEX: f64 = 0.5;

impl SearchPicture {
    /// Leaves out of its slides each step that neither cuts nor backs a value up, but for the first
    /// and the last. A search that has no such step is refused.
    pub fn with_only_key_steps(self) -> Result<Self, DrawError> {
        if !self.frames().iter().any(|frame| frame.is_key) {
            return Err(DrawError::Refused(
                "no step of this search cuts or backs a value up".into(),
            ));
        }
        Ok(Self { has_only_key_steps: true, ..self })
    }

    /// Each step's number, and one figure that holds every slide.
    fn slides(&self) -> Result<(Vec<usize>, Figure), DrawError> {
        let frames = self.frames();
        let last = frames.len().saturating_sub(1);
        let is_kept = |(time, frame): &(usize, Frame)| {
            !self.has_only_key_steps || frame.is_key || [0, last].contains(time)
        };
        let (times, frames): (Vec<_>, Vec<_>) =
            frames.into_iter().enumerate().filter(is_kept).unzip();
        if frames.len() > MOST_SLIDES {
            let count = frames.len();
            return Err(DrawError::Refused(format!(
                "the search has {count} steps, and slides hold at most {MOST_SLIDES}; draw a smaller one, or a page"
            )));
        }
        let numbers = frames.iter().map(|frame| frame.number).collect();
        let words_of = |Frame { number, sentence, line, lines, agenda, counters, .. }| Words {
            sentence: format!("Step {number}. {sentence}"),
            counters,
            line,
            lines,
            list: agenda.line(),
            note: String::new(),
        };
        let mut words: Vec<Words> = frames.into_iter().map(words_of).collect();
        if let Some(first) = words.first_mut() {
            first.note = terms(&self.recording.steps, &self.background);
        }
        if let Some(last) = words.last_mut() {
            last.note = self.verdict();
        }
        let pseudocode = self.recording.summary.profile.pseudocode.lines();
        let talk = Talk { title: &title(&[self]), pseudocode: &pseudocode, slides: &words };
        let layouts = self.layouts().into_iter();
        let layouts = layouts.map(|one| Layout { figure: one.figure.with_only(&times), ..one });
        Ok((numbers, lay_out(&layouts.collect::<Vec<_>>(), &talk)))
    }

    /// The size of the smallest text on any slide, in pixels.
    #[doc(hidden)]
    pub fn smallest_text_on_slides(&self) -> Result<f64, DrawError> {
        Ok(self.slides()?.1.smallest_text().unwrap_or(f64::INFINITY))
    }

    /// Each step's number, as in the trace, and its slide as an SVG of 1920 by 1080 pixels. All
    /// have the same layout. More than 600 steps are refused.
    pub fn svg_frames(&self) -> Result<Vec<(usize, String)>, DrawError> {
        self.svg_frames_within(&Budget::unlimited())
    }

    /// The same, within the time and memory of `budget`.
    #[doc(hidden)]
    pub fn svg_frames_within(&self, budget: &Budget) -> Result<Vec<(usize, String)>, DrawError> {
        let (numbers, figure) = self.slides()?;
        // Most shapes are on many slides, so each is written only once.
        let drawn = figure.shapes.iter().filter(|(shape, _)| !matches!(shape, Shape::Target(..)));
        let shapes: Vec<_> = drawn.map(|(shape, during)| (svg_shape(shape, ""), during)).collect();
        let (opening, mut frames) = (figure.svg_opening(), Vec::new());
        let mut bytes = 0;
        for (time, number) in numbers.into_iter().enumerate() {
            let shown = shapes.iter().filter(|(_, during)| during.contains(&time));
            let shown: String = shown.map(|(svg, _)| svg.as_str()).collect();
            let svg = format!("{opening}{shown}</svg>\n");
            bytes += svg.len();
            budget.check(bytes).map_err(SearchError::from)?;
            frames.push((number, svg));
        }
        Ok(frames)
    }

    /// A Beamer document of one frame, with an overlay for each step. More than 600 are refused.
    pub fn beamer(&self) -> Result<String, DrawError> {
        let (numbers, figure) = self.slides()?;
        let picture = figure.tikz_around(|_| {
            let (width, height) = (SLIDE.0 * SCALE_IN_TEX, SLIDE.1 * SCALE_IN_TEX);
            let mut code = format!("\\useasboundingbox (0,0) rectangle ({width},{height});\n");
            for run in figure.shapes.chunk_by(|one, next| one.1 == next.1) {
                let shapes: String =
                    run.iter().map(|(shape, _)| tikz_shape(&shape.scaled(SCALE_IN_TEX))).collect();
                let during = &run[0].1;
                if *during == ALWAYS {
                    code += &shapes;
                } else if during.start < numbers.len() && !shapes.is_empty() {
                    let (first, last) = (during.start + 1, during.end.min(numbers.len()));
                    let _ = writeln!(code, "\\only<{first}-{last}>{{{shapes}}}");
                }
            }
            code
        });
        Ok(format!(
            "\\documentclass[aspectratio=169]{{beamer}}\n\\usepackage{{tikz}}\n{LATEX_FONTS}\n\\setbeamertemplate{{navigation symbols}}{{}}\n\
\\begin{{document}}\n\\begin{{frame}}[plain]\n\\makebox[\\textwidth]{{\\resizebox{{0.97\\paperwidth}}{{!}}{{%\n\
{}}}}}\n\\end{{frame}}\n\\end{{document}}\n",
            picture.trim_end()
        ))
    }
}
