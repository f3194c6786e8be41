//! A list of states or leaves, as a student types it.

use super::names::{CLOSING, Names, OPENING, is_boundary};
use super::typed_number::{DASHES, TypedNumber, numbers_in, strip_number};
use crate::listing::Item;

const MOST_ITEMS_READ: usize = 20;
const QUOTES: [char; 7] = ['"', '\'', '`', '‘', '’', '“', '”'];
const FILLERS: [&str; 3] = ["then", "and", "to"];
/// Words that head a list, or one pass of it, when a colon follows.
const HEADINGS: [&str; 18] = [
    "order",
    "expanded",
    "visited",
    "leaves",
    "pruned",
    "path",
    "answer",
    "limit",
    "depth",
    "iteration",
    "pass",
    "step",
    "level",
    "bound",
    "threshold",
    "l",
    "d",
    "f",
];

/// The other words of a label such as `BFS order:` or `The path is`, with spaces between.
const LABEL_WORDS: &str = "the my final of in by closed open frontier fringe queue stack set traversal found solution route goal result ans node nodes states \
    leaf values expansion expansions explored evaluated assignments list sequence search best shortest \
    cheapest optimal bfs dfs ucs dls ids a* astar ida* greedy rbfs alpha-beta minimax backtracking";
const LONGEST_LABEL: usize = 60;

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;&→⇒⟶➔>=|/\u{200b}\u{feff}".contains(letter)
}

/// Whether commas or the like part the items. Those inside names, as in `(1,2) (1,3)`, do not.
fn has_signs_between(typed: &str, names: &Names) -> bool {
    let is_inside_names =
        typed.matches(OPENING).count() > 1 && names.all().any(|name| name.starts_with(OPENING));
    let mut depth = 0;
    typed.chars().any(|letter| {
        depth += i32::from(OPENING.contains(&letter)) - i32::from(CLOSING.contains(&letter));
        ",;>→".contains(letter) && (depth == 0 || !is_inside_names)
    })
}

/// Why the next item is not the one wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Miss {
    /// It is something else, or the list has ended.
    Item,
    /// It is, but a number beside it is wrong.
    Number,
}

/// How one list is written, as far as the whole of it and the problem's names show.
#[allow(clippy::struct_excessive_bools)]
pub(super) struct Notation<'a> {
    names: &'a Names,
    spaces_part: bool,
    is_numbered: bool,
    lacks_brackets: bool,
    names_are_letters: bool,
    /// Whether `SABG` is four names. Among names that have commas between, it is a slip.
    may_run_together: bool,
    names_have_brackets: bool,
    pub names_may_be_numbers: bool,
}

