//! All that `web/pane.js` needs to show one search, as JSON.

use std::collections::{BTreeSet, HashMap};

use arad_game::Board;
use arad_record::words::{about, terms, title};
use serde_json::{Value, json};

use crate::frames::Frame;
use crate::label::Label;
use crate::layouts::Layout;
use crate::marks::LABEL_SIZE;
use crate::render::svg_shape;
use crate::{Colour, Figure, Point, SearchPicture};

impl SearchPicture {
    /// What `web/pane.js` shows.
    #[doc(hidden)]
    pub fn pane(&self) -> Value {
        let (profile, steps) = (&self.recording.summary.profile, &self.recording.steps);
        let frames = self.frames();
        let agenda = frames.last().map(|frame| frame.agenda.clone()).unwrap_or_default();
        let write = |frame: &Frame| {
            json!({
                "sentence": frame.sentence,
                "line": frame.line,
                "lines": frame.lines,
                "entries": frame.agenda.entries,
                "more": frame.agenda.more,
                "leftOut": frame.agenda.left_out,
                "counters": frame.counters,
                "number": frame.number,
                "isKey": frame.is_key,
                "returned": frame.returned,
            })
        };
        let layouts = self.layouts();
        json!({
            "name": title(profile),
            "about": profile.algorithm.map_or("", about),
            "terms": terms(steps, &self.background),
            "pseudocode": profile.pseudocode.lines(),
            "agenda": { "heading": agenda.heading, "shape": agenda.shape },
            "boards": boards(&frames, &self.boards),
            "layouts": layouts.iter().map(|one| layout(one, frames.len())).collect::<Value>(),
            "isFirstWhole": self.can_be_shown_whole(),
            "frames": frames.iter().map(write).collect::<Value>(),
            "verdict": self.verdict(),
            "hasAnswer": self.recording.summary.conclusion().name() == "found",
        })
    }
}

fn layout(Layout { figure, text_size, is_as_full }: &Layout, steps: usize) -> Value {
    let key = figure.stage.key.iter().map(|entry| {
        let swatch = small_svg(&entry.swatch, (28.0, 20.0));
        json!({ "from": entry.from, "meaning": entry.meaning, "swatch": swatch })
    });
    json!({
        "svg": figure.svg_of_all_steps(),
        "size": figure.size(),
        "textSize": text_size.is_finite().then_some(text_size),
        "isAsFull": is_as_full,
        "key": key.collect::<Value>(),
        "rings": (0..steps).map(|time| figure.stage.rings.get(&time).map(rounded)).collect::<Vec<_>>(),
    })
}

fn rounded(corners: &[Point; 2]) -> [[i64; 2]; 2] {
    corners.map(|(x, y)| [x.round() as i64, y.round() as i64])
}

/// The shapes of a figure that is drawn round the point (0, 0), in a frame of this size.
fn small_svg(figure: &Figure, (width, height): Point) -> String {
    let shapes: String = figure.last_shapes().map(|shape| svg_shape(shape, "")).collect();
    let (left, top) = (-width / 2.0, -height / 2.0);
    format!("<svg viewBox=\"{left:.1} {top:.1} {width:.1} {height:.1}\">{shapes}</svg>")
}

/// The label and the picture of each board that waits in the frontier.
fn boards<'f>(frames: &'f [Frame], boards: &HashMap<String, Board>) -> Vec<(&'f str, String)> {
    let entries = frames.iter().flat_map(|frame| &frame.agenda.entries);
    let labels: BTreeSet<&str> = entries.map(|(name, _)| name.as_str()).collect();
    let draw = |label: &str| {
        let board = Label::of(label, boards.get(label));
        let mut figure = Figure::new("");
        board.paint(&mut figure, (0.0, 0.0), LABEL_SIZE, Colour::INK);
        small_svg(&figure, board.size(LABEL_SIZE))
    };
    let boards = labels.into_iter().filter(|&label| boards.contains_key(label));
    boards.map(|label| (label, draw(label))).collect()
}
