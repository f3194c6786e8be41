/// How closely a student's searcher must follow the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Agreement {
    /// What the reference promises and no more: a legal path whenever there is one, which for BFS
    /// has the fewest moves and for UCS and A* the least cost; or the same value, and
    /// a move that is worth it, if a move is given.
    Answers,
    /// Also the reference's algorithm, under any convention and any ties. In a game, the players
    /// simply alternate.
    Algorithm,
    /// The reference's answers, and its very order of expansion, or its leaves and its best move.
    Steps,
}

impl Agreement {
    /// A wrong answer says more than a wrong step, so all cases are tried for one of those first.
    pub(super) fn in_stages(self) -> impl Iterator<Item = Self> {
        [Self::Answers].into_iter().chain((self != Self::Answers).then_some(self))
    }
}
