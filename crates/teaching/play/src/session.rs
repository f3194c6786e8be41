use std::io::{self, BufRead, Read, Write};

use arad_game::{Game, Labels, Multiplayer, Notation, Player, TwoPlayer};
use arad_search::{Dice, SearchError};

use crate::agents::Chance;
use crate::menu::Menu;
use crate::referee::objection;
use crate::{Agent, Verdict};
use arad_tables::escape_terminal;

const LONGEST_LINE: u64 = 4096;

/// One player of a [`Session`]: a person or an agent.
pub struct Seat<'a, G> {
    name: String,
    agent: Option<Box<dyn Agent<G> + 'a>>,
}

impl<'a, G: Game> Seat<'a, G> {
    /// A person, who types their moves.
    pub fn human(name: &str) -> Self {
        Self { name: escape_terminal(name), agent: None }
    }

    /// A computer player.
    pub fn computer(name: &str, agent: Box<dyn Agent<G> + 'a>) -> Self {
        Self { agent: Some(agent), ..Self::human(name) }
    }
}

/// How a [`Session`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ended {
    /// This seat won.
    Won(usize),
    /// Nobody won.
    Drawn,
    /// Someone quit, or the input ended.
    Left,
}

/// Why a [`Session`] could not go on.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A computer player could not choose a move.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

arad_text::debug_as_sentence!(PlayError);

/// A game at the terminal, between any mix of people and computer players.
///
/// ```
/// # use {arad_heaps::{HeapGame, Stones}, arad_search::Budget, arad_play::*};
/// let game = HeapGame::new([3, 2]);
/// let computer = Seat::computer("Computer", Box::new(Perfect::new(Budget::default())));
/// let session = Session::new(&game, [Seat::human("You"), computer], 0).notation(Stones::new([3, 2]));
/// let ended = session.play(&mut "take 2 from both".as_bytes(), &mut std::io::stdout())?;
/// assert_eq!(ended, Ended::Won(0));
/// # Ok::<(), PlayError>(())
/// ```
pub struct Session<'a, G: Game> {
    game: &'a G,
    seats: Vec<Seat<'a, G>>,
    notation: Box<dyn Notation<G> + 'a>,
    adviser: Option<Box<dyn Agent<G> + 'a>>,
    next_seat: fn(&G, &G::State, &G::Move, usize) -> usize,
    ending: fn(&G, &G::State, usize) -> Ended,
    /// How it ends if this seat forfeits.
    after_forfeit: fn(usize) -> Ended,
    state: G::State,
    seat: usize,
    played: Vec<G::Move>,
    /// The state and the seat before each move played.
    earlier: Vec<(G::State, usize)>,
}

impl<'a, G: TwoPlayer> Session<'a, G> {
    /// A game between MAX and MIN, in that order. `seed` settles chance's moves, if it has any.
    pub fn new(game: &'a G, players: [Seat<'a, G>; 2], seed: u64) -> Self {
        let chance = Seat::computer("Chance", Box::new(Chance(Dice::new(seed))));
        let next_seat = |game: &G, state: &_, mv: &_, seat| {
            game.next_player(state, mv, Player::in_seat(seat)).seat()
        };
        let ending = |game: &G, state: &_, seat| match Verdict::of(
            game.payoff(state, Player::in_seat(seat)),
        ) {
            Verdict::Win => Ended::Won(0),
            Verdict::Loss => Ended::Won(1),
            Verdict::Draw => Ended::Drawn,
        };
        let seats = players.into_iter().chain([chance]).collect();
        Self {
            seat: game.first_player().seat(),
            after_forfeit: |seat| Ended::Won(usize::from(seat == 0)),
            ..Self::with_rules(game, seats, next_seat, ending)
        }
    }
}

impl<'a, G: Multiplayer> Session<'a, G> {
    /// A game with a seat for each of its players. The highest payoff wins.
    pub fn for_many(game: &'a G, seats: Vec<Seat<'a, G>>) -> Self {
        Self::with_rules(game, seats, G::next_seat, |game, state, seat| {
            let payoffs = game.payoffs(state, seat);
            let beats_rest = |&seat: &usize| {
                payoffs.iter().filter(|&&other| other >= payoffs[seat]).count() == 1
            };
            (0..payoffs.len()).find(beats_rest).map_or(Ended::Drawn, Ended::Won)
        })
    }
}

impl<'a, G: Game> Session<'a, G> {
    fn with_rules(
        game: &'a G,
        seats: Vec<Seat<'a, G>>,
        next_seat: fn(&G, &G::State, &G::Move, usize) -> usize,
        ending: fn(&G, &G::State, usize) -> Ended,
    ) -> Self {
        let (notation, state, played, earlier) =
            (Box::new(Labels), game.start(), Vec::new(), Vec::new());
        Self {
            game,
            seats,
            notation,
            adviser: None,
            next_seat,
            ending,
            after_forfeit: |_| Ended::Left,
            state,
            seat: 0,
            played,
            earlier,
        }
    }

    /// Shows positions and reads moves this way, not by the game's labels.
    pub fn notation(self, notation: impl Notation<G> + 'a) -> Self {
        Self { notation: Box::new(notation), ..self }
    }

    /// Answers `hint` with this agent's move.
    pub fn hints(self, adviser: Box<dyn Agent<G> + 'a>) -> Self {
        Self { adviser: Some(adviser), ..self }
    }

