use std::collections::HashMap;

use arad_game::{Game, Player, TwoPlayer};
use arad_search::{Answer, Budget, Run, SearchError};
use arad_solver::{Solver, state_graph};
use arad_teach::{Event, Recording};
use arad_text::{counted, number};
use petgraph::graph::DiGraph;

use crate::figure::text_width;
use crate::label::Label;
use crate::marks::{SMALL_PRINT, Timeline, box_half};
use crate::render::{dot_label, dot_style};
use crate::{Align, Colour, Figure, Pen, Point, SearchPicture, Status, layers};

const MOST_NODES: usize = 150;
const MOST_LINKS: usize = 600;

#[derive(Clone, Debug)]
struct Vertex {
    label: String,
    detail: String,
    place: Option<Point>,
    fill: Option<Colour>,
    /// Its status, and its place in the order of expansion.
    looks: Timeline<(Status, Option<usize>)>,
}

impl Vertex {
    fn pen(&self, status: Status) -> Pen {
        self.fill.map_or(status.pen(), |fill| status.pen().filled(fill))
    }
}

#[derive(Clone, Debug)]
struct Link {
    ends: [usize; 2],
    label: String,
    two_way: bool,
    /// The step from which it is drawn bold.
    bold_from: Option<usize>,
}

/// A graph to draw: a map, or the states of a game. Beyond 150 nodes or 600 edges it is cut short,
/// and says so.
#[derive(Clone, Debug, Default)]
pub struct Network {
    vertices: Vec<Vertex>,
    links: Vec<Link>,
    captions: Vec<String>,
    left_out: [usize; 2],
    top: usize,
    is_sideways: bool,
    /// The node that each step of a search is about.
    subjects: Vec<Option<usize>>,
}

impl Network {
    /// Adds a node, with a line of small print. Nodes are numbered from 0. If every node has a
    /// `place`, with y upwards, those are kept; otherwise the graph is laid out in layers.
    pub fn node(&mut self, label: &str, detail: &str, place: Option<Point>) {
        if self.vertices.len() == MOST_NODES {
            self.left_out[0] += 1;
        } else {
            self.vertices.push(Vertex {
                label: label.into(),
                detail: detail.into(),
                place,
                fill: None,
                looks: Timeline::new(0, (Status::Plain, None)),
            });
        }
    }

    /// Adds an edge between two nodes.
    pub fn edge(&mut self, ends: [usize; 2], label: &str, two_way: bool) {
        if ends[0].max(ends[1]) >= self.vertices.len()
            || ends[0] == ends[1]
            || self.links.len() == MOST_LINKS
        {
            self.left_out[1] += 1;
        } else {
            self.links.push(Link { ends, label: label.into(), two_way, bold_from: None });
        }
    }

    /// Fills a node with a colour of its own.
    pub fn fill(&mut self, node: usize, colour: Colour) {
        if let Some(vertex) = self.vertices.get_mut(node) {
            vertex.fill = Some(colour);
        }
    }

    /// Lays a graph with cycles out from this node downwards, not from the first.
    pub fn start_at(&mut self, node: usize) {
        self.top = node;
    }

    /// Lays the layers out from left to right, which suits a slide, and not from the top down.
    pub fn left_to_right(self) -> Self {
        Self { is_sideways: true, ..self }
    }

    /// Adds a sentence below the picture.
    pub fn caption(&mut self, sentence: impl Into<String>) {
        self.captions.push(sentence.into());
    }

    /// The states that can be reached in `game`, each once, and the moves between them.
    pub fn of_states<G: Game>(game: &G, budget: &Budget) -> Result<Self, SearchError> {
        Ok(Self::of_graph(game, &state_graph(Run::new(game).budget(budget.clone()), false)?))
    }

