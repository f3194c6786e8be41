//! Mistakes in backtracking and in narrowing domains.

use arad_csp::{ArcId, Assignment, Csp, Revision};
use arad_record::Node;
use arad_search::{Budget, Outcome, Run, Searcher};

use super::family::{MistakeFamily, Recipe, mistake, when};
use super::log::{Log, Logger};
use crate::constraints::{Inference, Strategy};
use crate::listing::{Answers, Item, Reading};

/// One searcher on one constraint problem.
pub(crate) struct ConstraintSearch<'a> {
    pub csp: &'a Csp<()>,
    pub strategy: Strategy,
    /// Whether the answer is the domains, which an explanation should then speak of.
    pub is_about_domains: bool,
    /// How far each search is followed.
    pub most_nodes: u64,
    pub budget: &'a Budget,
}

#[derive(Clone, Copy, PartialEq)]
enum Listing {
    Tried,
    WithoutDeadEnds,
    Solution,
}

/// Which arcs AC-3 revises.
#[derive(Clone, Copy, PartialEq)]
enum Revising {
    All,
    EachOnce,
    /// Only those that filter the earliest variable of their constraint.
    Earliest,
    Latest,
}

#[derive(Clone, Copy)]
pub struct Method {
    strategy: Strategy,
    revising: Revising,
    listing: Listing,
    is_about_domains: bool,
}

pub struct Working {
    pub answers: Answers,
}

impl ConstraintSearch<'_> {
    /// A larger search was not done by hand.
    pub const MOST_NODES: u64 = 2000;

    /// What AC-3 leaves, if it passes over some arcs or has no queue.
    fn revise(&self, revising: Revising) -> Option<Vec<(String, Vec<String>)>> {
        let mut assignment = Assignment::new(self.csp);
        let is_revised = |&arc: &ArcId| {
            let (own, others) = (assignment.variable_of(arc), assignment.name_arc(arc).others);
            let is_other = |one| others.iter().any(|name| name == self.csp.name(one));
            match revising {
                Revising::Earliest => !(0..own).any(is_other),
                Revising::Latest => !(own..self.csp.variable_count()).any(is_other),
                _ => true,
            }
        };
        let arcs: Vec<_> = assignment.arcs().filter(is_revised).collect();
        let mut goes_on = true;
        while std::mem::take(&mut goes_on) {
            for &arc in &arcs {
                self.budget.check(0).ok()?;
                let variable = assignment.variable_of(arc);
                let before = assignment.domain_size(variable);
                if assignment.revise(arc) == Revision::Emptied {
                    goes_on = false;
                    break;
                }
                goes_on |=
                    revising != Revising::EachOnce && assignment.domain_size(variable) < before;
            }
        }
        let named = |one| {
            let names =
                assignment.domain(one).map(|value| self.csp.value_names(one)[value].clone());
            (self.csp.name(one).into(), names.collect())
        };
        Some((0..self.csp.variable_count()).map(named).collect())
    }

    fn tries(&self, strategy: Strategy) -> Option<Log> {
        let mut logger = Logger { game: self.csp, edge_of: |_| (1.0, false), log: Log::default() };
        let run = Run::new(self.csp).budget(self.budget.clone().nodes(self.most_nodes));
        let outcome = strategy.backtracking().search_with(run.observer(&mut logger)).ok()?.outcome;
        // An answer about the start is known however long the search goes on.
        if matches!(outcome, Outcome::OutOfBudget(_)) {
            logger.log.goal = None;
        }
        Some(logger.log)
    }
}

impl MistakeFamily for ConstraintSearch<'_> {
    type Method = Method;
    type Working = Working;

    const MISTAKES: &'static [Recipe<Method>] = MISTAKES;

    fn right_method(&self) -> Method {
        Method {
            strategy: self.strategy,
            revising: Revising::All,
            listing: Listing::Tried,
            is_about_domains: self.is_about_domains,
        }
    }

    fn work(&self, method: &Method) -> Option<Working> {
        let Method { strategy, revising, listing, is_about_domains } = *method;
        let domains = match (is_about_domains, revising) {
            (false, _) => Vec::new(),
            (true, Revising::All) => strategy.narrow(self.csp, self.budget).ok()?.domains,
            (true, _) => self.revise(revising)?,
        };
        let log = if strategy.inference == Inference::Ac3 {
            Log::default()
        } else {
            self.tries(strategy)?
        };
        let list = |nodes: &mut dyn Iterator<Item = &Node>| Reading {
            items: nodes
                .filter(|node| node.depth > 0)
                .map(|node| Item::named(&node.label))
                .collect(),
            ..Reading::default()
        };
        let [all, fitting] = [true, false]
            .map(|all| list(&mut log.nodes.all().filter(|node| all || !node.is_dropped())));
        let orders = match listing {
            Listing::Tried if strategy.inference == Inference::None => vec![all, fitting],
            Listing::Tried => vec![all],
            Listing::WithoutDeadEnds => vec![fitting],
            Listing::Solution => vec![list(&mut log.path().into_iter())],
        };
        Some(Working {
            answers: Answers {
                orders,
                domains: (domains, strategy.inference),
                ..Answers::default()
            },
        })
    }
}

