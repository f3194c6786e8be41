//! A tree for Graphviz to lay out.

use super::TreeNode;
use super::gather::Forest;
use crate::render::{dot_label, dot_style};

impl Forest {
    pub(super) fn dot(&self) -> String {
        let node = |(at, node): (usize, &TreeNode)| {
            let look = node.looks.last();
            let shape = node
                .player
                .filter(|_| !node.is_leaf)
                .map_or("box", |player| ["triangle", "invtriangle", "circle"][player.seat()]);
            let name = look
                .number
                .map_or(node.label.clone(), |number| format!("{number}. {}", node.label));
            let window = if node.is_leaf { String::new() } else { look.window_lines().join(" ") };
            let heading = self
                .panels
                .iter()
                .find(|(_, roots)| roots.first() == Some(&at))
                .map(|(heading, _)| heading.clone())
                .unwrap_or_default();
            let style = if shape == "box" {
                dot_style(look.status.pen())
            } else {
                dot_style(look.game_pen(node)).replace(",rounded", "")
            };
            let edge = node.parent.map(|parent| {
                format!(
                    "  n{parent} -> n{at} [label={}, {}]\n",
                    dot_label([&node.edge_label]),
                    dot_style(look.edge_pen())
                )
            });
            format!(
                "  n{at} [label={}, shape={shape}, margin=0.04, {style}]\n{}",
                dot_label([heading, name, node.written.join(" "), look.detail(), window]),
                edge.unwrap_or_default()
            )
        };
        format!("  ordering=out\n{}", self.nodes.iter().enumerate().map(node).collect::<String>())
    }
}