    /// Plays to the end, and announces the winner.
    pub fn play(
        mut self,
        input: &mut dyn BufRead,
        out: &mut dyn Write,
    ) -> Result<Ended, PlayError> {
        if self.seats.iter().any(|seat| seat.agent.is_none()) {
            writeln!(out, "{}", self.help())?;
        }
        loop {
            writeln!(out, "\n{}\n", self.notation.show(self.game, &self.played, &self.state))?;
            out.flush()?;
            if self.game.is_goal(&self.state) {
                break;
            }
            let missing = || SearchError::Unsupported("a player has no seat".into());
            if let Some(agent) = &mut self.seats.get_mut(self.seat).ok_or_else(missing)?.agent {
                let mv = agent.choose(self.game, &self.state, self.seat)?;
                if let Some(why) = objection(self.game, &self.state, &mv) {
                    writeln!(
                        out,
                        "{} forfeits: {}.",
                        self.seats[self.seat].name,
                        escape_terminal(&why)
                    )?;
                    return self.announce((self.after_forfeit)(self.seat), out);
                }
                writeln!(out, "{}: {}", self.seats[self.seat].name, self.describe(&mv))?;
                self.make(mv);
            } else if !self.take_turn(input, out)? {
                return self.announce(Ended::Left, out);
            }
        }
        self.announce((self.ending)(self.game, &self.state, self.seat), out)
    }

    fn announce(&self, ended: Ended, out: &mut dyn Write) -> Result<Ended, PlayError> {
        match if let Ended::Won(seat) = ended { self.seats.get(seat) } else { None } {
            Some(winner) if winner.name == "You" => writeln!(out, "You win!")?,
            Some(winner) => writeln!(out, "{} wins!", winner.name)?,
            None if ended == Ended::Left => writeln!(out, "Game left unfinished.")?,
            None => writeln!(out, "It is a draw.")?,
        }
        Ok(ended)
    }

    /// Asks until the position changes. False if the person leaves.
    fn take_turn(&mut self, input: &mut dyn BufRead, out: &mut dyn Write) -> io::Result<bool> {
        let list = || Menu::new(self.game.moves(&self.state), |mv| self.describe(mv));
        let menu = self.notation.lists_moves().then(list);
        if let Some(menu) = &menu {
            write!(out, "{menu}")?;
        }
        loop {
            write!(out, "{}> ", self.seats[self.seat].name)?;
            out.flush()?;
            let mut line = Vec::new();
            if Read::take(&mut *input, LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                writeln!(out)?;
                return Ok(false);
            }
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                writeln!(out, "That line is too long.")?;
                continue;
            }
            let line = String::from_utf8_lossy(&line);
            match line.trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "q" | "exit" => return Ok(false),
                "help" | "?" => writeln!(out, "{}", self.help())?,
                "hint" | "h" => writeln!(out, "{}", self.hint())?,
                "undo" | "u" if self.undo() => return Ok(true),
                "undo" | "u" => writeln!(out, "There is nothing to undo.")?,
                _ => match self.read(line.trim(), menu.as_ref()) {
                    Ok(mv) if !self.game.has_move(&self.state, &mv) => {
                        writeln!(out, "Try again: that is not a legal move.")?
                    }
                    Ok(mv) => {
                        self.make(mv);
                        return Ok(true);
                    }
                    Err(why) => writeln!(out, "Try again: {why}.")?,
                },
            }
        }
    }

    fn help(&self) -> String {
        let rules = self.notation.help(self.game, &self.state);
        let hint = if self.adviser.is_some() { "hint, " } else { "" };
        format!("{rules}\nYou can also type {hint}undo, help or quit.")
    }

    fn read(&self, text: &str, menu: Option<&Menu<G::Move>>) -> Result<G::Move, String> {
        let by_name = || self.notation.read(self.game, &self.played, &self.state, text);
        menu.and_then(|menu| menu.chosen(text)).map_or_else(by_name, Ok)
    }

    fn hint(&mut self) -> String {
        match self.adviser.as_mut().map(|adviser| adviser.choose(self.game, &self.state, self.seat))
        {
            Some(Ok(mv)) if !self.game.has_move(&self.state, &mv) => {
                "No hint: the adviser's move is not legal.".into()
            }
            Some(Ok(mv)) => format!("Hint: {}", self.describe(&mv)),
            Some(Err(error)) => format!("No hint: {error}."),
            None => "There are no hints in this game.".into(),
        }
    }

    fn describe(&self, mv: &G::Move) -> String {
        self.notation.describe(self.game, &self.played, &self.state, mv)
    }

    fn make(&mut self, mv: G::Move) {
        let next = (
            self.game.apply(&self.state, &mv),
            (self.next_seat)(self.game, &self.state, &mv, self.seat),
        );
        self.earlier.push((self.state.clone(), self.seat));
        (self.state, self.seat) = next;
        self.played.push(mv);
    }

    /// Goes back to before a person's last move. False if there has been none.
    fn undo(&mut self) -> bool {
        let Some(last) =
            self.earlier.iter().rposition(|&(_, seat)| self.seats[seat].agent.is_none())
        else {
            return false;
        };
        (self.state, self.seat) = self.earlier[last].clone();
        self.earlier.truncate(last);
        self.played.truncate(last);
        true
    }
}
