//! Every searcher that can be named. To add one, write its file and put its name in this list.
//!
//! A file has a `KIND`, and a generic `make` that a problem can ask to have compiled for itself.

// Every `make` has the same form, though some cannot fail.
#![allow(clippy::unnecessary_wraps)]

use arad_text::choose;

use crate::failure::{Result, refuse};
use crate::options::{Options, invalid};
use crate::searcher::{EVALUATION, LIMIT, SEED, SearcherKind, Spec};
use crate::{Flag, budget, flag};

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

/// A searcher that is set to search. Only a [`player`] can have a clock.
pub(crate) fn parse(text: &str) -> Result<Spec> {
    let spec = player(text)?;
    if spec.clock.is_some() {
        refuse!("a clock is for a player in a match or a tournament; here, use --max-seconds");
    }
    Ok(spec)
}

/// The name, any switches after `+`, and after colons a heuristic, or else a depth limit, an
/// evaluation and a clock in any order.
pub(crate) fn player(text: &str) -> Result<Spec> {
    if text.starts_with('@') {
        return Ok(Spec { heuristic: Some(text.into()), ..Spec::from(&crate::lent::SEARCHER) });
    }
    let name = text.split([':', '+']).next().unwrap_or_default();
    let kinds: Vec<_> = ALL.iter().map(|&kind| (kind.name, kind)).collect();
    let mut spec = Spec::from(choose("searcher", &name.replace('*', "star"), &kinds)?);
    let kind = spec.kind;
    // A heuristic may be a file, with any sign in its name.
    let (text, heuristic) = text
        .split_once(':')
        .filter(|_| kind.is_informed())
        .map_or((text, None), |(text, name)| (text, Some(name.into())));
    spec.heuristic = heuristic;
    for (place, part) in text.split(':').enumerate() {
        let mut words = part.split('+');
        let word = words.next().unwrap_or_default();
        spec.switches.extend(words.map(String::from));
        if place > 0 {
            add_setting(&mut spec, word)?;
        }
    }
    if !spec.switches.is_empty() && !kind.has_switches {
        let others = ALL.iter().filter(|kind| kind.has_switches).map(|kind| kind.name);
        refuse!(
            "improvements are for {}, not {}",
            others.collect::<Vec<_>>().join(", "),
            kind.name
        );
    }
    Ok(spec)
}

fn add_setting(spec: &mut Spec, word: &str) -> Result<()> {
    let name = spec.kind.name;
    let is_repeated = match (word.parse(), budget::seconds(word)) {
        (Ok(limit), _) if spec.kind.takes(&LIMIT) => spec.limit.replace(limit).is_some(),
        (Ok(_), _) => refuse!("a number after a colon is a depth limit, and {name} has none"),
        (_, Ok(clock)) if word.ends_with('s') && spec.kind.plays() => {
            spec.clock.replace(clock).is_some()
        }
        _ if spec.kind.takes(&EVALUATION) => spec.evaluation.replace(word.into()).is_some(),
        _ => refuse!("{name} uses no heuristic"),
    };
    if is_repeated {
        refuse!("{name} takes one depth limit, one evaluation and one clock at most");
    }
    Ok(())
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
