use arad_game::{Player, TwoPlayer};
use arad_search::{
    Algorithm, Bound, DecisionOf, Explored, Node, Observer, Outcome, Profile, Run, SearchError,
    Searcher, Source, Stop, pseudocode,
};

use crate::memo::{Memo, Valuation};

pseudocode! {
    pub const SOLVE = [
        "SOLVE(position):",
        "    if position is in the memo: return its value" => Recall | Visit,
        "    if the game is over: value ← its payoff" => Leaf | Visit,
        "    otherwise, for each child of position: find SOLVE(child)" => Expand,
        "        value ← the best of those for the player to move" => Return,
        "    put value in the memo, and return it" => BackUp | AfterLeaf,
    ];
}

struct PerfectPlay;

impl<G: TwoPlayer> Valuation<G> for PerfectPlay {
    type Turn = Player;
    type Value = Stored;

    fn key(game: &G, player: Player) -> Player {
        if game.is_impartial() { Player::Max } else { player }
    }

    #[inline(always)]
    fn slot(game: &G, state: &G::State, player: Player) -> Option<usize> {
        let slot = game.memo_slot(state)?;
        if game.is_impartial() {
            Some(slot)
        } else {
            slot.checked_mul(2).map(|slot| slot + player as usize)
        }
    }

    fn evaluate<O: Observer<G>>(
        memo: &mut Memo<G, Self>,
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
    ) -> Result<Stored, Stop> {
        if let Some(payoff) = run.leaf_value(node, player, None)? {
            return Ok(Stored::of(Solution { value: payoff * player.wins(), plies: 0 }));
        }
        run.refuse_chance(node, player)?;
        let mut best: Option<Solution> = None;
        for mv in run.expand(node)? {
            let next = run.game().next_player(node.state(), &mv, player);
            let reply = memo.child_value(run, node, &mv, next)?.solution();
            let solution = reply.a_move_earlier(player, next);
            if best.is_none_or(|best| solution.is_better_than(best)) {
                best = Some(solution);
            }
        }
        let best = best.ok_or_else(|| run.no_moves(node))?;
        run.events().valued(node.id(), best.value * player.wins(), Bound::Exact, Source::Children);
        Ok(Stored::of(best))
    }

    fn recall<O: Observer<G>>(
        run: &mut Run<'_, G, O>,
        node: &Node<'_, G>,
        player: Player,
        known: &Stored,
    ) {
        run.events().turn(node.id(), player);
        let value = known.solution().value * player.wins();
        run.events().valued(node.id(), value, Bound::Exact, Source::Table);
    }
}

/// What perfect play makes of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The payoff of the player to move: positive for a win.
    pub value: f64,
    /// The moves left, if the winner hurries and the loser stalls.
    pub plies: u64,
}

impl Solution {
    #[inline(always)]
    fn is_better_than(self, other: Self) -> bool {
        let is_better_timed =
            if other.value > 0.0 { self.plies < other.plies } else { self.plies > other.plies };
        // `|` and `&` leave a single branch, which is nearly always false and so is well predicted.
        #[allow(clippy::needless_bitwise_bool)]
        {
            (self.value > other.value) | ((self.value == other.value) & is_better_timed)
        }
    }

    /// This solution, for a position where `next` moves, as `mover` sees it a move earlier.
    #[inline(always)]
    fn a_move_earlier(self, mover: Player, next: Player) -> Self {
        Self {
            value: if mover == next { self.value } else { 0.0 - self.value },
            plies: self.plies + 1,
        }
    }
}

/// A [`Solution`] that can be hashed, as its value is held as bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stored(u64, u64);

impl Stored {
    fn of(solution: Solution) -> Self {
        Self(solution.value.to_bits(), solution.plies)
    }

    #[inline(always)]
    fn solution(self) -> Solution {
        Solution { value: f64::from_bits(self.0), plies: self.1 }
    }
}

