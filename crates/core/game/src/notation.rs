use crate::Game;

/// A typed move is looked for among this many.
const MOST_MOVES: usize = 100_000;
const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];

/// How a game is shown to a person at play, and how their moves are read.
///
/// `played` is the moves so far, for a notation that depends on more than the state.
pub trait Notation<G: Game> {
    /// The position, on as many lines as it needs.
    fn show(&self, game: &G, _played: &[G::Move], state: &G::State) -> String {
        game.label(state).trim_matches(['\r', '\n']).into()
    }

    /// The rules, and how to type a move.
    fn help(&self, _game: &G, _state: &G::State) -> String {
        "Type a move, or the position that it leads to.".into()
    }

    /// Whether a person is offered a list of the moves at each turn.
    fn lists_moves(&self) -> bool {
        false
    }

    /// A move in words.
    fn describe(&self, game: &G, _played: &[G::Move], state: &G::State, mv: &G::Move) -> String {
        game.move_label(state, mv)
    }

    /// The legal move that `text` names, or a sentence on why it names none.
    fn read(
        &self,
        game: &G,
        _played: &[G::Move],
        state: &G::State,
        text: &str,
    ) -> Result<G::Move, String> {
        let (text, moves) = (text.trim(), || game.moves(state).take(MOST_MOVES));
        let name = |mv: &G::Move| game.move_label(state, mv);
        let position = |mv: &G::Move| game.label(&game.apply(state, mv));
        let is_exactly = |label: &str, text: &str| label.trim_matches('"') == text;
        for matches in [is_exactly, is_loosely] {
            for naming in [&name as &dyn Fn(&G::Move) -> String, &position] {
                let mut named = moves().filter(|mv| matches(&naming(mv), text));
                let Some(first) = named.next() else { continue };
                return match named.find(|other| naming(other) != naming(&first)) {
                    Some(other) => {
                        Err(format!("{text:?} could mean {} or {}", name(&first), name(&other)))
                    }
                    None => Ok(first),
                };
            }
        }
        let some: Vec<String> = moves().take(12).map(|mv| name(&mv)).collect();
        Err(format!("{text:?} is not a move here; the moves include {}", some.join(", ")))
    }
}

/// Whether `text` is `label` but for letter case, spaces, commas and quotes, or with no brackets.
fn is_loosely(label: &str, text: &str) -> bool {
    let without_brackets = words(&label.replace(BRACKETS, " "));
    words(label) == words(text) || without_brackets == words(text.trim_matches(BRACKETS))
}

/// The words and numbers of `text`, and each other sign alone.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in text.to_lowercase().chars() {
        match letter {
            ',' | '"' | '\'' => spaced.push(' '),
            _ if letter.is_alphanumeric() => spaced.push(letter),
            _ => spaced.extend([' ', letter, ' ']),
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// The notation that any game has: its own labels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Labels;

impl<G: Game> Notation<G> for Labels {
    fn lists_moves(&self) -> bool {
        true
    }
}
