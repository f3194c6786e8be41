//! From a problem's name and options to a game.

mod graph;
mod heaps;
mod puzzle;

use arad::graphs::Route;
use arad::heaps::HeapGame;
use arad::puzzles::UniformTree;
use arad_text::{choose, quoted};

use crate::args::{ProblemArgs, ProblemOptions};
use crate::failure::{Result, refuse};

#[allow(clippy::large_enum_variant)]
pub enum Problem {
    Heaps(HeapGame),
    Route(Route),
    Uniform(UniformTree),
}

/// Evaluates `$body` with `$game` bound to the problem's game, whatever its type. This is the
/// only dispatch: the search below it is compiled for that one game.
macro_rules! with_game {
    ($problem:expr, $game:ident => $body:expr) => {{
        use $crate::problem::Problem;
        match $problem {
            Problem::Heaps($game) => $body,
            Problem::Route($game) => $body,
            Problem::Uniform($game) => $body,
        }
    }};
}
pub(crate) use with_game;

#[derive(Clone, Copy)]
struct Kind {
    load: fn(&str, &ProblemOptions) -> Result<Problem>,
    /// The options that mean something for it. Any other is refused, not ignored.
    options: &'static str,
    /// What follows the colon, by example. Empty if nothing may; in brackets if nothing need.
    example: &'static str,
}

const fn kind(
    load: fn(&str, &ProblemOptions) -> Result<Problem>,
    options: &'static str,
    example: &'static str,
) -> Kind {
    Kind { load, options, example }
}

const KINDS: &[(&str, Kind)] = &[
    ("heaps", kind(heaps::coursework, "misere normal distinct", "3,2,1")),
    ("romania", kind(graph::romania, "from to", "")),
    ("uniform", kind(puzzle::uniform, "", "10,5")),
];

impl ProblemArgs {
    pub fn load(&self) -> Result<Problem> {
        load(&self.problem, &self.options)
    }
}

pub fn load(text: &str, options: &ProblemOptions) -> Result<Problem> {
    let (name, position) = text.split_once(':').unwrap_or((text, ""));
    let (name, position) = (name.trim(), position.trim());
    let kind = choose("problem", name, KINDS)?;
    options.allow_only(kind.options, name)?;
    if position.is_empty() && !kind.example.is_empty() && !kind.example.starts_with('(') {
        refuse!("{name} needs more after a colon, such as {name}:{}", kind.example);
    }
    if !position.is_empty() && kind.example.is_empty() {
        refuse!("{name} takes nothing after a colon, but was given {}", quoted(position));
    }
    (kind.load)(position, options)
}

impl ProblemOptions {
    pub fn allow_only(&self, allowed: &str, problem: &str) -> Result<()> {
        if let Some(stray) = self.given().find(|name| !allowed.split(' ').any(|one| one == *name)) {
            refuse!("--{stray} does not apply to {problem}");
        }
        Ok(())
    }
}
