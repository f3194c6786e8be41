use arad_bestfirst::AStar;
use arad_game::Game;

use crate::Flag;
use crate::failure::Result;
use crate::searcher::{Guide, HEURISTIC, SearcherKind, Setup, boxed};

pub(super) const WEIGHT: Flag =
    Flag::value("weight", "W", "The w in f = g + w·h [default: 1, and 2 for wastar]");

pub(crate) const KIND: SearcherKind = SearcherKind {
    flags: &[HEURISTIC, WEIGHT],
    ..SearcherKind::new("astar", |setup| boxed(make(setup)))
};

pub(crate) fn make<G: Game>(setup: &Setup<'_, G>) -> Result<AStar<Guide<G>>> {
    let weight = setup.options.parsed(&WEIGHT)?.unwrap_or(1.0);
    Ok(AStar::new().rules(setup.settings.rules).weight(weight).heuristic(setup.guide.clone()))
}
