//! Every searcher that can be named. To add one, write its file and put its name in this list.
//!
//! A file has a `KIND`, and a generic `make` that a problem can ask to have compiled for itself.

// Every `make` has the same form, though some cannot fail.
#![allow(clippy::unnecessary_wraps)]

use arad_text::choose;

use crate::failure::{Result, refuse};
use crate::options::{Options, invalid};
use crate::searcher::{SEED, SearcherKind, Spec};
use crate::{Flag, flag};

crate::listed! {
    SearcherKind:
    bfs,
    dfs,
    dls,
    ids,
    ucs,
    greedy,
    astar,
    wastar,
    idastar,
    rbfs,
    bidirectional,
    minimax,
    alphabeta,
    expectimax,
    mcts,
    solver,
    maxn,
    backtracking,
    ac3,
    min_conflicts,
    hill_climbing,
    annealing,
    beam,
    genetic,
}

pub(crate) const BLIND: &[&SearcherKind] =
    &[&bfs::KIND, &dfs::KIND, &dls::KIND, &ids::KIND, &ucs::KIND];
pub(crate) const INFORMED: &[&SearcherKind] =
    &[&greedy::KIND, &astar::KIND, &idastar::KIND, &rbfs::KIND];
pub(crate) const EXACT_FOR_TWO: &[&SearcherKind] =
    &[&minimax::KIND, &alphabeta::KIND, &solver::KIND];

fn own_flags() -> Vec<Flag> {
    flag::distinct(ALL.iter().flat_map(|kind| kind.flags).copied())
}

/// The options of all the searchers.
pub(crate) fn flags() -> Vec<Flag> {
    own_flags().into_iter().chain([SEED]).collect()
}

pub(crate) fn parse(text: &str) -> Result<Spec> {
    let (name, heuristic) = match text.split_once(':') {
        Some((name, heuristic)) => (name, Some(heuristic.into())),
        None => (text, None),
    };
    let mut parts = name.split('+');
    let kinds: Vec<_> = ALL.iter().map(|&kind| (kind.name, kind)).collect();
    let kind = choose("searcher", &parts.next().unwrap_or_default().replace('*', "star"), &kinds)?;
    let switches: Vec<String> = parts.map(String::from).collect();
    if heuristic.is_some() && !kind.is_informed() {
        refuse!("{} uses no heuristic", kind.name);
    }
    if !switches.is_empty() && !kind.has_switches {
        let others = ALL.iter().filter(|kind| kind.has_switches).map(|kind| kind.name);
        refuse!(
            "improvements are for {}, not {}",
            others.collect::<Vec<_>>().join(" and "),
            kind.name
        );
    }
    Ok(Spec { kind, heuristic, switches })
}

/// The searchers that `flag` lists.
pub(crate) fn named(options: &Options, flag: &Flag) -> Result<Vec<Spec>> {
    let read = |text| parse(text).map_err(|why| invalid(flag, text, why));
    options.list(flag).into_iter().map(read).collect()
}

/// Refuses an option that none of these searchers would use, rather than ignore it.
pub(crate) fn check_options(options: &Options, specs: &[Spec]) -> Result<()> {
    let used: Vec<Flag> = specs.iter().flat_map(|spec| spec.kind.flags).copied().collect();
    let names: Vec<&str> = specs.iter().map(|spec| spec.kind.name).collect();
    let subject = if names.is_empty() { "these players".into() } else { names.join(" or ") };
    options.allow_only(&own_flags(), &used, &subject)
}
