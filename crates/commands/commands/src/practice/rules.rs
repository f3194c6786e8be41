//! The rules that a student must know before the first question.

use arad_record::{Recording, Style};
use arad_search::{ChildOrder, Choices};

use super::child_order::order_of_children;
use arad_registry::problem::Problem;
use arad_registry::searcher::{Needs, Spec};
use arad_registry::searchers::{ac3, rbfs};

/// A longer list of variables or values is cut short.
const MOST_LISTED: usize = 16;

pub(crate) fn rules(recording: &Recording, problem: &Problem, spec: &Spec) -> Vec<String> {
    if spec.kind.needs == Needs::Constraints {
        let rules = of_constraints(spec).into_iter().map(String::from);
        return order_of_variables(problem, spec).into_iter().chain(rules).collect();
    }
    let profile = &recording.summary.profile;
    let mut rules = Vec::new();
    if recording.steps.last().is_some_and(|step| step.style == Style::GameTree) {
        rules.push("Children are searched from left to right.".into());
        if profile.has(arad_search::Improvement::FailHard) {
            let rule = "A node never returns less than α or more than β, but that bound instead.";
            rules.push(rule.into());
        }
    } else if profile.choices.is_some_and(|choices| choices.children == ChildOrder::Given) {
        let usual = "Children come in the order that the problem lists them.";
        rules.push(order_of_children(problem).unwrap_or(usual.into()));
    }
    rules.extend(own_rule(spec).map(String::from));
    // Its convention is that of a depth-first search, but it does not take children in order.
    if *spec.kind != rbfs::KIND {
        rules.extend(profile.choices.iter().flat_map(Choices::sentences).map(String::from));
    }
    rules
}

/// What decides this searcher's next state, if its convention does not say.
pub(super) fn own_rule(spec: &Spec) -> Option<&'static str> {
    Some(match spec.kind.name {
        "dls" | "ids" => "A node at the depth limit is tested for the goal, but not expanded.",
        "idastar" => "A node whose g + h is over the limit is cut off, and not expanded.",
        "branch-and-bound" => {
            "A node whose g + h is at least the cost of the best path so far is cut off, and not expanded."
        }
        "rbfs" => {
            "Go to the child with the lowest f, unless a node beside the path has a lower one. Then back up, and let the node that you leave keep the lowest f below it."
        }
        "bidirectional" => {
            "One frontier grows from the start and one from the goal, and the cheapest entry in either leaves first."
        }
        _ => return None,
    })
}

/// No picture shows it. None for AC-3, whose questions name each arc.
fn order_of_variables(problem: &Problem, spec: &Spec) -> Option<String> {
    let csp = problem.constraints(spec.kind.name).ok().filter(|_| *spec.kind != ac3::KIND)?;
    let variables = 0..csp.variable_count();
    let listed = |names: Vec<&str>| match &names[..] {
        [.., last] if names.len() > MOST_LISTED => {
            format!("{}, …, {last}", names[..MOST_LISTED - 1].join(", "))
        }
        _ => names.join(", "),
    };
    let mut rule = format!(
        "The order of the variables is {}.",
        listed(variables.clone().map(|one| csp.name(one)).collect())
    );
    let values = csp.value_names(variables.clone().next()?);
    if variables.into_iter().all(|one| csp.value_names(one) == values) {
        rule +=
            &[" That of the values is ", &listed(values.iter().map(String::as_str).collect()), "."]
                .concat();
    }
    Some(rule)
}

fn of_constraints(spec: &Spec) -> Vec<&'static str> {
    if *spec.kind == ac3::KIND {
        return vec![
            "To revise the arc X→Y, strike out each value of X that no value of Y fits.",
            "When X loses a value, the arcs of its other constraints that point to X go back in the queue.",
        ];
    }
    let has = |name: &str| spec.switches.iter().any(|switch| switch.eq_ignore_ascii_case(name));
    let variable = match (has("mrv"), has("degree")) {
        (true, true) => {
            "Take the variable with the fewest values left, then the one with the most constraints on unassigned variables, then the first."
        }
        (true, false) => "Take the variable with the fewest values left, and on a tie the first.",
        (false, true) => {
            "Take the variable with the most constraints on unassigned variables, and on a tie the first."
        }
        (false, false) => "Take the variables in order.",
    };
    let value = if has("lcv") {
        "Try first the value that rules out the fewest of its neighbours' values."
    } else {
        "Try its values in order."
    };
    let inference = if has("mac") || has("alldiff") {
        "After each assignment, make every arc consistent. A value that is struck out is not tried."
    } else if has("forward") {
        "After each assignment, strike out the neighbours' values that clash with it. Those are not tried."
    } else {
        "Nothing is struck out: a value that clashes is still tried, and then fails."
    };
    vec![variable, value, inference]
}
