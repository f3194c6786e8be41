use arad_bestfirst::AStar;
use arad_game::Game;

use super::astar::{self, WEIGHT};

use crate::failure::Result;
use crate::searcher::{Guide, HEURISTIC, SearcherKind, Setup, boxed};

pub(crate) const KIND: SearcherKind = SearcherKind {
    flags: &[HEURISTIC, WEIGHT],
    ..SearcherKind::new("wastar", |setup| boxed(make(setup)))
};

pub(crate) fn make<G: Game>(setup: &Setup<'_, G>) -> Result<AStar<Guide<G>>> {
    Ok(astar::make(setup)?.weight(setup.options.parsed(&WEIGHT)?.unwrap_or(2.0)))
}
