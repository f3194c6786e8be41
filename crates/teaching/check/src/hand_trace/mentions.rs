//! The nodes that a list names, read with no idea of which should come next.

use super::names::{CLOSING, Names, OPENING};
use super::notation::Notation;
use super::typed_number::{TypedNumber, numbers_in, strip_number};

/// Words that stand for no node: the start's parent, or an empty frontier.
const NOTHING: [&str; 8] = ["null", "none", "nil", "nothing", "empty", "na", "Ø", "φ"];
/// Words that may stand between nodes, and say nothing that is marked.
const ASIDES: [&str; 20] = [
    "goal", "start", "found", "reached", "with", "at", "km", "cost", "total", "via", "from",
    "stop", "done", "end", "node", "state", "finally", "next", "is", "of",
];

/// Words beside a name that say what its numbers are. With any other, they may be anything.
const TAGS: [&str; 12] =
    ["g", "h", "f", "n", "d", "p", "cost", "total", "depth", "km", "via", "from"];
/// Beside a name, these say that it is not expanded after all.
const STRUCK_OUT: [&str; 8] = ["x", "✗", "×", "❌", "skip", "skipped", "repeat", "dropped"];

/// One node, as a student names it.
#[derive(Clone, Default)]
pub(super) struct Mention {
    pub label: String,
    /// Whatever numbers stand beside it.
    pub numbers: Vec<TypedNumber>,
    /// The node that it is said to come from.
    pub parent: Option<String>,
}

/// How much one item of a list may hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Items {
    /// One name each, as in a path, or in passes that each begin at the start.
    Names,
    /// Perhaps a pair of a node and its parent, or the whole path to a node.
    Nodes,
    /// The same, where a lone path is one item too.
    Entries,
}

/// What the shape of a list is told from.
pub(super) struct Reader<'a> {
    pub names: &'a Names,
    pub start: &'a str,
    pub is_edge: &'a dyn Fn(&str, &str) -> bool,
}

/// Where reading stopped.
pub(super) struct Stuck {
    pub piece: String,
    /// The names before it.
    pub read: Vec<String>,
}

enum Token {
    Name(Mention),
    Number(TypedNumber),
    Nothing,
}

/// A token, with the punctuation before it.
struct Piece<'t> {
    gap: &'t str,
    token: Token,
}

