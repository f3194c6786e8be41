//! What a student is told, and earns, under the rules that were asked for.

use arad_game::Game;
use arad_search::{Algorithm, AnySearcher, SearchError, Searcher};

use super::examiner::Examiner;
use super::judge::{self, Rule, Ruling, Slip, Unjudged, Verdict};
use super::marker::Compared;
use super::mistake::Unreadable;
use super::suspects::Suspects;
use super::{Attempt, Marking, Mistake, Part, PartMark, credit, parts, reasons};
use crate::mistakes::Diagnosis;

/// Partial credit is a share of the whole order, if that is no longer than this.
const LONGEST_FOR_CREDIT: usize = 500;

impl<G: Game> Examiner<'_, G> {
    /// What the judge makes of the answers as they were typed. An answer that is just what our own
    /// run gives needs no judge, however long it is.
    pub fn follow(
        &mut self,
        searcher: &dyn AnySearcher<G>,
        suspects: &Suspects<'_, G>,
    ) -> Result<(Ruling, Option<Unreadable>), SearchError> {
        let mut is_as_ours = true;
        for answer in &self.attempt.answers {
            is_as_ours &= answer.0.is_comparable()
                && judge::limits_of_passes(&answer.1).is_empty()
                && self.compare(searcher, answer, LONGEST_FOR_CREDIT)?.mistake.is_none();
        }
        if is_as_ours {
            return Ok((Ruling::default(), None));
        }
        match judge::rule(suspects, self.attempt, &self.names) {
            Ok(ruling) => Ok((ruling, None)),
            Err(Unjudged::Unreadable(piece)) => Ok((Ruling::default(), Some(piece))),
            Err(Unjudged::Failed(error)) => Err(error),
        }
    }

    /// Marks the answers that were `typed`. This examiner has them in their plain form.
    pub fn mark(
        &mut self,
        searcher: &dyn AnySearcher<G>,
        suspects: &Suspects<'_, G>,
        typed: &Attempt<G>,
        ruling: &Ruling,
        unreadable: Option<&Unreadable>,
    ) -> Result<Marking, SearchError> {
        let mut parts = Vec::new();
        for &(part, _) in &typed.answers {
            let mark = match unreadable {
                Some(piece) if piece.part == part || !part.is_comparable() => {
                    PartMark::of(part, 0.0, Some(Mistake::unreadable(piece)))
                }
                _ => self.mark_part(searcher, suspects, part, ruling)?,
            };
            parts.push(mark);
        }
        let is_read = parts.iter().flat_map(|one| &one.mistake).all(|one| !one.is_unreadable);
        let mut diagnosis = Diagnosis::default();
        if is_read && parts.iter().any(|one| one.mistake.is_some()) {
            let guesses = suspects.diagnose(self.attempt, &mut self.names);
            diagnosis = guesses
                .without(&ruling.ruled_out)
                .led_by(ruling.causes.clone())
                .or_perhaps(ruling.last_guess.clone());
        }
        let mut broken = ruling.slips.clone();
        for place in 0..parts.len() {
            let mark = &parts[place];
            let Some(mistake) = &mark.mistake else { continue };
            let is_judged = ruling.credit_for(mark.part).is_some();
            let follows_from = if is_judged {
                let has_slips = ruling.slips.iter().any(|slip| slip.part == mark.part);
                // A cost is judged by the path that is given, if there is one.
                let path = parts.iter().find(|one| one.part == Part::Path && one.mistake.is_some());
                let path = path.filter(|_| mark.part == Part::Cost).map(|one| one.part);
                path.or(first_wrong(&parts)).filter(|&first| first != mark.part && !has_slips)
            } else {
                self.carries_on(searcher, mark, &parts, &diagnosis)
            };
            if follows_from.is_some() {
                (parts[place].follows_from, parts[place].credit) = (follows_from, 1.0);
            } else if !is_judged && !mistake.is_unreadable {
                broken.push(slip_of(mistake));
            }
        }
        let lacks_chance =
            matches!(suspects, Suspects::Trees(search) if search.method.chance.is_none());
        let no_chance = (lacks_chance && !broken.is_empty() && searcher.profile().is(Algorithm::Expectimax))
            .then_some("This tree has no chance nodes, so it is searched as minimax would. To say where they are, give --layers max,chance.");
        let mistakes = || parts.iter().filter_map(|one| one.mistake.as_ref());
        Ok(Marking {
            profile: searcher.profile(),
            verdict: is_read.then_some(Verdict::Wrong),
            broken,
            mistake: mistakes().find(|one| one.is_unreadable).or(mistakes().next()).cloned(),
            fits: Vec::new(),
            changes: Vec::new(),
            credit: parts.iter().map(|one| one.credit).sum::<f64>() / parts.len().max(1) as f64,
            diagnosis,
            parts,
            other_rules: [&ruling.other_rules[..], &ruling.other_counting].concat(),
            plainly: ruling.plainly.clone(),
            remarks: ruling.remarks.iter().cloned().chain(no_chance.map(String::from)).collect(),
            has_own_choices: false,
            has_only_other_figures: false,
        })
    }

    fn mark_part(
        &mut self,
        searcher: &dyn AnySearcher<G>,
        suspects: &Suspects<'_, G>,
        part: Part,
        ruling: &Ruling,
    ) -> Result<PartMark, SearchError> {
        let judged = ruling.credit_for(part);
        let has_an_order = ruling.plainly.iter().any(|(plain, _)| *plain == Part::Order);
        if judged.is_none() && !part.is_comparable() && !(part == Part::Working && has_an_order) {
            let name = searcher.profile().name;
            return Err(SearchError::Unsupported(format!(
                "the {part} cannot be checked for {name} on this problem; give the order or the result"
            )));
        }
        let plain_part = if part == Part::Working { Part::Order } else { part };
        let plain = self.attempt.answers.iter().find(|(own, _)| *own == plain_part);
        let compared = match plain {
            Some(answer) => self.compare(searcher, answer, LONGEST_FOR_CREDIT)?,
            None => Compared::whole(1.0, None),
        };
        let first_slip = ruling.slips.iter().find(|slip| slip.part == part);
        let mut mistake = compared.mistake.clone();
        // Our run shows the student's own frontier only up to where the two part.
        let parts_at_the_slip =
            |mistake: &Mistake| first_slip.is_none_or(|slip| slip.step == mistake.step);
        if let Some(mistake) = mistake.as_mut().filter(|one| one.part == Part::Order)
            && mistake.reasons.is_empty()
            && parts_at_the_slip(mistake)
            // A slip in a tree gives its own reason.
            && (first_slip.is_none() || !matches!(suspects, Suspects::Trees(_)))
        {
            mistake.reasons = self.reasons(searcher, &compared, suspects)?;
        }
        let Some(mut credit) = judged else {
            let typed = plain.map_or("", |(_, typed)| typed);
            let free_leaves = suspects.leaves_before_a_cut();
            let credit = credit::of_wrong_list(typed, &compared, free_leaves, &self.names);
            return Ok(PartMark::of(
                part,
                credit,
                mistake.map(|mistake| Mistake { part, ..mistake }),
            ));
        };
        let follows_other_rules = match (&mut mistake, first_slip) {
            (Some(mistake), slip) => {
                (mistake.part, mistake.is_unreadable) = (part, false);
                slip.is_none_or(|slip| plain_part == Part::Order && mistake.step < slip.step)
            }
            (None, slip) => {
                slip.is_none() && !part.is_comparable() && !ruling.other_rules.is_empty()
            }
        };
        // One best move is as good as another.
        if follows_other_rules && part != Part::Move {
            credit = credit::under_other_rules(credit, &compared);
        }
        let step = first_slip.map(|slip| slip.step).or(follows_other_rules.then_some(1));
        Ok(PartMark::of(part, credit, mistake.or(step.map(|step| Mistake::at(part, step)))))
    }

    /// Why the search does what it does, at the step where an order leaves it.
    fn reasons(
        &self,
        searcher: &dyn AnySearcher<G>,
        compared: &Compared,
        suspects: &Suspects<'_, G>,
    ) -> Result<Vec<String>, SearchError> {
        if let Suspects::Trees(search) = suspects {
            let agreed = compared.followed.items.iter().take(compared.matched);
            let leaves = agreed.filter(|item| item.value.is_some()).count();
            return Ok(search.reason_after(leaves).into_iter().collect());
        }
        let Compared { search_step, wants_goal, .. } = *compared;
        reasons::explain(self.game, searcher, search_step, wants_goal, &self.budget)
    }

    /// The earlier answer that the wrong answer `mark` follows rightly from, if there is one.
    fn carries_on(
        &self,
        searcher: &dyn AnySearcher<G>,
        mark: &PartMark,
        all: &[PartMark],
        diagnosis: &Diagnosis,
    ) -> Option<Part> {
        let typed = self.attempt.typed(mark.part).filter(|_| mark.mistake.is_some())?;
        let wrong = |part| all.iter().find(|one| one.part == part && one.mistake.is_some());
        let first = first_wrong(all).and_then(wrong).filter(|first| first.part != mark.part)?;
        match mark.part {
            // "None" takes no work, so it shows nothing.
            _ if parts::says_none(typed) => None,
            Part::Generated | Part::Expanded => None,
            _ if !diagnosis.is_empty() => Some(first.part),
            Part::Pruned if first.credit > 0.0 => {
                let every_leaf = (self.attempt.game_rules.as_ref()?.every_leaf)(
                    self.whole(searcher).ok()?.limit(),
                );
                let leaves =
                    self.whole(&*every_leaf).ok()?.leaves().map(|(_, leaf)| leaf).collect();
                let both = format!("{} ; {typed}", self.attempt.typed(Part::Order)?);
                parts::compare_set(&both, leaves, &self.names)
                    .mistake
                    .is_none()
                    .then_some(Part::Order)
            }
            _ => None,
        }
    }
}

impl PartMark {
    fn of(part: Part, credit: f64, mistake: Option<Mistake>) -> Self {
        Self { part, credit, mistake, follows_from: None }
    }
}

/// Of the answers that are not what was asked for, the one that is worked out first.
fn first_wrong(parts: &[PartMark]) -> Option<Part> {
    let is_wrong = |part: &Part| parts.iter().any(|one| one.part == *part && one.mistake.is_some());
    [Part::Working, Part::Order, Part::Values].iter().chain(Part::ALL).copied().find(is_wrong)
}

/// For an answer that no judge follows, all that is known is where it leaves our run.
fn slip_of(mistake: &Mistake) -> Slip {
    let rule = match mistake.part {
        _ if mistake.is_in_a_number => Rule::Number,
        Part::Order if mistake.given.is_none() || mistake.expected.is_none() => Rule::Stop,
        Part::Order | Part::Working | Part::Next | Part::Move => Rule::Choice,
        Part::Pruned => Rule::Cut,
        Part::Path => Rule::Path,
        Part::Value | Part::Values | Part::Domains => Rule::Value,
        Part::Cost | Part::Generated | Part::Expanded => Rule::Number,
    };
    Slip { part: mistake.part, step: mistake.step, rule, text: mistake.sentence() }
}
