//! One turn of a game in the playground. The request holds all the moves so far.

use arad_game::{Game, Notation, Player, TwoPlayer};
use arad_heaps::HeapMove;
use arad_pictures::ClickableBoard;
use arad_play::{Agent, Verdict};
use arad_search::{Answer, Run, Searcher};
use serde_json::{Value, json};

use super::shared::{budget_for_each, learning, own, problem, searcher};
use crate::command::Shown;
use crate::{Command, Reply};
use arad_registry::agents::Contestant;
use arad_registry::context::Context;
use arad_registry::erased::{AnyGame, AnyMove, AnyState};
use arad_registry::failure::{Result, refuse};
use arad_registry::option::{Opt, flags};
use arad_registry::option_values::OptionValue;
use arad_registry::problem::{Picture, Problem};
use arad_registry::searcher::Settings;
use arad_registry::{Failure, load, specs};

/// A game with more moves in one position is not for clicking.
const MOST_MOVES: usize = 100_000;

/// Nor is one that has no board, and more moves than this to list.
const MOST_LISTED: usize = 200;
/// A hint spends this many on trying to search to the end of the game.
const NODES_FOR_A_HINT: u64 = 100_000;

/// A player who always moves in time, since it deepens its search only while the clock allows.
pub(super) const QUICK_PLAYER: &str = "alphabeta+table:0.5s";

const PLAYED: Opt<Vec<usize>> =
    Opt::list("played", "PLACES", "Each move so far, by its place among the legal ones");
const MOVE: Opt<Option<String>> = Opt::value("move", "MOVE", "Then make this move").free_text();
const CHOOSER: Opt<Option<Contestant>> =
    Opt::value("chooser", "WHO", "Or have this player make one");
const HINT: Opt<bool> = Opt::switch("hint", "Or only suggest one");

pub const TURN: Command = Command::new(
    "turn",
    "Show a position, after one more move",
    || {
        vec![
            own(&flags![PLAYED, MOVE, CHOOSER, HINT]),
            problem(),
            searcher(),
            learning(),
            budget_for_each(),
        ]
    },
    run,
);

#[derive(Clone)]
struct GameSoFar<'a> {
    game: &'a AnyGame,
    notation: &'a dyn Notation<AnyGame>,
    state: AnyState,
    to_move: Player,
    played: Vec<AnyMove>,
    described: Vec<DescribedMove>,
}

#[derive(Clone)]
struct DescribedMove {
    /// Its place among the legal moves.
    place: usize,
    is_by_first: bool,
    words: String,
}

impl GameSoFar<'_> {
    fn make(&mut self, place: usize) -> Result<()> {
        let is_open = place < MOST_MOVES && !self.game.is_goal(&self.state);
        let Some(mv) = is_open.then(|| self.game.moves(&self.state).nth(place)).flatten() else {
            refuse!("move {} of this game is not legal", self.played.len() + 1)
        };
        let words = self.notation.describe(self.game, &self.played, &self.state, &mv);
        self.described.push(DescribedMove { place, is_by_first: self.is_firsts_turn(), words });
        self.to_move = self.game.next_player(&self.state, &mv, self.to_move);
        self.state = self.game.apply(&self.state, &mv);
        self.played.push(mv);
        Ok(())
    }

    fn place_of(&self, mv: &AnyMove) -> Result<usize> {
        let wanted = format!("{mv:?}");
        let mut legal = self.game.moves(&self.state).take(MOST_MOVES);
        legal
            .position(|other| format!("{other:?}") == wanted)
            .ok_or_else(|| Failure::new("that is not a legal move"))
    }

    fn is_firsts_turn(&self) -> bool {
        self.to_move == self.game.first_player()
    }

    /// How the game ended for the player who moved first.
    fn verdict(&self) -> Option<String> {
        let sign = if self.game.first_player() == Player::Max { 1.0 } else { -1.0 };
        self.game
            .is_goal(&self.state)
            .then(|| Verdict::of(sign * self.game.payoff(&self.state, self.to_move)).to_string())
    }

    fn choice_of(&self, agent: &mut dyn Agent<AnyGame>) -> Result<AnyMove> {
        Ok(agent.choose(self.game, &self.state, self.to_move.seat())?)
    }

    /// A best move, and the mover's payoff after it, if the end of the game is within reach.
    fn solved(&self, problem: &Problem, context: &Context<'_>) -> Result<Option<(AnyMove, f64)>> {
        let sign = self.to_move.wins();
        if matches!(problem.picture(), Picture::Stones(_)) {
            // This player never lets a win slip, so its game against itself tells the result.
            let mut perfect =
                Contestant::read("perfect").map_err(Failure::new)?.agent(problem, 0, context)?;
            let mut rest = self.clone();
            while !self.game.is_goal(&rest.state) {
                rest.make(rest.place_of(&rest.choice_of(&mut *perfect)?)?)?;
            }
            let payoff = sign * self.game.payoff(&rest.state, rest.to_move);
            return Ok(rest.played.get(self.played.len()).map(|mv| (mv.clone(), payoff)));
        }
        let settings = Settings::read(&context.options);
        let searcher = problem.searcher(&specs::parse("alphabeta+table")?, settings, context)?;
        let run = Run::new(self.game).starting_at(self.state.clone());
        let run = run
            .seat_to_move(self.to_move.seat())
            .budget(context.budget.clone().nodes(NODES_FOR_A_HINT));
        let report = searcher.search_with(run)?;
        let decision = report.found().and_then(Answer::decision);
        Ok(decision.and_then(|found| Some((found.line.first()?.clone(), sign * found.value))))
    }

    fn hint(&self, problem: &Problem, context: &Context<'_>) -> Result<String> {
        let words = |mv| self.notation.describe(self.game, &self.played, &self.state, &mv);
        Ok(match self.solved(problem, context)? {
            Some((mv, payoff)) if payoff < 0.0 => format!(
                "Against perfect play, every move loses from here. You could try: {}.",
                words(mv)
            ),
            Some((mv, _)) => format!("Hint, from perfect play: {}.", words(mv)),
            None => {
                let mut quick = Contestant::read(QUICK_PLAYER)
                    .map_err(Failure::new)?
                    .agent(problem, 0, context)?;
                format!("Hint, from a short search: {}.", words(self.choice_of(&mut *quick)?))
            }
        })
    }

    /// Each move so far, with what it did on the board.
    fn moves(&self, board: Option<&ClickableBoard>) -> Value {
        let write = |(time, described): (usize, &DescribedMove)| {
            let words = match board.and_then(|board| board.effects[time].as_ref()) {
                Some(effect) => format!("{}, which {effect}", described.words),
                None => described.words.clone(),
            };
            json!({ "place": described.place, "byFirst": described.is_by_first, "words": words })
        };
        self.described.iter().enumerate().map(write).collect()
    }

    /// The sizes of the heaps after each move, from the start.
    fn heaps(&self, problem: &Problem) -> Option<Vec<Vec<u64>>> {
        let Picture::Stones(stones) = problem.picture() else { return None };
        // Grundy's game has heaps too, but its moves split them.
        self.game.moves(&self.game.start()).next()?.as_any().downcast_ref::<HeapMove>()?;
        let played: Vec<HeapMove> = self
            .played
            .iter()
            .map(|mv| mv.as_any().downcast_ref().copied())
            .collect::<Option<_>>()?;
        Some(
            (0..=played.len()).map(|count| stones.after(&played[..count]).sizes().into()).collect(),
        )
    }
}

