use std::collections::hash_map::{Entry, HashMap};

use arad_game::Game;
use arad_search::{AnySearcher, Convention, Profile, Rules, SearchError, Searcher};

use super::examiner::Examiner;
use super::judge::{Ruling, Slip, Verdict};
use super::names::Names;
use super::suspects::Suspects;
use super::{Attempt, Mistake, Part, choices};
use crate::mistakes::Diagnosis;

/// Changes of choice are tried until they have taken this many nodes in all.
const NODES_FOR_CHANGES: u64 = 3_000_000;

/// A trace made by hand, marked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marking {
    /// The searcher and rules that it was held to.
    pub profile: Profile,
    /// None if some answer cannot be read.
    pub verdict: Option<Verdict>,
    /// Each slip, once, in order.
    pub broken: Vec<Slip>,
    /// The first step that differs from the run that was asked for, if one does.
    pub mistake: Option<Mistake>,
    /// The conventions under which it is right, with any choices that were made beside them.
    pub fits: Vec<Convention>,
    /// If there are none: the fewest changes of choice that give it, such as `--children name`.
    /// Where the search is very wide, only the likeliest changes are tried.
    pub changes: Vec<String>,
    /// The share that is right, from 0 to 1. Each slip is charged once, and what any answer would
    /// have earns nothing.
    pub credit: f64,
    /// The classic mistakes that its working shows, or that would give the same answer.
    pub diagnosis: Diagnosis,
    /// Each answer, in the order that they were given.
    pub parts: Vec<PartMark>,
    /// The answers that have been put in a plain form, such as the order that a table comes to.
    pub(super) plainly: Vec<(Part, String)>,
    /// How the rules that it follows differ from those asked for.
    pub(super) other_rules: Vec<String>,
    pub(super) remarks: Vec<String>,
    /// Whether some choice was made beside the convention.
    pub(super) has_own_choices: bool,
    /// Whether it differs from what was asked for in nothing but the problem's figures.
    pub(super) has_only_other_figures: bool,
}

/// One answer of an attempt, marked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PartMark {
    /// Which answer it is.
    pub part: Part,
    /// From 0 to 1.
    pub credit: f64,
    /// None if it is just what was asked for.
    pub mistake: Option<Mistake>,
    /// The earlier answer whose slip it only carries on, and is not charged for.
    pub follows_from: Option<Part>,
}

impl Marking {
    /// Marks an [`Attempt`], or a typed order alone, against the searcher that `searcher` makes for some rules.
    ///
    /// An order lists the states as expanded, with the goal last or left off; for a searcher that
    /// deepens, they may also be as visited. For a game-tree searcher it lists the leaves as
    /// evaluated, by value or by name. Any notation will do that leaves no doubt.
    ///
    /// ```
    /// # use {arad_bestfirst::Ucs, arad_check::Marking, arad_graphs::romania, arad_search::Rules};
    /// let typed = "arad -> zerind -> timisoara -> oradea";
    /// let marking = Marking::of(&romania().route()?, |rules| Ucs::new().rules(rules), Rules::default(), typed)?;
    /// assert_eq!(marking.mistake.unwrap().expected.unwrap(), "Sibiu");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of<G: Game, S: Searcher<G>>(
        game: &G,
        searcher: impl Fn(Rules) -> S,
        rules: Rules,
        attempt: impl Into<Attempt<G>>,
    ) -> Result<Self, SearchError> {
        Self::of_erased(game, &|rules| Box::new(searcher(rules)), rules, &attempt.into())
    }

    /// Compiled once for a game, whatever the searcher.
    fn of_erased<'a, G: Game>(
        game: &G,
        searcher: &dyn Fn(Rules) -> Box<dyn AnySearcher<G> + 'a>,
        rules: Rules,
        attempt: &Attempt<G>,
    ) -> Result<Self, SearchError> {
        let (asked, budget) = (searcher(rules), attempt.budget.clone().started());
        let names = Names::of(game, attempt.predecessors.map(|make| make()).as_deref());
        let attempt = &attempt.without_markup(&names);
        let suspects = Suspects::of(game, &*asked, attempt, &budget);
        let mut examiner = Examiner::new(game, attempt, names, &budget);
        let (ruling, unreadable) = examiner.follow(&*asked, &suspects)?;

        let plain = attempt.restated(&ruling.plainly);
        let mut examiner = Examiner::new(game, &plain, examiner.names, &budget);
        let mut marking =
            examiner.mark(&*asked, &suspects, attempt, &ruling, unreadable.as_ref())?;
        marking.has_own_choices = Convention::ALL
            .iter()
            .all(|&book| searcher(book.into()).profile().settings != marking.profile.settings);
        if marking.verdict.is_some() {
            marking.try_other_rules(&mut examiner, searcher, rules)?;
            marking.settle(&ruling);
        }
        Ok(marking)
    }

    /// Finds the conventions under which the answers are right, or else the changes of choice.
    fn try_other_rules<'a, G: Game>(
        &mut self,
        examiner: &mut Examiner<'_, G>,
        searcher: &dyn Fn(Rules) -> Box<dyn AnySearcher<G> + 'a>,
        rules: Rules,
    ) -> Result<(), SearchError> {
        if examiner.attempt.answers.is_empty() {
            return Ok(());
        } else if let Some(mistake) = self.mistake.as_ref().filter(|one| one.part == Part::Order) {
            examiner.trial = examiner.trial.min(mistake.step);
        }
        // A profile lists only the choices that bear on its searcher, so each search is tried once.
        let is_as_asked = self.mistake.is_none() || examiner.fits(&*searcher(rules))?;
        let mut tried = HashMap::from([(self.profile.settings.clone(), is_as_asked)]);
        for &book in Convention::ALL {
            let by_the_book = searcher(rules.convention(book));
            let fits = match tried.entry(by_the_book.profile().settings) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(examiner.fits(&*by_the_book)?),
            };
            // The later edition of a course is named only where it alone fits.
            let adds_nothing = book == Convention::Cs188Of2024
                && rules != book.into()
                && self.fits.contains(&Convention::Cs188);
            self.fits.extend((fits && !adds_nothing).then_some(book));
        }
        if self.fits.is_empty() && !is_as_asked {
            examiner.spent = 0;
            for (options, rules) in choices::near(rules) {
                if examiner.spent > NODES_FOR_CHANGES {
                    break;
                }
                let changed = searcher(rules);
                let is_new = tried.insert(changed.profile().settings, false).is_none();
                if is_new && examiner.fits(&*changed) == Ok(true) {
                    self.changes = options;
                    break;
                }
            }
        }
        Ok(())
    }

    /// Gives the verdict. An answer that no judge follows is wrong unless other rules give it.
    fn settle(&mut self, ruling: &Ruling) {
        let has_other_rules = !self.fits.is_empty() || choices::are_sound(&self.changes);
        if has_other_rules {
            self.broken.retain(|slip| ruling.credit_for(slip.part).is_some());
        }
        self.verdict = Some(match (self.broken.is_empty(), &self.mistake) {
            (true, None) => Verdict::Right,
            (true, Some(_)) => Verdict::OtherRules,
            (false, _) => Verdict::Wrong,
        });
        // Only the plain answers were tried under other rules, and a table says more than those.
        let says_more = self.parts.iter().any(|one| !one.part.is_comparable());
        if !self.broken.is_empty() || says_more && self.mistake.is_some() {
            self.fits.clear();
        }
    }
}
