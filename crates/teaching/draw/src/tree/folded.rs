//! Draws a folded tree. Each level has a row and each child a column, so nothing moves.

use arad_text::{counted, grouped};

use super::folds::{Folds, Piece, Slot};
use super::gather::Forest;
use super::paint::{explain, player_shape};
use super::{Look, TreeNode};
use crate::figure::text_width;
use crate::label::Label;
use crate::marks::{LABEL_SIZE, SMALL_PRINT, box_half};
use crate::{Align, Colour, Figure, Pen, Point, Status};

const GAP: Point = (12.0, 21.0);
/// The room that a cost or a probability takes above its node.
const EDGE_LABEL_HEIGHT: f64 = 8.0;
const COUNT: Pen = Pen::solid(Colour::SLATE);

/// The rows and columns of boxes, all of one size.
struct Grid {
    half: Point,
    pitch: Point,
    /// The width of what is written to the left of the rows.
    margin: f64,
    /// Whether a value is beside its name, and not below it.
    is_flat: bool,
}

impl Grid {
    /// A tree that is too deep for the `room` has each node's value beside its name, if it can.
    fn of(forest: &Forest, room: Point) -> Self {
        let grid = Self::with(forest, false);
        let depth = (0..forest.nodes.len()).map(|at| forest.lineage(at).count()).max().unwrap_or(0);
        let is_one_line =
            |node: &TreeNode| matches!(node.lines(), Label::Lines(lines) if lines.len() == 1);
        let is_too_deep = depth as f64 * grid.pitch.1 > room.1;
        if is_too_deep && forest.is_of_a_game() && forest.nodes.iter().all(is_one_line) {
            return Self::with(forest, true);
        }
        grid
    }

    fn with(forest: &Forest, is_flat: bool) -> Self {
        let (mut half, mut margin) = ((24.0_f64, 0.0_f64), 0.0_f64);
        for node in &forest.nodes {
            let label = node.lines();
            for (_, look) in node.looks.spans() {
                let own = if is_flat {
                    let bare = box_half(&label, "");
                    (bare.0 + text_width(&look.detail(), LABEL_SIZE) / 2.0, bare.1)
                } else {
                    box_half(&label, &look.detail())
                };
                half = (half.0.max(own.0), half.1.max(own.1));
                let widths =
                    look.window_lines().into_iter().map(|line| text_width(&line, SMALL_PRINT));
                margin = widths.fold(margin, f64::max);
            }
        }
        margin += if forest.is_of_a_game() { 36.0 } else { 0.0 };
        let has_edge_labels = forest.nodes.iter().any(|node| !node.edge_label.is_empty());
        let down = 2.0 * half.1 + GAP.1 + if has_edge_labels { EDGE_LABEL_HEIGHT } else { 0.0 };
        Self { half, pitch: (2.0 * half.0 + GAP.0, down), margin, is_flat }
    }

    fn centre(&self, (column, row): Slot) -> Point {
        (column as f64 * self.pitch.0, row as f64 * self.pitch.1)
    }

    fn left(&self) -> f64 {
        -self.half.0 - self.margin
    }
}

impl Forest {
    /// Every step, folded to suit a `room` of about this width and height.
    pub fn paint_folded(&self, room: Point) -> Figure {
        let grid = Grid::of(self, room);
        let fitting = |room: f64, pitch: f64| ((room / pitch) as usize).max(2);
        let size = (fitting(room.0 - grid.margin, grid.pitch.0), fitting(room.1, grid.pitch.1));
        let folds = Folds::of(self, size);
        let mut figure = Figure::new("");
        for (&time, &slot) in &folds.rings {
            figure.ring(time, grid.centre(slot), (grid.half.0 + 5.0, grid.half.1 + 5.0));
        }
        for (&piece, spans) in &folds.pieces {
            for during in spans {
                figure.during = Some(during.clone());
                self.paint_piece(&mut figure, &grid, piece, during.start);
            }
        }
        let [corner, _] = figure.extent();
        self.paint_finished_passes(&mut figure, corner);
        figure
    }

