//! Graphs that expose every common mistake.
//!
//! A random graph almost never exposes every mistake of all four searches, and to find one that
//! does is slow. So a student's graph begins as one of the `starters`, and walks away from
//! it by random changes, each of which is kept only if the graph is still fit to be set.

use std::collections::HashSet;

use arad_bestfirst::{AStar, Ucs};
use arad_bfs::Bfs;
use arad_check::{Attempt, Part};
use arad_dfs::Dfs;
use arad_graphs::Route;
use arad_record::Recording;
use arad_registry::failure::Result;
use arad_search::{Answer, AnySearcher, Convention, Dice, Family, Rules, Run, Searcher};

use super::sketch::{EDGES, LETTERS, NODES, Sketch, forward_edges};
use super::starters;
use crate::kinds::exposure::hides_a_mistake;
use crate::question::first_fit;

const GUARDED: &[&str] = &[
    "early-goal-test",
    "ignores-g",
    "ignores-h",
    "last-edge-only",
    "sums-estimates",
    "keeps-dearer-path",
    "expands-again",
    "wrong-frontier",
    "edges-both-ways",
    "lists-generated",
    "gives-path",
];
/// No change to a graph may hide more of the ways to make these.
const WITH_SEVERAL_WAYS: &[&str] = &["sums-estimates", "expands-again", "last-edge-only"];
/// In all four searches together.
const EXPANSIONS: u64 = 24;
/// Far more nodes than a search of these graphs generates.
const ALL_NODES: usize = 2000;
const DEAREST: u64 = 15;
/// How many times each of the [`CHANGES`] is tried.
const ROUNDS: usize = 10;

const BFS: usize = 0;
const DFS: usize = 1;
const UCS: usize = 2;
const A_STAR: usize = 3;
const EVERY_SEARCH: &[usize] = &[DFS, BFS, UCS, A_STAR];

