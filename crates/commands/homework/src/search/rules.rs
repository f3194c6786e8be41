//! A searcher's rules as a sheet states them, from the settings that its key is made with.

use arad_registry::failure::{Result, refuse};
use arad_registry::options::Options;
use arad_registry::searcher::Spec;
use arad_registry::searchers::hill_climbing::{FIRST_CHOICE, SIDEWAYS};
use arad_registry::searchers::{alphabeta, backtracking, mcts, solver};
use arad_search::{Addition, Algorithm, Choices, Improvement, Inference, Profile, Repeats, Ties};

use super::asked::Asked;

/// Every rule of the searcher that has this `profile`.
pub fn of(profile: &Profile, options: &Options) -> Vec<String> {
    let mut rules: Vec<String> = Vec::new();
    rules.extend(profile.limit.map(|limit| format!("The depth limit is {limit}.")));
    rules.extend(profile.algorithm.and_then(method).map(String::from));
    if profile.weight != 1.0 {
        rules.push(format!("The priority is f = g + {}·h.", profile.weight));
    }
    rules.extend(profile.width.map(|width| format!("The beam's width is {width}.")));
    if profile.is(Algorithm::HillClimbing) {
        rules.push(match options.get(&SIDEWAYS) {
            0 => "Move only to a better neighbour.".into(),
            most => format!(
                "With no better neighbour, move to an equal one, at most {most} times in a row."
            ),
        });
    }
    if profile.is(Algorithm::Backtracking) && options.has(&backtracking::ALL) {
        rules.push("Go on after each solution, until all are found.".into());
    }
    rules.extend(profile.additions.iter().filter_map(|&one| addition(one)).map(String::from));
    if let Some(choices) = &profile.choices {
        rules.extend(choices.sentences().into_iter().chain(last_ties(choices)).map(String::from));
    }
    rules
}

/// What the algorithm's name leaves open.
fn method(algorithm: Algorithm) -> Option<&'static str> {
    Some(match algorithm {
        Algorithm::Dls => {
            "The start has depth 0. A node at the limit is tested for the goal, but is not expanded."
        }
        Algorithm::Ids => {
            "The first limit is 0, and each pass raises it by 1. List every pass, one after another. A node at the limit is tested for the goal, but is not expanded."
        }
        Algorithm::IdaStar => {
            "The first bound is the start's h, and each next one is the least f that was cut off. A node whose f is above the bound is neither tested nor expanded. List every pass, one after another."
        }
        Algorithm::Rbfs => {
            "A child's f is at least its parent's. Of children with equal f, take the first. Turn back only when the best f is above the limit. List a node each time that it is expanded."
        }
        Algorithm::BranchAndBound => {
            "Go on after each solution. Cut off a node whose g + h is at least the cost of the best path so far."
        }
        Algorithm::PathBeam => {
            "Of each level, keep the nodes of lowest h, and take them in that order."
        }
        Algorithm::Bidirectional => {
            "Search by uniform cost from both ends, and take the cheaper of their next nodes: on a tie the start's side, and within a side the oldest. A side queues a state again only by a cheaper path, and skips the dearer entry. Stop when the two next costs add up to at least the best meeting, and keep the first of equal meetings."
        }
        Algorithm::MaxN => {
            "Each player takes the child in which they get most, and the first of equals. A node's value is the payoff of the player who moves at the root."
        }
        Algorithm::HillClimbing => {
            "A lower h is better. Of equally good neighbours, take the one that is listed first. The path ends where the climb stops."
        }
        _ => return None,
    })
}

/// None for one whose working cannot be told in a sentence.
fn addition(addition: Addition) -> Option<&'static str> {
    Some(match addition {
        Addition::Improvement(Improvement::FailHard) => {
            "A node returns no value outside α and β, but that bound instead."
        }
        Addition::Improvement(Improvement::Pvs) => {
            "Of each move after a node's first, ask only whether it is better, with a null window. If it is, and brings no cut, search it again in full. List a leaf each time that it is evaluated."
        }
        Addition::Inference(Inference::ForwardChecking) => {
            "After each assignment, remove the values that clash with it from its neighbours' domains, and turn back if one is emptied."
        }
        Addition::Inference(Inference::ArcConsistency) => {
            "Keep every arc consistent, and turn back if a domain is emptied."
        }
        Addition::Inference(Inference::AllDifferent) => {
            "Keep every arc consistent, and place any value that has one place left in a group that must all differ and needs it."
        }
        Addition::Mrv => "Take the variable with the fewest values left.",
        Addition::Degree => {
            "Of the variables that remain to choose from, take the one with the most constraints on unassigned ones."
        }
        Addition::Lcv => "Try first the value that rules out the fewest of its neighbours' values.",
        Addition::RandomOpponent => "MIN makes each of its moves with equal probability.",
        _ => return None,
    })
}

/// What decides where the rule for ties does not.
fn last_ties(choices: &Choices) -> Vec<&'static str> {
    if !choices.sentences().contains(&choices.rule_for_ties()) {
        return Vec::new();
    }
    let sentences = [
        (
            !matches!(choices.ties, Ties::Fifo | Ties::Lifo),
            "If they still tie, the oldest entry leaves first.",
        ),
        (choices.repeats == Repeats::Replace, "An entry that replaces another counts as new."),
    ];
    sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence)).collect()
}

/// Refuses a searcher if what is `asked` of it hangs on something that no sheet could state.
pub fn require_a_method(spec: &Spec, options: &Options, asked: &[Asked]) -> Result<()> {
    let name = spec.kind.name;
    if *spec.kind == mcts::KIND || spec.kind.takes(&FIRST_CHOICE) && options.has(&FIRST_CHOICE) {
        refuse!("{name} makes random choices here, so no sheet could determine its answer");
    }
    let is_of_the_working = |one: &Asked| {
        matches!(
            one,
            Asked::Order
                | Asked::Leaves
                | Asked::Pruned
                | Asked::Values
                | Asked::Working
                | Asked::Generated
                | Asked::Expanded
        )
    };
    if !asked.is_empty() && !asked.iter().any(is_of_the_working) {
        return Ok(());
    }
    let mut added = alphabeta::improvements(spec, options).into_iter();
    let untold =
        added.find(|&one| addition(one.into()).is_none()).map(|one| format!("{name}+{one}"));
    if let Some(name) = untold.or((*spec.kind == solver::KIND).then(|| name.into())) {
        refuse!(
            "a sheet cannot state all that decides the working of {name}; ask for its value or its move"
        );
    }
    Ok(())
}
