//! Alpha-beta on a game tree.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use arad_alphabeta::AlphaBeta;
use arad_boards::{GameTree, MoveOrder};
use arad_check::{Attempt, Part};
use arad_registry::failure::Result;
use arad_search::{Convention, Dice, Generated, Observer, Run, Searcher};

use super::exposure::hides_a_mistake;
use super::kind::Kind;
use super::random::TreeShape;
use crate::file::FileQuestion;
use crate::question::{Ask, Template, first_fit};
use crate::search::{Asked, Task};

pub const KIND: Kind = Kind { name: "alphabeta", sizes: &["depth", "branching"], make };

/// How many of the sixteen leaves are evaluated.
const EVALUATED: RangeInclusive<u64> = 10..=12;
const CANDIDATES: usize = 60;
const GUARDED: &[&str] = &["no-pruning", "shallow-pruning", "players-swapped", "right-to-left"];

fn make(question: &FileQuestion, book: Convention) -> Result<Template> {
    let asked = [Asked::Value, Asked::Leaves, Asked::Pruned];
    let mut task = Task::read(question, book, &["alphabeta"], &asked)?;
    if !question.is_only_a_kind() {
        let shape = TreeShape::read(question, 4, false)?;
        return task.random(move |dice| Some(shape.text(dice)));
    }
    task.introduction = Some("MAX moves at the root, and the players alternate.");
    let asks = vec![
        Ask::new("root value", 1, "What is the value of the root?"),
        Ask::new(
            "leaves evaluated",
            2,
            "List the values of the leaves that are evaluated, in order.",
        ),
        Ask::new("leaves pruned", 1, "List the values of those that are not, from left to right."),
    ];
    let draw = Box::new(move |dice: &mut Dice| draw(dice, book));
    Ok(Template { asks, ..task.guaranteed(KIND.name, "Alpha-beta", draw) })
}

/// A tree in which four to six leaves are pruned, and each common mistake evaluates leaves of its own.
///
/// Random trees mostly prune in the same few places, which could be guessed without reading a value.
/// So of many trees only one is kept for each pattern of pruning, and the choice is among those.
pub fn draw(dice: &mut Dice, book: Convention) -> Result<String> {
    let searcher = AlphaBeta::new().rules(book);
    let attempt = Attempt::in_game([(Part::Order, "")]);
    first_fit(dice, |dice| {
        let mut by_pattern = BTreeMap::new();
        for _ in 0..CANDIDATES {
            let tree = GameTree::uniform(2, 4, MoveOrder::Random, dice)?;
            let mut reached = Reached::default();
            let report = searcher.search_with(Run::new(&tree).observer(&mut reached))?;
            if EVALUATED.contains(&report.counters.leaves) {
                by_pattern.entry(reached.0).or_insert(tree);
            }
        }
        let mut trees: Vec<GameTree> = by_pattern.into_values().collect();
        dice.shuffle(&mut trees);
        let is_fit = |tree: &&GameTree| {
            !hides_a_mistake(GUARDED, (&attempt, *tree, &searcher), |all| all.order)
        };
        Ok(trees.iter().find(is_fit).map(|tree| format!("tree:{}", tree.brackets())))
    })
}

/// Hears the depth of each node that a search reaches, which tells where it prunes.
#[derive(Default)]
struct Reached(Vec<usize>);

impl Observer<GameTree> for Reached {
    fn generated(&mut self, node: &Generated<'_, GameTree>) {
        self.0.push(node.depth);
    }
}
