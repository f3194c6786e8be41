//! A search shown on the cells of a grid.

use std::collections::HashMap;

use arad_record::words::Background;
use arad_record::{Event, Nodes, Recording};
use arad_search::{Answer, Score};
use arad_text::short;

use crate::figure::text_width;
use crate::layouts::Source;
use crate::marks::Timeline;
use crate::{Align, Colour, Figure, Pen, Point, SearchPicture, Status};

/// Beyond this many cells reached, each is only a colour, and no place to click.
const MOST_DETAILED: usize = 1000;
/// A smaller cell has no room for an outline or an arrow.
const SMALLEST_DETAILED: f64 = 12.0;
/// The sizes of a cell's number and of the cost of its ground, as shares of its side.
const NUMBER_SIZE: f64 = 0.5;
const COST_SIZE: f64 = 0.65;

/// How a cell that has been reached looks.
#[derive(Clone, Copy, PartialEq)]
struct Mark {
    is_expanded: bool,
    /// The centre of its parent's cell.
    parent: Option<Point>,
    /// What the search orders it by, or else the cost of its path.
    number: f64,
}

struct Cell<'a> {
    label: &'a str,
    centre: Point,
    marks: Timeline<Option<Mark>>,
}

impl SearchPicture {
    /// Marks `recording` on the `ground`, whose cells have this `side` and some these `costs`, and
    /// then has `landmarks` drawn on top. `centre` finds a state by its label.
    #[doc(hidden)]
    pub fn on_cells(
        ground: &Figure,
        side: f64,
        costs: &[(Point, String)],
        centre: impl Fn(&str) -> Option<Point>,
        landmarks: impl FnOnce(&mut Figure),
        recording: Recording,
    ) -> Self {
        let cells = reached(&recording, &centre);
        let mut top = Figure::new("");
        landmarks(&mut top);
        let is_detailed = cells.len() <= MOST_DETAILED && side >= SMALLEST_DETAILED;
        let paint = |has_numbers: bool| {
            let mut figure = ground.clone();
            let half = (0.44 * side, 0.44 * side);
            let marks_on: HashMap<_, _> =
                cells.iter().map(|cell| (key(cell.centre), &cell.marks)).collect();
            let bare = Timeline::new(0, None);
            for (at, cost) in costs {
                let spans = marks_on.get(&key(*at)).copied().unwrap_or(&bare).spans();
                for (during, _) in spans.filter(|(_, mark)| mark.is_none()) {
                    figure.during = Some(during);
                    figure.text(*at, cost, COST_SIZE * side, Align::Middle, Colour::INK);
                }
            }
            for cell in &cells {
                let is_a_landmark =
                    top.shapes.iter().any(|(shape, _)| shape.is_centred_on(cell.centre));
                for (during, mark) in cell.marks.spans() {
                    let Some(mark) = mark else { continue };
                    let (pen, meaning) = mark.pen(is_detailed);
                    figure.explain_box(during.start, meaning, pen);
                    figure.during = Some(during);
                    figure.rectangle(cell.centre, half, 0.12 * side, pen);
                    if has_numbers && !is_a_landmark {
                        figure.text(
                            cell.centre,
                            short(mark.number),
                            NUMBER_SIZE * side,
                            Align::Middle,
                            Colour::INK,
                        );
                    }
                }
            }
            for cell in cells.iter().filter(|_| is_detailed) {
                for (during, mark) in cell.marks.spans() {
                    let Some(parent) = mark.and_then(|mark| mark.parent) else { continue };
                    figure.explain(during.start, "to its parent", |swatch| {
                        point_at(swatch, (20.0, 0.0), (-20.0, 0.0), 40.0);
                    });
                    figure.during = Some(during);
                    point_at(&mut figure, cell.centre, parent, side);
                }
            }
            if has_numbers {
                figure.explain(0, meaning_of_numbers(&recording), |swatch| {
                    swatch.text((0.0, 0.0), "7", 18.0, Align::Middle, Colour::INK);
                });
            }
            paint_path(&mut figure, &recording, &centre, (side, has_numbers));
            figure.shapes.extend(top.shapes.iter().cloned());
            figure.stage.key.extend(top.stage.key.iter().cloned());
            let reach = (side / 2.0).max(6.0);
            for (time, step) in recording.steps.iter().enumerate() {
                if let Some(at) = centre(&step.node.label) {
                    figure.ring(time, at, (reach, reach));
                }
            }
            for cell in cells.iter().filter(|_| cells.len() <= MOST_DETAILED) {
                figure.target(cell.centre, half, cell.label);
            }
            figure
        };
        let marks =
            || cells.iter().flat_map(|cell| cell.marks.spans()).filter_map(|(_, mark)| *mark);
        // States that share a cell, as when there are several goals to visit, have no one number.
        let has_room = is_detailed
            && cells.iter().all(|cell| !cell.label.contains(':'))
            && marks().all(|mark| text_width(&short(mark.number), NUMBER_SIZE * side) < side);
        let (figure, plainer) = (paint(has_room), Vec::from_iter(has_room.then(|| paint(false))));
        let background = Background { is_grid: true, ..Background::default() };
        Self { background, source: Source::Plainer(plainer), ..Self::new(recording, figure) }
    }
}

