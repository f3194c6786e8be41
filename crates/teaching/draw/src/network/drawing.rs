//! Draws a network's boxes and arrows.

use arad_text::counted;

use super::geometry::between;
use super::plan::{Plan, Sizes, label_half};
use super::{Link, Look, Network, Vertex};
use crate::label::Label;
use crate::marks::{SMALL_PRINT, box_half};
use crate::render::{dot_label, dot_style};
use crate::{Align, Colour, Figure, Pen, Point, Status};

/// The radius of the mark for a node that has no box.
const DOT: f64 = 4.0;
/// Where room is short, a box is this much closer to its text.
const SNUG: f64 = 3.0;

impl Vertex {
    fn lines(&self) -> Label {
        Label::of(&self.label, self.board.as_ref())
    }

    fn has_details(&self) -> bool {
        self.looks.spans().any(|(_, look)| !look.detail.is_empty())
    }

    /// Half the size of a box that holds each of its looks.
    fn half(&self) -> Point {
        let lines = self.lines();
        let halves = self.looks.spans().map(|(_, look)| box_half(&lines, &look.detail));
        halves.fold((0.0, 0.0), |most, half| (half.0.max(most.0), half.1.max(most.1)))
    }

    fn is_reached(&self) -> bool {
        self.looks.spans().any(|(_, look)| look.status != Status::Plain)
    }
}

impl Network {
    /// The picture.
    pub fn figure(&self) -> Figure {
        let halves = self.vertices.iter().map(Vertex::half).collect();
        let sizes = Sizes { halves, is_labelled: vec![true; self.links.len()] };
        let given = self.plan_in_place(&sizes);
        let dot = self.dot(given.as_ref().map(|plan| &plan.places[..]));
        let plan = given.unwrap_or_else(|| self.plan_in_layers(&sizes, self.is_sideways));
        let mut captions = self.captions.clone();
        captions.extend((self.left_out != [0, 0]).then(|| {
            let [nodes, edges] = self.left_out;
            format!("Left out: {} and {}.", counted(nodes, "node"), counted(edges, "edge"))
        }));
        let mut figure = Figure { title: captions.join(" "), ..self.paint(&sizes, &plan, false) };
        let statuses = self.vertices.iter().map(|vertex| vertex.looks.last().status);
        figure.legend(&Status::keys(statuses));
        for caption in &captions {
            figure.caption(caption);
        }
        figure.dot = Some(dot);
        figure
    }

    /// Pictures that are so many times as wide as high, in which a node is only a dot until the search comes to it.
    pub(crate) fn sparing_figures(&self, shapes: &[f64]) -> Vec<Figure> {
        let half = |vertex: &Vertex| {
            let (across, down) = vertex.half();
            if vertex.is_a_landmark || vertex.is_reached() {
                (across - SNUG, down - SNUG)
            } else {
                (DOT, DOT)
            }
        };
        let sizes = Sizes {
            halves: self.vertices.iter().map(half).collect(),
            is_labelled: self.links.iter().map(|link| self.first_needed(link).is_some()).collect(),
        };
        let mut plans: Vec<Plan> =
            shapes.iter().map_while(|&shape| self.plan_for(&sizes, shape)).collect();
        if plans.is_empty() {
            plans.extend([true, false].map(|is_sideways| self.plan_in_layers(&sizes, is_sideways)));
        }
        plans.iter().map(|plan| self.paint(&sizes, plan, true)).collect()
    }

    /// The step at which a node is first expanded that this edge leaves.
    fn first_needed(&self, link: &Link) -> Option<usize> {
        let ends = &link.ends[..if link.two_way { 2 } else { 1 }];
        let spans = ends.iter().flat_map(|&end| self.vertices[end].looks.spans());
        spans.filter(|(_, look)| look.number.is_some()).map(|(during, _)| during.start).min()
    }

