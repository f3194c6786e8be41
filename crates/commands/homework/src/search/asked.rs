//! What may be asked of a search: how each thing is worded, solved and marked.

use arad_check::{Audit, Part, WrittenAnswers};
use arad_registry::failure::{Result, refuse};
use arad_registry::searcher::{Needs, Spec};
use arad_registry::searchers::{ac3, alphabeta};
use arad_text::{named_enum, number, quoted};

use super::first_moves::FirstMoves;
use super::loaded::{Loaded, Solved};
use crate::in_words::NO_KEY;
use crate::question::{Ask, Mark, Right};

named_enum! {
    pub enum Asked as "thing to ask" {
        Order = "order",
        Path = "path",
        Cost = "cost",
        Value = "value",
        Leaves = "leaves",
        Pruned = "pruned",
        Domains = "domains",
        Next = "next",
        Admissible = "admissible",
        Consistent = "consistent",
        Move = "move",
        Values = "values",
        Working = "working",
        Generated = "generated",
        Expanded = "expanded",
        Text = "text",
    }
}

/// The right answer to one thing that is asked, with what is needed to mark it.
pub enum Solution {
    /// The judge marks it, together with the other parts of its search.
    OfSearch(Right),
    /// Whether the heuristic has a property, and if not, why not.
    Property(Asked, Option<String>),
    /// The best move, where the judge cannot follow the whole search.
    InLargeGame(FirstMoves),
    /// The lecturer marks it.
    InWords,
}

