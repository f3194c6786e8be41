//! The losing positions and the winning moves of a heap game.

use std::collections::BTreeSet;

use arad_analysis::Tabulate;
use arad_check::{Diagnosis, HeapQuestion, MistakeFamily};
use arad_game::Game;
use arad_heaps::theory::count_positions_under;
use arad_heaps::{Ending, HeapFamily, HeapGame, Heaps, Stones};
use arad_pictures::stones_figure;
use arad_registry::failure::{Result, refuse};
use arad_search::{Budget, Convention, Dice};
use arad_text::quoted;

use super::exposure::Exposure;
use super::kind::{Kind, size};
use crate::file::FileQuestion;
use crate::handout::Handout;
use crate::question::{Ask, Mark, Posed, Right, Template, Trap, blame, first_fit};

pub const KIND: Kind = Kind { name: "heaps", sizes: &["nodes"], make };

/// What follows a position in a problem's text, where the last stone wins.
const NORMAL: &str = " --normal";
/// Positions have no more heaps than this, and no more stones in one. That makes
/// over 300 games that are fair.
const MOST_HEAPS: usize = 7;
const MOST_STONES: usize = 12;
const GUARDED: &[&str] = &["wrong-ending", "no-two-heap-moves"];

struct Position {
    game: HeapGame,
    /// The losing positions, and those of them that one move reaches.
    sets: [BTreeSet<Heaps>; 2],
}

fn make(question: &FileQuestion, _: Convention) -> Result<Template> {
    KIND.refuse_rewording(question)?;
    let positions = size("nodes", question.nodes, 20..=200)?;
    Ok(Template {
        name: KIND.name,
        title: "The heaps game".into(),
        asks: vec![
            Ask::new(
                "losing positions",
                2,
                "List every position that fits under this one, heap by heap, and that the player to move loses.",
            ),
            Ask::new(
                "winning moves",
                2,
                "For each winning move from this position, give the position that it leaves.",
            ),
        ],
        draw: Box::new(move |dice| first_fit(dice, |dice| try_drawing(dice, positions))),
        pose: Box::new(|text| Ok(Box::new(Position::of(read_game(text)?)?))),
    })
}

fn read_game(text: &str) -> Result<HeapGame> {
    let (position, ending) = match text.strip_suffix(NORMAL) {
        Some(position) => (position, Ending::Normal),
        None => (text, Ending::Misere),
    };
    let heaps = position.strip_prefix("heaps:").and_then(|heaps| heaps.parse::<Heaps>().ok());
    let is_small = |heaps: &Heaps| {
        heaps.len() <= MOST_HEAPS && heaps.iter().all(|&size| size as usize <= MOST_STONES)
    };
    match heaps.filter(is_small) {
        Some(heaps) => Ok(HeapGame::new(heaps.to_vec()).with_ending(ending)),
        None => refuse!("{} is no heap game to solve by hand", quoted(text)),
    }
}

/// A game with either ending, in which each position is as likely as any other.
fn random_game(dice: &mut Dice) -> HeapGame {
    // Heaps and stones are shuffled into a row, and each heap has the stones that come before it.
    let mut is_heap = [[true; MOST_HEAPS].as_slice(), &[false; MOST_STONES]].concat();
    dice.shuffle(&mut is_heap);
    let places = (0_u64..).zip(is_heap).filter(|&(_, is_heap)| is_heap);
    let sizes: Vec<u64> = places.zip(0..).map(|((place, _), heaps)| place - heaps).collect();
    HeapGame::new(sizes).with_ending([Ending::Misere, Ending::Normal][dice.below(2)])
}

fn exposes_each_mistake(game: &HeapGame) -> bool {
    let question = HeapQuestion(game.clone());
    let mut exposure = Exposure::to(GUARDED);
    let right = (None, question.work(&question.right_method()));
    let wrong = question.common_mistakes().map(|(mistake, answers)| (Some(mistake), answers));
    let mut all = std::iter::once(right).chain(wrong);
    all.all(|(mistake, answers)| exposure.tells_apart(mistake, answers.map(|one| one.losing)))
}

/// `size` is about how many positions a student should have to work through.
fn try_drawing(dice: &mut Dice, size: Option<usize>) -> Result<Option<String>> {
    let game = random_game(dice);
    let positions = size.map_or(35..=70, |size| size * 3 / 4..=size * 5 / 4);
    // Most are seen to be too large without making their table.
    let is_too_large = count_positions_under(&game.start()) as usize > positions.end() + 1;
    if is_too_large || game.start().len() < 3 {
        return Ok(None);
    }
    let table = game.table(&Budget::default())?;
    let wins: BTreeSet<Heaps> =
        game.successors(&game.start()).filter(|next| table.is_losing(next)).collect();
    let is_fair = (1..=2).contains(&wins.len())
        && table.losing.iter().filter(|heaps| !heaps.is_empty()).count() > 2
        && table.rows.is_some_and(|rows| positions.contains(&rows.len()))
        && exposes_each_mistake(&game);
    let ending = if game.ending() == Ending::Normal { NORMAL } else { "" };
    Ok(is_fair.then(|| format!("heaps:{}{ending}", game.start())))
}

