use arad_local::Genetic;

use crate::Flag;
use crate::searcher::{STEPS, SearcherKind};

const POPULATION: Flag =
    Flag::value("population", "N", "For genetic: the states in a generation [default: 100]");
const MUTATION: Flag = Flag::value(
    "mutation",
    "P",
    "For genetic: the probability that a child is mutated [default: 0.3]",
);

pub(crate) const KIND: SearcherKind =
    SearcherKind::local("genetic", &[STEPS, POPULATION, MUTATION], |options| {
        let mut searcher = Genetic::new();
        if let Some(generations) = options.count(&STEPS)? {
            searcher = searcher.generations(generations);
        }
        if let Some(count) = options.count(&POPULATION)? {
            searcher = searcher.population(count as usize);
        }
        Ok(Box::new(options.parsed(&MUTATION)?.map_or(searcher, |rate| searcher.mutation(rate))))
    });