    /// The same, with each position marked as won or lost, and the winning moves in bold.
    pub fn of_positions<G: TwoPlayer>(game: &G, budget: &Budget) -> Result<Self, SearchError> {
        let (run, mut solver) = (|| Run::new(game).budget(budget.clone()), Solver::new());
        let graph = state_graph(run(), false)?;
        solver.solve(run())?;
        let mut network = Self::of_graph(game, &graph);
        for (vertex, state) in network.vertices.iter_mut().zip(graph.node_weights()) {
            let values: Vec<f64> = [Player::Max, Player::Min]
                .into_iter()
                .filter_map(|player| Some(solver.known(game, state, player)?.value))
                .collect();
            let all = |holds: fn(&f64) -> bool| values.iter().all(holds);
            vertex.looks.edit(0).0 = if all(|&value| value > 0.0) {
                Status::Winning
            } else if all(|&value| value < 0.0) {
                Status::Losing
            } else {
                Status::Plain
            };
        }
        for link in &mut network.links {
            let statuses = link.ends.map(|end| network.vertices[end].looks.last().0);
            link.bold_from =
                (statuses == [Status::Winning, Status::Losing] && game.is_impartial()).then_some(0);
        }
        network.captions.extend(game.is_impartial().then(|| "The bold moves win.".into()));
        Ok(network)
    }

    fn of_graph<G: Game>(game: &G, graph: &DiGraph<G::State, G::Move>) -> Self {
        let mut network = Self::default();
        for (at, state) in graph.node_weights().enumerate() {
            network.node(
                &if at < MOST_NODES { game.label(state) } else { String::new() },
                "",
                None,
            );
        }
        let cost =
            |edge: &petgraph::graph::Edge<G::Move>| game.cost(&graph[edge.source()], &edge.weight);
        let has_costs = graph.raw_edges().iter().any(|edge| cost(edge) != 1.0);
        for edge in graph.raw_edges() {
            let (ends, label) = (
                [edge.source().index(), edge.target().index()],
                if has_costs { number(cost(edge)) } else { String::new() },
            );
            let mut drawn =
                network.links.iter_mut().take_while(|_| ends[0].max(ends[1]) < MOST_NODES);
            match drawn.find(|link| {
                link.label == label && (link.ends == ends || link.ends == [ends[1], ends[0]])
            }) {
                Some(link) => link.two_way |= link.ends != ends,
                None => network.edge(ends, &label, false),
            }
        }
        network.caption(format!(
            "{} and {}.",
            counted(graph.node_count(), "state"),
            counted(graph.edge_count(), "move")
        ));
        network
    }

    /// Marks what a search explored, matching its states to the nodes by their labels.
    pub fn explored(mut self, recording: Recording) -> SearchPicture {
        let by_label: HashMap<String, usize> =
            self.vertices.iter().zip(0..).map(|(vertex, at)| (vertex.label.clone(), at)).collect();
        let (mut by_id, mut expansions, mut limit) = (HashMap::new(), 0, None);
        for (time, step) in recording.steps.iter().enumerate() {
            if std::mem::replace(&mut limit, step.limit) != step.limit {
                expansions = 0;
                self.vertices
                    .iter_mut()
                    .for_each(|vertex| *vertex.looks.edit(time) = (Status::Plain, None));
            }
            self.subjects.push(by_label.get(&step.node.label).copied());
            for (id, event) in &step.events {
                if let Event::Generated { label, .. } = event {
                    by_id.extend(by_label.get(label).map(|&at| (*id, at)));
                }
                expansions += usize::from(*event == Event::Expanded);
                let Some(looks) = by_id.get(id).map(|&at| &mut self.vertices[at].looks) else {
                    continue;
                };
                match (event, *looks.last()) {
                    (Event::Expanded, (_, None)) => {
                        *looks.edit(time) = (Status::Expanded, Some(expansions))
                    }
                    (Event::Queued, (Status::Plain, _)) => looks.edit(time).0 = Status::Frontier,
                    (Event::CutOff, (Status::Plain, _)) => looks.edit(time).0 = Status::CutOff,
                    _ => {}
                }
            }
        }
        let (summary, end) = (&recording.summary, recording.steps.len().saturating_sub(1));
        let path =
            summary.report.found().and_then(Answer::path).map_or(&[][..], |path| &path.states);
        let path: Vec<Option<usize>> =
            path.iter().map(|label| by_label.get(label).copied()).collect();
        path.iter()
            .flatten()
            .for_each(|&at| self.vertices[at].looks.edit(end).0 = Status::Solution);
        for pair in path.windows(2) {
            let joins = |link: &&mut Link| {
                link.ends.map(Some) == pair
                    || (link.two_way && link.ends.map(Some) == [pair[1], pair[0]])
            };
            let cost = |link: &Link| link.label.parse().unwrap_or(1.0_f64);
            if let Some(link) =
                self.links.iter_mut().filter(joins).min_by(|a, b| cost(a).total_cmp(&cost(b)))
            {
                link.bold_from = Some(end);
            }
        }
        self.caption("The numbers in black give the order of expansion.");
        self.caption(format!("{}. {}", summary.profile, summary.totals()));
        self.captions.extend((!recording.is_complete).then(|| {
            format!("Only the first {} are marked.", counted(recording.steps.len(), "step"))
        }));
        SearchPicture::new(recording, self.figure())
    }

