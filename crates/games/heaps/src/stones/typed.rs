//! Moves as people type them.

use arad_text::{number_word, quoted, whole_number};

/// A move as typed, not yet checked against the heaps.
pub(super) struct Request {
    pub adds: bool,
    /// Each heap's number, from 1, and the stones; None means all of them.
    pub parts: Vec<(u64, Option<u64>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// None means "all".
    Number(Option<u64>),
    From,
    Heap,
    Both,
}

/// The readings of `text`: one, or two where it gives a pair of bare numbers. `occupied` holds the
/// numbers of the heaps that have stones.
pub(super) fn read_requests(text: &str, occupied: &[u64]) -> Result<Vec<Request>, String> {
    use Word::{Both, From, Heap, Number};
    let puzzled =
        || format!("{} is not a move; type one such as \"take 2 from 1\"", quoted(text.trim()));
    let (mut adds, mut words) = (false, Vec::new());
    let spaced = text.to_lowercase().replace("heaps", "heap").replace("heap", "heap ");
    for word in spaced.split(|c: char| c.is_whitespace() || ",:;&+\"".contains(c)) {
        match word.trim_end_matches('.') {
            "" | "take" | "remove" | "stone" | "stones" | "and" | "the" | "each" | "of" | "i" => {}
            "add" | "put" => adds = true,
            "from" | "to" | "on" | "off" | "in" => words.push(From),
            "heap" | "pile" | "piles" | "row" | "rows" => words.push(Heap),
            "both" => words.push(Both),
            "all" | "everything" => words.push(Number(None)),
            digits if digits.ends_with(|c: char| c.is_ascii_digit()) => {
                words.push(Number(Some(whole_number(digits, "number")?)));
            }
            word => words.push(Number(Some(number_word(word).ok_or_else(puzzled)?))),
        }
    }
    let request = |parts| Request { adds, parts };
    if let [Heap, Number(Some(heap)), Number(stones)] = words[..] {
        return Ok(vec![request(vec![(heap, stones)])]);
    }
    // After an amount, "heap" does the work of "from".
    words.iter_mut().filter(|word| **word == Heap).for_each(|word| *word = From);
    words.dedup_by(|next, word| *word == From && *next == From);
    let parts = match words[..] {
        [Number(Some(a)), Number(Some(b))] => {
            return Ok(vec![request(vec![(b, Some(a))]), request(vec![(a, Some(b))])]);
        }
        [Number(stones)] if occupied.len() == 1 => vec![(occupied[0], stones)],
        [Number(_)] => return Err("say which heap, as in \"take 2 from 1\"".into()),
        [Number(stones), From, Both]
        | [Number(stones), From, Both, From]
        | [Number(stones), From]
            if occupied.len() == 2 && (words.len() > 2 || spaced.contains("each")) =>
        {
            occupied.iter().map(|&heap| (heap, stones)).collect()
        }
        [Number(stones), From, Number(Some(a)), Number(Some(b))]
        | [Number(stones), From, Number(Some(a)), From, Number(Some(b))] => {
            vec![(a, stones), (b, stones)]
        }
        [Number(stones), From, Number(Some(a)), Number(Some(b)), Number(Some(c))] => {
            vec![(a, stones), (b, stones), (c, stones)]
        }
        [] => return Err(puzzled()),
        _ => {
            let part = |words: &[Word]| match *words {
                [Number(stones), From, Number(Some(heap))] => Some((heap, stones)),
                _ => None,
            };
            words.chunks(3).map(part).collect::<Option<_>>().ok_or_else(puzzled)?
        }
    };
    Ok(vec![request(parts)])
}
