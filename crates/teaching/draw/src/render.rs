//! A figure as SVG, TikZ and DOT.

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

use arad_tables::{LATEX_FONTS, escape_html, escape_latex};

use crate::figure::{ALWAYS, Shape};
use crate::stage::RING;
use crate::{Colour, DrawError, Figure, Pen, ending, write_file};

pub(crate) const MARGIN: f64 = 14.0;

/// TeX can measure no more than 16,383 points, so a picture is scaled down to this many pixels.
const LARGEST_IN_TEX: f64 = 15_000.0;

/// Lines as one DOT label.
pub(crate) fn dot_label<S: AsRef<str>>(lines: impl IntoIterator<Item = S>) -> String {
    let escape_row = |row: &str| {
        row.replace(char::is_control, " ")
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    };
    let escape = |text: S| {
        arad_text::rows_of(text.as_ref())
            .into_iter()
            .map(escape_row)
            .collect::<Vec<_>>()
            .join("\\n")
    };
    format!(
        "\"{}\"",
        lines
            .into_iter()
            .map(escape)
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join("\\n")
    )
}

pub(crate) fn dot_style(pen: Pen) -> String {
    let (Colour(line), Colour(fill)) = (pen.line, pen.fill.unwrap_or(Colour::WHITE));
    let styles = [pen.fill.map(|_| "filled,rounded"), pen.is_dashed.then_some("dashed")];
    let style = styles.into_iter().flatten().collect::<Vec<_>>().join(",");
    format!(
        "color=\"#{line:06X}\", fillcolor=\"#{fill:06X}\", penwidth={}, style=\"{style}\"",
        pen.width
    )
}

fn svg_pen(pen: Pen) -> String {
    let fill = pen.fill.map_or("none".into(), |Colour(fill)| format!("#{fill:06X}"));
    let dashes = if pen.is_dashed { " stroke-dasharray=\"5 3\"" } else { "" };
    let line = (pen.width > 0.0)
        .then(|| format!(" stroke=\"#{:06X}\" stroke-width=\"{}\"{dashes}", pen.line.0, pen.width));
    format!("fill=\"{fill}\"{}", line.unwrap_or_default())
}

pub(crate) fn svg_shape(shape: &Shape, extra: &str) -> String {
    match shape {
        Shape::Path(points, pen) => {
            let points: Vec<String> =
                points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
            let element = if pen.fill.is_some() { "polygon" } else { "polyline" };
            format!("<{element}{extra} points=\"{}\" {}/>\n", points.join(" "), svg_pen(*pen))
        }
        &Shape::Box((x, y), (w, h), radius, pen) => {
            let corners = if radius > 0.0 {
                format!("rx=\"{radius:.1}\"")
            } else {
                "shape-rendering=\"crispEdges\"".into()
            };
            format!(
                "<rect{extra} x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{:.1}\" {corners} {}/>\n",
                x - w,
                y - h,
                2.0 * w,
                2.0 * h,
                svg_pen(pen)
            )
        }
        Shape::Target((x, y), (w, h), name) => format!(
            "<rect{extra} class=\"target\" role=\"button\" aria-label=\"{}\" x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{:.1}\" rx=\"6\" fill=\"transparent\"/>\n",
            escape_html(name),
            x - w,
            y - h,
            2.0 * w,
            2.0 * h
        ),
        Shape::Text((x, y), text, size, align, Colour(colour)) => {
            let (anchor, baseline) = (["start", "middle", "end"][*align as usize], y + 0.35 * size);
            format!(
                "<text{extra} x=\"{x:.1}\" y=\"{baseline:.1}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"#{colour:06X}\">{}</text>\n",
                escape_html(text)
            )
        }
    }
}

