use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{SystemTime, UNIX_EPOCH};

use arad::boards::Diagram;
use arad::draw::{ending, write_file};
use arad::heaps::{Heaps, Stones};
use arad::lessons::play_page;
use arad::teach::{Format, Seat, Session};
use arad::{Dice, Labels, Multiplayer, Notation, TwoPlayer};
use arad_text::UnknownName;

use crate::agents::{self, AgentArgs, Playable};
use crate::args::{ProblemArgs, range};
use crate::console::Console;
use crate::failure::{Result, Status, refuse};
use crate::problem::{self, Problem};

const HEAP_GAMES: [&str; 5] = ["heaps", "nim", "wythoff", "imitation", "poker"];

#[derive(clap::Args)]
pub struct Args {
    /// Write a page on which to play a heap game, and do not play here
    #[arg(long, short, value_name = "FILE.html", conflicts_with_all = ["opponent", "player", "names"])]
    output: Option<std::path::PathBuf>,
    /// The other side: perfect, random, human, qlearning, or a game-tree searcher
    #[arg(long, default_value = "perfect", value_name = "WHO", alias = "against")]
    opponent: String,
    /// Your side, from the same choices
    #[arg(long, default_value = "human", value_name = "WHO")]
    player: String,
    /// The players' names, yours first
    #[arg(long, value_delimiter = ',')]
    names: Vec<String>,
    /// Who starts: player, opponent, random, or a name
    #[arg(long, default_value = "player", value_name = "WHO")]
    first: String,
    /// For a heap game named without a position: how many heaps [default: 2-5]
    #[arg(long, value_name = "RANGE", value_parser = range)]
    heaps: Option<RangeInclusive<u64>>,
    /// And how many stones in each [default: 1-8]
    #[arg(long, value_name = "RANGE", value_parser = range)]
    stones: Option<RangeInclusive<u64>>,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    agents: AgentArgs,
}

struct Table<'a> {
    args: &'a Args,
    seed: u64,
    out: &'a mut dyn Write,
}

pub fn run(args: &Args, console: &mut Console) -> Result<Status> {
    if console.format != Format::Text {
        refuse!("play is a conversation, and has no {} form", console.format);
    }
    if args.problem.options.distinct {
        refuse!("--distinct does not apply to play, where every heap can be chosen");
    }
    args.agents.searcher.check_used_by(&agents::searchers_among([&args.player, &args.opponent]))?;
    let clock = || {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |now| u64::from(now.subsec_micros()))
    };
    let mut table = Table {
        args,
        seed: args.agents.searcher.seed.unwrap_or_else(clock),
        out: &mut console.out,
    };
    let (text, stones) = table.lay_out()?;
    let problem = problem::load(&text, &args.problem.options)?;
    if let Some(path) = &args.output {
        ending(path, &["html"])?;
        let computer_starts = table.first_seat(&["You".into(), "Computer".into()])? == 1;
        let page = match &problem {
            Problem::Heaps(game) => play_page(game, &stones, computer_starts),
            Problem::Imitation(game) => play_page(game, &stones, computer_starts),
            Problem::Poker(game) => play_page(game, &stones, computer_starts),
            _ => refuse!(
                "a page needs a heap game for two players with no blocking, which {text} is not"
            ),
        };
        write_file(path, &page?)?;
        return Ok(Status::Answered);
    }
    match &problem {
        Problem::Heaps(game) => table.play(game, stones),
        Problem::Imitation(game) => table.play(game, stones),
        Problem::Poker(game) => table.play(game, stones),
        Problem::TicTacToe(game) => table.play(game, Diagram),
        Problem::ConnectFour(game) => table.play(game, Diagram),
        Problem::Tree(game) => table.play(game, Labels),
        Problem::Party(game) => {
            let session = Session::for_many(game, table.seats(game, game.players())?);
            table.finish(session.notation(stones))
        }
        Problem::Blocking(_) => refuse!("{}", problem::ONLY_ANALYSED),
        _ => refuse!("play needs a game between players, which {text} is not"),
    }
}

