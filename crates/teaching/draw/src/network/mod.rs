mod drawing;
mod explored;
mod geometry;
mod plan;

use arad_game::{Game, Player, TwoPlayer};
use arad_search::{Budget, Run, SearchError};
use arad_solver::{Solver, state_graph};
use arad_text::{counted, number};
use petgraph::graph::DiGraph;

use crate::marks::Timeline;
use crate::{Colour, Pen, Point, Status};

const MOST_NODES: usize = 150;
const MOST_LINKS: usize = 600;

#[derive(Clone, Debug, Default, PartialEq)]
struct Look {
    status: Status,
    /// Its place in the order of expansion.
    number: Option<usize>,
    /// Its small print.
    detail: String,
}

#[derive(Clone, Debug)]
struct Vertex {
    label: String,
    board: Option<arad_game::Board>,
    place: Option<Point>,
    fill: Option<Colour>,
    /// Whether it is named before a search comes to it, as a goal is.
    is_a_landmark: bool,
    looks: Timeline<Look>,
}

impl Vertex {
    fn is_numbered(&self) -> bool {
        self.looks.spans().any(|(_, look)| look.number.is_some())
    }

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
                board: None,
                place,
                fill: None,
                is_a_landmark: false,
                looks: Timeline::new(0, Look { detail: detail.into(), ..Look::default() }),
            });
        }
    }

    /// Adds an edge between two nodes.
    pub fn edge(&mut self, ends: [usize; 2], label: &str, two_way: bool) {
        if ends[0].max(ends[1]) >= self.vertices.len() || self.links.len() == MOST_LINKS {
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

    /// Has a node named at every step, even where there is room only for those that a search reaches.
    pub fn landmark(&mut self, node: usize) {
        if let Some(vertex) = self.vertices.get_mut(node) {
            vertex.is_a_landmark = true;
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
            vertex.looks.edit(0).status = if all(|&value| value > 0.0) {
                Status::Winning
            } else if all(|&value| value < 0.0) {
                Status::Losing
            } else {
                Status::Plain
            };
        }
        for link in &mut network.links {
            let statuses = link.ends.map(|end| network.vertices[end].looks.last().status);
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
        for (vertex, state) in network.vertices.iter_mut().zip(graph.node_weights()) {
            vertex.board = game.board(state);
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
}
