//! What a search came to, and how that is said.

use arad_game::Values;
use arad_search::{Climb, ClimbEnd, Decision, Limit, Path};
use arad_tables::{Table, side_by_side};
use arad_text::{counted, grouped, is_drawing, number, one_line, short};

/// A longer path is shown with its middle left out. JSON always has all of it.
const LONGEST_PATH_SHOWN: usize = 64;
/// So many characters fit across a page.
const WIDEST_DRAWING: usize = 54;

/// Beside a picture, a longer sentence leaves out its list.
const LONGEST_GLANCE: usize = 140;

/// What a search came to, whichever kind of search it was. See [`conclusion`](crate::Summary::conclusion).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Conclusion<'a> {
    /// A way from the start to a goal.
    Path(&'a Path<String, String>),
    /// What a position is worth, and what to play.
    Decision(&'a Decision<String, String>),
    /// A value for every variable, and the number of solutions if they were all counted.
    Assignment(&'a Values, Option<u64>),
    /// Inference alone left the problem open. These are the values that each variable has left.
    Narrowed(&'a [(String, Vec<String>)]),
    /// A local search, with the best state that it reached, however it ended.
    Climb(&'a Climb<Values>),
    /// Every possibility was tried, so there is no solution.
    Exhausted,
    /// A plain function has returned no path, which need not mean that there is none.
    NoPath,
    /// There was no goal, and all that can be reached was visited.
    Traversed,
    /// No solution was found within the depth limit, the bound or a beam's width.
    Cutoff,
    /// The budget ran out before there was an answer.
    OutOfBudget(Limit),
}

impl Conclusion<'_> {
    /// The limit that ended the search early, if one did.
    pub fn stopped(self) -> Option<Limit> {
        match self {
            Self::OutOfBudget(limit) => Some(limit),
            Self::Climb(Climb { end: ClimbEnd::OutOfBudget(limit), .. }) => Some(*limit),
            _ => None,
        }
    }

    /// The outcome as JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Decision(decision) if decision.known_value().is_none() => "cutoff",
            Self::Path(_) | Self::Decision(_) | Self::Assignment(..) => "found",
            Self::Climb(climb) => match climb.end {
                ClimbEnd::Solved => "found",
                ClimbEnd::OutOfBudget(_) => "budget",
                _ => "stuck",
            },
            Self::Narrowed(_) => "stuck",
            Self::Exhausted | Self::NoPath | Self::Traversed => "exhausted",
            Self::Cutoff => "cutoff",
            Self::OutOfBudget(_) => "budget",
        }
    }

    /// The outcome in a word, for people: a climb that had no goal is `finished`, and not `stuck`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Climb(Climb { end: ClimbEnd::Stuck, has_goal: false, .. }) | Self::Traversed => {
                "finished"
            }
            Self::NoPath => "no path",
            _ => self.name(),
        }
    }

    /// The cost of the path, the value of the game, or the value of a climb's best state.
    pub fn number(self) -> Option<f64> {
        match self {
            Self::Path(path) => Some(path.cost),
            Self::Decision(decision) => decision.known_value(),
            Self::Climb(climb) => climb.best.as_ref().map(|best| best.value),
            _ => None,
        }
    }

    /// The result beside its picture: numbers are rounded, and neither a board nor a long list is
    /// spelled out.
    pub fn at_a_glance(self, has_boards: bool) -> String {
        let with = |claim: String, detail: String| {
            let is_short = claim.len() + detail.len() + 2 <= LONGEST_GLANCE;
            if is_short { format!("{claim}: {detail}") } else { format!("{claim}.") }
        };
        match self {
            Self::Path(path) => {
                let way = if has_boards {
                    path.moves.join(", ")
                } else {
                    on_one_line(&path.states).join(" → ")
                };
                with(found_a_path(path, short), way)
            }
            Self::Decision(decision) if decision.known_value().is_some() => {
                let mut sentences = value_and_payoffs(decision, short);
                sentences.extend(best_move(decision, has_boards));
                sentences.join(" ")
            }
            Self::Assignment(values, count) => with(found_solutions(count), values.to_string()),
            other => other.sentences().join(" "),
        }
    }

    /// The boards along a path, if its labels are boards and it is short enough to show whole.
    pub(crate) fn drawing(self) -> Option<Table> {
        let Self::Path(Path { states, .. }) = self else { return None };
        (states.len() <= LONGEST_PATH_SHOWN && states.iter().any(|label| is_drawing(label)))
            .then(|| Table::drawing(side_by_side(states, " → ", WIDEST_DRAWING)))
    }

    pub(crate) fn sentences(self) -> Vec<String> {
        let sentence = match self {
            Self::Decision(decision) => return describe_decision(decision),
            Self::Climb(climb) => return describe_climb(climb),
            Self::Path(path) => {
                format!(
                    "{}: {}",
                    found_a_path(path, number),
                    abridged(&on_one_line(&path.states), " → ")
                )
            }
            Self::Assignment(values, count) => format!("{}: {values}", found_solutions(count)),
            Self::Narrowed(_) => {
                "Stuck: every arc is consistent, but some variables are still open.".into()
            }
            Self::Exhausted => "Exhausted: there is no solution.".into(),
            Self::NoPath => "It returned no path.".into(),
            Self::Traversed => "Finished: every state that can be reached was visited.".into(),
            Self::Cutoff => {
                "Cutoff: it found no solution within its limit. There may be one beyond it.".into()
            }
            Self::OutOfBudget(limit) => stopped_by(limit),
        };
        vec![sentence]
    }
}

