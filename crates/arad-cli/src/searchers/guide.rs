//! Heuristics chosen at run time, as enums so that no node pays for a dynamic call.

use std::sync::{Mutex, PoisonError};

use arad::lessons::PatternDatabase;
use arad::prelude::*;
use arad::puzzles::{Board, Manhattan, Misplaced, Slide};
use arad_text::{UnknownName, choose};

use super::Searchable;
use crate::console::{Progress, note};
use crate::failure::Result;
use crate::files;

pub enum Guide<H> {
    Own,
    Zero,
    Other(H),
}

pub fn guide<G: Searchable>(game: &G, name: Option<&str>) -> Result<Guide<G::Other>> {
    Ok(match name {
        None => {
            game.explain_own_heuristic();
            Guide::Own
        }
        Some(name) if ["zero", "none", "0"].contains(&name.to_lowercase().as_str()) => Guide::Zero,
        Some(name) => Guide::Other(G::Other::called(game, name)?),
    })
}

impl<G: Game, H: Heuristic<G>> Heuristic<G> for Guide<H> {
    #[inline(always)]
    fn estimate(&self, game: &G, state: &G::State) -> f64 {
        match self {
            Self::Own => game.heuristic(state),
            Self::Zero => 0.0,
            Self::Other(other) => other.estimate(game, state),
        }
    }

    #[inline(always)]
    fn estimate_after(
        &self,
        game: &G,
        before: f64,
        parent: &G::State,
        mv: &G::Move,
        child: &G::State,
    ) -> f64 {
        match self {
            Self::Own => game.heuristic_after(before, parent, mv, child),
            Self::Zero => 0.0,
            Self::Other(other) => other.estimate_after(game, before, parent, mv, child),
        }
    }

    fn name(&self) -> Option<String> {
        match self {
            Self::Own => None,
            Self::Zero => Some("zero".into()),
            Self::Other(other) => other.name(),
        }
    }
}

/// The heuristics that a game has besides its own and zero.
pub trait Others<G: Game>: Heuristic<G> + Sized + 'static {
    fn called(game: &G, name: &str) -> Result<Self>;
}

pub enum NoOthers {}

impl<G: Game> Heuristic<G> for NoOthers {
    fn estimate(&self, _: &G, _: &G::State) -> f64 {
        match *self {}
    }
}

impl<G: Game> Others<G> for NoOthers {
    fn called(_: &G, name: &str) -> Result<Self> {
        Err(UnknownName::new("heuristic", name, ["zero"].into_iter()).into())
    }
}

/// The same graph, with the estimates from a file.
pub struct FromFile(String, Route);

impl Heuristic<Route> for FromFile {
    #[inline(always)]
    fn estimate(&self, _: &Route, node: &<Route as Game>::State) -> f64 {
        self.1.heuristic(node)
    }

    fn name(&self) -> Option<String> {
        Some(self.0.clone())
    }
}

impl Others<Route> for FromFile {
    fn called(route: &Route, path: &str) -> Result<Self> {
        let estimated = files::open(path)?.estimates_for(route.graph().clone())?.route()?;
        estimated.graph().notes().iter().chain(&estimated.heuristic_note()).for_each(note);
        Ok(Self(path.into(), estimated))
    }
}

pub enum ForTiles {
    Manhattan,
    Misplaced,
    Patterns(Box<PatternDatabase>),
}

impl Heuristic<Tiles> for ForTiles {
    #[inline(always)]
    fn estimate(&self, puzzle: &Tiles, board: &Board) -> f64 {
        match self {
            Self::Manhattan => Manhattan.estimate(puzzle, board),
            Self::Misplaced => Misplaced.estimate(puzzle, board),
            Self::Patterns(database) => database.estimate(puzzle, board),
        }
    }

    #[inline(always)]
    fn estimate_after(
        &self,
        puzzle: &Tiles,
        before: f64,
        parent: &Board,
        slide: &Slide,
        board: &Board,
    ) -> f64 {
        match self {
            Self::Manhattan => Manhattan.estimate_after(puzzle, before, parent, slide, board),
            _ => self.estimate(puzzle, board),
        }
    }

    fn name(&self) -> Option<String> {
        match self {
            Self::Manhattan => Manhattan.name(),
            Self::Misplaced => Misplaced.name(),
            Self::Patterns(database) => database.name(),
        }
    }
}

impl Others<Tiles> for ForTiles {
    fn called(puzzle: &Tiles, name: &str) -> Result<Self> {
        type Make = fn(&Tiles) -> Result<ForTiles>;
        let choices: [(&str, Make); 3] = [
            ("manhattan", |_| Ok(Self::Manhattan)),
            ("misplaced", |_| Ok(Self::Misplaced)),
            ("pdb", |puzzle| patterns(puzzle).map(Box::new).map(Self::Patterns)),
        ];
        choose("heuristic", name, &choices)?(puzzle)
    }
}

/// The database for the puzzle's goal, built only once however many searches use it.
fn patterns(puzzle: &Tiles) -> Result<PatternDatabase> {
    static BUILT: Mutex<Vec<PatternDatabase>> = Mutex::new(Vec::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(database) = built.iter().find(|database| database.goal() == puzzle.goal()) {
        return Ok(database.clone());
    }
    let mut progress = Progress::new();
    let database = PatternDatabase::build(puzzle, |share| {
        progress.bar("building the pattern database", (share * 1000.0) as u64, 1000)
    })?;
    built.push(database.clone());
    Ok(database)
}
