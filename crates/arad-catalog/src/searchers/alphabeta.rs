use arad_alphabeta::{AlphaBeta, Improvement};

use crate::Flag;
use crate::failure::Result;
use crate::options::Options;
use crate::searcher::{LIMIT, Needs, SearcherKind, Setup, Spec, boxed};

const WITH: Flag = Flag::list(
    "with",
    "IMPROVEMENTS",
    "For alphabeta: ordering, table, bounds, null-window, deepening, fail-hard",
);
const TABLE_ENTRIES: Flag =
    Flag::value("table-entries", "N", "The most entries in alphabeta's table");

pub(crate) const KIND: SearcherKind = SearcherKind {
    needs: Needs::TwoPlayers,
    flags: &[LIMIT, WITH, TABLE_ENTRIES],
    has_switches: true,
    ..SearcherKind::new("alphabeta", |setup| boxed(make(setup)))
};

pub(crate) fn make<G>(setup: &Setup<'_, G>) -> Result<AlphaBeta> {
    let mut searcher = AlphaBeta::new().rules(setup.settings.rules);
    for name in setup.switches.iter().map(String::as_str).chain(setup.options.list(&WITH)) {
        searcher = searcher.with(name.parse()?);
    }
    if let Some(entries) = setup.options.count(&TABLE_ENTRIES)? {
        searcher = searcher.table_entries(entries as usize);
    }
    Ok(setup.settings.limit.map_or(searcher, |limit| searcher.limit(limit)))
}

/// Whether it deepens until its time is up, so that the time is a setting and no mere guard.
pub(crate) fn uses_all_its_time(spec: &Spec, options: &Options) -> bool {
    let mut names = spec.switches.iter().map(String::as_str).chain(options.list(&WITH));
    *spec.kind == KIND
        && !options.has(&LIMIT)
        && names.any(|name| name.parse() == Ok(Improvement::Deepening))
}
