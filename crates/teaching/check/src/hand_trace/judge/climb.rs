//! Follows a hill climb down a heuristic: each step goes to a best neighbour, while one is better.

use std::collections::HashMap;

use arad_game::{Game, Heuristic};
use arad_search::{Profile, SearchError};
use arad_text::number;

use super::ruling::ONLY_THE_NODES;
use super::{Rule, Slip, Verdict};
use crate::hand_trace::mistake::{Mistake, Part, Unreadable};
use crate::hand_trace::names::Names;
use crate::hand_trace::notation::Notation;
use crate::hand_trace::typed_number::numbers_in;
use crate::hand_trace::{Attempt, Marking, PartMark, parts, table};
use crate::listing::{Item, WrittenAnswers, are_equal};
use crate::mistakes::Diagnosis;

/// Nobody climbs by hand among more states, or for more steps.
const MOST_STATES: usize = 10_000;

/// A hill climb on the states of a game. Of equally good neighbours, it takes the first.
#[doc(hidden)]
pub struct HillClimb<'a, G: Game> {
    pub game: &'a G,
    pub heuristic: &'a dyn Heuristic<G>,
    pub profile: Profile,
    /// The most moves in a row to a neighbour that is only as good.
    pub sideways: u64,
    /// Whether any neighbour that is better will do.
    pub takes_first_choice: bool,
}

/// A list of states, followed.
struct Followed {
    labels: Vec<String>,
    slips: Vec<(usize, Rule, String)>,
    breaks_a_tie_otherwise: bool,
    cost: f64,
}

