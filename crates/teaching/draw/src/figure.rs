use std::collections::BTreeMap;
use std::ops::Range;

use unicode_width::UnicodeWidthChar;

/// A place in a figure, in pixels: x to the right, y downwards.
pub type Point = (f64, f64);

pub(crate) const ALWAYS: Range<usize> = 0..usize::MAX;

/// A colour, as `0xRRGGBB`. The hues are Okabe and Ito's, which colour-blind readers can tell
/// apart; figures also differ in shape or line wherever they differ in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

#[allow(missing_docs)]
impl Colour {
    pub const INK: Self = Self(0x1A_1A1A);
    pub const SLATE: Self = Self(0x55_5555);
    pub const GREY: Self = Self(0x8C_8C8C);
    pub const MIST: Self = Self(0xE6_E6E6);
    pub const WHITE: Self = Self(0xFF_FFFF);
    pub const BLUE: Self = Self(0x00_72B2);
    pub const PALE_BLUE: Self = Self(0xCF_E6F5);
    pub const RED: Self = Self(0xD5_5E00);
    pub const PALE_RED: Self = Self(0xFA_D9BF);
    pub const YELLOW: Self = Self(0xFB_F3A6);
    pub const GREEN: Self = Self(0x00_9E73);
    pub const PURPLE: Self = Self(0xCC_79A7);
    pub const BROWN: Self = Self(0xC2_A383);
    pub const ORANGE: Self = Self(0xE6_9F00);
}

/// How a shape is outlined and filled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub(crate) line: Colour,
    pub(crate) width: f64,
    pub(crate) is_dashed: bool,
    pub(crate) fill: Option<Colour>,
}

impl Pen {
    /// A line of this colour and width.
    pub const fn line(line: Colour, width: f64) -> Self {
        Self { line, width, is_dashed: false, fill: None }
    }

    /// A fill with no outline.
    pub const fn solid(colour: Colour) -> Self {
        Self::line(colour, 0.0).filled(colour)
    }

    /// The same, filled.
    pub const fn filled(self, fill: Colour) -> Self {
        Self { fill: Some(fill), ..self }
    }

    /// The same, dashed.
    pub const fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }
}

/// Which part of a text is at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// Closed if the pen fills.
    Path(Vec<Point>, Pen),
    /// Centre, half size and corner radius.
    Box(Point, Point, f64, Pen),
    Text(Point, String, f64, Align, Colour),
    /// A place to click on a page: its centre, its half size and its name.
    Target(Point, Point, String),
}

/// A picture as plain shapes. It grows to hold whatever is drawn.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub(crate) title: String,
    pub(crate) shapes: Vec<(Shape, Range<usize>)>,
    /// The same picture as nodes and edges, if it has such a form.
    pub(crate) dot: Option<String>,
    /// The steps during which the shapes now being drawn are shown.
    pub(crate) during: Option<Range<usize>>,
    pub(crate) stage: Stage,
}

/// What a figure needs besides its shapes to be shown step by step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stage {
    /// Where the finished picture's key and captions begin among the shapes. They tell the ending.
    pub notes_from: Option<usize>,
    pub key: Vec<KeyEntry>,
    /// Whether it goes in a frame of a page's, and so needs hardly any margin of its own.
    pub is_framed: bool,
    /// The corners of the ring round each step's node.
    pub rings: BTreeMap<usize, [Point; 2]>,
}

#[derive(Clone, Debug)]
pub(crate) struct KeyEntry {
    /// The first step in which it occurs.
    pub from: usize,
    pub meaning: String,
    /// Drawn round the point (0, 0).
    pub swatch: Figure,
}

/// The width of `text` in a Helvetica-like face, erring on the wide side.
pub fn text_width(text: &str, size: f64) -> f64 {
    let width = |letter: char| match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | ';' | '\'' | '[' | ']' | '/' | 'f'
        | 't' => 0.31,
        'r' | '(' | ')' | '-' => 0.37,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '∞' | '→' | '…' => 0.97,
        _ if letter.is_uppercase() || "=+≥≤<>".contains(letter) => 0.73,
        _ => 0.57 * letter.width().unwrap_or(1) as f64,
    };
    size * text.chars().map(width).sum::<f64>()
}

