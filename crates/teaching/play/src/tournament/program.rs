//! An agent that is a separate program, and is spoken to a line at a time.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use arad_game::{Player, TwoPlayer};
use arad_search::{Budget, SearchError};
use arad_text::quoted;
use serde_json::{Value, json};

use super::processes::Processes;
use crate::Agent;
use crate::referee::{allowance, overran};

pub(super) const CLOCK_OF_A_PROGRAM: Duration = Duration::from_secs(5);
const LONGEST_LINE: u64 = 1 << 16;
const MOST_MOVES: usize = 100_000;
/// How often the budget is looked at while the program thinks.
const POLL: Duration = Duration::from_millis(20);

/// The end of the error output is kept for the first run that has any, and then for crashes.
const RUNS_KEPT: usize = 5;
const LINES_KEPT: usize = 30;
const LETTERS_KEPT: usize = 300;

type Preparation = dyn Fn(&mut Command) -> io::Result<()> + Send + Sync;

/// How a program is started, and what it has written as errors. Clones share those.
#[derive(Clone, Default)]
pub struct Launch {
    command: Vec<String>,
    /// Where it runs, if not where we do.
    folder: Option<PathBuf>,
    preparation: Option<Arc<Preparation>>,
    errors: Arc<Mutex<Vec<Vec<String>>>>,
}

impl Launch {
    /// `command` is the program and its arguments, to be run in `folder` if there is one.
    pub fn new(command: Vec<String>, folder: Option<PathBuf>) -> Self {
        Self { command, folder, ..Self::default() }
    }

    /// Calls `preparation` before each start, on a thread that starts the program and then ends.
    /// So it may give up that thread's rights, which the program then lacks too.
    pub fn prepared_by(
        self,
        preparation: impl Fn(&mut Command) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { preparation: Some(Arc::new(preparation)), ..self }
    }

    fn start(&self, mut command: Command) -> io::Result<(Child, Processes)> {
        let Some(prepare) = self.preparation.clone() else {
            return Processes::start(&mut command);
        };
        let start = move || prepare(&mut command).and_then(|()| Processes::start(&mut command));
        thread::Builder::new().spawn(start)?.join().map_err(|_| io::ErrorKind::Other)?
    }