impl<G: Game> HillClimb<'_, G> {
    fn h(&self, state: &G::State) -> f64 {
        self.heuristic.estimate(self.game, state)
    }

    fn with_h(&self, state: &G::State) -> String {
        format!("{} (h = {})", self.game.label(state), number(self.h(state)))
    }

    /// The neighbours that the rules allow, the best first, after `level` sideways moves in a row.
    fn allowed(&self, here: &G::State, level: u64) -> Vec<G::State> {
        let will_do = |next: &G::State| {
            self.h(next) < self.h(here) || level < self.sideways && self.h(next) == self.h(here)
        };
        let neighbours = self.game.successors(here).take(MOST_STATES);
        let mut allowed: Vec<_> =
            neighbours.filter(|next| !self.game.is_goal(here) && will_do(next)).collect();
        allowed.sort_by(|one, other| self.h(one).total_cmp(&self.h(other)));
        let least = allowed.first().map(|best| self.h(best));
        allowed.retain(|next| self.takes_first_choice || Some(self.h(next)) == least);
        allowed
    }

    fn level_after(&self, here: &G::State, next: &G::State, level: u64) -> u64 {
        if self.h(next) == self.h(here) { level + 1 } else { 0 }
    }

    fn cost_between(&self, here: &G::State, next: &G::State) -> Option<f64> {
        let moves = self.game.moves(here).take(MOST_STATES);
        let ways = moves.filter(|mv| self.game.apply(here, mv) == *next);
        ways.map(|mv| self.game.cost(here, &mv)).min_by(f64::total_cmp)
    }

    /// The right answers. The path is as far as the climb gets.
    pub fn answers(&self) -> WrittenAnswers {
        let (mut here, mut level, mut cost) = (self.game.start(), 0, 0.0);
        let mut path = vec![self.game.label(&here)];
        while let Some(next) = self.allowed(&here, level).into_iter().next()
            && path.len() < MOST_STATES
        {
            level = self.level_after(&here, &next, level);
            cost = self.game.add_costs(cost, self.cost_between(&here, &next).unwrap_or(0.0));
            path.push(self.game.label(&next));
            here = next;
        }
        let order = path[..path.len() - usize::from(self.game.is_goal(&here))].to_vec();
        WrittenAnswers { order, path, number: Some(number(cost)), ..WrittenAnswers::default() }
    }

    /// The states near the start, by name.
    fn states(&self) -> HashMap<String, G::State> {
        let mut queue = vec![self.game.start()];
        let mut states = HashMap::from([(self.game.label(&queue[0]), queue[0].clone())]);
        let mut next = 0;
        while let Some(state) = queue.get(next).filter(|_| queue.len() < MOST_STATES).cloned() {
            for child in self.game.successors(&state).take(MOST_STATES) {
                if states.insert(self.game.label(&child), child.clone()).is_none() {
                    queue.push(child);
                }
            }
            next += 1;
        }
        states
    }

    /// Goes on from wherever the student stands, so that each slip is found once.
    fn follow(&self, part: Part, mut items: Vec<(String, String)>) -> Followed {
        let (game, states) = (self.game, self.states());
        let (mut here, mut level) = (game.start(), 0);
        // Steps are counted as the student lists them, with the start or without.
        let has_start = items.first().is_some_and(|(label, _)| *label == game.label(&here));
        if !has_start {
            items.insert(0, (game.label(&here), String::new()));
        }
        let labels = items.iter().map(|(label, _)| label.clone()).collect();
        let mut own =
            Followed { labels, slips: Vec::new(), breaks_a_tie_otherwise: false, cost: 0.0 };
        let (mut step, mut has_gone_on) = (0, false);
        for (place, (label, beside)) in items.iter().enumerate() {
            step = place + usize::from(has_start);
            let next = states.get(label);
            if place > 0 {
                let allowed = self.allowed(&here, level);
                let fault = self.fault(&here, (label, next), &allowed);
                // To go on past the end is one slip, however far.
                let is_new = fault.as_ref().is_none_or(|(rule, _)| {
                    *rule != Rule::Stop || !std::mem::replace(&mut has_gone_on, true)
                });
                own.breaks_a_tie_otherwise |=
                    fault.is_none() && !self.takes_first_choice && allowed.first() != next;
                let slip = |(rule, text)| (step, rule, format!("At step {step} {text}"));
                own.slips.extend(fault.filter(|_| is_new).map(slip));
            }
            let Some(next) = next else { continue };
            if place > 0 {
                level = self.level_after(&here, next, level);
                own.cost = game.add_costs(own.cost, self.cost_between(&here, next).unwrap_or(0.0));
            }
            here = next.clone();
            let numbers = numbers_in(beside);
            if !numbers.is_empty()
                && !numbers.iter().any(|one| one.is(self.h(&here)) || one.is(own.cost))
            {
                let h = number(self.h(&here));
                let text =
                    format!("At step {step} the number beside {label} is not its h, which is {h}.");
                own.slips.push((step, Rule::Number, text));
            }
        }
        let allowed = self.allowed(&here, level);
        let leaves_off_the_goal =
            part != Part::Path && allowed.iter().any(|next| game.is_goal(next));
        if let Some(next) = allowed.first().filter(|_| !leaves_off_the_goal) {
            let (here, next) = (self.with_h(&here), self.with_h(next));
            let text = format!("You stopped at {here}, but the climb goes on to {next}.");
            own.slips.push((step + 1, Rule::Stop, text));
        } else if let Some(goal) = allowed.iter().find(|next| game.is_goal(next)) {
            own.cost = game.add_costs(own.cost, self.cost_between(&here, goal).unwrap_or(0.0));
        }
        own
    }

    /// The rule that a move breaks, with the end of a sentence on it.
    fn fault(
        &self,
        here: &G::State,
        (label, next): (&str, Option<&G::State>),
        allowed: &[G::State],
    ) -> Option<(Rule, String)> {
        let from = self.with_h(here);
        let neighbour = next.filter(|next| self.cost_between(here, next).is_some());
        Some(match (neighbour, allowed.first()) {
            (Some(next), _) if allowed.contains(next) => return None,
            (_, None) if self.game.is_goal(here) => {
                (Rule::Stop, format!("you went on to {label}, but {from} is a goal."))
            }
            (_, None) => (
                Rule::Stop,
                format!(
                    "you went on to {label}, but no neighbour of {from} is better, so the climb ends there."
                ),
            ),
            (None, _) => {
                (Rule::Children, format!("you went to {label}, which is no neighbour of {from}."))
            }
            (Some(next), Some(best)) => (
                Rule::Choice,
                format!(
                    "you went from {from} to {}, but {} is better.",
                    self.with_h(next),
                    self.with_h(best)
                ),
            ),
        })
    }

    /// Marks an order, a path, a table of working, or a cost.
    pub fn mark(&self, attempt: &Attempt<G>) -> Result<Marking, SearchError> {
        let names = Names::of(self.game, attempt.predecessors.map(|make| make()).as_deref());
        let right = self.answers();
        let (mut marks, mut broken) = (Vec::<PartMark>::new(), Vec::new());
        let mut first: Option<(Part, Followed)> = None;
        let mut own_costs = Vec::new();
        for (part, typed) in attempt.answers.iter().filter(|(part, _)| *part != Part::Cost) {
            let mut mark = PartMark { part: *part, credit: 0.0, mistake: None, follows_from: None };
            match read(*part, typed, &names)?.map(|items| self.follow(*part, items)) {
                Err(piece) => mark.mistake = Some(Mistake::unreadable(&piece)),
                Ok(own) => {
                    let faults = own.slips.len() + usize::from(own.breaks_a_tie_otherwise);
                    let steps = (right.path.len().max(own.labels.len()) - 1)
                        .max(1 + usize::from(own.slips.is_empty()));
                    let made =
                        if own.slips.is_empty() { steps } else { own.labels.len().min(steps) };
                    mark.credit = made.saturating_sub(faults) as f64 / steps as f64;
                    mark.mistake = (faults > 0).then(|| parting(*part, &own, &right.path));
                    let repeated = first.as_ref().filter(|(_, earlier)| {
                        own.labels.starts_with(&earlier.labels) && own.slips == earlier.slips
                    });
                    if let Some(&(earlier, _)) = repeated.filter(|_| faults > 0) {
                        (mark.follows_from, mark.credit) = (Some(earlier), 1.0);
                    } else {
                        let slip = |(step, rule, text)| Slip { part: *part, step, rule, text };
                        broken.extend(own.slips.iter().cloned().map(slip));
                    }
                    own_costs.push((*part, own.cost));
                    first.get_or_insert((*part, own));
                }
            }
            marks.push(mark);
        }
        if let Some(place) = attempt.answers.iter().position(|(part, _)| *part == Part::Cost) {
            let cost = right.number.and_then(|cost| cost.parse().ok()).unwrap_or(0.0);
            let compare = |cost| {
                parts::compare_number(&attempt.answers[place].1, Part::Cost, Some(cost)).mistake
            };
            let mistake = compare(cost);
            let is_theirs =
                |&(_, own): &(Part, f64)| !are_equal(own, cost) && compare(own).is_none();
            let follows_from = own_costs.into_iter().find(is_theirs).map(|(part, _)| part);
            let charged = mistake.as_ref().filter(|_| follows_from.is_none());
            let slip = |one: &Mistake| Slip {
                part: Part::Cost,
                step: 1,
                rule: Rule::Number,
                text: one.sentence(),
            };
            broken.extend(charged.map(slip));
            let credit = f64::from(charged.is_none());
            marks.insert(place, PartMark { part: Part::Cost, credit, mistake, follows_from });
        }
        Ok(self.marking(marks, broken))
    }

    fn marking(&self, parts: Vec<PartMark>, broken: Vec<Slip>) -> Marking {
        let mistakes = || parts.iter().filter_map(|one| one.mistake.as_ref());
        let mistake = mistakes().find(|one| one.is_unreadable).or(mistakes().next()).cloned();
        Marking {
            plainly: Vec::new(),
            profile: self.profile.clone(),
            verdict: match &mistake {
                None => Some(Verdict::Right),
                Some(mistake) if mistake.is_unreadable => None,
                Some(_) if broken.is_empty() => Some(Verdict::OtherRules),
                Some(_) => Some(Verdict::Wrong),
            },
            other_rules: Vec::new(),
            broken,
            mistake,
            fits: Vec::new(),
            changes: Vec::new(),
            credit: parts.iter().map(|one| one.credit).sum::<f64>() / parts.len().max(1) as f64,
            diagnosis: Diagnosis::default(),
            remarks: parts
                .iter()
                .filter(|one| one.part == Part::Working)
                .map(|_| ONLY_THE_NODES.into())
                .collect(),
            parts,
            has_own_choices: false,
            has_only_other_figures: false,
        }
    }
}

