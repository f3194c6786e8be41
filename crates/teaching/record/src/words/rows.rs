//! A step as a row of a table, and as JSON.

use std::fmt;

use arad_search::Note;
use arad_tables::{Cell, json_number, row, side_by_side};
use arad_text::{grouped, is_drawing, number, one_line, rows_of};
use serde_json::{Value, json};

use super::facts::brief;
use crate::conclusion::on_one_line;
use crate::steps::{Event, Mark, Step, Style};

/// Boards in a list go on in a second row beyond this many characters.
const WIDEST_ROW_OF_BOARDS: usize = 32;

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            one_line(&self.label),
            if self.is_backward { " (backward)" } else { "" }
        )?;
        let Some(score) = self.score else { return Ok(()) };
        let (g, priority) = (number(score.g), number(score.f));
        match score.h {
            None => write!(f, " ({priority})"),
            Some(h) if !self.goes_by_h && number(score.g + h) == priority => {
                write!(f, " ({g}+{}={priority})", number(h))
            }
            Some(h) => write!(f, " (g={g} h={} f={priority})", number(h)),
        }
    }
}

impl Mark {
    /// Its label on as many lines as it has, with its numbers below.
    fn drawing(&self) -> String {
        let numbers = Self { label: String::new(), ..self.clone() }.to_string();
        let below = Some(numbers.trim_start()).filter(|numbers| !numbers.is_empty());
        rows_of(&self.label).into_iter().chain(below).collect::<Vec<_>>().join("\n")
    }

    fn cell(&self) -> Cell {
        if is_drawing(&self.label) { Cell::label(&self.drawing()) } else { self.to_string().into() }
    }

    fn json(&self) -> Value {
        let Some(score) = self.score else { return json!({ "state": self.label }) };
        json!({ "state": self.label, "g": json_number(score.g), "h": score.h.map(json_number), "f": json_number(score.f) })
    }
}

/// The columns that a note adds to its row.
pub(super) fn columns_of(note: &Note) -> Vec<(&str, String)> {
    match note {
        Note::Own { columns, .. } | Note::Tried { domains: columns, .. } => {
            columns.iter().map(|(heading, cell)| (heading.as_str(), cell.clone())).collect()
        }
        Note::Revised { queue, has_more, .. } => {
            let arcs = queue.iter().map(ToString::to_string).chain(has_more.then(|| "…".into()));
            let arc = note.arc().map(ToString::to_string).unwrap_or_default();
            vec![("arc", arc), ("queue", arcs.collect::<Vec<_>>().join(", "))]
        }
        _ => Vec::new(),
    }
}

/// The first `items` of a list of `total`, and then how many more there are.
fn with_rest(items: impl ExactSizeIterator<Item = String>, total: usize) -> Vec<String> {
    let more = (total > items.len()).then(|| format!("… {} more", grouped(total - items.len())));
    items.chain(more).collect()
}

fn row_of_boards(boards: &[String], gap: &str) -> Cell {
    Cell::label(&side_by_side(boards, gap, WIDEST_ROW_OF_BOARDS).join("\n"))
}

impl Step {
    /// The frontier in order, or the path from the root, on one line.
    pub fn frontier_text(&self) -> String {
        let marks = self.frontier.iter();
        if self.style == Style::Frontier {
            with_rest(marks.map(Mark::to_string), self.frontier_len).join(", ")
        } else {
            with_rest(marks.map(|mark| one_line(&mark.label)), self.frontier_len).join(" → ")
        }
    }

    fn frontier_cell(&self) -> Cell {
        let marks = self.frontier.iter();
        if !marks.clone().any(|mark| is_drawing(&mark.label)) {
            self.frontier_text().into()
        } else if self.style == Style::Frontier {
            row_of_boards(&with_rest(marks.map(Mark::drawing), self.frontier_len), "   ")
        } else {
            row_of_boards(
                &with_rest(marks.map(|mark| mark.label.clone()), self.frontier_len),
                " → ",
            )
        }
    }

