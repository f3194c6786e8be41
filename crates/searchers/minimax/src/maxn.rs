use arad_game::{Multiplayer, Player};
use arad_search::{
    Algorithm, Bound, DecisionOf, Explored, Improvement, Node, Note, Observer, Outcome, Profile,
    Run, SearchError, Searcher, Source, Stop, pseudocode,
};
use rustc_hash::FxHashMap;

pseudocode! {
    pub const MAX_N = [
        "PAYOFFS(node):",
        "    if the game is over: return every player's payoff" => Leaf | Visit,
        "    if there is a table, and it holds node: return those payoffs" => Recall | Visit,
        "    for each child of node: find PAYOFFS(child)" => Expand,
        "    return those in which the player to move gets most" => BackUp,
    ];
}

impl<G: Multiplayer> Search<G> {
    /// Every player's payoff at `node`, and the move that `seat` makes there.
    fn payoffs<O: Observer<G>>(
        &mut self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        seat: usize,
    ) -> Result<(Vec<f64>, Option<G::Move>), Stop> {
        let game = run.game();
        let state = node.state();
        let side = if seat == self.root_seat { Player::Max } else { Player::Min };
        run.events().turn(node.id(), side);
        if game.is_goal(state) {
            return Ok((self.final_payoffs(run, node, seat)?, None));
        }
        if let Some(known) = self.recall(state, seat) {
            run.events().noted(node.id(), &|| note(seat, Some(known)));
            run.events().valued(node.id(), known[self.root_seat], Bound::Exact, Source::Table);
            return Ok((known.clone(), None));
        }
        run.events().noted(node.id(), &|| note(seat, None));
        let mut best: Option<(Vec<f64>, Option<G::Move>)> = None;
        for mv in run.expand(node)? {
            let child = run.child(node, &mv)?;
            let next = game.next_seat(state, &mv, seat);
            let (payoffs, _) = run.descend(|run| self.payoffs(run, &child, next))?;
            if best.as_ref().is_none_or(|(best, _)| payoffs.get(seat) > best.get(seat)) {
                best = Some((payoffs, Some(mv)));
            }
        }
        let (payoffs, mv) = best.ok_or_else(|| run.no_moves(node))?;
        if let Some(table) = &mut self.table {
            let state_bytes = run.weigh(table.len(), state);
            run.store(table.len() + 1, 3 * (state_bytes + 32) + 8 * payoffs.len())?;
            table.insert((state.clone(), seat), payoffs.clone());
        }
        run.events().noted(node.id(), &|| note(seat, Some(&payoffs)));
        run.events().valued(node.id(), payoffs[self.root_seat], Bound::Exact, Source::Children);
        Ok((payoffs, mv))
    }

    /// The payoffs of a game that is over, checked and counted.
    fn final_payoffs<O: Observer<G>>(
        &self,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        seat: usize,
    ) -> Result<Vec<f64>, Stop> {
        let (game, state) = (run.game(), node.state());
        let payoffs = game.payoffs(state, seat);
        if payoffs.len() <= seat.max(self.root_seat) || payoffs.len() != game.players() {
            let cause = format!("{} does not have a payoff for each player", game.label(state));
            return Err(SearchError::Unsupported(cause).into());
        }
        run.events().noted(node.id(), &|| note(seat, Some(&payoffs)));
        run.count_leaf(node, payoffs[self.root_seat])?;
        Ok(payoffs)
    }

    fn recall(&self, state: &G::State, seat: usize) -> Option<&Vec<f64>> {
        self.table.as_ref()?.get(&(state.clone(), seat))
    }
}

/// Tells a trace who moves at a node, and its payoffs once they are known.
fn note(seat: usize, payoffs: Option<&[f64]>) -> Note {
    Note::Payoffs { seat, payoffs: payoffs.map(Vec::from) }
}

/// The payoffs of each position, by state and seat to move.
type PayoffsByPosition<S> = FxHashMap<(S, usize), Vec<f64>>;

struct Search<G: Multiplayer> {
    table: Option<PayoffsByPosition<G::State>>,
    /// A node's one value is the payoff of this seat, which moves at the root.
    root_seat: usize,
}

impl<G: Multiplayer> Searcher<G> for MaxN {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let root = run.root()?;
        let root_seat = run.first_seat().unwrap_or(0);
        let mut search = Search { table: self.remembers.then(FxHashMap::default), root_seat };
        let (payoffs, best) = search.payoffs(run, &root, root_seat)?;
        let mut decision = run.decision(payoffs[root_seat], best.into_iter().collect());
        decision.payoffs = payoffs;
        Ok(Outcome::Found(decision))
    }

    fn profile(&self) -> Profile {
        let (complete, optimal) = ("if the tree is finite", "if all play for themselves");
        let profile = Profile::of(Algorithm::MaxN)
            .adding(self.remembers.then_some(Improvement::Table.into()))
            .pseudocode(MAX_N);
        profile.properties(
            complete,
            optimal,
            "O(b^m)",
            if self.remembers { "O(positions)" } else { "O(b·m)" },
        )
    }
}

/// Max^n, for any number of players: each takes the child that is best for themselves, and the
/// first of several that are equally good.
///
/// Its pseudocode is [`MAX_N`].
///
/// There is no `reached` test, unless [`table`](Self::table) adds one as a node is entered.
///
/// ```
/// # use {arad_heaps::HeapGame, arad_minimax::MaxN, arad_search::Searcher};
/// let game = HeapGame::subtraction([4], "1-3".parse()?).for_players(3)?;
/// assert_eq!(MaxN::new().search(&game)?.into_answer()?.payoffs, [1.0, 2.0, 0.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct MaxN {
    remembers: bool,
}

impl MaxN {
    /// Searches the whole tree.
    pub fn new() -> Self {
        Self::default()
    }

    /// Remembers the payoffs of each position, and so values it only once.
    pub fn table(self) -> Self {
        Self { remembers: true }
    }
}
