//! How a node looks, in trees and networks alike.

use std::ops::Range;

use crate::figure::text_width;
use crate::label::Label;
use crate::{Align, Colour, Figure, Pen, Point};

pub(crate) const LABEL_SIZE: f64 = 15.0;
/// No text in a tree or a network is smaller, so that a page can keep all of it readable.
pub(crate) const SMALL_PRINT: f64 = 13.0;

/// What has become of a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// Nothing yet.
    #[default]
    Plain,
    /// It was expanded.
    Expanded,
    /// It is in the frontier.
    Frontier,
    /// A limit stopped it.
    CutOff,
    /// It was dropped as a repeat.
    Dropped,
    /// It was never generated, because of a cut.
    Pruned,
    /// It is on the solution.
    Solution,
    /// The player to move there wins.
    Winning,
    /// The player to move there loses.
    Losing,
    /// It breaks a constraint, or leaves a variable no value.
    Failed,
}

impl Status {
    /// The pen for its box.
    pub fn pen(self) -> Pen {
        match self {
            Self::Plain => Pen::line(Colour::INK, 1.2).filled(Colour::WHITE),
            Self::Expanded | Self::Winning => {
                Pen::line(Colour::BLUE, 1.2).filled(Colour::PALE_BLUE)
            }
            Self::Frontier => Pen::line(Colour::INK, 1.4).dashed().filled(Colour::YELLOW),
            Self::CutOff => Pen::line(Colour::INK, 1.0).dashed().filled(Colour::WHITE),
            Self::Dropped => Pen::solid(Colour::MIST),
            Self::Failed => Pen::line(Colour::GREY, 1.0).filled(Colour::MIST),
            Self::Pruned => Pen::line(Colour::GREY, 1.0).dashed().filled(Colour::MIST),
            Self::Solution | Self::Losing => Pen::line(Colour::RED, 3.0).filled(Colour::PALE_RED),
        }
    }

    pub(crate) fn ink(self) -> Colour {
        if matches!(self, Self::Dropped | Self::Pruned | Self::Failed) {
            Colour::SLATE
        } else {
            Colour::INK
        }
    }

    /// The keys for those of `statuses` that need one.
    pub(crate) fn keys(statuses: impl Iterator<Item = Self>) -> Vec<(Pen, &'static str)> {
        let meanings = [
            "",
            "expanded",
            "frontier",
            "cut off",
            "dropped as a repeat",
            "pruned",
            "solution",
            "the player to move wins",
            "the player to move loses",
            "inconsistent",
        ];
        let used: std::collections::BTreeSet<Self> =
            statuses.filter(|&status| status != Self::Plain).collect();
        used.into_iter().map(|status| (status.pen(), meanings[status as usize])).collect()
    }
}

/// A value that changes from step to step.
#[derive(Clone, Debug)]
pub(crate) struct Timeline<T>(Vec<(usize, T)>);

impl<T: Clone> Timeline<T> {
    pub fn new(step: usize, first: T) -> Self {
        Self(vec![(step, first)])
    }

    pub fn begins(&self) -> usize {
        self.0[0].0
    }

    pub fn last_changed(&self) -> usize {
        self.0[self.0.len() - 1].0
    }

    pub fn last(&self) -> &T {
        &self.0[self.0.len() - 1].1
    }

    /// The value at `step`, and the step since which it has held.
    pub fn at(&self, step: usize) -> (usize, &T) {
        let place = self.0.partition_point(|&(since, _)| since <= step).saturating_sub(1);
        (self.0[place].0, &self.0[place].1)
    }

    /// The value from `step` on, to be changed.
    pub fn edit(&mut self, step: usize) -> &mut T {
        if self.0[self.0.len() - 1].0 < step {
            self.0.push((step, self.last().clone()));
        }
        let last = self.0.len() - 1;
        &mut self.0[last].1
    }

    pub fn set(&mut self, step: usize, value: T)
    where
        T: PartialEq,
    {
        if *self.last() != value {
            *self.edit(step) = value;
        }
    }

    pub fn spans(&self) -> impl Iterator<Item = (Range<usize>, &T)> {
        let ends = self.0.iter().skip(1).map(|&(step, _)| step).chain([usize::MAX]);
        self.0.iter().zip(ends).map(|((start, value), end)| (*start..end, value))
    }
}

/// Half the size of the box for a label, with a line of small print if `detail` is not empty.
pub(crate) fn box_half(label: &Label, detail: &str) -> Point {
    let (width, height) = label.size(LABEL_SIZE);
    let widest = width.max(text_width(detail, SMALL_PRINT));
    ((widest / 2.0 + 8.0).max(15.0), height / 2.0 + if detail.is_empty() { 6.0 } else { 14.0 })
}

/// Half the width of the badge that holds a number.
pub(crate) fn badge_half(number: usize) -> f64 {
    (text_width(&number.to_string(), SMALL_PRINT) / 2.0 + 3.0).max(9.5)
}

impl Figure {
    pub(crate) fn node_box(
        &mut self,
        (x, y): Point,
        half: Point,
        (label, detail): (&Label, &str),
        (pen, ink): (Pen, Colour),
        number: Option<usize>,
    ) {
        self.rectangle((x, y), half, 7.0, pen);
        let middle = y - if detail.is_empty() { 0.0 } else { 8.0 };
        label.paint(self, (x, middle), LABEL_SIZE, ink);
        let below = middle + label.size(LABEL_SIZE).1 / 2.0 + 9.0;
        self.text((x, below), detail, SMALL_PRINT, Align::Middle, Colour::SLATE);
        if let Some(number) = number {
            let corner = (x - half.0, y - half.1 - 1.0);
            self.rectangle(corner, (badge_half(number), 9.5), 9.5, Pen::solid(Colour::INK));
            self.text(corner, number.to_string(), SMALL_PRINT, Align::Middle, Colour::WHITE);
        }
    }
}
