//! Where a network's boxes, edges and labels go.

use super::geometry::{along, corners, crosses, distance, leave, rounded};
use super::{Link, Network};
use crate::figure::{hull, meet, text_width};
use crate::marks::SMALL_PRINT;
use crate::{Point, layers};

/// The room that is kept between two boxes, in which a badge or an arrow's head fits.
const GAP: f64 = 13.0;
/// How far apart the edges between one pair of nodes run.
const BEND: f64 = 26.0;
/// How far the first loop reaches from its node, and how much further each other one does.
const LOOP: f64 = 22.0;
/// A map that is too tight is tried this much larger,
const GROWTH: f64 = 1.035;
/// up to so many times.
const MOST_TRIES: i32 = 48;
/// Boxes never fit if they cover more of a map than this.
const MOST_COVERED: f64 = 0.6;
const ROUNDS_OF_PUSHING: usize = 100;
/// How far a map is bent towards giving each node room by its size, the truest first.
const EVENNESS: [f64; 3] = [0.3, 0.65, 1.0];
/// A map of more nodes or edges takes long to push about, and could not be read on one screen anyway.
const MOST_PUSHED: [usize; 2] = [40, 80];

/// What must be found room for.
pub(super) struct Sizes {
    /// Half the width and height of each node.
    pub halves: Vec<Point>,
    /// Whether each edge's label is shown.
    pub is_labelled: Vec<bool>,
}

pub(super) struct Plan {
    pub places: Vec<Point>,
    /// Each edge, from the side of one box to the side of the other.
    pub lines: Vec<Vec<Point>>,
    pub labels: Vec<Option<Point>>,
}

pub(super) fn label_half(link: &Link) -> Point {
    (text_width(&link.label, SMALL_PRINT) / 2.0 + 3.0, 8.0)
}

impl Link {
    fn is_a_loop(&self) -> bool {
        self.ends[0] == self.ends[1]
    }

    fn joins_the_same_as(&self, other: &Self) -> bool {
        self.ends == other.ends || self.ends == [other.ends[1], other.ends[0]]
    }
}

impl Network {
    /// The given places, with y downwards, if every node has one of its own.
    fn given_places(&self) -> Option<Vec<Point>> {
        let place = |vertex: &super::Vertex| vertex.place.map(|(x, y)| (x, -y));
        let places: Vec<Point> = self.vertices.iter().map(place).collect::<Option<_>>()?;
        pairs(places.len()).all(|(i, j)| places[i] != places[j]).then_some(places)
    }

    /// The given places, spread evenly until nothing is close. None if that takes too much room.
    pub(super) fn plan_in_place(&self, sizes: &Sizes) -> Option<Plan> {
        let (places, halves) = (self.given_places()?, self.rooms(sizes));
        let needed = |(i, j): (usize, usize)| {
            let across = (halves[i].0 + halves[j].0 + 44.0) / (places[i].0 - places[j].0).abs();
            across.min((halves[i].1 + halves[j].1 + 34.0) / (places[i].1 - places[j].1).abs())
        };
        let least = pairs(places.len()).map(needed).fold(0.0, f64::max);
        let [low, high] = hull(places.iter().copied());
        let scales = (0..MOST_TRIES).step_by(4).map(|tries| least * GROWTH.powi(tries));
        scales.take_while(|scale| scale * (high.0 - low.0 + high.1 - low.1) < 8000.0).find_map(
            |scale| {
                self.joined(sizes, places.iter().map(|(x, y)| (x * scale, y * scale)).collect())
            },
        )
    }

    /// The smallest map that is `shape` times as wide as high. The given places are stretched to that,
    /// and then pushed apart where they crowd.
    pub(super) fn plan_for(&self, sizes: &Sizes, shape: f64) -> Option<Plan> {
        let given = self.given_places().filter(|places| {
            places.len() <= MOST_PUSHED[0] && self.links.len() <= MOST_PUSHED[1]
        })?;
        let halves = self.rooms(sizes);
        let area: f64 = halves.iter().map(|half| (2.0 * half.0 + GAP) * (2.0 * half.1 + GAP)).sum();
        let least = (area / MOST_COVERED / shape).sqrt();
        let ((xs, ys), (widths, heights)): ((Vec<_>, Vec<_>), (Vec<_>, Vec<_>)) =
            (given.into_iter().unzip(), halves.iter().copied().unzip());
        let mut tries =
            (0..MOST_TRIES).flat_map(|tries| EVENNESS.map(|evenness| (tries, evenness)));
        tries.find_map(|(tries, evenness)| {
            let size = (shape * least * GROWTH.powi(tries), least * GROWTH.powi(tries));
            let shares = spread(&xs, &widths, evenness).zip(spread(&ys, &heights, evenness));
            let mut places: Vec<Point> = shares.map(|(x, y)| (x * size.0, y * size.1)).collect();
            let is_settled = (0..ROUNDS_OF_PUSHING).any(|_| {
                for (place, half) in places.iter_mut().zip(&halves) {
                    *place = (
                        place.0.min(size.0 - half.0).max(half.0),
                        place.1.min(size.1 - half.1).max(half.1),
                    );
                }
                !self.push_apart(sizes, &halves, &mut places)
            });
            self.joined(sizes, Some(places).filter(|_| is_settled)?)
        })
    }

