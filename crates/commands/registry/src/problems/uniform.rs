use std::sync::Arc;

use arad_puzzles::UniformTree;

use crate::context::Context;
use crate::failure::{Result, refuse};
use crate::option::flags;
use crate::options::Options;
use crate::problem::{FROM, Position, Problem, ProblemKind, Space, numbers, started};
use crate::searchers::BLIND;

pub const KIND: ProblemKind = ProblemKind {
    name: "uniform",
    position: Position::Like("10,5"),
    about: "a tree with branching factor 10 and depth 5",
    flags: &flags![FROM],
    load,
};

fn load(position: &str, options: &Options, _: &Context<'_>) -> Result<Problem> {
    let [branching, depth] =
        numbers(position, "number", "a branching factor and a depth, such as 10,5")?;
    if branching == 0 {
        refuse!("the branching factor must be at least 1, not 0");
    }
    let tree =
        Arc::new(started(UniformTree::new(branching, depth), options, UniformTree::starting_from)?);
    let rules = format!(
        "Each node has {branching} children, down to depth {depth}, and the first child of 2 is 2.1. \
         The goal is the last leaf, and each move costs 1."
    );
    Ok(Problem::of(Space::of(&tree)).stating(rules).comparing(BLIND))
}
