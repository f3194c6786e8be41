use arad_game::Player;
use arad_record::words::is_numbering;
use arad_search::Bound;
use arad_text::{one_line, short};

use super::gather::Forest;
use super::{Look, TreeNode, layout};
use crate::figure::text_width;
use crate::label::Label;
use crate::marks::{SMALL_PRINT, badge_half, box_half};
use crate::{Align, Colour, Figure, Pen, Point, Status};

const LEVEL_GAP: f64 = 44.0;

impl Look {
    /// The small print of a search node, or the value of a game node.
    pub(super) fn detail(&self) -> String {
        if let Some(payoffs) = &self.payoffs {
            return payoffs.clone();
        }
        let value = |(value, bound): (f64, Bound)| {
            format!("{}{}", ["", "≥", "≤"][bound as usize], short(value))
        };
        self.value.map(value).or_else(|| self.score.clone()).unwrap_or_default()
    }

    pub(super) fn window_lines(&self) -> Vec<String> {
        self.window
            .map(|(alpha, beta)| vec![format!("α={}", short(alpha)), format!("β={}", short(beta))])
            .unwrap_or_default()
    }

    pub(super) fn edge_pen(&self) -> Pen {
        match self.status {
            _ if self.is_best => Pen::line(Colour::RED, 3.0),
            Status::Pruned => Pen::line(Colour::GREY, 1.0).dashed(),
            Status::Dropped | Status::Failed => Pen::line(Colour::GREY, 1.0),
            _ => Pen::line(Colour::INK, 1.2),
        }
    }

    pub(super) fn game_pen(&self, node: &TreeNode) -> Pen {
        let is_exact = matches!(self.value, Some((_, Bound::Exact)));
        if self.status == Status::Plain && is_exact && !node.is_leaf {
            Status::Expanded.pen()
        } else {
            self.status.pen()
        }
    }
}

impl TreeNode {
    /// Its name, if that says anything, above whatever else is written on it.
    pub(super) fn lines(&self) -> Label {
        let is_in_a_game = self.player.is_some() || !self.written.is_empty();
        let name = Some(&self.label).filter(|label| !(is_in_a_game && is_numbering(label)));
        if self.written.is_empty() {
            return name.map_or(Label::NONE, |name| Label::of(name, self.board.as_ref()));
        }
        Label::Lines(name.into_iter().chain(&self.written).map(|line| one_line(line)).collect())
    }
}

fn widest<S: AsRef<str>>(texts: impl IntoIterator<Item = S>, size: f64) -> f64 {
    texts.into_iter().map(|text| text_width(text.as_ref(), size)).fold(0.0, f64::max)
}

/// The room that a node needs, in all of its looks.
struct Room {
    lines: Label,
    half: Point,
    reach: (f64, f64),
    /// Text that hangs below its shape.
    below: f64,
}

impl Room {
    fn new(node: &TreeNode) -> Self {
        let looks = || node.looks.spans().map(|(_, look)| look);
        let edge_reach = if node.edge_label.is_empty() {
            0.0
        } else {
            6.0 + text_width(&node.edge_label, SMALL_PRINT)
        };
        if node.player.is_none() {
            let lines = node.lines();
            let half = looks()
                .map(|look| box_half(&lines, &look.detail()))
                .fold((0.0_f64, 0.0_f64), |a, b| (a.0.max(b.0), a.1.max(b.1)));
            return Self {
                reach: (
                    half.0 + node.looks.last().number.map_or(0.0, badge_half),
                    half.0.max(edge_reach),
                ),
                lines,
                half,
                below: 0.0,
            };
        }
        let lines = node.lines();
        let value = widest(looks().map(Look::detail), 14.0);
        let (label, label_height) = lines.size(SMALL_PRINT);
        if node.is_leaf {
            let half = ((value / 2.0 + 6.0).max(14.0), 13.0);
            let reach = half.0.max(label / 2.0);
            return Self {
                below: label_height,
                lines,
                half,
                reach: (reach, reach.max(edge_reach)),
            };
        }
        let half = if node.player == Some(Player::Chance) {
            ((value / 2.0 + 6.0).max(19.0), 19.0)
        } else {
            ((value * 0.85 + 8.0).max(24.0), 20.0)
        };
        let window = widest(looks().flat_map(Look::window_lines), SMALL_PRINT);
        Self {
            lines,
            half,
            reach: (half.0 + label + 3.0, (half.0 + window + 3.0).max(edge_reach)),
            below: (label_height - 2.0 * half.1).max(0.0),
        }
    }
}

