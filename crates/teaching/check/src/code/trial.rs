//! Sets a student's searcher and the reference the same small problems, until they differ.

use std::panic::{AssertUnwindSafe, catch_unwind};

use arad_game::Game;
use arad_play::panic_message;
use arad_record::Recording;
use arad_search::{
    Answer, AnySearcher, Budget, Dice, Observer, Outcome, Path, Report, Run, SearchError, Searcher,
};
use arad_text::number;

use super::agreement::Agreement;
use super::common_cause::{Case, EXPANDS_AGAIN, NO_PRUNING};
use super::promise::MOST_NODES;
use super::sketch::{Sketch, shrunk};
use crate::isolation::Announce;
use crate::listing::{WrittenAnswers, are_equal};
use crate::mistakes::{Cause, ClassicMistake};
use crate::{Diagnosis, Fault};

/// A wrong step shows far sooner than a wrong answer does.
const CASES_FOR_THE_ALGORITHM: usize = 800;
/// A cause is tried on this many problems where the searcher fails,
pub(super) const CASES_FOR_A_CAUSE: usize = 24;
/// and on this many others. Most are too easy to tell one mistake from another.
const OTHER_CASES: usize = 168;

const UNSTEADY: &str =
    "Your searcher does not do the same each time, so what follows happens only sometimes.";

/// What a searcher was seen to do, in words.
struct Seen {
    answer: String,
    verb: &'static str,
    steps: Vec<String>,
    ending: String,
    /// The cost or the value.
    number: Option<f64>,
    /// The state that its move leads to, by name.
    plays: Option<String>,
    /// The states of its path.
    path: Vec<String>,
}

/// Hears whether a function leaves its work to a searcher of ours.
struct PassedOn(bool);

impl<G: Game> Observer<G> for PassedOn {
    fn passed_on(&mut self) {
        self.0 = true;
    }
}

impl Seen {
    /// A search of a game tree need not give its move.
    fn has_the_steps_of(&self, other: &Self) -> bool {
        let gives_no_move = self.plays.is_none() && other.plays.is_some();
        self.steps == other.steps && (gives_no_move || self.ending == other.ending)
    }

    fn deeds(&self) -> String {
        let steps = if self.steps.is_empty() { "nothing".into() } else { self.steps.join(", ") };
        format!("{} {steps} and {}", self.verb, self.ending)
    }
}

type Describe<'a, G> = &'a dyn Fn(&G, &Path<String, String>) -> String;

type Judge<G> = fn(&G, &dyn AnySearcher<G>, &[String], &[String]) -> Option<String>;

/// What is wrong with a searcher, and a small problem that shows it.
pub(super) struct Failure<G> {
    pub fault: Fault,
    pub problem: G,
    /// The loosest agreement that it breaks.
    pub broken: Agreement,
}

pub(super) struct Trial<'a, G: Game> {
    pub yours: &'a dyn AnySearcher<G>,
    pub ours: &'a dyn AnySearcher<G>,
    /// False if it only visits states, and the paths that it seems to give were lent to it.
    pub gives_answers: bool,
    /// Whether the searcher may be set this problem at all.
    pub is_fair: &'a dyn Fn(&G) -> bool,
    /// No more problems than this are tried.
    pub most_cases: usize,
    /// Whether a fault on it counts.
    pub applies: fn(&G) -> bool,
    /// As much of a path as must agree.
    pub promised: Describe<'a, G>,
    /// What the move to the state of this name is worth, as the reference finds it.
    pub worth_of_move: fn(&G, &str, &dyn AnySearcher<G>) -> Option<f64>,
    /// Whether `yours` says that it is a tree search, which need not end if there are cycles.
    pub may_circle: bool,
    /// Whether a right searcher that remembers no states may need more nodes here than it is allowed.
    pub is_large: &'a dyn Fn(&G) -> bool,
    /// The rule of the reference's algorithm that these steps break, on their way to this path.
    pub slip: Judge<G>,
    pub announce: Announce<'a>,
    pub diagnose: fn(&dyn AnySearcher<G>, &[Case<G>], Agreement) -> Diagnosis,
}

pub(super) fn cases<S: Sketch>() -> impl Iterator<Item = S> {
    let mut dice = Dice::new(1);
    (0..S::CASES).map(move |_| S::random(&mut dice))
}

