//! Where the picture, the words and the key go on a 16:9 slide.

use std::ops::Range;

use crate::figure::{KeyEntry, text_width};
use crate::layouts::Layout;
use crate::marks::SMALL_PRINT;
use crate::render::MARGIN;
use crate::{Align, Colour, Figure, Pen, Point};

pub(crate) const SLIDE: Point = (1920.0, 1080.0);
/// The space round the edge of a slide, and between its picture and its words.
const PADDING: f64 = 36.0;
const ROOM: Point = (SLIDE.0 - 2.0 * PADDING, SLIDE.1 - 2.0 * PADDING);
/// Words beside the picture take the width that it leaves, within these bounds.
const WIDTH_BESIDE: Range<f64> = 600.0..900.0;
const MOST_HEIGHT_BELOW: f64 = 440.0;
/// The sizes to try for a step's sentence, in turn, until the words of every slide fit.
const SIZES: [f64; 9] = [44.0, 40.0, 36.0, 32.0, 28.0, 24.0, 18.0, 12.0, 6.0];
/// The title and the key are no larger than this.
const SIDE_NOTE: f64 = 28.0;
const LINE_HEIGHT: f64 = 1.25;
const MOST_ENLARGED: f64 = 3.5;
/// Pseudocode is this much of the size of a step's sentence.
const CODE_SHARE: f64 = 0.72;
/// The whole of the pseudocode is shown if that leaves no text smaller than this.
const LEGIBLE: f64 = 20.0;
const COMFORTABLE: f64 = 26.0;

/// What one slide says.
pub(crate) struct Words {
    pub sentence: String,
    pub counters: String,
    /// An index into the lines of the pseudocode.
    pub line: Option<usize>,
    /// Every line that the step runs.
    pub lines: Vec<usize>,
    /// The frontier, the path, or the domains.
    pub list: String,
    /// On the first slide what the numbers mean, and on the last the verdict.
    pub note: String,
}

/// All the words of a set of slides.
pub(crate) struct Talk<'a> {
    pub title: &'a str,
    pub pseudocode: &'a [&'a str],
    pub slides: &'a [Words],
}

/// How much of the pseudocode a slide has.
#[derive(Clone, Copy, PartialEq)]
enum Code {
    Whole,
    CurrentLine,
}

/// How a slide is shared between a picture and the words.
struct Arrangement<'a> {
    picture: &'a Figure,
    room: Point,
    panel: Panel,
    corner: Point,
    /// The size of its smallest text.
    legibility: f64,
}

fn scale_in(room: Point, picture: &Figure) -> f64 {
    let [low, high] = picture.extent();
    let size = ((high.0 - low.0).max(1.0), (high.1 - low.1).max(1.0));
    (room.0 / size.0).min(room.1 / size.1).min(MOST_ENLARGED)
}

/// The words go beside the picture with all of the pseudocode, if that can be read. Otherwise they
/// have only its current line, and go wherever the text is larger.
fn arrange<'a>(layout: &'a Layout, talk: &Talk<'_>) -> Arrangement<'a> {
    let picture = &layout.figure;
    let with = |room, panel: Panel, corner| {
        let legibility = (layout.text_size * scale_in(room, picture)).min(panel.code_size());
        Arrangement { picture, room, panel, corner, legibility }
    };
    let panel_in = |room, code| Panel::fitted(room, talk, code, &picture.stage.key);
    let [low, high] = picture.extent();
    let spare = ROOM.0 - PADDING - (high.0 - low.0) * scale_in(ROOM, picture);
    let width = spare.clamp(WIDTH_BESIDE.start, WIDTH_BESIDE.end);
    let room = (ROOM.0 - PADDING - width, ROOM.1);
    let beside =
        |code| with(room, panel_in((width, ROOM.1), code), (2.0 * PADDING + room.0, PADDING));
    let whole = beside(Code::Whole);
    if whole.legibility >= LEGIBLE {
        return whole;
    }
    let panel = panel_in((ROOM.0, MOST_HEIGHT_BELOW), Code::CurrentLine);
    let room = (ROOM.0, ROOM.1 - PADDING - panel.height.min(MOST_HEIGHT_BELOW));
    let (beside, below) =
        (beside(Code::CurrentLine), with(room, panel, (PADDING, 2.0 * PADDING + room.1)));
    if beside.legibility >= below.legibility { beside } else { below }
}

