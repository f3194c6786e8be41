//! One question, and the wrong answers that classic mistakes give to it.

use arad_check::{ClassicMistake, StepAsked, WrongStep};

#[derive(Default)]
pub(crate) struct StepQuestion {
    /// The step that the picture shows while it is asked.
    pub frame: usize,
    /// The step whose node is ringed while it is asked, if that is not the one shown.
    pub ringed: Option<usize>,
    pub prompt: String,
    pub choices: Vec<String>,
    pub answer: String,
    /// The answer as it is listed among the earlier ones.
    pub recap: String,
    /// Why that is the answer. It tells nothing of later steps.
    pub reason: String,
    pub traps: Vec<Trap>,
    /// What the mistaken searchers are to be asked, if they can answer it.
    pub(super) asked: Option<StepAsked>,
    pub(super) topic: Topic,
}

#[derive(Default)]
pub(super) enum Topic {
    /// The state that comes after those `before`. Only a search with a frontier has one way to list them.
    State { before: Vec<String>, has_frontier: bool },
    /// The assignment that comes after all those `tried`, and extends the one `from`, such as `A=1,B=2`.
    Assignment { tried: Vec<String>, from: String, is_first_try: bool },
    #[default]
    Other,
}

/// The wrong answer that one way to make a mistake gives.
pub(crate) struct Trap {
    pub mistake: ClassicMistake,
    pub answer: String,
    pub(super) way: usize,
    pub(super) is_likely: bool,
}

impl Trap {
    /// `answer` is that of the `step`, as the question's choices word it.
    pub(super) fn of(step: &WrongStep, answer: String) -> Self {
        Self { mistake: step.mistake, answer, way: step.way, is_likely: step.is_likely }
    }
}

impl StepQuestion {
    /// A question whose recap is its answer. Its choices and its reason are still to be given.
    pub(super) fn new(frame: usize, prompt: String, answer: String) -> Self {
        Self { frame, prompt, recap: answer.clone(), answer, ..Self::default() }
    }

    /// Whether any state in the picture may be given as its answer.
    pub fn names_a_state(&self) -> bool {
        matches!(self.topic, Topic::State { .. })
    }

    /// Notes a mistake's answer, if it is wrong, and offers it as a choice.
    pub(super) fn set_trap(&mut self, trap: Trap) {
        if trap.answer == self.answer {
            return;
        }
        if !self.choices.contains(&trap.answer) {
            // The last place would mark it out.
            let place = self.choices.iter().take_while(|&choice| *choice < trap.answer).count();
            self.choices.insert(place, trap.answer.clone());
        }
        self.traps.push(trap);
    }

    /// The same for the mistake of this `name`, where its answer is plain with no search.
    pub(super) fn set_plain_trap(&mut self, name: &str, way: usize, answer: &str) {
        if let Some(mistake) = ClassicMistake::named(name) {
            self.set_trap(Trap { mistake, answer: answer.into(), way, is_likely: true });
        }
    }
}