impl<G: Game> Trial<'_, G> {
    /// None if the search does not end.
    fn observe(&self, game: &G, searcher: &dyn AnySearcher<G>) -> Result<Option<Seen>, String> {
        let run = || Run::new(game).budget(Budget::default().nodes(MOST_NODES));
        // Going round in circles is far quicker unrecorded.
        let circles = |report: Report<_>| matches!(report.outcome, Outcome::OutOfBudget(_));
        if self.may_circle && searcher.search_with(run()).is_ok_and(circles) {
            return Ok(None);
        }
        let mut passed_on = PassedOn(false);
        let recording =
            Recording::of(searcher, run().observer(&mut passed_on), MOST_NODES as usize);
        if passed_on.0 {
            return Err("hands its game to a searcher of arad's. Write the search yourself".into());
        }
        let recording = recording.map_err(|error| match error {
            SearchError::BadAnswer(deed) => deed,
            SearchError::EndlessRecursion => "calls itself without end".into(),
            other => format!("fails: {other}"),
        })?;
        let path = recording.summary.report.found().and_then(Answer::path);
        let expands = |answer, ending, number| Seen {
            answer,
            number,
            verb: "expands",
            steps: recording.order().into_iter().map(String::from).collect(),
            ending,
            plays: None,
            path: path.map(|path| path.states.clone()).unwrap_or_default(),
        };
        Ok(Some(match &recording.summary.report.outcome {
            Outcome::OutOfBudget(_) => return Ok(None),
            Outcome::Found(Answer::Path(path)) => {
                let walk = |state: G::State, label: &String| {
                    game.successors(&state).find(|next| game.label(next) == *label)
                };
                if !path.states[1..]
                    .iter()
                    .try_fold(game.start(), walk)
                    .is_some_and(|end| game.is_goal(&end))
                {
                    return Err(format!(
                        "gives {}, which is no path to a goal",
                        path.states.join(", ")
                    ));
                }
                expands(
                    (self.promised)(game, path),
                    format!("finds a path that costs {}", number(path.cost)),
                    Some(path.cost),
                )
            }
            Outcome::Found(Answer::Decision(decision)) => Seen {
                answer: format!("finds the value {}", number(decision.value_if_level)),
                verb: "evaluates",
                number: Some(decision.value_if_level),
                plays: decision.best.clone(),
                path: Vec::new(),
                steps: recording.leaves().into_iter().map(number).collect(),
                ending: format!("plays {}", decision.best.as_deref().unwrap_or("nothing")),
            },
            other => expands("finds no path".into(), format!("ends in \"{}\"", other.name()), None),
        }))
    }

    /// How `yours` differs from `ours` on one problem, in its answer or in its steps.
    fn difference<S: Sketch<Problem = G>>(
        &self,
        sketch: &S,
        agreement: Agreement,
    ) -> Option<Fault> {
        let problem = sketch.build().filter(self.is_fair).filter(self.applies)?;
        (self.announce)(sketch.write());
        let right = self.observe(&problem, self.ours).ok()??;
        let but =
            |yours: &str, ours: &str| format!("Your searcher {yours}, but the reference {ours}.");
        let message = match catch_unwind(AssertUnwindSafe(|| self.observe(&problem, self.yours))) {
            Err(panic) => but(&format!("panics ({})", panic_message(&*panic)), &right.answer),
            Ok(Err(fault)) => format!("Your searcher {fault}. The reference {}.", right.answer),
            Ok(Ok(None)) if self.may_circle && agreement != Agreement::Steps => return None,
            Ok(Ok(None)) if (self.is_large)(&problem) => return None,
            Ok(Ok(None)) => but("does not end", &right.answer),
            Ok(Ok(Some(seen))) if seen.answer != right.answer => {
                but(&seen.answer, &right.answer) + &first_difference(&seen, &right)
            }
            Ok(Ok(Some(seen)))
                if agreement == Agreement::Steps && !seen.has_the_steps_of(&right) =>
            {
                but(&seen.deeds(), &right.deeds()) + &first_difference(&seen, &right)
            }
            Ok(Ok(Some(seen))) if agreement == Agreement::Algorithm => {
                self.slip(&problem, &seen)?
            }
            Ok(Ok(Some(seen))) => self.blunder(&problem, &seen, &right)?,
        };
        Some(Fault { counterexample: Some(sketch.write()), ..Fault::new(message) })
    }

    fn slip(&self, problem: &G, seen: &Seen) -> Option<String> {
        let slip = (self.slip)(problem, self.ours, &seen.steps, &seen.path)?;
        let (name, Seen { verb, steps, .. }) = (self.ours.profile().name, seen);
        let steps = if steps.is_empty() { "nothing".into() } else { steps.join(", ") };
        // It may still be wrong on a kind of problem that has not been tried yet.
        let it = if self.gives_answers { "Its answer here is right, but it" } else { "Here it" };
        Some(format!("{it} breaks a rule of {name}. It {verb} {steps}. {slip}"))
    }

    /// What is wrong with the move that comes with a right value, if anything.
    fn blunder(&self, problem: &G, seen: &Seen, right: &Seen) -> Option<String> {
        let played = seen.plays.as_ref().filter(|_| seen.plays != right.plays)?;
        let worth = (self.worth_of_move)(problem, played, self.ours)?;
        (!are_equal(worth, right.number?)).then(|| {
            let (answer, worth) = (&seen.answer, number(worth));
            format!(
                "Your searcher {answer}, which is right, but {}, which is worth {worth}. The reference {}.",
                seen.ending, right.ending
            )
        })
    }

    /// What `yours` does on one problem, if it comes to an end.
    fn case<S: Sketch<Problem = G>>(&self, sketch: &S) -> Option<Case<G>> {
        let problem = sketch.build().filter(self.is_fair)?;
        (self.announce)(sketch.write());
        let seen =
            catch_unwind(AssertUnwindSafe(|| self.observe(&problem, self.yours))).ok()?.ok()??;
        Some((
            problem,
            WrittenAnswers {
                order: seen.steps,
                number: seen.number.map(number),
                path: seen.plays.into_iter().chain(seen.path).collect(),
                ..WrittenAnswers::default()
            },
        ))
    }

    /// Why `yours` fails on the `smallest` problem.
    fn cause<S: Sketch<Problem = G>>(&self, smallest: &S, broken: Agreement) -> Diagnosis {
        let shown = self.case(smallest);
        if shown.is_none() && smallest.build().is_some_and(|problem| self.ends(&problem)) {
            // No classic mistake crashes, or gives what is no path. The fault itself says why.
            return Diagnosis::default();
        }
        // Where it never ends, its cause is sought in the steps that it takes elsewhere.
        let (is_shown, agreement) =
            if shown.is_some() { (true, broken) } else { (false, Agreement::Steps) };
        let failing = cases::<S>().filter(|sketch| self.difference(sketch, agreement).is_some());
        // Where there is no path, each search gives up in a way of its own.
        let is_alike = |sketch: &S| !is_shown || sketch.build().as_ref().is_some_and(self.applies);
        let others = cases().filter(is_alike).take(OTHER_CASES);
        let sample = failing.take(CASES_FOR_A_CAUSE).chain(others);
        let sample: Vec<_> =
            shown.into_iter().chain(sample.filter_map(|sketch| self.case(&sketch))).collect();
        let diagnosis = (self.diagnose)(self.ours, &sample, broken);
        if is_shown && self.yours.profile().algorithm.is_none() {
            diagnosis.without(&[NO_PRUNING])
        } else if is_shown {
            diagnosis
        } else if diagnosis.names().contains(&EXPANDS_AGAIN) {
            // It is the one classic mistake that keeps a search from ending.
            Diagnosis::of(ClassicMistake::named(EXPANDS_AGAIN).map(Cause::guess))
        } else {
            Diagnosis::default()
        }
    }

    /// Whether `yours` comes to any end on `problem`.
    pub fn ends(&self, problem: &G) -> bool {
        !matches!(self.observe(problem, self.yours), Ok(None))
    }

    pub fn failure<S: Sketch<Problem = G>>(&self, agreement: Agreement) -> Option<Failure<G>> {
        agreement.in_stages().find_map(|agreement| {
            let mut fault = None;
            let mut fails = |sketch: &S| {
                self.difference(sketch, agreement).map(|found| fault = Some(found)).is_some()
            };
            let most =
                if agreement == Agreement::Algorithm { CASES_FOR_THE_ALGORITHM } else { S::CASES };
            let mut tried = cases().take(most.min(self.most_cases));
            let smallest = shrunk(tried.find(&mut fails)?, S::simpler, fails);
            // What is said must be what it does when that problem is all that it is given.
            let fault = self.difference(&smallest, agreement).unwrap_or_else(|| {
                Fault::new(format!(
                    "{UNSTEADY} {}",
                    fault.map(|fault| fault.message).unwrap_or_default()
                ))
            });
            let diagnosis = self.cause(&smallest, agreement);
            let fault = Fault { diagnosis, ..fault };
            Some(Failure { fault, problem: smallest.build()?, broken: agreement })
        })
    }
}

fn first_difference(yours: &Seen, ours: &Seen) -> String {
    let same = yours.steps.iter().zip(&ours.steps).take_while(|(one, other)| one == other).count();
    let [one, other] = [yours, ours].map(|seen| {
        seen.steps.get(same).map_or("stops".into(), |step| format!("{} {step}", seen.verb))
    });
    if one == other {
        return String::new();
    }
    let is_a_repeat = yours.steps.get(same).is_some_and(|step| yours.steps[..same].contains(step));
    let again = if is_a_repeat && yours.verb == "expands" { " again," } else { "" };
    format!(" At step {}, yours {one}{again} and the reference {other}.", same + 1)
}