pub(super) fn player_shape(
    figure: &mut Figure,
    (x, y): Point,
    (w, h): Point,
    player: Player,
    pen: Pen,
) {
    match player {
        Player::Max => figure.path([(x, y - h), (x + w, y + h), (x - w, y + h)], pen),
        Player::Min => figure.path([(x, y + h), (x + w, y - h), (x - w, y - h)], pen),
        Player::Chance => figure.rectangle((x, y), (w, h), h, pen),
    }
}

fn paint_node(figure: &mut Figure, node: &TreeNode, look: &Look, room: &Room, (x, y): Point) {
    let Some(player) = node.player else {
        return figure.node_box(
            (x, y),
            room.half,
            (&room.lines, &look.detail()),
            (look.status.pen(), look.status.ink()),
            look.number,
        );
    };
    let ink = look.status.ink();
    let mut drop = 0.0;
    if node.is_leaf {
        room.lines.paint(figure, (x, y + room.half.1 + 3.0 + room.below / 2.0), SMALL_PRINT, ink);
        figure.rectangle((x, y), room.half, 2.0, look.game_pen(node));
    } else {
        let beside = room.half.0 + 2.0;
        room.lines.paint(
            figure,
            (x - beside - room.lines.size(SMALL_PRINT).0 / 2.0, y + room.below / 2.0),
            SMALL_PRINT,
            ink,
        );
        for (line, down) in look.window_lines().into_iter().zip([-7.5, 7.5]) {
            figure.text((x + beside, y + down), line, SMALL_PRINT, Align::Start, Colour::BLUE);
        }
        player_shape(figure, (x, y), room.half, player, look.game_pen(node));
        drop = [9.0, -9.0, 0.0][player.seat()];
    }
    figure.text((x, y + drop), look.detail(), 14.0, Align::Middle, look.status.ink());
}

/// Adds what `look` shows to the key of the steps.
pub(super) fn explain(figure: &mut Figure, node: &TreeNode, look: &Look, from: usize) {
    figure.explain_status(from, look.status, look.number);
    if look.is_best && look.status != Status::Solution {
        figure.explain(from, "best move", |swatch| {
            swatch.path([(-11.0, 0.0), (11.0, 0.0)], look.edge_pen())
        });
    }
    let Some(player) = node.player else { return };
    if !node.is_leaf {
        figure.explain(from, &player.to_string(), |swatch| {
            player_shape(swatch, (0.0, 0.0), (8.0, 8.0), player, Status::Plain.pen())
        });
    }
    if look.game_pen(node) == Status::Expanded.pen() {
        figure.explain_box(from, "exact value", Status::Expanded.pen());
    }
}

impl Forest {
    /// Each node's centre, with the panels in rows and their headings written, or else `in_turn`,
    /// all in one place.
    fn place(&self, rooms: &[Room], figure: &mut Figure, in_turn: bool) -> Vec<Point> {
        let reaches: Vec<_> = rooms.iter().map(|room| room.reach).collect();
        let (offsets, outlines) =
            layout::offsets(&self.nodes, &reaches, self.panels.iter().map(|(_, roots)| roots));
        let spans: Vec<Point> = outlines
            .iter()
            .map(|outline| {
                outline.iter().fold((-40.0_f64, 40.0_f64), |a, b| (a.0.min(b.0), a.1.max(b.1)))
            })
            .collect();
        let row_width = spans.iter().map(|(left, right)| right - left).fold(900.0, f64::max);
        let pitch =
            LEVEL_GAP + rooms.iter().map(|room| 2.0 * room.half.1 + room.below).fold(0.0, f64::max);
        let (mut places, mut cursor, mut next_row) =
            (vec![(0.0, 0.0); self.nodes.len()], (0.0, 0.0), 0.0_f64);
        for (((heading, roots), outline), (left, right)) in
            self.panels.iter().zip(&outlines).zip(spans)
        {
            if in_turn {
                cursor = (left, 0.0);
            } else if cursor.0 > 0.0 && cursor.0 + right - left > row_width {
                cursor = (0.0, next_row);
            }
            let height = pitch * outline.len() as f64;
            figure.during = roots.first().map(|&root| self.nodes[root].looks.begins()..usize::MAX);
            if !heading.is_empty() && !in_turn {
                let half = ((right - left) / 2.0 + 12.0, height / 2.0 + 6.0);
                figure.rectangle(
                    (cursor.0 - 12.0 + half.0, cursor.1 + half.1),
                    half,
                    8.0,
                    Pen::line(Colour::GREY, 0.7),
                );
                figure.text((cursor.0, cursor.1 + 16.0), heading, 15.0, Align::Start, Colour::INK);
            }
            for &root in roots {
                places[root] = (cursor.0 - left + offsets[root], cursor.1 + pitch / 2.0 + 18.0);
            }
            (cursor.0, next_row) =
                (cursor.0 + right - left + 36.0, next_row.max(cursor.1 + height + 24.0));
        }
        for (at, parent) in
            self.nodes.iter().enumerate().filter_map(|(at, node)| Some((at, node.parent?)))
        {
            places[at] = (places[parent].0 + offsets[at], places[parent].1 + pitch);
        }
        places
    }

