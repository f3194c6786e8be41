//! What a question asks of which searchers. It is the same for every student.

use arad_check::Part;
use arad_registry::failure::{Result, refuse};
use arad_registry::searcher::Spec;
use arad_registry::specs;
use arad_search::Convention;

use super::asked::Asked;
use super::loaded::Loaded;
use super::statement::Statement;
use super::wording::title_of;
use crate::file::FileQuestion;
use crate::question::Ask;

/// Answers are lettered from a to z.
const MOST_ANSWERS: usize = 26;

pub struct Task {
    /// The problem's options, and its text where every student has the same.
    pub statement: Statement,
    /// What a sheet says of the problem before its rules.
    pub introduction: Option<&'static str>,
    pub(super) searchers: Vec<TitledSearcher>,
    /// Each answer, after the place of its searcher.
    pub(super) columns: Vec<(usize, Asked)>,
}

pub(super) struct TitledSearcher {
    pub title: String,
    pub spec: Spec,
}

/// How good a problem is to set.
#[derive(Default)]
pub(super) struct Merit {
    /// How many items the searchers list in all.
    pub length: usize,
    /// The mistakes that change none of its answers, each with its searcher.
    pub hidden: Vec<String>,
}

/// Searcher by searcher, each in the order asked. The heuristic is asked about once.
fn columns(searchers: usize, asked: &[Asked]) -> Result<Vec<(usize, Asked)>> {
    let first = asked.iter().position(|one| !one.needs_no_searcher()).unwrap_or(asked.len());
    if searchers == 0 && first < asked.len() {
        refuse!("it asks for the {}, so say whose, as in using = [\"ucs\"]", asked[first]);
    } else if let Some((_, twice)) = asked.iter().enumerate().find(|&(at, one)| {
        asked[..at]
            .iter()
            .any(|other| other == one || (one.part().is_some() && other.part() == one.part()))
    }) {
        refuse!("it asks twice for the {twice}");
    }
    let is_due = |searcher: usize, at: usize| {
        !asked[at].needs_no_searcher() || searcher == if at < first { 0 } else { searchers - 1 }
    };
    let of = |searcher| {
        (0..asked.len())
            .filter(move |&at| is_due(searcher, at))
            .map(move |at| (searcher, asked[at]))
    };
    let columns: Vec<_> = (0..searchers.max(1)).flat_map(of).collect();
    if columns.len() > MOST_ANSWERS {
        refuse!("it has {} answers, and one question may have {MOST_ANSWERS}", columns.len());
    }
    Ok(columns)
}

impl Task {
    /// Reads a `question`. Where it names no searchers, or nothing to ask, it gets the usual ones.
    pub fn read(
        question: &FileQuestion,
        book: Convention,
        usual_searchers: &[&str],
        usually_asked: &[Asked],
    ) -> Result<Self> {
        let mut names = question.using.list();
        if names.is_empty() {
            names.extend(usual_searchers.iter().map(|&name| name.into()));
        }
        let mut asked = question.ask.parsed()?;
        if asked.is_empty() {
            asked.extend(usually_asked);
        }
        let titled =
            |name: &String| Ok(TitledSearcher { title: title_of(name), spec: specs::parse(name)? });
        Ok(Self {
            columns: columns(names.len(), &asked)?,
            statement: Statement::read(question, book)?,
            introduction: None,
            searchers: names.iter().map(titled).collect::<Result<_>>()?,
        })
    }

    /// Asks more of the last searcher alone.
    pub fn ask_of_the_last(&mut self, more: &[Asked]) {
        self.columns.extend(more.iter().map(|&asked| (self.searchers.len() - 1, asked)));
    }

    /// The problem that has this `text`, under the question's options.
    pub fn load(&self, text: &str) -> Result<Loaded> {
        Loaded::of(self.statement.with_text(text))
    }

    pub(super) fn title(&self) -> String {
        let titles: Vec<&str> = self.searchers.iter().map(|one| &*one.title).collect();
        let title = if titles.is_empty() { "a heuristic".into() } else { titles.join(", ") };
        title.chars().take(1).flat_map(char::to_uppercase).chain(title.chars().skip(1)).collect()
    }

    pub(super) fn asks(&self) -> Vec<Ask> {
        let ask = |&(place, asked): &(usize, Asked)| {
            let searcher = self.searchers.get(place);
            asked.ask(searcher.map_or("", |one| &one.title), searcher.map(|one| &one.spec))
        };
        self.columns.iter().map(ask).collect()
    }

    /// The answers of this searcher that the judge marks, each with its place among all.
    pub(super) fn judged(&self, searcher: usize) -> impl Iterator<Item = (usize, Asked, Part)> {
        let own = self.columns.iter().enumerate().filter(move |(_, column)| column.0 == searcher);
        own.filter_map(|(place, &(_, asked))| Some((place, asked, asked.part()?)))
    }

    pub(super) fn parts(&self, searcher: usize) -> Vec<Part> {
        self.judged(searcher).map(|(.., part)| part).collect()
    }

    pub(super) fn merit(&self, loaded: &Loaded) -> Result<Merit> {
        let mut merit = Merit::default();
        for (place, TitledSearcher { title, spec }) in self.searchers.iter().enumerate() {
            let parts = self.parts(place);
            let (mut right, mut wrong) = (None, Vec::new());
            loaded.each_answer(spec, &parts, |mistake, written| {
                match mistake {
                    None => right = Some(written),
                    Some(mistake) => wrong.push((mistake, written)),
                }
                !parts.is_empty()
            })?;
            let right = match right {
                Some(right) => right,
                None => loaded.solve(spec, &parts)?.written,
            };
            let asked = |written| -> Vec<_> {
                // A mistake that changes the order or the value shows in the fuller answer too.
                let answers = self.judged(place).map(|(_, asked, _)| match asked {
                    Asked::Working => Asked::Order.among(written),
                    Asked::Values => Asked::Value.among(written),
                    _ => asked.among(written),
                });
                answers.map(|answer| answer.map(|one| one.written())).collect()
            };
            merit.length += right.order.len();
            // What a mistake does to a move or a count is not known, so nothing is claimed.
            if asked(&right).iter().all(Option::is_none) {
                continue;
            }
            let hidden = wrong.iter().filter(|(_, written)| asked(written) == asked(&right));
            merit.hidden.extend(hidden.map(|(mistake, _)| format!("{} in {title}", mistake.name)));
        }
        Ok(merit)
    }
}