    fn explored_cell(&self) -> Cell {
        let labels = with_rest(self.explored.iter().cloned(), self.explored_len);
        if labels.iter().any(|label| is_drawing(label)) {
            row_of_boards(&labels, "   ")
        } else {
            on_one_line(&labels).join(", ").into()
        }
    }

    /// What happened and why, a clause at a time.
    pub fn remarks(&self) -> Vec<String> {
        self.facts.iter().filter_map(|fact| brief(fact, self)).collect()
    }

    /// Who moves at its node: `MAX`, or under max^n `player 2`.
    pub fn turn(&self) -> Option<String> {
        super::facts::turn(self.note(), self.player)
    }

    /// Each heading and cell. The first step of a trace decides which columns there are.
    pub(crate) fn columns(&self) -> Vec<(&str, Cell)> {
        if self.style == Style::Notes {
            return self.noted_columns();
        }
        let is = |style| self.style == style;
        let shows_node = !is(Style::Frontier) || self.number > 0 || self.hides_frontier();
        let has_frontier = is(Style::Frontier) && !self.hides_frontier();
        let cells = row![
            self.number,
            self.limit,
            if shows_node { self.node.cell() } else { "".into() },
            self.turn(),
            self.window.map(|(alpha, _)| alpha),
            self.window.map(|(_, beta)| beta),
            has_frontier.then(|| self.frontier_cell()),
            has_frontier.then(|| self.explored_cell()),
            is(Style::Path).then(|| self.frontier_cell()),
            self.remarks().join("; "),
        ];
        let node = if has_frontier { "taken" } else { "node" };
        let headings = [
            "step",
            "limit",
            node,
            "turn",
            "α",
            "β",
            "frontier",
            "explored",
            "path",
            "what happens",
        ];
        headings.into_iter().zip(cells).collect()
    }

    fn noted_columns(&self) -> Vec<(&str, Cell)> {
        let own = self.note().into_iter().flat_map(columns_of);
        // Indented by its depth, so that a step back is seen at a glance.
        let node = "·".repeat(self.frontier_len.saturating_sub(2).min(12)) + &self.node.label;
        // A searcher that never expands its root has no nodes to name.
        let has_nodes = self.number == 0 && self.has(&Event::Expanded) || self.frontier_len > 1;
        [("step", self.number.into())]
            .into_iter()
            .chain(has_nodes.then(|| ("try", node.into())))
            .chain(own.map(|(heading, cell)| (heading, cell.into())))
            .chain([("what happens", self.remarks().join("; ").into())])
            .collect()
    }

    pub(crate) fn json(&self) -> Value {
        let mut step =
            json!({ "step": self.number, "node": self.node.json(), "remarks": self.remarks() });
        step["line"] = self.line.into();
        if let Some(limit) = self.limit {
            step["limit"] = json_number(limit);
        }
        if let Some((alpha, beta)) = self.window {
            (step["alpha"], step["beta"]) = (json_number(alpha), json_number(beta));
        }
        let marks = || self.frontier.iter().map(Mark::json).collect::<Value>();
        match self.style {
            Style::GameTree => step["turn"] = self.player.map(|player| player.to_string()).into(),
            Style::Path => (step["path"], step["path_size"]) = (marks(), self.frontier_len.into()),
            Style::Local => {}
            Style::Notes => {
                step["depth"] = (self.frontier_len - 1).into();
                step["columns"] = self.note().into_iter().flat_map(columns_of).collect();
            }
            Style::Frontier if self.hides_frontier() => step["frontier"] = Value::Null,
            Style::Frontier => {
                (step["frontier"], step["frontier_size"]) = (marks(), self.frontier_len.into());
                (step["explored"], step["explored_size"]) =
                    (json!(self.explored), self.explored_len.into());
            }
        }
        step
    }
}