impl Asked {
    /// What the judge calls it, if the judge marks it.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Leaves => Some(Part::Order),
            other => other.name().parse().ok(),
        }
    }

    /// Whether it is asked once, and not of each searcher.
    pub fn needs_no_searcher(self) -> bool {
        matches!(self, Self::Admissible | Self::Consistent | Self::Text)
    }

    /// How it is asked of the searcher that has this `title`.
    pub fn ask(self, title: &str, searcher: Option<&Spec>) -> Ask {
        let listed = match searcher.map(|spec| spec.kind) {
            Some(kind) if kind.needs == Needs::Constraints => "the assignments that are tried",
            Some(kind) if kind.plays() => "the values of the leaves that are evaluated",
            Some(kind) if kind.is_local() => "the states that are visited",
            _ => "the states that are expanded",
        };
        let rows = match searcher.map(|spec| spec.kind) {
            Some(kind) if *kind == alphabeta::KIND => {
                "each inner node as it is finished, as in node: B; alpha: 1; beta: 5; value: 5"
            }
            Some(kind) if kind.plays() => {
                "each inner node as it is finished, as in node: B; value: 5"
            }
            Some(kind) if kind.is_local() => "each state that is visited, as in node: S; node: A",
            _ => {
                "each step, with the node taken and any frontier after it, as in node: S; frontier: A, B"
            }
        };
        let (points, prompt) = match self {
            Self::Order | Self::Leaves => (2, format!("List {listed} by {title}, in order.")),
            Self::Path => (1, format!("Which path does {title} find?")),
            Self::Cost => (1, format!("What does the path of {title} cost?")),
            Self::Value => (1, format!("What value does {title} give the root?")),
            Self::Pruned => {
                (1, format!("List the values of the leaves that {title} prunes, or write none."))
            }
            Self::Domains if searcher.is_some_and(|spec| *spec.kind == ac3::KIND) => {
                (2, format!("What does {title} leave of each domain? Write it as X: 1, 2; Y: 3."))
            }
            Self::Domains => (
                2,
                format!(
                    "In {title}, what does inference leave of each domain before any more is assigned? Write it as X: 1, 2; Y: 3."
                ),
            ),
            Self::Next => {
                (1, format!("Which variable does {title} take next, and which value does it try?"))
            }
            Self::Admissible | Self::Consistent => {
                (1, format!("Is the heuristic {self}? Answer yes or no."))
            }
            Self::Move => (1, format!("Which first move does {title} find best?")),
            Self::Values => (
                2,
                format!("What value does {title} give each inner node? Write it as B = 3, C = 2."),
            ),
            Self::Working => (4, format!("Show the working of {title}: a row for {rows}.")),
            Self::Generated => {
                (1, format!("How many nodes does {title} generate? The start counts as one."))
            }
            Self::Text => (2, "Answer in your own words.".into()),
            Self::Expanded => (1, format!("How many nodes does {title} expand?")),
        };
        let heading =
            if self.needs_no_searcher() { self.to_string() } else { format!("{title} {self}") };
        Ask::new(&heading, points, &prompt)
    }

    /// This answer among those that are `written`. None if they do not have it.
    pub fn among(self, written: &WrittenAnswers) -> Option<Right> {
        let list = |items: &[String], goal: Option<&String>| {
            if items.is_empty() {
                Right::none()
            } else {
                Right::Sequence(items.into(), goal.cloned())
            }
        };
        Some(match self.part()? {
            Part::Order => list(&written.order, written.path.last()),
            Part::Path => list(&written.path, None),
            Part::Pruned => list(&written.pruned, None),
            Part::Next => list(&written.order[..written.order.len().min(1)], None),
            Part::Domains => Right::Text(written.domains.clone()),
            Part::Move | Part::Values | Part::Working | Part::Generated | Part::Expanded => {
                return None;
            }
            _ => written.number.as_ref().and_then(|text| text.parse().ok()).map_or_else(
                || Right::AnyOf(vec![written.number.clone().unwrap_or("none".into())]),
                Right::Number,
            ),
        })
    }

    /// `search` is its searcher with that one's right answers, and `informed` is the first searcher
    /// of the question that takes a heuristic.
    pub fn solve(
        self,
        loaded: &Loaded,
        search: Option<(&Spec, &Solved)>,
        informed: Option<&Spec>,
    ) -> Result<Solution> {
        Ok(match search.filter(|_| !self.needs_no_searcher()) {
            None if self == Self::Text => Solution::InWords,
            None => Solution::Property(self, self.fault(loaded.audit(informed)?)),
            Some((spec, _)) if self == Self::Move => {
                let moves = loaded.first_moves(spec)?;
                let best = moves.best();
                match loaded.mark(spec, vec![(Part::Move, &best.written())]) {
                    Ok(_) => Solution::OfSearch(best),
                    Err(_) => Solution::InLargeGame(moves),
                }
            }
            Some((spec, solved)) => {
                let read_off = solved.read_off.iter().find(|(part, _)| Some(*part) == self.part());
                match read_off.map(|(_, right)| right.clone()).or(self.among(&solved.written)) {
                    Some(right) => Solution::OfSearch(right),
                    None => refuse!("the {self} cannot be asked of {}", spec.kind.name),
                }
            }
        })
    }

    /// Why the heuristic is not admissible, or not consistent, if it is not.
    fn fault(self, audit: &Audit) -> Option<String> {
        if self == Self::Admissible {
            let one = audit.overestimates.first()?;
            return Some(format!(
                "h({}) is {}, but the cheapest way from there costs {}.",
                one.state,
                number(one.estimate),
                number(one.true_cost)
            ));
        }
        let one = audit.violations.first()?;
        let ([from, to], [above, below]) = (&one.states, one.estimates.map(number));
        Some(format!(
            "From {from} to {to}, h falls from {above} to {below}, which is more than the step's cost of {}.",
            number(one.cost)
        ))
    }

    fn mark_yes_or_no(self, typed: &str, fault: Option<&str>) -> Mark {
        let lower = typed.to_lowercase();
        let words: Vec<&str> = lower
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let says_yes = match words[..] {
            ["yes" | "y" | "true", ..] => true,
            ["no" | "n" | "false" | "not", ..] | ["it", "is", "not", ..] => false,
            [word] | ["it", "is", word] if word.trim_start_matches("in") == self.name() => {
                word == self.name()
            }
            _ => return Mark::unreadable(format!("{} is neither yes nor no.", quoted(typed))),
        };
        let always = if self == Self::Admissible {
            "No estimate is above the cost of the cheapest way to a goal."
        } else {
            "Along no step does h fall by more than the step costs."
        };
        if says_yes == fault.is_none() {
            Mark::right()
        } else {
            Mark::wrong(0.0, "is the opposite", fault.unwrap_or(always).into())
        }
    }
}

impl Solution {
    pub fn right(&self) -> Right {
        match self {
            Self::OfSearch(right) => right.clone(),
            Self::InLargeGame(moves) => moves.best(),
            Self::InWords => Right::Text(NO_KEY.into()),
            Self::Property(_, None) => Right::AnyOf(vec!["yes".into()]),
            Self::Property(_, Some(_)) => Right::AnyOf(vec!["no".into()]),
        }
    }

    /// The mark for what was `typed`, if it is marked apart from its search.
    pub fn mark(&self, typed: Option<&str>) -> Result<Mark> {
        match (self, typed) {
            (Self::OfSearch(_), _) | (_, None) => Ok(Mark::blank()),
            (Self::Property(asked, fault), Some(typed)) => {
                Ok(asked.mark_yes_or_no(typed, fault.as_deref()))
            }
            (Self::InWords, Some(_)) => Ok(Mark::in_words()),
            (Self::InLargeGame(moves), Some(typed)) => moves.mark(typed),
        }
    }

    /// What a key adds to the answer, where no trace shows why it is right.
    pub fn reason(&self) -> Option<&str> {
        if let Self::Property(_, fault) = self { fault.as_deref() } else { None }
    }
}