/// Every slide as one figure, with the first of `layouts` that is large enough, or else the largest.
pub(crate) fn lay_out(layouts: &[Layout], talk: &Talk<'_>) -> Figure {
    let mut best = arrange(&layouts[0], talk);
    // A picture that is not whole anyway may as well be large.
    let wanted = if best.legibility < LEGIBLE { COMFORTABLE } else { LEGIBLE };
    for layout in &layouts[1..] {
        if best.legibility < wanted {
            let other = arrange(layout, talk);
            best = if other.legibility > best.legibility { other } else { best };
        }
    }
    let Arrangement { picture, room, panel, corner, .. } = best;
    let [low, high] = picture.extent();
    let mut figure = Figure::new(talk.title);
    // An unseen line that, with the margin of every figure, gives the slide its size.
    let diagonal = [(MARGIN, MARGIN), (SLIDE.0 - MARGIN, SLIDE.1 - MARGIN)];
    figure.path(diagonal, Pen::line(Colour::WHITE, 0.0));
    let scale = scale_in(room, picture);
    let centred = |room: f64, low: f64, high: f64| PADDING + (room - (low + high) * scale) / 2.0;
    figure.place(picture, scale, (centred(room.0, low.0, high.0), centred(room.1, low.1, high.1)));
    figure.place(&panel.figure, 1.0, corner);
    figure
}

impl Figure {
    fn place(&mut self, other: &Self, scale: f64, origin: Point) {
        let shapes = other.shapes.iter();
        self.shapes.extend(
            shapes.map(|(shape, during)| (shape.scaled(scale).moved(origin), during.clone())),
        );
    }
}

/// The title, the pseudocode, each step's words and the key, written downwards from (0, 0).
struct Panel {
    figure: Figure,
    width: f64,
    height: f64,
    /// The size of a step's sentence.
    size: f64,
}

impl Panel {
    fn fitted((width, most_height): Point, talk: &Talk<'_>, code: Code, key: &[KeyEntry]) -> Self {
        let of_size = |size| Self::new(width, size, talk, code, key);
        let [larger @ .., smallest] = SIZES;
        let fitting = larger.into_iter().map(of_size).find(|panel| panel.height <= most_height);
        fitting.unwrap_or_else(|| of_size(smallest))
    }

    fn new(width: f64, size: f64, talk: &Talk<'_>, code: Code, key: &[KeyEntry]) -> Self {
        let mut panel = Self { figure: Figure::new(""), width, height: 0.0, size };
        let mut below_the_title = 0.0_f64;
        for (time, words) in talk.slides.iter().enumerate() {
            (panel.height, panel.figure.during) = (0.0, Some(time..time + 1));
            let title = format!("{} · {}", talk.title, words.counters);
            panel.paragraph(&title, size.min(SIDE_NOTE), Colour::SLATE);
            below_the_title = below_the_title.max(panel.height);
        }
        (panel.height, panel.figure.during) = (below_the_title, None);
        if code == Code::Whole {
            panel.pseudocode(talk);
        }
        let (top, mut bottom) = (panel.height, panel.height);
        for (time, words) in talk.slides.iter().enumerate() {
            panel.height = top;
            panel.figure.during = Some(time..time + 1);
            panel.paragraph(&words.sentence, size, Colour::INK);
            let line = words.line.and_then(|line| talk.pseudocode.get(line));
            if let Some(line) = line.filter(|_| code == Code::CurrentLine) {
                panel.line_of_code(line.trim_start(), std::iter::once(time));
                panel.height += size / 2.0;
            }
            panel.paragraph(&words.list, (0.8 * size).round(), Colour::BLUE);
            panel.paragraph(&words.note, (0.8 * size).round(), Colour::INK);
            bottom = bottom.max(panel.height);
        }
        panel.height = bottom;
        panel.key(key, (0.8 * size).round().min(SIDE_NOTE));
        panel
    }