    /// Moves boxes off each other and off edges. False if none had to move.
    fn push_apart(&self, sizes: &Sizes, halves: &[Point], places: &mut [Point]) -> bool {
        let labelled = self.links.iter().zip(&sizes.is_labelled);
        let labelled = labelled
            .filter(|&(link, &is_shown)| is_shown && !link.label.is_empty() && !link.is_a_loop());
        let with_a_label = labelled.map(|(link, _)| {
            let half = label_half(link);
            ((link.ends[0], link.ends[1]), (2.0 * half.0 + 6.0, 2.0 * half.1 + 6.0))
        });
        let mut has_moved = false;
        for ((i, j), gap) in pairs(places.len()).map(|pair| (pair, (GAP, GAP))).chain(with_a_label)
        {
            let apart = (places[j].0 - places[i].0, places[j].1 - places[i].1);
            let across = halves[i].0 + halves[j].0 + gap.0 - apart.0.abs();
            let down = halves[i].1 + halves[j].1 + gap.1 - apart.1.abs();
            if across > 0.0 && down > 0.0 {
                let half_of = |lack: f64, way: f64| (lack / 2.0 + 0.5).copysign(way);
                let push = if across < down {
                    (half_of(across, apart.0), 0.0)
                } else {
                    (0.0, half_of(down, apart.1))
                };
                places[i] = (places[i].0 - push.0, places[i].1 - push.1);
                places[j] = (places[j].0 + push.0, places[j].1 + push.1);
                has_moved = true;
            }
        }
        for link in self.links.iter().filter(|link| !link.is_a_loop()) {
            let line = link.ends.map(|end| places[end]);
            for at in (0..places.len()).filter(|at| !link.ends.contains(at)) {
                if crosses(&line, places[at], (halves[at].0 + 4.0, halves[at].1 + 4.0)) {
                    let (middle, sides) =
                        (along(&line, 0.5, 0.0), [4.0, -4.0].map(|side| along(&line, 0.5, side)));
                    let nearer = sides[usize::from(
                        distance(sides[1], places[at]) < distance(sides[0], places[at]),
                    )];
                    places[at] =
                        (places[at].0 + nearer.0 - middle.0, places[at].1 + nearer.1 - middle.1);
                    has_moved = true;
                }
            }
        }
        has_moved
    }

    pub(super) fn plan_in_layers(&self, sizes: &Sizes, is_sideways: bool) -> Plan {
        // The layout is from the top down, so to go sideways it is given everything turned.
        let turned = |(x, y): Point| if is_sideways { (y, x) } else { (x, y) };
        let label = |link: &Link| turned((text_width(&link.label, SMALL_PRINT), SMALL_PRINT));
        let between_two = || self.links.iter().filter(|link| !link.is_a_loop());
        let edges: Vec<_> =
            between_two().map(|link| (link.ends[0], link.ends[1], label(link).0)).collect();
        let (across, along): (Vec<f64>, Vec<f64>) =
            self.rooms(sizes).into_iter().map(turned).unzip();
        let longest_label = between_two().map(|link| label(link).1).fold(SMALL_PRINT, f64::max);
        let pitch = 21.5 + longest_label / 2.0 + along.into_iter().fold(0.0, f64::max);
        let (places, passes) = layers::lay_out(&across, &edges, self.top, pitch);
        let all_turned =
            |points: Vec<Point>| -> Vec<Point> { points.into_iter().map(turned).collect() };
        let mut plan = Plan { places: all_turned(places), lines: Vec::new(), labels: Vec::new() };
        let mut passes = passes.into_iter().map(all_turned);
        for (at, link) in self.links.iter().enumerate() {
            let own = if link.is_a_loop() { None } else { passes.next() };
            let own = own.unwrap_or_else(|| self.passes(at, sizes, &plan.places));
            plan.labels.push(
                Some(own[own.len() / 2 * usize::from(link.is_a_loop())])
                    .filter(|_| self.shows_label(at, sizes)),
            );
            plan.lines.push(line_through(link, &own, sizes, &plan.places));
        }
        plan
    }