impl<'a> Notation<'a> {
    pub fn of(typed: &str, names: &'a Names) -> Self {
        let names_are_letters = names.all().all(|name| name.chars().count() == 1);
        // In "s then p then g", "then" is a word even if T, H, E and N are all names.
        let words: Vec<&str> = typed.split_whitespace().collect();
        let is_filler =
            |word: &&str| FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word));
        let has_fillers = words.len() >= 3 && words[1..words.len() - 1].iter().any(is_filler);
        let single = typed.split(',').filter(|item| item.trim().chars().count() == 1).count();
        Self {
            may_run_together: names_are_letters
                && !has_fillers
                && 2 * single <= typed.split(',').count(),
            names,
            spaces_part: !has_signs_between(typed, names),
            is_numbered: ["1. ", "1) ", "1.\t", "(1) "]
                .iter()
                .any(|first| typed.trim_start().starts_with(first)),
            lacks_brackets: !typed.contains(OPENING),
            names_are_letters,
            names_have_brackets: names.all().any(|name| name.starts_with(OPENING)),
            names_may_be_numbers: names.all().any(|name| name.starts_with(char::is_numeric)),
        }
    }

    /// What follows `item`, if that comes next in `text`.
    pub fn strip<'t>(&self, text: &'t str, item: &Item, by_value: bool) -> Result<&'t str, Miss> {
        let (beside, rest) = self.split_item(text, item, by_value).ok_or(Miss::Item)?;
        let is_right = |number: &TypedNumber| item.numbers.iter().any(|&right| number.is(right));
        if numbers_in(beside).iter().all(is_right) { Ok(rest) } else { Err(Miss::Number) }
    }

    /// What is written beside `item`, and what follows that, if the item comes next in `text`.
    pub fn split_item<'t>(
        &self,
        mut text: &'t str,
        item: &Item,
        by_value: bool,
    ) -> Option<(&'t str, &'t str)> {
        loop {
            let stripped = match item.value.filter(|_| by_value) {
                _ if self.strip_numbering(text).or_else(|| self.strip_label(text)).is_some() => {
                    None
                }
                Some(value) => self.strip_value(text, value),
                None => self.strip_name(text, &item.label),
            };
            if let Some(rest) = stripped {
                let (beside, rest) = self.split_annotation(rest, by_value);
                // A dash that touches an item parts it from the next, and is no minus sign.
                return Some((beside, rest.strip_prefix(DASHES).unwrap_or(rest)));
            }
            text = self.skip_one(text)?;
        }
    }

    /// `text` from its next item on.
    pub fn skip<'t>(&self, mut text: &'t str) -> &'t str {
        while let Some(rest) = self.skip_one(text) {
            text = rest;
        }
        text
    }

    /// The next item as it was typed, if there is one, and what follows it.
    pub fn next_item<'t>(&self, text: &'t str, by_value: bool) -> Option<(&'t str, &'t str)> {
        let text = self.skip(text);
        let first = text.chars().next()?;
        let mut depth = 0;
        let ends = |&(at, letter): &(usize, char)| {
            depth += i32::from(OPENING.contains(&letter)) - i32::from(CLOSING.contains(&letter));
            let is_dash = at > 0
                && DASHES.contains(&letter)
                && (by_value || self.names_are_letters || text[at..].starts_with("->"));
            let parts = is_separator(letter)
                && !"=/".contains(letter)
                && (by_value || self.spaces_part || self.names_are_letters || letter != ' ');
            depth < 0 || (depth == 0 && (is_dash || parts))
        };
        let (item, rest) =
            text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at));
        let is_run = self.may_run_together
            && !by_value
            && item.chars().all(|letter| self.names.has(&letter.to_string()));
        Some(if is_run || item.is_empty() {
            text.split_at(first.len_utf8())
        } else {
            (item.trim_end(), rest)
        })
    }

    /// Whether each of the next items means something in this problem.
    pub fn is_readable(&self, mut text: &str, by_value: bool) -> bool {
        for _ in 0..MOST_ITEMS_READ {
            text = self.skip(text);
            if text.is_empty() {
                break;
            }
            let after_number = strip_number(text, false)
                .map(|(_, rest)| rest)
                .filter(|rest| by_value && is_boundary("0", rest));
            let after_name = || {
                let rests = self.names.all().filter_map(|name| self.strip_name(text, name));
                rests.filter(|rest| rest.len() < text.len()).min_by_key(|rest| rest.len())
            };
            let Some(rest) = after_number.or_else(after_name) else { return false };
            let (_, rest) = self.split_annotation(rest, by_value);
            text = rest.strip_prefix(DASHES).unwrap_or(rest);
        }
        true
    }

    /// The longest name that `text` begins with, what is written beside it, and what follows.
    pub fn strip_any_name<'t>(&self, text: &'t str) -> Option<(&'a str, &'t str, &'t str)> {
        let is_heading = self.strip_numbering(text).or_else(|| self.strip_label(text)).is_some();
        if is_heading || text.starts_with([' ', ',', ';']) {
            return None;
        }
        let named = self.names.all().filter_map(|name| Some((name, self.strip_name(text, name)?)));
        let (name, rest) =
            named.filter(|(_, rest)| rest.len() < text.len()).min_by_key(|(_, rest)| rest.len())?;
        Some(self.with_annotation(name, rest))
    }

    /// The same for a name that is a letter or two out, and like no other.
    pub fn strip_misspelt_name<'t>(&self, text: &'t str) -> Option<(&'a str, &'t str, &'t str)> {
        let word_end = |from: usize| {
            text[from..]
                .find(|letter: char| !letter.is_alphanumeric())
                .map_or(text.len(), |at| from + at)
        };
        let first = word_end(0);
        let second = text[first..].starts_with([' ', '_']).then(|| word_end(first + 1));
        let misspelt =
            |end| Some(self.with_annotation(self.names.misspelt(&text[..end])?, &text[end..]));
        second.and_then(misspelt).or_else(|| misspelt(first))
    }

    fn with_annotation<'t>(&self, name: &'a str, rest: &'t str) -> (&'a str, &'t str, &'t str) {
        let (beside, rest) = self.split_annotation(rest, false);
        (name, beside, rest.strip_prefix(DASHES).unwrap_or(rest))
    }

    /// What follows the words that head a whole list, such as `Path from S to G:`.
    pub fn strip_heading<'t>(&self, text: &'t str) -> &'t str {
        let is_prose = |word: &str| {
            word.chars().count() > 2
                && word.chars().all(char::is_alphabetic)
                && word.chars().any(char::is_lowercase)
                && self.strip_any_name(word).or_else(|| self.strip_misspelt_name(word)).is_none()
        };
        let is_heading = |heading: &str| {
            !heading.contains([',', ';', '→', '>', '[', '{', '\n'])
                && heading.split([' ', '-']).take(2).any(is_prose)
                && heading.matches('(').count() == heading.matches(')').count()
        };
        let split =
            [":", "=", " is ", " are "].into_iter().filter_map(|sign| text.split_once(sign));
        split.into_iter().find(|(heading, _)| is_heading(heading)).map_or(text, |(_, rest)| rest)
    }

    /// What follows a label, such as `A* path:` or `The order is`.
    fn strip_label<'t>(&self, text: &'t str) -> Option<&'t str> {
        let mut places = text.char_indices().take(LONGEST_LABEL).map(|(at, _)| text.split_at(at));
        let (label, rest) = places.find_map(|(label, rest)| {
            let signs = [":", "=", " is ", " is:", " are ", " are:"];
            Some((label, signs.iter().find_map(|sign| rest.strip_prefix(sign))?))
        })?;
        let is_known = |word: &str| {
            let mut known = LABEL_WORDS.split(' ').chain(HEADINGS).filter(|known| known.len() > 1);
            known.any(|known| known.eq_ignore_ascii_case(word)) && !self.names.has(word)
        };
        (label.starts_with(char::is_alphabetic) && label.split_whitespace().all(is_known))
            .then_some(rest)
    }

    /// Whether `text` begins with names that are run together, as in `SABG`, and not with a word.
    fn is_run_of_names(&self, text: &str) -> bool {
        let mut run = text.chars().take_while(|letter| letter.is_alphabetic());
        self.may_run_together
            && run.all(|letter| letter.is_uppercase() || self.names.has(&letter.to_string()))
    }

    fn strip_value<'t>(&self, text: &'t str, value: f64) -> Option<&'t str> {
        // `1,5` is one number only where it stands apart from its neighbours.
        let stands_apart = |rest: &&str| {
            !rest.strip_prefix(',').is_some_and(|rest| rest.starts_with(char::is_numeric))
                && !self.spaces_part
        };
        let read = |has_commas| {
            strip_number(text, has_commas)
                .filter(|(number, rest)| number.is(value) && is_boundary("0", rest))
                .map(|(_, rest)| rest)
        };
        read(false).or_else(|| read(true).filter(stands_apart).filter(|_| value.fract() != 0.0))
    }

    fn strip_name<'t>(&self, text: &'t str, label: &str) -> Option<&'t str> {
        let is_whole = |rest: &&str| {
            let is_next_word = self.spaces_part && rest.starts_with(' ');
            (self.is_run_of_names(text) || is_boundary(label, rest))
                && (is_next_word || !self.names.has_longer(text, label))
        };
        let without_brackets = || {
            let inside = label
                .strip_prefix(OPENING)?
                .strip_suffix(CLOSING)
                .filter(|inside| self.lacks_brackets && !inside.is_empty())?;
            self.names
                .strip(text, inside)
                .filter(|rest| is_boundary(inside, rest) && !rest.trim_start().starts_with(','))
        };
        self.names
            .strip(text, label)
            .filter(is_whole)
            .or_else(without_brackets)
            .or_else(|| self.names.strip_short_form(text, label))
    }

    /// Splits off what is written beside an item: `(4)`, `[g=4]`, `:4`, or the `, 4)` of a pair.
    fn split_annotation<'t>(&self, text: &'t str, by_value: bool) -> (&'t str, &'t str) {
        let text = text.trim_start_matches(QUOTES);
        let spaced = text.trim_start_matches(' ');
        let may_open = !self.names_have_brackets && self.strip_numbering(spaced).is_none();
        if let Some(parts) = spaced
            .strip_prefix(OPENING)
            .filter(|_| may_open)
            .and_then(|rest| rest.split_once(CLOSING))
        {
            return parts;
        }
        let may_be_an_item = by_value || self.names_may_be_numbers;
        let after_sign =
            spaced.strip_prefix([':', '=', '_']).filter(|_| !by_value).map(str::trim_start);
        let in_pair = spaced.strip_prefix(',').map(str::trim_start).filter(|rest| {
            strip_number(rest, false).is_some_and(|(_, rest)| rest.starts_with(')'))
        });
        let bare = in_pair.or(Some(spaced).filter(|rest| {
            rest.starts_with(char::is_numeric) && self.strip_numbering(rest).is_none()
        }));
        let start = after_sign.or(bare.filter(|_| !may_be_an_item));
        match start.and_then(|start| Some((start, strip_number(start, false)?.1))) {
            Some((start, rest)) => (&start[..start.len() - rest.len()], rest),
            None => ("", text),
        }
    }

    /// What follows the `2.` or `2)` of a numbered list.
    fn strip_numbering<'t>(&self, text: &'t str) -> Option<&'t str> {
        let digits = text.strip_prefix('(').unwrap_or(text);
        let rest = digits.trim_start_matches(char::is_numeric);
        rest.strip_prefix(['.', ')'])?
            .strip_prefix([' ', '\t'])
            .filter(|_| self.is_numbered && rest.len() < digits.len())
    }

    /// What follows one piece of punctuation, a heading such as `limit 2:`, or a word such as `then`.
    pub fn skip_one<'t>(&self, text: &'t str) -> Option<&'t str> {
        let first = text.chars().next()?;
        let rest = &text[first.len_utf8()..];
        let (word, after_word) =
            text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
        let is_among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        let is_punctuation = match first {
            _ if DASHES.contains(&first) || first == '.' => strip_number(text, false).is_none(),
            _ if OPENING.contains(&first) => {
                !self.names_have_brackets
                    || rest.trim_start_matches([' ', '\'', '"']).starts_with(OPENING)
            }
            _ => {
                is_separator(first)
                    || QUOTES.contains(&first)
                    || CLOSING.contains(&first)
                    || "•…".contains(first)
            }
        };
        let after_heading = || {
            let rest = after_word
                .trim_start_matches(|letter: char| letter.is_numeric() || " =≤<.".contains(letter));
            // A lone letter with no number is more likely a name.
            rest.strip_prefix(':').filter(|_| {
                is_among(&HEADINGS)
                    && (word.len() > 1
                        || after_word.starts_with(['=', ' ']) && rest.len() + 1 < after_word.len())
            })
        };
        let is_filler = is_among(&FILLERS) && !self.names.has(word) && !self.is_run_of_names(word);
        self.strip_numbering(text)
            .or(is_punctuation.then_some(rest))
            .or_else(after_heading)
            .or_else(|| self.strip_label(text))
            .or(is_filler.then_some(after_word))
    }
}