pub(crate) fn on_one_line(labels: &[String]) -> Vec<String> {
    labels.iter().map(|label| one_line(label)).collect()
}

fn found_a_path(path: &Path<String, String>, write: fn(f64) -> String) -> String {
    format!("Found a path of {} that costs {}", counted(path.depth(), "move"), write(path.cost))
}

fn found_solutions(count: Option<u64>) -> String {
    match count {
        None => "Found a solution".into(),
        Some(1) => "Found the only solution".into(),
        Some(count) => format!("Found {}. The first", counted(count, "solution")),
    }
}

fn value_and_payoffs(decision: &Decision<String, String>, write: fn(f64) -> String) -> Vec<String> {
    let ahead = caveat(decision).map(|caveat| format!(": {caveat}"));
    let mut sentences =
        vec![format!("The value is {}{}.", write(decision.value), ahead.unwrap_or_default())];
    if !decision.payoffs.is_empty() {
        let payoffs: Vec<String> = decision.payoffs.iter().copied().map(write).collect();
        sentences.push(format!("The payoffs, seat by seat, are {}.", payoffs.join(", ")));
    }
    sentences
}

fn best_move(decision: &Decision<String, String>, has_boards: bool) -> Option<String> {
    let (best, mv) = decision.best.as_ref().zip(decision.line.first())?;
    let state = if mv.ends_with(best) || has_boards {
        String::new()
    } else {
        format!(" → {}", one_line(best))
    };
    Some(format!("Best move: {mv}{state}"))
}

fn stopped_by(limit: Limit) -> String {
    format!("Stopped, {limit}. The counts are so far.")
}

fn describe_climb(climb: &Climb<Values>) -> Vec<String> {
    let ending = match (climb.end, climb.solution()) {
        (ClimbEnd::OutOfBudget(limit), _) => stopped_by(limit),
        (_, Some(solution)) => return vec![format!("Found a solution: {solution}")],
        _ if climb.has_goal => "Stuck, which does not show that there is nothing better.".into(),
        _ => "Finished. A local search cannot tell whether there is anything better.".into(),
    };
    let best = climb.best.as_ref().map(|best| {
        format!("The best state seen has the value {}: {}", number(best.value), best.state)
    });
    [ending].into_iter().chain(best).collect()
}

/// What the value is, if a depth limit had a say in it.
pub fn caveat(decision: &Decision<String, String>) -> Option<String> {
    let Some(horizon) = decision.horizon else {
        let unknown = "unknown: it rests on positions that have no evaluation";
        return decision.known_value().is_none().then(|| unknown.into());
    };
    let moves = counted(horizon, "move");
    Some(match decision.known_value() {
        Some(_) => format!("an estimate, from up to {moves} ahead"),
        None => format!(
            "unknown: {moves} ahead the game may still go on, and there it has no evaluation. \
             Give one, or the evaluation \"zero\" to count such positions as level"
        ),
    })
}

fn describe_decision(decision: &Decision<String, String>) -> Vec<String> {
    if let Some(caveat) = caveat(decision).filter(|_| decision.known_value().is_none()) {
        let played = decision.line.first().map(|mv| format!("As a player, it would choose: {mv}"));
        return [format!("The value is {caveat}.")].into_iter().chain(played).collect();
    }
    let mut sentences = value_and_payoffs(decision, number);
    sentences.extend(best_move(decision, false));
    if decision.line.len() > 1 {
        sentences.push(format!("Best play: {}", abridged(&decision.line, "; ")));
    }
    sentences
}

fn abridged(labels: &[String], separator: &str) -> String {
    if labels.len() <= LONGEST_PATH_SHOWN {
        return labels.join(separator);
    }
    let (head, tail) = (labels[..5].join(separator), labels[labels.len() - 5..].join(separator));
    [head, format!("… {} more …", grouped(labels.len() - 10)), tail].join(separator)
}