impl Reader<'_> {
    pub fn read(&self, text: &str, items: Items) -> Result<Vec<Mention>, Stuck> {
        let pieces = self.pieces(text)?;
        let groupings = [in_brackets(&pieces), between_commas(&pieces, items)];
        let mut groupings = groupings.into_iter().flatten().filter(|_| items != Items::Names);
        Ok(groupings
            .find_map(|groups| self.one_node_each(&groups))
            .unwrap_or_else(|| flat(&pieces)))
    }

    fn pieces<'t>(&self, text: &'t str) -> Result<Vec<Piece<'t>>, Stuck> {
        let notation = Notation::of(text, self.names);
        let mut pieces: Vec<Piece<'t>> = Vec::new();
        // A number that stands as an item of the list may be meant as a name.
        let may_be_beside = |gap: &str| {
            let is_bracketed = text.contains(OPENING) && !notation.names_may_be_numbers;
            is_bracketed
                || gap.contains(['=', ':'])
                || !(gap.contains(',') || notation.names_may_be_numbers)
        };
        let mut from = notation.strip_heading(text);
        let mut rest = from;
        while !rest.is_empty() {
            let gap = &from[..from.len() - rest.len()];
            let (word, after_word) = rest
                .split_at(rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len()));
            let is_among = |words: &[&str]| words.iter().any(|one| one.eq_ignore_ascii_case(word));
            // In `(A, g=4)`, g is no node even where G is one.
            let is_a_tag = matches!(word, "g" | "h" | "f")
                && after_word.trim_start().starts_with('=')
                && !self.names.all().any(|name| name == word);
            let named = if is_a_tag { None } else { notation.strip_any_name(rest) };
            let last = pieces.iter_mut().rev().find_map(|piece| match &mut piece.token {
                Token::Name(mention) => Some(mention),
                _ => None,
            });
            let bracket = rest.strip_prefix(OPENING).and_then(|inside| inside.split_once(CLOSING));
            // As in `A(1, B(2))`, a bracket that is out of place leaves no telling what goes with what.
            let named = named.filter(|(_, beside, _)| {
                !(beside.contains(',') && beside.contains(OPENING) && !beside.contains("(n"))
            });
            let (token, after) = if let Some((label, beside, after)) = named {
                let mention = self.mention(label, beside);
                match last.filter(|_| matches!(gap.trim(), "via" | "from")) {
                    _ if STRUCK_OUT.contains(&beside.trim())
                        && !self.names.all().any(|name| name == beside.trim()) =>
                    {
                        (Token::Nothing, after)
                    }
                    Some(last) => {
                        last.numbers.extend(mention.numbers);
                        last.parent = Some(mention.label);
                        (from, rest) = (after, after);
                        continue;
                    }
                    None => (Token::Name(mention), after),
                }
            } else if let Some((last, (beside, after))) =
                last.zip(bracket).filter(|_| gap.trim().is_empty())
            {
                // A second note, as in `B: 4 (via A)`.
                let Mention { numbers, parent, .. } = self.mention(&last.label, beside);
                last.numbers.extend(numbers);
                last.parent = last.parent.take().or(parent);
                (from, rest) = (after, after);
                continue;
            } else if let Some(after) = notation.skip_one(rest) {
                rest = after;
                continue;
            } else if let Some((number, after)) =
                strip_number(rest, false).filter(|_| may_be_beside(gap))
            {
                (Token::Number(number), after)
            } else if is_among(&NOTHING) {
                (Token::Nothing, after_word)
            } else if is_among(&ASIDES)
                || matches!(word, "g" | "h" | "f")
                    && after_word.trim_start().starts_with(['=', '(', ':', '+'])
            {
                rest = after_word;
                continue;
            } else if let Some(after) =
                rest.strip_prefix(['+', ':', '∅', '*', '✓', '✔', '✅', '!', '^'])
            {
                rest = after;
                continue;
            } else if let Some((label, beside, after)) = notation.strip_misspelt_name(rest) {
                (Token::Name(self.mention(label, beside)), after)
            } else {
                let piece = notation.next_item(rest, false).map_or(rest, |(piece, _)| piece);
                let read = flat(&pieces).into_iter().map(|mention| mention.label).collect();
                return Err(Stuck { piece: piece.into(), read });
            };
            pieces.push(Piece { gap, token });
            (from, rest) = (after, after);
        }
        let is_a_stray_number = |piece: &Piece<'_>| matches!(piece.token, Token::Number(_));
        if !pieces.is_empty() && pieces.iter().all(is_a_stray_number) {
            return Err(Stuck { piece: text.trim().into(), read: Vec::new() });
        }
        Ok(pieces)
    }

    /// Beside a name may stand numbers, and the node that it comes from, as in `B (via A, 4)`.
    fn mention(&self, label: &str, beside: &str) -> Mention {
        let words = beside.split([',', ';']).map(|part| {
            let leads = ["via", "from", "parent", "p=", ":", "="];
            leads.iter().fold(part.trim(), |part, lead| part.trim_start_matches(lead).trim())
        });
        let is_a_name = |word: &&str| self.names.all().any(|name| name == *word);
        let parent = words.filter(|word| strip_number(word, false).is_none()).find(is_a_name);
        let numbers = numbers_in(&parent.map_or(beside.into(), |name| beside.replace(name, "")));
        let is_known = |word: &str| {
            let is_a_path = word.chars().all(char::is_uppercase);
            is_a_path
                || TAGS.contains(&&*word.to_lowercase())
                || parent.is_some_and(|name| name.contains(word))
        };
        if beside.split(|letter: char| !letter.is_alphabetic()).all(is_known) {
            Mention { label: label.into(), numbers, parent: parent.map(String::from) }
        } else {
            Mention { label: label.into(), ..Mention::default() }
        }
    }

    /// Reads each group as a path or a pair, if the problem's edges bear that out.
    fn one_node_each(&self, groups: &[&[Piece<'_>]]) -> Option<Vec<Mention>> {
        let (mut mentions, mut walks, mut strays) = (Vec::new(), 0, 0);
        for group in groups {
            let mut names = flat(group);
            let is_from_start = names.first().is_some_and(|first| first.label == self.start);
            let is_walk = |names: &[Mention]| {
                names.windows(2).all(|pair| (self.is_edge)(&pair[0].label, &pair[1].label))
            };
            if !is_from_start {
                names.reverse();
                if names.len() > 2 && names[0].label != self.start {
                    return None;
                }
            }
            let numbers = names.iter().flat_map(|name| name.numbers.clone()).collect();
            match &names[..] {
                [] => {}
                [alone] => mentions.push(alone.clone()),
                [.., parent, node] => {
                    *(if is_walk(&names) { &mut walks } else { &mut strays }) += 1;
                    let parent = Some(parent.label.clone());
                    mentions.push(Mention { label: node.label.clone(), numbers, parent });
                }
            }
        }
        (walks > strays).then_some(mentions)
    }
}

/// The groups of `(A, S), (B, A)` or `[S, A], [S, B]`. None if one bracket holds the whole list.
fn in_brackets<'p, 't>(pieces: &'p [Piece<'t>]) -> Option<Vec<&'p [Piece<'t>]>> {
    let is_number = |piece: &Piece<'_>| matches!(piece.token, Token::Number(_));
    let opens = |piece: &Piece<'_>| piece.gap.contains(OPENING);
    // A number goes with the bracket beside it, as in `([S, A], 4)` and `(4, [S, A])`.
    let goes_on = |one: &Piece<'_>, next: &Piece<'_>| {
        let is_apart = next.gap.contains(CLOSING) && opens(next);
        !is_apart
            && (is_number(next) || is_number(one) || !next.gap.contains(CLOSING) && !opens(next))
    };
    let groups: Vec<_> = pieces.chunk_by(goes_on).collect();
    let is_nested =
        pieces.first()?.gap.matches(OPENING).count() > 1 || pieces.iter().skip(1).any(opens);
    (is_nested || pieces.iter().any(is_number) && groups.len() > 1).then_some(groups)
}

