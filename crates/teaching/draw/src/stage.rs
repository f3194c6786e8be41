//! The rings and the key of a figure that is shown step by step.

use std::ops::Range;

use crate::figure::{ALWAYS, KeyEntry, Shape};
use crate::{Colour, Figure, Pen, Point, Status};

pub(crate) const RING: Pen = Pen::line(Colour::GREEN, 3.0);

impl Figure {
    /// Shows whatever is drawn next in these `steps` only, or with None in all.
    #[doc(hidden)]
    pub fn show_during(&mut self, steps: Option<Range<usize>>) {
        self.during = steps;
    }

    /// Draws a key below the finished picture, with those entries of the steps' key that have
    /// one of these `meanings`.
    #[doc(hidden)]
    pub fn key_of(&mut self, meanings: &[&str]) {
        let mut entries = self.stage.key.clone();
        entries.retain(|entry| meanings.contains(&entry.meaning.as_str()));
        self.keys(entries.iter().map(|entry| entry.meaning.as_str()), |figure, place, at| {
            let shapes = entries[place].swatch.last_shapes();
            figure.shapes.extend(shapes.map(|shape| (shape.moved(at), ALWAYS)));
        });
    }

    /// Rings the node that `step` is about.
    #[doc(hidden)]
    pub fn ring(&mut self, step: usize, (x, y): Point, half: Point) {
        let during = self.during.replace(step..step + 1);
        self.rectangle((x, y), half, half.0.min(half.1).min(11.0), RING);
        self.during = during;
        self.stage.rings.insert(step, [(x - half.0, y - half.1), (x + half.0, y + half.1)]);
        self.explain_box(step, "this step", RING);
    }

    /// Adds to the key of the steps, from the first in which `meaning` occurs.
    #[doc(hidden)]
    pub fn explain(&mut self, from: usize, meaning: &str, draw: impl FnOnce(&mut Self)) {
        if let Some(entry) = self.stage.key.iter_mut().find(|entry| entry.meaning == meaning) {
            entry.from = entry.from.min(from);
        } else {
            let mut swatch = Self::new("");
            draw(&mut swatch);
            self.stage.key.push(KeyEntry { from, meaning: meaning.into(), swatch });
        }
    }

    /// Adds a small box to the key of the steps.
    #[doc(hidden)]
    pub fn explain_box(&mut self, from: usize, meaning: &str, pen: Pen) {
        self.explain(from, meaning, |swatch| swatch.rectangle((0.0, 0.0), (11.0, 7.0), 3.0, pen));
    }

    pub(crate) fn explain_status(&mut self, from: usize, status: Status, number: Option<usize>) {
        for (pen, meaning) in Status::keys([status].into_iter()) {
            self.explain_box(from, meaning, pen);
        }
        if number.is_some() {
            self.explain(from, "order of expansion", |swatch| {
                swatch.circle((0.0, 0.0), 7.0, Pen::solid(Colour::INK))
            });
        }
    }

    /// The picture with nothing that tells how the search ends.
    pub(crate) fn without_notes(&self) -> Self {
        let shapes = self.shapes[..self.stage.notes_from.unwrap_or(self.shapes.len())].to_vec();
        let mut bare = Self { shapes, stage: self.stage.clone(), ..Self::new("The search so far") };
        bare.stage.is_framed = true;
        bare.stage.key.sort_by_key(|entry| entry.from);
        bare
    }

    /// The same figure with only these steps, which are in order, numbered afresh from 0.
    pub(crate) fn with_only(mut self, steps: &[usize]) -> Self {
        let place = |step| steps.partition_point(|&kept| kept < step);
        self.shapes.retain_mut(|(_, during)| {
            let end = if during.end == usize::MAX { during.end } else { place(during.end) };
            *during = place(during.start)..end;
            during.start < end.min(steps.len())
        });
        self.stage.key.iter_mut().for_each(|entry| entry.from = place(entry.from));
        self
    }

    pub(crate) fn smallest_text(&self) -> Option<f64> {
        let size = |(shape, _): &(Shape, _)| {
            if let Shape::Text(_, _, size, ..) = shape { Some(*size) } else { None }
        };
        self.shapes.iter().filter_map(size).reduce(f64::min)
    }
}
