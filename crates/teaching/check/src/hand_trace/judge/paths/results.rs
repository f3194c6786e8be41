//! Judges the path, the cost and the counts, each by the student's own working if they give it.

use arad_text::number;

use super::atlas::{Map, State};
use super::claim::{Claim, Costed};
use super::frontier::Frontier;
use super::rulebook::{Limit, Next, Rulebook};
use crate::listing::are_equal;

/// A run that finds a given path is looked for over this many steps.
const MOST_STEPS: usize = 400;

/// What these states cost as a path, or the place of the first that no edge leads to.
pub(super) fn cost_of(map: &dyn Map, path: &[State]) -> Result<f64, usize> {
    (1..path.len()).try_fold(0.0, |so_far, place| {
        Ok(map.add_costs(so_far, map.cost(path[place - 1], path[place]).ok_or(place)?))
    })
}

pub(super) fn costed(map: &dyn Map, path: &[State]) -> Option<Costed> {
    let labels = path.iter().map(|&state| map.label(state)).collect();
    Some(Costed { labels, cost: cost_of(map, path).ok().filter(|_| !path.is_empty())? })
}

/// The same, if it leads from the start to a goal.
pub(super) fn whole(map: &dyn Map, path: &[State]) -> Option<Costed> {
    costed(map, path).filter(|_| path[0] == 0 && map.is_goal(path[path.len() - 1]))
}

/// Why `path` is no way from the start to a goal, with the place where that shows.
pub(super) fn flaw_in(map: &dyn Map, path: &[State]) -> Option<(usize, Claim)> {
    let (&first, &last) = (path.first()?, path.last()?);
    if first != 0 && last == 0 && map.is_goal(first) {
        return Some((1, Claim::Backwards { start: map.label(last), goal: map.label(first) }));
    }
    let place = cost_of(map, path).err()?;
    Some((
        place + 1,
        Claim::NoEdge { from: map.label(path[place - 1]), to: map.label(path[place]) },
    ))
}

/// The nearest sound rules under which some order of ties and children finds `given`.
pub(super) fn rules_that_find(
    map: &dyn Map,
    asked: Rulebook,
    (path, given): (&[State], &Costed),
    ours: Option<&Costed>,
) -> Option<Rulebook> {
    let finds_it = |&rules: &Rulebook| {
        let mut frontier = Frontier::new(map, rules);
        let is_unfinished =
            frontier.finish(path, MOST_STEPS) == MOST_STEPS || frontier.is_too_large;
        match frontier.found {
            Some(goal) => frontier.path_to(goal) == path,
            // In a large search, only ties part two paths that are as good as each other.
            None => {
                is_unfinished
                    && rules == asked
                    && ours.is_some_and(|ours| is_as_good(&rules, given, ours))
            }
        }
    };
    asked.variants().into_iter().find(finds_it)
}

/// Whether they are equal in what this algorithm seeks, if it seeks anything.
pub(super) fn is_as_good(rules: &Rulebook, one: &Costed, other: &Costed) -> bool {
    if rules.counts_costs() {
        are_equal(one.cost, other.cost)
    } else {
        let seeks_fewest_moves =
            rules.next == Next::Oldest || matches!(rules.limit, Limit::Deepening { .. });
        seeks_fewest_moves && one.labels.len() == other.labels.len()
    }
}

/// Why a search by g + h misses the cheaper path that a student gives, if an estimate is to blame.
pub(super) fn overestimate(
    map: &dyn Map,
    path: &[State],
    given: f64,
    found: f64,
) -> Option<String> {
    let blame = |place: usize| {
        let (h, rest) = (map.estimate(path[place]), cost_of(map, &path[place..]).ok()?);
        let f = cost_of(map, &path[..=place]).ok()? + h;
        (h > rest && f >= found).then(|| {
            format!(
                "Your path is cheaper, and the search misses it because h overestimates: h({0}) is {1}, but the rest of your path from {0} costs {2}. So {0} waits at f = {3}, and the goal is taken at {4}.",
                map.label(path[place]),
                number(h),
                number(rest),
                number(f),
                number(found)
            )
        })
    };
    (1..path.len()).find_map(blame).filter(|_| given < found)
}
