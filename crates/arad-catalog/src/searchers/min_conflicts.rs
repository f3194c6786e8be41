use arad_local::MinConflicts;

use crate::searcher::{STEPS, SearcherKind};

pub(crate) const KIND: SearcherKind = SearcherKind::local("min-conflicts", &[STEPS], |options| {
    let searcher = MinConflicts::new();
    Ok(Box::new(options.count(&STEPS)?.map_or(searcher, |steps| searcher.steps(steps))))
});
