mod marker;
mod notation;

use arad_game::Game;
use arad_search::{AnySearcher, Budget, Convention, Profile, Rules, SearchError, Searcher};
use arad_teach::{Show, Table, display_as_text, json_number, row};
use arad_text::quoted;
use serde_json::{Value, json};

use self::marker::mark;

/// A trace made by hand, marked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marking {
    /// The searcher and rules that it was held to.
    pub profile: Profile,
    /// The first step that differs, if one does.
    pub mistake: Option<Mistake>,
    /// The conventions under which it is right.
    pub fits: Vec<Convention>,
}

/// Where a trace first goes wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The place in the list, from 1.
    pub step: usize,
    /// What the student wrote. None if their list had ended.
    pub given: Option<String>,
    /// What is right. None if the search had ended.
    pub expected: Option<String>,
    /// Why: the frontier at that moment, and what had just happened.
    pub reasons: Vec<String>,
    leaf: Option<f64>,
}

impl Marking {
    /// Marks `typed` against the searcher that `searcher` makes for some rules.
    ///
    /// `typed` lists the states as expanded, with the goal last or left off; for a game-tree
    /// searcher, the leaves' values as evaluated, or the states as generated. Commas, spaces and
    /// arrows part them, and letter case does not matter.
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
        typed: &str,
    ) -> Result<Self, SearchError> {
        Self::of_any(game, |rules| Ok(Box::new(searcher(rules))), rules, typed)
    }

    /// The same for a searcher that is chosen at run time, and may fail to be made.
    pub fn of_any<'a, G: Game, E: From<SearchError>>(
        game: &G,
        searcher: impl Fn(Rules) -> Result<Box<dyn AnySearcher<G> + 'a>, E>,
        rules: Rules,
        typed: &str,
    ) -> Result<Self, E> {
        Self::within(game, searcher, rules, typed, &Budget::default())
    }

    /// The same, within the time and memory of `budget`.
    pub fn within<'a, G: Game, E: From<SearchError>>(
        game: &G,
        searcher: impl Fn(Rules) -> Result<Box<dyn AnySearcher<G> + 'a>, E>,
        rules: Rules,
        typed: &str,
        budget: &Budget,
    ) -> Result<Self, E> {
        let budget = &budget.clone().started();
        let asked_for = searcher(rules)?;
        let mut mistake = mark(game, &*asked_for, typed, budget)?;
        // The whole list may stand in brackets of its own.
        let inside = typed
            .trim()
            .strip_prefix(['[', '(', '{'])
            .and_then(|rest| rest.strip_suffix([']', ')', '}']));
        let typed = match inside.filter(|_| {
            mistake.as_ref().is_some_and(|mistake| {
                mistake.step == 1 && mistake.given.as_deref() == Some(typed.trim())
            })
        }) {
            Some(inside) => {
                mistake = mark(game, &*asked_for, inside, budget)?;
                inside
            }
            None => typed,
        };
        let mut fits = Vec::new();
        for &book in Convention::ALL {
            let Ok(by_the_book) = searcher(rules.convention(book)) else { continue };
            match mark(game, &*by_the_book, typed, budget) {
                Ok(None) => fits.push(book),
                Err(stop @ SearchError::OutOfBudget(_)) => return Err(stop.into()),
                Ok(Some(_)) | Err(_) => {}
            }
        }
        Ok(Self { profile: asked_for.profile(), mistake, fits })
    }

    fn sentences(&self) -> Vec<String> {
        let mut sentences = vec![self.profile.to_string()];
        match &self.mistake {
            None => sentences.push("The trace is right.".into()),
            Some(Mistake { step, given, expected, reasons, .. }) => {
                let given = given
                    .as_ref()
                    .map_or("your list ends".into(), |given| format!("you have {}", quoted(given)));
                let expected =
                    expected.as_ref().map_or("the search has ended".into(), |expected| {
                        format!("it should be {expected}")
                    });
                sentences.push(format!("At step {step} {given}, but {expected}."));
                sentences.extend(reasons.iter().cloned());
            }
        }
        let books: Vec<&str> = self.fits.iter().map(|book| book.name()).collect();
        sentences.push(if books.is_empty() {
            "It is right under none of the conventions.".into()
        } else {
            format!("It is right under: {}.", books.join(", "))
        });
        sentences
    }
}

impl Show for Marking {
    fn tables(&self) -> Vec<Table> {
        vec![Table::prose(self.sentences())]
    }

    fn csv(&self) -> Option<Table> {
        let (mistake, fits) =
            (self.mistake.as_ref(), self.fits.iter().map(|book| book.name()).collect::<Vec<_>>());
        let row = row![
            mistake.is_none().to_string(),
            mistake.map(|m| m.step),
            mistake.and_then(|m| m.expected.clone()),
            fits.join(" ")
        ];
        Some(Table::new(["matches", "step", "expected", "fits"]).rows([row]))
    }

    fn json(&self) -> Value {
        let mistake = self.mistake.as_ref();
        json!({
            "matches": mistake.is_none(),
            "fits": self.fits.iter().map(|book| book.name()).collect::<Vec<_>>(),
            "step": mistake.map(|mistake| mistake.step),
            "expected": mistake.map(|mistake| mistake.leaf.map_or_else(|| json!(mistake.expected), json_number)),
            "given": mistake.map(|mistake| &mistake.given),
            "why": mistake.map(|mistake| &mistake.reasons),
        })
    }
}

display_as_text!(Marking);
