//! How a node looks, in trees and networks alike.

use std::ops::Range;

use crate::figure::text_width;
use crate::{Align, Colour, Figure, Pen, Point};

const LONGEST_LABEL: usize = 48;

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

    pub fn last(&self) -> &T {
        &self.0[self.0.len() - 1].1
    }

    /// The value from `step` on, to be changed.
    pub fn edit(&mut self, step: usize) -> &mut T {
        if self.0[self.0.len() - 1].0 < step {
            self.0.push((step, self.last().clone()));
        }
        let last = self.0.len() - 1;
        &mut self.0[last].1
    }

    pub fn spans(&self) -> impl Iterator<Item = (Range<usize>, &T)> {
        let ends = self.0.iter().skip(1).map(|&(step, _)| step).chain([usize::MAX]);
        self.0.iter().zip(ends).map(|((start, value), end)| (*start..end, value))
    }
}

/// A label on one line or a few: a board row by row, or a long name in two halves.
pub(crate) fn label_lines(label: &str) -> Vec<String> {
    let mut label = label.to_owned();
    if let Some((cut, _)) = label.char_indices().nth(LONGEST_LABEL) {
        label.replace_range(cut.., "…");
    }
    let rows: Vec<&str> = label.split('/').collect();
    if (3..=4).contains(&rows.len())
        && rows
            .iter()
            .all(|row| row.len() >= 3 && row.chars().all(|c| c.is_ascii_digit() || c == ','))
    {
        let spaced = |row: &&str| {
            if rows.len() == 3 {
                row.chars().map(String::from).collect::<Vec<_>>().join(" ")
            } else {
                row.replace(',', " ")
            }
        };
        return rows.iter().map(spaced).collect();
    }
    if label.len() == 9 && label.chars().all(|c| "XO.".contains(c)) {
        return [0, 3, 6].map(|row| label[row..row + 3].replace('.', "–")).into();
    }
    let middle =
        label.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(label.len() / 2));
    match middle.filter(|_| label.chars().count() > 11) {
        Some(at) => vec![label[..at].into(), label[at + 1..].into()],
        None => vec![label],
    }
}

/// Half the size of the box for a label, with a line of small print if `detail` is not empty.
pub(crate) fn box_half(lines: &[String], detail: &str) -> Point {
    let widest =
        lines.iter().map(|line| text_width(line, 14.0)).fold(text_width(detail, 11.5), f64::max);
    (
        (widest / 2.0 + 8.0).max(15.0),
        8.0 * lines.len() as f64 + if detail.is_empty() { 6.0 } else { 13.0 },
    )
}

/// Half the width of the badge that holds a number.
pub(crate) fn badge_half(number: usize) -> f64 {
    (text_width(&number.to_string(), 11.0) / 2.0 + 3.0).max(8.5)
}

impl Figure {
    pub(crate) fn node_box(
        &mut self,
        (x, y): Point,
        half: Point,
        (lines, detail): (&[String], &str),
        (pen, ink): (Pen, Colour),
        number: Option<usize>,
    ) {
        self.rectangle((x, y), half, 7.0, pen);
        let top = y - 8.0 * (lines.len() as f64 - 1.0) - if detail.is_empty() { 0.0 } else { 7.0 };
        for (row, line) in lines.iter().enumerate() {
            self.text((x, top + 16.0 * row as f64), line, 14.0, Align::Middle, ink);
        }
        self.text(
            (x, top + 16.0 * lines.len() as f64 - 1.0),
            detail,
            11.5,
            Align::Middle,
            Colour::SLATE,
        );
        if let Some(number) = number {
            let corner = (x - half.0, y - half.1 - 1.0);
            self.rectangle(corner, (badge_half(number), 8.5), 8.5, Pen::solid(Colour::INK));
            self.text(corner, number.to_string(), 11.0, Align::Middle, Colour::WHITE);
        }
    }
}
