//! From a problem's name and options to a game.

pub mod batch;
mod board;
mod graph;
mod heaps;
mod puzzle;

use std::path::Path;

use arad::boards::{ConnectFour, GameTree, TicTacToe};
use arad::graphs::{GridRoute, Route};
use arad::heaps::{HeapGame, ImitationNim, PartyNim, PokerNim, Wythoff};
use arad::puzzles::{Jugs, Missionaries, Queens, Tiles, UniformTree};
use arad_text::{choose, quoted};

use crate::args::{ProblemArgs, ProblemOptions};
use crate::failure::{Result, refuse};

#[allow(clippy::large_enum_variant)]
pub enum Problem {
    Heaps(HeapGame),
    Imitation(ImitationNim),
    Poker(PokerNim),
    Party(PartyNim),
    Blocking(Wythoff),
    Route(Route),
    Uniform(UniformTree),
    Grid(GridRoute),
    Tiles(Tiles),
    Queens(Queens),
    Jugs(Jugs),
    Missionaries(Missionaries),
    TicTacToe(TicTacToe),
    ConnectFour(ConnectFour),
    Tree(GameTree),
}

pub const ONLY_ANALYSED: &str =
    "with --p above 1 moves can be blocked, so Wythoff Nim works with analyse and table only";

/// Evaluates `$body` with `$game` bound to the problem's game, whatever its type. This is the
/// only dispatch: the search below it is compiled for that one game.
macro_rules! with_game {
    ($problem:expr, $game:ident => $body:expr) => {{
        use $crate::problem::Problem;
        match $problem {
            Problem::Heaps($game) => $body,
            Problem::Imitation($game) => $body,
            Problem::Poker($game) => $body,
            Problem::Party($game) => $body,
            Problem::Blocking(_) => $crate::failure::refuse!("{}", $crate::problem::ONLY_ANALYSED),
            Problem::Route($game) => $body,
            Problem::Uniform($game) => $body,
            Problem::Grid($game) => $body,
            Problem::Tiles($game) => $body,
            Problem::Queens($game) => $body,
            Problem::Jugs($game) => $body,
            Problem::Missionaries($game) => $body,
            Problem::TicTacToe($game) => $body,
            Problem::ConnectFour($game) => $body,
            Problem::Tree($game) => $body,
        }
    }};
}
pub(crate) use with_game;

/// As [`with_game`], for the games between two players. For any other it evaluates `$otherwise`.
macro_rules! with_two_players {
    ($problem:expr, $game:ident => $body:expr, else $otherwise:expr) => {{
        use $crate::problem::Problem;
        match $problem {
            Problem::Heaps($game) => $body,
            Problem::Imitation($game) => $body,
            Problem::Poker($game) => $body,
            Problem::TicTacToe($game) => $body,
            Problem::ConnectFour($game) => $body,
            Problem::Tree($game) => $body,
            Problem::Blocking(_) => $crate::failure::refuse!("{}", $crate::problem::ONLY_ANALYSED),
            _ => $otherwise,
        }
    }};
}
pub(crate) use with_two_players;

#[derive(Clone, Copy)]
struct Kind {
    load: fn(&str, &ProblemOptions) -> Result<Problem>,
    /// The options that mean something for it. Any other is refused, not ignored.
    options: &'static str,
    /// What follows the colon, by example. Empty if nothing may; in round brackets if that
    /// is also the default.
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
    ("nim", kind(heaps::nim, "misere normal distinct take players", "1,3,5,7")),
    ("wythoff", kind(heaps::wythoff, "misere normal distinct p m", "3,5")),
    ("imitation", kind(heaps::imitation, "misere normal p m", "3,5")),
    ("poker", kind(heaps::poker, "misere normal reserve", "3,4,5")),
    ("romania", kind(graph::romania, "from to", "")),
    ("uniform", kind(puzzle::uniform, "", "10,5")),
    ("puzzle", kind(puzzle::tiles, "to", "7,2,4,5,0,6,8,3,1")),
    ("queens", kind(puzzle::queens, "", "(8)")),
    ("jugs", kind(puzzle::jugs, "to", "(4,3)")),
    ("missionaries", kind(puzzle::missionaries, "", "(3,3,2)")),
    ("tictactoe", kind(board::tic_tac_toe, "", "(.........)")),
    ("connect4", kind(board::connect_four, "", "()")),
    ("tree", kind(board::tree, "layers", "[[3,12,8],[2,4,6]]")),
];

impl Problem {
    pub fn as_tabulated(&self) -> Option<&dyn arad::lessons::Tabulate> {
        Some(match self {
            Self::Heaps(game) => game,
            Self::Imitation(game) => game,
            Self::Poker(game) => game,
            Self::Party(game) => game,
            Self::Blocking(game) => game,
            _ => return None,
        })
    }
}

impl ProblemArgs {
    pub fn load(&self) -> Result<Problem> {
        load(&self.problem, &self.options)
    }
}

pub fn load(text: &str, options: &ProblemOptions) -> Result<Problem> {
    let (name, position) = text.split_once(':').unwrap_or((text, ""));
    let (name, position) = (name.trim(), position.trim());
    let kind = choose("problem", name, KINDS);
    let looks_like_file =
        text == "-" || Path::new(text).exists() || name.contains(['.', '/', '\\']);
    if kind.is_err() && looks_like_file {
        return graph::file(text, options);
    }
    let kind = kind?;
    options.allow_only(kind.options, name)?;
    if position.is_empty() && !kind.example.is_empty() && !kind.example.starts_with('(') {
        refuse!("{name} needs more after a colon, such as {name}:{}", kind.example);
    }
    if !position.is_empty() && kind.example.is_empty() {
        refuse!("{name} takes nothing after a colon, but was given {}", quoted(position));
    }
    (kind.load)(
        if position.is_empty() { kind.example.trim_matches(['(', ')']) } else { position },
        options,
    )
}

impl ProblemOptions {
    pub fn allow_only(&self, allowed: &str, problem: &str) -> Result<()> {
        if let Some(stray) = self.given().find(|name| !allowed.split(' ').any(|one| one == *name)) {
            refuse!("--{stray} does not apply to {problem}");
        }
        Ok(())
    }
}