impl Table<'_> {
    /// The problem, with a random position if a heap game has none, and its heaps in their places.
    fn lay_out(&mut self) -> Result<(String, Stones)> {
        let Args { problem: ProblemArgs { problem, .. }, heaps, stones, .. } = self.args;
        let (name, position) = problem.split_once(':').unwrap_or((problem, ""));
        let name = name.to_lowercase();
        let is_random = HEAP_GAMES.contains(&name.as_str()) && ["", "random"].contains(&position);
        let has_luck = [&self.args.opponent, &self.args.player, &self.args.first]
            .iter()
            .any(|who| ["random", "mcts", "qlearning"].contains(&who.as_str()));
        if is_random || has_luck {
            writeln!(self.out, "The same game again: --seed {}", self.seed)?;
        }
        if !is_random {
            if heaps.is_some() || stones.is_some() {
                refuse!(
                    "--heaps and --stones make a random start, so they need a heap game with no position"
                );
            }
            return Ok((
                problem.clone(),
                Stones::new(Heaps::read_sizes(position).unwrap_or_default()),
            ));
        }
        let most = if ["wythoff", "imitation"].contains(&name.as_str()) { 2 } else { 5 };
        let stones = Stones::random(
            self.seed,
            heaps.clone().unwrap_or(2..=most),
            stones.clone().unwrap_or(1..=8),
        )?;
        Ok((format!("{name}:{:?}", stones.sizes()), stones))
    }

    /// The player and as many opponents as it takes, from whoever starts.
    fn seats<'g, G: Playable>(&self, game: &G, count: usize) -> Result<Vec<Seat<'g, G>>> {
        let Args { player, opponent, names, agents, .. } = self.args;
        if names.len() > count {
            refuse!("--names gives {} names, but there are {count} players", names.len());
        }
        let who = |seat| if seat == 0 { player } else { opponent };
        let is_human = |seat| who(seat).eq_ignore_ascii_case("human");
        let name = |seat: usize| {
            let is_alone =
                (0..count).filter(|&other| is_human(other) == is_human(seat)).count() == 1;
            names.get(seat).cloned().unwrap_or_else(|| match (is_human(seat), is_alone) {
                (true, true) => "You".into(),
                (false, true) => "Computer".into(),
                (true, false) => format!("Player {}", seat + 1),
                (false, false) => format!("Computer {}", seat + 1),
            })
        };
        let mut seats = Vec::new();
        for seat in 0..count {
            seats.push(if is_human(seat) {
                Seat::human(&name(seat))
            } else {
                Seat::computer(
                    &name(seat),
                    agents.build(game, who(seat), self.seed.wrapping_add(seat as u64))?,
                )
            });
        }
        seats.rotate_left(self.first_seat(&(0..count).map(name).collect::<Vec<_>>())?);
        Ok(seats)
    }

    fn first_seat(&self, names: &[String]) -> Result<usize> {
        let first = self.args.first.to_lowercase();
        Ok(match (names.iter().position(|name| name.to_lowercase() == first), first.as_str()) {
            (Some(seat), _) => seat,
            (_, "player" | "me" | "human") => 0,
            (_, "opponent" | "computer") => 1,
            (_, "random") => Dice::new(!self.seed).below(names.len()),
            _ => {
                let known = ["player", "opponent", "random"]
                    .into_iter()
                    .chain(names.iter().map(String::as_str));
                return Err(UnknownName::new("player", &self.args.first, known).into());
            }
        })
    }

    fn play<G: Playable + TwoPlayer>(
        &mut self,
        game: &G,
        notation: impl Notation<G>,
    ) -> Result<Status> {
        let mut seats = self.seats(game, 2)?;
        // The session seats MAX first, whoever starts.
        seats.rotate_left(game.first_player().seat() % 2);
        let (min, max) = (seats.remove(1), seats.remove(0));
        self.finish(Session::new(game, [max, min], self.seed).notation(notation))
    }

    fn finish<G: Playable>(&mut self, session: Session<'_, G>) -> Result<Status> {
        session
            .hints(G::perfect(self.args.agents.budget.plain()))
            .play(&mut io::stdin().lock(), self.out)?;
        Ok(Status::Answered)
    }
}