/// Positions of at most so many heaps, in brackets of any kind, or else with semicolons, spaces or
/// lines between them.
fn read_positions(typed: &str, most_heaps: usize) -> Option<BTreeSet<Heaps>> {
    if typed.trim().trim_end_matches('.').eq_ignore_ascii_case("none") {
        return Some(BTreeSet::new());
    }
    let groups: Vec<&str> = if typed.contains(['[', '(', '{']) {
        let parts = typed.split(['[', '(', '{']).map(|part| part.split([']', ')', '}']));
        parts.flatten().collect()
    } else if typed.contains([';', '\n']) || typed.contains(", ") || !typed.contains(',') {
        typed.split([';', '\n']).collect()
    } else {
        typed.split(' ').collect()
    };
    let is_position = |group: &&str| group.contains(char::is_numeric);
    let positions: Option<BTreeSet<Heaps>> = groups
        .into_iter()
        .filter(is_position)
        .map(|group| {
            group
                .trim_end_matches('.')
                .parse()
                .ok()
                .filter(|heaps: &Heaps| heaps.len() <= most_heaps)
        })
        .collect();
    positions.filter(|positions| !positions.is_empty())
}

fn listed<'a>(positions: impl Iterator<Item = &'a Heaps>) -> Vec<String> {
    positions.map(Heaps::to_string).collect()
}

fn mark_set(given: &BTreeSet<Heaps>, right: &BTreeSet<Heaps>) -> Mark {
    let (strays, missing) = (listed(given.difference(right)), listed(right.difference(given)));
    let earned = given.intersection(right).count().saturating_sub(strays.len());
    let slip = match (&strays[..], &missing[..]) {
        ([], []) => return Mark::right(),
        ([], _) => "leaves something out",
        _ => "has a wrong position",
    };
    let faults = [("These do not belong", strays), ("Missing", missing)]
        .into_iter()
        .filter(|(_, positions)| !positions.is_empty())
        .map(|(fault, positions)| format!("{fault}: {}.", positions.join(", ")));
    Mark::wrong(earned as f64 / right.len() as f64, slip, faults.collect::<Vec<_>>().join(" "))
}

impl Position {
    fn of(game: HeapGame) -> Result<Self> {
        let table = game.table(&Budget::default())?;
        let wins = game.successors(&game.start()).filter(|next| table.is_losing(next)).collect();
        let losing = table.losing.into_iter().filter(|heaps| !heaps.is_empty()).collect();
        Ok(Self { game, sets: [losing, wins] })
    }

    fn read(&self, typed: &str) -> Option<BTreeSet<Heaps>> {
        let mut positions = read_positions(typed, self.game.start().len())?;
        // Where the last stone wins, the empty position is lost, and may be listed or left out.
        positions.retain(|heaps| !heaps.is_empty() || self.game.ending() == Ending::Misere);
        Some(positions)
    }

    /// The mistakes that give those of the two answers that are given.
    fn diagnose(
        &self,
        losing: Option<&BTreeSet<Heaps>>,
        moves: Option<&BTreeSet<Heaps>>,
    ) -> Diagnosis {
        HeapQuestion(self.game.clone()).diagnose(|_, answers| {
            losing.is_none_or(|given| *given == answers.losing)
                && moves.is_none_or(|given| *given == answers.winning_moves)
        })
    }
}

impl Posed for Position {
    fn state(&self, sheet: &mut Handout) -> Result<()> {
        let start = self.game.start();
        sheet.draw(stones_figure(&Stones::new(start.to_vec())), format!("{start}\n"));
        sheet.say([format!("{} This position is {start}. Write each position in brackets like that, largest heap first.", self.game.rules())]);
        Ok(())
    }

    fn work(&self, key: &mut Handout) -> Result<()> {
        key.say([format!(
            "From no losing position does a move lead to another, and from every other position with stones one does. A move from {} wins exactly when it leads to one.",
            self.game.start()
        )]);
        Ok(())
    }

    fn answers(&self) -> Vec<Right> {
        self.sets.iter().map(|set| Right::Set(listed(set.iter()))).collect()
    }

    fn traps(&self) -> Result<Vec<Trap>> {
        let question = HeapQuestion(self.game.clone());
        let all = question.common_mistakes().filter_map(|(_, answers)| answers);
        Ok(all
            .map(|one| {
                [one.losing, one.winning_moves]
                    .map(|set| Right::Set(listed(set.iter())))
                    .into_iter()
                    .enumerate()
                    .collect()
            })
            .collect())
    }

    fn mark(&self, typed: &[Option<&str>]) -> Result<Vec<Mark>> {
        let given = [0, 1].map(|place| typed[place].and_then(|typed| self.read(typed)));
        let mut marks = [0, 1].map(|place| match (typed[place], &given[place]) {
            (None, _) => Mark::blank(),
            (_, Some(given)) => mark_set(given, &self.sets[place]),
            (Some(typed), None) => Mark::unreadable(format!(
                "{} is no list of positions, such as [3,1], [2].",
                quoted(typed)
            )),
        });
        let [losing, moves] = given.each_ref().map(Option::as_ref);
        // Without the list, "none" could come of any mistake, or of no work at all.
        let telling_moves = moves.filter(|moves| losing.is_some() || !moves.is_empty());
        let of_both = self.diagnose(losing, telling_moves);
        if of_both.is_empty() {
            blame([&mut marks[0]], &self.diagnose(losing, None));
        } else {
            let read = marks.iter_mut().zip(&given).filter(|(_, given)| given.is_some());
            blame(read.map(|(mark, _)| mark), &of_both);
        }
        if let (Some(losing), Some(moves)) = (losing, moves) {
            let reached = self
                .game
                .successors(&self.game.start())
                .filter(|next| losing.contains(next))
                .collect();
            // "None" follows from almost any list, so it counts only after one that is nearly right.
            let shows_work = if moves.is_empty() {
                losing.len() > 1 && losing.symmetric_difference(&self.sets[0]).count() == 1
            } else {
                marks[0].credit > 0.0 || !of_both.is_empty()
            };
            if marks[1].slip.is_some() && *moves == reached && shows_work {
                marks[1].excuse(
                    "Your moves follow rightly from your positions, so they lose no credit.",
                );
            }
        }
        Ok(marks.into())
    }
}