    fn paint_piece(&self, figure: &mut Figure, grid: &Grid, piece: Piece, time: usize) {
        let half = grid.half;
        match piece {
            Piece::Edge { node, since, slot, from, .. } => {
                let (node, (x, y)) = (&self.nodes[node], grid.centre(slot));
                let (parent, above) = grid.centre((from, slot.1 - 1));
                let (top, across) = (y - half.1, above + half.1 + 9.0);
                let line = [(parent, above + half.1), (parent, across), (x, across), (x, top)];
                let look = node.looks.at(since).1;
                // Edges share their way across, so a faint one would hide whose children these are.
                let is_plain = !look.is_best && look.status != Status::Pruned;
                figure.path(
                    line,
                    if is_plain { Pen::line(Colour::INK, 1.6) } else { look.edge_pen() },
                );
                let beside = (x + 4.0, top - 10.0);
                figure.text(beside, &node.edge_label, SMALL_PRINT, Align::Start, Colour::SLATE);
            }
            Piece::Stack { slot } => {
                let (x, y) = grid.centre(slot);
                figure.rectangle((x + 3.0, y + 4.0), half, 7.0, Status::Failed.pen());
            }
            Piece::Node { node, since, slot } => {
                let (node, at) = (&self.nodes[node], grid.centre(slot));
                let look = Look { number: None, ..node.looks.at(since).1.clone() };
                explain(figure, node, &look, time);
                let pens = (look.game_pen(node), look.status.ink());
                match node.lines() {
                    Label::Lines(lines) if lines.is_empty() => {
                        let value = Label::Lines(vec![look.detail()]);
                        figure.node_box(at, half, (&value, ""), pens, None);
                    }
                    Label::Lines(lines) if grid.is_flat => {
                        figure.rectangle(at, half, 7.0, pens.0);
                        figure.text(
                            (at.0 - half.0 + 5.0, at.1),
                            &lines[0],
                            LABEL_SIZE,
                            Align::Start,
                            pens.1,
                        );
                        let right = (at.0 + half.0 - 5.0, at.1);
                        figure.text(right, look.detail(), LABEL_SIZE, Align::End, Colour::BLUE);
                    }
                    // A name stays where it is when a value comes.
                    label if label.size(LABEL_SIZE).1 / 2.0 + 14.0 <= half.1 => {
                        figure.node_box(
                            at,
                            half,
                            (&label, &format!("{:1}", look.detail())),
                            pens,
                            None,
                        );
                    }
                    label => figure.node_box(at, half, (&label, ""), pens, None),
                }
            }
            Piece::Count { below, slot } => {
                let ((x, y), count) = (grid.centre(slot), format!("+{}", grouped(below)));
                let reach = text_width(&count, SMALL_PRINT) / 2.0 + 3.0;
                let at = (x - half.0 + reach - 7.0, y - half.1 - 3.0);
                figure.rectangle(at, (reach, 8.0), 8.0, COUNT);
                figure.text(at, count, SMALL_PRINT, Align::Middle, Colour::WHITE);
                figure.explain_box(time, "nodes folded in", COUNT);
            }
            Piece::Turn { node, since, row, is_open } => {
                let (node, y) = (&self.nodes[node], grid.centre((0, row)).1);
                let Some(player) = node.player.filter(|_| !node.is_leaf) else { return };
                player_shape(
                    figure,
                    (grid.left() + 8.0, y),
                    (8.0, 8.0),
                    player,
                    Status::Plain.pen(),
                );
                let window = node.looks.at(since).1.window_lines();
                for (line, down) in window.into_iter().zip([-7.5, 7.5]).filter(|_| is_open) {
                    let at = (grid.left() + 21.0, y + down);
                    figure.text(at, line, SMALL_PRINT, Align::Start, Colour::BLUE);
                }
            }
            Piece::Others { count, slot } => {
                let words =
                    vec![grouped(count), if count == 1 { "other" } else { "others" }.into()];
                Label::Lines(words).paint(figure, grid.centre(slot), SMALL_PRINT, Colour::SLATE);
            }
            Piece::Above { levels } => {
                let words = format!("{} above", counted(levels, "level"));
                let at = (grid.left(), -half.1 - 22.0);
                figure.text(at, words, SMALL_PRINT, Align::Start, Colour::SLATE);
            }
        }
    }
}