    /// Half the size of each node with its loops.
    fn rooms(&self, sizes: &Sizes) -> Vec<Point> {
        let mut rooms = sizes.halves.clone();
        for link in self.links.iter().filter(|link| link.is_a_loop()) {
            let room = &mut rooms[link.ends[0]];
            *room = (room.0 + LOOP + label_half(link).0, room.1 + LOOP + 4.0);
        }
        rooms
    }

    fn shows_label(&self, link: usize, sizes: &Sizes) -> bool {
        sizes.is_labelled[link] && !self.links[link].label.is_empty()
    }

    /// The points that the edge `at` passes, which keep it apart from others between the same nodes.
    fn passes(&self, at: usize, sizes: &Sizes, places: &[Point]) -> Vec<Point> {
        let link = &self.links[at];
        let twins = |links: &[Link]| {
            links.iter().filter(|other| other.joins_the_same_as(link)).count() as f64
        };
        let (before, all) = (twins(&self.links[..at]), twins(&self.links));
        let [low, high] = [link.ends[0].min(link.ends[1]), link.ends[0].max(link.ends[1])];
        if !link.is_a_loop() {
            let sides = [(low, high), (high, low)]
                .map(|(from, to)| leave(places[from], sizes.halves[from], places[to]));
            return vec![along(&sides, 0.5, BEND * (before - (all - 1.0) / 2.0))];
        }
        // A loop goes round the top right corner.
        let ((x, y), half, reach) = (places[low], sizes.halves[low], LOOP * (before + 1.0));
        let (right, top) = (x + half.0, y - half.1);
        vec![(x + half.0 / 3.0, top - reach), (right + reach, top - reach), (right + reach, y)]
    }

    /// Edges between these `places`. None unless every label finds room of its own.
    fn joined(&self, sizes: &Sizes, places: Vec<Point>) -> Option<Plan> {
        let line =
            |(at, link)| line_through(link, &self.passes(at, sizes, &places), sizes, &places);
        let lines: Vec<Vec<Point>> = self.links.iter().enumerate().map(line).collect();
        let boxes = places.iter().zip(&sizes.halves);
        let badge = |(&(x, y), half): (&Point, &Point)| {
            corners((x - half.0, y - half.1 - 1.0), (11.0, 9.5))
        };
        let badges = boxes.clone().zip(&self.vertices).filter(|(_, vertex)| vertex.is_numbered());
        let mut taken: Vec<_> = boxes.map(|(&place, &half)| corners(place, half)).collect();
        taken.extend(badges.map(|(own, _)| badge(own)));
        let mut labels = vec![None; lines.len()];
        for at in (0..lines.len()).filter(|&at| self.shows_label(at, sizes)) {
            let (half, own) = (label_half(&self.links[at]), &lines[at]);
            let shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
            let spots = [0.0, 9.0, -9.0]
                .into_iter()
                .flat_map(|side| shares.map(|share| along(own, share, side)));
            let mut free =
                spots.filter(|&spot| !taken.iter().any(|&other| meet(other, corners(spot, half))));
            // On a crossing, it could be taken for the other edge's.
            let is_clear =
                |&spot: &Point| lines.iter().all(|line| line == own || !crosses(line, spot, half));
            let spot = free.clone().find(is_clear).or_else(|| free.next())?;
            taken.push(corners(spot, half));
            labels[at] = Some(spot);
        }
        Some(Plan { places, lines, labels })
    }
}

/// Where each of these `places` on a line goes between 0 and 1, in the same order. With an `evenness`
/// of 0 they keep their distances, and with 1 each has room by its size.
fn spread<'a>(
    places: &'a [f64],
    sizes: &'a [f64],
    evenness: f64,
) -> impl Iterator<Item = f64> + 'a {
    let [low, high] =
        [f64::min, f64::max].map(|end| places.iter().copied().reduce(end).unwrap_or(0.0));
    let weight = move |is_counted: &dyn Fn(f64) -> bool| -> f64 {
        places
            .iter()
            .zip(sizes)
            .filter(|&(&place, _)| is_counted(place))
            .map(|(_, size)| size)
            .sum()
    };
    places.iter().map(move |&at| {
        let even =
            weight(&|place| place < at).midpoint(weight(&|place| place <= at)) / weight(&|_| true);
        let true_to_scale = if high > low { (at - low) / (high - low) } else { 0.5 };
        evenness * even + (1.0 - evenness) * true_to_scale
    })
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|i| (0..i).map(move |j| (i, j)))
}

fn line_through(link: &Link, passes: &[Point], sizes: &Sizes, places: &[Point]) -> Vec<Point> {
    let [from, to] = link.ends;
    let first = leave(places[from], sizes.halves[from], passes[0]);
    let last = leave(places[to], sizes.halves[to], passes[passes.len() - 1]);
    rounded(&[&[first], passes, &[last]].concat())
}
