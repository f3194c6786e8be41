use arad_local::HillClimbing;

use crate::Flag;
use crate::searcher::{HEURISTIC, SearcherKind};

const SIDEWAYS: Flag = Flag::value(
    "sideways",
    "N",
    "For hill-climbing: the most sideways moves in a row [default: 0]",
);
const RESTARTS: Flag =
    Flag::value("restarts", "N", "For hill-climbing: the most random restarts [default: 0]");
const FIRST_CHOICE: Flag =
    Flag::switch("first-choice", "For hill-climbing: take the first random neighbour that will do");

pub(crate) const KIND: SearcherKind = SearcherKind::local(
    "hill-climbing",
    &[HEURISTIC, SIDEWAYS, RESTARTS, FIRST_CHOICE],
    |options| {
        let searcher = HillClimbing::new()
            .sideways(options.count(&SIDEWAYS)?.unwrap_or(0))
            .restarts(options.count(&RESTARTS)?.unwrap_or(0));
        Ok(Box::new(if options.has(&FIRST_CHOICE) { searcher.first_choice() } else { searcher }))
    },
);