/// Where a student's list leaves the `right` one.
fn parting(part: Part, own: &Followed, right: &[String]) -> Mistake {
    let same = own.labels.iter().zip(right).take_while(|(own, right)| own == right).count();
    match (own.labels.get(same).cloned(), right.get(same).cloned()) {
        (None, None) => Mistake::at(part, own.slips.first().map_or(1, |&(step, ..)| step)),
        (given, expected) => Mistake { given, expected, ..Mistake::at(part, same + 1) },
    }
}

/// Each state that is named, with what is written beside it.
type Items = Result<Vec<(String, String)>, Unreadable>;

fn read(part: Part, typed: &str, names: &Names) -> Result<Items, SearchError> {
    match part {
        Part::Order | Part::Path => Ok(read_list(part, typed, names)),
        Part::Working => Ok(table::read(typed).and_then(|rows| {
            let nodes: Vec<String> = rows.into_iter().filter_map(|row| row.node).collect();
            read_list(part, &nodes.join(", "), names)
        })),
        _ => Err(SearchError::Unsupported(format!(
            "the {part} cannot be checked for hill climbing; give the order or the path"
        ))),
    }
}

fn read_list(part: Part, typed: &str, names: &Names) -> Items {
    let notation = Notation::of(typed, names);
    let (mut items, mut rest) = (Vec::new(), typed);
    let unreadable =
        |piece: &str, why: &str| Unreadable { part, piece: piece.into(), why: why.into() };
    while let Some((piece, _)) = notation.next_item(rest, false) {
        let split = |name| Some((name, notation.split_item(rest, &Item::named(name), false)?));
        let longest = names.all().filter_map(split).min_by_key(|(_, (_, after))| after.len());
        let Some((name, (beside, after))) =
            longest.filter(|(_, (_, after))| after.len() < rest.len())
        else {
            return Err(unreadable(piece, "It is no state of this problem."));
        };
        items.push((name.into(), beside.into()));
        rest = after;
    }
    if items.is_empty() { Err(unreadable(typed, "It names no state.")) } else { Ok(items) }
}
