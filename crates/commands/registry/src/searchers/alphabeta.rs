use arad_alphabeta::{AlphaBeta, Improvement};
use arad_game::Game;

use crate::failure::Result;
use crate::option::{Opt, flags};
use crate::option_values::choices;
use crate::options::Options;
use crate::searcher::{
    ChosenEvaluation, EVALUATION, LIMIT, Needs, SearcherKind, Setup, Spec, boxed,
};

choices!(Improvement);

const WITH: Opt<Vec<Improvement>> = Opt::list("with", "IMPROVEMENTS", "What to add to alphabeta");
const TABLE_ENTRIES: Opt<Option<usize>> =
    Opt::value("table-entries", "N", "The most entries in alphabeta's table");

pub const KIND: SearcherKind = SearcherKind {
    needs: Needs::TwoPlayers,
    flags: &flags![LIMIT, EVALUATION, WITH, TABLE_ENTRIES],
    switches: || Improvement::ALL.iter().map(|one| one.name()).collect(),
    ..SearcherKind::new("alphabeta", |setup| boxed(make(setup)))
};

pub fn make<G: Game>(setup: &Setup<'_, G>) -> Result<AlphaBeta<ChosenEvaluation<G>>> {
    let mut searcher = AlphaBeta::new().rules(setup.settings.rules);
    for name in &setup.spec.switches {
        searcher = searcher.with(name.parse()?);
    }
    searcher = setup.options.get(&WITH).into_iter().fold(searcher, AlphaBeta::with);
    if let Some(entries) = setup.options.get(&TABLE_ENTRIES) {
        searcher = searcher.table_entries(entries);
    }
    Ok(setup
        .settings
        .limit
        .map_or(searcher, |limit| searcher.limit(limit))
        .evaluation(setup.evaluation.clone()))
}

/// Whether it deepens until its time is up, so that the time is a setting and no mere guard.
pub fn uses_all_its_time(spec: &Spec, options: &Options) -> bool {
    deepens(spec, options) && !options.has(&LIMIT) && spec.limit.is_none()
}

/// Whether `spec` is alpha-beta with iterative deepening.
pub fn deepens(spec: &Spec, options: &Options) -> bool {
    improvements(spec, options).contains(&Improvement::Deepening)
}

/// What is added to `spec`, if it is alpha-beta.
pub fn improvements(spec: &Spec, options: &Options) -> Vec<Improvement> {
    let switches = spec.switches.iter().filter_map(|name| name.parse().ok());
    switches.chain(options.get(&WITH)).filter(|_| *spec.kind == KIND).collect()
}