fn inferring(m: &Method, from: &[Inference], inference: Inference) -> Vec<Method> {
    when(
        from.contains(&m.strategy.inference),
        [Method { strategy: Strategy { inference, ..m.strategy }, ..*m }],
    )
}

fn revising<const N: usize>(m: &Method, ways: [Revising; N]) -> Vec<Method> {
    when(m.strategy.inference == Inference::Ac3, ways.map(|revising| Method { revising, ..*m }))
}

fn ordering(m: &Method, applies: bool, strategy: Strategy) -> Vec<Method> {
    when(applies && !m.is_about_domains, [Method { strategy, ..*m }])
}

fn listing(m: &Method, applies: bool, listing: Listing) -> Vec<Method> {
    when(applies && m.listing == Listing::Tried && !m.is_about_domains, [Method { listing, ..*m }])
}

pub(super) const MISTAKES: &[Recipe<Method>] = &[
    Recipe {
        mistake: mistake(
            "no-forward-checking",
            "leaves the inference out",
            "After each assignment, strike out the neighbours' values that clash with it.",
        ),
        is_common: true,
        ways: |m| inferring(m, &[Inference::ForwardChecking, Inference::Mac], Inference::None),
    },
    Recipe {
        mistake: mistake(
            "forward-checking-too-far",
            "carries forward checking on to arc consistency",
            "Filter only the neighbours of the variable that was just assigned, and only by its value.",
        ),
        is_common: true,
        ways: |m| inferring(m, &[Inference::ForwardChecking], Inference::Mac),
    },
    Recipe {
        mistake: mistake(
            "stops-at-forward-checking",
            "does forward checking where arc consistency is asked for",
            "Whenever a domain loses a value, revise the arcs that point to it again.",
        ),
        is_common: true,
        ways: |m| inferring(m, &[Inference::Mac, Inference::Ac3], Inference::ForwardChecking),
    },
    Recipe {
        mistake: mistake(
            "no-requeue",
            "revises each arc only once",
            "When X loses a value, put each arc (Z, X) back in the queue.",
        ),
        is_common: true,
        ways: |m| revising(m, [Revising::EachOnce]),
    },
    Recipe {
        mistake: mistake(
            "one-way-arcs",
            "revises each constraint in one direction only",
            "A constraint on X and Y gives two arcs, (X, Y) and (Y, X). Put both in the queue.",
        ),
        is_common: false,
        ways: |m| revising(m, [Revising::Earliest, Revising::Latest]),
    },
    Recipe {
        mistake: mistake(
            "ignores-mrv",
            "takes the variables in order, and not by the values that they have left",
            "Before each choice, count the values that each unassigned variable has left.",
        ),
        is_common: true,
        ways: |m| {
            let plain = Strategy { uses_mrv: false, ..m.strategy };
            [plain, Strategy { uses_degree: false, ..plain }]
                .into_iter()
                .flat_map(|way| ordering(m, m.strategy.uses_mrv, way))
                .collect()
        },
    },
    Recipe {
        mistake: mistake(
            "ignores-degree",
            "leaves out the degree heuristic",
            "Count each variable's constraints on the variables that are not yet assigned.",
        ),
        is_common: true,
        ways: |m| {
            ordering(m, m.strategy.uses_degree, Strategy { uses_degree: false, ..m.strategy })
        },
    },
    Recipe {
        mistake: mistake(
            "ignores-lcv",
            "tries the values in order, and not the least constraining first",
            "For each value, count the neighbours' values that it would rule out.",
        ),
        is_common: true,
        ways: |m| ordering(m, m.strategy.uses_lcv, Strategy { uses_lcv: false, ..m.strategy }),
    },
    Recipe {
        mistake: mistake(
            "adds-forward-checking",
            "looks ahead where plain backtracking is asked for",
            "Test a value only against the variables that are already assigned.",
        ),
        is_common: false,
        ways: |m| inferring(m, &[Inference::None], Inference::ForwardChecking),
    },
    Recipe {
        mistake: mistake(
            "leaves-out-dead-ends",
            "does not list an assignment that empties a domain",
            "An assignment is made before its inference fails, so list it.",
        ),
        is_common: true,
        ways: |m| listing(m, m.strategy.inference > Inference::None, Listing::WithoutDeadEnds),
    },
    Recipe {
        mistake: mistake(
            "gives-solution",
            "gives the solution in place of the values tried",
            "List every value as you try it, those that are taken back too.",
        ),
        is_common: true,
        ways: |m| listing(m, true, Listing::Solution),
    },
];
