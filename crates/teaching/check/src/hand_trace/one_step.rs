//! Practice, where a student is asked about one step at a time: what each classic mistake would
//! answer there, and what the judge says of it.

use arad_csp::Csp;
use arad_game::Game;
use arad_search::{AnySearcher, Budget, Profile};

use super::suspects::Suspects;
use super::{Attempt, Marking, Slip};
use crate::constraints::Strategy;
use crate::listing::Reading;
use crate::mistakes::{ConstraintSearch, MistakeFamily, StepAnswer, StepAsked, WrongStep};

/// These are made in writing a whole list down, so no one step can show them.
const OF_WHOLE_LISTS: [&str; 5] =
    ["lists-generated", "gives-path", "leaves-out-start", "last-pass-only", "gives-solution"];

impl<G: Game> Attempt<G> {
    /// For each step that is `asked` of a search for a path or of a game tree, what the classic
    /// mistakes answer, rightly or not. What this attempt itself says is not used.
    #[doc(hidden)]
    pub fn wrong_steps(
        &self,
        game: &G,
        searcher: &dyn AnySearcher<G>,
        asked: &[&StepAsked],
        budget: &Budget,
    ) -> Vec<Vec<WrongStep>> {
        match Suspects::of(game, searcher, self, budget) {
            Suspects::Paths(search) => {
                let mut ways = search.wrong_ways();
                ways.retain(|way| !OF_WHOLE_LISTS.contains(&way.mistake.name));
                let at_step = |asked: &&StepAsked| {
                    let steps = ways.iter().filter_map(|way| {
                        // Its usual list is of the nodes visited, but the question is of those expanded.
                        let nth = usize::from(way.mistake.name == "no-restart");
                        Some(way.answers(next_in(way.working.answers.orders.get(nth)?, asked)?))
                    });
                    steps.collect()
                };
                asked.iter().map(at_step).collect()
            }
            Suspects::Trees(search) => search.wrong_steps(asked),
            _ => vec![Vec::new(); asked.len()],
        }
    }
}

/// The same for one step of backtracking. The givens of `csp` are the assignment that it starts from.
#[doc(hidden)]
pub fn wrong_steps_from(
    csp: &Csp<()>,
    profile: &Profile,
    asked: &StepAsked,
    budget: &Budget,
) -> Vec<WrongStep> {
    let Some(strategy) = Strategy::of(profile).filter(|_| profile.settings.is_empty()) else {
        return Vec::new();
    };
    let (is_about_domains, most_nodes) = match asked {
        // A list that leaves out the dead ends takes more nodes than it has items.
        StepAsked::Next { before } => (false, 2 * before.len() as u64 + 10),
        _ => (true, 1),
    };
    let search = ConstraintSearch { csp, strategy, is_about_domains, most_nodes, budget };
    let mut ways = search.wrong_ways();
    ways.retain(|way| !OF_WHOLE_LISTS.contains(&way.mistake.name));
    let steps = ways.iter().filter_map(|way| {
        let answers = &way.working.answers;
        Some(way.answers(match *asked {
            StepAsked::Domains => StepAnswer::Domains(
                answers.domains.0.iter().map(|(_, left)| left.clone()).collect(),
            ),
            _ => next_in(answers.orders.first()?, asked)?,
        }))
    });
    steps.collect()
}

/// What `order` has next, if it stands where the student does: with the same steps behind it,
/// though perhaps taken in another order.
fn next_in(order: &Reading, asked: &StepAsked) -> Option<StepAnswer> {
    let StepAsked::Next { before } = asked else { return None };
    let mut labels = order.items.iter().chain(&order.goal).map(|item| &item.label);
    let mut theirs: Vec<_> = labels.by_ref().take(before.len()).collect();
    let next = labels.next()?;
    let mut ours: Vec<_> = before.iter().collect();
    theirs.sort();
    ours.sort();
    (theirs == ours).then(|| StepAnswer::Label(next.clone()))
}

impl Marking {
    /// The slip at this `step`, from 1, if the rules that were asked for find none before it.
    #[doc(hidden)]
    pub fn first_slip_at(&self, step: usize) -> Option<&Slip> {
        self.broken.first().filter(|slip| slip.step == step && self.other_rules.is_empty())
    }
}