fn tikz_colour(Colour(colour): Colour) -> String {
    let [_, red, green, blue] = colour.to_be_bytes();
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

fn tikz_pen(pen: Pen) -> String {
    let line = (pen.width > 0.0)
        .then(|| format!("draw={},line width={:.2}pt", tikz_colour(pen.line), 0.75 * pen.width));
    let parts = [
        line,
        pen.fill.map(|fill| format!("fill={}", tikz_colour(fill))),
        pen.is_dashed.then(|| "dashed".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(",")
}

pub(crate) fn tikz_shape(shape: &Shape) -> String {
    match shape {
        Shape::Path(points, pen) => {
            let points: Vec<String> =
                points.iter().map(|(x, y)| format!("({x:.1},{y:.1})")).collect();
            format!(
                "\\path[{}] {}{};\n",
                tikz_pen(*pen),
                points.join(" -- "),
                if pen.fill.is_some() { " -- cycle" } else { "" }
            )
        }
        &Shape::Box((x, y), (w, h), radius, pen) => {
            format!(
                "\\path[{},rounded corners={:.1}pt] ({:.1},{:.1}) rectangle ({:.1},{:.1});\n",
                tikz_pen(pen),
                0.75 * radius,
                x - w,
                y - h,
                x + w,
                y + h
            )
        }
        Shape::Target(..) => String::new(),
        Shape::Text((x, y), text, size, align, colour) => {
            let (anchor, points) =
                (["base west", "base", "base east"][*align as usize], 0.75 * size);
            let font = format!("\\sffamily\\fontsize{{{points:.1}}}{{{points:.1}}}\\selectfont");
            format!(
                "\\node[anchor={anchor},text={},font={font}] at ({x:.1},{:.1}) {{{}}};\n",
                tikz_colour(*colour),
                y + 0.35 * size,
                escape_latex(text)
            )
        }
    }
}

impl Figure {
    /// The figure as an SVG file.
    pub fn svg(&self) -> String {
        self.svg_around(&self.last_shapes().map(|shape| svg_shape(shape, "")).collect::<String>())
    }

    /// The SVG with the shapes of every step. A group's `data-during` lists the steps at which it comes
    /// and goes. One ring stands for those of all the steps, and the page moves it.
    #[doc(hidden)]
    pub fn svg_of_all_steps(&self) -> String {
        let mut svg = String::new();
        let is_ring = |shape: &Shape| matches!(shape, Shape::Box(.., pen) if *pen == RING);
        let mut has_ring = false;
        let runs: Vec<_> = self
            .shapes
            .chunk_by(|one, next| one.1 == next.1 && is_ring(&one.0) == is_ring(&next.0))
            .collect();
        let comes_back = |one: &&[(Shape, Range<usize>)], next: &&[(Shape, Range<usize>)]| {
            one.iter().map(|(shape, _)| shape).eq(next.iter().map(|(shape, _)| shape))
                && one[0].1.end <= next[0].1.start
        };
        for repeats in runs.chunk_by(comes_back) {
            let (first, during) = &repeats[0][0];
            let shapes =
                || repeats[0].iter().map(|(shape, _)| svg_shape(shape, "")).collect::<String>();
            if *during == ALWAYS {
                svg += &shapes();
            } else if !is_ring(first) {
                let times = repeats.iter().flat_map(|run| [run[0].1.start, run[0].1.end]);
                let times: Vec<_> =
                    times.filter(|&time| time != usize::MAX).map(|time| time.to_string()).collect();
                let _ = write!(svg, "<g data-during=\"{}\">{}</g>", times.join(" "), shapes());
            } else if !std::mem::replace(&mut has_ring, true) {
                svg += &svg_shape(first, " class=\"ring\"");
            }
        }
        self.svg_around(&svg)
    }

    /// The width and the height of its SVG.
    #[doc(hidden)]
    pub fn size(&self) -> (f64, f64) {
        let [(left, top), (right, bottom)] = self.extent();
        (right - left + 2.0 * self.margin(), bottom - top + 2.0 * self.margin())
    }

    fn margin(&self) -> f64 {
        if self.stage.is_framed { 4.0 } else { MARGIN }
    }

    fn svg_around(&self, shapes: &str) -> String {
        format!("{}{shapes}</svg>\n", self.svg_opening())
    }

    /// All of its SVG that comes before the shapes.
    pub(crate) fn svg_opening(&self) -> String {
        let ([(left, top), _], (width, height)) = (self.extent(), self.size());
        let (x, y) = (left - self.margin(), top - self.margin());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x:.0} {y:.0} {width:.0} {height:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" \
             role=\"img\" font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\" stroke-linejoin=\"round\">\n<title>{}</title>\n\
             <rect x=\"{x:.0}\" y=\"{y:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" fill=\"#FFFFFF\"/>\n",
            escape_html(&self.title)
        )
    }

    /// The figure as a `tikzpicture`, to put in a document that loads TikZ.
    pub fn tikz(&self) -> String {
        self.tikz_around(|fitted| {
            self.last_shapes().map(|shape| tikz_shape(&fitted(shape))).collect()
        })
    }

    /// A `tikzpicture` round what `shapes` writes, given the means to fit a shape to what TeX can measure.
    pub(crate) fn tikz_around(
        &self,
        shapes: impl FnOnce(&dyn Fn(&Shape) -> Shape) -> String,
    ) -> String {
        let [(left, top), (right, bottom)] = self.extent();
        let scale = (LARGEST_IN_TEX
            / [right - left, bottom - top, -left, -top, right, bottom]
                .into_iter()
                .fold(1.0, f64::max))
        .min(1.0);
        let shapes = shapes(&|shape| shape.scaled(scale));
        format!(
            "\\begin{{tikzpicture}}[x=0.75pt,y=-0.75pt,inner sep=0pt,line join=round]\n{shapes}\\end{{tikzpicture}}\n"
        )
    }

    /// The figure as a LaTeX document of its own.
    pub fn tex(&self) -> String {
        let class = "\\documentclass[tikz,border=10pt]{standalone}";
        format!("{class}\n{LATEX_FONTS}\n\\begin{{document}}\n{}\\end{{document}}\n", self.tikz())
    }

    /// The figure in DOT, for Graphviz to lay out. A plot has no such form.
    pub fn dot(&self) -> Option<String> {
        let font = "fontname=Helvetica";
        let (title, body) = (dot_label(self.title.split_inclusive(". ")), self.dot.as_ref()?);
        Some(format!(
            "digraph {{\n  graph [{font}, label={title}]\n  node [{font}, shape=box]\n  edge [{font}]\n{body}}}\n"
        ))
    }

    /// Saves the figure as `.svg`, `.tex` or `.dot`. On failure, an existing file stays as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), DrawError> {
        write_file(&path, &self.text_for(path.as_ref())?)
    }

    /// What [`save`](Self::save) would write to `path`.
    pub fn text_for(&self, path: &Path) -> Result<String, DrawError> {
        let allowed: &[&str] =
            if self.dot.is_some() { &["svg", "tex", "dot"] } else { &["svg", "tex"] };
        Ok(match ending(path, allowed)? {
            "svg" => self.svg(),
            "tex" => self.tex(),
            _ => self.dot().unwrap_or_default(),
        })
    }
}
