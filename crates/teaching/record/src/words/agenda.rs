//! What waits after a step: the frontier, the stack of calls, or the queue of arcs.

use arad_search::{FrontierOrder, NamedArc, Note};
use arad_text::{grouped, short};

use super::facts::turn;
use super::rows::columns_of;
use super::scene::{Scene, shortened};
use super::terms::Priority;
use crate::steps::{Mark, Node, Style};

/// This many entries are listed, and the rest are counted.
const MOST_ENTRIES: usize = 10;

/// What waits after a step.
#[derive(Clone, Default)]
pub struct Agenda {
    /// What it is, and in which order its entries leave.
    pub heading: &'static str,
    /// `queue`, `stack`, `heap` or `list`.
    pub shape: &'static str,
    /// The name and the numbers of each entry, the next to leave first.
    pub entries: Vec<(String, String)>,
    /// Stands for the entries that are left out.
    pub more: String,
    /// How many those are, if that is known.
    pub left_out: Option<usize>,
}

impl Agenda {
    pub(super) fn after(scene: &Scene<'_>) -> Self {
        let step = scene.step;
        if let Some(Note::Revised { queue, has_more, .. }) = step.note() {
            return Self::arcs(queue, *has_more);
        }
        match step.style {
            Style::Frontier => Self::frontier(scene),
            Style::Local => Self::new("Values", "list", super::local::values(step), 2),
            Style::Notes if scene.background.is_tree => Self::domains(scene),
            Style::Notes => {
                // The root stands for no assignment.
                let count = step.frontier_len.saturating_sub(1);
                let entries =
                    scene.nodes.lineage(step.node.id).take(count).map(|node| call(scene, node));
                Self::new("Values tried: a stack, newest first", "stack", entries, count)
            }
            _ => {
                let entries = scene.nodes.lineage(step.node.id).map(|node| call(scene, node));
                Self::new("Path: a stack, deepest first", "stack", entries, step.frontier_len)
            }
        }
    }

    fn new(
        heading: &'static str,
        shape: &'static str,
        entries: impl Iterator<Item = (String, String)>,
        count: usize,
    ) -> Self {
        let entries: Vec<_> = entries.take(MOST_ENTRIES).collect();
        let left_out = count.saturating_sub(entries.len());
        let more =
            if left_out == 0 { String::new() } else { format!("{} more", grouped(left_out)) };
        Self { heading, shape, entries, more, left_out: Some(left_out) }
    }

    fn frontier(scene: &Scene<'_>) -> Self {
        let (heading, shape) = match (scene.step.frontier_order, scene.priority) {
            (Some(FrontierOrder::Hidden), _) => ("Frontier: its own, and not seen", "list"),
            (Some(FrontierOrder::Untold), Priority::None) => ("Frontier, oldest first", "list"),
            (Some(FrontierOrder::Stack(_)), _) => ("Frontier: a stack, top first", "stack"),
            (Some(FrontierOrder::Queue), _) | (_, Priority::None) => {
                ("Frontier: a queue, oldest first", "queue")
            }
            (Some(FrontierOrder::Levels(_)), _) => ("Frontier: by level, lowest h first", "heap"),
            (_, Priority::Cost) => ("Frontier: a heap, lowest g first", "heap"),
            (_, Priority::Estimate) => ("Frontier: a heap, lowest h first", "heap"),
            _ => ("Frontier: a heap, lowest f first", "heap"),
        };
        let entry = |mark: &Mark| {
            // A board stays whole, so that a page can draw it.
            let is_board = scene.background.boards.contains(&mark.label);
            let name = if is_board { mark.label.clone() } else { shortened(&mark.label) };
            (name, numbers(scene, mark))
        };
        Self::new(heading, shape, scene.step.frontier.iter().map(entry), scene.step.frontier_len)
    }

    fn arcs(queue: &[NamedArc], has_more: bool) -> Self {
        let entries = queue.iter().map(|arc| (shortened(&arc.to_string()), String::new()));
        let agenda = Self::new("Arcs: a queue, oldest first", "queue", entries, queue.len());
        // The note itself cuts a long queue short, and does not say by how much.
        if has_more { Self { more: "more".into(), left_out: None, ..agenda } } else { agenda }
    }

    fn domains(scene: &Scene<'_>) -> Self {
        let columns = scene.step.note().map(columns_of).unwrap_or_default();
        let entries = columns.iter().map(|(name, values)| (shortened(name), shortened(values)));
        Self::new("Values left", "list", entries, columns.len())
    }

    /// All of it on one line, for a slide.
    pub fn line(&self) -> String {
        let entry = |(name, numbers): &(String, String)| {
            if numbers.is_empty() { name.clone() } else { format!("{name} ({numbers})") }
        };
        let mut entries: Vec<String> = self.entries.iter().map(entry).collect();
        entries.extend((!self.more.is_empty()).then(|| self.more.clone()));
        if entries.is_empty() {
            entries.push("Empty".into());
        }
        format!("{}. {}", self.heading, entries.join(" · "))
    }
}

/// The numbers that a node is ordered by, as the picture writes them.
fn numbers(scene: &Scene<'_>, mark: &Mark) -> String {
    let Some(score) = mark.score else { return String::new() };
    let working = scene.priority.beside_a_node(score);
    format!("{working}{}", if mark.is_backward { ", backward" } else { "" })
}

/// A node on the path.
fn call(scene: &Scene<'_>, node: &Node) -> (String, String) {
    let name =
        scene.name(&node.label).unwrap_or_else(|| match scene.background.moves.get(&node.id) {
            None => "root".into(),
            Some(mv) => scene
                .name(mv)
                .unwrap_or_else(|| format!("child {}", mv.rsplit('.').next().unwrap_or_default())),
        });
    let detail = match (turn(node.note.as_deref(), node.player), node.window) {
        _ if node.leaf_value().is_some() => "leaf".into(),
        (Some(turn), Some((alpha, beta))) => format!("{turn} α={} β={}", short(alpha), short(beta)),
        (Some(turn), None) => turn,
        (None, _) => numbers(scene, &Mark::of(node)),
    };
    (name, detail)
}
