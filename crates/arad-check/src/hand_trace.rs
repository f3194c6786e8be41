use arad_game::Game;
use arad_search::{
    Answer, AnySearcher, Budget, Convention, Profile, Rules, Run, SearchError, Searcher,
};
use arad_teach::{Recording, Show, Step, Style, Table, display_as_text, json_number, row};
use arad_text::{number, quoted};
use serde_json::{Value, json};

/// The search is recorded to the first of these many nodes that settles the matter.
const RECORDING_SIZES: [usize; 2] = [2000, 200_000];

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

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;→⇒>=|".contains(letter)
}

/// `text` from its next item on.
fn skip_separators(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        // A dash belongs to what follows only if that is a negative number.
        match text
            .strip_prefix(['-', '–', '—'])
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.'))
        {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// The rest of `text`, if it begins with `label` in any letter case and spacing.
fn strip_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let mut rest = text;
    for wanted in label.chars().filter(|letter| !letter.is_whitespace()) {
        rest = rest
            .trim_start()
            .strip_prefix(|letter: char| letter.to_lowercase().eq(wanted.to_lowercase()))?;
    }
    (rest.is_empty()
        || rest == "."
        || rest.starts_with(|c| is_separator(c) || "-–—".contains(c))
        || label.ends_with([']', ')']))
    .then_some(rest)
}

/// The next item of `text`, and the rest. Commas in brackets do not end an item, and spaces end
/// one only if nothing else parts the list.
fn split_item(text: &str, spaces_part: bool) -> (&str, &str) {
    let mut depth = 0;
    let ends = |(at, letter): &(usize, char)| {
        depth += i32::from("[(".contains(*letter)) - i32::from("])".contains(*letter));
        depth <= 0
            && (text[*at..].starts_with("->")
                || is_separator(*letter) && (spaces_part || !letter.is_whitespace()))
    };
    text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at))
}

fn read_leaf(text: &str) -> Option<(f64, &str)> {
    let (item, rest) = split_item(text, true);
    Some((item.replace('−', "-").replace('∞', "inf").parse().ok()?, rest))
}

fn reasons(steps: &[Step], at: usize) -> Vec<String> {
    let story = |step: &Step| {
        (!step.remarks.is_empty())
            .then(|| format!("Just before, at {}: {}.", step.node.label, step.remarks.join("; ")))
    };
    let since = steps[..at]
        .iter()
        .rposition(|step| {
            step.order().next().is_some()
                && (step.style != Style::GameTree || step.leaf().is_some())
        })
        .unwrap_or(0);
    let mut reasons: Vec<String> =
        steps[since.max(at.saturating_sub(6))..at].iter().filter_map(story).collect();
    match (steps.get(at), at.checked_sub(1).map(|before| &steps[before])) {
        (Some(step), Some(before)) if step.style == Style::Frontier => reasons.push(format!(
            "The frontier was then, next to leave first: {}.",
            before.frontier_text()
        )),
        (Some(step), _) if step.style != Style::Frontier => {
            reasons.push(format!("The search is then at {}.", step.frontier_text()))
        }
        _ => {}
    }
    reasons
}

/// The first difference between `typed` and the recording, which may have been cut short.
fn first_mistake(recording: &Recording, typed: &str) -> Option<Mistake> {
    let steps = &recording.steps;
    let mut rest = skip_separators(typed);
    let root = steps.first().map_or("", |step| &step.node.label);
    let is_leaves = steps.first().is_some_and(|step| step.style == Style::GameTree)
        && strip_label(rest, root).is_none()
        && read_leaf(rest).is_some();
    let items = steps.iter().enumerate().flat_map(|(at, step)| {
        let leaf = step.leaf().filter(|_| is_leaves).map(|leaf| (at, number(leaf), Some(leaf)));
        step.order()
            .filter(|_| !is_leaves)
            .map(move |label| (at, label.to_owned(), None))
            .chain(leaf)
    });
    let spaces_part = is_leaves || !typed.contains([',', ';', '>', '→']);
    let mistake = |step, rest: &str, expected, leaf, at| {
        let given = (!rest.is_empty()).then(|| split_item(rest, spaces_part).0.trim().to_owned());
        Some(Mistake { step, given, expected, reasons: reasons(steps, at), leaf })
    };
    let mut count = 0;
    for (at, label, leaf) in items {
        count += 1;
        let after = match leaf {
            Some(_) => {
                read_leaf(rest).filter(|&(given, _)| number(given) == label).map(|(_, after)| after)
            }
            None => strip_label(rest, &label),
        };
        let Some(after) = after else { return mistake(count, rest, Some(label), leaf, at) };
        rest = skip_separators(after);
    }
    let goal =
        recording.summary.report.found().and_then(Answer::path).and_then(|path| path.states.last());
    let after_goal = goal.and_then(|goal| strip_label(rest, goal)).map(skip_separators);
    match after_goal {
        _ if recording.summary.is_out_of_budget() => mistake(usize::MAX, rest, None, None, 0),
        _ if rest.is_empty() || rest == "." => None,
        Some("" | ".") => None,
        Some(after) => mistake(count + 2, after, None, None, steps.len()),
        None => mistake(
            count + 1,
            rest,
            goal.cloned(),
            None,
            steps.len() - usize::from(goal.is_some() && !steps.is_empty()),
        ),
    }
}

fn mark<G: Game>(
    game: &G,
    searcher: &dyn AnySearcher<G>,
    typed: &str,
) -> Result<(Profile, Option<Mistake>), SearchError> {
    for size in RECORDING_SIZES {
        let recording = Recording::of(
            searcher,
            Run::new(game).budget(Budget::default().nodes(size as u64)),
            size,
        )?;
        let mistake = first_mistake(&recording, typed);
        if mistake.as_ref().is_none_or(|mistake| mistake.step != usize::MAX) {
            return Ok((recording.summary.profile, mistake));
        }
    }
    Err(SearchError::Unsupported(
        "the trace is right for 200,000 nodes, which is as far as one is checked".into(),
    ))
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
        let (profile, mut mistake) = mark(game, &*searcher(rules)?, typed)?;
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
                mistake = mark(game, &*searcher(rules)?, inside)?.1;
                inside
            }
            None => typed,
        };
        let is_right = |&book: &Convention| {
            searcher(rules.convention(book))
                .is_ok_and(|searcher| matches!(mark(game, &*searcher, typed), Ok((_, None))))
        };
        Ok(Self {
            profile,
            mistake,
            fits: Convention::ALL.iter().copied().filter(is_right).collect(),
        })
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