fn run(context: &Context<'_>) -> Result<Reply> {
    let problem = load::subject(context)?;
    let game = problem.two_player_game("play")?;
    let notation = &&problem.play().notation;
    let mut so_far = GameSoFar {
        game,
        notation,
        state: game.start(),
        to_move: game.first_player(),
        played: Vec::new(),
        described: Vec::new(),
    };
    for place in context.options.get(&PLAYED) {
        so_far.make(place)?;
    }
    let next = match (context.options.get(&MOVE), context.options.get(&CHOOSER)) {
        _ if game.is_goal(&so_far.state) => None,
        (Some(typed), _) => {
            Some(notation.read(game, &so_far.played, &so_far.state, &typed).map_err(Failure::new)?)
        }
        (_, Some(player)) => {
            let mut agent = player.agent(&problem, so_far.played.len() as u64, context)?;
            Some(so_far.choice_of(&mut *agent)?)
        }
        _ => None,
    };
    if let Some(mv) = next {
        so_far.make(so_far.place_of(&mv)?)?;
    }
    let legal: Vec<AnyMove> = game.moves(&so_far.state).take(MOST_MOVES).collect();
    let adds = |mv: &AnyMove| matches!(mv.as_any().downcast_ref(), Some(HeapMove::Add { .. }));
    let board =
        problem.play().clickable_board.map(|lay_out| lay_out(&so_far.state, &so_far.played));
    let board = board.as_ref();
    let help = notation.help(game, &so_far.state);
    let objections = board.into_iter().flat_map(|board| board.objections.clone());
    let (heaps, is_over) = (so_far.heaps(&problem), game.is_goal(&so_far.state));
    let listed = (board.is_none() && heaps.is_none()).then(|| {
        let words = |mv| notation.describe(game, &so_far.played, &so_far.state, mv);
        let moves: Value = legal.iter().filter(|_| !is_over).map(words).collect();
        json!({ "position": notation.show(game, &so_far.played, &so_far.state), "moves": moves })
    });
    if listed.is_some() && legal.len() > MOST_LISTED {
        refuse!("at most {MOST_LISTED} moves can be offered to choose from; try a smaller game");
    }
    let wants_hint = context.options.has(&HINT) && !is_over;
    let json = json!({
        "hint": wants_hint.then(|| so_far.hint(&problem, context)).transpose()?,
        "listed": listed,
        "moves": so_far.moves(board),
        "isFirstsTurn": so_far.is_firsts_turn(),
        "verdict": so_far.verdict(),
        // The rest of the help is on how to type a move.
        "rules": board.map(|board| board.rules.as_str()).or(help.lines().next()),
        "sides": board.map(|board| board.sides),
        "board": board.map(|board| board.figure.svg_of_all_steps()),
        "objections": objections.collect::<Value>(),
        "heaps": heaps,
        "mayAdd": legal.iter().any(adds),
        "mustPass": matches!(&legal[..], [only] if game.move_label(&so_far.state, only) == "pass"),
        "quickPlayer": QUICK_PLAYER,
    });
    Ok(Reply::of(Shown(Vec::new(), json)))
}