/// Solves any finite two-player game, and remembers what it has solved.
///
/// It never evaluates a position twice, and reports a cycle rather than follow it. One solver
/// serves one set of rules, from as many starts as you like.
///
/// ```
/// # use {arad_heaps::HeapGame, arad_search::Run, arad_solver::Solver};
/// let solution = Solver::new().solve(Run::new(&HeapGame::new([5, 3])))?;
/// assert_eq!((solution.value, solution.plies), (-1.0, 5));
/// # Ok::<(), arad_search::SearchError>(())
/// ```
pub struct Solver<G: TwoPlayer>(Memo<G, PerfectPlay>);

impl<G: TwoPlayer> Default for Solver<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: TwoPlayer> Solver<G> {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Self(Memo::new())
    }

    /// Solves the position that `run` starts from, and everything reachable from it.
    pub fn solve<O: Observer<G>>(&mut self, run: Run<'_, G, O>) -> Result<Solution, SearchError> {
        run.complete(|run| self.solve_root(run))
    }

    fn solve_root<O: Observer<G>>(&mut self, run: &mut Run<'_, G, O>) -> Result<Solution, Stop> {
        self.0.root_value(run, run.first_player()).map(Stored::solution)
    }

    /// The number of positions solved so far.
    pub fn positions(&self) -> usize {
        self.0.len()
    }

    /// Every position solved so far, with its player to move, in no particular order.
    pub fn solutions(&self) -> impl Iterator<Item = (&G::State, Player, Solution)> {
        self.0.iter().map(|(state, player, stored)| (state, player, stored.solution()))
    }

    /// The solution of a position, if it has been solved.
    pub fn known(&self, game: &G, state: &G::State, to_move: Player) -> Option<Solution> {
        self.0.get(game, state, to_move).map(|stored| stored.solution())
    }

    /// Each move from a solved position, and what it is worth to the player who makes it.
    pub fn options(
        &self,
        game: &G,
        state: &G::State,
        mover: Player,
    ) -> impl Iterator<Item = (G::Move, Solution)> {
        game.moves(state).filter(|_| !game.is_goal(state)).filter_map(move |mv| {
            let next = game.next_player(state, &mv, mover);
            let solution = self.known(game, &game.apply(state, &mv), next)?;
            Some((mv, solution.a_move_earlier(mover, next)))
        })
    }

    /// From a solved position, the first move that wins fastest, or failing that loses slowest.
    pub fn best_move(&self, game: &G, state: &G::State, mover: Player) -> Option<G::Move> {
        let solution = self.known(game, state, mover)?;
        self.options(game, state, mover).find(|(_, option)| *option == solution).map(|(mv, _)| mv)
    }
}

/// The [`Solver`] as a searcher, to compare with the others.
///
/// Its pseudocode is [`SOLVE`].
///
/// The memo is the `reached` test. It is consulted in `Memo::child_value`, as each child is generated.
///
/// ```
/// # use {arad_heaps::HeapGame, arad_search::Searcher, arad_solver::Memoised};
/// let report = Memoised::new().search(&HeapGame::new([30, 30]))?;
/// assert_eq!(report.counters.expanded + report.counters.leaves, 496);
/// # Ok::<(), arad_search::SearchError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Memoised;

impl Memoised {
    /// A searcher that starts each search with an empty memo.
    pub fn new() -> Self {
        Self
    }
}

impl<G: TwoPlayer> Searcher<G> for Memoised {
    type Answer = DecisionOf<G>;

    fn explore<O: Observer<G>>(&self, run: &mut Run<'_, G, O>) -> Explored<DecisionOf<G>> {
        let (game, mut solver) = (run.game(), Solver::new());
        let (mut state, mut player) = (run.start(), run.first_player());
        let value = solver.solve_root(run)?.value * player.wins();
        let mut line = Vec::new();
        while let Some(mv) = solver.best_move(game, &state, player) {
            (state, player) = (game.apply(&state, &mv), game.next_player(&state, &mv, player));
            line.push(mv);
        }
        Ok(Outcome::Found(run.decision(value, line)))
    }

    fn profile(&self) -> Profile {
        let (complete, optimal) = ("if the game is finite", "against an optimal opponent");
        Profile::of(Algorithm::Solver).pseudocode(SOLVE).properties(
            complete,
            optimal,
            "O(b·positions)",
            "O(positions)",
        )
    }
}
