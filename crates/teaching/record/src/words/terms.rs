//! What the letters and the numbers of a search mean. These are said once, beside the steps.

use arad_search::{Note, Score, Source};
use arad_text::short;

use super::scene::Background;
use crate::steps::{Event, Step, Style};

/// What a search judges its nodes by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    None,
    /// g alone.
    Cost,
    /// h alone.
    Estimate,
    /// g + h.
    Sum,
    /// Some other blend of the two.
    Blend,
}

fn events(steps: &[Step]) -> impl Iterator<Item = &Event> {
    steps.iter().flat_map(|step| &step.events).map(|(_, event)| event)
}

impl Priority {
    pub fn of(steps: &[Step]) -> Self {
        let scores = || {
            events(steps).filter_map(|event| match event {
                Event::Scored(score) => Some(score),
                _ => None,
            })
        };
        // At the start g is 0, so h and g + h cannot be told apart.
        let later = || scores().filter(|score| score.g > 0.0);
        let is_sum = |score: &Score| score.h.is_some_and(|h| short(score.g + h) == short(score.f));
        match scores().next() {
            None => Self::None,
            Some(Score { h: None, .. }) => Self::Cost,
            _ if later().next().is_none() => Self::Sum,
            _ if later().all(|score| score.h == Some(score.f)) => Self::Estimate,
            // A weight on h changes nothing where h is 0.
            _ if later().all(is_sum) || later().any(|score| is_sum(score) && score.f > score.g) => {
                Self::Sum
            }
            _ => Self::Blend,
        }
    }

    /// A score as a picture writes it: `g=75`, `h=253` or `140+253=393`.
    pub fn beside_a_node(self, Score { g, h, f, .. }: Score) -> String {
        match h {
            None => format!("g={}", short(g)),
            Some(h) if self == Self::Estimate => format!("h={}", short(h)),
            Some(h) if short(g + h) == short(f) => {
                format!("{}+{}={}", short(g), short(h), short(f))
            }
            Some(_) => format!("f={}", short(f)),
        }
    }

    fn meaning(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Cost => Some("g is the cost of the path from the start."),
            Self::Estimate => Some("h is the estimated cost from a node to a goal."),
            Self::Sum => Some(
                "g + h = f: the cost so far, plus the estimated cost to a goal, estimates the whole path.",
            ),
            Self::Blend => {
                Some("f blends g, the cost so far, with h, the estimated cost to a goal.")
            }
        }
    }
}

/// Writes a score of the search with these `steps` as a picture has it, such as `140+253=393`.
pub fn score_writer(steps: &[Step]) -> impl Fn(Score) -> String + use<> {
    let priority = Priority::of(steps);
    move |score| priority.beside_a_node(score)
}

/// A sentence for each kind of number that the search shows.
pub fn terms(steps: &[Step], background: &Background) -> String {
    let measure = background.measure.and_then(|measure| {
        events(steps).find_map(|event| match event {
            Event::Scored(Score { h: Some(_), .. }) => Some(format!("Here h is {measure}.")),
            Event::Valued(_, _, Source::Evaluation) => {
                Some(format!("At the depth limit, the evaluation is {measure}."))
            }
            _ => None,
        })
    });
    let mut terms = Vec::from_iter(Priority::of(steps).meaning());
    terms.extend(measure.as_deref());
    if let Some(first) = steps.first().and_then(Step::standing) {
        terms.push(if first.lower_is_better {
            "A state with a lower value is better."
        } else {
            "A state with a higher value is better."
        });
    }
    if background.is_grid {
        terms.push("(x,y) is column x, row y.");
    }
    if matches!(steps.first().and_then(Step::note), Some(Note::Revised { .. })) {
        terms.push("To revise the arc X→Y is to remove each value of X that fits no value of Y.");
    }
    if matches!(steps.first().and_then(Step::note), Some(Note::MonteCarlo(_))) {
        terms.push(
            "A visit is a round that passed through a node. An upper confidence bound is high for \
             a move that has paid its player well, or has had few visits. The picture has only the \
             way that this round takes.",
        );
    }
    if steps.iter().any(|step| step.style == Style::GameTree) {
        terms.push(meaning_of_values(steps));
    }
    if steps.iter().any(|step| step.window.is_some()) {
        terms.push(
            "α is the best value that MAX is sure of so far, and β the best that MIN is sure of.",
        );
    }
    terms.join(" ")
}

fn meaning_of_values(steps: &[Step]) -> &'static str {
    let is_win_or_loss = |event: &Event| match *event {
        Event::Valued(value, _, Source::Payoff) => [-1.0, 0.0, 1.0].contains(&value),
        Event::Valued(_, _, source) if source.is_at_the_limit() => false,
        _ => true,
    };
    if steps.iter().any(|step| matches!(step.note(), Some(Note::Payoffs { .. }))) {
        "A tuple gives each player's payoff, player 1 first."
    } else if events(steps).all(is_win_or_loss) {
        "A value of 1 is a win for MAX, -1 a win for MIN, and 0 a draw."
    } else {
        "A high value is good for MAX, and a low or negative one for MIN."
    }
}