fn key((x, y): Point) -> (u64, u64) {
    (x.to_bits(), y.to_bits())
}

/// Each cell that the search comes to, with how it looks at every step.
fn reached<'a>(recording: &'a Recording, centre: &dyn Fn(&str) -> Option<Point>) -> Vec<Cell<'a>> {
    let (mut cells, mut by_label) = (Vec::<Cell<'a>>::new(), HashMap::new());
    let (mut nodes, mut limit) = (Nodes::default(), None);
    for (time, step) in recording.steps.iter().enumerate() {
        if std::mem::replace(&mut limit, step.limit) != step.limit {
            for cell in &mut cells {
                cell.marks.set(time, None);
            }
        }
        let mut marked = Vec::new();
        for (id, event) in &step.events {
            nodes.hear(*id, event);
            if let Event::Generated { label, .. } = event
                && !by_label.contains_key(label)
                && let Some(centre) = centre(label)
            {
                by_label.insert(label, cells.len());
                cells.push(Cell { label, centre, marks: Timeline::new(0, None) });
            }
            // A node may be scored after it has joined the frontier, so it is read at the step's end.
            marked.extend(matches!(event, Event::Queued | Event::Expanded).then_some((id, event)));
        }
        for (id, event) in marked {
            let Some(node) = nodes.get(*id) else { continue };
            let Some(&at) = by_label.get(&node.label) else { continue };
            let parent = nodes.parent(node).and_then(|parent| centre(&parent.label));
            let mark = Mark { is_expanded: *event == Event::Expanded, parent, number: node.f() };
            let is_better = |old: Mark| !old.is_expanded && mark.number < old.number;
            if mark.is_expanded || cells[at].marks.last().is_none_or(is_better) {
                cells[at].marks.set(time, Some(mark));
            }
        }
    }
    cells
}

impl Mark {
    fn pen(self, is_detailed: bool) -> (Pen, &'static str) {
        match (self.is_expanded, is_detailed) {
            (true, _) => (Pen::solid(Colour::PALE_BLUE), "expanded"),
            (false, true) => (Status::Frontier.pen(), "frontier"),
            (false, false) => (Pen::solid(Colour::ORANGE), "frontier"),
        }
    }
}

fn meaning_of_numbers(recording: &Recording) -> &'static str {
    let scores = || recording.steps.iter().filter_map(|step| step.node.score);
    if scores().all(|score| score.h.is_none()) {
        "a cell's g"
    } else if scores().all(|Score { h, f, .. }| h == Some(f)) {
        "a cell's h"
    } else {
        "a cell's f"
    }
}

/// Draws an arrow's head on the border of a cell of this `side`, pointing to its `parent`.
fn point_at(figure: &mut Figure, (x, y): Point, parent: Point, side: f64) {
    let length = (parent.0 - x).hypot(parent.1 - y).max(1.0);
    let way = (0.13 * side * (parent.0 - x) / length, 0.13 * side * (parent.1 - y) / length);
    let (x, y) = (x.midpoint(parent.0), y.midpoint(parent.1));
    let base = (x - way.0, y - way.1);
    let head = [
        (x + way.0, y + way.1),
        (base.0 + way.1, base.1 - way.0),
        (base.0 - way.1, base.1 + way.0),
    ];
    figure.path(head, Pen::solid(Colour::SLATE));
}

/// Where cells have numbers, a line would strike them through, so the path's cells are outlined.
fn paint_path(
    figure: &mut Figure,
    recording: &Recording,
    centre: &dyn Fn(&str) -> Option<Point>,
    (side, has_numbers): (f64, bool),
) {
    if let Some(path) = recording.summary.report.found().and_then(Answer::path) {
        let end = recording.steps.len().saturating_sub(1);
        let centres: Vec<Point> = path.states.iter().filter_map(|label| centre(label)).collect();
        figure.during = Some(end..usize::MAX);
        if has_numbers {
            for at in centres {
                figure.rectangle(
                    at,
                    (0.46 * side, 0.46 * side),
                    0.12 * side,
                    Pen::line(Colour::RED, 3.0),
                );
            }
        } else {
            figure.path(centres, Pen::line(Colour::RED, (side / 5.0).max(3.0)));
        }
        figure.explain(end, "solution", |swatch| {
            swatch.path([(-11.0, 0.0), (11.0, 0.0)], Pen::line(Colour::RED, 3.0))
        });
    }
    figure.during = None;
}