    /// The given places, spread until no two boxes are close. None if any is missing or shared.
    fn scaled_places(&self, halves: &[Point]) -> Option<Vec<Point>> {
        let places: Vec<Point> =
            self.vertices.iter().map(|vertex| vertex.place).collect::<Option<_>>()?;
        let needed = |(i, j): (usize, usize)| {
            let across = (halves[i].0 + halves[j].0 + 44.0) / (places[i].0 - places[j].0).abs();
            across.min((halves[i].1 + halves[j].1 + 34.0) / (places[i].1 - places[j].1).abs())
        };
        let scale = (0..places.len())
            .flat_map(|i| (0..i).map(move |j| (i, j)))
            .map(needed)
            .fold(0.0, f64::max);
        let places: Vec<Point> = places.iter().map(|(x, y)| (x * scale, -y * scale)).collect();
        let [low, high] = crate::figure::hull(places.iter().copied());
        let has_parallel = self.links.iter().enumerate().any(|(at, link)| {
            self.links[..at]
                .iter()
                .any(|other| other.ends.iter().all(|end| link.ends.contains(end)))
        });
        (scale.is_finite() && high.0 - low.0 + high.1 - low.1 < 8000.0 && !has_parallel)
            .then_some(places)
    }

    /// Each node's centre, and the points that each edge passes.
    fn layered(&self, halves: &[Point]) -> (Vec<Point>, Vec<Vec<Point>>) {
        // The layout is from the top down, so to go sideways it is given everything turned.
        let turned = |(x, y): Point| if self.is_sideways { (y, x) } else { (x, y) };
        let label = |link: &Link| turned((text_width(&link.label, SMALL_PRINT), SMALL_PRINT));
        let edges: Vec<_> =
            self.links.iter().map(|link| (link.ends[0], link.ends[1], label(link).0)).collect();
        let (across, along): (Vec<f64>, Vec<f64>) = halves.iter().copied().map(turned).unzip();
        let longest_label = self.links.iter().map(|link| label(link).1).fold(SMALL_PRINT, f64::max);
        let pitch = 21.5 + longest_label / 2.0 + along.into_iter().fold(0.0, f64::max);
        let (places, passes) = layers::lay_out(&across, &edges, self.top, pitch);
        let all_turned = |points: Vec<Point>| points.into_iter().map(turned).collect();
        (all_turned(places), passes.into_iter().map(all_turned).collect())
    }