/// The groups of `S, S-A, S-A-B`, in which commas part the items and something else joins names.
fn between_commas<'p, 't>(pieces: &'p [Piece<'t>], items: Items) -> Option<Vec<&'p [Piece<'t>]>> {
    let is_joined = |piece: &Piece<'_>| {
        !piece.gap.contains([',', ';', '\n', '|']) || matches!(piece.token, Token::Number(_))
    };
    let groups: Vec<_> = pieces.chunk_by(|_, next| is_joined(next)).collect();
    let labels =
        |group: &[Piece<'_>]| flat(group).into_iter().map(|one| one.label).collect::<Vec<_>>();
    let firsts: Vec<_> = groups.iter().map(|group| labels(group).into_iter().next()).collect();
    let is_alike = firsts.windows(2).all(|pair| pair[0] == pair[1]);
    let is_spaced = pieces.iter().skip(1).any(|piece| piece.gap == " ");
    (is_alike && (groups.len() > 1 || items == Items::Entries && !is_spaced)).then_some(groups)
}

/// One mention for each name. A number on its own goes with the name before it, or with the one
/// after it if the list or a bracket begins with it.
fn flat(pieces: &[Piece<'_>]) -> Vec<Mention> {
    let numbers_lead = matches!(pieces.first(), Some(Piece { token: Token::Number(_), .. }));
    let (mut mentions, mut waiting) = (Vec::<Mention>::new(), Vec::new());
    for Piece { token, .. } in pieces {
        match (token, mentions.last_mut()) {
            (Token::Name(mention), _) => {
                let mut mention = mention.clone();
                mention.numbers.append(&mut waiting);
                mentions.push(mention);
            }
            (&Token::Number(number), Some(last)) if !numbers_lead => last.numbers.push(number),
            (&Token::Number(number), _) => waiting.push(number),
            (Token::Nothing, _) => {}
        }
    }
    mentions
}
