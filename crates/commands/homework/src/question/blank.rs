//! How an answer is written on the class's page. It says nothing of what is right.

use std::collections::BTreeSet;

use serde_json::{Value, json};

/// The place for one answer.
#[derive(Clone, Default)]
pub enum Blank {
    /// A line, of which the page cannot tell whether it will be read.
    #[default]
    Line,
    /// Several lines.
    Text,
    Number,
    /// A line of these words, and perhaps numbers.
    List(Vec<String>),
    /// A row for each step, whose cells hold these words.
    Table(Vec<String>),
    /// A game tree to write on, and whether it has α and β.
    Tree(Value, bool),
}

impl Blank {
    pub(crate) fn json(&self) -> Value {
        // The order in which a problem lists its names might give its path away.
        let sorted = |words: &[String]| words.iter().cloned().collect::<BTreeSet<_>>();
        match self {
            Self::Line => json!({ "kind": "line" }),
            Self::Text => json!({ "kind": "text" }),
            Self::Number => json!({ "kind": "number" }),
            Self::List(words) => json!({ "kind": "line", "words": sorted(words) }),
            Self::Table(words) => json!({ "kind": "table", "words": sorted(words) }),
            Self::Tree(nodes, has_windows) => {
                json!({ "kind": "tree", "nodes": nodes, "hasWindows": has_windows })
            }
        }
    }
}
