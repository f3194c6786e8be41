//! Alpha-beta on a game tree.

use arad_alphabeta::AlphaBeta;
use arad_boards::{GameTree, MoveOrder};
use arad_check::{Attempt, Part};
use arad_registry::failure::Result;
use arad_search::{Convention, Dice};

use super::exposure::hides_a_mistake;
use super::kind::Kind;
use super::random::TreeShape;
use crate::file::FileQuestion;
use crate::question::{Ask, Template, first_fit};
use crate::search::{Asked, Task};

pub const KIND: Kind = Kind { name: "alphabeta", sizes: &["depth", "branching"], make };

/// How many of the sixteen leaves are evaluated.
const EVALUATED: u64 = 11;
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

/// A tree in which five leaves are pruned, and each common mistake evaluates leaves of its own.
pub fn draw(dice: &mut Dice, book: Convention) -> Result<String> {
    let searcher = AlphaBeta::new().rules(book);
    first_fit(dice, |dice| {
        let tree = GameTree::uniform(2, 4, MoveOrder::Random, dice)?;
        let attempt = Attempt::in_game([(Part::Order, "")]);
        let is_fit = searcher.search(&tree)?.counters.leaves == EVALUATED
            && !hides_a_mistake(GUARDED, (&attempt, &tree, &searcher), |all| all.order);
        Ok(is_fit.then(|| format!("tree:{}", tree.brackets())))
    })
}
