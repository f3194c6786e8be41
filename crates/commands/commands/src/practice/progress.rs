//! What a student has got right and wrong, and what they should practise next.

use std::cmp::Reverse;

use arad_check::ClassicMistake;
use serde_json::Value;

/// A mistake is put right once it has been avoided so many times running.
const TIMES_TO_AVOID: u64 = 3;
/// So many right answers running show that a searcher is known.
const RIGHT_TO_KNOW: u64 = 10;
/// The order in which a course usually comes to them.
const SYLLABUS: [&str; 11] = [
    "bfs",
    "dfs",
    "ids",
    "ucs",
    "greedy",
    "astar",
    "minimax",
    "alphabeta",
    "backtracking",
    "backtracking+forward",
    "ac3",
];

/// First answers: to a searcher's questions, or to those at which a mistake would show.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub right: u64,
    pub wrong: u64,
    /// How many have been right since the last that was wrong.
    running: u64,
}

pub(crate) struct Practised {
    pub using: String,
    pub tally: Tally,
    pub mistakes: Vec<(ClassicMistake, Tally)>,
}

pub(crate) struct Advice<'a> {
    pub using: &'a str,
    pub mistakes: Vec<&'static str>,
    pub why: String,
}

impl Tally {
    fn read(stored: &Value) -> Self {
        let count = |key: &str| stored[key].as_u64().unwrap_or(0);
        Self { right: count("right"), wrong: count("wrong"), running: count("running") }
    }

    pub fn is_due(self) -> bool {
        self.wrong > 0 && self.running < TIMES_TO_AVOID
    }
}

impl Practised {
    /// Each searcher of the `record` that a browser has stored. What cannot be read counts for nothing.
    pub fn all(record: &Value) -> Vec<Self> {
        let mistake = |(name, stored): (&String, &Value)| {
            Some((ClassicMistake::named(name)?, Tally::read(stored)))
        };
        let searcher = |(using, stored): (&String, &Value)| Self {
            using: using.clone(),
            tally: Tally::read(stored),
            mistakes: stored["mistakes"]
                .as_object()
                .into_iter()
                .flatten()
                .filter_map(mistake)
                .collect(),
        };
        record.as_object().into_iter().flatten().map(searcher).collect()
    }

    /// The mistakes that are not yet put right, the most often made first.
    fn due(&self) -> Vec<ClassicMistake> {
        let mut due: Vec<_> = self.mistakes.iter().filter(|(_, tally)| tally.is_due()).collect();
        due.sort_by_key(|(_, tally)| Reverse(tally.wrong));
        due.into_iter().map(|&(mistake, _)| mistake).collect()
    }
}

/// Mistakes come first, then a searcher that is not yet known, and then a new one. Of equals, it is
/// the `present` searcher.
pub(crate) fn advise<'a>(all: &'a [Practised], present: &'a str) -> Advice<'a> {
    let in_turn = || all.iter().filter(|one| one.using == present).chain(all);
    if let Some(one) = in_turn().find(|one| !one.due().is_empty()) {
        let due = one.due();
        let why = format!("Some of your answers were those of someone who {}.", due[0].habit);
        let mistakes = due.iter().map(|mistake| mistake.name).collect();
        return Advice { using: &one.using, mistakes, why };
    }
    let is_new = |using: &&str| all.iter().all(|one| one.using != *using);
    let after_present = SYLLABUS.iter().skip_while(|&&using| using != present);
    let (using, why) = if let Some(one) = in_turn().find(|one| one.tally.running < RIGHT_TO_KNOW) {
        let running = one.tally.running;
        (
            &*one.using,
            format!("Aim for {RIGHT_TO_KNOW} right answers in a row. You have {running}."),
        )
    } else if let Some(new) =
        [present].iter().chain(after_present).chain(&SYLLABUS).copied().find(is_new)
    {
        (new, "You have not practised it yet.".into())
    } else {
        (present, "Nothing is left to put right, so this is only to keep it fresh.".into())
    };
    Advice { using, mistakes: Vec::new(), why }
}
