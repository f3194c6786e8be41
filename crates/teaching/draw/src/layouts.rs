//! The ways to show a search step by step. Whoever has the room takes the first that is legible there.

use crate::tree::Forest;
use crate::{Figure, Network, Point, SearchPicture};

/// Typical rooms, in a figure's own units: a slide, a lecture, half of a screen, and a phone.
const ROOMS: [Point; 4] = [(900.0, 400.0), (660.0, 320.0), (560.0, 350.0), (430.0, 400.0)];
/// How much wider than high a map may be made.
const SHAPES_OF_MAPS: [f64; 5] = [2.2, 1.9, 1.65, 1.45, 1.1];
/// A larger tree could not be made out whole, and would only slow a page down.
const MOST_NODES_WHOLE: usize = 400;
/// A game tree of this size, with no boards, is an exam's, which is better small than folded.
const MOST_NODES_OF_AN_EXAM: usize = 64;
/// The text of such a tree may be this much of the size that is wanted.
const SHARE_FOR_AN_EXAM: f64 = 0.6;

/// What a picture's other layouts are made from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Tree(Forest),
    Map(Network),
    /// The layouts themselves, each plainer than the one before.
    Plainer(Vec<Figure>),
}

/// One way to show every step.
pub(crate) struct Layout {
    pub figure: Figure,
    /// The size that its smallest text counts as. Infinite if it has no text that must be read.
    pub text_size: f64,
    /// Whether it shows as much as the one before, so that the larger of the two is the better.
    pub is_as_full: bool,
}

impl Layout {
    fn of(figure: &Figure) -> Self {
        let figure = figure.without_notes();
        Self {
            text_size: figure.smallest_text().unwrap_or(f64::INFINITY),
            figure,
            is_as_full: false,
        }
    }
}

impl SearchPicture {
    pub(crate) fn can_be_shown_whole(&self) -> bool {
        !matches!(&self.source, Source::Tree(forest) if forest.nodes.len() > MOST_NODES_WHOLE)
    }

    /// The fullest first. There is at least one.
    pub(crate) fn layouts(&self) -> Vec<Layout> {
        let mut whole = self.can_be_shown_whole().then(|| Layout::of(&self.figure));
        let others = match &self.source {
            Source::Plainer(figures) => figures.clone(),
            Source::Map(network) => network.sparing_figures(&SHAPES_OF_MAPS),
            Source::Tree(forest) => {
                if let Some(whole) = &mut whole
                    && forest.is_of_a_game()
                    && forest.nodes.len() <= MOST_NODES_OF_AN_EXAM
                    && forest.nodes.iter().all(|node| node.board.is_none())
                {
                    whole.text_size /= SHARE_FOR_AN_EXAM;
                }
                let has_passes = forest.panels.len() > 1 && whole.is_some();
                let by_pass = has_passes.then(|| forest.paint_pass_by_pass());
                by_pass.into_iter().chain(ROOMS.map(|room| forest.paint_folded(room))).collect()
            }
        };
        let mut all: Vec<Layout> = whole.into_iter().chain(others.iter().map(Layout::of)).collect();
        // A small search comes out the same in every room.
        all.dedup_by(|one, other| one.figure.shapes == other.figure.shapes);
        let is_a_map = matches!(self.source, Source::Map(_));
        all.iter_mut().skip(2).for_each(|layout| layout.is_as_full = is_a_map);
        if self.hides_sums {
            for layout in &mut all {
                self.open_the_sums(&mut layout.figure);
            }
        }
        all
    }
}
