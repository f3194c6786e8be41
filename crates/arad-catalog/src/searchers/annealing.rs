use arad_local::Annealing;

use crate::Flag;
use crate::searcher::{HEURISTIC, STEPS, SearcherKind};

const TEMPERATURE: Flag = Flag::value(
    "temperature",
    "T",
    "For annealing: the first temperature [default: a typical move's change in value]",
);

pub(crate) const KIND: SearcherKind =
    SearcherKind::local("annealing", &[HEURISTIC, STEPS, TEMPERATURE], |options| {
        let mut searcher = Annealing::new();
        if let Some(tries) = options.count(&STEPS)? {
            searcher = searcher.tries(tries);
        }
        if let Some(first) = options.parsed(&TEMPERATURE)? {
            searcher = searcher.temperature(first);
        }
        Ok(Box::new(searcher))
    });
