//! What can be wrong in a game-tree search, first as facts and then in words.

use arad_game::Player;
use arad_text::number;

use super::sheet::{Relation, Stated};
use crate::hand_trace::judge::Rule;
use crate::hand_trace::mistake::Part;
use crate::mistakes::{Pruning, TreeMethod, WholeTree};

/// A longer list of values is not spelt out.
const MOST_VALUES_LISTED: usize = 8;

/// A slip. Every value in it follows from the student's own earlier steps.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Claim {
    /// `child` is searched, though `node` had come to `v`, which is beyond `bound`.
    MissedCut {
        node: usize,
        child: usize,
        v: f64,
        bound: f64,
    },
    /// `child` is not searched, though `node` had come only to `v`, or had no value yet.
    WrongCut {
        node: usize,
        child: usize,
        v: Option<f64>,
        bound: f64,
    },
    /// `node` comes straight after `after`, and belongs before it.
    OutOfOrder {
        node: usize,
        after: usize,
    },
    /// The list is right but for one item, which stands where `leaf` belongs.
    Instead {
        leaf: usize,
    },
    /// The list has this leaf already, and every other that it could mean.
    Again {
        leaf: usize,
    },
    NoSuchLeaf {
        given: f64,
    },
    /// The children that are searched have the values `below`, which come to `right`.
    Value {
        node: usize,
        given: Stated,
        below: Vec<f64>,
        right: f64,
    },
    /// The bound of `player` at `node` is one of `right`.
    Bound {
        node: usize,
        player: Player,
        given: f64,
        right: Vec<f64>,
    },
    /// `node` is searched, and nothing is written for it.
    LeftOut {
        node: usize,
    },
    /// The values are those of the whole tree, with nothing cut.
    WorseMove {
        given: usize,
        worth: f64,
        best: usize,
        best_worth: f64,
    },
}

fn sign_of(player: Player) -> &'static str {
    if player == Player::Max { "α" } else { "β" }
}

fn listed(values: &[f64], last_word: &str) -> String {
    let words: Vec<String> = values.iter().copied().map(number).collect();
    match &words[..] {
        [first, .., last] if words.len() > MOST_VALUES_LISTED => format!("{first}, …, {last}"),
        [most @ .., last] if !most.is_empty() => format!("{} {last_word} {last}", most.join(", ")),
        _ => words.concat(),
    }
}

/// The test for a cut at a node of `player`, such as `≤ α = 3`.
fn test(player: Player, bound: f64, method: TreeMethod) -> String {
    let beyond = match (player, method.ties_cut) {
        (Player::Min, true) => "≤",
        (Player::Min, false) => "<",
        (_, true) => "≥",
        (_, false) => ">",
    };
    format!("{beyond} {} = {}", sign_of(player.opponent()), number(bound))
}

impl Claim {
    pub fn rule(&self, method: TreeMethod) -> Rule {
        match self {
            Self::WrongCut { .. } if method.pruning == Pruning::None => Rule::Children,
            Self::MissedCut { .. } | Self::WrongCut { .. } => Rule::Cut,
            Self::OutOfOrder { .. } | Self::Instead { .. } | Self::WorseMove { .. } => Rule::Choice,
            Self::Again { .. } => Rule::Repeat,
            Self::NoSuchLeaf { .. } | Self::Bound { .. } => Rule::Number,
            Self::Value { .. } => Rule::Value,
            Self::LeftOut { .. } => Rule::Children,
        }
    }

    pub fn words(&self, tree: &WholeTree, method: TreeMethod, part: Part, step: usize) -> String {
        let name = |node: usize| tree.describe(node);
        let you = match part {
            Part::Order => format!("At step {step} you"),
            Part::Working => format!("In row {step} you"),
            _ => "You".into(),
        };
        match *self {
            Self::MissedCut { node, child, v, bound } => {
                let player = tree.nodes[node].player;
                let lead = match part {
                    Part::Pruned => format!("You do not prune all of {}", name(child)),
                    Part::Values => format!("You have a value at or below {}", name(child)),
                    _ => format!("{you} go on to {}", name(child)),
                };
                let lead = if tree.nodes[child].value.is_some() {
                    lead.replacen("all of ", "", 1).replacen("at or below", "for", 1)
                } else {
                    lead
                };
                format!(
                    "{lead}, but it is cut off. By then {} is worth {} {v}, and {v} {}.",
                    name(node),
                    if player == Player::Min { "at most" } else { "at least" },
                    test(player, bound, method),
                    v = number(v),
                )
            }
            Self::WrongCut { node, child, v, bound } => {
                let lead = match part {
                    Part::Pruned => format!("You prune {}", name(child)),
                    Part::Order => format!("{you} leave out {}", name(child)),
                    _ => format!("You prune or leave out {}", name(child)),
                };
                let why = match (v, tree.nodes[node].player) {
                    _ if method.pruning == Pruning::None => "this search prunes nothing".into(),
                    (_, Player::Chance) => "a chance node needs every child".into(),
                    (None, _) => {
                        format!("{} has no value yet, so nothing can be cut there", name(node))
                    }
                    (Some(v), player) => format!(
                        "there is no cut: {} has {v} so far, and {v} is not {}",
                        name(node),
                        test(player, bound, method),
                        v = number(v),
                    ),
                };
                format!("{lead}, but {why}.")
            }
            Self::OutOfOrder { node, after } => format!(
                "{you} have {} before {}, but children are taken from {}.",
                name(after),
                name(node),
                if method.is_right_to_left { "right to left" } else { "left to right" }
            ),
            Self::Instead { leaf } => {
                format!("{you} have another leaf in the place of {}.", name(leaf))
            }
            Self::Again { leaf } => format!("{you} have {} once too often.", name(leaf)),
            Self::NoSuchLeaf { given } => {
                format!("{you} have {}, but no leaf has that value.", number(given))
            }
            Self::Value { node, given, ref below, right } => {
                format!(
                    "{you} have {given} for {}, but {}.",
                    name(node),
                    why_value(tree, node, given, below, right)
                )
            }
            Self::Bound { node, player, given, ref right } => format!(
                "{you} have {sign} = {} at {}, but the values before it make {sign} {} there.",
                number(given),
                name(node),
                listed(right, "and then"),
                sign = sign_of(player),
            ),
            Self::LeftOut { node } => format!("You have nothing for {}.", name(node)),
            Self::WorseMove { given, worth, best, best_worth } => format!(
                "Your move is not the best: to the player who makes it, {} is worth {}, and {} is worth {}.",
                tree.first_moves[given],
                number(worth),
                tree.first_moves[best],
                number(best_worth)
            ),
        }
    }
}

fn why_value(tree: &WholeTree, node: usize, given: Stated, below: &[f64], right: f64) -> String {
    let (all, value) = (listed(below, "and"), number(right));
    let is_whole = below.len() == tree.nodes[node].children.len();
    let among = if is_whole { "its children" } else { "the children that are searched" };
    match tree.nodes[node].player {
        _ if tree.nodes[node].value.is_some() => format!("it is {value}"),
        _ if given.relation != Relation::Is && given.number.is(right) => {
            format!("{among} give a bound the other way")
        }
        Player::Chance => format!("the mean of {all}, weighted by their probabilities, is {value}"),
        Player::Max => format!("{among} give {all}, and MAX takes the greatest, {value}"),
        Player::Min => format!("{among} give {all}, and MIN takes the least, {value}"),
    }
}
