use arad_alphabeta::{AlphaBeta, Improvement};
use arad_game::Game;

use crate::Flag;
use crate::failure::Result;
use crate::options::Options;
use crate::searcher::{
    ChosenEvaluation, EVALUATION, LIMIT, Needs, SearcherKind, Setup, Spec, boxed,
};

const WITH: Flag = Flag::list(
    "with",
    "IMPROVEMENTS",
    "For alphabeta: ordering, table, bounds, null-window, deepening, fail-hard",
);
const TABLE_ENTRIES: Flag =
    Flag::value("table-entries", "N", "The most entries in alphabeta's table");

pub(crate) const KIND: SearcherKind = SearcherKind {
    needs: Needs::TwoPlayers,
    flags: &[LIMIT, EVALUATION, WITH, TABLE_ENTRIES],
    has_switches: true,
    ..SearcherKind::new("alphabeta", |setup| boxed(make(setup)))
};

pub(crate) fn make<G: Game>(setup: &Setup<'_, G>) -> Result<AlphaBeta<ChosenEvaluation<G>>> {
    let mut searcher = AlphaBeta::new().rules(setup.settings.rules);
    for name in setup.switches.iter().map(String::as_str).chain(setup.options.list(&WITH)) {
        searcher = searcher.with(name.parse()?);
    }
    if let Some(entries) = setup.options.count(&TABLE_ENTRIES)? {
        searcher = searcher.table_entries(entries as usize);
    }
    Ok(setup
        .settings
        .limit
        .map_or(searcher, |limit| searcher.limit(limit))
        .evaluation(setup.evaluation.clone()))
}

/// Whether it deepens until its time is up, so that the time is a setting and no mere guard.
pub(crate) fn uses_all_its_time(spec: &Spec, options: &Options) -> bool {
    let mut names = spec.switches.iter().map(String::as_str).chain(options.list(&WITH));
    *spec.kind == KIND
        && !options.has(&LIMIT)
        && spec.limit.is_none()
        && names.any(|name| name.parse() == Ok(Improvement::Deepening))
}
