use arad_game::Player;
use arad_search::Budget;
use arad_text::{choose, number, quoted};

use super::{DEEPEST, TreeNode};
use crate::BoardError;

/// Allows for thirds written as 0.33.
const PROBABILITY_SLACK: f64 = 0.0101;
/// A node, its place among its parent's children, and its layer.
const NODE_BYTES: usize = size_of::<TreeNode>() + 24;

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    nodes: Vec<TreeNode>,
    /// Whether each node's player was written out.
    is_explicit: Vec<bool>,
    budget: Budget,
}

pub(super) fn read(
    text: &str,
    layers: &[Player],
    budget: Budget,
) -> Result<Vec<TreeNode>, BoardError> {
    let mut parser =
        Parser { text, rest: text, nodes: Vec::new(), is_explicit: Vec::new(), budget };
    parser.node((0, 0), 0)?;
    parser.accept(&[';']);
    if !parser.peek().is_empty() || parser.nodes[0].probability.is_some() {
        return Err(parser.expected("one tree and nothing more"));
    }
    if layers.is_empty() {
        return Err(BoardError::new("a tree needs at least one layer".into()));
    }
    let mut nodes = parser.nodes;
    // The layer that each node's children are in.
    let mut layer_below = vec![0; nodes.len()];
    for (at, is_explicit) in parser.is_explicit.into_iter().enumerate() {
        let layer = if at == 0 { 0 } else { layer_below[nodes[at].link.0] };
        if !is_explicit {
            nodes[at].player = layers[layer];
        }
        let is_inserted = nodes[at].player == Player::Chance && layers[layer] != Player::Chance;
        layer_below[at] = (layer + usize::from(!is_inserted)) % layers.len();
    }
    Ok(nodes)
}

/// Reads `3`, `-1.5`, `1/3`, `25%` or `inf`.
fn read_number(word: &str) -> Option<f64> {
    let word = word.replace('−', "-").replace('∞', "inf");
    let (above, below) = word
        .strip_suffix('%')
        .map(|share| (share, "100"))
        .or(word.split_once('/'))
        .unwrap_or((&word, "1"));
    let below = below.parse::<f64>().ok().filter(|&below| below != 0.0)?;
    Some(above.parse::<f64>().ok()? / below).filter(|value| !value.is_nan())
}

impl<'a> Parser<'a> {
    /// What is left, after blanks and comments.
    fn peek(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
        }
        self.rest
    }

    fn accept(&mut self, signs: &[char]) -> bool {
        self.peek().strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let rest = self.peek();
        let word;
        (word, self.rest) = match rest.strip_prefix('"').and_then(|inside| inside.split_once('"')) {
            Some(parts) => parts,
            None => rest.split_at(
                rest.find(|c: char| c.is_whitespace() || "[],;:=@#".contains(c))
                    .unwrap_or(rest.len()),
            ),
        };
        word
    }

    fn error(&self, cause: &str) -> BoardError {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let column = before.rsplit('\n').next().map_or(0, |line| line.chars().count());
        let line = if self.text.trim_end().contains('\n') {
            format!("line {}, ", 1 + before.matches('\n').count())
        } else {
            String::new()
        };
        BoardError::new(format!("{cause} ({line}character {} of the tree)", column.max(1)))
    }

    fn expected(&mut self, what: &str) -> BoardError {
        let found =
            self.peek().lines().next().map_or("the end".into(), |line| {
                quoted(&line.chars().take(12).collect::<String>())
            });
        self.error(&format!("expected {what}, but found {found}"))
    }

    fn node(&mut self, link: (usize, usize), depth: usize) -> Result<usize, BoardError> {
        if depth > DEEPEST {
            return Err(self.error(&format!("the tree is nested more than {DEEPEST} deep")));
        }
        let (mut node, mut word) = (TreeNode::new(link, Player::Max), self.word());
        loop {
            if !word.is_empty() && node.probability.is_none() && self.accept(&['@']) {
                let probability = read_number(word).filter(|p| (0.0..=1.0).contains(p));
                node.probability =
                    Some(probability.ok_or_else(|| {
                        self.error(&format!("{} is no probability", quoted(word)))
                    })?);
            } else if !word.is_empty() && node.name.is_none() && self.accept(&[':', '=']) {
                node.name = Some(word.into());
            } else {
                break;
            }
            word = self.word();
        }
        let (at, payoff) = (self.nodes.len(), read_number(word));
        let is_inner = payoff.is_none() && self.accept(&['[']);
        match payoff {
            Some(payoff) => node.payoff = payoff,
            None if word.is_empty() && !is_inner => return Err(self.expected("a number or \"[\"")),
            None if !is_inner => {
                return Err(self.error(&format!("the leaf {} is not a number", quoted(word))));
            }
            None if word.is_empty() => {}
            None => {
                let players =
                    [("max", Player::Max), ("min", Player::Min), ("chance", Player::Chance)];
                node.player = choose("player", word, &players)
                    .map_err(|error| self.error(&format!("a name needs a colon, and {error}")))?;
            }
        }
        self.budget.check_at(at, || at * NODE_BYTES)?;
        self.nodes.push(node);
        self.is_explicit.push(is_inner && !word.is_empty());
        if is_inner {
            self.children(at, depth)?;
        }
        Ok(at)
    }

    fn children(&mut self, parent: usize, depth: usize) -> Result<(), BoardError> {
        let mut children = Vec::new();
        while children.is_empty() || !self.accept(&[']']) {
            if self.peek().is_empty() {
                return Err(self.expected("\"]\""));
            }
            children.push(self.node((parent, children.len()), depth + 1)?);
            self.accept(&[',']);
        }
        let given: Vec<f64> =
            children.iter().filter_map(|&child| self.nodes[child].probability).collect();
        if !given.is_empty() {
            let sum: f64 = given.iter().sum();
            if given.len() < children.len()
                || (self.is_explicit[parent] && self.nodes[parent].player != Player::Chance)
            {
                return Err(
                    self.error("probabilities go on every child of a chance node, or on none")
                );
            } else if (sum - 1.0).abs() > PROBABILITY_SLACK {
                return Err(
                    self.error(&format!("the probabilities add up to {}, not 1", number(sum)))
                );
            }
            (self.nodes[parent].player, self.is_explicit[parent]) = (Player::Chance, true);
        }
        self.nodes[parent].children = children;
        Ok(())
    }
}
