//! The classic mistake in a student's searcher. One problem proves little, so a mistake is named
//! only if it also does what their code does on many others.

use arad_boards::GameTree;
use arad_game::Game;
use arad_graphs::Route;
use arad_search::{AnySearcher, Budget, Searcher};

use super::algorithm::whole_order;
use super::{Agreement, lookalike};
use crate::hand_trace::habit_in;
use crate::listing::{Answers, WrittenAnswers};
use crate::mistakes::{
    Backwards, Cause, ClassicMistake, Diagnosis, MistakeFamily, PathSearch, TreeSearch, WholeTree,
};

/// Code may break ties in a way of its own, which changes a few of its answers: one in this many.
const ONE_STRAY_IN: usize = 16;

/// It is never blamed on code: from outside, code that hands no window down looks the same.
pub(super) const NO_PRUNING: &str = "no-pruning";
pub(super) const EXPANDS_AGAIN: &str = "expands-again";
pub(super) const WRONG_PARENT: &str = "wrong-parent";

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
    let budget = Budget::default();
    let repeats = |order: &[String]| (1..order.len()).any(|at| order[..at].contains(&order[at]));
    let never_repeats = !cases.iter().any(|(_, seen)| repeats(&seen.order));
    let ruled_out: &[&str] = if never_repeats { &[EXPANDS_AGAIN] } else { &[] };
    let under = |ours: &dyn AnySearcher<Route>| {
        let cases = cases.iter().map(|(route, seen)| {
            (PathSearch::new(route, ours, Some(Box::new(Backwards)), &budget), seen)
        });
        let diagnosis = of_answers(&cases.collect::<Vec<_>>(), broken, |working| &working.answers);
        Some(diagnosis.without(ruled_out)).filter(|found| !found.is_empty())
    };
    let by_the_judge = || {
        let orders = cases.iter().filter_map(|(route, seen)| {
            Some((PathSearch::new(route, ours, None, &budget), whole_order(route, &seen.order)?))
        });
        let first = &cases.first()?.1;
        let name = habit_in(&orders.collect::<Vec<_>>()).filter(|_| !first.order.is_empty())?;
        let is_of_the_path = [WRONG_PARENT, "never-reopens"].contains(&name);
        let has_a_wrong_path = broken == Agreement::Answers && !first.path.is_empty();
        let mistake =
            ClassicMistake::named(name).filter(|_| has_a_wrong_path || !is_of_the_path)?;
        Some(Diagnosis::of([Cause::guess(mistake)]))
    };
    // Code has ties and a rule for repeats of its own, under which a mistake may fit it better.
    let mut others =
        lookalike::under_other_rules(&ours.profile()).filter(|_| broken != Agreement::Steps);
    under(ours)
        .or_else(|| others.find_map(|other| under(&*other)))
        .or_else(by_the_judge)
        .unwrap_or_default()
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