/// A random change to a graph, and the searches whose order it may change.
type Change = (fn(&mut Sketch, &mut Dice), &'static [usize]);
const CHANGES: [Change; 4] = [
    (change_shape, EVERY_SEARCH),
    (change_cost, &[UCS, A_STAR]),
    (change_cost, &[UCS, A_STAR]),
    (change_estimate, &[A_STAR]),
];

/// A graph on which each common mistake changes each of four searches in a way of its own.
pub fn draw(dice: &mut Dice, book: Convention) -> Result<String> {
    first_fit(dice, |dice| walk_from_a_starter(dice, book))
}

/// None if the starter is not fit for this convention, or a way to make `last-edge-only` still hides.
fn walk_from_a_starter(dice: &mut Dice, book: Convention) -> Result<Option<String>> {
    let drops_repeats = Rules::from(book).choices(Family::BreadthFirst).repeats.remembers_states();
    let mut sketch = renamed(starters::pick(dice, drops_repeats), dice);
    if !is_fit(&sketch, book, EVERY_SEARCH)? {
        return Ok(None);
    }
    let mut hidden = hidden_ways(&sketch, book, WITH_SEVERAL_WAYS)?;
    for (change, searches) in CHANGES.repeat(ROUNDS) {
        let mut changed = sketch.clone();
        change(&mut changed, dice);
        changed.sort_edges();
        make_consistent(&mut changed);
        if changed != sketch && is_fit(&changed, book, searches)? {
            let now_hidden = hidden_ways(&changed, book, WITH_SEVERAL_WAYS)?;
            if now_hidden <= hidden {
                (sketch, hidden) = (changed, now_hidden);
            }
        }
    }
    let shows_last_edge = hidden_ways(&sketch, book, &["last-edge-only"])? == 0;
    Ok(shows_last_edge.then_some(sketch.route()?.graph().to_text()))
}

fn searchers(book: Convention) -> [Box<dyn AnySearcher<Route>>; 4] {
    [
        Box::new(Bfs::new().rules(book)),
        Box::new(Dfs::new().rules(book)),
        Box::new(Ucs::new().rules(book)),
        Box::new(AStar::new().rules(book)),
    ]
}

/// How many ways to make a mistake, such as with a closed set, still give one of the right orders.
fn hidden_ways(sketch: &Sketch, book: Convention, mistakes: &[&str]) -> Result<usize> {
    let (route, attempt) = (sketch.route()?, Attempt::new([(Part::Order, "")]).with_arrows());
    Ok(searchers(book).iter().map(|one| attempt.hidden_ways(&route, &**one, mistakes)).sum())
}

/// Gives the inner nodes other letters, in the same alphabetical order.
fn renamed(mut sketch: Sketch, dice: &mut Dice) -> Sketch {
    let mut letters = LETTERS;
    dice.shuffle(&mut letters);
    letters[..NODES - 2].sort_unstable();
    let mut inner: Vec<_> = sketch.names[1..NODES - 1].iter_mut().collect();
    inner.sort_unstable();
    for (name, letter) in inner.into_iter().zip(letters) {
        *name = letter;
    }
    sketch.sort_edges();
    sketch
}

/// Moves an edge that leads forward, or else swaps two names.
fn change_shape(sketch: &mut Sketch, dice: &mut Dice) {
    let possible = forward_edges();
    let ((from, to), moved) = (possible[dice.below(possible.len())], dice.below(EDGES));
    let is_new = sketch
        .edges
        .iter()
        .all(|&(one, other, _)| (one, other) != (from, to) && (other, one) != (from, to));
    let (old_from, old_to, cost) = sketch.edges[moved];
    if is_new && old_from < old_to {
        sketch.edges[moved] = (from, to, cost);
    } else if from > 0 && to < NODES - 1 {
        sketch.names.swap(from, to);
    }
}

/// A number near `old`, since a small change is likelier to be kept.
fn nudged(old: u64, dice: &mut Dice) -> u64 {
    dice.roll(old.saturating_sub(4).max(1)..=old + 4)
}

fn change_cost(sketch: &mut Sketch, dice: &mut Dice) {
    let (.., cost) = &mut sketch.edges[dice.below(EDGES)];
    *cost = nudged(*cost, dice).min(DEAREST);
}

fn change_estimate(sketch: &mut Sketch, dice: &mut Dice) {
    let estimate = &mut sketch.estimates[dice.below(NODES - 1)];
    *estimate = nudged(*estimate, dice);
}

/// Lowers each estimate that is more than an edge and the estimate at its end.
fn make_consistent(Sketch { edges, estimates, .. }: &mut Sketch) {
    // A second pass carries on what an edge back to the start has lowered.
    for &(from, to, cost) in edges.iter().rev().cycle().take(2 * EDGES) {
        estimates[from] = estimates[from].min(cost + estimates[to]);
    }
}

/// Whether every node can be reached, and just one is a dead end. Without that, depth-first search
/// would never turn back.
fn is_well_formed(sketch: &Sketch) -> bool {
    let is_entered = |node| sketch.edges.iter().any(|&(_, to, _)| to == node);
    let is_dead_end = |&node: &usize| sketch.edges.iter().all(|&(from, ..)| from != node);
    (1..NODES).all(is_entered) && (0..NODES - 1).filter(is_dead_end).count() == 1
}

/// Whether the graph is as hard as any other, and no mistake hides in these `searches` of it.
/// The cheapest tests come first.
fn is_fit(sketch: &Sketch, book: Convention, searches: &[usize]) -> Result<bool> {
    if !is_well_formed(sketch) {
        return Ok(false);
    }
    let route = sketch.route()?;
    let searchers = searchers(book);
    let searchers = searchers.each_ref().map(|one| &**one);
    let mut expansions = 0;
    for searcher in searchers {
        expansions += searcher.search(&route)?.counters.expanded;
    }
    let attempt = Attempt::new([(Part::Order, "")]).with_arrows();
    let hides_none = |&place: &usize| {
        let search = (&attempt, &route, searchers[place]);
        // Only A* is asked for its path and cost.
        match place {
            A_STAR => !hides_a_mistake(GUARDED, search, |all| all),
            _ => !hides_a_mistake(GUARDED, search, |all| all.order),
        }
    };
    if expansions != EXPANSIONS || !searches.iter().all(hides_none) {
        return Ok(false);
    }
    let [bfs, dfs, ucs, astar] =
        searchers.map(|searcher| Recording::of(searcher, Run::new(&route), ALL_NODES));
    Ok(is_worth_doing(&[bfs?, dfs?, ucs?, astar?]))
}

/// Whether the runs of BFS, DFS, UCS and A* on a graph differ enough to make an exercise of it.
fn is_worth_doing([bfs, dfs, ucs, astar]: &[Recording; 4]) -> bool {
    let cost =
        |recording: &Recording| Some(recording.summary.report.found().and_then(Answer::path)?.cost);
    let has_tie = ucs.steps.iter().chain(&astar.steps).any(|step| {
        step.frontier
            .windows(2)
            .any(|pair| pair[0].score.map(|s| s.f) == pair[1].score.map(|s| s.f))
    });
    let orders: HashSet<Vec<&str>> = [bfs, dfs, ucs, astar].map(Recording::order).into();
    let is_short = [bfs, dfs, ucs].iter().all(|recording| recording.order().len() <= 10);
    !has_tie
        && is_short
        && orders.len() == 4
        && cost(ucs) < cost(bfs)
        && cost(ucs) < cost(dfs)
        && astar.order().len() < ucs.order().len()
}
