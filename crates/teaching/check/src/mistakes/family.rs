//! What every family of mistakes shares: how one is described, and how they are tried on an answer.

use super::diagnosis::{Cause, ClassicMistake, Diagnosis, MOST_ACCOUNTS};
use super::step::WrongWay;

/// When more pairs than this give an answer, that is chance and shows nothing.
const MOST_PAIRS: usize = 2;

/// One mistake, for students who work by a method `M`.
pub struct Recipe<M> {
    pub(super) mistake: ClassicMistake,
    /// Whether it is one that teachers report most. Only those are tried in pairs.
    pub(super) is_common: bool,
    /// The ways to make it, the usual one first. There are none where it does not apply.
    pub(super) ways: fn(&M) -> Vec<M>,
}

pub(super) const fn mistake(
    name: &'static str,
    habit: &'static str,
    advice: &'static str,
) -> ClassicMistake {
    ClassicMistake { name, habit, advice }
}

/// `ways`, if the mistake `applies`.
pub(super) fn when<M, const N: usize>(applies: bool, ways: [M; N]) -> Vec<M> {
    if applies { ways.into() } else { Vec::new() }
}

/// One question, and the ways to get it wrong.
pub trait MistakeFamily {
    /// How a student works.
    type Method: Copy + 'static;
    /// What they come to.
    type Working: 'static;

    /// Every mistake of this family.
    const MISTAKES: &'static [Recipe<Self::Method>];

    /// The method that the question asks for.
    fn right_method(&self) -> Self::Method;

    /// None if it is too much for anyone to have done by hand.
    fn work(&self, method: &Self::Method) -> Option<Self::Working>;

    /// Whether one slip of the pen would turn one into the other.
    fn are_a_slip_apart(_: &Self::Working, _: &Self::Working) -> bool {
        false
    }

    /// Whether the mistakes of `method` leave a trace in its `working`. One that ignores the arrows
    /// but follows none backwards does not, and is not to blame.
    fn shows(_: &Self::Method, _: &Self::Working) -> bool {
        true
    }

    /// Each common mistake that applies, with the working that its usual form gives.
    fn common_mistakes(&self) -> impl Iterator<Item = (ClassicMistake, Option<Self::Working>)> {
        Self::MISTAKES.iter().filter(|recipe| recipe.is_common).filter_map(|recipe| {
            let usual = *(recipe.ways)(&self.right_method()).first()?;
            Some((recipe.mistake, self.work(&usual)))
        })
    }

    /// Each way to make each mistake that leaves a trace here.
    fn wrong_ways(&self) -> Vec<WrongWay<Self::Method, Self::Working>> {
        let mut ways = Vec::new();
        for Recipe { mistake, is_common, ways: ways_of } in Self::MISTAKES {
            for (way, method) in ways_of(&self.right_method()).into_iter().enumerate() {
                let shown = self.work(&method).filter(|working| Self::shows(&method, working));
                let Some(working) = shown else { continue };
                let is_likely = *is_common && way == 0;
                ways.push(WrongWay { mistake: *mistake, way, is_likely, method, working });
            }
        }
        ways
    }

    /// The mistakes whose working `fits` the student's answer: single ones, or else pairs.
    fn diagnose(&self, mut fits: impl FnMut(&Self::Method, &Self::Working) -> bool) -> Diagnosis {
        let method = self.right_method();
        let Some(right) = self.work(&method).filter(|right| !fits(&method, right)) else {
            return Diagnosis::default();
        };
        let mut first_that_fits = |ways: Vec<Self::Method>| {
            ways.into_iter().enumerate().find_map(|(nth, way)| {
                let working = self.work(&way)?;
                (Self::shows(&way, &working) && fits(&way, &working)).then_some((nth, working))
            })
        };

        let (mut likely, mut unlikely) = (Vec::new(), Vec::new());
        for recipe in Self::MISTAKES {
            let Some((nth, _)) = first_that_fits((recipe.ways)(&method)) else { continue };
            let is_likely = recipe.is_common && nth == 0;
            if is_likely { &mut likely } else { &mut unlikely }
                .push(vec![Cause::guess(recipe.mistake)]);
        }
        // Another frontier gives many a short order by chance, so it yields to closer guesses.
        if likely.len() > MOST_ACCOUNTS {
            likely.retain(|account| account[0].mistake.name != "wrong-frontier");
        }
        // A rare mistake, or a rare form of one, is worth naming only beside one other at most.
        unlikely.truncate(MOST_ACCOUNTS.saturating_sub(likely.len()));
        let mut accounts: Vec<_> = likely.into_iter().chain(unlikely).collect();
        if !accounts.is_empty() {
            return Diagnosis { accounts };
        }

        let common: Vec<_> = Self::MISTAKES.iter().filter(|recipe| recipe.is_common).collect();
        for (place, first) in common.iter().enumerate() {
            let Some(&one) = (first.ways)(&method).first() else { continue };
            for second in &common[place + 1..] {
                let usual = (second.ways)(&one).into_iter().take(1).collect();
                let Some((_, with_both)) = first_that_fits(usual) else { continue };
                // One slip is likelier than two mistakes that happen to give the same.
                if !Self::are_a_slip_apart(&right, &with_both) {
                    accounts.push([first.mistake, second.mistake].map(Cause::guess).into());
                }
            }
        }
        if accounts.len() > MOST_PAIRS { Diagnosis::default() } else { Diagnosis { accounts } }
    }
}
