//! A search that starts again and again, with each finished pass as one line.

use std::ops::Range;

use arad_text::counted;

use super::gather::Forest;
use crate::marks::SMALL_PRINT;
use crate::{Align, Colour, Figure, Point, Status};

const MOST_LINES: usize = 4;
const LINE_HEIGHT: f64 = 17.0;

impl Forest {
    /// The steps of each pass.
    fn passes(&self) -> Vec<Range<usize>> {
        let roots = self.panels.iter().filter_map(|(_, roots)| roots.first());
        let starts: Vec<usize> = roots.map(|&root| self.nodes[root].looks.begins()).collect();
        let ends = starts.iter().skip(1).copied().chain([usize::MAX]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    /// Each pass whole, in the place of the one before.
    pub fn paint_pass_by_pass(&self) -> Figure {
        let mut figure = self.paint_nodes("", true);
        let passes = self.passes();
        for (_, during) in &mut figure.shapes {
            let own = passes.iter().find(|pass| pass.contains(&during.start));
            during.end = during.end.min(own.map_or(usize::MAX, |pass| pass.end));
        }
        let [corner, _] = figure.extent();
        self.paint_finished_passes(&mut figure, corner);
        figure
    }

    /// Writes a line for each of the latest passes, above this `corner`.
    pub(super) fn paint_finished_passes(&self, figure: &mut Figure, (left, top): Point) {
        let passes = self.passes();
        let headings = self.panels.iter().filter(|(_, roots)| !roots.is_empty());
        let line = |((heading, _), pass): (&(String, _), &Range<usize>)| {
            let generated = self.nodes.iter().filter(|node| {
                pass.contains(&node.looks.begins()) && node.looks.last().status != Status::Pruned
            });
            format!("{heading}: {}", counted(generated.count(), "node"))
        };
        let lines: Vec<String> = headings.zip(&passes).map(line).collect();
        let rows = MOST_LINES.min(passes.len().saturating_sub(1));
        for (finished, pass) in passes.iter().enumerate() {
            figure.during = Some(pass.clone());
            let mut shown = lines[finished.saturating_sub(rows)..finished].to_vec();
            if finished > rows {
                shown[0] = format!("{} earlier passes", finished - rows + 1);
            }
            for (row, line) in shown.into_iter().enumerate() {
                let at = (left, top - LINE_HEIGHT * (rows - row) as f64);
                figure.text(at, line, SMALL_PRINT, Align::Start, Colour::SLATE);
            }
        }
        figure.during = None;
    }
}
