//! Each mistake in a path search. Those in the search itself come before those in its listing.

use arad_search::{ChildOrder, FirstChild, GoalTest, Outdated, Repeats, Rules, Ties};

use super::method::Algorithm::{AStar, Bfs, Dfs, Dls, Greedy, IdaStar, Ids, Ucs};
use super::method::{Arrows, LeftOut, Listing, Method, Priority};
use crate::mistakes::family::{Recipe, mistake, when};

fn misjudging(m: &Method, priority: Priority) -> [Method; 2] {
    let usual = Method { priority, ..*m };
    // Whoever has g wrong may well not compare paths by it, and just expand each state once.
    [usual, usual.with(Rules::repeats, Repeats::Expanded)]
}

fn has_priority(m: &Method, algorithms: &[super::method::Algorithm]) -> bool {
    m.is(algorithms) && m.priority == Priority::Right
}

fn leaving_out(m: &Method, left_out: LeftOut) -> Vec<Method> {
    when(matches!(m.algorithm, Dls(_) | Ids), [Method { left_out, ..*m }])
}

fn listing(m: &Method, listing: Listing, applies: bool) -> Vec<Method> {
    when(applies && m.listing == Listing::Expanded, [Method { listing, ..*m }])
}

pub(crate) const MISTAKES: &[Recipe<Method>] = &[
    Recipe {
        mistake: mistake(
            "early-goal-test",
            "stops when a goal is generated",
            "Put the goal in the frontier like any other node, and stop only when you take it out.",
        ),
        is_common: true,
        ways: |m| {
            let tests_late = m.keeps_a_frontier() && m.choices().goal_test == GoalTest::Removal;
            when(tests_late && !m.is(&[Dfs]), [m.with(Rules::goal_test, GoalTest::Generation)])
        },
    },
    Recipe {
        mistake: mistake(
            "ignores-g",
            "orders A*'s frontier by h alone",
            "Write g + h = f beside every node, and take the lowest f.",
        ),
        is_common: true,
        ways: |m| {
            let [usual, once] = misjudging(m, Priority::HAlone);
            when(has_priority(m, &[AStar]), [usual, m.swapped_for(Greedy), once])
        },
    },
    Recipe {
        mistake: mistake(
            "ignores-h",
            "orders A*'s frontier by g alone",
            "Write g + h = f beside every node, and take the lowest f.",
        ),
        is_common: true,
        ways: |m| when(has_priority(m, &[AStar]), [Method { priority: Priority::GAlone, ..*m }]),
    },
    Recipe {
        mistake: mistake(
            "last-edge-only",
            "takes g to be the cost of the last edge",
            "A child's g is its parent's g plus the edge between them.",
        ),
        is_common: true,
        ways: |m| when(has_priority(m, &[Ucs, AStar]), misjudging(m, Priority::LastEdge)),
    },
    Recipe {
        mistake: mistake(
            "sums-estimates",
            "adds the edge and h to the parent's f",
            "Add the edge to the parent's g, not to its f. Only then add the child's own h.",
        ),
        is_common: true,
        ways: |m| when(has_priority(m, &[AStar]), misjudging(m, Priority::SummedEstimates)),
    },
    Recipe {
        mistake: mistake(
            "keeps-dearer-path",
            "drops a cheaper path to a state that was already reached",
            "When you reach a state again, compare the two costs before you drop either.",
        ),
        is_common: true,
        ways: |m| {
            when(
                m.is(&[Ucs, AStar]) && m.choices().repeats != Repeats::Reached,
                [m.with(Rules::repeats, Repeats::Reached)],
            )
        },
    },
    Recipe {
        mistake: mistake(
            "expands-again",
            "expands a state that was already expanded",
            "Keep a list of the states that you have expanded, and look a state up in it when you take it.",
        ),
        is_common: true,
        ways: |m| {
            let [never, on_path] =
                [Repeats::None, Repeats::Path].map(|rule| m.with(Rules::repeats, rule));
            let outdated = m.with(Rules::outdated, Outdated::Expand);
            when(
                m.keeps_a_frontier() && m.choices().repeats.remembers_states(),
                [never, outdated, on_path, Method { left_out: LeftOut::Expanded, ..never }],
            )
        },
    },
    Recipe {
        mistake: mistake(
            "follows-last-node",
            "chooses only among the children of the node just expanded",
            "Keep every child in the frontier, and choose among all that are waiting.",
        ),
        is_common: false,
        ways: |m| {
            when(
                has_priority(m, &[Ucs, Greedy, AStar]),
                [Method { priority: Priority::AmongChildren, ..*m }],
            )
        },
    },
    Recipe {
        mistake: mistake(
            "wrong-frontier",
            "uses a stack for breadth-first search, or a plain queue for the others",
            "Breadth-first search takes the oldest node, depth-first search the newest, and the others the one with the lowest cost or f.",
        ),
        is_common: true,
        ways: |m| {
            let (stack, queue) = (m.swapped_for(Dfs), m.swapped_for(Bfs));
            let late_queue = queue.with(Rules::goal_test, GoalTest::Removal);
            let pushed_in_order = |way: Method| way.with(Rules::first_child, FirstChild::Last);
            // The same loop, with nothing changed but its frontier.
            let [bare_stack, bare_queue] = [Dfs, Bfs].map(|algorithm| Method { algorithm, ..*m });
            match m.algorithm {
                Bfs => vec![stack, pushed_in_order(stack), bare_stack, pushed_in_order(bare_stack)],
                Dfs => vec![queue, late_queue, bare_queue],
                Ucs | AStar if m.priority == Priority::Right => vec![late_queue, queue, bare_queue],
                _ => Vec::new(),
            }
        },
    },
    Recipe {
        mistake: mistake(
            "edges-both-ways",
            "ignores the arrows",
            "A node's children are only those that its own arrows point to.",
        ),
        is_common: true,
        ways: |m| {
            let ignoring = Method { arrows: Arrows::Ignored, ..*m };
            vec![ignoring.with(Rules::children, ChildOrder::Name), ignoring]
        },
    },
    Recipe {
        mistake: mistake(
            "wrong-tie",
            "breaks a tie in priority by another rule",
            "Before you start, find the rule for ties, and keep to it.",
        ),
        is_common: false,
        ways: |m| {
            let others = Ties::ALL
                .iter()
                .filter(|&&rule| m.is(&[Ucs, Greedy, AStar]) && rule != m.choices().ties);
            others.map(|&rule| m.with(Rules::ties, rule)).collect()
        },
    },
    Recipe {
        mistake: mistake(
            "wrong-child-order",
            "tries a node's children in another order",
            "Before you start, find in which order children are tried, and keep to it.",
        ),
        is_common: false,
        ways: |m| {
            let by_name = m.with(Rules::children, ChildOrder::Name);
            let ends = FirstChild::ALL.iter().filter(|_| !m.is(&[Ucs, Greedy, AStar]));
            ends.flat_map(|&end| [m, &by_name].map(|way| way.with(Rules::first_child, end)))
                .collect()
        },
    },
    Recipe {
        mistake: mistake(
            "late-goal-test",
            "goes on after a goal is generated, where the rules say to stop",
            "Test each child for the goal as you write it down.",
        ),
        is_common: false,
        ways: |m| {
            when(
                m.keeps_a_frontier() && m.choices().goal_test == GoalTest::Generation,
                [m.with(Rules::goal_test, GoalTest::Removal)],
            )
        },
    },
    Recipe {
        mistake: mistake(
            "never-reopens",
            "will not expand a state again, even when a cheaper path to it turns up",
            "If h is not consistent, a state can be expanded too early. Queue it again when you reach it more cheaply.",
        ),
        is_common: false,
        ways: |m| {
            when(
                m.is(&[AStar]) && m.choices().repeats == Repeats::Cheaper,
                [m.with(Rules::repeats, Repeats::Expanded)],
            )
        },
    },
    Recipe {
        mistake: mistake(
            "drops-repeats",
            "leaves out a state that was seen before, where the rules keep it",
            "Tree search has no list of states, so a state may well come up twice.",
        ),
        is_common: false,
        ways: |m| {
            let is_tree_search = m.keeps_a_frontier() && !m.choices().repeats.remembers_states();
            let rules =
                [Repeats::Expanded, Repeats::Reached].map(|rule| m.with(Rules::repeats, rule));
            when(is_tree_search, rules)
        },
    },
    Recipe {
        mistake: mistake(
            "highest-first",
            "takes the highest priority first, as a max-heap does",
            "Take the node whose number is lowest.",
        ),
        is_common: false,
        ways: |m| when(has_priority(m, &[Ucs, Greedy, AStar]), misjudging(m, Priority::Reversed)),
    },
    Recipe {
        mistake: mistake(
            "marks-on-push",
            "marks a state as visited when it is pushed",
            "Mark a state when you take it. Until then it may be pushed again, by a deeper node.",
        ),
        is_common: false,
        ways: |m| {
            let marking = m.with(Rules::repeats, Repeats::Reached);
            when(
                m.is(&[Dfs]) && m.choices().repeats != Repeats::Reached,
                [marking, marking.with(Rules::first_child, FirstChild::Last)],
            )
        },
    },
    Recipe {
        mistake: mistake(
            "never-backs-up",
            "follows only the first branch down to the limit",
            "At the limit or a dead end, go back to the last node that has a child left to try.",
        ),
        is_common: false,
        ways: |m| leaving_out(m, LeftOut::AllButTheFirst),
    },
    Recipe {
        mistake: mistake(
            "visited-set-in-dls",
            "keeps one list of visited states across the branches of a depth-limited search",
            "Leave out only the states on the path to this node. One that was met deep down may be met again higher up.",
        ),
        is_common: false,
        ways: |m| leaving_out(m, LeftOut::Visited),
    },
    Recipe {
        mistake: mistake(
            "limit-off-by-one",
            "stops a level too early or too late",
            "The start is at depth 0, and a node at the limit is tested but not expanded.",
        ),
        is_common: false,
        ways: |m| {
            let Dls(limit) = m.algorithm else { return Vec::new() };
            let limits = [limit.checked_sub(1), limit.checked_add(1)].into_iter().flatten();
            limits.map(|limit| Method { algorithm: Dls(limit), ..*m }).collect()
        },
    },
    Recipe {
        mistake: mistake(
            "no-restart",
            "deepens without starting again from the start",
            "Begin every pass at the start, as if nothing had been searched.",
        ),
        is_common: true,
        ways: |m| listing(m, Listing::NewInEachPass, m.is(&[Ids, IdaStar])),
    },
    Recipe {
        mistake: mistake(
            "last-pass-only",
            "lists only the pass that finds the goal",
            "Write a line for each limit, from the first.",
        ),
        is_common: true,
        ways: |m| listing(m, Listing::LastPass, m.is(&[Ids, IdaStar])),
    },
    Recipe {
        mistake: mistake(
            "lists-generated",
            "lists each state once, as it is first generated",
            "Write a state down when you take it from the frontier, not when you put it in.",
        ),
        is_common: true,
        ways: |m| listing(m, Listing::Generated, true),
    },
    Recipe {
        mistake: mistake(
            "gives-path",
            "gives the path in place of the order",
            "List every state that is expanded, dead ends too.",
        ),
        is_common: true,
        ways: |m| listing(m, Listing::Path, true),
    },
    Recipe {
        mistake: mistake(
            "leaves-out-start",
            "leaves the start out of the list",
            "The start is the first node that is expanded, so it comes first.",
        ),
        is_common: true,
        ways: |m| vec![Method { lists_the_start: false, ..*m }],
    },
    // The judge sees these two in the working itself, so neither needs a search.
    Recipe {
        mistake: mistake(
            "goes-past-goal",
            "goes on after taking the goal",
            "The search ends as soon as a goal is taken, whatever is still waiting.",
        ),
        is_common: false,
        ways: |_| Vec::new(),
    },
    Recipe {
        mistake: mistake(
            "path-backwards",
            "gives the path from the goal",
            "Follow the parents back from the goal, and then reverse the list.",
        ),
        is_common: false,
        ways: |_| Vec::new(),
    },
    // This one is seen in code, whose steps are right on many graphs where its paths are not.
    Recipe {
        mistake: mistake(
            "wrong-parent",
            "searches rightly, but keeps a parent that is not on the best way to a state",
            "Set a state's parent when you first reach it, and again only when you reach it by a better way.",
        ),
        is_common: false,
        ways: |_| Vec::new(),
    },
];
