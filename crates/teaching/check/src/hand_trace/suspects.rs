//! Which family of mistakes an attempt may have made, and whether a wrong search gives its answers.

use arad_game::Game;
use arad_search::{AnySearcher, Budget, Searcher};

use super::attempt::Attempt;
use super::marker::compare;
use super::mistake::Part;
use super::names::Names;
use super::script::Script;
use super::{domains, next, parts};
use crate::constraints::Strategy;
use crate::listing::{Answers, WrittenAnswers};
use crate::mistakes::{
    ClassicMistake, ConstraintSearch, Diagnosis, MistakeFamily, PathSearch, TreeSearch,
};

/// The first leaves of a search show whether a tree that we wrote out has its values.
const LEAVES_COMPARED: usize = 64;

pub(super) enum Suspects<'a, G: Game> {
    Paths(Box<PathSearch<'a, G>>),
    Trees(TreeSearch),
    Constraints(ConstraintSearch<'a>),
    None,
}

type Visitor<'v> = &'v mut dyn FnMut(Option<ClassicMistake>, Option<WrittenAnswers>) -> bool;

impl<'a, G: Game> Suspects<'a, G> {
    pub fn of(
        game: &'a G,
        searcher: &'a dyn AnySearcher<G>,
        attempt: &'a Attempt<G>,
        budget: &'a Budget,
    ) -> Self {
        let profile = searcher.profile();
        if let Some(strategy) = Strategy::of(&profile) {
            let is_about_domains = attempt.typed(Part::Domains).is_some();
            let most_nodes = ConstraintSearch::MOST_NODES;
            let search =
                |csp| ConstraintSearch { csp, strategy, is_about_domains, most_nodes, budget };
            let csp = attempt.constraints.as_deref().filter(|_| profile.settings.is_empty());
            return csp.map_or(Self::None, |csp| Self::Constraints(search(csp)));
        }
        let tree = attempt
            .game_rules
            .as_ref()
            .and_then(|rules| TreeSearch::new(&profile, |limit| (rules.whole_tree)(game, limit)));
        let Some(tree) = tree else {
            // A game tree that is not written out has no judge, and is no search for a path.
            if Script::of(game, searcher, 1, budget).is_ok_and(|script| script.is_game_tree()) {
                return Self::None;
            }
            return Self::Paths(Box::new(PathSearch::new(
                game,
                searcher,
                attempt.predecessors.map(|make| make()),
                budget,
            )));
        };
        // The searcher may have an evaluation or an order of moves of its own, which we cannot vary.
        let is_the_same_search =
            Script::of(game, searcher, LEAVES_COMPARED, budget).is_ok_and(|script| {
                let ours = tree
                    .work(&tree.right_method())
                    .map(|working| working.answers.orders)
                    .unwrap_or_default();
                let mut leaves = script
                    .readings
                    .iter()
                    .zip(&ours)
                    .take(1)
                    .flat_map(|(real, ours)| real.items.iter().zip(&ours.items));
                leaves.all(|(real, ours)| real.value == ours.value)
            });
        if is_the_same_search { Self::Trees(tree) } else { Self::None }
    }

    pub fn diagnose(&self, attempt: &Attempt<G>, names: &mut Names) -> Diagnosis {
        let mut fits = |answers: &Answers| gives(answers, attempt, names);
        match self {
            Self::Paths(search) => search.diagnose(|_, working| fits(&working.answers)),
            Self::Trees(search)
                if search.has_two_values()
                    && attempt.answers.iter().all(|(part, _)| *part == Part::Value) =>
            {
                Diagnosis::default()
            }
            Self::Trees(search) => search.diagnose(|_, working| fits(&working.answers)),
            Self::Constraints(search) => search.diagnose(|_, working| fits(&working.answers)),
            Self::None => Diagnosis::default(),
        }
    }

    /// How many leaves are evaluated before anything is cut.
    pub fn leaves_before_a_cut(&self) -> Option<usize> {
        if let Self::Trees(search) = self { search.leaves_before_a_cut() } else { None }
    }

    /// Shows `visit` the right answers, and then those of each common mistake, until it says no.
    pub fn each_answer(&self, visit: Visitor<'_>) {
        fn of<F: MistakeFamily>(
            family: &F,
            answers: fn(&F::Working) -> &Answers,
            visit: Visitor<'_>,
        ) {
            let right = [(None, family.work(&family.right_method()))];
            let wrong = family.common_mistakes().map(|(mistake, working)| (Some(mistake), working));
            let mut all = right.into_iter().chain(wrong);
            all.all(|(mistake, working)| {
                visit(mistake, working.map(|working| WrittenAnswers::of(answers(&working))))
            });
        }
        match self {
            Self::Paths(search) => of(&**search, |working| &working.answers, visit),
            Self::Trees(search) => of(search, |working| &working.answers, visit),
            Self::Constraints(search) => of(search, |working| &working.answers, visit),
            Self::None => {}
        }
    }
}

impl<G: Game> Attempt<G> {
    /// For those who set questions: shows `visit` the right answers of `searcher` (with no mistake),
    /// and then those of each common mistake that applies, until it returns false. There are no
    /// answers where the mistake leads to no end. What this attempt itself says is not used.
    #[doc(hidden)]
    pub fn each_answer(
        &self,
        game: &G,
        searcher: &dyn AnySearcher<G>,
        mut visit: impl FnMut(Option<ClassicMistake>, Option<WrittenAnswers>) -> bool,
    ) {
        Suspects::of(game, searcher, self, &Budget::default()).each_answer(&mut visit);
    }

    /// For those who set questions: how many ways to make the `mistakes` with these names leave
    /// the order of a search for a path as it is.
    #[doc(hidden)]
    pub fn hidden_ways(&self, game: &G, searcher: &dyn AnySearcher<G>, mistakes: &[&str]) -> usize {
        match Suspects::of(game, searcher, self, &Budget::default()) {
            Suspects::Paths(search) => search.hidden_ways(mistakes),
            _ => 0,
        }
    }
}

/// Whether every part of the `attempt` is what someone with these `answers` would write.
fn gives<G: Game>(answers: &Answers, attempt: &Attempt<G>, names: &mut Names) -> bool {
    // A student who goes against an arrow meets states that the right search never does.
    for item in
        answers.orders.iter().flat_map(|reading| &reading.items).filter(|item| item.value.is_none())
    {
        names.add(&item.label);
    }
    let csp = attempt.constraints.as_deref();
    attempt.answers.iter().all(|(part, typed)| match part {
        Part::Order => answers
            .orders
            .iter()
            .any(|reading| compare(typed, reading, names, *part).mistake.is_none()),
        Part::Pruned => parts::compare_set(typed, answers.pruned.clone(), names).mistake.is_none(),
        Part::Path => parts::compare_path(typed, answers.path.clone(), names).mistake.is_none(),
        Part::Cost | Part::Value if answers.numbers.is_empty() => parts::says_none(typed),
        Part::Cost | Part::Value => answers
            .numbers
            .iter()
            .any(|&right| parts::compare_number(typed, *part, Some(right)).mistake.is_none()),
        // A count of nodes is too little to blame a mistake on, and the rest are never compared.
        Part::Working | Part::Values | Part::Move | Part::Generated | Part::Expanded => true,
        Part::Domains => csp.is_some_and(|csp| {
            domains::are_right(typed, csp, &answers.domains.0, answers.domains.1)
        }),
        Part::Next => csp.is_some_and(|csp| {
            next::is_right(
                typed,
                answers.orders.first().and_then(|order| order.items.first()),
                csp,
                names,
            )
        }),
    })
}