    fn paint(&self, sizes: &Sizes, plan: &Plan, is_sparing: bool) -> Figure {
        let mut figure = Figure::new("");
        for (link, line) in self.links.iter().zip(&plan.lines) {
            figure.arrow(line, link.two_way, Pen::line(Colour::SLATE, 1.1));
            if let Some(step) = link.bold_from {
                figure.during = Some(step..usize::MAX);
                figure.arrow(line, link.two_way, Pen::line(Colour::RED, 2.8));
                figure.during = None;
            }
        }
        let is_a_dot = |vertex: &Vertex, status| {
            is_sparing && !vertex.is_a_landmark && status == Status::Plain
        };
        for (link, line) in self.links.iter().zip(&plan.lines) {
            // An edge ends at the room that is kept for a box, and goes on from there to the dot.
            for (end, tip) in link.ends.into_iter().zip([line[0], line[line.len() - 1]]) {
                let vertex = &self.vertices[end];
                for (during, _) in
                    vertex.looks.spans().filter(|(_, look)| is_a_dot(vertex, look.status))
                {
                    figure.during = Some(during);
                    figure.path([tip, plan.places[end]], Pen::line(Colour::SLATE, 1.1));
                }
            }
        }
        for (link, at) in self.links.iter().zip(&plan.labels) {
            let Some(at) = *at else { continue };
            figure.during =
                self.first_needed(link).filter(|_| is_sparing).map(|step| step..usize::MAX);
            figure.rectangle(at, label_half(link), 4.0, Pen::solid(Colour::WHITE));
            figure.text(at, &link.label, SMALL_PRINT, Align::Middle, Colour::INK);
        }
        // The ring stays off the costs, which may be close.
        let reach = if is_sparing { 3.0 } else { 6.0 };
        for (time, at) in self.subjects.iter().enumerate() {
            if let Some(at) = *at {
                figure.ring(
                    time,
                    plan.places[at],
                    (sizes.halves[at].0 + reach, sizes.halves[at].1 + reach),
                );
            }
        }
        for ((vertex, &place), &half) in self.vertices.iter().zip(&plan.places).zip(&sizes.halves) {
            // A name stays where it is when its small print comes.
            let (lines, blank) = (vertex.lines(), if vertex.has_details() { " " } else { "" });
            for (during, look) in vertex.looks.spans() {
                figure.explain_status(during.start, look.status, look.number);
                figure.during = Some(during);
                if is_a_dot(vertex, look.status) {
                    figure.circle(place, DOT, Pen::solid(Colour::SLATE));
                } else {
                    let detail = if look.detail.is_empty() { blank } else { &look.detail };
                    let pens = (vertex.pen(look.status), look.status.ink());
                    figure.node_box(place, half, (&lines, detail), pens, look.number);
                }
            }
            figure.during = None;
            figure.target(place, half, &vertex.label);
        }
        figure
    }

    fn dot(&self, places: Option<&[Point]>) -> String {
        let nodes = self.vertices.iter().enumerate().map(|(at, vertex)| {
            let Look { status, number, ref detail } = *vertex.looks.last();
            let name =
                number.map_or(vertex.label.clone(), |number| format!("{number}. {}", vertex.label));
            let place = places.map(|places| {
                format!(", pos=\"{:.2},{:.2}!\"", places[at].0 / 50.0, -places[at].1 / 50.0)
            });
            format!(
                "  n{at} [label={}, {}{}]\n",
                dot_label([&name, detail]),
                dot_style(vertex.pen(status)),
                place.unwrap_or_default()
            )
        });
        let edges = self.links.iter().map(|link| {
            let pen = if link.bold_from.is_some() {
                Pen::line(Colour::RED, 2.8)
            } else {
                Pen::line(Colour::SLATE, 1.1)
            };
            let direction = if link.two_way { ", dir=none" } else { "" };
            format!(
                "  n{} -> n{} [label={}, {}{direction}]\n",
                link.ends[0],
                link.ends[1],
                dot_label([&link.label]),
                dot_style(pen)
            )
        });
        places.map(|_| "  layout=neato\n".into()).into_iter().chain(nodes).chain(edges).collect()
    }
}

impl Figure {
    /// Draws `line`, with a head at its end unless it is `two_way`.
    #[doc(hidden)]
    pub fn arrow(&mut self, line: &[Point], two_way: bool, pen: Pen) {
        self.path(line, pen);
        let (before, tip) = (line[line.len() - 2], line[line.len() - 1]);
        let length = (tip.0 - before.0).hypot(tip.1 - before.1);
        if !two_way && length > 0.0 {
            let base = between(tip, before, (7.0 + 1.5 * pen.width) / length);
            let side = (0.42 * (tip.1 - base.1), -0.42 * (tip.0 - base.0));
            self.path(
                [tip, (base.0 + side.0, base.1 + side.1), (base.0 - side.0, base.1 - side.1)],
                Pen::solid(pen.line),
            );
        }
    }
}