    fn code_size(&self) -> f64 {
        (CODE_SHARE * self.size).round()
    }

    fn pseudocode(&mut self, talk: &Talk<'_>) {
        for (place, line) in talk.pseudocode.iter().enumerate() {
            let times = 0..talk.slides.len();
            self.line_of_code(line, times.filter(|&time| talk.slides[time].lines.contains(&place)));
        }
        self.height += self.size / 2.0;
    }

    /// Writes a line at its indentation, and lights it on the slides of these `times`.
    fn line_of_code(&mut self, line: &str, times: impl Iterator<Item = usize>) {
        let size = self.code_size();
        let text = line.trim_start();
        let indent = size * (0.3 + (line.len() - text.len()) as f64 / 4.0);
        let rows = wrapped(text, self.width - indent - size / 2.0, size);
        let half = (self.width / 2.0, size * LINE_HEIGHT * rows.len() as f64 / 2.0);
        let during = self.figure.during.clone();
        for time in times {
            self.figure.during = Some(time..time + 1);
            let centre = (half.0, self.height + half.1);
            self.figure.rectangle(centre, half, 4.0, Pen::solid(Colour::YELLOW));
        }
        self.figure.during = during;
        for (place, row) in rows.iter().enumerate() {
            let left = if place == 0 { indent } else { indent + size / 2.0 };
            let middle = self.height + size * LINE_HEIGHT / 2.0;
            self.figure.text((left, middle), row.trim_end(), size, Align::Start, Colour::INK);
            self.height += size * LINE_HEIGHT;
        }
    }

    fn paragraph(&mut self, text: &str, size: f64, colour: Colour) {
        for line in wrapped(text, self.width, size) {
            let middle = self.height + size * LINE_HEIGHT / 2.0;
            self.figure.text((0.0, middle), line.trim_end(), size, Align::Start, colour);
            self.height += size * LINE_HEIGHT;
        }
        self.height += if text.is_empty() { 0.0 } else { size / 2.0 };
    }

    /// Each entry shows from the step that needs it.
    fn key(&mut self, entries: &[KeyEntry], size: f64) {
        let (scale, row) = (size / SMALL_PRINT, 1.6 * size);
        let (mut x, mut y) = (0.0, self.height + row / 2.0);
        for KeyEntry { from, meaning, swatch } in entries {
            let width = 30.0 * scale + text_width(meaning, size);
            if x > 0.0 && x + width > self.width {
                (x, y) = (0.0, y + row);
            }
            let shapes = swatch.last_shapes().map(|shape| shape.moved((12.0, 0.0)).scaled(scale));
            self.figure.shapes.extend(shapes.map(|shape| (shape.moved((x, y)), *from..usize::MAX)));
            self.figure.during = Some(*from..usize::MAX);
            self.figure.text((x + 30.0 * scale, y), meaning, size, Align::Start, Colour::SLATE);
            x += width + size;
            self.height = y + row / 2.0;
        }
    }
}

/// `text` as lines no wider than `width`. They break between the items of a list where they can,
/// else between words, and within a word only if it is wider than a line.
fn wrapped(text: &str, width: f64, size: f64) -> Vec<String> {
    let fits = |text: &str| text_width(text.trim_end(), size) <= width;
    let mut pieces = vec![text];
    for separator in [" · ", "), ", " ", ""] {
        let split = |piece| {
            if fits(piece) { vec![piece] } else { str::split_inclusive(piece, separator).collect() }
        };
        pieces = pieces.into_iter().flat_map(split).collect();
    }
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line}{piece}")) => line.push_str(piece),
            _ => lines.push(piece.into()),
        }
    }
    lines
}

#[test]
fn lines_break_between_items_then_words_then_letters() {
    assert_eq!(wrapped("aa (1), bb (2), cc (3)", 55.0, 10.0), ["aa (1), ", "bb (2), ", "cc (3)"]);
    assert_eq!(wrapped("aa bbbbbbb", 24.0, 10.0), ["aa b", "bbbb", "bb"]);
}