    pub fn paint(&self, captions: &[String]) -> Figure {
        let mut figure = self.paint_nodes(&captions.join(" "), false);
        self.paint_key(&mut figure);
        for caption in captions {
            figure.caption(caption);
        }
        figure.dot = Some(self.dot());
        figure
    }

    pub(super) fn paint_nodes(&self, title: &str, in_turn: bool) -> Figure {
        let mut figure = Figure::new(title);
        let rooms: Vec<Room> = self.nodes.iter().map(Room::new).collect();
        let places = self.place(&rooms, &mut figure, in_turn);
        for (time, (room, &place)) in self
            .subjects
            .iter()
            .enumerate()
            .filter_map(|(time, &at)| Some((time, (rooms.get(at)?, places.get(at)?))))
        {
            // It goes round all that is written beside the node.
            let (left, right) = room.reach;
            let centre = (place.0 + (right - left) / 2.0, place.1 + room.below / 2.0);
            figure.ring(
                time,
                centre,
                (f64::midpoint(left, right) + 4.0, room.half.1 + room.below / 2.0 + 7.0),
            );
        }
        for (at, node, parent) in
            self.nodes.iter().enumerate().filter_map(|(at, node)| Some((at, node, node.parent?)))
        {
            let (from, (x, top)) = (
                (places[parent].0, places[parent].1 + rooms[parent].half.1),
                (places[at].0, places[at].1 - rooms[at].half.1),
            );
            // Edges fan out above the labels and badges of a level, and then drop straight down.
            let siblings = &self.nodes[parent].children;
            let highest = siblings
                .iter()
                .map(|&other| places[other].1 - rooms[other].half.1)
                .fold(top, f64::min);
            let bend = highest
                - if node.edge_label.is_empty() {
                    if node.player.is_some() { 0.0 } else { 9.0 }
                } else {
                    19.0
                };
            for (during, look) in node.looks.spans() {
                figure.during = Some(during);
                figure.path([from, (x, bend), (x, top)], look.edge_pen());
                figure.text(
                    (x + 4.0, bend + 10.0),
                    &node.edge_label,
                    SMALL_PRINT,
                    Align::Start,
                    Colour::SLATE,
                );
            }
        }
        for ((node, room), &place) in self.nodes.iter().zip(&rooms).zip(&places) {
            for (during, look) in node.looks.spans() {
                explain(&mut figure, node, look, during.start);
                figure.during = Some(during);
                paint_node(&mut figure, node, look, room, place);
            }
            figure.during = Some(node.looks.begins()..usize::MAX);
            figure.target(place, room.half, &node.label);
        }
        figure.during = None;
        figure
    }

    fn paint_key(&self, figure: &mut Figure) {
        let looks = || self.nodes.iter().map(|node| node.looks.last());
        let mut keys = Status::keys(looks().map(|look| look.status));
        let moves = |player: &Player| {
            self.nodes.iter().any(|node| node.player == Some(*player) && !node.is_leaf)
        };
        let players: Vec<Player> =
            [Player::Max, Player::Min, Player::Chance].into_iter().filter(moves).collect();
        if players.is_empty() {
            figure.legend(&keys);
            figure.key_of(&["best move"]);
            return figure.caption(if looks().any(|look| look.number.is_some()) {
                "The numbers in black give the order of expansion."
            } else {
                ""
            });
        }
        keys.extend(
            looks().any(|look| look.is_best).then_some((Pen::line(Colour::RED, 3.0), "best move")),
        );
        let is_shaded =
            |node: &TreeNode| node.looks.last().game_pen(node) == Status::Expanded.pen();
        keys.extend(
            self.nodes.iter().any(is_shaded).then_some((Status::Expanded.pen(), "exact value")),
        );
        let names: Vec<String> = players.iter().map(Player::to_string).collect();
        figure.keys(
            names.iter().map(String::as_str).chain(keys.iter().map(|&(_, meaning)| meaning)),
            |figure, place, (x, y)| match players.get(place) {
                Some(&player) => {
                    player_shape(figure, (x, y), (8.0, 8.0), player, Status::Plain.pen())
                }
                None if keys[place - players.len()].0.fill.is_none() => {
                    figure.path([(x - 11.0, y), (x + 11.0, y)], keys[place - players.len()].0)
                }
                None => figure.rectangle((x, y), (11.0, 7.0), 3.0, keys[place - players.len()].0),
            },
        );
    }
}
