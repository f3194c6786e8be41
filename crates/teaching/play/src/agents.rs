use arad_game::{Game, Player, TwoPlayer};
use arad_search::{Answer, AnySearcher, Budget, Counters, Dice, Run, SearchError, Searcher};
use arad_solver::Solver;

/// A random player chooses among this many moves at most.
const MOST_MOVES: usize = 100_000;

/// A computer player.
pub trait Agent<G: Game> {
    /// What to call it.
    fn name(&self) -> String;

    /// Its move for `seat` in `state`, where the game is not over.
    fn choose(&mut self, game: &G, state: &G::State, seat: usize) -> Result<G::Move, SearchError>;

    /// Its name with its settings, to tell it from another of the same name.
    fn full_name(&self) -> String {
        self.name()
    }

    /// What its latest move took, if it searched.
    fn effort(&self) -> Option<Counters> {
        None
    }
}

fn no_moves<G: Game>(game: &G, state: &G::State) -> SearchError {
    SearchError::NoMoves(game.label(state))
}

/// Plays a legal move at random.
#[derive(Clone, Debug)]
pub struct Random(Dice);

impl Random {
    /// The same seed plays the same way.
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }
}

impl<G: Game> Agent<G> for Random {
    fn name(&self) -> String {
        "random".into()
    }

    fn choose(&mut self, game: &G, state: &G::State, _: usize) -> Result<G::Move, SearchError> {
        let chosen = self.0.below(game.moves(state).take(MOST_MOVES).count());
        game.moves(state).nth(chosen).ok_or_else(|| no_moves(game, state))
    }
}

/// Plays chance's moves, by their weights.
pub(crate) struct Chance(pub Dice);

impl<G: TwoPlayer> Agent<G> for Chance {
    fn name(&self) -> String {
        "chance".into()
    }

    fn choose(&mut self, game: &G, state: &G::State, _: usize) -> Result<G::Move, SearchError> {
        let weights: Vec<f64> =
            game.moves(state).take(MOST_MOVES).map(|mv| game.chance_weight(state, &mv)).collect();
        self.0
            .weighted(&weights)
            .and_then(|chosen| game.moves(state).nth(chosen))
            .ok_or_else(|| no_moves(game, state))
    }
}

/// Wins as fast as it can and loses as slowly, by solving the game.
pub struct Perfect<G: TwoPlayer> {
    solver: Solver<G>,
    budget: Budget,
}

impl<G: TwoPlayer> Perfect<G> {
    /// A player that may spend `budget` on each move.
    pub fn new(budget: Budget) -> Self {
        Self { solver: Solver::new(), budget }
    }
}

impl<G: TwoPlayer> Agent<G> for Perfect<G> {
    fn name(&self) -> String {
        "perfect".into()
    }

    fn choose(&mut self, game: &G, state: &G::State, seat: usize) -> Result<G::Move, SearchError> {
        self.solver.solve(
            Run::new(game)
                .budget(self.budget.clone())
                .starting_at(state.clone())
                .seat_to_move(seat),
        )?;
        self.solver
            .best_move(game, state, Player::in_seat(seat))
            .ok_or_else(|| no_moves(game, state))
    }
}

/// Plays the best move of a game-tree searcher. One that gives only a value is asked about each move.
pub struct Searching<'a, G> {
    searcher: Box<dyn AnySearcher<G> + 'a>,
    budget: Budget,
    effort: Option<Counters>,
}

impl<'a, G: Game> Searching<'a, G> {
    /// A player that searches afresh for each move, within `budget`.
    pub fn new(searcher: Box<dyn AnySearcher<G> + 'a>, budget: Budget) -> Self {
        Self { searcher, budget, effort: None }
    }
}

impl<G: TwoPlayer> Searching<'_, G> {
    /// The move of a searcher that gives only a value: it is asked what each move leads to.
    fn move_by_values(
        &mut self,
        game: &G,
        (state, player): (&G::State, Player),
        budget: &Budget,
    ) -> Result<G::Move, SearchError> {
        let mut best: Option<(G::Move, f64)> = None;
        for mv in game.moves(state) {
            let run = Run::new(game)
                .budget(budget.clone())
                .starting_at(game.apply(state, &mv))
                .seat_to_move(game.next_player(state, &mv, player).seat());
            let report = self.searcher.search_with(run)?;
            let effort = self.effort.get_or_insert_default();
            effort.generated += report.counters.generated;
            effort.expanded += report.counters.expanded;
            effort.leaves += report.counters.leaves;
            let Answer::Decision(decision) = report.into_answer()? else { break };
            if best.as_ref().is_none_or(|&(_, most)| player.prefers(decision.value_if_level, most))
            {
                best = Some((mv, decision.value_if_level));
            }
        }
        let no_move = || SearchError::Unsupported(format!("{} chose no move to play", self.name()));
        best.map(|(mv, _)| mv).ok_or_else(no_move)
    }
}

impl<G: TwoPlayer> Agent<G> for Searching<'_, G> {
    fn name(&self) -> String {
        self.searcher.profile().name
    }

    fn full_name(&self) -> String {
        let profile = self.searcher.profile();
        let limit = profile.limit;
        limit.map_or(profile.name.clone(), |limit| format!("{}:{limit}", profile.name))
    }

    fn effort(&self) -> Option<Counters> {
        self.effort
    }

    fn choose(&mut self, game: &G, state: &G::State, seat: usize) -> Result<G::Move, SearchError> {
        let budget = self.budget.clone().started();
        let run = Run::new(game).budget(budget.clone()).starting_at(state.clone());
        let report = self.searcher.search_with(run.seat_to_move(seat))?;
        self.effort = Some(report.counters);
        match report.into_answer()?.decision().and_then(|decision| decision.line.first()) {
            Some(mv) => Ok(mv.clone()),
            None => self.move_by_values(game, (state, Player::in_seat(seat)), &budget),
        }
    }
}
