//! Judges a search for a path.

mod atlas;
mod causes;
mod claim;
mod code;
mod follow;
mod frontier;
mod habits;
mod listed_frontier;
mod numbers;
mod path_numbers;
mod reading;
mod results;
mod rows;
mod rulebook;
#[cfg(test)]
mod tests;

use arad_game::Game;
use arad_text::quoted;

use self::atlas::{Atlas, Map, State};
use self::claim::{Claim, Costed};
pub(crate) use self::code::slip_in_order;
use self::follow::Follower;
pub(crate) use self::habits::habit_in;
use self::numbers::Lone;
pub(in crate::hand_trace) use self::reading::limits_of_passes;
use self::reading::{Node, Step, StepReader};
use self::rulebook::{Limit, Next, Rulebook};
use super::ruling::{ONLY_THE_NODES, Ruling, Slip, Unjudged};
use crate::hand_trace::credit::AFTER_A_SLIP_OF_NOTATION;
use crate::hand_trace::mentions::Items;
use crate::hand_trace::mistake::{Part, Unreadable};
use crate::hand_trace::names::Names;
use crate::hand_trace::parts::{compare_number, says_none, split_cost};
use crate::mistakes::{Cause, OurRun, PathSearch};

/// Longer working was not done by hand, and is only compared with our own run.
const MOST_STEPS: usize = 500;
const LONGEST_TEXT: usize = 100_000;

pub(super) fn rule<G: Game>(
    search: &PathSearch<'_, G>,
    answers: &[(Part, String)],
    names: &Names,
) -> Result<Ruling, Unjudged> {
    if answers.iter().any(|(_, typed)| typed.len() > LONGEST_TEXT) {
        return Ok(Ruling::default());
    }
    let atlas = Atlas::of(search);
    let asked = Rulebook::of(&search.profile());
    let mut judge =
        Judge { map: &atlas, answers, ours: search.our_run(), ruling: Ruling::default() };
    let read = judge.rule(asked, names);
    if atlas.is_unsure() {
        return Ok(Ruling::default());
    }
    Ok(read.map(|()| judge.ruling)?)
}

struct Judge<'a> {
    map: &'a dyn Map,
    answers: &'a [(Part, String)],
    /// None if it is too large to keep.
    ours: Option<OurRun>,
    ruling: Ruling,
}

