//! The list of moves that a person chooses from.

use std::fmt;

use arad_tables::side_by_side;
use arad_text::is_drawing;

const MOST_LISTED: usize = 100;
const WIDTH: usize = 80;

pub(crate) struct Menu<M> {
    moves: Vec<(M, String)>,
    has_more: bool,
    /// Moves that are themselves numbers get no others, or "2" could mean two things.
    is_numbered: bool,
}

impl<M: Clone> Menu<M> {
    pub fn new(moves: impl Iterator<Item = M>, name: impl Fn(&M) -> String) -> Self {
        let mut named = moves.map(|mv| (mv.clone(), name(&mv)));
        let moves: Vec<_> = named.by_ref().take(MOST_LISTED).collect();
        let is_a_number = |name: &str| {
            name.trim_matches(|letter| "\"'()[]".contains(letter)).parse::<i128>().is_ok()
        };
        let is_numbered = !moves.iter().any(|(_, name)| is_a_number(name));
        Self { moves, has_more: named.next().is_some(), is_numbered }
    }

    /// The move whose number is `text`.
    pub fn chosen(&self, text: &str) -> Option<M> {
        let number: usize = text.trim_end_matches([')', '.']).parse().ok()?;
        let (mv, _) = self.moves.get(number.checked_sub(1)?).filter(|_| self.is_numbered)?;
        Some(mv.clone())
    }
}

impl<M> fmt::Display for Menu<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |((_, name), number): (&(M, String), usize)| match self.is_numbered {
            true if is_drawing(name) => format!("{number})\n{name}"),
            true => format!("{number}) {name}"),
            false => name.clone(),
        };
        let entries = self.moves.iter().zip(1..).map(entry);
        let entries: Vec<String> = entries.chain(self.has_more.then(|| "…".into())).collect();
        writeln!(f, "Moves:")?;
        side_by_side(&entries, "   ", WIDTH).iter().try_for_each(|line| writeln!(f, "  {line}"))
    }
}