impl Shape {
    pub(crate) fn scaled(&self, scale: f64) -> Self {
        let point = |&(x, y): &Point| (x * scale, y * scale);
        // Widths and sizes are written out in full, so they are kept short.
        let length = |length: f64| (length * scale * 1000.0).round() / 1000.0;
        let pen = |pen: &Pen| Pen { width: length(pen.width), ..*pen };
        match self {
            Self::Path(points, line) => Self::Path(points.iter().map(point).collect(), pen(line)),
            Self::Box(centre, half, radius, line) => {
                Self::Box(point(centre), point(half), radius * scale, pen(line))
            }
            Self::Text(at, text, size, align, colour) => {
                Self::Text(point(at), text.clone(), length(*size), *align, *colour)
            }
            Self::Target(centre, half, name) => {
                Self::Target(point(centre), point(half), name.clone())
            }
        }
    }

    pub(crate) fn moved(&self, (across, down): Point) -> Self {
        let mut moved = self.clone();
        let points = match &mut moved {
            Self::Path(points, _) => &mut points[..],
            Self::Box(at, ..) | Self::Text(at, ..) | Self::Target(at, ..) => {
                std::slice::from_mut(at)
            }
        };
        for (x, y) in points {
            *x += across;
            *y += down;
        }
        moved
    }

    pub(crate) fn is_centred_on(&self, point: Point) -> bool {
        matches!(self, Self::Box(centre, ..) if *centre == point)
    }

    /// The top left and bottom right corners.
    pub(crate) fn extent(&self) -> [Point; 2] {
        match self {
            Self::Path(points, _) => hull(points.iter().copied()),
            &(Self::Box((x, y), (w, h), ..) | Self::Target((x, y), (w, h), _)) => {
                [(x - w, y - h), (x + w, y + h)]
            }
            Self::Text((x, y), text, size, align, _) => {
                let width = text_width(text, *size);
                let left = x - width * f64::from(*align as u8) / 2.0;
                [(left, y - size / 2.0), (left + width, y + size / 2.0)]
            }
        }
    }
}