impl<'a> Judge<'a> {
    fn typed(&self, part: Part) -> Option<&'a str> {
        self.answers.iter().find(|(own, _)| *own == part).map(|(_, typed)| typed.as_str())
    }

    fn charge(&mut self, part: Part, step: usize, claim: &Claim) {
        self.ruling.slips.push(Slip { part, step, rule: claim.rule(), text: claim.words(step) });
    }

    fn restate(&mut self, part: Part, states: impl Iterator<Item = State>) {
        let labels: Vec<String> = states.map(|state| self.map.label(state)).collect();
        self.ruling.plainly.retain(|(own, _)| *own != part);
        self.ruling.plainly.push((part, labels.join(", ")));
    }

    fn rule(&mut self, asked: Option<Rulebook>, names: &Names) -> Result<(), Unreadable> {
        let has_passes = asked.is_some_and(|rules| rules.has_passes());
        let mut reader = StepReader {
            map: self.map,
            names: names.clone(),
            part: Part::Path,
            has_passes,
            is_followed: asked.is_some(),
        };
        let typed_path = self.typed(Part::Path).filter(|typed| !says_none(typed));
        let (typed_path, cost_beside) = typed_path.map(|typed| split_cost(typed, names)).unzip();
        let nodes = typed_path.map(|typed| reader.path(typed)).transpose()?.unwrap_or_default();
        let path: Vec<State> = nodes.iter().map(|node| node.state).collect();

        let mut own_working = None;
        for part in [Part::Working, Part::Order] {
            let Some(typed) = self.typed(part) else { continue };
            reader.part = part;
            let steps = match asked {
                _ if part == Part::Working => reader.table(typed)?,
                Some(Rulebook { limit: Limit::None, .. }) => reader.order(typed, Items::Nodes)?,
                _ => reader.order(typed, Items::Names)?,
            };
            own_working = self.follow(part, steps, asked, &path)?.or(own_working);
        }
        let mut own_sum = None;
        if typed_path.is_some() {
            self.restate(Part::Path, path.iter().copied());
            if let Some(asked) = asked {
                self.judge_path(&path, asked, own_working.as_ref());
            }
            own_sum =
                self.judge_beside_path(&nodes, cost_beside.flatten(), asked, own_working.as_ref());
        }
        let found =
            own_working.as_ref().and_then(|own| Some(own.frontier.path_to(own.frontier.found?)));
        let own_sums = own_working
            .iter()
            .filter_map(|own| Some(own.frontier.entries[own.frontier.found?].g))
            .chain(own_sum);
        self.judge_cost(
            if typed_path.is_some() { Some(path.clone()) } else { found },
            &own_sums.collect::<Vec<_>>(),
        );
        self.judge_counts(own_working.as_ref());
        Ok(())
    }

    /// Follows `steps` under each sound set of rules, and keeps the one that fits them best.
    fn follow<'p>(
        &mut self,
        part: Part,
        mut steps: Vec<Step>,
        asked: Option<Rulebook>,
        path: &'p [State],
    ) -> Result<Option<Follower<'p>>, Unreadable>
    where
        'a: 'p,
    {
        let has_frontiers = steps.iter().any(|step| step.frontier.is_some());
        let keeps_one =
            |rules: Rulebook| rules.limit == Limit::None && !matches!(rules.next, Next::InBeam(_));
        if part == Part::Working && !(has_frontiers && asked.is_some_and(keeps_one)) {
            for step in &mut steps {
                step.frontier = None;
            }
            self.ruling.remarks.push(ONLY_THE_NODES.into());
        }
        let best = asked.filter(|_| steps.len() <= MOST_STEPS).and_then(|asked| {
            best_fit(&steps, self.map, asked, path).filter(|best| !best.frontier.is_too_large)
        });
        let (Some(asked), Some(mut best)) = (asked, best) else {
            self.restate(Part::Order, steps.iter().map(|step| step.taken.state));
            return Ok(None);
        };
        if asked.has_passes() && best.slips.is_empty() {
            best.check_limits(&limits_of_passes(self.typed(part).unwrap_or_default()));
        }
        let (shown, numbered) = (causes::shown(&best), causes::numbered(&steps));
        if shown.is_none() && best.mistakes_in_numbers.len() > 2.max(numbered / 2) {
            let why = "Most of the numbers beside its names are not g, h, f or a depth.".into();
            return Err(Unreadable {
                part,
                piece: self.typed(part).unwrap_or_default().into(),
                why,
            });
        }

        let strays = best.slips.iter().filter(|(_, claim)| matches!(claim, Claim::NoChild { .. }));
        if strays.count() > 2.max(steps.len() / 2) {
            let why = "Its frontiers do not fit the edges of this problem, or its rows are not its steps.".into();
            return Err(Unreadable {
                part,
                piece: self.typed(part).unwrap_or_default().into(),
                why,
            });
        }

        self.restate(Part::Order, best.order.iter().copied());
        best.slips.iter().for_each(|(step, claim)| self.charge(part, *step, claim));
        self.ruling.credit.push((part, self.credit(&best, steps.len())));
        self.ruling.other_rules = best.frontier.rules.differences(&asked);
        let idle = best
            .lacks_the_idle_pass
            .then_some("with no last pass to show that nothing lies deeper");
        self.ruling.other_rules.extend(idle.map(String::from));
        self.ruling.causes =
            shown.or_else(|| causes::suggested(&best, &asked)).into_iter().collect();
        self.ruling.last_guess = causes::past_the_goal(&best);
        self.ruling.ruled_out = causes::ruled_out(&best, &steps, part == Part::Working);
        Ok(Some(best))
    }

    /// Each step after the start earns its share, of all that there should have been.
    fn credit(&self, follower: &Follower<'_>, steps: usize) -> f64 {
        let has_slip = |step| follower.slips.iter().any(|(own, _)| *own == step);
        let end = follower.slips.iter().find(|(_, claim)| matches!(claim, Claim::WentOn { .. }));
        let steps = end.map_or(steps, |(step, _)| *step);
        let lacks_start = matches!(follower.slips.first(), Some((1, Claim::NotTheStart { .. })));
        let right = (2..=steps).filter(|&step| !has_slip(step)).count();
        let still_to_do = follower.frontier.clone().finish(&[], MOST_STEPS);
        let ours = self.ours.as_ref().map_or(0, |ours| ours.expanded);
        match follower.slips.len() {
            0 => 1.0,
            1 if lacks_start => AFTER_A_SLIP_OF_NOTATION,
            _ => {
                right as f64
                    / (steps + still_to_do).max(ours).saturating_sub(1).max(right + 1) as f64
            }
        }
    }

    /// A path that only leaves off an end is left to be compared with ours, which keeps most of its credit.
    fn judge_path(&mut self, path: &[State], asked: Rulebook, own: Option<&Follower<'_>>) {
        let map = self.map;
        let our_path = self.ours.as_ref().filter(|ours| !ours.path.is_empty());
        let ours = our_path.map(|ours| Costed { labels: ours.path.clone(), cost: ours.cost });
        let agreed = our_path.map_or(0, |ours| {
            ours.path
                .iter()
                .zip(path)
                .take_while(|&(label, &state)| *label == map.label(state))
                .count()
        });
        let share = agreed.saturating_sub(1) as f64
            / our_path.map_or(0, |ours| ours.path.len() - 1).max(agreed).max(1) as f64;
        if let Some((place, claim)) = results::flaw_in(map, path) {
            if matches!(claim, Claim::Backwards { .. }) {
                self.ruling
                    .causes
                    .extend(Cause::shown("path-backwards", "Your path begins at the goal."));
            }
            self.charge(Part::Path, place, &claim);
            return self.ruling.credit.push((Part::Path, share));
        }
        let Some(given) = results::whole(map, path).filter(|_| self.ours.is_some()) else { return };
        let found =
            own.and_then(|own| results::costed(map, &own.frontier.path_to(own.frontier.found?)));
        let is_right = match &found {
            _ if ours.as_ref().is_some_and(|ours| ours.labels == given.labels) => true,
            Some(found) => {
                let is_expanded = |state: &State| own.is_some_and(|own| own.order.contains(state));
                let ties = asked.counts_costs()
                    && results::is_as_good(&asked, &given, found)
                    && path[..path.len() - 1].iter().all(is_expanded);
                found.labels == given.labels || ties
            }
            None => {
                let rules = results::rules_that_find(map, asked, (path, &given), ours.as_ref());
                self.ruling
                    .other_rules
                    .extend(rules.iter().flat_map(|rules| rules.differences(&asked)));
                rules.is_some()
            }
        };
        self.ruling.credit.push((Part::Path, if is_right { 1.0 } else { share }));
        if let Some(ours) = ours.as_ref().filter(|_| asked.weights == [1.0, 1.0]) {
            self.ruling.remarks.extend(results::overestimate(map, path, given.cost, ours.cost));
        }
        if !is_right {
            let claim =
                Claim::AnotherPath { given, is_own: found.is_some(), found: found.or(ours) };
            self.charge(Part::Path, agreed + 1, &claim);
        }
    }

    /// As in `S(0), A(2), G (cost 5)`. Returns the cost that the student's own numbers come to.
    fn judge_beside_path(
        &mut self,
        nodes: &[Node],
        cost: Option<&str>,
        asked: Option<Rulebook>,
        own: Option<&Follower<'_>>,
    ) -> Option<f64> {
        let path: Vec<State> = nodes.iter().map(|node| node.state).collect();
        let given = results::costed(self.map, &path)?;
        let working = own.map(|own| &own.frontier);
        let (mut slips, own_sum) = path_numbers::check(self.map, asked, nodes, working);
        let is_wrong = |typed, cost| {
            let mistake = compare_number(typed, Part::Cost, Some(cost)).mistake;
            mistake.is_some_and(|mistake| !mistake.is_unreadable)
        };
        let wrong_cost = |written| (path.len(), Claim::WrongCost { written, path: given.clone() });
        // A number beside the goal alone is the cost.
        if let [(_, Claim::WrongNumber { written, .. })] = slips[..]
            && nodes[..nodes.len() - 1].iter().all(|node| node.numbers.is_empty())
        {
            slips = vec![wrong_cost(quoted(&written.to_string()))];
        }
        let cost = cost.filter(|typed| is_wrong(typed, given.cost) && is_wrong(typed, own_sum));
        slips.extend(cost.map(|typed| wrong_cost(quoted(typed))));
        match self.ruling.credit.iter_mut().find(|(part, _)| *part == Part::Path) {
            _ if slips.is_empty() => {}
            Some((_, credit)) => {
                *credit *= AFTER_A_SLIP_OF_NOTATION.powi(slips.len() as i32);
                for (step, claim) in &slips {
                    self.charge(Part::Path, *step, claim);
                }
            }
            // This path is only compared with ours, and so must keep its numbers.
            None => self.ruling.plainly.retain(|(part, _)| *part != Part::Path),
        }
        Some(own_sum)
    }

    /// The cost must be that of the student's own path or numbers, or else the right one.
    fn judge_cost(&mut self, path: Option<Vec<State>>, own_sums: &[f64]) {
        let path = path.and_then(|path| results::whole(self.map, &path));
        let (Some(typed), Some(path)) = (self.typed(Part::Cost), path) else { return };
        let mistake = |cost| compare_number(typed, Part::Cost, Some(cost)).mistake;
        let right =
            self.ours.as_ref().map(|ours| ours.cost).filter(|_| !self.ruling.slips.is_empty());
        let is_right = own_sums
            .iter()
            .copied()
            .chain(right)
            .chain([path.cost])
            .any(|cost| mistake(cost).is_none());
        if !is_right && mistake(path.cost).is_some_and(|mistake| mistake.is_unreadable) {
            return;
        }
        self.ruling.credit.push((Part::Cost, f64::from(u8::from(is_right))));
        if !is_right {
            self.charge(Part::Cost, 1, &Claim::WrongCost { written: quoted(typed.trim()), path });
        }
    }

    /// A count may follow from the student's own order, or count the goal or the start in another way.
    fn judge_counts(&mut self, own: Option<&Follower<'_>>) {
        let Some(OurRun { expanded, generated, kept, ref path, .. }) = self.ours else { return };
        let with_the_goal = expanded + usize::from(!path.is_empty());
        let other_ways = [
            (Part::Expanded, with_the_goal, "with the goal counted as expanded"),
            (Part::Generated, generated - 1, "with the start not counted"),
            (Part::Generated, kept, "with dropped repeats not counted"),
            (Part::Generated, kept - 1, "with neither the start nor dropped repeats counted"),
        ];
        let own = own.map(|own| &own.frontier).filter(|_| !self.ruling.slips.is_empty());
        let counts = [
            (Part::Expanded, expanded, own.map(|own| own.expansions)),
            (Part::Generated, generated, own.map(|own| own.entries.len())),
        ];
        for (part, ours, own) in counts {
            let Some(typed) = self.typed(part) else { continue };
            let is =
                |count: usize| compare_number(typed, part, Some(count as f64)).mistake.is_none();
            let other_way = other_ways.iter().find(|&&(of, count, _)| of == part && is(count));
            if !is(ours) && (other_way.is_some() || own.is_some_and(is)) {
                self.ruling.other_counting.extend(other_way.map(|&(.., how)| how.into()));
                self.ruling.credit.push((part, 1.0));
            }
        }
    }
}

/// The following of `steps` that has the fewest slips, where each change of rules counts as one too.
fn best_fit<'a>(
    steps: &[Step],
    map: &'a dyn Map,
    asked: Rulebook,
    path: &'a [State],
) -> Option<Follower<'a>> {
    let is_a_table = steps.iter().any(|step| step.frontier.is_some());
    let lones: &[Lone] = if is_a_table && asked.next == Next::Lowest {
        &[Lone::Priority, Lone::G, Lone::H]
    } else {
        &[Lone::Any]
    };
    let mut best: Option<(usize, Follower<'a>)> = None;
    for rules in asked.variants() {
        for &lone in lones {
            let follower = Follower::through(steps, map, (rules, lone), path);
            if follower.frontier.is_too_large && rules != asked {
                continue;
            }
            if follower.slips.is_empty() || follower.frontier.is_too_large {
                return Some(follower);
            }
            let cost = follower.slips.len() + rules.differences(&asked).len();
            if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                best = Some((cost, follower));
            }
        }
    }
    best.map(|(_, follower)| follower)
}