    /// The picture.
    pub fn figure(&self) -> Figure {
        let lines: Vec<Label> =
            self.vertices.iter().map(|vertex| Label::of(&vertex.label)).collect();
        let halves: Vec<Point> = self
            .vertices
            .iter()
            .zip(&lines)
            .map(|(vertex, lines)| box_half(lines, &vertex.detail))
            .collect();
        let given = self.scaled_places(&halves);
        let (places, passes) = if let Some(places) = given.clone() {
            let middle =
                |link: &Link| vec![between(places[link.ends[0]], places[link.ends[1]], 0.5)];
            (places.clone(), self.links.iter().map(middle).collect())
        } else {
            self.layered(&halves)
        };
        let mut captions = self.captions.clone();
        captions.extend((self.left_out != [0, 0]).then(|| {
            format!(
                "Left out: {} and {}, loops included.",
                counted(self.left_out[0], "node"),
                counted(self.left_out[1], "edge")
            )
        }));
        let mut figure = Figure::new(captions.join(" "));
        for (link, passes) in self.links.iter().zip(&passes) {
            let [from, to] = link.ends;
            let ends = [
                leave(places[from], halves[from], passes[0]),
                leave(places[to], halves[to], passes[passes.len() - 1]),
            ];
            let line = rounded(&[&ends[..1], passes, &ends[1..]].concat());
            arrow(&mut figure, &line, link.two_way, Pen::line(Colour::SLATE, 1.1));
            if let Some(step) = link.bold_from {
                figure.during = Some(step..usize::MAX);
                arrow(&mut figure, &line, link.two_way, Pen::line(Colour::RED, 2.8));
                figure.during = None;
            }
        }
        for (link, passes) in
            self.links.iter().zip(&passes).filter(|(link, _)| !link.label.is_empty())
        {
            figure.rectangle(
                passes[0],
                (text_width(&link.label, SMALL_PRINT) / 2.0 + 3.0, 8.0),
                4.0,
                Pen::solid(Colour::WHITE),
            );
            figure.text(passes[0], &link.label, SMALL_PRINT, Align::Middle, Colour::INK);
        }
        for (time, at) in
            self.subjects.iter().enumerate().filter_map(|(time, &at)| Some((time, at?)))
        {
            figure.ring(time, places[at], (halves[at].0 + 6.0, halves[at].1 + 6.0));
        }
        for (at, vertex) in self.vertices.iter().enumerate() {
            for (during, &(status, number)) in vertex.looks.spans() {
                figure.explain_status(during.start, status, number);
                figure.during = Some(during);
                figure.node_box(
                    places[at],
                    halves[at],
                    (&lines[at], &vertex.detail),
                    (vertex.pen(status), status.ink()),
                    number,
                );
            }
            figure.during = None;
            figure.target(places[at], halves[at], &vertex.label);
        }
        figure.legend(&Status::keys(self.vertices.iter().map(|vertex| vertex.looks.last().0)));
        for caption in &captions {
            figure.caption(caption);
        }
        figure.dot = Some(self.dot(given.as_deref()));
        figure
    }

    fn dot(&self, places: Option<&[Point]>) -> String {
        let nodes = self.vertices.iter().enumerate().map(|(at, vertex)| {
            let (status, number) = *vertex.looks.last();
            let name =
                number.map_or(vertex.label.clone(), |number| format!("{number}. {}", vertex.label));
            let place = places.map(|places| {
                format!(", pos=\"{:.2},{:.2}!\"", places[at].0 / 50.0, -places[at].1 / 50.0)
            });
            format!(
                "  n{at} [label={}, {}{}]\n",
                dot_label([&name, &vertex.detail]),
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

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// Where the line from a box's centre to `toward` leaves the box.
fn leave(centre: Point, half: Point, toward: Point) -> Point {
    between(
        centre,
        toward,
        ((half.0 + 1.0) / (toward.0 - centre.0).abs())
            .min((half.1 + 1.0) / (toward.1 - centre.1).abs())
            .min(1.0),
    )
}

/// The line through `points`, with its corners cut.
fn rounded(points: &[Point]) -> Vec<Point> {
    (0..2).fold(points.to_vec(), |points, _| {
        let inner = points
            .windows(3)
            .flat_map(|bend| [between(bend[1], bend[0], 0.25), between(bend[1], bend[2], 0.25)]);
        [points[0]].into_iter().chain(inner).chain([points[points.len() - 1]]).collect()
    })
}

fn arrow(figure: &mut Figure, line: &[Point], two_way: bool, pen: Pen) {
    figure.path(line, pen);
    let (before, tip) = (line[line.len() - 2], line[line.len() - 1]);
    let length = (tip.0 - before.0).hypot(tip.1 - before.1);
    if !two_way && length > 0.0 {
        let base = between(tip, before, (7.0 + 1.5 * pen.width) / length);
        let side = (0.42 * (tip.1 - base.1), -0.42 * (tip.0 - base.0));
        figure.path(
            [tip, (base.0 + side.0, base.1 + side.1), (base.0 - side.0, base.1 - side.1)],
            Pen::solid(pen.line),
        );
    }
}