/// Whether two boxes overlap, given their corners.
pub(crate) fn meet([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    a.0 < d.0 && c.0 < b.0 && a.1 < d.1 && c.1 < b.1
}

pub(crate) fn hull(points: impl Iterator<Item = Point>) -> [Point; 2] {
    let corners = points.map(|point| [point, point]);
    corners
        .reduce(|[low, high], [(x, y), _]| {
            [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
        })
        .unwrap_or_default()
}

impl Figure {
    /// An empty figure. `title` is for readers who cannot see it.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    fn add(&mut self, shape: Shape) {
        self.shapes.push((shape, self.during.clone().unwrap_or(ALWAYS)));
    }

    /// Draws a line through `points`, or with a pen that fills, a polygon.
    pub fn path(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.add(Shape::Path(points.into(), pen));
    }

    /// Draws a rectangle, given half its width and height, with corners of this `radius`.
    pub fn rectangle(&mut self, centre: Point, half: Point, radius: f64, pen: Pen) {
        self.add(Shape::Box(centre, half, radius, pen));
    }

    /// Draws a circle.
    pub fn circle(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.rectangle(centre, (radius, radius), radius, pen);
    }

    /// Writes one line of text, centred on the height of `at`.
    pub fn text(
        &mut self,
        at: Point,
        text: impl Into<String>,
        size: f64,
        align: Align,
        colour: Colour,
    ) {
        let text: String = text.into();
        if !text.trim().is_empty() {
            self.add(Shape::Text(
                at,
                text.replace(|c: char| c.is_control() || "\u{FFFE}\u{FFFF}".contains(c), " "),
                size,
                align,
                colour,
            ));
        }
    }

    /// Marks a rectangle as something to click on a page, such as a move. No file shows it.
    #[doc(hidden)]
    pub fn target(&mut self, centre: Point, half: Point, name: impl Into<String>) {
        self.add(Shape::Target(centre, half, name.into()));
    }

    /// The top left and bottom right corners of what is drawn.
    pub fn extent(&self) -> [Point; 2] {
        hull(self.shapes.iter().flat_map(|(shape, _)| shape.extent()))
    }

    /// Writes a sentence below everything else, on as many lines as it needs.
    pub fn caption(&mut self, sentence: &str) {
        self.stage.notes_from.get_or_insert(self.shapes.len());
        let [(left, _), (right, bottom)] = self.extent();
        let mut lines = vec![String::new()];
        for word in sentence.split_inclusive(' ') {
            match lines.last_mut() {
                Some(line)
                    if text_width(line, 13.0) + text_width(word, 13.0)
                        < (right - left).max(480.0) =>
                {
                    line.push_str(word)
                }
                _ => lines.push(word.into()),
            }
        }
        for (row, line) in lines.iter().enumerate() {
            self.text(
                (left, bottom + 18.0 + 18.0 * row as f64),
                line.trim_end(),
                13.0,
                Align::Start,
                Colour::SLATE,
            );
        }
    }

    /// Draws a key below everything else: a small box for each pen, and what it means.
    pub fn legend(&mut self, keys: &[(Pen, &str)]) {
        self.keys(keys.iter().map(|&(_, meaning)| meaning), |figure, place, at| {
            figure.rectangle(at, (11.0, 7.0), 3.0, keys[place].0)
        });
    }

    pub(crate) fn keys<'a>(
        &mut self,
        meanings: impl Iterator<Item = &'a str>,
        swatch: impl Fn(&mut Self, usize, Point),
    ) {
        self.stage.notes_from.get_or_insert(self.shapes.len());
        let [(left, _), (right, bottom)] = self.extent();
        let (mut x, mut y) = (left, bottom + 28.0);
        for (place, meaning) in meanings.enumerate() {
            let width = 46.0 + text_width(meaning, 13.0);
            if x > left && x + width > right.max(left + 480.0) + 18.0 {
                (x, y) = (left, y + 23.0);
            }
            swatch(self, place, (x + 11.0, y));
            self.text((x + 28.0, y), meaning, 13.0, Align::Start, Colour::SLATE);
            x += width;
        }
    }

    /// Gives the figure a DOT form: a table with these fills and texts, row by row.
    pub fn as_table(&mut self, rows: impl Iterator<Item = Vec<(Colour, String)>>) {
        let cell = |(Colour(fill), text): &(Colour, String)| {
            format!(
                "<td width=\"18\" height=\"18\" bgcolor=\"#{fill:06X}\">{}</td>",
                arad_tables::escape_html(text)
            )
        };
        let rows: Vec<String> = rows
            .map(|row| format!("<tr>{}</tr>", row.iter().map(cell).collect::<String>()))
            .collect();
        self.dot = Some(format!(
            "  table [shape=plain, style=\"\", label=<<table border=\"0\" cellspacing=\"1\">\n{}\n</table>>]\n",
            rows.join("\n")
        ));
    }

    /// The pairs of texts that overlap in the finished picture. There should be none.
    pub fn overlapping_texts(&self) -> Vec<(&str, &str)> {
        let texts = self.last_shapes().filter_map(|shape| {
            if let Shape::Text(_, text, ..) = shape {
                Some((text.as_str(), shape.extent()))
            } else {
                None
            }
        });
        let texts: Vec<_> = texts.collect();
        let pairs = texts
            .iter()
            .enumerate()
            .flat_map(|(i, one)| texts[..i].iter().map(move |other| (one, other)));
        pairs
            .filter(|(one, other)| meet(one.1, other.1))
            .map(|(one, other)| (one.0, other.0))
            .collect()
    }

    pub(crate) fn last_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.shapes_at(usize::MAX - 1)
    }

    /// What is to be seen at `step`.
    pub(crate) fn shapes_at(&self, step: usize) -> impl Iterator<Item = &Shape> {
        let shapes = self.shapes.iter().filter(move |(_, during)| during.contains(&step));
        shapes.map(|(shape, _)| shape).filter(|shape| !matches!(shape, Shape::Target(..)))
    }
}