    /// The last lines of its error output, from a few runs.
    pub fn errors(&self) -> Vec<Vec<String>> {
        self.errors.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Asks it for a first move. An error says why it gave no answer at all, right or wrong.
    pub fn try_out<G: TwoPlayer>(
        &self,
        game: &G,
        clock: Option<Duration>,
        budget: &Budget,
    ) -> Result<(), String> {
        let mut program = Program::new(self.clone(), 0, clock, budget.clone());
        let question = program.question(game, &game.start(), 0).1;
        program.ask(question).map(drop)
    }

    /// Keeps the `lines` of a run, if fewer than `most` are kept and none ends as it does.
    fn keep(&self, lines: &[String], most: usize) {
        let mut runs = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        if !lines.is_empty()
            && runs.len() < most
            && runs.iter().all(|run| run.last() != lines.last())
        {
            runs.push(lines.into());
        }
    }
}

/// The last lines of `errors`, once that is closed.
fn last_lines(errors: impl Read) -> Vec<String> {
    let (mut errors, mut latest) = (BufReader::new(errors), VecDeque::new());
    for line in std::iter::from_fn(|| read_line(&mut errors)).filter(|line| !line.is_empty()) {
        if latest.len() == LINES_KEPT {
            latest.pop_front();
        }
        latest.push_back(line.chars().take(LETTERS_KEPT).collect());
    }
    latest.into()
}

pub(super) struct Program {
    launch: Launch,
    seed: u64,
    clock: Duration,
    budget: Budget,
    process: Option<Process>,
}

/// Threads of its own write and read, so that nothing it does can hold up the referee.
struct Process {
    child: Child,
    processes: Option<Processes>,
    questions: Sender<Value>,
    answers: Receiver<String>,
    /// The end of its standard error, once that is closed.
    last_words: Receiver<Vec<String>>,
}

/// The next line, cut short if it is too long. None at the end.
fn read_line(reader: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    reader.take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
    Some(String::from_utf8_lossy(&line).trim_end().into())
}

impl Process {
    fn start(launch: &Launch) -> io::Result<Self> {
        let (name, arguments) = launch.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        }
        let (mut child, processes) = launch.start(command)?;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (questions, asked) = channel::<Value>();
        let (answer, answers) = channel();
        let (say, last_words) = channel();
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            asked.into_iter().try_for_each(|question| {
                // If it has ended, what it wrote before is still worth reading.
                input.write_all(format!("{question}\n").as_bytes()).ok();
                answer.send(read_line(&mut output)?).ok()
            })
        });
        let launch = launch.clone();
        thread::spawn(move || {
            let lines = last_lines(errors);
            launch.keep(&lines, 1);
            say.send(lines)
        });
        Ok(Self { child, processes: Some(processes), questions, answers, last_words })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // First, since the program's number may go to another once it has been waited for.
        self.processes.take();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Program {
    pub fn new(launch: Launch, seed: u64, clock: Option<Duration>, budget: Budget) -> Self {
        Self { launch, seed, clock: clock.unwrap_or(CLOCK_OF_A_PROGRAM), budget, process: None }
    }

    /// The moves that it may make, each with its name, and the line that asks for one.
    fn question<G: TwoPlayer>(
        &self,
        game: &G,
        state: &G::State,
        seat: usize,
    ) -> (Vec<(String, G::Move)>, Value) {
        let named = |mv| (game.move_label(state, &mv), mv);
        let moves: Vec<_> = game.moves(state).take(MOST_MOVES).map(named).collect();
        let question = json!({
            "state": game.label(state),
            "player": Player::in_seat(seat).to_string(),
            "moves": moves.iter().map(|(name, _)| name).collect::<Vec<_>>(),
            "next": moves.iter().map(|(_, mv)| game.label(&game.apply(state, mv))).collect::<Vec<_>>(),
            "seconds": self.clock.as_secs_f64(),
            // Cut to 32 bits, which any language can read from JSON exactly.
            "seed": self.seed as u32,
        });
        (moves, question)
    }

    fn ask(&mut self, question: Value) -> Result<String, String> {
        let started = Instant::now();
        let allowed = allowance(self.clock, self.process.is_none());
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.launch)
                .map_err(|error| format!("it could not be started: {error}"))?,
        };
        let process = self.process.insert(process);
        process.questions.send(question).ok();
        while started.elapsed() <= allowed {
            self.budget.check(0).map_err(|limit| limit.to_string())?;
            match process.answers.recv_timeout(POLL) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let lines = process.last_words.recv_timeout(5 * POLL).unwrap_or_default();
                    self.launch.keep(&lines, RUNS_KEPT);
                    let words = lines
                        .last()
                        .map(|line| format!(", saying {}", quoted(line.trim())))
                        .unwrap_or_default();
                    return Err(format!("it ended without a move{words}"));
                }
            }
        }
        Err(overran(self.clock))
    }
}

impl<G: TwoPlayer> Agent<G> for Program {
    fn name(&self) -> String {
        self.launch.command.join(" ")
    }

    fn choose(&mut self, game: &G, state: &G::State, seat: usize) -> Result<G::Move, SearchError> {
        let (mut moves, question) = self.question(game, state, seat);
        let line = self.ask(question).map_err(SearchError::Unsupported)?;
        let answer: Value = serde_json::from_str(&line).unwrap_or_default();
        let fault = match answer["move"].as_str() {
            None => format!(
                "it wrote {}, not a line such as {}",
                quoted(&line),
                json!({ "move": moves.first().map(|(name, _)| name) })
            ),
            Some(chosen) => match moves.iter().position(|(name, _)| name == chosen) {
                Some(place) => return Ok(moves.swap_remove(place).1),
                None => format!("{} is not a legal move at {}", quoted(chosen), game.label(state)),
            },
        };
        Err(SearchError::Unsupported(fault))
    }
}
