//! The classic mistake in a student's searcher. One problem proves little, so a mistake is named
//! only if it also does what their code does on many others.

use arad_boards::GameTree;
use arad_game::Game;
use arad_graphs::Route;
use arad_search::{AnySearcher, Budget, Searcher};

use super::{Agreement, lookalike};
use crate::listing::{Answers, WrittenAnswers};
use crate::mistakes::{
    Backwards, Cause, ClassicMistake, Diagnosis, MistakeFamily, PathSearch, TreeSearch, WholeTree,
};

/// Code may break ties in a way of its own, which changes a few of its answers: one in this many.
const ONE_STRAY_IN: usize = 16;

/// It is never blamed on code: from outside, code that hands no window down looks the same.
pub(super) const NO_PRUNING: &str = "no-pruning";
pub(super) const EXPANDS_AGAIN: &str = "expands-again";

/// A problem, and the order and the cost or value that a student's searcher gave for it.
pub(crate) type Case<G> = (G, WrittenAnswers);

/// What is seen of a searcher that gives only its move.
pub(super) struct Played {
    /// The move's place among the root's.
    pub place: usize,
    /// The leaves that it evaluated, if it could be watched.
    pub leaves: Option<Vec<f64>>,
}

/// Explains the first of `cases`, in which the searcher has `broken` that agreement.
pub(crate) fn on_graphs(
    ours: &dyn AnySearcher<Route>,
    cases: &[Case<Route>],
    broken: Agreement,
) -> Diagnosis {
    let under = |ours: &dyn AnySearcher<Route>| {
        let budget = Budget::default();
        let cases = cases.iter().map(|(route, seen)| {
            (PathSearch::new(route, ours, Some(Box::new(Backwards)), &budget), seen)
        });
        let cases: Vec<_> = cases.collect();
        let diagnosis = of_answers(&cases, broken, |working| &working.answers);
        Some(diagnosis).filter(|found| !found.is_empty()).or_else(|| only_repeats(&cases))
    };
    // Code has ties and a rule for repeats of its own, under which a mistake may fit it better.
    let mut others =
        lookalike::under_other_rules(&ours.profile()).filter(|_| broken != Agreement::Steps);
    under(ours).or_else(|| others.find_map(|other| under(&*other))).unwrap_or_default()
}

/// Code often tests its explored set only as it adds a child, which no rule of ours does. It shows
/// in orders that are the right ones, but for the states that come again.
fn only_repeats(cases: &[(PathSearch<'_, Route>, &WrittenAnswers)]) -> Option<Diagnosis> {
    let is_a_repeat = |order: &[String], place: usize| order[..place].contains(&order[place]);
    for (search, WrittenAnswers { order, .. }) in cases {
        let right = WrittenAnswers::of(&search.work(&search.right_method())?.answers).order;
        let firsts = (0..order.len()).filter(|&place| !is_a_repeat(order, place));
        if !firsts.map(|place| &order[place]).eq(&right) {
            return None;
        }
    }
    let order = &cases.first()?.1.order;
    let again = &order[(0..order.len()).find(|&place| is_a_repeat(order, place))?];
    let explanation = format!(
        "{again} joined the frontier twice before it was first expanded, and you expanded both. \
         Test whether a state has been expanded when you take it, and not only when you add it."
    );
    Some(Diagnosis::of(Cause::shown(EXPANDS_AGAIN, &explanation)))
}

pub(crate) fn on_trees(
    ours: &dyn AnySearcher<GameTree>,
    cases: &[Case<GameTree>],
    broken: Agreement,
) -> Diagnosis {
    let search = |tree| TreeSearch::new(&ours.profile(), |limit| WholeTree::of(tree, limit));
    let searches: Option<Vec<_>> =
        cases.iter().map(|(tree, seen)| Some((search(tree)?, seen))).collect();
    let searches = searches.unwrap_or_default();
    if broken == Agreement::Answers && moves_on_ties(cases, &searches) {
        return Diagnosis::of(ClassicMistake::named("move-on-tie").map(Cause::guess));
    }
    of_answers(&searches, broken, |working| &working.answers)
}

/// Whether every value is right, and every move seems a best one to an alpha-beta that has cut.
fn moves_on_ties(cases: &[Case<GameTree>], searches: &[(TreeSearch, &WrittenAnswers)]) -> bool {
    let seems_best =
        |((tree, _), (search, seen)): (&Case<GameTree>, &(TreeSearch, &WrittenAnswers))| {
            let place =
                tree.moves(&tree.start()).position(|child| seen.path == [tree.label(&child)]);
            let mut workings =
                search.method.sound_variants().filter_map(|method| search.work(&method));
            workings.any(|working| {
                WrittenAnswers::of(&working.answers).number == seen.number
                    && place.is_some_and(|place| working.may_play(place))
            })
        };
    !searches.is_empty() && cases.iter().zip(searches).all(seems_best)
}

pub(super) fn of_moves(cases: &[(TreeSearch, Played)], broken: Agreement) -> Diagnosis {
    diagnose(
        cases,
        broken,
        |working, played| working.may_play(played.place),
        |working, played| played.leaves.as_ref() == Some(&working.leaf_values()),
    )
    .without(&[NO_PRUNING])
}

fn of_answers<F: MistakeFamily>(
    cases: &[(F, &WrittenAnswers)],
    broken: Agreement,
    answers: fn(&F::Working) -> &Answers,
) -> Diagnosis {
    diagnose(
        cases,
        broken,
        |working, seen| WrittenAnswers::of(answers(working)).number == seen.number,
        |working, seen| WrittenAnswers::of(answers(working)).order == seen.order,
    )
}

/// The mistakes that give the same answers by the same steps, or else just the same answers.
fn diagnose<F: MistakeFamily, Seen>(
    cases: &[(F, Seen)],
    broken: Agreement,
    same_answer: impl Fn(&F::Working, &Seen) -> bool,
    same_steps: impl Fn(&F::Working, &Seen) -> bool,
) -> Diagnosis {
    let Some(((first, seen_first), others)) = cases.split_first() else {
        return Diagnosis::default();
    };
    let by = |gives: &dyn Fn(&F::Working, &Seen) -> bool, most_strays: usize| {
        first.diagnose(|method, working| {
            let mut strays = others.iter().filter(|(family, seen)| {
                family.work(method).is_some_and(|working| !gives(&working, seen))
            });
            gives(working, seen_first) && strays.nth(most_strays).is_none()
        })
    };
    // Code that gives no path is lent one, which need not be the path that its steps lead to.
    let may_differ = broken == Agreement::Algorithm;
    let by_steps = by(
        &|working, seen| (may_differ || same_answer(working, seen)) && same_steps(working, seen),
        0,
    );
    // Where the answers are right, every harmless mistake would give them too.
    if broken != Agreement::Answers {
        return by_steps;
    }
    // A mistake that fits closely is preferred to one that only just fits.
    let most = others.len() / ONE_STRAY_IN;
    let by_answers = [0, most / 4, most].into_iter().map(|strays| by(&same_answer, strays));
    [by_steps].into_iter().chain(by_answers).find(|found| !found.is_empty()).unwrap_or_default()
}
